import time
from datetime import date, timedelta

from practicum.core.store import cohorts, staff

DUE = date.today() + timedelta(days=3)
ANSWERS = ("Are you thinking of killing yourself?", "Have you been having thoughts of suicide?")


def assign(school, **fields):
    given = {"skill": "asking_suicide", "due": DUE, "passes": 2} | fields
    return school.own.send_form(f"{school.home}/drills", **given)


def test_an_assigned_drill_is_announced_counted_and_shown_without_words(school):
    ada, _bo = school.trainee("ada"), school.trainee("bo")
    ada.hear(
        "/drill asking_suicide", "Do you want to end your life?", at=time.time()
    )  # not yet set
    assert assign(school).status_code == 200
    [told] = ada.read()
    assert f"0 of 2 passed, due {DUE}" in ada.hear("/assignments")
    for answer in ANSWERS:
        last = ada.hear(told.buttons[0].command, answer)
    assert "2 of 2 passed" in ada.hear("/assignments") and "completes your" in last
    page = school.own.get(f"{school.home}/drills").text
    assert "3 of 3" in page and "1 finished" in page and "(0 of 2)" in page
    assert "killing yourself" not in page
    assert "the grid of drills" in ada.say("/export")[-1].file.text

    school.own.send_form(f"{school.home}/drills/{school.cohort.drills[0].id}/withdraw")
    assert "no assignments" in ada.hear("/assignments")


def test_a_bad_assignment_is_refused_with_its_cause(school):
    assert "already passed" in assign(school, due=date.today() - timedelta(days=1)).text
    assert "no such drill" in assign(school, skill="juggling").text
    assert "passes" in assign(school, passes=0).text and school.cohort.drills == []
    assign(school)
    assert "already set" in assign(school).text and len(school.cohort.drills) == 1


def test_drills_done_in_one_cohort_are_not_shown_to_the_next(school):
    ada, other = school.trainee("ada"), staff.add(school.store, "Dr Other")
    ada.hear("/drill asking_suicide", ANSWERS[0])
    theirs = cohorts.create(school.store, "Class B", [other.id])
    ada.say(f"/start {theirs.invite}")
    page = school.browser(other).get(f"/cohorts/{theirs.id}/drills").text
    assert "ada" in page and "1 of 1" not in page
