"""Holding a line against facts: whether they answer it, and whether it is true to them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from practicum.core.judges import classifier

PREMISE_TOKENS = 80
LIKELY = 0.5
GATHERED = 4
"""How many of the nearest facts are read together to see whether a line presumes something else."""
COSINE_WEIGHT, USUAL_COSINE = 6, 0.35


@dataclass(frozen=True)
class Verdict:
    answers: float
    """The fact answers the line's question."""
    contradicts: float
    presumes: float
    """The line takes for granted something that the facts lack or deny."""
    tells: float
    """The line gives the fact, or a part of it."""
    factual: float
    """The line asks for or states a plain fact of someone's life, and not a feeling or a wish."""
    means: float
    """The line points to a method of self-harm, an amount, or where to get it."""


def judge(pairs: Sequence[tuple[str, str]]) -> list[Verdict]:
    """Read each pair of a fact and a line. The last two scores need no fact."""
    if not pairs:
        return []
    facts, lines = zip(*pairs, strict=True)
    return [Verdict(**scores) for scores in classifier.load("truth").predict_many(lines, facts)]


def odds(probability: float, cosine: float) -> float:
    """Return log odds that allow for the subject: the judge is too ready to link unrelated texts."""
    judged = math.log(max(probability, 1e-6) / max(1 - probability, 1e-6))
    return judged + COSINE_WEIGHT * (cosine - USUAL_COSINE)
