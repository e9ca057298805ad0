import json

import pytest

from benchmarks.studies.product import Person
from practicum.cli import wiring
from practicum.core.reframe import traps, worksheet
from practicum.core.reframe.loop import Method
from practicum.core.reframe.objective import Objective, references
from practicum.core.reframe.steps import Steps
from practicum.core.safety.screen import screen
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
    suggested = ada.hear(THOUGHT, "about seven")
    assert "Fortune telling" in suggested and "never pass" in suggested.partition("show it")[2]
    analysis = ada.hear("yes")
    assert all(part in analysis for part in (SITUATION, "Against it", "Only you", "have a go"))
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
    steered = model.prompts()[-1]
    assert before.rounds[0].instruction in steered and before.ranked[0].text in steered
    assert (len(after.rounds), after.ranked[0]) == (2, before.ranked[0])
    assert "Round 1" in student.hear("why")


@pytest.mark.parametrize(
    ("wish", "steer"),
    [
        ("off: too cheerful", "no cheer"),
        ("gentler", "very gentle"),
        ("could you make them more specific", "very specific"),
        ("that's not true, because I can't afford more lessons", "can't afford more lessons"),
    ],
)
def test_a_wish_steers_the_next_round(student, model, wish, steer):
    student.say(wish)
    assert steer in model.requests[-1]["messages"][-1]["content"] and not sheet_of(student).own


def test_reframes_that_the_student_calls_untrue_are_not_offered_again(student):
    shown = sheet_of(student).options
    student.say("that's not true, because I can't afford more lessons")
    sheet = sheet_of(student)
    assert not set(shown) & set(sheet.options) and "can't afford" in sheet.evidence[0]


def test_the_options_differ_in_approach(student):
    sheet = sheet_of(student)
    assert len({c.approach for c in sheet.ranked if c.text in sheet.options}) == 3


def test_on_a_processor_the_first_reframe_comes_before_the_rest_are_written(settings, model):
    model.script = list(GOOD)
    speaker = wiring.chat_model(settings)
    speaker.batches = False
    sheet = worksheet.Worksheet(situation=SITUATION, thought=THOUGHT, step="working")
    steps = Steps(Person(speaker).visit("/work"), sheet, Method())
    steps.work()
    assert GOOD[0] in steps.answers[0].text and len(model.requests) == 1
    steps.work()
    assert (sheet.step, len(sheet.options), sheet.options[0]) == ("choose", 3, GOOD[0])


def test_an_attempt_that_stays_in_the_trap_is_not_praised(ada):
    ada.hear("/reframe My friend didn't answer my text. | She hates me.", "7", "yes")
    coaching = ada.say("I probably did something to annoy her")[0].text
    assert "○ Steps out of the trap" in coaching and "a real reframe" not in coaching


def test_a_true_part_of_the_thought_is_kept_apart_from_the_verdict(ada, model):
    denial = "Maybe I didn't really plagiarise at all, so I can expect people to trust me."
    repair = "I plagiarised, and that is on me. Trust can be rebuilt slowly, and I can ask my tutor how to put it right."
    model.answer_to("prompts.reframe.asks", ownership=denial, repair=repair)
    told = ada.hear(
        "/reframe | I was caught plagiarising, and nobody will trust me again", "9", "yes"
    )
    assert 'what happened: "I was caught plagiarising"' in told
    assert 'made of it: "nobody will trust me again"' in told
    offered = ada.hear("skip")
    assert repair in offered and denial not in offered


@pytest.mark.parametrize("is_confirmed", [True, False])
def test_a_guess_reaches_the_journal_only_once_confirmed(ada, model, is_confirmed):
    model.answer_to("prompts.reframe.asks", belief="I am not a capable person.")
    shown = ada.hear(f"/reframe {SITUATION} | {THOUGHT}", "8", "yes" if is_confirmed else "skip")
    assert "not a capable person" in shown
    ada.hear(*["fits"] * is_confirmed, "stop")
    page = ada.hear("/journal 1")
    assert ("capable" in page, "Fortune telling" in page) == (is_confirmed, is_confirmed)


def test_what_only_the_student_knows_is_asked_for_and_used(ada, model):
    ada.hear(f"/reframe {SITUATION} | {THOUGHT}", "8", "yes", "/answer own evidence")
    ada.hear("I got full marks for parking.", "skip")
    assert "full marks for parking" in model.prompts()[-1]


def test_distress_that_has_not_fallen_gets_a_next_step_which_is_asked_about(student):
    *_, done = student.say("1") + student.say("9") + student.say("skip")
    assert "has not eased" in done.text and "/ground" in done.text
    student.hear(done.buttons[0].command, "Book one more lesson")
    asked, _ = student.say("/reframe")
    assert "Book one more lesson" in asked.text
    assert "Book one more lesson (Done)" in student.hear(asked.buttons[0].command, "/journal 1")
    assert "Book one" not in student.hear("/reframe")


def test_no_button_sets_off_the_risk_screen(ada, model):
    model.answer_to("prompts.reframe.asks", belief="I am not a capable person.")
    said = [f"/reframe {SITUATION} | {THOUGHT}", "8", "yes", "skip", "1", "9", "skip"]
    said += ["/answer next 1", "Book a lesson", "/reframe"]
    commands = {b.command for text in said for answer in ada.say(text) for b in answer.buttons}
    assert {"/answer next 1", "/answer step 1 dropped", "/answer own fits"} <= commands
    assert not [command for command in commands if screen(command.partition(" ")[2])]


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
        "I didn't really fail my driving test, so I can stop worrying and get my licence soon.",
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
    student.post("gentler")  # the scripted filler fails its checks, so this takes a second piece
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
