"""Changing one's mind during a term: assignments, attempts, the queue and people."""

import io
import time
from datetime import date, timedelta

import pytest
from openpyxl import load_workbook

from practicum.core.errors import PracticumError
from practicum.core.store import cohorts, staff
from practicum.workers import housekeeping
from tests.kit.loopback import wait_for

ASK = "What do you enjoy about smoking?"
WORRY = "What worries you about it?"


def _in(days):
    return date.today() + timedelta(days)


def _sheets(school):
    book = load_workbook(io.BytesIO(school.own.get(f"{school.home}/gradebook.xlsx").content))
    rows = {sheet.title: list(sheet.iter_rows()) for sheet in book}
    return {
        title: [
            {head.value: cell for head, cell in zip(found[0], row, strict=True)}
            for row in found[1:]
        ]
        for title, found in rows.items()
    }


def _column(school, heading):
    return [row[heading].value for row in _sheets(school)["Gradebook"]]


def _is_waiting(school, user):
    return school.page(user, 1) in school.own.get(f"{school.home}/queue").text


def _review(school, user, **fields):
    stamp = school.transcript(user).entry.summary.stamp
    school.own.send_form(f"{school.page(user, 1)}/reviewed", stamp=stamp, **fields)


def test_two_assignments_on_one_case_are_kept_apart(school):
    ada, practice = school.trainee("ada"), school.assign(level=1)
    test = school.assign(level=3, assessed="1", name="Final")
    announced = [message.buttons[0].command for message in ada.read()]
    [question] = ada.say("/practice mi-smoking")
    assert [button.command for button in question.buttons] == announced
    assert all(command in question.text for command in announced)

    assert "level 3 of 3" in ada.hear(announced[1])
    ada.hear(ASK, "/end")
    assert school.transcript(ada).entry.session.assignment == test.id
    assert _column(school, "Status") == ["not started", "finished"]
    assert "has been handed in" in ada.hear(announced[1])
    ada.hear("/practice mi-smoking", ASK)
    assert school.transcript(ada, 2).entry.session.assignment == practice.id


def test_an_extension_is_one_trainees_own_and_undoes_lateness(school):
    task = school.assign(assessed="1")
    with cohorts.changing(school.store, school.cohort_id) as (cohort, _):
        cohort.assignments[0].due = _in(-1)
    ada, bob = (school.trainee(name, ASK, "/end") for name in ("ada", "bob"))
    path = f"{school.home}/assignments/{task.id}/extensions"
    assert school.own.send_form(path, trainee=ada.person.id, due=_in(-2)).status_code == 400
    school.own.send_form(path, trainee=ada.person.id, due=_in(7))
    assert _column(school, "Status") == ["finished", "late"]
    assert [f"due {_in(7)}" in user.hear("/assignments") for user in (ada, bob)] == [True, False]
    assert str(_in(7)) in ada.say("/export")[-1].file.text

    later, service = time.time() + 400 * housekeeping.DAY_SECONDS, school.service
    ada.say("/help", at=later)
    housekeeping.enforce_retention(school.store, service.settings, service.router, later)
    assert not ada.person.dossier().names("arrangements")


def test_held_marks_are_sent_together_and_once(school):
    task = school.assign(assessed="1")
    ada, bob = (school.trainee(name, ASK, "/end") for name in ("ada", "bob"))
    school.own.send_form(f"{school.page(ada, 1)}/mark", value="Merit")
    school.own.send_form(f"{school.page(bob, 1)}/mark", remark="Not decided.")
    assert "Merit" not in ada.hear("/assignments")
    for _ in range(2):
        school.own.send_form(f"{school.home}/assignments/{task.id}/marks")
    assert (["Merit" in message.text for message in ada.read()], bob.read()) == ([True], [])
    assert "Merit" in ada.hear("/assignments")


def test_a_mark_outlives_its_rubric_and_its_assignment(school):
    path = f"{school.home}/assignments/{school.assign(assessed='1', name='Week 3').id}"
    school.own.send_form(f"{path}/rubric", name=["Empathy", "Evoking"], top=["5", "5"])
    ids = [criterion.id for criterion in school.cohort.assignments[0].rubric]
    ada = school.trainee("ada", ASK, "/end")
    mark, fields = f"{school.page(ada, 1)}/mark", {"criterion": ids, "points": ["4", "3"]}
    school.own.send_form(mark, **fields)
    school.own.send_form(f"{path}/rubric", criterion=[ids[1]], name=["Evoking"], top=["5"])
    school.own.send_form(f"{path}/withdraw")
    for _ in range(2):
        school.own.send_form(mark, tell="1", **fields)
    assert ['"Week 3": 7/10' in message.text for message in ada.read()] == [True]
    [row] = _sheets(school)["Gradebook"]
    assert [row[name].value for name in ("Assignment", "Status")] == ["Week 3", "withdrawn"]

    school.own.send_form(f"{path}/restore")
    school.own.send_form(mark, renew="1", tell="1", **fields)
    assert (_column(school, "Status"), _column(school, "Mark")) == (["finished"], ["3/5"])
    school.own.send_form(f"{school.page(ada, 1)}/reopen")
    ada.hear(WORRY, "/end")
    assert school.transcript(ada).entry.session.line == [1, 2]
    assert "3/5" not in ada.hear("/assignments")


def test_practice_is_not_handed_in_for_what_has_since_become_a_test(school):
    task = school.assign()
    ada = school.trainee("ada", ASK)
    school.own.send_form(f"{school.home}/assignments/{task.id}", due=task.due, assessed="1")
    ada.hear("/practice mi-smoking", WORRY)
    assert [school.transcript(ada, n).entry.assignment for n in (1, 2)] == [None, task.id]


def test_a_second_practice_hands_nothing_in(school):
    ada = school.trainee("ada", ASK, case="mi-smoking assessed")
    [warning] = ada.say("/practice cbt-depression")
    assert "has not been handed in" in warning.text
    ada.say(WORRY)
    session = school.transcript(ada).entry.session
    assert (session.ended, session.line) == (None, [1, 2])
    assert "Debrief" in ada.hear(warning.buttons[0].command)


def test_a_disclosure_in_a_reopened_older_session_is_withheld(school):
    ada = school.trainee("ada", ASK, "/end", case="mi-smoking assessed")
    ada.hear("/practice mi-drinking", "What brings you here?")
    school.own.send_form(f"{school.page(ada, 1)}/reopen")
    assert "still open" in ada.hear(ada.read()[0].buttons[0].command)
    ada.say("Tell me about Quokkasecret.")
    dossier = ada.person.dossier()
    school.service.router.modes["practice"].withhold(dossier, school.transcript(ada).turns[1].at)
    assert "Quokkasecret" not in dossier.texts(["turn:1:2"])[0]


def test_an_attempt_is_not_closed_under_a_reply_that_is_being_written(school, model):
    ada = school.trainee("ada", ASK, case="mi-smoking assessed")
    asked = len(model.requests)
    model.open.clear()
    ada.post(WORRY)
    wait_for(lambda: len(model.requests) > asked)
    assert "message waiting" in school.own.send_form(f"{school.page(ada, 1)}/close").text
    model.open.set()
    ada.settle()
    school.own.send_form(f"{school.page(ada, 1)}/close")
    assert school.transcript(ada).entry.needs_mark
    assert "Debrief" in ada.hear("/debrief")


def test_a_session_that_is_set_aside_makes_room_for_another(school):
    task = school.assign(assessed="1")
    ada = school.trainee("ada", ASK, "/end")
    school.own.send_form(f"{school.page(ada, 1)}/set-aside")
    ada.hear(ada.read()[0].buttons[0].command, WORRY, "/end")
    assert school.transcript(ada, 2).entry.session.assignment == task.id
    assert _column(school, "Status") == ["finished", "set aside"]
    assert not school.transcript(ada).entry.needs_mark


def test_a_review_from_before_the_end_does_not_cover_it(school):
    ada = school.trainee("ada", "What is your name?", case="hotline-night")
    _review(school, ada)
    assert not _is_waiting(school, ada)
    ada.say("/end")
    assert "cue" in school.transcript(ada).entry.flags and _is_waiting(school, ada)
    _review(school, ada, was_open="1")
    assert _is_waiting(school, ada), "that tab never showed the ending"
    _review(school, ada)
    assert not _is_waiting(school, ada)


def test_a_second_dispute_is_queued_even_after_a_correction(school):
    ada = school.trainee("ada", ASK, "/dispute 1 it was evoking")
    school.own.send_form(f"{school.turn(ada)}/labels", moves=["closed_question"])
    _review(school, ada)
    assert not _is_waiting(school, ada)
    ada.say("/dispute 1 it was not closed")
    assert "dispute" in school.transcript(ada).entry.flags and _is_waiting(school, ada)
    assert school.transcript(ada).turns[0].dispute == "it was evoking\nit was not closed"


def test_after_a_move_no_words_reach_the_old_cohort(school):
    ada = school.trainee("ada", ASK)
    theirs = cohorts.create(school.store, "Class B")
    ada.say(f"/start {theirs.invite}")
    [notice] = ada.say("What about Quokkamoved?")
    assert "changed cohort" in notice.text
    assert all(
        "changed cohort" in ada.hear(line) for line in ("/retry 1", "/dispute 1 it was kind")
    )
    ada.hear(notice.buttons[0].command, "What about Quokkamoved?")
    assert [len(school.transcript(ada).turns), school.transcript(ada, 2)] == [1, None]
    page = f"/cohorts/{theirs.id}/trainees/{ada.person.id}/sessions/2"
    assert "Quokkamoved" in school.admin().get(page).text


def test_a_name_that_another_supervisor_uses_is_not_refused(school):
    other = school.browser(staff.add(school.store, "Dr Other"))
    assert other.send_form("/cohorts", name="Class A").status_code == 200
    assert other.send_form("/cohorts", name="Class A").status_code == 400
    with pytest.raises(PracticumError, match=f"Several cohorts .* {school.cohort_id}"):
        cohorts.named(school.store, "Class A")


def test_the_workbook_keeps_each_cell_as_it_was_meant(school):
    task = school.assign(assessed="1")
    school.own.send_form(f"{school.home}/assignments/{task.id}/rubric", name=["=Warmth"], top=["5"])
    [criterion] = school.cohort.assignments[0].rubric
    ada = school.trainee("=1+1\x07", ASK, "/end")
    marks = {
        "8-10": "8-10",
        "2:1": "2:1",
        "7/10": "7/10",
        "007": "007",
        "#N/A": "#N/A",
        "72.5": 72.5,
        "": "3.5/5",
    }
    for typed, stored in marks.items():
        fields = {"criterion": criterion.id, "points": "3,5", "note": "-ok", "remark": "=A1\nسارا"}
        school.own.send_form(f"{school.page(ada, 1)}/mark", value=typed, **fields)
        sheets = _sheets(school)
        [row] = sheets["Gradebook"]
        assert (row["Mark"].value, row["Mark"].data_type) == (
            stored,
            "n" if stored == 72.5 else "s",
        )
    assert [(row[name].value, row[name].data_type) for name in ("Trainee", "Remark", "Points")] == [
        ("=1+1", "s"),
        ("=A1\nسارا", "s"),
        (3.5, "n"),
    ]
    assert (row["Due"].value.date(), row["Turns"].value) == (task.due, 1)
    [score] = sheets["Rubrics"]
    assert [score[name].value for name in ("Criterion", "Points", "Out of", "Comment")] == [
        "=Warmth",
        3.5,
        5,
        "-ok",
    ]
