"""Feedback on one turn, rendered from its trace so that it cannot contradict what happened."""

from collections.abc import Iterable

from practicum.core.catalogue import say
from practicum.core.language import excerpt
from practicum.core.patient.cases import vocabulary
from practicum.core.patient.cases.scenario import Hint, Scenario
from practicum.core.patient.session import Turn, moves_in
from practicum.core.patient.think import logic
from practicum.core.patient.think.transitions import SEEN, Mind, Trace, holds

SHOWN = 3


def spoken(name: str) -> str:
    return name.replace("_", " ")


def rule_name(scenario: Scenario, name: str) -> str:
    return scenario.rules[name].name or spoken(name)


def leading_rule(scenario: Scenario, trace: Trace) -> str | None:
    """Pick the rule behind a change of state, or else the one that the trainee most needs to see."""

    def importance(name: str) -> tuple[bool, bool, float]:
        rule = scenario.rules[name]
        weights = [
            w for (s, left, to), w in rule.edges.items() if trace.before.states[s] == left != to
        ]
        pull = max(weights, default=0) + abs(rule.trust)
        return name in trace.fired, rule.effect == "harms", trace.strengths[name] * (pull + 0.05)

    candidates = [name for change in trace.changes for name in change.rules] or trace.fired
    return max(candidates, key=importance, default=None)


def next_hint(scenario: Scenario, mind: Mind) -> Hint:
    usable = (hint for hint in scenario.pack.hints if holds(hint.when, scenario, mind))
    return next(usable, Hint(say=say("practice.feedback.any_hint")))


def brief(scenario: Scenario, trace: Trace, position: int) -> str:
    moves = moves_in(trace.observation.moves)[:SHOWN]
    did = _listed(scenario, moves) or say("practice.feedback.no_move")
    if doubtful := _doubtful_cause(scenario, trace):
        key = "practice.feedback.and_possibly" if moves else "practice.feedback.possibly"
        did = say(key, did=did, move=vocabulary.label(doubtful, scenario))
    if trace.observation.repeat >= SEEN:
        did += " " + say("practice.feedback.repeat")
    signs = _listed(scenario, _signs(scenario, trace)[:2]) or say("practice.feedback.no_sign")
    hint = next_hint(scenario, trace.after).say
    rule_line = say("practice.feedback.no_rule")
    if name := leading_rule(scenario, trace):
        rule = scenario.rules[name]
        rule_line = say(
            f"practice.feedback.rule.{rule.effect}",
            name=rule_name(scenario, name),
            id=name.upper(),
            strength=trace.strengths[name],
            why=rule.why or "",
        )
        hint = rule.instead or hint
    return say(
        "practice.feedback.brief",
        position=position,
        did=did,
        patient=scenario.case.persona.name,
        signs=signs,
        rule=rule_line,
        states=state_line(trace),
        hint=hint,
    )


def _doubtful_cause(scenario: Scenario, trace: Trace) -> str | None:
    """Name the move behind the rule that is shown, if it was too unlikely to be listed."""
    name, seen = leading_rule(scenario, trace), trace.observation.moves
    causes = (
        [atom for atom in logic.atoms(scenario.conditions[name]) if atom in seen] if name else []
    )
    if set(causes) & set(moves_in(seen)[:SHOWN]):
        return None
    return max(
        (atom for atom in causes if seen[atom] >= 0.2), key=lambda atom: seen[atom], default=None
    )


def chain(scenario: Scenario, turn: Turn) -> str:
    """Lay out the whole chain, with the rules and transitions that lost."""
    trace, none = turn.trace, say("practice.why.nothing")

    def valued(values: dict[str, float], names: Iterable[str]) -> str:
        ranked = sorted(names, key=lambda name: -values[name])[:6]
        return ", ".join(f"{vocabulary.label(n, scenario)} {values[n]:.0%}" for n in ranked) or none

    rules = [
        say(
            "practice.why.fired" if name in trace.fired else "practice.why.short",
            id=name.upper(),
            name=rule_name(scenario, name),
            strength=strength,
            why=scenario.rules[name].why or "",
        )
        for name, strength in sorted(trace.strengths.items(), key=lambda item: -item[1])[:8]
        if strength >= 0.1
    ]
    transitions = [
        say(
            "practice.why.transition" if t.chance else "practice.why.dropped",
            space=spoken(t.space),
            source=spoken(t.source),
            target=spoken(t.target),
            chance=t.chance,
            rules=", ".join(name.upper() for name in t.rules[:4]),
        )
        for t in trace.transitions
        if t.strength >= 0.1
    ]
    return say(
        "practice.why.chain",
        position=turn.position,
        said=excerpt(turn.said, 200),
        moves=valued(trace.observation.moves, trace.observation.moves),
        fresh=trace.observation.fresh,
        patient=scenario.case.persona.name,
        signs=valued(trace.after.signs, _signs(scenario, trace, 0.2)),
        threshold=scenario.threshold,
        rules="\n".join(rules) or none,
        transitions="\n".join(transitions) or none,
        states=state_line(trace),
        before=trace.before.trust,
        after=trace.after.trust,
        seed=trace.seed,
    )


def _signs(scenario: Scenario, trace: Trace, least: float = 0.4) -> list[str]:
    seen = trace.observation.signs if least >= 0.4 else trace.after.signs
    relevant = scenario.watched | (
        set(vocabulary.TALK) if scenario.pack.debrief == "miti" else set()
    )
    return sorted((n for n in seen if n in relevant and seen[n] >= least), key=lambda n: -seen[n])


def _listed(scenario: Scenario, names: Iterable[str]) -> str:
    return ", ".join(vocabulary.label(name, scenario) for name in names)


def state_line(trace: Trace) -> str:
    parts = []
    for space, state in trace.after.states.items():
        before = trace.before.states[space]
        key = "practice.feedback.stayed" if before == state else "practice.feedback.moved"
        parts.append(say(key, space=spoken(space), before=spoken(before), state=spoken(state)))
    chance = sum(t.chance for t in trace.transitions if t.source != t.target)
    if len(parts) == 1 and not trace.changes and chance >= 0.1:
        parts[0] += " " + say("practice.feedback.chance", chance=chance)
    return "; ".join(parts)
