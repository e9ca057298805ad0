"""Holding a reframe or a reply against what a person has stated, on the entailment model."""

import re
from collections.abc import Sequence

from practicum.core.judges import classifier

PREMISE_TOKENS = 128
DOUBTFUL, SURE = 0.5, 0.93
CONTRADICTING, INVENTING = 1.4, 0.6
_DETAIL = re.compile(r"""(?<![.!?] )(?<!^)(?<!["'])\b(?!I\b)[A-Z][a-z]+|\b\d+\b""")


def stated(facts: str, thought: str = "") -> str:
    """A thought is quoted, since a reframe is meant to dispute it."""
    return f'{facts} I thought: "{thought}"'.strip() if thought else facts


def doubts(sentences: Sequence[str], premise: str) -> list[float]:
    """Score each sentence for denying a stated fact, or asserting an unstated one."""
    return [doubt(x["contradicts"], x["invents"]) for x in _read(sentences, premise)]


def doubt(contradicts: float, invents: float) -> float:
    """A true restatement often looks a little invented, and hardly ever contradictory."""
    return CONTRADICTING * contradicts + INVENTING * invents


def is_unfounded(sentences: Sequence[str], premise: str) -> bool:
    if any(new_detail(sentence, premise) for sentence in sentences):
        return True
    return max(doubts(sentences, premise), default=0) >= DOUBTFUL


def surely_contradicts(sentences: Sequence[str], premise: str) -> bool:
    """For a person's own words, which may add what only they know."""
    return any(scores["contradicts"] >= SURE for scores in _read(sentences, premise))


def _read(sentences: Sequence[str], premise: str) -> list[dict[str, float]]:
    return classifier.load("grounding").predict_many(sentences, [premise] * len(sentences))


def new_detail(sentence: str, known: str) -> str | None:
    """Return a name or a number that nobody gave. The judge often misses these."""
    return next((x for x in _DETAIL.findall(sentence) if x.lower() not in known.lower()), None)
