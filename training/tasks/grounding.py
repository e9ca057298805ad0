"""Whether a sentence is true to what a person has stated."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from practicum.core.judges import grounding
from practicum.core.judges.encoder import ENTAILMENT
from training import figures
from training.figures import Figure, Scored
from training.task import EXAMPLES, Example, Split, Task, roughen, rows

LABELS = ["contradicts", "invents"]
SPLIT = Split(tune=8, test=8)


def task(_data: Path) -> Task:
    examples = [e for path in sorted((EXAMPLES / "grounding").glob("*.txt")) for e in written(path)]
    return Task(
        LABELS,
        examples,
        report,
        vary,
        encoder=ENTAILMENT,
        entails=True,
        context_tokens=grounding.PREMISE_TOKENS,
        epochs=3,
        rank=16,
        rate=8e-4,
    )


def written(path: Path) -> Iterator[Example]:
    stated = ""
    for first, *rest in rows(path):
        if first.startswith(">"):
            stated = grounding.stated(first[1:].strip(), *rest)
        else:
            labels = {label: float(label == first) for label in LABELS}
            yield Example(rest[0], labels, path.stem, stated, stated, split=SPLIT)


def vary(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    return [
        replace(e, previous=roughen(e.previous, rng)) if rng.random() < 0.15 else e
        for e in examples
    ]


def report(scored: Scored) -> Iterator[Figure]:
    for source in sorted({example.source for example in scored.examples}):
        some = scored.of(source)
        truth, refused = (
            some.truth(LABELS) > 0,
            np.array([grounding.doubt(*x) for x in some.guess(LABELS)]) >= grounding.DOUBTFUL,
        )
        kinds = dict(zip(LABELS, truth.T, strict=True)) | {"sound": ~truth.any(axis=1)}
        for kind, is_of_kind in kinds.items():
            yield figures.share(f"model-labelled {source}, {kind}, refused", refused[is_of_kind])
