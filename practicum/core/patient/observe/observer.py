"""OBSERVE: how likely each proposition is in a message, by the trained classifiers."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, Protocol

import numpy as np

from practicum.core.judges import classifier
from practicum.core.judges.encoder import Array
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.think.transitions import Observation

Speaker = Literal["counsellor", "client"]

FLOOR = 0.1
"""Smaller probabilities count as none, or dozens of them would add up to a rule firing."""
REWORDED, VERBATIM = 0.6, 0.82
"""Between these cosines with an earlier message, a new one goes from fresh to a full repeat."""
SHORT_ANSWER_WORDS = 8


class Observer(Protocol):
    def read(
        self, scenario: Scenario, speaker: Speaker, text: str, previous: str
    ) -> dict[str, float]:
        """Return the probability of each of the speaker's propositions."""


class TrainedObserver:
    def read(
        self, scenario: Scenario, speaker: Speaker, text: str, previous: str
    ) -> dict[str, float]:
        is_opening = speaker == "client" and text == scenario.case.opening and not previous
        scores = (
            _read_opening(text) if is_opening else classifier.load(speaker).predict(text, previous)
        )
        talk = {f"{k}_talk": v for k, v in classifier.group_scores(scores, "talk").items()}
        found = {name: value for name, value in scores.items() if ":" not in name} | talk
        taught = {name: p for name, p in scenario.taught.items() if p.speaker == speaker}
        if taught:
            from practicum.core.patient.observe.taught import recognise

            found |= {name: recognise(proposition, text) for name, proposition in taught.items()}
        return found


@lru_cache(maxsize=256)
def _read_opening(line: str) -> dict[str, float]:
    """A whole class answers this one line at once. Nothing that a person wrote is cached."""
    return classifier.load("client").predict(line)


def observe(
    observer: Observer, scenario: Scenario, text: str, heard: str, asked: str, repeat: float
) -> Observation:
    """Read the counsellor's `text`, and the patient's line `heard`, which answered `asked`."""
    context = asked if len(heard.split()) < SHORT_ANSWER_WORDS else ""
    moves = observer.read(scenario, "counsellor", text, heard)
    signs = observer.read(scenario, "client", heard, context)
    return Observation(moves=_likely(moves), signs=_likely(signs), repeat=round(repeat, 3))


def repetition(vector: Array, earlier: Sequence[Array]) -> float:
    closest = max((float(vector @ other) for other in earlier), default=0.0)
    return float(np.clip((closest - REWORDED) / (VERBATIM - REWORDED), 0, 1))


def _likely(scores: dict[str, float]) -> dict[str, float]:
    return {name: round(value, 3) for name, value in scores.items() if value >= FLOOR}
