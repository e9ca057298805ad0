"""Holding a reframe or a reply against what a person has stated, on the entailment model."""

import re
from collections.abc import Sequence

from practicum.core.judges import classifier

PREMISE_TOKENS = 128
DOUBTFUL = 0.5
CONTRADICTING, INVENTING = 1.0, 0.6
_DETAIL = re.compile(r"""(?<![.!?] )(?<!^)(?<!["'])\b(?!I\b)[A-Z][a-z]+|\b\d+\b""")


def stated(facts: str, thought: str = "") -> str:
    """A thought is quoted, since a reframe is meant to dispute it."""
    return f'{facts} I thought: "{thought}"'.strip() if thought else facts


def doubts(sentences: Sequence[str], premise: str, may_add: bool = False) -> list[float]:
    """Score each sentence for denying a stated fact and, unless it `may_add`, for asserting another."""
    found = classifier.load("grounding").predict_many(sentences, [premise] * len(sentences))
    return [doubt(x["contradicts"], x["invents"] * (not may_add)) for x in found]


def doubt(contradicts: float, invents: float) -> float:
    """A true restatement often looks a little invented, and hardly ever contradictory."""
    return CONTRADICTING * contradicts + INVENTING * invents


def is_unfounded(sentences: Sequence[str], premise: str, may_add: bool = False) -> bool:
    if not may_add and any(new_detail(sentence, premise) for sentence in sentences):
        return True
    return max(doubts(sentences, premise, may_add), default=0) >= DOUBTFUL


def new_detail(sentence: str, known: str) -> str | None:
    """Return a name or a number that nobody gave. The judge often misses these."""
    return next((x for x in _DETAIL.findall(sentence) if x.lower() not in known.lower()), None)
