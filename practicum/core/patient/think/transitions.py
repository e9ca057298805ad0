"""THINK: from what was observed, through the rules, to the patient's next state."""

import random
from collections.abc import Iterable, Mapping

from practicum.core.patient.cases.scenario import Edge, Scenario, expand
from practicum.core.patient.observe.observation import SEEN, Observation
from practicum.core.patient.think import logic
from practicum.core.record import Record

TRUST_WEAR = 0.5
"""Each time a rule earns trust, it earns this much of what it did before: variety builds trust."""


class Mind(Record):
    """All that the patient carries from one turn to the next."""

    states: dict[str, str]
    trust: float
    moves: dict[str, float] = {}
    signs: dict[str, float] = {}
    so_far: list[str] = []
    wear: dict[str, float] = {}
    told: list[int] = []


class Transition(Record):
    space: str
    source: str
    target: str
    strength: float
    chance: float = 0
    rules: list[str]


class Trace(Record):
    seed: int
    observation: Observation
    before: Mind
    after: Mind
    strengths: dict[str, float]
    """Every rule in play whose condition had any chance of holding."""
    fired: list[str]
    """The rules over the threshold, strongest first."""
    transitions: list[Transition]
    """Every transition out of the current states. One that was dropped has no chance."""

    @property
    def changes(self) -> list[Transition]:
        states = self.after.states
        return [t for t in self.transitions if t.source != t.target == states[t.space]]


def first_mind(scenario: Scenario) -> Mind:
    states = {space: scenario.case.start[space] for space in scenario.pack.spaces}
    return Mind(states=states, trust=scenario.case.trust)


def think(scenario: Scenario, level: int, mind: Mind, observation: Observation, seed: int) -> Trace:
    pack = scenario.pack
    new = [name for name, value in observation.moves.items() if value * observation.fresh >= SEEN]
    new += [name for name, value in observation.signs.items() if value >= SEEN]
    after = mind.model_copy(
        update={
            "moves": _carry(mind.moves, observation.moves, pack.counsellor_carry),
            "signs": _carry(mind.signs, observation.signs, pack.client_carry),
            "so_far": sorted({*mind.so_far, *new}),
            "wear": dict(mind.wear),
        }
    )
    values = _values(scenario, after, observation.fresh)
    conditions = {}
    for name, rule in scenario.rules.items():
        if rule.acts and rule.level <= level:
            condition = _settle(scenario.conditions[name], values, mind.trust)
            # A repeated or empty line loses its good effects, and keeps its bad ones.
            conditions[name] = logic.all_of([condition, rule.effect != "helps" or "fresh"])
    strengths = {name: logic.probability(formula, values) for name, formula in conditions.items()}
    strengths = {name: round(value, 4) for name, value in strengths.items() if value >= 0.005}
    ranked = sorted(strengths, key=lambda name: -strengths[name])
    fired = [name for name in ranked if strengths[name] > scenario.threshold]
    transitions = _transitions(scenario, mind, {name: conditions[name] for name in ranked}, values)
    after.states = _sample(mind.states, transitions, random.Random(seed))
    for name in fired:
        gain = scenario.rules[name].trust * strengths[name]
        if gain > 0:
            gain *= TRUST_WEAR ** mind.wear.get(name, 0)
            after.wear[name] = round(mind.wear.get(name, 0) + strengths[name], 3)
        after.trust += gain
    after.trust = round(min(max(after.trust, 0), 1), 3)
    return Trace(
        seed=seed,
        observation=observation,
        before=mind,
        after=after,
        strengths=strengths,
        fired=fired,
        transitions=transitions,
    )


def holds(condition: str | None, scenario: Scenario, mind: Mind) -> bool:
    """Say whether the condition of a hint, a goal or a disclosure is more likely than not."""
    if condition is None:
        return True
    values = _values(scenario, mind, fresh=1)
    formula = _settle(expand(condition, scenario.rules), values, mind.trust)
    return logic.probability(formula, values) >= SEEN


def trust_facts(atoms: Iterable[str], trust: float) -> dict[str, bool]:
    return {
        atom: trust > float(atom[6:]) if atom[5] == ">" else trust < float(atom[6:])
        for atom in atoms
        if atom.startswith(("trust>", "trust<"))
    }


def _carry(old: Mapping[str, float], new: Mapping[str, float], carry: float) -> dict[str, float]:
    """Weight toward recent turns: what was seen before fades by `carry` each turn."""
    faded = {name: round(value * carry, 3) for name, value in old.items() if value * carry >= 0.1}
    return faded | {name: max(value, faded.get(name, 0)) for name, value in new.items()}


def _values(scenario: Scenario, mind: Mind, fresh: float) -> dict[str, float]:
    facts = [f"stage.{scenario.case.stage}", *(f"so_far.{name}" for name in mind.so_far)]
    facts += [f"{space}.{state}" for space, state in mind.states.items()]
    return mind.moves | mind.signs | dict.fromkeys(facts, 1.0) | {"fresh": fresh}


def _settle(formula: logic.Formula, values: Mapping[str, float], trust: float) -> logic.Formula:
    facts = trust_facts(logic.atoms(formula), trust)
    return logic.substitute(formula, lambda a: facts.get(a, a if values.get(a) else False))


def _transitions(
    scenario: Scenario,
    mind: Mind,
    conditions: Mapping[str, logic.Formula],
    values: dict[str, float],
) -> list[Transition]:
    backers: dict[Edge, dict[str, float]] = {}
    for name in conditions:
        for edge, weight in scenario.rules[name].edges.items():
            if mind.states[edge[0]] == edge[1]:
                backers.setdefault(edge, {})[name] = weight
    found = []
    for (space, source, target), weights in backers.items():
        strength = logic.probability(logic.any_of(conditions[name] for name in weights), values)
        # A weight is one more independent atom, as in ProbLog's `weight::edge :- rule`.
        weighted = logic.any_of(logic.all_of([conditions[name], f"#{name}"]) for name in weights)
        coins = {f"#{name}": weight for name, weight in weights.items()}
        is_paper = scenario.pack.sampling == "paper"
        chance = strength if is_paper else logic.probability(weighted, values | coins)
        found.append(
            Transition(
                space=space,
                source=source,
                target=target,
                strength=round(strength, 4),
                chance=chance if strength > scenario.threshold else 0,
                rules=list(weights),
            )
        )
    found.sort(key=lambda transition: -transition.strength)
    for space in mind.states:
        rivals = [transition for transition in found if transition.space == space]
        for dropped in rivals[scenario.case.top_k or scenario.pack.top_k :]:
            dropped.chance = 0
        total = sum(transition.chance for transition in rivals)
        divisor = total if total > 1 or (total and scenario.pack.sampling == "paper") else 1
        for transition in rivals:
            transition.chance = round(transition.chance / divisor, 4)
    return found


def _sample(
    states: Mapping[str, str], transitions: list[Transition], rng: random.Random
) -> dict[str, str]:
    sampled = dict(states)
    for space in states:
        draw = rng.random()
        for transition in (t for t in transitions if t.space == space):
            draw -= transition.chance
            if draw < 0:
                sampled[space] = transition.target
                break
    return sampled
