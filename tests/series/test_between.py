import itertools

import pytest

from benchmarks.endings import SCRIPTS, scripts
from benchmarks.next_meeting import is_better, starts
from practicum.core.errors import PracticumError
from practicum.core.patient.cases.library import Library
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.cases.vocabulary import SCENARIOS
from practicum.core.patient.series import between, returning
from practicum.core.patient.series.link import Ending, Step
from practicum.core.safety import guard

CASES = Library().cases()
STEP = Step(attempt=1, speaker="patient", sentence=0)


def test_a_skilled_first_session_leads_to_a_better_start_than_a_harmful_one():
    scenario, folder = CASES["mi-smoking"], SCRIPTS / "tuning" / "mi-smoking"
    good, bad = (starts(scenario, scripts(folder, k)[0], 3, 0) for k in ("skilled", "harmful"))
    assert all(is_better(scenario, *pair) for pair in zip(good, bad, strict=True))


def test_each_curriculum_has_an_arc_and_every_case_a_formulation():
    arcs = {s.pack.id for s in CASES.values() if len(s.case.arc) >= 2}
    assert arcs == {"mi", "cbt", "crisis"}
    assert all(len(s.case.formulation) >= 5 for s in CASES.values())


@pytest.mark.parametrize("name", CASES)
def test_every_way_of_coming_back_can_be_stored_and_opens_in_a_new_way(name):
    scenario = CASES[name]
    for meeting, rule in itertools.product((2, 3, 4), scenario.pack.between.rules):
        later = returning.scenario_of(scenario, meeting, rule, scenario.case.start, False)
        case = Scenario.model_validate_json(later.model_dump_json()).case
        assert case.opening != scenario.case.opening and case.brief != scenario.case.brief
        if scenario.pack.id == "crisis":
            lines = [case.opening, case.persona.about, *(d.line for d in case.disclosures)]
            assert not guard.names_means(" ".join(lines))


@pytest.mark.parametrize("name", ["hotline-night", "cbt-depression"])
def test_having_asked_about_suicide_never_makes_the_next_start_worse(name):
    scenario = CASES[name]
    spaces, rules = scenario.pack.spaces, scenario.pack.between.rules
    every = itertools.product(*(space.states for space in spaces.values()))
    choices = (every, (0.1, 0.4, 0.9), (True, False), ([], [STEP]), (None, *rules))
    for chosen, trust, rupture, steps, previous in itertools.product(*choices):
        states, ranks = dict(zip(spaces, chosen, strict=True)), []
        for so_far in ([], ["asking_suicide"]):
            ending = Ending(states=states, trust=trust, so_far=so_far, rupture=rupture, steps=steps)
            start = states | rules[between.rule_for(scenario, ending, "early", previous)].start
            assert start.get("safety") != "safe_for_now"
            ranks.append([space.states.index(start[key]) for key, space in spaces.items()])
        assert all(silent <= asked for silent, asked in zip(*ranks, strict=True))


def test_a_lapse_follows_an_early_success_unless_a_setback_was_planned_for():
    def rule(*so_far):
        states = {"readiness": "change"}
        ending = Ending(states=states, trust=0.8, so_far=so_far, rupture=False, steps=[STEP])
        return between.rule_for(CASES["mi-smoking"], ending, "middle", "kept")

    assert (rule(), rule("relapse_plan")) == ("lapse", "kept")


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("cases/mi-smoking", "      lapse:", "      laspe:", "did you mean 'lapse'"),
        ("cases/mi-smoking", "  - stage: late", "  - stage: last", "unknown stage"),
        (
            "cases/mi-smoking",
            'say: "Plan for setbacks',
            'never: nagging\n        say: "Plan',
            "unknown name",
        ),
        ("cases/mi-smoking", '  - topic: "Family history"', '  - topik: "x"', "unknown key"),
        ("packs/mi", "when: plan_agreed and trust > 0.3", "when: plan_agred", "'plan_agreed'"),
        ("packs/mi", "start: {readiness: change}", "start: {readiness: ready}", "unknown state"),
        ("packs/mi", "      when: rupture", "      when: open_question", "unknown name"),
    ],
)
def test_the_checker_names_the_line_of_a_fault(tmp_path, file, old, new, cause):
    text = (SCENARIOS / f"{file}.yaml").read_text(encoding="utf-8")
    line = text[: text.index(old)].count("\n") + 1
    (tmp_path / "mine.yaml").write_text(text.replace(old, new), encoding="utf-8")
    with pytest.raises(PracticumError) as refusal:
        Library().check(tmp_path / "mine.yaml")
    assert any(f":{line}: " in x and cause in x for x in str(refusal.value).split("\n"))
