"""A case as it stands at a later meeting. It holds only authored words, and is stored as any case is."""

from collections.abc import Mapping, Sequence

from practicum.core.catalogue import entry, say
from practicum.core.language import excerpt
from practicum.core.patient.cases.scenario import (
    MAX_DISCLOSURES,
    MAX_FACTS,
    MAX_GOALS,
    PARAGRAPH_CHARACTERS,
    Between,
    BetweenRule,
    Disclosure,
    Goal,
    Meeting,
    Scenario,
)
from practicum.core.patient.think import logic

TITLE_CHARACTERS = 200


def scenario_of(
    scenario: Scenario, meeting: int, name: str | None, states: Mapping[str, str], rupture: bool
) -> Scenario:
    case, between = scenario.case, scenario.pack.between
    so_far = case.arc[: meeting - 1]
    own = so_far[-1] if len(so_far) == meeting - 1 else None
    rule = _in_its_own_words(between.rules[name], own, name) if name else None
    about = next((m.about for m in reversed(so_far) if m.about), case.persona.about)
    since = say(f"series.prompt.{'again' if own else 'plainly_again'}", gap=between.gap)
    since = f"{since} {(rule and rule.fact) or ''}".strip()
    persona = case.persona.model_copy(
        update={
            "about": f"{excerpt(about, PARAGRAPH_CHARACTERS - len(since) - 2)} {since}",
            "facts": [*case.persona.facts, *(x for m in so_far for x in m.facts)][-MAX_FACTS:],
        }
    )
    brief = say("series.brief", patient=case.persona.name, gap=between.gap, brief=case.brief)
    goals = next((m.goals for m in reversed(so_far) if m.goals), None)
    review = Goal(say=say("series.goal"), steps=["reviewing_plan"])
    openings = entry(f"series.openings.{'hurt' if rupture else 'plain'}")
    disclosures = [*case.disclosures, *(d for m in so_far for d in m.disclosures)]
    for later in (between.disclosures, rule.disclosures if rule else []):
        disclosures = _replaced(disclosures, later)
    portrayals = {space: dict(each) for space, each in case.states.items()}
    for space, each in (pair for m in so_far for pair in m.states.items()):
        portrayals[space] |= each
    changes = {
        "title": say("series.title", title=excerpt(case.title, TITLE_CHARACTERS), meeting=meeting),
        "stage": next((m.stage for m in reversed(so_far) if m.stage), case.stage),
        "brief": own.brief if own else excerpt(brief, PARAGRAPH_CHARACTERS - 1),
        "goals": goals or [review, *case.goals][:MAX_GOALS],
        "persona": persona,
        "opening": (rule and rule.opening)
        or (own and own.opening)
        or openings[meeting % len(openings)],
        "start": dict(states),
        "states": portrayals,
        "disclosures": disclosures[-MAX_DISCLOSURES:],
        "arc": [],
    }
    applied = Between(gap=between.gap, rules={name: rule} if name and rule else {})
    return Scenario(
        case=case.model_copy(update=changes),
        pack=scenario.pack.model_copy(update={"between": applied}),
    )


def still_told(scenario: Scenario, later: Scenario, told: Sequence[Disclosure]) -> list[int]:
    """Go by the words, since the case may have been edited. What depends on the day is asked again."""
    case, said = scenario.case, {text for each in told for text in (each.fact, each.line)}
    lasting = [*case.disclosures, *(each for meeting in case.arc for each in meeting.disclosures)]
    return [
        index
        for index, each in enumerate(later.case.disclosures)
        if each in lasting and not each.while_ and said & {each.fact, each.line}
    ]


def _in_its_own_words(rule: BetweenRule, meeting: Meeting | None, name: str) -> BetweenRule:
    if meeting is None:
        return rule
    changes: dict[str, object] = {"opening": meeting.opening}
    if own := meeting.after.get(name):
        changes |= own.model_dump(exclude_none=True)
        changes["disclosures"] = _replaced(rule.disclosures, own.disclosures)
    return rule.model_copy(update=changes)


def _replaced(old: Sequence[Disclosure], new: Sequence[Disclosure]) -> list[Disclosure]:
    answered = {logic.parse(each.when) for each in new if each.when}
    return [
        *(each for each in old if not each.when or logic.parse(each.when) not in answered),
        *new,
    ]
