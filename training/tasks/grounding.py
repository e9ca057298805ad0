"""Whether a sentence is true to what a person has stated."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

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
        for label in (*LABELS, None):
            some = scored.of(source).where(
                lambda e, label=label: e.labels[label] if label else not any(e.labels.values())
            )
            refused = some.guess(LABELS).sum(axis=1) >= grounding.DOUBTFUL
            yield figures.share(f"model-labelled {source}, {label or 'sound'}, refused", refused)
