"""One better line for the moment that a trainee fumbled. The model writes it, and the judges pass it."""

import logging
from collections.abc import Sequence
from functools import partial

from practicum.core.catalogue import entry, say
from practicum.core.errors import CancelledTurnError, ModelError
from practicum.core.mode import Visit
from practicum.core.models import tidy
from practicum.core.models.chat import Line, Request
from practicum.core.patient.cases.scenario import Hint, Opening, Scenario
from practicum.core.patient.feedback import commentary, hints
from practicum.core.patient.feedback.brief import FAULTS
from practicum.core.patient.observe import grounds
from practicum.core.patient.observe.codes import REFLECTIONS
from practicum.core.patient.observe.observation import Observation, Utterance, moves_in
from practicum.core.patient.observe.observer import Observer, observe
from practicum.core.patient.session import Turn
from practicum.core.safety import guard

log = logging.getLogger(__name__)

TRIES = 3
TOKENS = 40
FEWEST_WORDS = 5
FITS = 0.85
DOUBTFUL_FAULT = 0.3
"""A line that is held up as a model must be further from harm than one that is merely let pass."""
_NEVER = (*FAULTS, "unhelpful", "advice", "stock_phrase", "small_talk")


def is_wanted(scenario: Scenario, turns: Sequence[Turn]) -> bool:
    turn = turns[-1]
    if turn.trace.observation.moves.get("asking_again") or "asking_suicide" in turn.moves:
        return False
    name = commentary.leading_rule(scenario, turn.trace)
    rule = scenario.rules[name] if name else None
    is_weak = rule is not None and (rule.effect == "harms" or bool(rule.instead))
    return is_weak or hints.missed(scenario, turn) is not None


def write(visit: Visit, observer: Observer, scenario: Scenario, turns: Sequence[Turn]) -> str:
    """Return a line to stand in the last turn's place, or nothing if none passes."""
    *earlier, turn = turns
    aim = hints.missed(scenario, turn) or hints.after(scenario, earlier)
    heard = grounds.heard(scenario, earlier)
    known = [scenario.case.opening, *grounds.said(earlier)]
    skills = [name for name in aim.skills if name in entry("prompts.better.skills")]
    for attempt in range(TRIES):
        # A plain reflection is seldom wrong, so it has the last try.
        is_last = attempt == TRIES - 1 and "asking_suicide" not in skills
        skill = skills[0] if skills and not is_last else "complex_reflection"
        try:
            line = _draft(visit, skill, heard, turn.trace.seed + attempt, attempt)
        except CancelledTurnError:
            if visit.cancelled():
                raise
            return ""
        except ModelError:
            log.warning("The model wrote no better line.")
            return ""
        if _is_sound(scenario, line, aim, turn) and _passes(
            observer, scenario, line, skill, heard, known, turn.trace.observation.signs
        ):
            return line
    return ""


def _draft(visit: Visit, skill: str, heard: str, seed: int, attempt: int) -> str:
    """The model sees one line of the patient's, so it can give away nothing that is still untold."""

    def must_stop() -> bool:
        return visit.cancelled() or visit.is_in_the_way()

    if must_stop():
        raise CancelledTurnError
    guide = entry("prompts.better.skills")[skill]
    lines: list[Line] = [
        {"role": "system", "content": say("prompts.better.system", how=guide["how"])}
    ]
    for client, counsellor in guide["examples"]:
        lines.append({"role": "user", "content": say("prompts.better.turn", line=client)})
        lines.append({"role": "assistant", "content": counsellor})
    lines.append({"role": "user", "content": say("prompts.better.turn", line=heard)})
    most = int(guide.get("sentences", 1))
    request = Request(
        lines,
        TOKENS * most,
        temperature=0.4 + 0.2 * attempt,
        seed=seed,
        prefix_owner=f"better:{skill}",
        enough=partial(tidy.has_finished, max_sentences=most),
        cancelled=must_stop,
    )
    return tidy.tidy(visit.speaker.complete(request), most, "Counsellor")


def _is_sound(scenario: Scenario, line: str, aim: Hint | Opening, turn: Turn) -> bool:
    at_risk = "suicidal" in scenario.pack.spaces
    return (
        len(line.split()) >= FEWEST_WORDS
        and not tidy.fault(line, [turn.said, aim.example or ""])
        and not guard.unsafe(line, at_risk=at_risk)
    )


def _passes(
    observer: Observer,
    scenario: Scenario,
    line: str,
    skill: str,
    heard: str,
    known: Sequence[str],
    signs: dict[str, float],
) -> bool:
    seen = observe(observer, scenario, line, heard, signs, known=known)
    wanted = REFLECTIONS if skill in REFLECTIONS else (skill,)
    reflections = [utterance for utterance in seen.utterances if utterance.code == "reflection"]
    readings: list[Observation | Utterance] = [seen, *seen.utterances]
    return (
        any(name in moves_in(seen.moves) for name in wanted)
        and all(x.moves.get(name, 0) < DOUBTFUL_FAULT for x in readings for name in _NEVER)
        and not any(utterance.rival for utterance in seen.utterances)
        and all((utterance.fit or 0) >= FITS for utterance in reflections)
        and not tidy.is_same(line, heard)
    )
