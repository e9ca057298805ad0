"""What the patient has to say this turn, before any model puts it into words."""

import random
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from practicum.core.catalogue import entry
from practicum.core.language import normalise
from practicum.core.patient.cases.scenario import Scenario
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
    state_line: str
    """An authored line that shows the patient's state."""
    space: str
    """The space whose state the line shows."""
    scripted: str = ""
    """The disclosure or deflection that is said in its place."""
    disclosure: int | None = None
    verbatim: bool = False
    """Answers about suicide and means, and refusals to leave the role, are never improvised."""
    denial: str = ""
    """How `line` begins when the counsellor spoke of something unsaid."""

    @property
    def line(self) -> str:
        """Return what the patient says when there is no model."""
        return self.scripted or f"{self.denial} {self.state_line}".strip()


def cue(
    scenario: Scenario, trace: Trace, text: str, already_said: Collection[str], seed: int
) -> Cue:
    case, rng = scenario.case, random.Random(seed)
    first = next(iter(scenario.pack.spaces))
    space = next((change.space for change in trace.changes), first)
    line = _unused(case.states[space][trace.after.states[space]].lines, already_said, rng)
    if case.deflections and _OUT_OF_SCENE.search(normalise(text)):
        return Cue(line, space, rng.choice(case.deflections), verbatim=True)
    ready = [i for i in range(len(case.disclosures)) if _is_ready(scenario, trace, i)]
    is_wronged = "misheard" in moves_in(trace.observation.moves)
    ready = [i for i in ready if case.disclosures[i].when or not is_wronged]
    if ready:
        index = min(ready, key=lambda i: case.disclosures[i].when is None)
        disclosure = case.disclosures[index]
        return Cue(line, space, disclosure.line, index, verbatim=disclosure.when is not None)
    denial = _unused(entry("practice.corrections"), already_said, rng) if is_wronged else ""
    return Cue(line, space, denial=denial)


def _unused(lines: Sequence[str], already_said: Collection[str], rng: random.Random) -> str:
    fresh = [line for line in lines if not any(line in said for said in already_said)]
    return rng.choice(fresh or lines)


def may_tell(scenario: Scenario, trace: Trace, index: int) -> bool:
    disclosure, mind = scenario.case.disclosures[index], trace.after
    if index in mind.told or not holds(disclosure.while_, scenario, mind):
        return False
    if disclosure.when:
        return mind.trust >= disclosure.trust and holds(disclosure.when, scenario, mind)
    # One good line earns no secret: the trust must have been there before it, and still be.
    return min(trace.before.trust, mind.trust) >= disclosure.trust


def _is_ready(scenario: Scenario, trace: Trace, index: int) -> bool:
    if not may_tell(scenario, trace, index):
        return False
    if scenario.case.disclosures[index].when:
        return True
    # A secret is offered to someone who is listening, not in answer to a change of subject.
    listening = "complex_reflection or empathy or affirmation or evoking"
    return holds(listening, scenario, trace.after) and any(
        scenario.rules[name].effect == "helps" for name in trace.fired
    )
