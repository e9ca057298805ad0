"""Spotting plans, and questions about them, in single sentences.

A plain sentence vector knows the subject and little of the form: it cannot tell "I'll walk on
Sunday" from "I walk on Sundays". The speaker's trained judge knows the form, so both are read.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Literal

import numpy as np

from practicum.core.judges import classifier
from practicum.core.judges.encoder import Array, plain
from practicum.core.language import normalise, sentences
from practicum.core.patient.cases import yamlfile
from practicum.core.patient.cases.scenario import Proposition
from practicum.core.patient.cases.vocabulary import SCENARIOS

Name = Literal["step", "proposal", "review", "claim", "update"]
BACKGROUND_LINES = 60


def spot(texts: Sequence[str], *names: Name) -> list[list[float]]:
    """Return each text's probability of each proposition. They must share a speaker."""
    if not texts:
        return []
    views = _views(_propositions()[names[0]].speaker, texts)
    return [list(row) for row in zip(*(_fitted(name)(views) for name in names), strict=True)]


@cache
def _propositions() -> dict[str, Proposition]:
    data = yamlfile.read(SCENARIOS / "series.yaml").data
    return {name: Proposition(**fields) for name, fields in data.items()}


def _views(speaker: str, texts: Sequence[str]) -> list[Array]:
    judged, _ = classifier.load(speaker).examine(texts, [""] * len(texts))
    return [judged, plain().embed_many([normalise(text) for text in texts])]


@cache
def _background(speaker: str) -> list[Array]:
    text = (SCENARIOS / "background" / f"{speaker}.txt").read_text(encoding="utf-8")
    lines = text.splitlines()[1 : BACKGROUND_LINES + 1]
    return _views(speaker, [sentences(line)[0] for line in lines])


@cache
def _fitted(name: str) -> Callable[[Sequence[Array]], list[float]]:
    from sklearn.linear_model import LogisticRegression  # slow to import

    taught = _propositions()[name]
    own = _views(taught.speaker, [*taught.examples, *taught.counterexamples])
    rows = [np.vstack(pair) for pair in zip(own, _background(taught.speaker), strict=True)]
    centres = [view.mean(axis=0) for view in rows]

    def joined(views: Sequence[Array]) -> Array:
        centred = [view - centre for view, centre in zip(views, centres, strict=True)]
        return np.hstack([v / np.linalg.norm(v, axis=1, keepdims=True) for v in centred])

    truth = np.arange(len(rows[0])) < len(taught.examples)
    model = LogisticRegression(C=10, class_weight="balanced", max_iter=300).fit(joined(rows), truth)
    return lambda views: list(map(float, model.predict_proba(joined(views))[:, 1]))
