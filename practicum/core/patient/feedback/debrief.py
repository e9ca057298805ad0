"""The debrief at the end of a session."""

import base64
from collections.abc import Sequence

from practicum.core.catalogue import say
from practicum.core.messages import Button, File, Outgoing
from practicum.core.patient.cases.scenario import Pack, Scenario
from practicum.core.patient.feedback import commentary, focus, forms, hints, picture, skills
from practicum.core.patient.feedback.commentary import spoken
from practicum.core.patient.feedback.evidence import Evidence, Moment
from practicum.core.patient.feedback.notes import Notes
from practicum.core.patient.session import Turn
from practicum.core.patient.think import logic

QUOTE_CHARACTERS = 130
STRIP_TURNS = 30
_SQUARES = {2: "🟥🟩", 3: "🟥🟨🟩", 4: "🟥🟧🟨🟩"}
_MANY_SQUARES = "🟥🟧🟨🟩🟦🟪🟫⬛"


def debrief(scenario: Scenario, turns: Sequence[Turn], notes: Notes) -> list[Outgoing]:
    pack, evidence = scenario.pack, Evidence(scenario, turns, notes)
    path = [turns[0].trace.before.states, *(turn.trace.after.states for turn in turns)]
    best, redo = _best(evidence), _to_redo(evidence, notes)
    chosen = next_focus(evidence)
    parts = [
        say("practice.debrief.title", title=scenario.case.title, turns=len(turns)),
        "\n".join(_strip(pack, space, path) for space in pack.spaces),
        scenario.case.goals and say("practice.debrief.goals", goals=forms.goals(evidence)),
        best and say("practice.debrief.best", moment=_described(scenario, best)),
        redo and _redo(scenario, redo),
        forms.form(evidence),
        say("practice.debrief.next", next=chosen.text),
    ]
    chart = File(name="states.png", png=base64.b64encode(picture.draw(pack, path)).decode())
    caption = say("practice.debrief.caption", patient=scenario.case.persona.name)
    buttons = [
        Button(label=say("practice.debrief.replay", turn=position), command=f"/retry {position}")
        for position in ([redo.turn.position] if redo else [])
    ]
    if chosen.drill:
        label = say("drill.buttons.from_debrief", skill=spoken(chosen.drill))
        buttons.append(Button(label=label, command=f"/drill {chosen.drill}"))
    return [
        Outgoing(text="\n\n".join(part for part in parts if isinstance(part, str) and part)),
        Outgoing(text=caption, file=chart, buttons=buttons),
    ]


def next_focus(evidence: Evidence) -> focus.Focus:
    return focus.choose(evidence.scenario.pack, evidence.tally, forms.expected(evidence))


def _best(evidence: Evidence) -> Moment | None:
    """Go by what the turn earned, and not by how the draw fell."""
    scenario = evidence.scenario

    def merit(moment: Moment) -> float:
        trace = moment.turn.trace
        helps = [name for name in trace.fired if scenario.rules[name].effect == "helps"]
        pull = sum(t.chance for t in trace.transitions if t.source != t.target)
        return sum(trace.strengths[n] * scenario.rules[n].trust for n in helps) + pull / 5

    sound = [
        moment
        for moment in evidence.moments
        if skills.is_skilled(moment.seen, scenario.pack)
        and _effect(scenario, moment) == "helps"
        and not hints.missed(scenario, moment.turn)
    ]
    return max(sound, key=merit, default=None)


def _to_redo(evidence: Evidence, notes: Notes) -> Moment | None:
    scenario = evidence.scenario

    def cost(moment: Moment) -> float:
        trace, faults = moment.turn.trace, moment.moves & set(skills.FAULTS)
        if notes.correction(moment.turn) and not faults:
            return 0
        harms = [
            scenario.rules[n].trust for n in trace.fired if scenario.rules[n].effect != "helps"
        ]
        is_missed = hints.missed(scenario, moment.turn) is not None
        return -sum(harms) + 0.1 * bool(faults) + 0.05 * is_missed + 0.01 * bool(harms)

    return max((moment for moment in evidence.moments if cost(moment) > 0), key=cost, default=None)


def _effect(scenario: Scenario, moment: Moment) -> str | None:
    name = commentary.leading_rule(scenario, moment.turn.trace)
    return scenario.rules[name].effect if name else None


def _described(scenario: Scenario, moment: Moment) -> str:
    trace = moment.turn.trace
    name = commentary.leading_rule(scenario, trace)
    causes = set(logic.atoms(scenario.conditions[name])) if name else set()
    faults = moment.moves & set(skills.FAULTS)
    quote = moment.quote(
        faults or (causes if len(moment.turn.said) > QUOTE_CHARACTERS else ()), QUOTE_CHARACTERS
    )
    changes = (f"{spoken(c.space)} {spoken(c.source)} → {spoken(c.target)}" for c in trace.changes)
    why = (name and scenario.rules[name].why) or ""
    return f"{quote}\n{why}" + (f" ({'; '.join(changes)})" if trace.changes else "")


def _redo(scenario: Scenario, moment: Moment) -> str:
    turn, opening = moment.turn, hints.missed(scenario, moment.turn)
    described = _described(scenario, moment)
    if _effect(scenario, moment) != "harms" and opening:
        described = f"{moment.quote((), QUOTE_CHARACTERS)}\n{opening.missed} {opening.say}"
    rows = [say("practice.debrief.redo", moment=described)]
    rows += [say("practice.debrief.instead", line=turn.better)] * bool(turn.better)
    return "\n".join([*rows, say("practice.debrief.how_to_redo", turn=turn.position)])


def _strip(pack: Pack, space: str, path: Sequence[dict[str, str]]) -> str:
    states = pack.spaces[space].states
    squares = dict(zip(states, _SQUARES.get(len(states), _MANY_SQUARES), strict=False))
    shown = [step[space] for step in path[-STRIP_TURNS:]]
    if len({step[space] for step in path}) == 1:
        return say(
            "practice.debrief.unmoved", space=spoken(space).capitalize(), state=spoken(shown[0])
        )
    return say(
        "practice.debrief.strip",
        space=spoken(space).capitalize(),
        first=spoken(path[0][space]),
        last=spoken(path[-1][space]),
        squares="…" * (len(path) > STRIP_TURNS) + "".join(squares[state] for state in shown),
        legend="  ".join(f"{squares[state]} {spoken(state)}" for state in states if state in shown),
    )
