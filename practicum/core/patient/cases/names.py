"""The names that a condition may use, and the faults of one that uses others."""

import difflib
import re
from collections.abc import Iterable, Iterator

from practicum.core.patient.cases import vocabulary
from practicum.core.patient.cases.scenario import Case, Pack
from practicum.core.patient.cases.yamlfile import Place
from practicum.core.patient.think import logic

Findings = Iterator[tuple[Place, str]]


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    options = sorted(known)
    close = difflib.get_close_matches(name, options, 1)
    advice = f"; did you mean '{close[0]}'?" if close else ""
    listed = f" (known: {', '.join(options)})" if not close and 0 < len(options) <= 12 else ""
    return f"unknown {what} '{name}'{advice}{listed}"


def usable(pack: Pack, source: Pack | Case) -> set[str]:
    observed = {*vocabulary.built_in(), *pack.propositions, *source.propositions}
    return {
        "fresh",
        *observed,
        *pack.rules,
        *source.rules,
        *(f"so_far.{name}" for name in observed),
        *(f"stage.{stage}" for stage in pack.stages),
        *(f"{name}.{state}" for name, space in pack.spaces.items() for state in space.states),
    }


def check_condition(place: Place, condition: str | None, known: set[str]) -> Findings:
    try:
        used = logic.atoms(logic.parse(condition)) if condition is not None else []
    except logic.RuleSyntaxError as error:
        yield place, str(error)
        return
    for atom in dict.fromkeys(used):
        if atom == "trust":
            yield place, "compare trust with a number, as in `trust > 0.5`"
        elif atom not in known and not re.fullmatch(r"trust[<>][\d.]+", atom):
            yield place, unknown("name", atom, known)


def check_states(place: Place, space: str, states: Iterable[str], pack: Pack) -> Findings:
    if space not in pack.spaces:
        yield place, unknown("space", space, pack.spaces)
        return
    for state in states:
        if state not in pack.spaces[space].states:
            yield place, unknown(f"state of {space}", state, pack.spaces[space].states)
