"""A second opinion on the thinking trap, from another base. The two err on different thoughts."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from practicum.core.judges.encoder import WIDE
from practicum.core.reframe import traps
from training.figures import Figure, Scored
from training.task import Example, Part, Task
from training.tasks import distortion

OTHERS_AN_EPOCH = 0.3
"""The share of the examples from outside PatternReframe that each epoch draws."""


def task(data: Path) -> Task:
    return replace(distortion.task(data), encoder=WIDE, augment=vary, layers=8, rate=1.1e-3)


def vary(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    drawn = [e for e in examples if e.source == "patternreframe" or rng.random() < OTHERS_AN_EPOCH]
    return distortion.vary_thoughts(drawn, rng)


def together(data: Path, part: Part) -> Iterable[Figure]:
    """Score the two judges' mean, which is what a student is shown."""
    examples = distortion.task(data).part(part)
    examples = [example for example in examples if example.source != "written"]
    found = [list(traps.read(example.text).scores.items()) for example in examples]
    labels = [f"trap:{name}" for name, _ in found[0]]
    table = np.array([[score for _, score in row] for row in found], np.float32)
    return distortion.report(Scored(labels, examples, table))
