"""Finding what is wrong with a case or a pack before a trainee meets it."""

import itertools
from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from typing import TypeVar

from pydantic import ValidationError

from practicum.core.patient.cases import series_checks, vocabulary
from practicum.core.patient.cases.names import Findings, check_condition, check_states, usable
from practicum.core.patient.cases.names import unknown as unknown
from practicum.core.patient.cases.scenario import (
    GOAL_FORMS,
    Case,
    Pack,
    Part,
    Rule,
    Scenario,
    expand,
)
from practicum.core.patient.cases.yamlfile import Document, ScenarioError
from practicum.core.patient.think import logic
from practicum.core.patient.think.transitions import trust_facts

MAX_NAMES_IN_RULE = 80
MAX_RULE_CHAIN = 10
MIN_EXAMPLES = 3
# Change, neutral and sustain talk share one probability, so these are their best joint values.
_TALK_SHARES = [x for x in itertools.product((0, 0.5, 1), repeat=3) if sum(x) == 1] + [(1 / 3,) * 3]

P = TypeVar("P", bound=Part)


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
    _refuse(document, itertools.chain(_pack_names(pack), series_checks.of_pack(pack)))
    _refuse(document, _tangles(pack.rules, pack.rules))
    _refuse(document, _dead_rules(pack.rules, pack.rules, pack, pack.stages, pack.threshold))
    return pack


def check_case(document: Document, case: Case, pack: Pack) -> Scenario:
    scenario = Scenario(case=case, pack=pack)
    _refuse(document, itertools.chain(_case_names(scenario), series_checks.of_case(scenario)))
    _refuse(document, _tangles(case.rules, scenario.rules))
    dead = _dead_rules(case.rules, scenario.rules, pack, [case.stage], scenario.threshold)
    _refuse(document, itertools.chain(dead, _unreachable(scenario)))
    return scenario


def _refuse(document: Document, findings: Findings) -> None:
    if problems := [document.problem(place, cause) for place, cause in findings]:
        raise ScenarioError(problems)


def _rule_names(source: Pack | Case, pack: Pack) -> Findings:
    known = usable(pack, source)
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
        yield from check_condition(("rules", name, "when"), rule.when, known)
        for space, left, entered in rule.edges:
            place = ("rules", name, "then", space, f"{left} -> {entered}")
            yield from check_states(place, space, dict.fromkeys((left, entered)), pack)


def _pack_names(pack: Pack) -> Findings:
    yield from _rule_names(pack, pack)
    for name, space in pack.spaces.items():
        if name in ("stage", "so_far") or len(set(space.states)) < len(space.states):
            yield ("spaces", name), f"'{name}' is a reserved name, or lists a state twice"
        yield from check_states(("spaces", name), name, [*space.goal, *space.openers], pack)
    for index, hint in enumerate(pack.hints):
        yield from check_condition(("hints", index, "when"), hint.when, usable(pack, pack))
    for index, skill in enumerate(pack.checklist):
        yield from check_condition(("checklist", index, "when"), skill.when, usable(pack, pack))
    for index, opening in enumerate(pack.openings):
        for key, condition in (("when", opening.when), ("unless", opening.unless)):
            yield from check_condition(("openings", index, key), condition, usable(pack, pack))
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
        yield from check_states(("start", space), space, [state], pack)
    for space, portrayed in case.states.items():
        for state in portrayed:
            yield from check_states(("states", space, state), space, [state], pack)
    for name, definition in pack.spaces.items():
        if name not in case.start:
            yield ("start",), f"'start' gives no state for {name}"
        for state in definition.states:
            if state not in case.states.get(name, {}):
                yield ("states", name), f"{name}.{state} has no direction and lines"
    for index, goal in enumerate(case.aims):
        for condition in (*goal.steps, goal.never):
            yield from check_condition(("goals", index), condition, usable(pack, case))
    for index, disclosure in enumerate(case.disclosures):
        for key, condition in (("when", disclosure.when), ("while", disclosure.while_)):
            yield from check_condition(("disclosures", index, key), condition, usable(pack, case))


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
