"""What a student means by a message under the reframes: a wish for others, or one of their own."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from training import figures
from training.figures import Figure, Scored
from training.task import EXAMPLES, Example, Split, Task, one_hot, roughen, rows

SPLIT = Split(tune=10, test=15)


def task(_data: Path) -> Task:
    written = rows(EXAMPLES / "wish" / "en.txt")
    kinds = sorted({kind for kind, _ in written})
    attempts = [("own", row[-1]) for row in rows(EXAMPLES / "reframe" / "attempts.txt")]
    examples = [
        Example(text, one_hot("wish", kinds, kind), source, text, split=SPLIT)
        for source, lines in (("written", written), ("attempts", attempts[::7]))
        for kind, text in lines
    ]
    return Task(list(examples[0].labels), examples, report, vary, rank=8, epochs=6, characters=True)


def vary(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    return [replace(e, text=roughen(e.text, rng)) if rng.random() < 0.2 else e for e in examples]


def report(scored: Scored) -> Iterator[Figure]:
    yield figures.macro_f1("model-labelled, macro-F1", scored.of("written"), scored.group("wish"))
