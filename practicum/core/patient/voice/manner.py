"""How much a patient says this turn, and how."""

import random
from dataclasses import dataclass

from practicum.core.catalogue import entry, say
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.think.transitions import Trace
from practicum.core.patient.voice.plan import Plan

WORDS = (4, 15, 26, 42)
"""For each length: the reply ends with the sentence that brings it to this many words."""
CURT_WORDS = 8
"""A reply with no fact to give needs this many, or it is only "Yeah, I guess"."""
OPENING_UP = 0.45
"""The trust from which a patient says more."""
WHIM = 0.15
"""The chance of a step shorter than the state calls for, and again of a step longer."""
_STEPS = {"terse": -1, "rambling": 2, "tangential": 1, "eager_to_please": 0, "upset": 0}


@dataclass(frozen=True)
class Delivery:
    words: int
    direction: str


def delivery(scenario: Scenario, trace: Trace, plan: Plan, longest: int) -> Delivery:
    state = scenario.case.states[plan.space][trace.after.states[plan.space]]
    manner = state.manner or scenario.case.persona.manner
    effects = {scenario.rules[name].effect for name in trace.fired}
    mood = "hurt" if "harms" in effects else "heard" if "helps" in effects else ""
    length = 0
    if plan.kind == "react":
        length = 1 - (mood == "hurt") + (mood == "heard" and trace.after.trust >= OPENING_UP)
        length += random.Random(trace.seed).choices((-1, 0, 1), (WHIM, 1 - 2 * WHIM, WHIM))[0]
    elif plan.kind in ("answer", "improvise"):
        length = int(random.Random(trace.seed).random() < trace.after.trust + WHIM)
    elif plan.kind in ("disclose", "misheard", "recall"):
        length = 1
    if manner and plan.kind in ("react", "answer", "improvise"):
        length += _STEPS[manner]
    length = min(max(length, 0), longest)
    parts = [say("prompts.patient.hurt")] * (mood == "hurt" and plan.kind == "react")
    if manner and plan.kind not in ("disclose", "refuse", "recall"):
        parts.append(say(f"prompts.patient.manners.{manner}"))
    words = WORDS[length]
    if plan.kind == "react" and manner != "terse":
        words = max(words, CURT_WORDS)
    if plan.kind == "disclose":  # room for the whole of what must be told
        words = max(words, len(plan.fallback.split()) * 3 // 4)
    return Delivery(words, " ".join([*parts, entry("prompts.patient.lengths")[length]]))
