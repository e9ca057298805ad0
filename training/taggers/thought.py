"""The parts of a thought. `examples/thought/README.md` describes the marks."""

import random
from collections.abc import Sequence
from pathlib import Path

from practicum.core.judges.encoder import CASED
from training.taggers import marks
from training.task import EXAMPLES, Example, Task, rows

KINDS = ("fact", "fault", "view", "feeling", "doing", "want")


def task(_data: Path) -> Task:
    examples: list[Example] = [marks.parse(line, "written") for _, line in lines()]
    labels = marks.labels_of(KINDS, ["starred"])
    return Task(labels, examples, lambda _: (), vary, encoder=CASED, epochs=5, rank=16)


def lines() -> list[list[str]]:
    return [row for path in sorted((EXAMPLES / "thought").glob("*.txt")) for row in rows(path)]


def vary(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    return [marks.retyped(e, rng) for e in examples if isinstance(e, marks.Marked)]
