from practicum.core.store import cohorts
from tests.kit.chromium import browse, follow, needs_chromium, overflow
from tests.kit.meetings import NEXT, REVIEW, agree_a_plan, latest

TEXT = "Dale smokes to cope with <b>stress</b> at work."


def twice(school, model):
    user = school.trainee()
    agree_a_plan(user, model)
    user.hear("/end", f"/formulate {TEXT}", NEXT, REVIEW, "/end")
    return user


def test_the_pages_show_the_meetings_what_came_between_and_the_formulation(school, model):
    user = twice(school, model)
    trainee, first, second = (school.own.get(school.page(user, n)).text for n in (None, 1, 2))
    assert "Meetings with <bdi>Dale" in trainee and "1 of 7" in trainee
    assert school.page(user, 2) in first and "&lt;b&gt;stress" in first
    assert school.page(user, 1) in second and "Between meetings" in second and "glovebox" in second

    other = cohorts.create(school.store, "Class B", [school.supervisor.id])
    user.hear(f"/start {other.invite}", "/agree", "/practice mi-smoking", "How are you?")
    page = school.own.get(f"/cohorts/{other.id}/trainees/{user.person.id}")
    assert page.status_code == 200 and "Meetings with" not in page.text


def test_a_later_meeting_does_not_use_up_an_assignment(school, practised):
    school.assign(assessed=True)
    assert "does not count for an assignment" in practised.hear(NEXT)
    assert latest(practised).assignment is None


@needs_chromium
def test_a_supervisor_goes_from_one_meeting_to_the_next_on_a_phone(school, model):
    user = twice(school, model)

    def walk(page):
        page.goto(school.address + school.page(user))
        for link in ("Meeting 1", "Meeting 2 →", "← Meeting 1"):
            assert overflow(page) <= 0
            follow(page, link)
        assert TEXT in page.locator("#formulation").inner_text()

    browse(school, walk, width=360)
