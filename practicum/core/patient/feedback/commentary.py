"""A turn's trace in words: the rule that led, the change of state, and the whole chain."""

from collections.abc import Iterable, Mapping

from practicum.core.catalogue import say
from practicum.core.language import excerpt
from practicum.core.patient.cases import vocabulary
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.observe.observation import SEEN, Utterance
from practicum.core.patient.session import Turn
from practicum.core.patient.think.transitions import Trace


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
    if not trace.changes or not set(candidates) & set(trace.fired):
        candidates = trace.fired or candidates
    if not any(trace.strengths[name] >= SEEN for name in candidates):
        candidates = [name for name in trace.fired if trace.strengths[name] >= SEEN] or candidates
    # Praise for one sentence must not stand in front of the harm that another did.
    candidates = [
        name for name in trace.fired if scenario.rules[name].effect == "harms"
    ] or candidates
    plain = [name for name in candidates if trace.strengths[name] >= SEEN]
    return max(plain or candidates, key=importance, default=None)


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
        moves="".join(_utterance(scenario, turn, u) for u in trace.observation.utterances[:12])
        or valued(trace.observation.moves, trace.observation.moves),
        fresh=trace.observation.fresh,
        patient=scenario.case.persona.name,
        signs=valued(trace.after.signs, signs_that_matter(scenario, trace.after.signs, 0.2)),
        threshold=scenario.threshold,
        rules="\n".join(rules) or none,
        transitions="\n".join(transitions) or none,
        states=state_line(trace),
        before=trace.before.trust,
        after=trace.after.trust,
        seed=trace.seed,
    )


def _utterance(scenario: Scenario, turn: Turn, utterance: Utterance) -> str:
    read = [f"{vocabulary.label(n, scenario)} {utterance.moves[n]:.0%}" for n in utterance.seen[:3]]
    code = f"{say(f'practice.codes.{utterance.code}')} {utterance.confidence:.0%}"
    if utterance.fit is not None and utterance.code == "reflection":
        read = [*(read or [code]), say("practice.why.fit", fit=utterance.fit)]
    text = say("practice.why.unsure", code=code) if utterance.rival else ", ".join(read) or code
    return f"\n• “{excerpt(utterance.words(turn.said), 60)}” {text}"


def signs_that_matter(scenario: Scenario, signs: Mapping[str, float], least: float) -> list[str]:
    relevant = scenario.watched | (
        set(vocabulary.TALK) if scenario.pack.debrief == "miti" else set()
    )
    return sorted(
        (n for n in signs if n in relevant and signs[n] >= least), key=lambda n: -signs[n]
    )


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
