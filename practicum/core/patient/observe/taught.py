"""Recognising a proposition that a trainer taught with a description and a few examples."""

from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np
from sklearn.linear_model import LogisticRegression

from practicum.core.judges.encoder import Array, plain
from practicum.core.language import normalise, sentences
from practicum.core.patient.cases.scenario import Proposition
from practicum.core.patient.cases.vocabulary import SCENARIOS

LOOKALIKE_SHARE = 0.05
MAX_SENTENCES = 6


def recognise(proposition: Proposition, text: str) -> float:
    """Return the probability for the message, or for its likeliest sentence."""
    positives = (*proposition.examples, proposition.description)
    model = _fit(proposition.speaker, positives, tuple(proposition.counterexamples))
    parts = dict.fromkeys([text, *sentences(text)[:MAX_SENTENCES]])
    return float(model.predict_proba(_embed(parts))[:, 1].max())


def _embed(texts: Iterable[str]) -> Array:
    return plain().embed_many([normalise(text) for text in texts])


@cache
def _background(speaker: str) -> Array:
    """Embed a fixed sample of what this speaker says in general."""
    text = (SCENARIOS / "background" / f"{speaker}.txt").read_text(encoding="utf-8")
    return _embed(text.splitlines()[1:])


@lru_cache(maxsize=256)
def _fit(
    speaker: str, positives: tuple[str, ...], negatives: tuple[str, ...]
) -> LogisticRegression:
    wanted, background = _embed(positives), _background(speaker)
    # The background lines most like the examples may well be examples too, so they are left out.
    order = np.argsort(background @ wanted.mean(axis=0))
    unlike = background[order[: round(len(order) * (1 - LOOKALIKE_SHARE))]]
    rows = [*wanted, *unlike, *_embed(negatives)]
    truth = [1] * len(wanted) + [0] * (len(rows) - len(wanted))
    weights = [100 / len(wanted)] * len(wanted) + [1.0] * len(unlike) + [15.0] * len(negatives)
    return LogisticRegression(C=3, max_iter=300).fit(rows, truth, sample_weight=weights)
