"""A supervisor's week, in Chromium."""

import re

from playwright.sync_api import expect

from tests.kit.chromium import browse, follow, needs_chromium, press

pytestmark = needs_chromium


def _key(page, key):
    with page.expect_navigation():
        page.keyboard.press(key)


def test_the_week(school):
    def walk(page):
        page.get_by_label("Name").fill("Autumn MI")
        press(page, "Create cohort")
        join = page.locator("#invite code").inner_text()
        ada, bob, sara = (school.service.user(n, "telegram") for n in ("Ada", "Bob", "سارا"))
        for user in (ada, bob, sara):
            user.hear(join, "/agree")
        press(page, "Revoke")
        assert "Autumn MI" not in school.service.user("Late", "telegram").hear(join)

        page.locator("#assign [name=case]").select_option("mi-smoking")
        page.locator("#assign [name=level]").select_option("2")
        page.locator("#assign [name=assessed]").select_option(label="Assessed")
        press(page, "Assign")
        assert "level 2 of 3" in ada.hear(ada.read()[0].buttons[0].command)
        ada.hear("What do you enjoy about smoking?", "/end", "/confidence 5 5 5 5 5 5 5 5 5 5")
        bob.hear(
            "/practice mi-drinking", "You should just stop.", "/retry", "What do you like about it?"
        )
        bob.hear("That's a pathetic excuse, and you are in denial.", "/dispute 2 I was joking")
        page.reload()
        page.get_by_text("2 not started").click()
        expect(page.locator(".assignment details")).to_contain_text(re.compile(r"Bob \w+, سارا"))
        press(page, "Nudge")
        assert "not started" in sara.read()[-1].text
        bob.read()

        follow(page, "Start reviewing")
        expect(page.locator("tbody tr").first).to_contain_text("Disputed label")
        page.keyboard.press("j")
        _key(page, "Enter")
        first, second = (turn.bounding_box() for turn in page.locator(".retried .turn").all())
        assert first["y"] == second["y"] and first["x"] < second["x"]
        expect(page.get_by_role("img", name=re.compile("readiness, turn by turn"))).to_be_visible()
        expect(page.locator(".reply").first).to_have_css("background-image", re.compile("gradient"))
        page.keyboard.press("f")
        page.keyboard.press("c")
        page.keyboard.type("شوخی هم می‌تواند برنجاند.")
        _key(page, "Control+Enter")
        [comment] = bob.read()
        assert comment.quote and "برنجاند" in comment.text
        expect(page.locator(".note p").last).to_have_css("direction", "rtl")

        turn = page.locator(".turn").last
        turn.get_by_text("Correct labels").click()
        for box in turn.get_by_role("checkbox").all():
            if box.is_checked():
                box.uncheck()
        turn.get_by_label("small talk").check()
        press(page, "Save labels", turn)
        expect(turn).to_contain_text("Corrected by Dr Own. The observer read:")
        expect(page.locator("#counts")).to_contain_text(re.compile(r"Harmful turns\s*0"))

        _key(page, "r")
        expect(page.locator("h1")).to_contain_text("Ada")
        page.get_by_label("Mark", exact=True).fill("B+")
        page.get_by_label("Send it to their chat").check()
        press(page, "Save mark")
        assert "B+" in ada.read()[-1].text
        follow(page, "Print")
        expect(page.locator(".sheet")).to_contain_text("Mark: B+")
        page.go_back()
        press(page, "Reviewed, next")
        expect(page.locator("main")).to_contain_text("0 sessions")

        follow(page, "Trends")
        expect(page.get_by_role("img", name=re.compile(r": 5\.0"))).to_be_visible()
        school.give_sheet(sara, "I am useless")
        sara.say("/journal share 1")
        follow(page, "Reframing")
        follow(page, "سارا")
        expect(page.locator("main")).to_contain_text("Add one piece of evidence.")

        follow(page, "Overview")
        with page.expect_download() as download:
            page.get_by_role("link", name="Gradebook (CSV)").click()
        assert ",B+," in download.value.path().read_text(encoding="utf-8-sig")
        follow(page, "Bob")
        press(page, "Remove from cohort")
        assert "removed you" in bob.read()[0].text
        assert "Choose a case" not in bob.hear("/practice")

    browse(school, walk, 1280)
