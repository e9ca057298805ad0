"""Whether an answer is about this client's statement, and not just any client's.

`fit` alone confuses clients who share a topic, so a small head adds what frozen encoders see.
`training/follows.py` fits it.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from statistics import fmean

import numpy as np
from safetensors.numpy import load_file

from practicum.core.judges import classifier, encoder
from practicum.core.judges.encoder import Array
from practicum.core.language import normalise

FILE = classifier.WEIGHTS / "follows.safetensors"
ENCODERS = {"wide": encoder.WIDE, "e5": encoder.E5}
NEIGHBOURS = 15
BEST_TOKENS = 3

Weights = Mapping[str, Array]


@dataclass(frozen=True)
class Encoded:
    """One text, as the frozen encoders read it."""

    vectors: dict[str, Array]
    ids: list[int]
    tokens: Array


@dataclass(frozen=True)
class Following:
    probability: float
    lead: float
    """How much nearer it is to this statement than to the others, in logits."""


def judge(text: str, statement: str, others: Sequence[str] = ()) -> Following:
    weights, reply = shipped(), encode(text)
    own, *rest = (
        float(features(weights, reply, each) @ weights["nearness"])
        for each in (encode(statement), *map(_encode_authored, others))
    )
    logit = np.array([own, *entailment(text, statement), 1]) @ weights["blend"]
    return Following(float(1 / (1 + np.exp(-logit))), own - fmean(rest) if rest else math.inf)


@lru_cache(maxsize=256)
def _encode_authored(statement: str) -> Encoded:
    """Only a drill's own statements come here. Nothing that a person wrote is cached."""
    return encode(statement)


@cache
def shipped() -> Weights:
    return {name: value.astype(np.float32) for name, value in load_file(FILE).items()}


def encode(text: str) -> Encoded:
    text, small = normalise(text), encoder.plain()
    frame = small.vocabulary.frame(text)
    tokens = small.tokens(frame)
    return Encoded(
        {name: encoder.plain(model).embed(text) for name, model in ENCODERS.items()},
        list(frame.ids),
        tokens / np.linalg.norm(tokens, axis=1, keepdims=True),
    )


def entailment(text: str, statement: str) -> Array:
    """Return the logits of the `fit` judge."""
    logits: Array = classifier.load("fit").examine([text], [statement])[1][0]
    return logits


def whitened(weights: Weights, name: str, side: str, vector: Array) -> Array:
    """Play down the directions in which any reply differs from its own statement, such as style."""
    centred, directions = vector - weights[f"{name}.{side}.mean"], weights[f"{name}.directions"]
    along = _dots(directions, centred) * weights[f"{name}.damping"]
    rest: Array = centred - _dots(directions.T, along)
    return rest / np.sqrt(np.square(rest).sum())  # type: ignore[no-any-return]


def features(weights: Weights, reply: Encoded, statement: Encoded) -> Array:
    found = []
    for name in ENCODERS:
        ours = whitened(weights, name, "reply", reply.vectors[name])
        theirs = whitened(weights, name, "statement", statement.vectors[name])
        # A line that is near every client's words is no sign of having heard this one.
        crowds = [
            np.sort(_dots(weights[f"{name}.{side}.crowd"], vector))[-NEIGHBOURS:].mean()
            for side, vector in (("statement", ours), ("reply", theirs))
        ]
        found += [ours @ theirs, sum(crowds)]
    cosines = np.einsum("id,jd->ij", reply.tokens, statement.tokens)
    rare, rare_too = weights["rarity"][reply.ids], weights["rarity"][statement.ids]
    found += [
        np.average(cosines.max(axis=1), weights=rare),
        np.average(cosines.max(axis=0), weights=rare_too),
        np.sort((cosines * np.sqrt(np.outer(rare, rare_too))).max(axis=1))[-BEST_TOKENS:].mean(),
        np.log(len(reply.ids)),
        np.log(len(statement.ids)),
    ]
    return np.array(found, np.float32)


def _dots(rows: Array, vector: Array) -> Array:
    """Not `rows @ vector`, which would wake BLAS threads."""
    found: Array = np.einsum("ij,j->i", rows, vector)
    return found
