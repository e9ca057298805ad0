"""A second opinion on the thinking trap, from another base. The two err on different thoughts."""

import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from practicum.core.judges.encoder import WIDE
from training.task import Example, Task
from training.tasks import distortion

OTHERS_AN_EPOCH = 0.3
"""The share of the examples from outside PatternReframe that each epoch draws."""


def task(data: Path) -> Task:
    return replace(distortion.task(data), encoder=WIDE, augment=vary, layers=8, rate=1.1e-3)


def vary(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    drawn = [e for e in examples if e.source == "patternreframe" or rng.random() < OTHERS_AN_EPOCH]
    return distortion.vary_thoughts(drawn, rng)
