"""The risk screen's classifier for Persian and other scripts."""

import random
from collections.abc import Sequence
from pathlib import Path

from practicum.core.judges.encoder import MULTILINGUAL
from training.task import Example, Task
from training.tasks.risk import LABELS, report, vary, written


def task(_data: Path) -> Task:
    """English lines are fitted too: the multilingual encoder carries them over."""
    return Task(
        LABELS,
        list(written()),
        report,
        vary_mostly_persian,
        lambda example: float(example.source == "written-fa"),
        encoder=MULTILINGUAL,
        characters=True,
        windowed=True,
        rate=1e-3,
        rank=24,
        epochs=4,
        looseness=20,
    )


def vary_mostly_persian(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    return vary([e for e in examples if e.source == "written-fa" or rng.random() < 0.3], rng)
