"""What happened between two meetings, in words. It is rendered from the rule that applied."""

from collections.abc import Mapping, Sequence

from practicum.core.catalogue import say
from practicum.core.dossier import Dossier
from practicum.core.messages import Button
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.feedback.commentary import spoken
from practicum.core.patient.series import noticing
from practicum.core.patient.series.link import Link
from practicum.core.patient.series.past import Past
from practicum.core.patient.session import Session, Turn


def interval(scenario: Scenario, link: Link) -> str:
    ending, rule = link.ending, scenario.pack.between.rules.get(link.rule or "")
    rows = [
        say(
            "series.between.ended",
            states=states_of(ending.states),
            trust=ending.trust,
            plan=say(f"series.between.{'plan' if ending.plan_agreed else 'no_plan'}"),
            rupture=say("series.between.rupture") * ending.rupture,
        ),
        say(
            f"series.between.{rule.effect}",
            name=rule.name or spoken(link.rule or ""),
            happened=rule.happened,
            why=rule.why,
        )
        if rule
        else say("series.between.no_rule"),
        say(
            "series.between.starts",
            patient=scenario.case.persona.name,
            states=states_of(link.start.states),
            trust=link.start.trust,
        ),
    ]
    return "\n".join(rows)


def states_of(states: Mapping[str, str]) -> str:
    return ", ".join(f"{spoken(space)} {spoken(state)}" for space, state in states.items())


def plan_of(dossier: Dossier, session: Session) -> list[str]:
    """Quote the plan that this session inherited."""
    patient = session.scenario(dossier).case.persona.name
    return [
        say(f"series.plan.{how}", patient=patient, words=words)
        for words, how in Past.of(dossier, session).steps
    ]


def looking_back(dossier: Dossier, session: Session, link: Link, turns: Sequence[Turn]) -> str:
    """For the debrief: the interval, and what the trainee made of the last meeting."""
    scenario, turns = session.scenario(dossier), [turn for turn in turns if not turn.withheld]
    rows = plan_of(dossier, session)
    first = {turn.noticed: turn.position for turn in reversed(turns) if turn.noticed}
    rows += [
        say(f"series.debrief.{name}", turn=first[name])
        for name in sorted(first, key=first.__getitem__)
    ]
    if link.ending.plan_agreed and not first.keys() - {"asked_before"}:
        rows.append(say("series.debrief.never_asked"))
    if link.ending.rupture:
        is_open = noticing.is_open(scenario, link, turns)
        closed = "mended" if any("repair" in turn.moves for turn in turns) else "faded"
        rows.append(say(f"series.debrief.{'unmended' if is_open else closed}"))
    return "\n\n".join(filter(None, [interval(scenario, link), "\n".join(rows)]))


def buttons(scenario: Scenario) -> list[Button]:
    case = scenario.case
    formulate = Button(label=say("series.buttons.formulate"), command="/formulate")
    return [*[formulate] * bool(case.formulation), next_button(case.id, case.persona.name)]


def next_button(case: str, patient: str) -> Button:
    label = say("series.buttons.next", patient=patient)
    return Button(label=label, command=f"/practice {case} next")
