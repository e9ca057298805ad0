"""Holding a reframe or a reply against what a person has stated, on the entailment model."""

import re
from collections.abc import Sequence

from practicum.core.judges import classifier

PREMISE_TOKENS = 128
DOUBTFUL = 0.5
_DETAIL = re.compile(r"""(?<![.!?] )(?<!^)(?<!["'])\b(?!I\b)[A-Z][a-z]+|\b\d+\b""")


def stated(facts: str, thought: str = "") -> str:
    """A thought is quoted, since a reframe is meant to dispute it."""
    return f'{facts} I thought: "{thought}"'.strip() if thought else facts


def doubts(sentences: Sequence[str], premise: str) -> list[float]:
    """Return for each sentence the chance that it denies a stated fact, or asserts an unstated one."""
    found = classifier.load("grounding").predict_many(sentences, [premise] * len(sentences))
    return [min(scores["contradicts"] + scores["invents"], 1) for scores in found]


def is_unfounded(sentences: Sequence[str], premise: str, least: float = DOUBTFUL) -> bool:
    if any(new_detail(sentence, premise) for sentence in sentences):
        return True
    return max(doubts(sentences, premise), default=0) >= least


def new_detail(sentence: str, known: str) -> str | None:
    """Return a name or a number that nobody gave. The judge often misses these."""
    return next((x for x in _DETAIL.findall(sentence) if x.lower() not in known.lower()), None)
