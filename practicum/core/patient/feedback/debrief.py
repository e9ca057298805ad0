"""The debrief at the end of a session."""

import base64
from collections.abc import Sequence

from practicum.core.catalogue import say
from practicum.core.language import excerpt
from practicum.core.messages import File, Outgoing
from practicum.core.patient.cases.scenario import Pack, Scenario
from practicum.core.patient.feedback import commentary, picture, skills
from practicum.core.patient.feedback.commentary import spoken
from practicum.core.patient.feedback.skills import Tally
from practicum.core.patient.session import Turn

TURNING_POINTS = 3
STRIP_TURNS = 30
_SQUARES = {2: "🟥🟩", 3: "🟥🟨🟩", 4: "🟥🟧🟨🟩"}
_MANY_SQUARES = "🟥🟧🟨🟩🟦🟪🟫⬛"


def debrief(scenario: Scenario, turns: Sequence[Turn], result: Tally) -> list[Outgoing]:
    path = [turns[0].trace.before.states, *(turn.trace.after.states for turn in turns)]
    text = say(
        "practice.debrief.whole",
        title=scenario.case.title,
        turns=len(turns),
        strips="\n".join(_strip(scenario.pack, space, path) for space in scenario.pack.spaces),
        points=_turning_points(scenario, turns),
        counts=counts(scenario.pack, result),
        next=next_focus(scenario.pack, result),
    )
    chart = File(
        name="states.png", png=base64.b64encode(picture.draw(scenario.pack, path)).decode()
    )
    caption = say("practice.debrief.caption", patient=scenario.case.persona.name)
    return [Outgoing(text=text), Outgoing(text=caption, file=chart)]


def counts(pack: Pack, result: Tally) -> str:
    if pack.debrief == "checklist":
        marks = [f"{'✓' if result.used(s.any) else '✗'} {s.name}" for s in pack.checklist]
        return say("practice.debrief.checklist", marks="\n".join(marks), **result.model_dump())
    ratio, share = result.reflections_per_question, result.complex_share
    grades = (
        skills.grade(ratio, skills.REFLECTIONS_PER_QUESTION),
        skills.grade(share, skills.COMPLEX_SHARE),
    )
    return say(
        "practice.debrief.miti",
        ratio="–" if ratio is None else f"{ratio:.1f}",
        ratio_grade=say(f"practice.debrief.grades.{grades[0]}"),
        share="–" if share is None else f"{share:.0%}",
        share_grade=say(f"practice.debrief.grades.{grades[1]}"),
        complex=result.counts.get("complex_reflection", 0),
        **result.model_dump(),
    )


def next_focus(pack: Pack, result: Tally) -> str:
    """Choose the one thing that would help most."""
    if result.harmful:
        commonest = max(skills.HARMS, key=lambda name: result.counts.get(name, 0))
        return say(f"practice.focus.{commonest}")
    if result.stale * 3 > result.turns:
        return say("practice.focus.stale")
    if pack.debrief == "checklist":
        missing = (skill.practise for skill in pack.checklist if not result.used(skill.any))
        return next(missing, say("practice.focus.another"))
    needs = {
        "reflect": result.reflections < max(result.questions, 1),
        "deepen": (result.complex_share or 0) < skills.COMPLEX_SHARE[0],
        "evoke": not result.used(["evoking"]),
        "affirm": not result.used(["affirmation"]),
        "reflect_more": result.reflections < 2 * result.questions,
    }
    return say(f"practice.focus.{next((key for key in needs if needs[key]), 'another')}")


def _strip(pack: Pack, space: str, path: Sequence[dict[str, str]]) -> str:
    states = pack.spaces[space].states
    squares = dict(zip(states, _SQUARES.get(len(states), _MANY_SQUARES), strict=False))
    shown = [step[space] for step in path[-STRIP_TURNS:]]
    return say(
        "practice.debrief.strip",
        space=spoken(space).capitalize(),
        first=spoken(path[0][space]),
        last=spoken(path[-1][space]),
        squares="…" * (len(path) > STRIP_TURNS) + "".join(squares[state] for state in shown),
        legend="  ".join(f"{squares[state]} {spoken(state)}" for state in states if state in shown),
    )


def _turning_points(scenario: Scenario, turns: Sequence[Turn]) -> str:
    moved = [turn for turn in turns if turn.trace.changes and not turn.withheld]
    strongest = sorted(moved, key=lambda turn: -sum(c.chance for c in turn.trace.changes))
    points = [
        say(
            "practice.debrief.point",
            position=turn.position,
            said=excerpt(turn.said, 140),
            change="; ".join(
                f"{spoken(c.space)} {spoken(c.source)} → {spoken(c.target)}"
                for c in turn.trace.changes
            ),
            rule=commentary.rule_name(
                scenario, commentary.leading_rule(scenario, turn.trace) or ""
            ),
        )
        for turn in sorted(strongest[:TURNING_POINTS], key=lambda turn: turn.position)
    ]
    return "\n".join(points) or say("practice.debrief.no_points")
