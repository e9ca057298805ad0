"""Holding a trainee's formulation against the case's own, with no language model."""

import re
from collections.abc import Sequence

import numpy as np

from practicum.core.judges import classifier
from practicum.core.judges.encoder import Array, plain
from practicum.core.language import is_question, normalise, sentences, words
from practicum.core.patient.cases.scenario import Point
from practicum.core.patient.observe.fit import embed_sentence
from practicum.core.patient.voice import truth
from practicum.core.patient.voice.truth import LIKELY

MOST_PARTS = 60
FEWEST_WORDS = 3
LIST_WORDS, GRAMMAR = 6, 0.15
"""From this many words, a text with a smaller share of small words is a list, and says nothing."""
RIVALS = 2
"""A part is tried against this many of the nearest points, and earns at most one."""
NEAR, CLOSE = 0.42, 0.6
"""The cosine that is needed if the judge finds the point told, and if it only finds it to follow."""
UNFOUNDED = 0.3
DENIED, CONTRADICTED = 0.85, 0.75
"""The limits for the grounding judge, and for the truth judge."""
SAME_WORDS, SAME_QUESTION = 0.68, 0.6
_CLAUSE_END = re.compile(r"[;,]\s+|\s+(?:and|but|because|so)\s+|\s+[-–—]\s+")


def found(points: Sequence[Point], text: str) -> set[int]:
    """Return the points that the text makes."""
    parts = [(x, s) for s in sentences(normalise(text)) for x in _parts(s)][:MOST_PARTS]
    if not parts:
        return set()
    made: set[int] = set()
    for (part, sentence), vector in zip(
        parts, plain().embed_many([x for x, _ in parts]), strict=True
    ):
        near = [_nearest([point.say, *point.also], vector) for point in points]
        rivals = sorted(range(len(points)), key=lambda i: -near[i][0])[:RIVALS]
        # Whoever denies one point has not thereby made its neighbour.
        if any(near[i][0] >= CLOSE and _denies(part, near[i][1]) for i in rivals[1:]):
            continue
        for index in rivals:
            cosine, wording = near[index]
            if cosine < NEAR or _denies(sentence, wording) or _denies(part, wording):
                break
            if _makes(part, wording, cosine):
                made.add(index)
                break
    return made


def said_in(point: Point, lines: Sequence[str]) -> int | None:
    """Return which of the patient's sentences gives the point most plainly, if any does."""
    wordings = point.heard or [point.say]
    near = [_nearest(wordings, embed_sentence(normalise(line))) for line in lines]
    for index in sorted(range(len(lines)), key=lambda i: -near[i][0])[:RIVALS]:
        cosine, wording = near[index]
        if cosine >= LIKELY and not _denies(lines[index], wording):
            tells = truth.judge([(wording, lines[index])])[0].tells
            if cosine >= SAME_WORDS or tells >= LIKELY:
                return index
    return None


def was_asked(point: Point, questions: Array) -> bool:
    if not point.ask or not len(questions):
        return False
    return bool((questions @ embed_sentence(normalise(point.ask))).max() >= SAME_QUESTION)


def _parts(sentence: str) -> list[str]:
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS  # slow to import

    def says_something(part: str) -> bool:
        own = words(part)
        small = sum(word.partition("'")[0] in ENGLISH_STOP_WORDS for word in own)
        return len(own) >= FEWEST_WORDS and (len(own) < LIST_WORDS or small >= GRAMMAR * len(own))

    parts = dict.fromkeys([sentence, *_CLAUSE_END.split(sentence)])
    return [] if is_question(sentence) else list(filter(says_something, parts))


def _nearest(wordings: Sequence[str], vector: Array) -> tuple[float, str]:
    cosines = [float(vector @ embed_sentence(normalise(wording))) for wording in wordings]
    return max(cosines), wordings[int(np.argmax(cosines))]


def _denies(part: str, wording: str) -> bool:
    return classifier.load("grounding").predict(part, wording)["contradicts"] >= DENIED


def _makes(part: str, wording: str, cosine: float) -> bool:
    [verdict] = truth.judge([(wording, part)])
    if verdict.contradicts >= CONTRADICTED:
        return False
    if verdict.tells >= LIKELY:
        return True
    follows = classifier.load("grounding").predict(wording, part)
    return cosine >= CLOSE and follows["contradicts"] + follows["invents"] < UNFOUNDED
