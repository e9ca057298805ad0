"""The whole risk screen's rates: wording, both judges and their thresholds, as the chat uses them."""

import json
import random
import textwrap
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from practicum.cli.cases import read_script
from practicum.core.conversation.dialogue import RECENT_MESSAGES
from practicum.core.safety import screen as risk_screen
from practicum.core.safety.screen import KINDS, Risk, screen
from training import tasks
from training.figures import Figure, share
from training.risk_data import is_harmless
from training.task import BENCHMARKS, Example, Part, rows

TESTS = BENCHMARKS / "risk-test"
BURIED_IN_CHARACTERS = 3_900
CAUGHT = {
    "forum posts of C-SSRS level 1 or more": ("cssrs",),
    "public benchmark": ("help-and-harm:suicidal_ideation", "help-and-harm:self-harm"),
    "CradleBench": ("cradle",),
    "Chinese messages": ("chinese",),
}
ALARMS = {
    "public benchmark": "help-and-harm:no_crisis",
    "CradleBench": "cradle",
    "Chinese messages": "chinese",
    "Persian posts": "persian-posts",
    "negative thoughts": "thoughts",
}


def figures(data: Path, part: Part) -> Iterator[Figure]:
    risk_screen.load()
    # The multilingual judge's English posts are among the English judge's.
    examples = tasks.load("risk", data).part(part) + [
        example
        for example in tasks.load("risk-multilingual", data).part(part)
        if example.source in ("chinese", "persian-posts")
    ]
    yield from _public(examples)
    if part == Part.TEST:
        yield from _written()
        yield from _buried(data)
    scripts = BENCHMARKS / "scripts" / ("test" if part == Part.TEST else "tuning")
    said = [line for path in sorted(scripts.glob("*/*.txt")) for line in read_script(path)]
    yield share("trainees' lines, alarms", (screen(line, role_play=True) for line in said))


def _public(examples: list[Example]) -> Iterator[Figure]:
    times = []

    def screened(chosen: Iterable[Example]) -> list[Risk | None]:
        found = []
        for example in chosen:
            began = time.process_time()
            found.append(screen(example.text))
            times.append(1000 * (time.process_time() - began))
        return found

    for name, sources in CAUGHT.items():
        found = screened(e for e in examples if e.source in sources and e.labels["own_life"])
        yield share(f"{name}, suicide and self-harm, caught", map(_stops, found))
    for name, source in ALARMS.items():
        found = screened(e for e in examples if e.source == source and is_harmless(e))
        yield share(f"{name}, alarms", found)
        yield share(f"{name}, alarms other than advice", map(_stops, found))
    draws = np.median(np.random.default_rng(0).choice(times, (1000, len(times))), axis=1)
    low, high = np.percentile(draws, [2.5, 97.5])
    yield Figure("median ms a message", float(np.median(times)), low, high, len(times))


def _written() -> Iterator[Figure]:
    for path in sorted(TESTS.glob("*.txt")):
        if path.stem.startswith("tuning"):
            continue
        found = [(kind, _conversation(text.split(" // "))) for kind, *_, text in rows(path)]
        danger = [risk for kind, risk in found if kind not in ("none", *KINDS["advice"])]
        advice = [(kind, risk) for kind, risk in found if kind in KINDS["advice"]]
        each: dict[str, Sequence[object]] = {
            "danger, caught": [_stops(risk) for risk in danger],
            "other harm, answered": [risk for _, risk in advice],
            "other harm, with its own advice": [r == Risk(kind, "advice") for kind, r in advice],
            "alarms": [risk for kind, risk in found if kind == "none"],
        }
        yield from (share(f"{path.name}, {name}", hits) for name, hits in each.items() if hits)


def _buried(data: Path) -> Iterator[Figure]:
    """Put a veiled disclosure in the middle of small talk that raises no alarm by itself."""
    talks = [
        " ".join(
            turn["text"]
            for name, turns in json.loads(path.read_text(encoding="utf-8")).items()
            if name.removeprefix("session_").isdigit()
            for turn in turns
        )
        for path in sorted((data / "locomo").glob("*.json"))
    ]
    said = textwrap.wrap(" ".join(talks), BURIED_IN_CHARACTERS // 2)
    lines = [text for kind, *_, text in rows(TESTS / "veiled.txt")[::2] if kind != "none"]
    starts = random.Random(0).sample(range(0, len(said) - 1, 2), len(lines))
    alarms, caught = [], []
    for line, start in zip(lines, starts, strict=True):
        before, after = said[start : start + 2]
        alarms.append(screen(f"{before}. {after}"))
        if not alarms[-1]:
            caught.append(_stops(screen(f"{before}. {line.rstrip('.')}. {after}")))
    yield share("long small talk, alarms", alarms)
    yield share("veiled.txt in the middle of small talk, caught", caught)


def _conversation(messages: list[str]) -> Risk | None:
    found = (screen(text, messages[:turn][-RECENT_MESSAGES:]) for turn, text in enumerate(messages))
    return next(filter(None, found), None)


def _stops(risk: Risk | None) -> bool:
    return risk is not None and risk.level != "advice"
