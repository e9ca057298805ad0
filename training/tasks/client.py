"""What a client's turn shows: change, neutral or sustain talk, and the signs that rules test."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from practicum.core.judges.encoder import DEEP
from practicum.core.patient.observe.observer import SHORT_ANSWER_WORDS
from training import figures
from training.figures import Figure, Scored
from training.observer import PROPOSITIONS, annomi, as_typed, report_choice, share, written
from training.task import Example, Task, one_hot, records, roughen

TALK = ("change", "neutral", "sustain")
SIGNS = [name for name in PROPOSITIONS["client"] if name.removesuffix("_talk") not in TALK]
ONLY_IN_PATIENTS = ("safety_behaviour", "distress")
"""Of our own files, only `client-patients.txt` and `client-cues.txt` were labelled for these."""
CORPORA = {"annomi": "AnnoMI", "videos": "HLQC videos"}


def task(data: Path) -> Task:
    own = list(_written())
    return Task(
        [f"talk:{kind}" for kind in TALK] + SIGNS,
        [*_spoken(data), *own, *_joined(own)],
        report,
        vary,
        lean_to_rare_talk,
        encoder=DEEP,
        context_tokens=24,
        looseness=4,
        rare_boost=0.6,
        epochs=3,
        rate=1e-3,
        layers=8,
        rank=16,
        ngrams=20_000,
    )


def _spoken(data: Path) -> Iterator[Example]:
    for opinions, previous in annomi(data, "client"):
        labels = {f"talk:{kind}": share(opinions, "client_talk_type", kind) for kind in TALK}
        unknown = ("ambivalence", "defensiveness", "distress")
        assumed = {name: 0.0 for name in SIGNS if name not in unknown}
        text, dialogue = opinions[0]["utterance_text"], opinions[0]["transcript_id"]
        if len(text.split()) < 4:
            assumed = dict.fromkeys(SIGNS, 0.0)
        doubt = dict.fromkeys(assumed, 0.1)
        yield Example(text, labels | assumed, "annomi", dialogue, previous, doubt)
    for row in records(data / "misc" / "videos.jsonl"):
        if row["speaker"] == "client":
            kind = {"+": "change", "-": "sustain"}.get(row["misc"][-1], "neutral")
            labels = one_hot("talk", TALK, kind)
            yield Example(row["text"], labels, "videos", row["dialogue"], row["previous"])


def _written() -> Iterator[Example]:
    whole = {text for name in ("patients", "cues") for _, _, text in written(f"client-{name}")}
    for shown, previous, text in written("client-*"):
        known = [name for name in SIGNS if text in whole or name not in ONLY_IN_PATIENTS]
        labels = {name: float(name in shown) for name in known}
        if kinds := [kind for kind in TALK if f"{kind}_talk" in shown]:
            labels |= {f"talk:{kind}": (kind in kinds) / len(kinds) for kind in TALK}
        yield Example(text, labels, "written", text, previous)


def _joined(examples: Sequence[Example]) -> Iterator[Example]:
    """A patient says several things at once, and one sign must not drown among the others."""
    rng = random.Random(0)
    short = [example for example in examples if 4 <= len(example.text.split()) <= 22]
    for first in rng.sample(short, len(short) // 2):
        others = rng.sample([e for e in short if e.part == first.part], rng.choice((1, 1, 2)))
        each = rng.sample([first, *others], len(others) + 1)
        labels = {
            name: max(e.labels.get(name, 0) for e in each)
            for name in SIGNS
            if all(name in e.labels for e in each) or any(e.labels.get(name) for e in each)
        }
        yield Example(" ".join(e.text for e in each), labels, "joined", first.group)


def vary(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    """See fewer of speech's neutral turns, and mostly read a long turn without the one before."""
    varied = []
    for example in examples:
        text, previous = example.text, example.previous
        if example.source not in CORPORA:
            text = roughen(text, rng) if rng.random() < 0.15 else text
        elif example.labels["talk:neutral"] > 0.9 and rng.random() < 0.5:
            continue
        else:
            text = as_typed(text, rng, 0.4)
        if len(text.split()) >= SHORT_ANSWER_WORDS and rng.random() < 0.5:
            previous = ""
        varied.append(replace(example, text=text, previous=previous))
    return varied


def lean_to_rare_talk(example: Example) -> float:
    """Calibrate for a role-play, where far fewer turns are a neutral "yeah" than in speech."""
    if example.source not in CORPORA:
        return 1.0
    weights = {"change": 1.3, "neutral": 0.7, "sustain": 1.8}
    return sum(weights[kind] * example.labels[f"talk:{kind}"] for kind in TALK)


def report(scored: Scored) -> Iterator[Figure]:
    yield from report_choice(scored, "talk", CORPORA)
    talk = scored.group("talk")
    yield figures.macro_f1(
        "model-labelled talk, macro-F1", scored.of("written").knowing(talk), talk
    )
    yield figures.flags_f1("model-labelled signs, macro-F1", scored.of("written"), SIGNS)
    yield figures.flags_f1("the same, run together", scored.of("joined"), SIGNS)
