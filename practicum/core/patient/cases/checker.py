"""Finding what is wrong with a case or a pack before a trainee meets it."""

import difflib
import itertools
import re
from collections.abc import Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import TypeVar

from pydantic import ValidationError

from practicum.core.patient.cases import vocabulary
from practicum.core.patient.cases.scenario import (
    GOAL_FORMS,
    Case,
    Pack,
    Part,
    Rule,
    Scenario,
    expand,
)
from practicum.core.patient.cases.yamlfile import Document, Place, ScenarioError
from practicum.core.patient.think import logic
from practicum.core.patient.think.transitions import trust_facts

MAX_NAMES_IN_RULE = 80
MAX_RULE_CHAIN = 10
MIN_EXAMPLES = 3
# Change, neutral and sustain talk share one probability, so these are their best joint values.
_TALK_SHARES = [x for x in itertools.product((0, 0.5, 1), repeat=3) if sum(x) == 1] + [(1 / 3,) * 3]

P = TypeVar("P", bound=Part)
Findings = Iterator[tuple[Place, str]]


def validate(document: Document, kind: type[P]) -> P:
    try:
        return kind.model_validate(document.data)
    except ValidationError as error:
        problems = []
        for found in error.errors():
            place = tuple(step for step in found["loc"] if step not in ("[key]", *GOAL_FORMS))
            key = next((step for step in reversed(place) if isinstance(step, str)), "")
            cause = {
                "missing": f"'{key}' is missing",
                "extra_forbidden": f"unknown key '{key}'",
                "string_pattern_mismatch": f"'{found['input']}' is not a valid name or transition: "
                "use letters, digits and _, and write a transition as `from -> to: weight`",
                "string_type": f"'{key}' should be text; put quotation marks around it",
            }.get(found["type"], f"'{key}': {found['msg'].lower()}")
            if isinstance(found["input"], str) and not found["input"].strip():
                cause = cause if found["type"] == "extra_forbidden" else f"'{key}' is empty"
            if key == "format":
                cause = "this version of Practicum reads format 1 only"
            problems.append(document.problem(place, cause))
        raise ScenarioError(problems) from None


def check_pack(document: Document) -> Pack:
    pack = validate(document, Pack)
    _refuse(document, _pack_names(pack))
    _refuse(document, _tangles(pack.rules, pack.rules))
    _refuse(document, _dead_rules(pack.rules, pack.rules, pack, pack.stages, pack.threshold))
    return pack


def check_case(document: Document, case: Case, pack: Pack) -> Scenario:
    scenario = Scenario(case=case, pack=pack)
    _refuse(document, _case_names(scenario))
    _refuse(document, _tangles(case.rules, scenario.rules))
    dead = _dead_rules(case.rules, scenario.rules, pack, [case.stage], scenario.threshold)
    _refuse(document, itertools.chain(dead, _unreachable(scenario)))
    return scenario


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    options = sorted(known)
    close = difflib.get_close_matches(name, options, 1)
    advice = f"; did you mean '{close[0]}'?" if close else ""
    listed = f" (known: {', '.join(options)})" if not close and 0 < len(options) <= 12 else ""
    return f"unknown {what} '{name}'{advice}{listed}"


def _refuse(document: Document, findings: Findings) -> None:
    if problems := [document.problem(place, cause) for place, cause in findings]:
        raise ScenarioError(problems)


def _names(pack: Pack, source: Pack | Case) -> set[str]:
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


def _condition(place: Place, condition: str | None, known: set[str]) -> Findings:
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


def _states(place: Place, space: str, states: Iterable[str], pack: Pack) -> Findings:
    if space not in pack.spaces:
        yield place, unknown("space", space, pack.spaces)
        return
    for state in states:
        if state not in pack.spaces[space].states:
            yield place, unknown(f"state of {space}", state, pack.spaces[space].states)


def _rule_names(source: Pack | Case, pack: Pack) -> Findings:
    known = _names(pack, source)
    for name, proposition in source.propositions.items():
        if name in vocabulary.reserved() or name in ("fresh", "trust"):
            yield ("propositions", name), f"'{name}' is built in; choose another name"
        elif len(proposition.examples) < MIN_EXAMPLES:
            yield ("propositions", name), f"'{name}' needs at least {MIN_EXAMPLES} examples"
    for name, rule in source.rules.items():
        if name in {*vocabulary.reserved(), *pack.propositions, *source.propositions, "fresh"}:
            yield ("rules", name), f"'{name}' names both a rule and a proposition"
        if rule.level > len(pack.levels):
            yield ("rules", name, "level"), f"the pack has only {len(pack.levels)} levels"
        yield from _condition(("rules", name, "when"), rule.when, known)
        for space, left, entered in rule.edges:
            place = ("rules", name, "then", space, f"{left} -> {entered}")
            yield from _states(place, space, dict.fromkeys((left, entered)), pack)


def _pack_names(pack: Pack) -> Findings:
    yield from _rule_names(pack, pack)
    for name, space in pack.spaces.items():
        if name in ("stage", "so_far") or len(set(space.states)) < len(space.states):
            yield ("spaces", name), f"'{name}' is a reserved name, or lists a state twice"
        yield from _states(("spaces", name), name, [*space.goal, *space.openers], pack)
    for index, hint in enumerate(pack.hints):
        yield from _condition(("hints", index, "when"), hint.when, _names(pack, pack))
    for index, skill in enumerate(pack.checklist):
        yield from _condition(("checklist", index, "when"), skill.when, _names(pack, pack))
    for index, opening in enumerate(pack.openings):
        for key, condition in (("when", opening.when), ("unless", opening.unless)):
            yield from _condition(("openings", index, key), condition, _names(pack, pack))
    observed = {*vocabulary.built_in(), *pack.propositions}
    lists = [(("levels", i), level.skills) for i, level in enumerate(pack.levels)]
    lists += [(("checklist", i), skill.any) for i, skill in enumerate(pack.checklist)]
    lists += [(("hints", i), hint.skills) for i, hint in enumerate(pack.hints)]
    lists += [(("openings", i), opening.skills) for i, opening in enumerate(pack.openings)]
    for place, names in lists:
        yield from (
            (place, unknown("proposition", n, observed)) for n in names if n not in observed
        )


def _case_names(scenario: Scenario) -> Findings:
    case, pack = scenario.case, scenario.pack
    yield from _rule_names(case, pack)
    if case.stage not in pack.stages:
        yield ("stage",), unknown("stage", case.stage, pack.stages)
    if "suicidal" in pack.spaces and not case.content_note:
        yield ("pack",), "a case in which suicide can come up needs a 'content_note'"
    for space, state in case.start.items():
        yield from _states(("start", space), space, [state], pack)
    for space, portrayed in case.states.items():
        for state in portrayed:
            yield from _states(("states", space, state), space, [state], pack)
    for name, definition in pack.spaces.items():
        if name not in case.start:
            yield ("start",), f"'start' gives no state for {name}"
        for state in definition.states:
            if state not in case.states.get(name, {}):
                yield ("states", name), f"{name}.{state} has no direction and lines"
    for index, goal in enumerate(case.aims):
        for condition in (*goal.steps, goal.never):
            yield from _condition(("goals", index), condition, _names(pack, case))
    for index, disclosure in enumerate(case.disclosures):
        for key, condition in (("when", disclosure.when), ("while", disclosure.while_)):
            yield from _condition(("disclosures", index, key), condition, _names(pack, case))


def _tangles(own: Mapping[str, Rule], rules: Mapping[str, Rule]) -> Findings:
    """Find cycles, and rules too large to evaluate quickly once written out in full."""
    uses = {name: logic.atoms(logic.parse(rule.when)) for name, rule in rules.items()}
    try:
        order = [name for name in TopologicalSorter(uses).static_order() if name in rules]
    except CycleError as error:
        cycle = error.args[1][::-1]
        first = next((name for name in cycle if name in own), cycle[0])
        yield (
            ("rules", first, "when"),
            f"rules refer to each other in a cycle: {' -> '.join(cycle)}",
        )
        return
    size: dict[str, int] = {}
    chain: dict[str, int] = {}
    for name in order:
        size[name] = sum(size.get(atom, 1) for atom in uses[name])
        chain[name] = 1 + max(chain.get(atom, 0) for atom in uses[name])
        if size[name] > MAX_NAMES_IN_RULE or chain[name] > MAX_RULE_CHAIN:
            limits = f"{MAX_NAMES_IN_RULE} names, through {MAX_RULE_CHAIN} other rules"
            yield ("rules", name, "when"), f"rule '{name}' is too large: the limit is {limits}"
            return


def _can_pass(
    formula: logic.Formula, pack: Pack, stages: list[str], threshold: float, at: Mapping[str, str]
) -> bool:
    """Say whether any message, in any state that agrees with `at`, takes it over the threshold."""
    used = set(logic.atoms(formula))
    choices = {"stage": stages} | {name: space.states for name, space in pack.spaces.items()}
    choices |= {space: [state] for space, state in at.items()}
    choices = {k: v for k, v in choices.items() if any(atom.startswith(f"{k}.") for atom in used)}
    bounds = [float(atom[6:]) for atom in used if atom[:6] in ("trust>", "trust<")]
    trusts = {min(max(bound + nudge, 0), 1) for bound in bounds for nudge in (-1e-6, 1e-6)} or {0}
    free = dict.fromkeys(used - set(vocabulary.TALK), 0.5)
    talk = [name for name in vocabulary.TALK if name in used]
    for chosen, trust in itertools.product(itertools.product(*choices.values()), trusts):
        now = {f"{key}.{value}" for key, value in zip(choices, chosen, strict=True)}
        facts = {atom: atom in now for atom in used if atom.split(".")[0] in choices}
        rest = logic.assume(formula, facts | trust_facts(used, trust))
        # With the other atoms free, a kind of talk counts in full if any message satisfies the rest.
        worlds = [
            dict(zip(talk, w, strict=True))
            for w in itertools.product((True, False), repeat=len(talk))
        ]
        possible = [w for w in worlds if logic.probability(logic.assume(rest, w), free) > 0]
        best = logic.any_of(
            logic.all_of(name if true else logic.negate(name) for name, true in world.items())
            for world in possible
        )
        shares = (dict(zip(vocabulary.TALK, x, strict=True)) for x in _TALK_SHARES)
        if any(logic.probability(best, share) > threshold for share in shares):
            return True
    return False


def _dead_rules(
    own: Mapping[str, Rule], rules: dict[str, Rule], pack: Pack, stages: list[str], threshold: float
) -> Findings:
    for name, rule in own.items():
        formula = expand(rule.when, rules)
        if not _can_pass(formula, pack, stages, threshold if rule.acts else 0, {}):
            yield (
                ("rules", name, "when"),
                f"rule '{name}' can never pass the threshold of {threshold}: "
                "its conditions exclude each other or this stage, or the threshold is too high",
            )
            continue
        for space, left, entered in rule.edges:
            if not _can_pass(formula, pack, stages, threshold, {space: left}):
                place = ("rules", name, "then", space, f"{left} -> {entered}")
                yield place, f"rule '{name}' can never pass the threshold while {space} is {left}"


def _unreachable(scenario: Scenario) -> Findings:
    case, pack = scenario.case, scenario.pack
    reached = set(case.start.items())
    for _ in range(max(len(space.states) for space in pack.spaces.values())):
        for name, rule in scenario.rules.items():
            for space, left, entered in rule.edges:
                if (space, left) in reached and (space, entered) not in reached:
                    formula = scenario.conditions[name]
                    if _can_pass(formula, pack, [case.stage], scenario.threshold, {space: left}):
                        reached.add((space, entered))
    for name, definition in pack.spaces.items():
        for state in definition.states:
            if (name, state) not in reached:
                yield (
                    ("states", name, state),
                    f"{name}.{state} is unreachable: no rule that can pass the threshold "
                    f"leads there from {case.start[name]}",
                )
