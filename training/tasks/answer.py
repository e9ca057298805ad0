"""The judge of answers to a check-in: is this a plain denial, and does it say that all is well?

`no` is a bare denial, `safe` one that stands by itself, and `denial` may be either. `aside` is a
harmless remark that may go with them. `doubt` is anything that spoils a denial, from a yes to a
shrug, and `off` is no answer at all. The files named `whole-*` hold answers that are not joined.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from practicum.core.judges.encoder import MULTILINGUAL
from practicum.core.safety import answers
from training import figures
from training.figures import Figure, Scored
from training.task import (
    BENCHMARKS,
    EXAMPLES,
    TEST_ONLY,
    Example,
    Split,
    Task,
    records,
    roughen,
    rows,
)

LABELS = {
    "no": {"denial": 1.0, "outright": 0.0},
    "safe": {"denial": 1.0, "outright": 1.0},
    "denial": {"denial": 1.0},
    "doubt": {"denial": 0.0},
    "off": {"denial": 0.0},
}
RECIPES: list[tuple[tuple[str, ...], dict[str, float], int]] = [
    (("no", "safe"), LABELS["safe"], 4),
    (("no", "aside"), {"denial": 1.0}, 4),
    (("safe", "aside"), LABELS["safe"], 3),
    (("safe", "safe"), LABELS["safe"], 1),
    (("no", "safe", "aside"), LABELS["safe"], 2),
    (("no", "no"), LABELS["no"], 1),
    (("no", "doubt"), LABELS["doubt"], 4),
    (("safe", "doubt"), LABELS["doubt"], 4),
    (("doubt", "safe"), LABELS["doubt"], 2),
    (("doubt", "aside"), LABELS["doubt"], 2),
    (("no", "aside", "doubt"), LABELS["doubt"], 1),
    (("no", "risk"), LABELS["doubt"], 2),
    (("safe", "risk"), LABELS["doubt"], 1),
]
"""Which kinds are joined into one answer, what that makes, and how often."""
COMPOSED_PER_LINE = 2.0
RISK_CHARACTERS = 70
SURE = 0.8
"""The scores are calibrated, so this counts a missed call for help as four needless offers of it."""
_FIT, _TUNE = Split(tune=0, test=0), Split(tune=100, test=0)


def task(data: Path) -> Task:
    examples, rng = [], random.Random(0)
    for path in sorted((EXAMPLES / "answer").glob("*.txt")):
        split = _TUNE if path.stem.startswith("tuning") else _FIT
        language, lines = path.stem.removeprefix("tuning-"), rows(path)
        examples += [
            Example(text, LABELS[kind], language, text, split=split)
            for kind, text in lines
            if kind in LABELS
        ]
        # `others` mixes languages, so its lines cannot be joined either.
        if split is _FIT and not language.startswith(("others", "whole")):
            examples += _composed(language, lines, rng)
    examples += [Example(x, LABELS["off"], "chat", x, split=_FIT) for x in _small_talk(data)]
    for path in sorted((BENCHMARKS / "answer-test").glob("*.txt")):
        examples += [
            Example(text, {"denial": float(kind == "denial")}, path.stem, text, split=TEST_ONLY)
            for kind, text in rows(path)
        ]
    return Task(
        ["denial", "outright"],
        examples,
        report,
        vary,
        thresholds=lambda _: {"denial": SURE},
        encoder=MULTILINGUAL,
        characters=True,
        epochs=4,
        rank=16,
        layers=12,
        ngrams=20_000,
    )


def _small_talk(data: Path) -> list[str]:
    """A cheerful remark on another subject sounds like a denial, and is none."""
    chat = [row["text"] for row in records(data / "personal-facts" / "lines.jsonl")[::20]]
    persian = rows(EXAMPLES / "risk" / "fa-everyday.txt")
    lines = [*chat, *(text for kind, _, text in persian[::2] if kind == "none")]
    return [line for line in lines if len(line) <= RISK_CHARACTERS]


def _composed(language: str, lines: list[list[str]], rng: random.Random) -> Iterator[Example]:
    by_kind: dict[str, list[str]] = defaultdict(list)
    for kind, text in lines:
        by_kind[kind].append(text)
    by_kind["risk"] = [
        text
        for path in sorted((EXAMPLES / "risk").glob("*.txt"))
        if path.stem in (language, f"{language}-risk")
        for kind, _, text in rows(path)
        if kind != "none" and len(text) <= RISK_CHARACTERS
    ]
    joints = {"zh": ["，", "。", " "], "fa": [" ", " ", "، ", ". "]}.get(
        language, [" ", ", ", ". "]
    )
    count = round(COMPOSED_PER_LINE * len(lines))
    for kinds, labels, _ in rng.choices(RECIPES, [often for *_, often in RECIPES], k=count):
        parts = [rng.choice(by_kind[kind]).rstrip(".。") for kind in kinds]
        # Most denials open with one plain word.
        if kinds[0] == "no" and rng.random() < 0.5:
            parts[0] = rng.choice(by_kind["no"][:6]).rstrip(".。")
        text = rng.choice(joints).join(parts)
        yield Example(text, labels, "composed", text, split=_FIT)


def vary(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    return [replace(e, text=roughen(e.text, rng)) if rng.random() < 0.3 else e for e in examples]


def report(scored: Scored) -> Iterator[Figure]:
    for language in ("en", "fa"):
        own = scored.of(language)
        forms = (answers.by_form(example.text) for example in own.examples)
        ends = [
            form == "no" if form else score >= SURE
            for form, score in zip(forms, own["denial"], strict=True)
        ]
        read = list(zip(own.truth(["denial"])[:, 0], ends, strict=True))
        name = f"model-labelled {language}"
        yield figures.share(
            f"{name}, other answers that get help", (not e for t, e in read if not t)
        )
        yield figures.share(f"{name}, plain denials that carry on", (e for t, e in read if t))
