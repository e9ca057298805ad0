"""A thought's thinking trap, and whether something bad really happened."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from practicum.core.patient.cases.vocabulary import SCENARIOS
from training import figures
from training.figures import Figure, Scored
from training.task import EXAMPLES, Example, Task, one_hot, records, roughen, rows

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
        examples.append(Example(row["thought"], labels, "patternreframe", persona))
        if rng.random() < 0.1:
            balanced = rng.choice(row["reframes"])["reframe"]
            examples.append(Example(balanced, one_hot("trap", TRAPS, "none"), "reframed", persona))
    for trap, situation, thought, *_ in [
        *rows(EXAMPLES / "reframe/thoughts.txt"),
        *rows(REFERENCES),
    ]:
        labels = one_hot("trap", TRAPS, "none" if trap == "real" else trap)
        is_real = trap == "real" or (trap == "none" and bool(_))
        examples.append(Example(thought, labels | {"real": is_real}, "written", thought, situation))
    names = [f"trap:{trap}" for trap in TRAPS] + ["real"]
    return Task(names, examples, report, vary_thoughts, epochs=6, rank=24, characters=True)


def vary_thoughts(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    """Give and withhold situations at random, so that having one says nothing about the label."""
    varied = []
    for example in examples:
        given = example.previous if example.source == "written" else example.group
        text = roughen(example.text, rng) if rng.random() < 0.15 else example.text
        varied.append(replace(example, text=text, previous=given if rng.random() < 0.5 else ""))
    return varied


def report(scored: Scored) -> Iterator[Figure]:
    traps, written = scored.group("trap"), scored.of("written")
    yield figures.macro_f1("PatternReframe, macro-F1", scored.of("patternreframe"), traps)
    yield figures.macro_f1("model-labelled thoughts, macro-F1", written, traps)
    sound = written.where(lambda example: example.labels["trap:none"]).guess(traps)
    yield figures.share("of those, undistorted and given none", sound.argmax(1) == len(traps) - 1)
