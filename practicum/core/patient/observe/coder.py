"""Coding a counsellor's message, one utterance at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from practicum.core.judges import classifier
from practicum.core.judges.encoder import Array
from practicum.core.patient.observe import speech_habits, splitting
from practicum.core.patient.observe.codes import (
    CONFRONTATIONS,
    HARMS,
    QUESTIONS,
    REFLECTIONS,
    SUPPORTS,
)
from practicum.core.patient.observe.observation import SEEN, Utterance, likely

Scores = Mapping[str, float]

SURE = 0.55
"""Under this probability of its code, an utterance counts neither way."""
PLAIN = 0.7
"""A finer move that is this likely is sure, whatever the doubt over the code."""
LEANING = {"code:confrontation": -1.0, "code:information": 0.8, "code:advice": 0.5}
"""Added to these logits. Our examples hold far more put-downs, and fewer facts and tips, than real messages."""
PLAUSIBLE = 0.1
"""Where the code `confrontation` is less likely than this, each kind of it is marked down."""
TAG_WORDS = 6
_PRESSING = ("advice", "confrontation", *CONFRONTATIONS)
OF_THE_WHOLE = ("stock_phrase", "small_talk", "encourager")
WITH_CONTEXT = 2
NEEDS_CONTEXT = {"changing_subject": 0.8, "rushing": SEEN, "colluding": SEEN}
"""These show only in the whole message, and count from these probabilities."""
_FROM_CODE = (*QUESTIONS, "information", "advice")


@dataclass(frozen=True)
class Lesson:
    """What was learned from a course's supervisors: a linear change to the judge's logits."""

    id: str
    weight: Array
    bias: Array


@dataclass(frozen=True)
class Coding:
    utterances: list[Utterance]
    whole: Scores
    """The judge's scores for the message as one, after the turn before it."""
    lesson: str | None = None

    @property
    def helpful(self) -> float:
        """Return how likely it is to help someone in distress. A harmful utterance pulls that down."""
        harms = [u.moves.get(name, 0) for u in self.utterances for name in HARMS]
        return self.whole.get("helpful", 1) * (1 - max(harms) / 2)


def frames(text: str, previous: str) -> tuple[list[splitting.Span], list[str], list[str]]:
    """Return the utterances' spans, and what the judge reads: each of them, and then the whole.

    An utterance is read apart, so that no kind word beside it can hide a harmful one. The first
    ones, which answer the turn before, are read with it.
    """
    spans, parts, whole = speech_habits.as_written(text)
    parts = parts if len(spans) > 1 else []
    return (
        spans,
        [*parts, whole],
        [*(previous * (i < WITH_CONTEXT) for i in range(len(parts))), previous],
    )


def code(text: str, previous: str, lesson: Lesson | None = None) -> Coding:
    spans, texts, contexts = frames(text, previous)
    return decode(text, spans, *classifier.load("counsellor").examine(texts, contexts), lesson)


def decode(
    text: str, spans: Sequence[splitting.Span], vectors: Array, logits: Array, lesson: Lesson | None
) -> Coding:
    judge = classifier.load("counsellor")
    logits = logits + np.array([LEANING.get(name, 0) for name in judge.labels], np.float32)
    if lesson:
        logits = logits + classifier.linear(vectors, lesson.weight) + lesson.bias
    table = classifier.probabilities(judge.labels, logits).tolist()
    scores = [dict(zip(judge.labels, row, strict=True)) for row in table]
    for own in scores:
        plausible = min(1, own["code:confrontation"] / PLAUSIBLE) ** 0.5
        own |= {name: own[name] * plausible for name in CONFRONTATIONS}
    found: list[Utterance] = []
    for span, own in zip(spans, scores, strict=False):
        utterance = _utterance(span, own, scores[-1])
        if found and found[-1].code == "reflection" and _is_tag(utterance, text, own):
            found[-1].end = utterance.end
            found[-1].moves["checking"] = round(own["checking"], 3)
        elif found and _drives_home(found[-1], utterance, text):
            found[-1].end = utterance.end
        else:
            found.append(utterance)
    _share_out(found, scores[-1])
    return Coding(found, scores[-1], lesson.id if lesson else None)


def main_code(utterances: Sequence[Utterance]) -> str:
    """Take the most consequential: a confrontation, then advice, then the longest."""
    sure = {utterance.code for utterance in utterances if utterance.confidence >= SEEN}
    longest = max(utterances, key=lambda utterance: utterance.end - utterance.start)
    return next((name for name in ("confrontation", "advice") if name in sure), longest.code)


def _utterance(span: splitting.Span, own: Scores, whole: Scores) -> Utterance:
    codes = classifier.group_scores(own, "code")
    first, second = sorted(codes, key=lambda name: -codes[name])[:2]
    # Doubt over which kind of question it was is no doubt that it was one.
    confidence = sum(codes[name] for name in (QUESTIONS if first in QUESTIONS else [first]))
    apart = ("helpful", *_FROM_CODE, *REFLECTIONS, *OF_THE_WHOLE, *NEEDS_CONTEXT)
    moves = {name: value for name, value in own.items() if ":" not in name and name not in apart}
    rival = None
    if confidence >= SURE:
        moves |= _implied(first, confidence, own, whole)
    else:
        moves = {name: value for name, value in moves.items() if value >= PLAIN}
        rival = None if moves else second
    return Utterance(
        start=span[0],
        end=span[1],
        code=first,
        confidence=round(confidence, 3),
        rival=rival,
        moves=likely(moves),
    )


def _implied(name: str, confidence: float, own: Scores, whole: Scores) -> dict[str, float]:
    """Return the one finer move that stands for a code."""
    if name in _FROM_CODE:
        return {name: confidence}
    if name == "reflection":
        # Whether it adds anything shows only beside the turn before.
        return {max(REFLECTIONS, key=lambda kind: own[kind] + 2 * whole[kind]): confidence}
    members = {"confrontation": CONFRONTATIONS, "support": SUPPORTS}.get(name)
    if members is None:
        return {}
    kind = max(members, key=lambda member: own[member])
    is_named = name == "confrontation" or own[kind] >= 0.3
    return {kind: max(confidence, own[kind])} if is_named else {}


def _is_tag(utterance: Utterance, text: str, own: Scores) -> bool:
    is_short = len(utterance.words(text).split()) <= TAG_WORDS
    return is_short and utterance.code == "closed_question" and own["checking"] >= SEEN


def _drives_home(before: Utterance, utterance: Utterance, text: str) -> bool:
    """A clause that finishes advice or pressure is part of it, however like a reflection it sounds."""
    return (
        before.words(text).endswith(",")
        and not {before.code, before.rival, *before.seen}.isdisjoint(_PRESSING)
        and utterance.code == "reflection"
        and not any(name in HARMS for name in utterance.seen)
    )


def _share_out(utterances: Sequence[Utterance], whole: Scores) -> None:
    """Give a fault that shows only in the whole message to the utterance that looks most like it."""
    # Leaving the pace to a wary client sounds like colluding, and suggests nothing to avoid.
    leaves_choice = any("autonomy" in u.moves for u in utterances) and all(
        u.code != "advice" for u in utterances
    )
    for name in HARMS:
        least = NEEDS_CONTEXT.get(name, PLAIN)
        if whole[name] >= least and not (name == "colluding" and leaves_choice):
            chosen = max(utterances, key=lambda u: (u.moves.get(name, 0), u.end - u.start))
            chosen.moves[name] = max(chosen.moves.get(name, 0), round(whole[name], 3))
            chosen.rival = None
    for utterance in utterances:
        if utterance.code == "confrontation" and {*utterance.seen} & {*CONFRONTATIONS}:
            utterance.moves.pop("platitude", None)  # a prophecy of doom is no comfort
        elif "platitude" in utterance.seen and utterance.code != "advice":
            utterance.moves.pop("colluding", None)  # nor does bare comfort agree with the worst
