"""One number for how far a session is in the spirit of motivational interviewing.

Every measure is a rate, so length earns nothing. `benchmarks.review` fits and tests the weights.
"""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean

from practicum.core.patient.observe.codes import CONFRONTATIONS

SUBSTANTIAL_WORDS = 4
"""Transcribers differ in how many an "mm-hm" they write down, so shorter turns do not count."""
MEASURES = {
    "reflecting": ("main:reflection",),
    "open_questions": ("open_question",),
    "telling": ("main:input",),
    "advising": ("advice",),
    "pressing": CONFRONTATIONS,
}
WEIGHTS = {
    "reflecting": 3.51,
    "open_questions": 1.03,
    "telling": -1.44,
    "advising": -3.55,
    "pressing": -10.21,
}
BIAS = 1.52


def rates(turns: Sequence[tuple[str, Mapping[str, float]]]) -> dict[str, float]:
    """Average each measure over the counsellor's turns, given as text and probabilities."""
    counted = [scores for text, scores in turns if len(text.split()) >= SUBSTANTIAL_WORDS]
    counted = counted or [scores for _, scores in turns]
    return {
        measure: fmean(max(scores[label] for label in labels) for scores in counted)
        for measure, labels in MEASURES.items()
    }


def score(found: Mapping[str, float]) -> float:
    """Square roots make the first lecture cost more than the fifth."""
    logit = BIAS + sum(weight * math.sqrt(found[name]) for name, weight in WEIGHTS.items())
    return round(100 / (1 + math.exp(-logit)), 1)
