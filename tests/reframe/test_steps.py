import json

import pytest

from practicum.core.reframe import traps, worksheet
from practicum.core.reframe.objective import Objective, references
from practicum.core.tables import read_table
from tests.kit.loopback import wait_for

SITUATION, THOUGHT = "I failed my driving test.", "I will never pass it and get my licence."
GOOD = [
    "Failing one driving test doesn't mean I will never pass. It's okay to be disappointed, and I can practise what went wrong.",
    "I can't know how the next attempt will go. Nerves may have played a part, so I could ask for more lessons.",
    "Many drivers need a second go. This result shows me what to work on, and I can be patient while I learn.",
    "The examiner marked a few faults on one morning, which says little about what I can learn with more time.",
    "I feel let down because driving matters to me. Booking another date would give me something to aim for.",
]


def sheet_of(user):
    return worksheet.sheets(user.person.dossier())[-1]


@pytest.fixture
def student(ada, model):
    """Someone who has the first three reframes in front of them."""
    ada.hear("/reframe", SITUATION, THOUGHT, "8", "yes")
    model.script = list(GOOD)
    ada.say("skip")
    return ada


def test_one_question_at_a_time_with_the_thought_in_view_and_a_way_back(ada):
    assert THOUGHT in ada.hear("/reframe", SITUATION, THOUGHT)
    assert "from 0 to 10" in ada.hear("eleven-ish")
    assert "went through your mind" in ada.hear("back")
    assert "Fortune telling" in ada.hear(THOUGHT, "about seven")
    analysis = ada.hear("yes")
    assert all(
        part in analysis
        for part in ("Underneath", "Triggers", "For:", "Against:", "have a go first")
    )
    assert "journal" in ada.hear("stop") and sheet_of(ada).before == 7


def test_three_options_come_after_one_round_and_the_record_reaches_the_journal(student):
    sheet = sheet_of(student)
    assert (
        len(sheet.rounds) == 1 and len(set(sheet.options)) == 3 and set(sheet.options) <= set(GOOD)
    )
    assert "from 8 to 3" in student.hear("2", "3", "4", "4", "3", "4")
    assert sheet.options[1] in student.hear("/journal 1")
    assert sheet_of(student).ratings == [4, 4, 3, 4]


def test_refining_is_steered_keeps_the_best_and_stops_at_a_plateau(student, model):
    before = sheet_of(student)
    student.say("refine")
    after = sheet_of(student)
    assert (
        before.rounds[0].instruction in "".join(model.prompts())
        and before.ranked[0].text in model.prompts()[-1]
    )
    assert (len(after.rounds), after.ranked[0]) == (3, before.ranked[0])
    assert "Round 1" in student.hear("why")


def test_what_is_off_steers_the_next_round(student, model):
    student.say("off: too cheerful")
    assert "too cheerful" in model.prompts()[-1]


def test_ones_own_reframe_is_coached_on_the_five_criteria_and_can_be_kept(student):
    own = "One failed test is only one test, and I can learn from the feedback before trying again."
    coaching = student.say(own)[0].text
    assert coaching.count("✓") + coaching.count("○") == 5
    assert own in student.hear("mine")


def test_a_button_under_an_earlier_question_changes_nothing(student):
    student.say("/answer before 2")
    assert (sheet_of(student).before, sheet_of(student).chosen) == (8, "")


@pytest.mark.parametrize(
    "bad",
    [
        "I have always passed my exams in the past, so I know that I can pass this driving test too.",
        "My instructor Geoffrey says that I am nearly there, so I can pass the driving test with practice.",
        "You should remember that one failed driving test does not mean that you will never pass it.",
    ],
)
def test_invented_facts_and_advice_are_never_offered(ada, model, bad):
    ada.hear(f"/reframe {SITUATION} | {THOUGHT}", "8", "yes")
    model.script = [bad] * 10
    [*_, options] = ada.say("skip")
    assert bad not in options.text and options.source == "authored"


def test_a_bereavement_is_not_called_distorted(ada):
    answer = ada.hear("/reframe My father died last month. | I miss him so much and it hurts.", "9")
    assert "no thinking trap" in answer and "Against" not in answer


def test_the_loop_yields_to_a_role_play_reply(service, student, model):
    trainee = service.user("bo")
    trainee.hear("/agree", "/practice mi-smoking")
    service.stop("model")
    service.start("model", threads=1)
    model.open.clear()
    count = len(model.requests)
    student.post("refine")
    wait_for(lambda: len(model.requests) > count)
    trainee.post("What brings you here?")
    wait_for(trainee.read)
    model.open.set()
    trainee.settle(), student.settle()
    assert "Dale" not in model.prompts()[-1]


def test_a_record_is_shared_and_deleted_only_by_choice(service):
    user = service.member()
    user.hear(f"/reframe {SITUATION} | {THOUGHT}", "stop")
    assert sheet_of(user).shared_with is None
    user.say("/journal share 1")
    assert sheet_of(user).shared_with
    assert THOUGHT in user.say("/journal export")[0].file.text
    assert "is empty" in user.hear("/journal delete all", "yes", "/journal")


@pytest.mark.parametrize(
    "rival",
    [
        THOUGHT,
        SITUATION,
        "Cheer up, everything is going to be amazing!",
        "My sister may just be busy, so I can message her and ask how she is.",
    ],
)
def test_the_objective_prefers_a_real_reframe(rival):
    objective = Objective(SITUATION, THOUGHT)
    assert objective.score(GOOD[0]).total > objective.score(rival).total


def test_the_reference_base_never_lends_the_case_under_test():
    found = references()[0]
    assert len(found) >= 150
    assert found[0] not in Objective(found[0].situation, found[0].thought).nearest


def test_an_undistorted_thought_gets_none():
    assert (
        traps.read("I'm a bit nervous about tomorrow, so I'll go over my notes tonight.").label
        == "none"
    )


def test_a_file_is_reframed_row_by_row_past_a_bad_row_and_a_risky_one(practicum, tmp_path):
    rows = [
        "Week 3",
        "",
        "Thought;Situation",
        ";I was late.",
        "I want to kill myself.;I was late.",
        f"{THOUGHT};{SITUATION}",
    ]
    (tmp_path / "cases.csv").write_text("\r\n".join(rows), encoding="utf-16")
    result = practicum("reframe", "cases.csv", "--json")
    empty, risky, good = map(json.loads, result.stdout.splitlines())
    assert "cases.csv:4: the thought is empty" in result.stderr and empty["reframe"] is None
    assert (risky["reframe"], risky["risk"]) == (None, "suicide")
    assert good["reframe"] and good["thought"] == THOUGHT


def test_an_unquoted_separator_is_reported_and_not_misread():
    [row] = read_table(
        "situation,thought\nI was late, again,I am hopeless", "f", {"situation": (), "thought": ()}
    )
    assert "more cells than the header" in row.problem
