"""Personal facts in Persian. Some English examples add the kinds that it has few of."""

import random
from collections.abc import Sequence
from pathlib import Path

from practicum.core.judges.encoder import MULTILINGUAL
from training.taggers import memory
from training.task import Example, Task

ENGLISH_AN_EPOCH = 700


def task(_data: Path) -> Task:
    examples = [*memory.written("fa"), *memory.written("en")]
    return Task(
        memory.LABELS,
        examples,
        lambda _: (),
        vary,
        encoder=MULTILINGUAL,
        epochs=8,
        layers=12,
        rank=24,
    )


def vary(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    english = [example for example in examples if example.source.startswith("en")]
    own = [example for example in examples if not example.source.startswith("en")]
    return [*memory.vary(own, rng), *memory.vary(rng.sample(english, ENGLISH_AN_EPOCH), rng)]
