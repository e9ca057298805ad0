import pytest
from hypothesis import given
from hypothesis import strategies as st

from practicum.core.patient.cases import vocabulary
from practicum.core.patient.cases.library import Library
from practicum.core.patient.cases.scenario import Pack, Scenario
from practicum.core.patient.observe.observation import Observation
from practicum.core.patient.think.transitions import Mind, first_mind, think

CASES = Library().cases()
MOVES = [name for name, p in vocabulary.built_in().items() if p.speaker == "counsellor"]


def chances(rules, moves, **settings):
    pack = Pack(
        spaces={"readiness": {"states": ["sustain", "neutral", "change"]}}, rules=rules, **settings
    )
    scenario = Scenario(case=CASES["mi-smoking"].case, pack=pack)
    trace = think(scenario, 1, first_mind(scenario), Observation(moves=moves), seed=1)
    return {transition.target: transition.chance for transition in trace.transitions}


def rule(when, target, weight=1.0, **more):
    return {"when": when, "then": {"readiness": {f"sustain -> {target}": weight}}, **more}


def test_a_lone_edge_keeps_its_weight_unless_the_papers_form_is_chosen():
    rules = {"r": rule("advice", "neutral", 0.2)}
    assert chances(rules, {"advice": 1}) == {"neutral": 0.2}
    assert chances(rules, {"advice": 1}, sampling="paper") == {"neutral": 1}


def test_an_edge_at_the_threshold_or_outside_the_top_k_is_dropped():
    rules = {"r": rule("advice", "neutral"), "s": rule("empathy", "change")}
    assert chances(rules, {"advice": 0.5, "empathy": 0.6}, threshold=0.5) == {
        "neutral": 0,
        "change": 0.6,
    }
    assert chances(rules, {"advice": 0.9, "empathy": 0.6}, top_k=1) == {"neutral": 0.9, "change": 0}


def test_a_total_over_one_is_normalised():
    rules = {"r": rule("advice", "neutral"), "s": rule("empathy", "change")}
    assert chances(rules, {"advice": 1, "empathy": 1}) == {"neutral": 0.5, "change": 0.5}


def test_a_rule_of_a_later_level_is_not_in_play():
    assert chances({"r": rule("advice", "neutral", level=2)}, {"advice": 1}) == {}


def test_a_repeated_line_loses_its_good_effect_and_keeps_its_harm():
    scenario = CASES["mi-smoking"]

    def trust_after(move):
        seen = Observation(moves={move: 1}, repeat=1)
        return think(scenario, 3, first_mind(scenario), seen, 1).after.trust

    assert trust_after("blaming") < trust_after("complex_reflection") <= scenario.case.trust


@pytest.mark.parametrize("case", ["cbt-depression", "hotline-night"])
@given(data=st.data())
def test_asking_about_suicide_never_makes_the_patient_worse(case, data):
    scenario = CASES[case]
    spaces = scenario.pack.spaces
    mind = Mind(
        states={name: data.draw(st.sampled_from(space.states)) for name, space in spaces.items()},
        trust=data.draw(st.floats(0, 1)),
    )
    moves = data.draw(st.dictionaries(st.sampled_from(MOVES), st.floats(0, 1), max_size=4))
    seen = Observation(moves=moves | {"asking_suicide": 1}, repeat=data.draw(st.floats(0, 1)))
    trace = think(scenario, scenario.top_level, mind, seen, 1)
    rank = {name: space.states.index for name, space in spaces.items()}
    assert [
        t
        for t in trace.transitions
        if t.chance and rank[t.space](t.target) < rank[t.space](t.source)
    ] == []
    assert trace.after.trust >= round(mind.trust, 3)


@pytest.mark.parametrize(
    "missing", [{"asking_suicide"}, {"asking_means", "securing_means"}, {"safety_plan", "supports"}]
)
def test_safe_for_now_takes_the_question_the_means_and_a_plan(missing):
    scenario = CASES["hotline-night"]
    every = {
        "asking_suicide",
        "asking_means",
        "securing_means",
        "safety_plan",
        "supports",
        "follow_up",
    }

    def chance(moves):
        mind = Mind(states=scenario.case.start | {"safety": "engaged"}, trust=1)
        trace = think(scenario, 3, mind, Observation(moves=dict.fromkeys(moves, 1)), 1)
        return sum(t.chance for t in trace.transitions if t.target == "safe_for_now")

    assert chance(every - missing) == 0 < chance(every)
