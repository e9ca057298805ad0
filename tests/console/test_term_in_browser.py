"""A term in Chromium: two tabs on one record, and typing that is never lost."""

import re
from datetime import date, timedelta

from playwright.sync_api import expect

from practicum.core.store import cohorts, members, outbox, staff
from tests.kit.chromium import browse, follow, needs_chromium, overflow, press, second_tab, sign_in

pytestmark = needs_chromium

ASK = "What do you enjoy about smoking?"
REFLECT = "On a long shift, it's the few minutes that are really yours."


def _in(days):
    return str(date.today() + timedelta(days))


def _field(within, label):
    return within.get_by_label(label, exact=True)


def _remark(page):
    return page.locator("#mark [name=remark]")


def test_an_assignment_is_changed_extended_and_marked_against_its_rubric(school):
    task = school.assign(assessed="1")
    ada, bob = school.trainee("ada", ASK, "/end"), school.trainee("bob")

    def walk(page):
        page.goto(school.address + school.home)
        follow(page, "Marks and changes")
        stale = second_tab(page)
        _field(page, "Due").fill(_in(9))
        for row, (name, top) in zip(
            page.locator(".criterion").all(), [("Empathy", "6"), ("Evoking", "four")], strict=False
        ):
            _field(row, "Name").fill(name)
            _field(row, "Points").fill(top)
        press(page, "Save changes")
        expect(page.locator(".heading")).to_contain_text(f"due {_in(9)}. 1 finished")
        assert (ada.read(), f"due {_in(9)}" in bob.read()[0].text) == ([], True)

        press(page, "Save rubric")
        expect(page.get_by_role("alert")).to_contain_text("Criterion 2 needs its points")
        _field(page.locator(".criterion").nth(1), "Points").fill("4")
        press(page, "Save rubric")
        expect(page.locator(".unsaved")).to_have_count(0)

        stale.get_by_label("Title").fill("Week 3")
        press(stale, "Save changes")
        expect(stale.get_by_role("alert")).to_contain_text("changed after you opened it")
        expect(stale.get_by_label("Title")).to_have_value("Week 3")
        assert str(school.cohort.assignments[0].due) == _in(9)

        page.locator("#extend select").select_option(bob.person.id)
        _field(page, "Until").fill(_in(20))
        press(page, "Extend")
        assert f"due {_in(20)}" in bob.read()[0].text
        assert "Empathy (out of 6)" in bob.hear("/practice mi-smoking")

        follow(page, "Finished")
        _field(page, "Of 6").fill("7")
        _field(page, "Of 4").fill("2.5")
        _field(page, "Why").first.fill("You stayed with him.")
        _field(page, "Send it to their chat").check()
        press(page, "Save mark")
        expect(page.get_by_role("alert")).to_contain_text("from 0 to 6")
        _field(page, "Of 6").fill("5")
        page.reload()
        expect(_field(page, "Of 4")).to_have_value("2.5")
        press(page, "Save mark")
        for told in (
            ada.read()[0].text,
            ada.hear("/assignments"),
            ada.say("/export")[-1].file.text,
        ):
            assert "7.5/10" in told and "Empathy: 5 of 6. You stayed with him." in told

        press(page, "Reopen it")
        ada.hear(ada.read()[0].buttons[0].command, REFLECT)
        page.reload()
        expect(page.locator("#mark")).to_contain_text("from before the session was reopened")
        _field(page, "Mark").fill("Merit")
        press(page, "Save and close it")
        entry = school.transcript(ada).entry
        assert (entry.result, entry.session.line, entry.session.assignment) == (
            "Merit",
            [1, 2],
            task.id,
        )
        assert ada.hear("/assignments").count("Done") == 1

    browse(school, walk, refusals=(400, 409))


def test_no_typed_mark_or_comment_is_lost(school):
    ada = school.trainee("ada", ASK, REFLECT, "/end", case="mi-smoking assessed")

    def walk(page):
        page.goto(school.address + school.page(ada, 1))
        stale, (first, second) = second_tab(page), page.locator(".turn").all()
        _remark(page).fill("A remark\nwith no mark")
        for turn, words in ((first, "Sent."), (second, "Half a thou")):
            turn.get_by_text("Comment", exact=True).click()
            turn.locator("textarea").fill(words)
        press(page, "Send comment", first)
        expect(first.locator("textarea")).to_have_value("")
        expect(second.locator("textarea")).to_be_visible()

        press(page, "Mark reviewed")
        expect(page.locator(".unsaved")).to_have_count(2)
        follow(page, "a mark")
        page.context.clear_cookies()
        press(page, "Save mark")
        expect(page.locator("h1")).to_have_text("Sign in")
        sign_in(school, page)
        follow(page, "a mark")
        expect(second.locator("textarea")).to_have_value("Half a thou")
        press(page, "Save mark")
        entry = school.transcript(ada).entry
        assert (entry.notes.mark.remark, entry.needs_mark) == ("A remark\nwith no mark", True)
        _field(page, "Mark").fill("A")
        press(page, "Save mark")

        _remark(stale).fill("From the other tab")
        press(stale, "Save mark")
        expect(stale.locator("h1")).to_have_text("That form is out of date")
        press(stale, "Go back")
        press(stale, "Save mark")
        expect(stale.locator("#mark .note")).to_contain_text("Mark: A")
        expect(_remark(stale)).to_have_value("From the other tab")
        assert school.transcript(ada).entry.result == "A"
        _field(stale, "Mark").fill("B")
        press(stale, "Save mark")
        assert school.transcript(ada).entry.result == "B"

        page.get_by_role("button", name="Discard it").click()
        page.reload()
        expect(second.locator("textarea")).to_have_value("")

    browse(school, walk, refusals=(401, 403, 409))


def test_the_queue_brings_back_what_changed(school):
    ada = school.trainee("ada", REFLECT, REFLECT)

    def waiting(page):
        page.goto(f"{school.address}{school.home}/queue")
        return page.locator("tbody")

    def walk(page):
        here = school.address + school.page(ada, 1)
        page.goto(here)
        stale, turn = second_tab(page), page.locator(".turn").last
        expect(turn).to_contain_text("A repeat of an earlier line")
        before = school.transcript(ada).entry.summary.tally.skilled
        for tab, label in ((page, "complex reflection"), (stale, "affirmation")):
            tab.locator(".turn").last.get_by_text("Correct labels").click()
            _field(tab.locator(".turn").last, label).check()
            press(tab, "Save labels", tab.locator(".turn").last)
        expect(stale.get_by_role("alert")).to_contain_text("changed after you opened it")
        assert school.transcript(ada).entry.summary.tally.skilled == before + 1

        turn.get_by_text("Comment", exact=True).click()
        turn.locator("textarea").fill("Try something new.")
        press(page, "Send comment", turn)
        expect(turn).to_contain_text("Waiting to be sent")
        press(page, "Mark reviewed")
        expect(waiting(page)).to_have_count(0)
        members.give_up(
            outbox.next_delivery(school.store, "telegram", school.store.account(ada.address))
        )
        expect(waiting(page)).to_contain_text("Not delivered")
        page.goto(here)
        press(page, "Send it again")
        assert "Try something new." in ada.read()[0].text
        page.reload()
        expect(turn.locator(".note .chip")).to_have_text("Delivered")

        press(page, "Put back in the queue")
        page.goto(here)
        ada.say("/end")
        press(page, "Mark reviewed")
        expect(waiting(page)).to_contain_text("ada")
        page.goto(here)
        press(page, "Mark reviewed")
        ada.say("/dispute 2 I meant it differently")
        expect(waiting(page)).to_contain_text("Disputed label")

    browse(school, walk, refusals=(409,))


def test_people_are_told_apart_and_a_stale_page_takes_no_access(school):
    admin = staff.add(school.store, "The admin", admin=True)
    twins = [school.service.user(f"id{n}", "telegram") for n in (1, 2)]
    for twin in twins:
        twin.fields["name"] = "Sam"
        twin.hear(f"/start {school.cohort.invite}", "/agree")

    def walk(page):
        page.goto(school.address + school.home)
        code = re.search(r"code is (\w+)", twins[1].hear("/assignments"))[1]
        follow(page, "Sam", page.locator("tr", has_text=code))
        page.get_by_label("Name or student number").fill("Sam Okoro 2291")
        press(page, "Save name")
        follow(page, "Overview")
        assert page.locator("tbody a").all_inner_texts() == ["Sam", "Sam Okoro 2291"]

        page.goto(f"{school.address}/admin/supervisors")
        made = cohorts.create(school.store, "Made meanwhile", [school.supervisor.id])
        staff.save(school.store, school.supervisor.model_copy(update={"admin": True}))
        card = page.locator("section", has=page.get_by_role("heading", name="Dr Own"))
        card.get_by_label("Class A").uncheck()
        press(page, "Save", card)
        assert school.cohort.supervisors == []
        assert cohorts.get(school.store, made.id).supervisors == [school.supervisor.id]
        assert staff.get(school.store, school.supervisor.id).admin

    browse(school, walk, supervisor=admin)


def test_pages_fit_a_phone_and_say_their_numbers(school):
    long = "Wolfeschlegelsteinhausenbergerdorff" * 2
    admin, task = (
        staff.add(school.store, long, admin=True),
        school.assign(assessed="1", name=long[:60]),
    )
    assignment = f"{school.home}/assignments/{task.id}"
    school.own.send_form(f"{assignment}/rubric", name=[long], top=["5"])
    ada = school.trainee(long, ASK, "/end", "/confidence 5 5 5 5 5 5 5 5 5 6")
    school.own.send_form(f"{school.turn(ada)}/comment", text=long)
    school.give_sheet(ada, long)
    ada.say("/journal share 1")
    own = (f"{school.home}{tail}" for tail in ("/queue", "/reframing"))
    paths = ["/", "/account", "/observer", "/admin/status", "/admin/supervisors", *own, assignment]
    paths += [school.page(ada, 1), f"{assignment}/print", f"{school.page(ada)}/reframes/1"]
    paths += ["/admin/views", school.home, school.page(ada), f"{school.home}/trends"]

    def walk(page):
        for path in paths:
            page.goto(school.address + path)
            assert overflow(page) <= 0, path
            assert not re.search(
                r"(?<![\d.])1\s(trainee|session|turn|assignment)s", page.inner_text("main")
            ), path
        assert page.locator(".plot .value").all_text_contents() == ["100%", "0%", "5.1"]

    browse(school, walk, 320, supervisor=admin)
