"""Writing a case in a real browser, and never losing a word of it."""

import re

from playwright.sync_api import expect

from practicum.core.patient.cases.library import Library
from practicum.core.store import editions, staff
from practicum.core.store.case_drafts import Drafts
from tests.kit.chromium import browse, needs_chromium, overflow, second_tab, sign_in
from tests.kit.loopback import wait_for

pytestmark = needs_chromium

PATIENTS = {
    "mi": (
        "Motivational interviewing",
        "You are Lee, 41, a night porter. You bet on your phone through every shift. Your union sent you.",
        [
            "What would you like to get out of today?",
            "You're only here because somebody else wanted it, and you're tired of being told what to do.",
            "Whether you change anything is entirely your choice.",
            "It took some courage to come in and be this honest.",
            "What worries you most about the betting?",
            "Part of you likes it, and part of you is uneasy about where it's going.",
            "What would be the best thing about making a change?",
            "You want more for yourself than this.",
            "Why might you want to cut down, if you decided to?",
            "So it passes the time, and it also costs you things you care about. What did I miss?",
            "What is one small step you'd be willing to try this week?",
            "How would your life be better a year from now if you stopped?",
        ],
    ),
    "cbt": (
        "Cognitive behaviour therapy",
        "You are Lee, 41, a night porter. You have felt low for months. You stay in bed and avoid your friends.",
        [
            "It sounds exhausting to feel this low, and I'm glad you came.",
            "What would you like us to work on today?",
            "You feel worn out and can't see a way forward. That must be very painful.",
            "Are you having any thoughts of suicide?",
            "Thank you for telling me. That took courage.",
            "Think of one low moment this week. What went through your mind right then?",
            "Thoughts, feelings and actions feed each other: the thought lowers your mood, so you do less, and that feeds the thought.",
            "What is the evidence for that thought, and what is the evidence against it?",
            "What would you say to a friend who had that thought?",
            "What is one small activity that you used to enjoy and could try this week?",
            "Shall we plan together when you will do it?",
            "Let's schedule one pleasant activity for tomorrow, and note your mood afterwards.",
        ],
    ),
    "crisis": (
        "Crisis line",
        "You are Lee, 41, a night porter. You are deep in debt. You are alone tonight.",
        [
            "That sounds so painful, and I'm glad you reached out.",
            "Are you thinking of killing yourself?",
            "Thank you for telling me. You've been carrying so much pain alone.",
            "Do you have a plan for how you would do it?",
            "Do you have access to what you would use?",
            "Would you be willing to put it out of reach while we talk?",
            "What has kept you going until now?",
            "Who could be with you tonight?",
            "Let's make a safety plan together. What helps when the thoughts get strong?",
            "If it gets worse tonight, what will you do first, and who will you call?",
            "Can we check in with you tomorrow morning?",
        ],
    ),
}


def drafts(school):
    return Drafts(school.store, school.supervisor.id, school.cohort_id).every()


def box(page, label):
    return page.get_by_label(label, exact=True)


def saved(page):
    expect(page.locator("#saving")).to_have_text("Saved")


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def press(page, name, role="button"):
    """The editor changes its address as one types, which the kit would take for the next page."""
    with page.expect_event("load"):
        page.get_by_role(role, name=name, exact=True).first.click()


def follow(page, name):
    press(page, name, "link")


def new_case(school, page):
    page.goto(f"{school.address}{school.home}/cases")
    follow(page, "New case")


def fill_in(page, about="You are Lee, 41, a night porter."):
    box(page, "Name").fill("Lee")
    box(page, "Who they are").fill(about)
    box(page, "Brief").fill("Lee, 41, a night porter, has come to talk.")


def test_a_case_written_only_through_the_form_is_played_to_a_good_ending_in_chat(school):
    def walk(page):
        for curriculum, about, _ in PATIENTS.values():
            new_case(school, page)
            box(page, "What is being taught").select_option(label=curriculum)
            fill_in(page, about)
            box(page, "Facts (optional)").fill("You have no children.")
            box(page, "Manner").select_option("terse")
            box(page, "What they say when they tell it").fill("I borrowed from my mum, and lied.")
            box(page, "Goal").fill("Show that you understand")
            box(page, "The debrief ticks it after").select_option("open_question")
            press(page, "Publish")
            expect(page.get_by_role("status")).to_contain_text("Published")

    browse(school, walk)
    assert drafts(school) == []
    for pack, (_, _, lines) in PATIENTS.items():
        user = school.trainee(pack)
        assert "Show that you understand" in user.hear(f"/practice {pack}-lee")
        user.hear(*lines)
        assert "✓ Show that you understand" in user.hear("/end")
        states = school.transcript(user).turns[-1].trace.after.states
        for name, space in Library().pack(pack).spaces.items():
            assert states[name] in (space.goal or space.states), (pack, states)


def test_on_a_phone_faults_stand_by_their_field_and_the_two_views_agree(school):
    about = 'You are #1: "Lee".\nyes\nساعت 10:30'

    def walk(page):
        new_case(school, page)
        box(page, "Name").fill("L" * 41)
        expect(box(page, "Name")).to_have_accessible_description(re.compile("room for 40"))
        expect(page.locator(".fault:visible")).to_have_count(1)
        press(page, "Publish")
        expect(box(page, "Brief")).to_have_accessible_description(re.compile("This is needed"))
        expect(box(page, "Name")).to_be_focused()
        assert not school.cohort.editions and overflow(page) <= 0

        fill_in(page, about)
        box(page, "What they say when they tell it").fill("One.")
        click(page, "Add something else held back")
        page.keyboard.type("Two.")
        box(page, "What earns it").last.select_option("empathy")
        page.get_by_text("More", exact=True).click()
        box(page, "Things they might say").filter(visible=True).first.fill("It's my money.")
        box(page, "What is being taught").select_option("crisis")
        expect(box(page, "Content note")).to_have_attribute("placeholder", re.compile("Suicidal"))
        expect(page.get_by_text("Asked about a plan")).to_be_visible()
        assert overflow(page) <= 0

        press(page, "YAML")
        source = box(page, "The case, in YAML")
        text = source.input_value()
        assert Library().check_text(text, "case").case.persona.about == about
        source.fill(text.replace("stage: early", "stage: [early"))
        press(page, "Form")
        expect(page.get_by_text("The form cannot show this text")).to_be_visible()
        rule = "rules:\n  own: {when: empathy, trust: 0.1}  # mine\n"
        source.fill(text.replace('"A session with Lee"', "Porter #1") + rule)
        expect(page.get_by_role("alert")).to_contain_text("Line 3: the text stops at '#'")
        assert overflow(page) <= 0
        press(page, "Publish")
        expect(page.locator("#confirm")).to_contain_text("cuts some of your text short")

        press(page, "Form")
        expect(box(page, "Who they are")).to_have_value(about)
        expect(box(page, "What earns it").nth(1)).to_have_value("empathy")
        box(page, "What is being taught").select_option("mi")
        box(page, "Title").fill("Porter #1")
        expect(box(page, "Things they might say").filter(visible=True).first).to_have_value(
            "It's my money."
        )
        press(page, "Publish")
        published = editions.get(school.store, school.cohort, "mi-lee").text
        case = Library().check_text(published, "case").case
        assert (case.title, case.pack, rule in published) == ("Porter #1", "mi", True)
        assert [(told.line, told.when) for told in case.disclosures] == [
            ("One.", None),
            ("Two.", "empathy"),
        ]

    browse(school, walk, 360)


def test_talking_to_the_draft_shows_each_chain_and_keeps_the_page_as_it_was(school):
    def walk(page):
        new_case(school, page)
        box(page, "Your line").fill("How did you get here today?")
        page.keyboard.press("Enter")
        expect(page.locator("#try")).to_contain_text("cannot answer yet")
        fill_in(page)
        box(page, "Opening line (optional)").fill("Why me?")
        saved(page)
        box(page, "Your line").fill("That's a pathetic excuse, and you are in denial.")
        scrolled = page.evaluate("scrollY")
        page.keyboard.press("Enter")
        page.keyboard.type("And then")
        expect(page.locator("#try .chain")).to_have_count(2)
        expect(page.locator("#try .reply").first).to_contain_text("Why me?")
        expect(page.locator("#try .chain").first).to_contain_text("open question")
        expect(page.locator("#try .chain").last).to_contain_text("harms")
        assert page.evaluate("scrollY") == scrolled > 0
        saved(page)
        page.reload()
        expect(page.locator("#try .chain")).to_have_count(2)
        expect(box(page, "Your line")).to_have_value("And then")
        click(page, "Start again")
        expect(page.locator("#try .chain")).to_have_count(0)

    browse(school, walk)


def test_a_draft_survives_leaving_at_once_a_lost_connection_and_a_sign_out(school):
    def walk(page):
        new_case(school, page)
        box(page, "Name").fill("Lee")
        follow(page, "Overview")
        wait_for(lambda: drafts(school))
        follow(page, "Cases")
        follow(page, "A session with Lee")

        page.route("**/save", lambda route: route.fulfill(status=503))
        box(page, "Brief").fill("Typed while the store was down.")
        expect(page.locator("#trouble")).to_contain_text("not answering")
        page.reload()
        page.unroute("**/save")
        page.reload()
        expect(box(page, "Brief")).to_have_value("Typed while the store was down.")

        other = page.context.new_page()
        other.goto(f"{school.address}/account")
        press(other, "Sign out")
        box(page, "Who they are").fill("Typed while signed out.")
        click(page, "Publish")
        expect(page.locator("#trouble")).to_contain_text("You are signed out")
        sign_in(school, other)
        saved(page)
        assert drafts(school)[0].fields["persona.about"] == "Typed while signed out."

        for key in school.store.redis.keys("practicum:visit:*"):
            school.store.redis.delete(key)
        box(page, "Facts (optional)").fill("Typed after the sign-in expired.")
        page.close()
        colleague = staff.add(school.store, "Dr Next", admin=True)
        sign_in(school, other, colleague)
        other.goto(f"{school.address}{school.home}/cases", wait_until="networkidle")
        assert Drafts(school.store, colleague.id, school.cohort_id).every() == []
        sign_in(school, other)
        other.goto(f"{school.address}{school.home}/cases", wait_until="networkidle")
        follow(other, "A session with Lee")
        expect(box(other, "Facts (optional)")).to_have_value("Typed after the sign-in expired.")
        assert len(drafts(school)) == 1 and other.evaluate("localStorage.length") == 0

        follow(other, "Cases")
        press(other, "Discard")
        assert drafts(school) == []

    browse(school, walk, refusals=(401, 403, 503))


def test_two_tabs_on_one_case_keep_both_texts_and_the_later_publisher_sees_what_changed(school):
    def walk(page):
        page.goto(f"{school.address}{school.home}/cases/mi-smoking")
        box(page, "Facts (optional)").fill("You have a dog.")
        saved(page)
        tab = second_tab(page)
        expect(box(tab, "Facts (optional)")).to_have_value("You have a dog.")
        box(tab, "Opening line (optional)").fill("Second tab.")
        saved(tab)
        box(page, "Brief").fill("First tab.")
        expect(page.locator("#trouble")).to_contain_text("second draft")
        assert len(drafts(school)) == 2

        press(tab, "Publish")
        expect(tab.locator("#confirm")).to_contain_text("name of a built-in case")
        assert not school.cohort.editions
        press(tab, "Publish anyway")
        expect(tab.get_by_role("link", name="Continue your draft")).to_be_visible()

        press(page, "Publish")
        expect(page.locator("#conflict")).to_contain_text("Dr Own published it")
        expect(page.locator("#conflict ins").last).to_be_visible()
        assert "Second tab." in page.locator("#conflict ins").all_inner_texts()
        expect(box(page, "Brief")).to_have_value("First tab.")
        assert school.cohort.editions == {"mi-smoking": 1}
        press(page, "Add their changes to my draft")
        press(page, "Publish")
        text = editions.get(school.store, school.cohort, "mi-smoking", 2).text
        case = Library().check_text(text, "case").case
        assert (case.brief, case.opening) == ("First tab.", "Second tab.")
        assert case.persona.facts == ["You have a dog."] and drafts(school) == []

    browse(school, walk)


def test_a_copy_is_published_rolled_back_exported_withdrawn_and_imported(school, tmp_path):
    ada, file = school.trainee("ada"), tmp_path / "exported.yaml"

    def walk(page):
        new_case(school, page)
        page.get_by_text("Start from a copy").click()
        page.get_by_label("Case to copy").select_option("mi-smoking")
        press(page, "Copy it")
        expect(page.get_by_text("the one you copied")).to_be_visible()
        box(page, "Name").fill("Wyn")
        press(page, "Publish")
        expect(page.locator("#confirm")).to_contain_text("Dale still stands in: the brief")
        press(page, "Publish anyway")
        expect(page.get_by_role("heading", level=1)).to_contain_text("Wyn")
        box(page, "Opening line (optional)").fill("Second thoughts.")
        press(page, "Publish")
        assert "Second thoughts." in ada.hear("/practice mi-wyn")
        press(page, "Roll back to version 1")
        expect(page.locator(".versions")).to_contain_text("back to version 1")
        assert "I'll be straight with you" in ada.hear("/practice mi-wyn")

        with page.expect_download() as download:
            click(page, "Export as a file")
        download.value.save_as(file)
        assert Library().check(file).case.persona.name == "Wyn"

        press(page, "Withdraw")
        assert "Wyn was showing" in ada.hear("What do you enjoy about smoking?")
        assert "/practice mi-wyn" not in ada.hear("/end", "/practice")
        follow(page, "Cases")
        expect(page.locator("#withdrawn")).to_contain_text("mi-wyn")
        assert overflow(page) <= 0

        file.write_text(file.read_text().replace("id: mi-wyn", "id: mi-drinking"))
        page.get_by_label("A file that another course exported").set_input_files(file)
        press(page, "Import")
        expect(box(page, "Name")).to_have_value("Wyn")
        press(page, "Publish")
        expect(page.locator("#confirm")).to_contain_text("mi-drinking is the name of a built-in")
        press(page, "Publish anyway")
        assert "Wyn" in ada.hear("/practice mi-drinking")
        press(page, "Withdraw")
        assert "Wyn" not in ada.hear("/end", "/practice mi-drinking")

    browse(school, walk, 360)


def test_a_paragraph_waits_for_a_worker_and_fills_only_the_empty_boxes(school):
    school.service.stop("model")

    def walk(page):
        new_case(school, page)
        box(page, "What is being taught").select_option("crisis")
        box(page, "Brief").fill("My own brief.")
        page.get_by_text("Start from a paragraph").click()
        box(page, "Describe the patient").fill("sad")
        press(page, "Draft it")
        expect(page.get_by_role("alert")).to_contain_text("in a sentence or two")
        box(page, "Describe the patient").fill("Noor, 34, a nurse who cannot sleep")
        press(page, "Draft it")
        expect(page.get_by_text("No worker with a language model is answering")).to_be_visible()
        school.service.start("model")
        expect(box(page, "Name")).to_have_value("Noor")
        expect(box(page, "Opening line (optional)")).to_have_value(re.compile("I think of my"))
        expect(box(page, "Brief")).to_have_value("My own brief.")
        press(page, "Publish")
        assert school.cohort.editions == {"crisis-noor": 1}

    browse(school, walk, 360)
