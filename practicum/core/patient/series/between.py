"""From how one session ended, through the pack's rules, to how the next begins. Nothing is drawn."""

from collections.abc import Sequence

from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.feedback.skills import HARMS
from practicum.core.patient.series import agreement, returning, spotting
from practicum.core.patient.series.link import Ending, Link
from practicum.core.patient.session import Session, Turn
from practicum.core.patient.think import logic
from practicum.core.patient.think.transitions import Mind, trust_facts

RUPTURE = 0.18
"""The trust that harmful turns must have cost. Mishearing costs trust, but is no rupture."""
REGAINED = 0.5
"""Without an apology, a rupture closes only when trust is back where it was, and this high."""


def carry_on(
    scenario: Scenario,
    session: Session,
    played: Scenario,
    turns: Sequence[Turn],
    spot: agreement.Spotter = spotting.spot,
) -> tuple[Scenario, Link]:
    """Return the next meeting of the case as it now stands, after the one that was `played`."""
    before, last = session.follows, turns[-1].trace.after
    ending = Ending(
        states=last.states,
        trust=last.trust,
        so_far=last.so_far,
        rupture=is_ruptured(played, before, turns),
        steps=agreement.steps(played, turns, spot),
    )
    name = rule_for(scenario, ending, played.case.stage, before.rule if before else None)
    rule = scenario.pack.between.rules[name] if name else None
    states = {
        space: state if (state := last.states.get(space, "")) in known.states else first
        for space, known in scenario.pack.spaces.items()
        for first in [scenario.case.start[space]]
    } | (rule.start if rule else {})
    meeting = session.meeting + 1
    later = returning.scenario_of(scenario, meeting, name, states, ending.rupture)
    told = [played.case.disclosures[index] for index in last.told]
    start = Mind(
        states=states,
        trust=round(min(max(last.trust + (rule.trust if rule else 0), 0), 1), 3),
        so_far=["old_rupture"] * ending.rupture,
        told=returning.still_told(scenario, later, told),
    )
    first = before.first if before else session.number
    return later, Link(
        first=first, previous=session.number, meeting=meeting, ending=ending, rule=name, start=start
    )


def is_ruptured(scenario: Scenario, link: Link | None, turns: Sequence[Turn]) -> bool:
    """Say whether harm, in these turns or carried into them, still stands."""
    owed, regained = RUPTURE * bool(link and link.ending.rupture), REGAINED
    for turn in turns:
        trace = turn.trace
        harmful = [name for name in trace.fired if scenario.rules[name].effect == "harms"]
        cost = -sum(scenario.rules[name].trust * trace.strengths[name] for name in harmful)
        if cost > 0 and set(turn.moves) & set(HARMS):
            owed, regained = owed + cost, max(regained, trace.before.trust)
        elif cost <= 0 and ("repair" in turn.moves or trace.after.trust >= regained):
            owed, regained = 0, REGAINED
    return owed >= RUPTURE


def rule_for(scenario: Scenario, ending: Ending, stage: str, previous: str | None) -> str | None:
    true = {f"stage.{stage}", f"previous.{previous}", *(f"so_far.{x}" for x in ending.so_far)}
    true |= {f"{space}.{state}" for space, state in ending.states.items()}
    known = dict.fromkeys(true, True)
    known |= {"rupture": ending.rupture, "plan_agreed": ending.plan_agreed}
    for name, rule in scenario.pack.between.rules.items():
        formula = logic.parse(rule.when) if rule.when else True
        if logic.probability(formula, known | trust_facts(logic.atoms(formula), ending.trust)):
            return name
    return None
