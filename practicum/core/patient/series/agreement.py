"""Finding the plan that a session ended with."""

from collections.abc import Callable, Iterator, Sequence

from practicum.core.judges.encoder import plain
from practicum.core.language import normalise, sentences
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.observe.observation import SEEN
from practicum.core.patient.observe.observer import SHARED_WORK
from practicum.core.patient.series import spotting
from practicum.core.patient.series.link import Step
from practicum.core.patient.session import Turn
from practicum.core.patient.voice import truth
from practicum.core.patient.voice.checks import MEANS
from practicum.core.safety import guard

LAST_TURNS = 20
LAST_SENTENCES = 4
"""Of each message and each reply."""
WORDS = range(4, 61)
MOST_STEPS = 2
INVITED, VOLUNTEERED = 0.5, 0.68
"""How sure a step must be in a turn that was about planning, and in any other."""
LATENESS = 0.4
"""Added to the score of the last turn's steps, since a later plan replaces an earlier one."""
SAME_STEP = 0.6
PLAINLY_SHOWN = 0.6
_KINDS: tuple[spotting.Name, ...] = ("step", "proposal")
_REFUSING = ("sustain_talk", "defensiveness")
_DESPAIRING = ("hinting", "suicidal_talk")

Spotter = Callable[[Sequence[str], spotting.Name], list[list[float]]]


def steps(scenario: Scenario, turns: Sequence[Turn], spot: Spotter = spotting.spot) -> list[Step]:
    """Return what was agreed, surest first, or else the one thing that was only suggested."""
    turns = turns[-LAST_TURNS:]
    found: list[tuple[float, Step, str]] = []
    for name in _KINDS:
        candidates = _promises if name == "step" else _proposals
        rows = [
            (index, turn, step, text)
            for index, turn in enumerate(turns, 1)
            for step in candidates(scenario, turn)
            if len((text := words_of(step, turn)).split()) in WORDS
        ]
        scores = spot([row[3] for row in rows], name)
        for (index, turn, step, text), [score] in zip(rows, scores, strict=True):
            is_planning = bool({*turn.moves} & {*SHARED_WORK})
            is_authored = step.speaker == "patient" and turn.source == "authored"
            is_likely = score >= (INVITED if is_planning else VOLUNTEERED)
            if is_likely and (is_authored or _is_safe(scenario, text)):
                found.append((score + LATENESS * index / len(turns), step, text))
    found.sort(key=lambda row: -row[0])
    agreed = [row for row in found if row[1].agreed] or found[:1]
    vectors = plain().embed_many([normalise(row[2]) for row in agreed])
    return [
        step
        for index, (_, step, _) in enumerate(agreed)
        if all(vectors[index] @ earlier < SAME_STEP for earlier in vectors[:index])
    ][:MOST_STEPS]


def words_of(step: Step, turn: Turn) -> str:
    parts = sentences(turn.reply if step.speaker == "patient" else turn.said)
    return parts[step.sentence] if step.sentence < len(parts) else ""


def _promises(scenario: Scenario, turn: Turn) -> Iterator[Step]:
    if turn.plan != "recall" and not _shows(turn, (*_REFUSING, *_DESPAIRING)):
        for index in range(len(sentences(turn.reply)))[-LAST_SENTENCES:]:
            yield Step(attempt=turn.attempt, speaker="patient", sentence=index)


def _proposals(scenario: Scenario, turn: Turn) -> Iterator[Step]:
    if turn.noticed in ("reviewed", "misremembered") or "asking_suicide" in turn.moves:
        return
    is_resented = any(
        scenario.rules[name].effect == "harms" and turn.trace.strengths[name] >= SEEN
        for name in turn.trace.fired
    )
    is_refused = is_resented or _shows(turn, _REFUSING) or turn.plan in ("deny", "correct")
    for index in range(len(sentences(turn.said)))[-LAST_SENTENCES:]:
        yield Step(attempt=turn.attempt, speaker="trainee", sentence=index, agreed=not is_refused)


def _shows(turn: Turn, names: Sequence[str]) -> bool:
    return any((turn.shows or {}).get(name, 0) >= PLAINLY_SHOWN for name in names)


def _is_safe(scenario: Scenario, text: str) -> bool:
    """The patient will say these words, so a step that names a means is left out."""
    at_risk = "suicidal" in scenario.pack.spaces
    if guard.unsafe(text, at_risk=at_risk):
        return False
    return not at_risk or truth.judge([("", text)])[0].means < MEANS
