import json

import pytest

from practicum.core.errors import PracticumError
from practicum.core.patient.cases.library import Library
from practicum.core.patient.cases.vocabulary import SCENARIOS
from practicum.core.patient.observe.observer import TrainedObserver

CASE = (
    (SCENARIOS / "cases" / "mi-smoking.yaml")
    .read_text(encoding="utf-8")
    .replace("id: mi-smoking", "id: mine")
)
TAUGHT = """
propositions:
  asking_cost:
    description: Asks what the habit costs in money.
    examples:
      - How much do you spend on cigarettes each week?
      - What does a packet cost you these days?
      - Have you added up the money that goes on it in a year?
      - What is it doing to your wallet?
rules:
  money: {when: asking_cost, then: {readiness: {sustain -> neutral: 1}}}
"""


def write(folder, text, encoding="utf-8"):
    folder.mkdir(exist_ok=True, parents=True)
    (folder / "mine.yaml").write_text(text, encoding=encoding)
    return folder / "mine.yaml"


def test_each_pack_has_three_sound_cases():
    library = Library()
    packs = [scenario.pack.id for scenario in library.cases().values()]
    assert library.problems == []
    assert {pack: packs.count(pack) for pack in packs} == {"mi": 3, "cbt": 3, "crisis": 3}


@pytest.mark.parametrize(
    ("added", "cause"),
    [
        ("rules: {x: {when: open_questoin, trust: 0.1}}", "did you mean 'open_question'"),
        ("rules: {x: {when: y, trust: 0.1}, y: {when: x}}", "cycle"),
        ("rules: {x: {when: advice and, trust: 0.1}}", "syntax error"),
        ("rules: {x: {when: advice and not advice, trust: 0.1}}", "can never pass"),
        ("rules: {x: {when: advice, then: {readiness: {sustain -> cured: 1}}}}", "unknown state"),
        ("title: Again", "duplicate key 'title'"),
        ("colour: red", "unknown key 'colour'"),
        ("rules: a: b", "YAML syntax error"),
        ("rules: " + "[" * 50 + "]" * 50, "nested more than"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(tmp_path, added, cause):
    path = write(tmp_path, CASE + added)
    with pytest.raises(PracticumError, match=cause) as raised:
        Library().check(path)
    assert str(raised.value).startswith(f"{path}:{CASE.count(chr(10)) + 1}: ")


def test_an_unreachable_state_is_found(tmp_path):
    with pytest.raises(PracticumError, match=r"readiness\.change is unreachable"):
        Library().check(write(tmp_path, CASE + "threshold: 1"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_no_stays_a_word_however_the_file_was_saved(tmp_path, encoding):
    text = CASE.replace('title: "Dale\'s one break"', "title: no").replace(
        'name: "Dale"', "name: Zoë"
    )
    case = Library().check(write(tmp_path, text.replace("\n", "\r\n"), encoding)).case
    assert (case.title, case.persona.name) == ("no", "Zoë")


def test_a_proposition_taught_by_examples_works_with_no_training_step(tmp_path):
    scenario = Library().check(write(tmp_path, CASE + TAUGHT))

    def seen(text):
        return TrainedObserver().code(scenario, text, "").utterances[0].moves["asking_cost"]

    assert (
        seen("Roughly how much money goes on tobacco a month?")
        > 0.5
        > seen("How is your wife doing?")
    )


def test_a_running_session_keeps_the_version_that_it_began_with(ada, settings, model):
    write(settings.case_folder, CASE)
    ada.say("/practice mine")
    write(settings.case_folder, CASE.replace("Dale", "Zebedee"))
    ada.say("What brings you here today?")
    assert "Dale" in model.prompts()[-1] and "Zebedee" not in model.prompts()[-1]
    assert "Zebedee" in ada.hear("/practice mine")


def test_case_try_rewards_skill_and_not_blame(practicum, tmp_path):
    scripts = SCENARIOS.parents[1] / "benchmarks" / "scripts" / "tuning" / "mi-smoking"

    def change(name):
        result = practicum("case", "try", "mi-smoking", scripts / name, "--runs", 30, "--json")
        return json.loads(result.stdout)["final"]["readiness"]["change"]

    assert change("skilled-1.txt") > 0.6 > 0.1 > change("harmful-1.txt")


@pytest.mark.parametrize("name", ["homework", "colluding", "misheard"])
def test_a_case_may_keep_its_own_meaning_for_a_name_that_is_not_reserved(tmp_path, name):
    scenario = Library().check(write(tmp_path, CASE + TAUGHT.replace("asking_cost", name)))
    coding = TrainedObserver().code(scenario, "Roughly how much money goes on tobacco a month?", "")
    assert name in coding.utterances[0].seen


def test_a_goals_steps_are_checked(tmp_path):
    with pytest.raises(PracticumError, match="did you mean 'autonomy'"):
        Library().check(write(tmp_path, CASE.replace("steps: [autonomy]", "steps: [autonmy]")))
