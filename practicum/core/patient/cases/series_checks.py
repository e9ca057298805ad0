"""Finding what is wrong with a pack's rules between sessions, and with a case's later meetings."""

from collections.abc import Sequence

from practicum.core.patient.cases.names import (
    Findings,
    check_condition,
    check_states,
    unknown,
    usable,
)
from practicum.core.patient.cases.scenario import (
    MAX_DISCLOSURES,
    MAX_FACTS,
    Disclosure,
    Goal,
    Pack,
    Scenario,
)
from practicum.core.patient.cases.yamlfile import Place


def of_pack(pack: Pack) -> Findings:
    rules, in_session = pack.between.rules, usable(pack, pack)
    known = {name for name in in_session if "." in name}
    known |= {"rupture", "plan_agreed", *(f"previous.{name}" for name in rules)}
    yield from _disclosures(("between",), pack.between.disclosures, in_session)
    always = None
    for name, rule in rules.items():
        place = ("between", "rules", name)
        if always:
            yield place, f"rule '{name}' can never apply: '{always}' before it has no 'when'"
        always = always or (None if rule.when else name)
        yield from check_condition((*place, "when"), rule.when, known)
        yield from _disclosures(place, rule.disclosures, in_session)
        for space, state in rule.start.items():
            yield from check_states((*place, "start", space), space, [state], pack)


def of_case(scenario: Scenario) -> Findings:
    case, pack = scenario.case, scenario.pack
    known, rules = usable(pack, case), pack.between.rules
    facts, disclosures = len(case.persona.facts), len(case.disclosures)
    for index, meeting in enumerate(case.arc):
        place: Place = ("arc", index)
        if meeting.stage and meeting.stage not in pack.stages:
            yield (*place, "stage"), unknown("stage", meeting.stage, pack.stages)
        for number, goal in enumerate(meeting.goals):
            for text in (*goal.steps, goal.never) if isinstance(goal, Goal) else ():
                yield from check_condition((*place, "goals", number), text, known)
        for space, portrayed in meeting.states.items():
            for state in portrayed:
                yield from check_states((*place, "states", space, state), space, [state], pack)
        yield from _disclosures(place, meeting.disclosures, known)
        for name, own in meeting.after.items():
            # An operator's older copy of a built-in pack has no such rules, and its cases must open.
            if rules and name not in rules:
                yield (*place, "after", name), unknown("rule between sessions", name, rules)
            yield from _disclosures((*place, "after", name), own.disclosures, known)
        facts, disclosures = facts + len(meeting.facts), disclosures + len(meeting.disclosures)
        if facts > MAX_FACTS or disclosures > MAX_DISCLOSURES:
            limits = f"{MAX_FACTS} facts and {MAX_DISCLOSURES} disclosures"
            yield place, f"a case may have {limits}, counting those of its arc"
    topics = [point.topic.casefold() for point in case.formulation]
    for index, topic in enumerate(topics):
        if topic in topics[:index]:
            yield (
                ("formulation", index, "topic"),
                "two points have this topic; join them with 'also'",
            )


def _disclosures(place: Place, disclosures: Sequence[Disclosure], known: set[str]) -> Findings:
    for index, each in enumerate(disclosures):
        for key, text in (("when", each.when), ("while", each.while_)):
            yield from check_condition((*place, "disclosures", index, key), text, known)
