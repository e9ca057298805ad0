"""A thought's thinking trap, and whether something bad really happened."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from practicum.core.judges.encoder import DEEP
from practicum.core.language import sentences
from practicum.core.patient.cases.vocabulary import SCENARIOS
from training import figures
from training.figures import Figure, Scored
from training.taggers import marks
from training.taggers import thought as thought_parts
from training.task import (
    EXAMPLES,
    MEASURE_ONLY,
    NO_TEST,
    Example,
    Split,
    Task,
    one_hot,
    records,
    roughen,
    rows,
)

PATTERNS = {
    "Personalization": "personalization",
    "Jumping to conclusions: mind reading": "mind_reading",
    "Overgeneralization": "overgeneralization",
    "Black-and-white or polarized thinking / All or nothing thinking": "all_or_nothing",
    "Labeling and mislabeling": "labeling",
    "Discounting the positive": "magnification",
    "Mental filtering": "mental_filter",
    "Should statements": "should_statements",
    "Jumping to conclusions: Fortune-telling": "fortune_telling",
    "Catastrophizing": "catastrophizing",
}
TRAPS = (*PATTERNS.values(), "emotional_reasoning", "none")
OTHER_NAMES = {
    "personaliz": "personalization",
    "mind read": "mind_reading",
    "overgeneraliz": "overgeneralization",
    "all-or-nothing": "all_or_nothing",
    "labeling": "labeling",
    "disqualifying": "magnification",
    "mental filter": "mental_filter",
    "should": "should_statements",
    "fortune": "fortune_telling",
    "catastrophiz": "catastrophizing",
    "emotional": "emotional_reasoning",
    "not distorted": "none",
}
"""How the names in Sharma's corpus begin."""
QUESTION_NAMES = {"no distortion": "none", "magnification": "catastrophizing"}
QUESTION_WORDS = range(5, 30)
QUESTION_WEIGHT = 0.35
"""The people who labelled Therapist Q&A often disagreed."""
SPLIT = Split(tune=8, test=14)
UNDISTORTED = one_hot("trap", TRAPS, "none")
REFERENCES = SCENARIOS / "references.txt"


def pattern_reframe(data: Path) -> list[dict[str, Any]]:
    return [
        row for x in ("train", "valid") for row in records(data / "patternreframe" / f"{x}.txt")
    ]


def task(data: Path) -> Task:
    rng, examples = random.Random(0), []
    for row in pattern_reframe(data):
        # The writer's intended pattern is the label; the raters' votes soften it.
        votes = {trap: int(row["marked_patterns"][name]) for name, trap in PATTERNS.items()}
        labels = {k: 0.7 * v for k, v in one_hot("trap", TRAPS, PATTERNS[row["pattern"]]).items()}
        for trap, count in votes.items():
            labels[f"trap:{trap}"] += 0.3 * count / max(sum(votes.values()), 1)
        persona = row["persona"]
        examples.append(Example(row["thought"], labels, "patternreframe", persona, split=SPLIT))
        if rng.random() < 0.04:
            balanced = rng.choice(row["reframes"])["reframe"]
            examples.append(Example(balanced, UNDISTORTED, "reframed", persona, split=SPLIT))
    for trap, situation, thought, *_ in [
        *rows(EXAMPLES / "reframe/thoughts.txt"),
        *rows(REFERENCES),
    ]:
        labels = one_hot("trap", TRAPS, "none" if trap == "real" else trap)
        is_real = trap == "real" or (trap == "none" and bool(_))
        labels |= {"real": is_real}
        examples.append(Example(thought, labels, "written", thought, situation, split=NO_TEST))
    for trap, line in thought_parts.lines():
        if trap != "-":
            text = marks.parse(line, "").text
            labels = one_hot("trap", TRAPS, "none" if trap == "real" else trap)
            labels |= {"real": trap == "real"}
            examples.append(Example(text, labels, "written", text, split=NO_TEST))
    examples += questions(data, rng)
    for row in records(data / "thoughts" / "thinking-traps.jsonl"):
        given = {
            v for x in row["labels"] for k, v in OTHER_NAMES.items() if x.lower().startswith(k)
        }
        if given:
            labels = {f"trap:{trap}": (trap in given) / len(given) for trap in TRAPS}
            examples.append(Example(row["text"], labels, "traps", row["text"], split=MEASURE_ONLY))
    names = [f"trap:{trap}" for trap in TRAPS] + ["real"]
    return Task(
        names,
        examples,
        report,
        vary_thoughts,
        encoder=DEEP,
        epochs=4,
        layers=9,
        rank=16,
        rate=9e-4,
        characters=True,
    )


def questions(data: Path, rng: random.Random) -> Iterator[Example]:
    """Yield the span that people marked as distorted, or a sentence of a question with none."""
    for row in records(data / "thoughts" / "therapist-questions.jsonl"):
        given = {
            trap
            for label in row["labels"]
            for name, trap in (OTHER_NAMES | QUESTION_NAMES).items()
            if label.lower().startswith(name)
        }
        parts = [row["span"]] if row["span"] else sentences(row["text"])
        parts = [part for part in parts if len(part.split()) in QUESTION_WORDS]
        if parts and given:
            labels = {f"trap:{trap}": (trap in given) / len(given) for trap in TRAPS}
            doubt = dict.fromkeys(labels, QUESTION_WEIGHT)
            yield Example(rng.choice(parts), labels, "questions", row["text"], "", doubt, SPLIT)


def vary_thoughts(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    """Give and withhold situations at random, so that having one says nothing about the label."""
    varied = []
    for example in examples:
        given = example.previous if example.source != "patternreframe" else example.group
        given = rng.choice(given.split(" . "))
        text = roughen(example.text, rng) if rng.random() < 0.15 else example.text
        varied.append(replace(example, text=text, previous=given if rng.random() < 0.35 else ""))
    return varied


def report(scored: Scored) -> Iterator[Figure]:
    traps, written = scored.group("trap"), scored.of("written")
    yield figures.macro_f1("PatternReframe, macro-F1", scored.of("patternreframe"), traps)
    yield figures.macro_f1("model-labelled thoughts, macro-F1", written, traps)
    asked = scored.of("questions")
    yield figures.auc("Therapist Q&A, undistorted or not, AUC", asked, "trap:none")
    real = scored.of("traps")
    truth, ranked = real.truth(traps), np.argsort(-real.guess(traps), axis=1)
    for name, guesses in (("first guess", 1), ("first or second guess", 2)):
        found = np.take_along_axis(truth, ranked[:, :guesses], axis=1).sum(axis=1)
        yield figures.share(f"Thinking Traps, {name} right", found)
