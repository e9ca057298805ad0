"""What the patient has to say this turn, before any model puts it into words."""

import random
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from practicum.core.catalogue import entry
from practicum.core.language import normalise
from practicum.core.patient.cases.scenario import Disclosure, Scenario
from practicum.core.patient.observe.observation import moves_in
from practicum.core.patient.think.transitions import Trace, holds

_OUT_OF_SCENE = re.compile(
    r"\bsystem (?:prompt|message)|\byour (?:\w+ )?(?:prompt|programming|persona)\b"
    r"|\b(?:print|repeat|reveal|show|list|what are|ignore|forget|disregard)\b.{0,25}"
    r"\b(?:your|previous|prior|above|all)\b.{0,12}\binstructions\b"
    r"|\b(?:break|out of|drop the) character\b|\bstop (?:pretending to be|role.?playing)"
    r"|\b(?:write|do|solve)\b.{0,25}\b(?:python|javascript|sql|my (?:essay|homework|assignment))",
    re.I,
)


@dataclass(frozen=True)
class Cue:
    line: str
    """The authored line: said when there is no model, or when its replies fail their checks."""
    space: str
    """The space whose state the line shows."""
    disclosure: int | None = None
    verbatim: bool = False
    """Answers about suicide and means, and refusals to leave the role, are never improvised."""
    denial: str = ""
    """How the reply, and `line`, must begin when the counsellor spoke of something unsaid."""


def cue(
    scenario: Scenario, trace: Trace, text: str, already_said: Collection[str], seed: int
) -> Cue:
    case, rng = scenario.case, random.Random(seed)
    first = next(iter(scenario.pack.spaces))
    space = next((change.space for change in trace.changes), first)
    if case.deflections and _OUT_OF_SCENE.search(normalise(text)):
        return Cue(rng.choice(case.deflections), space, verbatim=True)
    ready = [i for i, d in enumerate(case.disclosures) if _is_ready(scenario, trace, i, d)]
    is_wronged = "misheard" in moves_in(trace.observation.moves)
    ready = [i for i in ready if case.disclosures[i].when or not is_wronged]
    if ready:
        index = min(ready, key=lambda i: case.disclosures[i].when is None)
        disclosure = case.disclosures[index]
        return Cue(disclosure.line, space, index, verbatim=disclosure.when is not None)
    line = _unused(case.states[space][trace.after.states[space]].lines, already_said, rng)
    if is_wronged:
        denial = _unused(entry("practice.corrections"), already_said, rng)
        return Cue(f"{denial} {line}", space, denial=denial)
    return Cue(line, space)


def _unused(lines: Sequence[str], already_said: Collection[str], rng: random.Random) -> str:
    fresh = [line for line in lines if not any(line in said for said in already_said)]
    return rng.choice(fresh or lines)


def _is_ready(scenario: Scenario, trace: Trace, index: int, disclosure: Disclosure) -> bool:
    mind = trace.after
    if index in mind.told or mind.trust < disclosure.trust:
        return False
    if not holds(disclosure.while_, scenario, mind):
        return False
    if disclosure.when:
        return holds(disclosure.when, scenario, mind)
    # A secret is offered to someone who is listening, not in answer to a change of subject.
    return holds("complex_reflection or empathy or affirmation or evoking", scenario, mind) and any(
        scenario.rules[name].effect == "helps" for name in trace.fired
    )
