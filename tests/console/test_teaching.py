import csv
import io
import re

import pytest

from practicum.console.gradebook import cell
from practicum.core.patient.cases.library import Library
from practicum.core.patient.feedback import summary
from practicum.core.patient.feedback.summary import Summary
from practicum.core.store import keys
from tests.kit.loopback import wait_for


def _queue(school, query=""):
    page = school.own.get(f"{school.home}/queue{query}").text
    return re.findall(r"data-step><bdi>(\w+)</bdi>", page)


def _gradebook(school):
    data = school.own.get(f"{school.home}/gradebook.csv").content
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def test_an_assignment_sets_level_and_mode_until_it_is_handed_in(school):
    ada, bob = school.trainee("ada"), school.trainee("bob")
    bob.say("/language fa")
    task = school.assign(level=3, assessed="1")
    assert "/practice mi-smoking" in ada.read()[0].text
    assert "مهلت" in bob.read()[0].text
    assert f"due {task.due}" in ada.hear("/practice")
    assert ada.hear("/assignments").startswith("Assigned to you")
    assert "level 3 of 3" in ada.hear("/practice mi-smoking")
    assert [m.kind for m in ada.say("What do you enjoy about smoking?")] == ["reply"]

    nudge = f"{school.home}/assignments/{task.id}/nudge"
    school.own.send_form(nudge)
    assert (len(ada.read()), len(bob.read())) == (0, 1)
    assert school.own.send_form(nudge).status_code == 400

    assert ada.hear("/end", "/assignments").startswith("Done")
    assert "level 1 of 3" in ada.hear("/practice mi-smoking")
    assert [row["Status"] for row in _gradebook(school)] == ["finished", "not started"]


def test_bad_forms_are_explained_and_change_nothing(school, practised):
    assign = f"{school.home}/assignments"
    for path, fields, cause in [
        (assign, {"case": "mi-smoking", "due": "2001-01-01"}, "already passed"),
        (assign, {"case": "mi-smoking", "due": "soon"}, "due"),
        (assign, {"case": "mi-smoking", "due": "2999-01-01", "level": 9}, "only 3 levels"),
        ("/cohorts", {"name": "class a"}, "already a cohort"),
        (f"{school.turn(practised)}/comment", {"text": " "}, "empty"),
        (f"{school.turn(practised)}/comment", {"text": "x" * 1501}, "Shorten"),
        (f"{school.turn(practised)}/labels", {"moves": "juggling"}, "no such label"),
        (f"{school.page(practised, 1)}/mark", {"value": "A"}, "Only an assessed session"),
    ]:
        answer = school.own.send_form(path, **fields)
        assert (answer.status_code, cause in answer.text) == (400, True), cause
    assert not school.cohort.assignments
    assert not practised.read()


def test_the_queue_puts_cues_before_disputes_before_ruptures(school, practised):
    school.trainee(
        "cue", "What is your name?", "Do you have any hobbies?", "/end", case="hotline-night"
    )
    school.trainee(
        "asked",
        "I'm glad you called.",
        "Are you thinking about suicide?",
        "/end",
        case="hotline-night",
    )
    bob = school.trainee("bob", "What do you enjoy about smoking?", "/dispute 1 it was evoking")
    assert _queue(school) == ["cue", "bob", "ada", "asked"]
    assert _queue(school, "?reason=rupture") == ["cue", "ada"]  # hobbies changed the subject
    assert _queue(school, "?case=hotline-night&reason=cue") == ["cue"]

    stamp = school.transcript(bob).entry.summary.stamp
    school.own.send_form(f"{school.page(bob, 1)}/reviewed", stamp=stamp)
    assert _queue(school, "?show=reviewed") == ["bob"]
    assert "bob" not in _queue(school)
    bob.say("What worries you about it?")
    assert "bob" in _queue(school), "a later turn has not been reviewed"


def test_the_running_summary_equals_one_made_from_all_the_turns(school):
    lines = (
        "You need to quit now.",
        "/retry",
        "What do you enjoy?",
        "/dispute 1",
        "I see.",
        "Stop whining.",
    )
    ada = school.trainee("ada", *lines)
    dossier, session = ada.person.dossier(), school.transcript(ada).entry.session
    stored = dossier.get(summary.key(session), Summary)
    assert stored == summary.summarise(dossier, session)
    assert (stored.tally.turns, stored.stamp) == (3, "4.1")


def test_a_correction_recounts_keeps_the_original_and_exports(school, practised):
    before = school.transcript(practised)
    assert "rupture" in before.entry.flags
    school.own.send_form(f"{school.turn(practised, 1)}/labels", moves=["affirmation"])
    after = school.transcript(practised)
    assert after.turns == before.turns
    assert (after.entry.summary.tally.harmful, after.entry.summary.tally.adherent) == (0, 1)
    assert "rupture" not in after.entry.flags
    assert "0 harmful" in practised.hear("/progress")
    example = school.own.get(f"{school.home}/corrections.txt").text.splitlines()[1]
    assert example.split(" | ") == ["affirmation", before.turns[0].reply, before.turns[1].said]
    school.own.send_form(f"{school.turn(practised, 1)}/labels", restore="1")
    assert school.transcript(practised).entry.summary == before.entry.summary


def test_a_comment_made_while_a_reply_is_being_written_survives_it(school, model):
    ada = school.trainee("ada", "What do you enjoy about smoking?")
    asked = len(model.requests)
    model.open.clear()
    ada.post("What worries you about it?")
    wait_for(lambda: len(model.requests) > asked)
    school.own.send_form(f"{school.turn(ada)}/comment", text="A good opening.")
    model.open.set()
    comment, transcript = ada.settle()[0], school.transcript(ada)
    assert (comment.quote, comment.reply_to) == (
        transcript.turns[0].ref,
        transcript.turns[0].reply_id,
    )
    assert (len(transcript.turns), transcript.entry.notes.comments[0].text) == (
        2,
        "A good opening.",
    )


@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r\n=1", " =1", "＝1", 'a;"=1']
)
def test_no_cell_begins_a_formula_with_either_separator(text):
    assert all(part.strip('" ')[0] not in "=+-@＝" for part in cell(text).split(";"))


def test_the_gradebook_holds_the_supervisors_mark_safely(school):
    school.assign(assessed="1")
    user = school.trainee('=1+1,"سارا"', "What do you enjoy about smoking?", "/end")
    assert _gradebook(school)[0]["Mark"] == ""
    school.own.send_form(f"{school.page(user, 1)}/mark", value="7/10", remark="@home\r\nfine")
    [row] = _gradebook(school)
    assert (row["Trainee"], row["Mark"], row["Remark"]) == (
        '\'=1+1,"سارا"',
        "7 of 10",
        "'@home fine",
    )
    assert not user.read()


def test_peoples_words_are_never_markup(school):
    user = school.trainee("<i>ada</i>", "What is <b>smoking</b> like for you?")
    for path in (school.home, school.page(user, 1), f"{school.page(user, 1)}/print"):
        page = school.own.get(path).text
        assert "&lt;i&gt;ada" in page
        assert "<i>" not in page and "<b>smoking" not in page


def test_a_published_version_reaches_new_sessions_of_that_cohort_only(school):
    ada, outsider = school.trainee("ada"), school.service.member("bob", "Class B")
    ada.say("/practice mi-smoking")
    path, text = (
        f"{school.home}/cases/mi-smoking",
        Library().text("mi-smoking").replace("Dale", "Wyn"),
    )
    assert school.own.send_form(path, text=text, base=0, action="publish").status_code == 200
    assert "Dale was showing" in ada.hear("What do you enjoy about smoking?")
    assert "Wyn" in ada.hear("/practice mi-smoking")
    assert "Wyn" not in outsider.hear("/practice mi-smoking")
    assert (
        "since you opened" in school.own.send_form(path, text=text, base=0, action="publish").text
    )
    assert "Wyn" not in school.own.get(f"{path}?version=0").text

    for name, expected in (
        ("mi-drinking", "another case has this id"),
        ("[", "Line "),
        ("mi-wyn", "Published"),
    ):
        renamed = text.replace("id: mi-smoking", f"id: {name}")
        assert expected in school.own.send_form(path, text=renamed, base=1, action="publish").text
    assert school.cohort.editions == {"mi-smoking": 1, "mi-wyn": 1}


def test_an_admin_retries_a_failed_turn_without_seeing_whose_or_what(school, model):
    ada, admin = school.trainee("ada", "What do you enjoy about smoking?"), school.admin()
    model.fault = lambda: (400, {"error": {"message": "no"}})
    ada.say("What worries you about the Numbat?")
    model.fault = lambda: None
    page = admin.get("/admin/status").text
    assert "Numbat" not in page and ada.person.id not in page
    retry = re.search(r"/admin/failed/\w+/retry", page)[0]
    admin.send_form(retry)
    assert ada.settle()[0].kind == "reply"

    school.store.redis.zadd(keys.FAILED, {ada.person.id: 1})
    assert "no longer needs" in admin.send_form(retry).text
    assert ada.settle() == []
    assert school.transcript(ada).entry.session.line == [1, 2]


def _with_failed_turn(school, model):
    ada, admin = school.trainee("ada", "What do you enjoy about smoking?"), school.admin()
    model.fault = lambda: (400, {"error": {"message": "no"}})
    ada.say("What worries you about it?")
    model.fault = lambda: None
    return ada, admin, re.search(r"/admin/failed/\w+/retry", admin.get("/admin/status").text)[0]


@pytest.mark.parametrize("order", ["admin, trainee", "admin, reply, trainee", "trainee, admin"])
def test_an_admins_retry_and_the_trainees_do_not_undo_each_other(school, model, order):
    ada, admin, retry = _with_failed_turn(school, model)
    model.open.clear()
    steps = {
        "admin": lambda: admin.send_form(retry),
        "trainee": lambda: ada.post("/retry"),
        "reply": lambda: (model.open.set(), ada.settle()),
    }
    for step in order.split(", "):
        steps[step]()
    model.open.set()
    ada.settle()
    assert school.transcript(ada).entry.session.line == [1, 2]


def test_a_retry_for_a_paused_trainee_keeps_the_message(school, model):
    ada, admin, retry = _with_failed_turn(school, model)
    ada.say("/pause")
    assert "It is kept" in admin.send_form(retry).text
    assert ada.settle() == []
    ada.say("/resume")
    admin.send_form(retry)
    assert ada.settle()[0].kind == "reply"
