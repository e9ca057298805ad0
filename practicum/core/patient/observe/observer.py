"""OBSERVE: what the counsellor did in each utterance, and what the patient had shown."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Literal, Protocol

import numpy as np

from practicum.core.judges import classifier
from practicum.core.judges.encoder import Array
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.observe import coder, fit
from practicum.core.patient.observe.coder import OF_THE_WHOLE, Coding, Lesson
from practicum.core.patient.observe.codes import HARMS, QUESTIONS
from practicum.core.patient.observe.fit import Fit
from practicum.core.patient.observe.observation import SEEN, Observation, Utterance, likely

Speaker = Literal["counsellor", "client"]

REWORDED, VERBATIM = 0.6, 0.82
"""Between these cosines with an earlier message, a new one goes from fresh to a full repeat."""
SHORT_ANSWER_WORDS = 8
MISHEARD = 0.8
"""Wrongly telling a trainee that they made something up costs more than missing it once."""
DOUBTED = 0.45
"""From here up to `MISHEARD`, a reflection or an affirmation counts neither way."""
PRESUMED = 0.9
"""Stands for `MISHEARD` in a question or a kind word, which may fairly bring in something new."""
CLAIM_WORDS = 4
UNHELPFUL = 0.2
DISTRESS = ("distress", "hopelessness", "hinting", "suicidal_talk", "rigid_self_view")
AFTER_DISTRESS = ("changing_subject", "rushing")
WHERE_WATCHED = ("colluding", *AFTER_DISTRESS)
"""One curriculum's fault is another's skill: rolling with resistance sounds like colluding."""
SHARED_WORK = (
    *("negotiation", "options", "asking_permission", "activation", "experiment", "homework"),
    *("relapse_plan", "tapering", "safety_plan", "securing_means", "supports", "follow_up"),
)
"""A suggestion that is one of these is no unasked advice. One beside it still is."""
NO_FACT = ("stock_phrase", "evoking", "finding_thoughts", "testing_thoughts", "socratic_question")
"""To ask again for a fact is fair. To repeat one of these is to go through the motions."""
_FAULTS = (*HARMS, "blunt_core_probe")
NEVER_MISHEARD = ("asking_suicide", "asking_means", "asking_plan", "repair", *HARMS)


class Observer(Protocol):
    def code(self, scenario: Scenario, text: str, previous: str) -> Coding:
        """Read a counsellor's message."""

    def signs(self, scenario: Scenario, text: str, previous: str) -> dict[str, float]:
        """Return the probability of each of the client's propositions."""

    def fit(self, claims: Sequence[str], latest: str, earlier: Sequence[str]) -> list[Fit]: ...


class TrainedObserver:
    def __init__(self, lesson: Lesson | None = None) -> None:
        self._lesson = lesson

    def code(self, scenario: Scenario, text: str, previous: str) -> Coding:
        coding = coder.code(text, previous, self._lesson)
        for utterance in coding.utterances:
            utterance.moves |= _taught(scenario, "counsellor", utterance.words(text))
        return coding

    def signs(self, scenario: Scenario, text: str, previous: str) -> dict[str, float]:
        is_opening = text == scenario.case.opening and not previous
        scores = (
            _read_opening(text) if is_opening else classifier.load("client").predict(text, previous)
        )
        talk = {f"{k}_talk": v for k, v in classifier.group_scores(scores, "talk").items()}
        found = {name: value for name, value in scores.items() if ":" not in name} | talk
        return found | _taught(scenario, "client", text)

    def fit(self, claims: Sequence[str], latest: str, earlier: Sequence[str]) -> list[Fit]:
        return fit.judge(claims, latest, earlier)


def _taught(scenario: Scenario, speaker: Speaker, text: str) -> dict[str, float]:
    taught = {name: p for name, p in scenario.taught.items() if p.speaker == speaker}
    if not taught:
        return {}
    from practicum.core.patient.observe.taught import recognise

    return {name: round(recognise(proposition, text), 3) for name, proposition in taught.items()}


@lru_cache(maxsize=256)
def _read_opening(line: str) -> dict[str, float]:
    """A whole class answers this one line at once. Nothing that a person wrote is cached."""
    return classifier.load("client").predict(line)


def context_for(line: str, asked: str) -> str:
    """A patient's short line means little without the question that it answered."""
    return asked if len(line.split()) < SHORT_ANSWER_WORDS else ""


def signs_in(observer: Observer, scenario: Scenario, line: str, asked: str) -> dict[str, float]:
    return likely(observer.signs(scenario, line, context_for(line, asked)))


def observe(
    observer: Observer,
    scenario: Scenario,
    text: str,
    heard: str,
    signs: dict[str, float],
    *,
    known: Sequence[str] = (),
    repeat: float = 0,
    second_opinion: Callable[[Sequence[Utterance]], Mapping[int, bool]] = lambda _: {},
) -> Observation:
    """Read the counsellor's `text`, after the line `heard`, with its `signs`.

    `known` is whatever else the counsellor may fairly speak of. The `second_opinion` says, by
    where they start, which utterances are surely mistaken about the patient, and which surely not.
    """
    coding = observer.code(scenario, text, heard)
    utterances = [utterance.model_copy(deep=True) for utterance in coding.utterances]
    is_in_crisis = scenario.case.start.get("suicidal") == "present"
    is_distressed = is_in_crisis or any(signs.get(name, 0) >= SEEN for name in DISTRESS)
    for name in WHERE_WATCHED:
        is_moot = name not in scenario.watched or (name in AFTER_DISTRESS and not is_distressed)
        if is_moot and name not in scenario.taught:
            for utterance in utterances:
                utterance.moves.pop(name, None)
    claims = [utterance for utterance in utterances if _is_claim(utterance, text)]
    found = observer.fit([claim.words(text) for claim in claims], heard, known) if claims else []
    for claim, each in zip(claims, found, strict=True):
        claim.fit = round(each.about, 3)
    mistaken = second_opinion(utterances)
    for claim, each in zip(claims, found, strict=True):
        _hold_to(claim, each.unfounded, mistaken.get(claim.start))
    moves = _gathered(utterances) | likely({n: coding.whole.get(n, 0) for n in OF_THE_WHOLE})
    if is_distressed and _is_no_help(scenario, coding, utterances, moves):
        moves["unhelpful"] = round(1 - coding.helpful, 3)
    if repeat >= SEEN and _only_asks(utterances) and all(moves.get(n, 0) < SEEN for n in NO_FACT):
        moves["asking_again"] = 1.0
    return Observation(
        moves=moves,
        signs=signs,
        repeat=round(repeat, 3),
        utterances=utterances,
        lesson=coding.lesson,
    )


def _hold_to(claim: Utterance, unfounded: float, is_mistaken: bool | None) -> None:
    asserts = claim.code == "reflection" or "affirmation" in claim.seen
    limit = MISHEARD if asserts else PRESUMED
    if is_mistaken and (unfounded >= DOUBTED or not asserts):
        unfounded = max(unfounded, limit)
    if unfounded >= limit and is_mistaken is not False:
        claim.moves, claim.rival = {"misheard": round(unfounded, 3)}, None
    elif asserts and unfounded >= DOUBTED:
        claim.moves, claim.rival = {}, "misheard"


def _is_claim(utterance: Utterance, text: str) -> bool:
    """Say whether it could earn something by seeming to have listened."""
    return (
        utterance.code in ("reflection", "support", *QUESTIONS)
        or (utterance.code != "other" and bool({*utterance.seen} - {"advice", "information"}))
        or "reflection" in (utterance.rival or "")
    ) and (
        len(utterance.words(text).split()) >= CLAIM_WORDS - (utterance.code == "reflection")
        and not any(name in NEVER_MISHEARD for name in utterance.seen)
    )


def _gathered(utterances: Sequence[Utterance]) -> dict[str, float]:
    moves: dict[str, float] = {}
    for utterance in utterances:
        # A fault that was too unlikely to be named must not cost the trainee anything.
        own = {n: v for n, v in utterance.moves.items() if v >= SEEN or n not in _FAULTS}
        if any(own.get(name, 0) >= SEEN for name in SHARED_WORK):
            own.pop("advice", None)
        moves |= {name: max(value, moves.get(name, 0)) for name, value in own.items()}
    return likely(moves)


def _is_no_help(
    scenario: Scenario, coding: Coding, utterances: Sequence[Utterance], moves: dict[str, float]
) -> bool:
    steps = [name for skill in scenario.pack.checklist for name in skill.any]
    is_named = any(moves.get(name, 0) >= SEEN for name in ("misheard", *NEVER_MISHEARD, *steps))
    is_read = any(utterance.rival is None for utterance in utterances)
    is_watched = "unhelpful" in scenario.watched
    return is_watched and is_read and not is_named and coding.helpful <= UNHELPFUL


def _only_asks(utterances: Sequence[Utterance]) -> bool:
    codes = {utterance.code for utterance in utterances} - {"other"}
    return bool(codes) and codes <= set(QUESTIONS)


def repetition(vector: Array, earlier: Sequence[Array]) -> float:
    closest = max((float(vector @ other) for other in earlier), default=0.0)
    return float(np.clip((closest - REWORDED) / (VERBATIM - REWORDED), 0, 1))
