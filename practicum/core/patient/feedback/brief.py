"""Feedback on one turn, rendered from its trace so that it cannot contradict what happened."""

from collections.abc import Sequence

from practicum.core.catalogue import say
from practicum.core.language import excerpt
from practicum.core.patient.cases import vocabulary
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.feedback import commentary, hints
from practicum.core.patient.observe.coder import OF_THE_WHOLE
from practicum.core.patient.observe.codes import HARMS, QUESTIONS, REFLECTIONS
from practicum.core.patient.observe.observation import SEEN, Utterance
from practicum.core.patient.session import Turn
from practicum.core.patient.think import logic
from practicum.core.patient.think.transitions import Trace

SHOWN = 3
QUOTE_CHARACTERS = 130
"""For all of a turn's quotations together."""
FELT = 0.03
"""A smaller change of trust goes unmentioned."""
FAULTS = ("misheard", *HARMS, "blunt_core_probe")
_FORMS = (*QUESTIONS, *REFLECTIONS, "information", "advice")


def brief(scenario: Scenario, turn: Turn, earlier: Sequence[Turn]) -> str:
    trace, patient = turn.trace, scenario.case.persona.name
    signs = commentary.signs_that_matter(scenario, trace.observation.signs, hints.PLAIN_SIGN)
    shown = _listed(scenario, [name for name in signs if name != "neutral_talk"][:2])
    parts = [
        say("practice.feedback.turn", position=turn.position, reading=_reading(scenario, turn))
    ]
    opening = hints.missed(scenario, turn)
    if opening and not (earlier and hints.missed(scenario, earlier[-1]) is opening):
        parts.append(say("practice.feedback.missed", missed=opening.missed))
    elif shown:
        parts.append(say("practice.feedback.signs", patient=patient, signs=shown))
    if turn.noticed not in ("", "reviewed"):
        parts.append(say(f"series.feedback.{turn.noticed}", patient=patient))
    parts += filter(None, [_rule(scenario, turn)])
    change = trace.after.trust - trace.before.trust
    felt = "" if abs(change) < FELT else "more" if change > 0 else "less"
    state = say("practice.feedback.state", states=commentary.state_line(trace))
    parts.append(
        f"{state} {say(f'practice.feedback.trust.{felt}', patient=patient)}" if felt else state
    )
    parts.append(say("practice.feedback.next", hint=_next(scenario, turn, earlier)))
    return "\n".join(parts)


def named(scenario: Scenario, utterance: Utterance) -> str:
    """Say what an utterance was, by its faults, or else by what matters most in this curriculum."""
    seen = [name for name in utterance.seen if name not in OF_THE_WHOLE]
    faults = [name for name in seen if name in FAULTS]
    finer = [name for name in seen if name not in _FORMS and name in scenario.watched]
    forms = [name for name in seen if name in _FORMS and (not finer or name in REFLECTIONS)]
    names = faults or [*forms, *finer]
    return _listed(scenario, names[:2]) or say(f"practice.codes.{utterance.code}")


def _reading(scenario: Scenario, turn: Turn) -> str:
    seen = turn.trace.observation
    worth = [u for u in seen.utterances if u.seen or u.code != "other"] or seen.utterances[:1]
    ranked = sorted(worth, key=lambda u: (-_weight(scenario, u), u.start - u.end))
    chosen = sorted(ranked[:SHOWN], key=lambda utterance: utterance.start)
    empty = [name for name in OF_THE_WHOLE if seen.moves.get(name, 0) >= SEEN]
    if empty and not any(_weight(scenario, utterance) > 2 for utterance in worth):
        quote = excerpt(turn.said, QUOTE_CHARACTERS // 2)
        return say("practice.feedback.one", quote=quote, did=_listed(scenario, empty[:1]))
    rows = []
    for utterance in chosen:
        quote = excerpt(utterance.words(turn.said), QUOTE_CHARACTERS // max(len(chosen), 2))
        if utterance.rival:
            first, second = (say(f"practice.codes.{c}") for c in (utterance.code, utterance.rival))
            rows.append(say("practice.feedback.unsure", quote=quote, first=first, second=second))
        else:
            key = "one" if len(chosen) == 1 else "part"
            rows.append(
                say(f"practice.feedback.{key}", quote=quote, did=named(scenario, utterance))
            )
    if len(rows) == 1:
        return rows[0]
    return "\n• ".join([say("practice.feedback.several"), *rows])


def _weight(scenario: Scenario, utterance: Utterance) -> int:
    seen = set(utterance.seen)
    if seen & set(FAULTS) or "advice" in seen:
        return 3
    return 2 if (seen - set(_FORMS)) & scenario.watched else bool(seen)


def _rule(scenario: Scenario, turn: Turn) -> str:
    trace, seen = turn.trace, turn.trace.observation
    name = commentary.leading_rule(scenario, trace)
    if name is None:
        if seen.moves.get("asking_again"):
            return say("practice.feedback.asked_again")
        if seen.repeat >= SEEN:
            return say("practice.feedback.repeat")
        is_unsure = all(utterance.rival for utterance in seen.utterances)
        return "" if is_unsure else say("practice.feedback.no_rule")
    rule = scenario.rules[name]
    why = rule.why or ""
    if seen.repeat >= SEEN and rule.effect == "stalls":
        why = say("practice.feedback.repeat")
    elif doubtful := _doubtful_cause(scenario, trace, name):
        why = say("practice.feedback.possibly", move=vocabulary.label(doubtful, scenario), why=why)
    return say(
        f"practice.feedback.rule.{rule.effect}",
        name=commentary.rule_name(scenario, name),
        id=name.upper(),
        strength=trace.strengths[name],
        why=why,
    )


def _doubtful_cause(scenario: Scenario, trace: Trace, rule: str) -> str | None:
    """Name the move behind the rule, if it was too unlikely to be listed."""
    seen = trace.observation.moves
    causes = [atom for atom in logic.atoms(scenario.conditions[rule]) if seen.get(atom, 0) >= 0.2]
    if any(seen[atom] >= SEEN for atom in causes):
        return None
    return max(causes, key=lambda atom: seen[atom], default=None)


def _next(scenario: Scenario, turn: Turn, earlier: Sequence[Turn]) -> str:
    """After harm the repair comes first, unless it was the last advice too, or life is at risk."""
    name = commentary.leading_rule(scenario, turn.trace)
    rule = scenario.rules[name] if name else None
    is_urgent = any(hint.urgent and hint.say == turn.hint for hint in scenario.pack.hints)
    if rule and rule.instead and not any(rule.instead in t.feedback for t in earlier[-2:]):
        return f"{rule.instead} {turn.hint}" if is_urgent else rule.instead
    return turn.hint


def _listed(scenario: Scenario, names: Sequence[str]) -> str:
    return " and ".join(vocabulary.label(name, scenario) for name in names)
