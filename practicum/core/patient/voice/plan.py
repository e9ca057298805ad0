"""Planning a reply: what it must do, with which facts, and in what stance."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from practicum.core.catalogue import entry, say
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.observe.observation import moves_in
from practicum.core.patient.think.transitions import Trace
from practicum.core.patient.voice import lines
from practicum.core.patient.voice.asking import Reading
from practicum.core.patient.voice.facts import Fact, secret
from practicum.core.patient.voice.lines import Cue

Kind = Literal[
    "scripted",  # a line of the case, word for word
    "correct",  # the counsellor has a fact wrong
    "deny",  # takes for granted something that the case lacks
    "misheard",  # puts words in the patient's mouth
    "refuse",  # asks for a method
    "withhold",  # asks for a secret too soon
    "disclose",
    "answer",
    "improvise",  # asks for a plain fact that the case does not give
    "recall",  # the last session's plan, and how it went
    "react",
]
ABOUT_SUICIDE = ("asking_suicide", "asking_plan", "asking_means")


@dataclass(frozen=True)
class Plan:
    kind: Kind
    fallback: str
    """The authored line, for when the model's replies fail their checks."""
    stance: str = ""
    space: str = ""
    """The space whose state the reply shows."""
    about: Reading | None = None
    facts: Sequence[Fact] = ()
    at_risk: bool = False
    """Whether suicide is in the case or in the question."""
    in_danger: bool = False
    """Whether it is on the patient's mind now."""

    disclosure: int | None = None
    preface: str = ""
    """Authored words that go before the reply, whoever wrote that."""


def unvoiced(cue: Cue) -> Plan:
    """Return the plan of a patient who says only authored lines."""
    return Plan("scripted", cue.line, disclosure=cue.disclosure)


def planned(scenario: Scenario, trace: Trace, cue: Cue, readings: Sequence[Reading]) -> Plan:
    """The order is the order of precedence."""
    if cue.verbatim:
        return unvoiced(cue)
    rng, seen = random.Random(trace.seed), moves_in(trace.observation.moves)
    spaces = dict.fromkeys([next(iter(scenario.pack.spaces)), cue.space])
    stance = " ".join(scenario.case.states[s][trace.after.states[s]].direction for s in spaces)
    in_danger = trace.after.states.get("suicidal") == "present" or bool({*seen} & {*ABOUT_SUICIDE})
    at_risk = in_danger or "suicidal" in scenario.pack.spaces
    asked = [reading for reading in readings if reading.is_question]
    about = asked[-1] if asked else None
    base = Plan("react", cue.state_line, stance, cue.space, about, (), at_risk, in_danger)
    offered = None
    if cue.disclosure is not None and not asked:  # a question is answered, not talked past
        offered = _disclosing(base, secret(scenario.case, cue.disclosure))
    return (
        _about_suicide(base, trace, seen, asked, rng)
        or _mistake(base, trace, cue, readings, rng)
        or _answer(base, scenario, trace, asked, rng)
        or offered
        or base
    )


def _disclosing(base: Plan, fact: Fact) -> Plan:
    return replace(
        base, kind="disclose", fallback=fact.own, facts=[fact], disclosure=fact.disclosure
    )


def _about_suicide(
    base: Plan, trace: Trace, seen: Sequence[str], asked: Sequence[Reading], rng: random.Random
) -> Plan | None:
    """The case has no answer of its own for now, and this is no subject to improvise on."""
    state = trace.after.states.get("suicidal")
    asks_how = any(move in seen for move in ABOUT_SUICIDE[1:]) or any(r.asks_means for r in asked)
    if state == "present" and asks_how:
        return replace(base, kind="refuse", fallback=rng.choice(entry("practice.refusals")))
    if "asking_suicide" in seen:
        return Plan("scripted", say(f"practice.suicidal.{'yes' if state == 'present' else 'no'}"))
    return None


def _mistake(
    base: Plan, trace: Trace, cue: Cue, readings: Sequence[Reading], rng: random.Random
) -> Plan | None:
    """The patient objects to a reflection only where the feedback does."""
    utterances = trace.observation.utterances
    misheard = {u.start for u in utterances if "misheard" in u.seen}
    claims = {u.start for u in utterances if u.fit is not None}
    for reading in readings:
        start = reading.span[0]
        is_marked = start in misheard and (
            reading.is_mistaken or reading.slip or reading.contradicted
        )
        if is_marked or (reading.is_mistaken and start not in claims):
            echo = f"{reading.slip[:1].upper()}{reading.slip[1:]}? " * bool(reading.slip)
            if facts := reading.contradicted:
                line = f"{echo}{say('practice.not_right')} {facts[0].own}".strip()
                return replace(base, kind="correct", fallback=line, about=reading, facts=facts)
            line = echo + rng.choice(entry("practice.denials"))
            return replace(base, kind="deny", fallback=line, about=reading)
    if cue.denial:
        about = next((reading for reading in readings if reading.span[0] in misheard), None)
        return replace(base, kind="misheard", fallback=cue.line, about=about)
    return None


def _answer(
    base: Plan, scenario: Scenario, trace: Trace, asked: Sequence[Reading], rng: random.Random
) -> Plan | None:
    for reading in reversed(asked):
        if (fact := reading.secret) and fact.disclosure is not None:
            if lines.may_tell(scenario, trace, fact.disclosure):
                return _disclosing(replace(base, about=reading), fact)
            if reading.is_factual:
                line = rng.choice(entry("practice.withholding"))
                return replace(base, kind="withhold", fallback=line, about=reading)
    factual = [reading for reading in asked if reading.is_factual]
    if answered := [reading for reading in factual if reading.answers]:
        found = (
            [reading.answers[0] for reading in answered] if answered[1:] else answered[0].answers
        )
        line = " ".join(dict.fromkeys(reading.answers[0].own for reading in answered)).strip()
        return replace(
            base, kind="answer", fallback=line or base.fallback, about=answered[-1], facts=found
        )
    if factual:
        last = factual[-1]
        line = (last.is_hint_close and last.hints[0].own) or rng.choice(entry("practice.vague"))
        return replace(base, kind="improvise", fallback=line, about=last, facts=last.hints)
    return None
