import html
import re
import tempfile
import threading
import time

import pytest
from playwright.sync_api import expect

from practicum.console import upload_shelf
from practicum.core.store import staff
from practicum.core.transcripts import coding
from tests.kit.chromium import browse, follow, needs_chromium, overflow, press, second_tab, sign_in

CLASS = """Role-play, week 3
Teacher: Start whenever you are ready.
Maria: What brings you here today?
John: My doctor sent me about my <b>drinking</b>.
Skill used: Open question
Maria: So you feel worn out by it all.
John: Yes, I am tired every morning.
"""


@pytest.fixture
def gate(monkeypatch):
    """Hold the real coding before its third turn, until the gate is set."""
    opened, code = threading.Event(), coding.code

    def held(transcript, name, roles, on_progress):
        def progress(done, total):
            on_progress(done, total)
            assert done != 2 or opened.wait(90)

        return code(transcript, name, roles, progress)

    monkeypatch.setattr(coding, "code", held)
    yield opened
    opened.set()


def upload(browser, text=CLASS):
    answer = browser.send_form("/review", pasted=text, keep="1")
    while "data-progress" in answer.text:
        answer = browser.get(answer.url)
    return answer


def choose(page, **roles):
    for name, role in roles.items():
        page.get_by_label(f"Role of {name}").select_option(label=role)


@needs_chromium
def test_a_supervisor_sets_the_speakers_follows_the_work_and_changes_them(school, gate):
    def walk(page):
        follow(page, "Code a transcript")
        file = {
            "name": "w" * 70 + ".txt",
            "mimeType": "text/plain",
            "buffer": CLASS.encode("utf-16"),
        }
        page.get_by_label("File").set_input_files(file)
        press(page, "Read it")
        john = page.locator(".voice", has_text="John")
        expect(john).to_contain_text("2 turns")
        expect(john).to_contain_text("about my <b>drinking</b>.")
        expect(page.locator(".voice").first).to_contain_text("Suggested by the names: left out")
        expect(page.get_by_label("Role of Maria")).to_have_value("")
        expect(page.locator("#set-aside")).to_contain_text("Line 5Skill used: Open question")
        assert overflow(page) <= 0

        choose(page, Maria="Client", John="Client")
        press(page, "Code it")
        expect(page.get_by_role("alert")).to_contain_text("has to be the counsellor")
        expect(page.get_by_label("Role of John")).to_have_value("client")

        stale = second_tab(page)
        choose(page, Maria="Counsellor")
        page.wait_for_timeout(1500)  # the console ignores a second press sooner than this
        press(page, "Code it")
        expect(page.get_by_role("status")).to_have_text("Coded 2 of 4 turns")
        expect(page.get_by_label("Progress")).to_have_attribute("value", "2")
        assert overflow(page) <= 0
        assert "Coding" in school.own.get("/review").text
        gate.set()
        expect(page.get_by_label("Speakers")).to_contain_text("Teacher: left outMaria: counsellor")
        expect(page.locator(".said").first).to_contain_text("What brings you here today?")
        assert overflow(page) <= 0

        follow(page, "Change the speakers")
        expect(page.get_by_label("Role of Maria")).to_have_value("counsellor")
        choose(page, Maria="Client", John="Counsellor")
        press(page, "Code it")
        expect(page.locator(".said").first).to_contain_text("My doctor sent me")

        press(page, "Delete now")
        expect(page.get_by_role("status")).to_have_text("The transcript is deleted.")
        choose(stale, Maria="Counsellor", John="Client")
        press(stale, "Code it")
        expect(stale.get_by_role("alert")).to_contain_text("no longer here")

    browse(school, walk, 360, refusals=(400, 404))


@needs_chromium
def test_pasted_text_outlasts_every_refusal(school):
    def walk(page):
        follow(page, "Code a transcript")
        box = page.get_by_label("Or paste it")

        def refused(text, cause):
            box.fill(text)
            page.get_by_role("button", name="Read it").click()
            expect(page.get_by_role("alert")).to_contain_text(cause)
            assert box.input_value() == text

        refused("\nJust some prose.\nAnd more.", "names no speakers")
        refused("é" * 500_001, "over the limit of 1 MB")
        page.get_by_label("File").set_input_files(
            {"name": "a.txt", "mimeType": "text/plain", "buffer": b"a"}
        )
        refused(CLASS, "both a file and pasted text")
        page.get_by_role("button", name="Remove the file").click()
        page.context.clear_cookies()
        refused(CLASS, "You are signed out")
        sign_in(school, page.context.new_page())
        press(page, "Read it")
        expect(page.get_by_role("heading", level=1)).to_have_text("Who is speaking?")

    browse(school, walk, refusals=(400, 401))


def test_a_refusal_hands_pasted_text_back_without_scripts(school):
    answer = upload(school.own, "Ann: Hello & <welcome>.")
    assert answer.status_code == 400 and "only one speaker" in answer.text
    assert "Ann: Hello &amp; &lt;welcome&gt;.</textarea>" in answer.text
    long = upload(school.own, "Ann: Well?\nBen: No.\n" * 1001).text
    assert "over 2,000 turns" in long and long.count("Ben: No.") == 1001


def test_a_transcript_is_its_uploaders_alone_and_never_reaches_the_disk(school, monkeypatch):
    monkeypatch.setattr(tempfile, "TemporaryFile", None)
    before = school.store.redis.dbsize()
    sent = {
        "data": {"csrf": school.own.csrf, "keep": "1"},
        "files": {"file": CLASS + " " * 1_500_000},
    }
    path = school.own.post("/review", **sent).url.path
    assert path.startswith("/review/") and school.store.redis.dbsize() == before
    for other in (school.admin(), school.browser(staff.add(school.store, "Dr Other"))):
        assert path not in other.get("/review").text
        for end in ("", "/speakers", "/progress"):
            assert other.get(path + end).status_code == 404
        for end in ("/speakers", "/delete"):
            assert other.send_form(path + end).status_code == 404
    assert school.own.get(path).status_code == 200


def test_only_a_few_are_kept_and_not_for_long(school, monkeypatch):
    paths = [upload(school.own).url.path for _ in range(upload_shelf.MOST_EACH + 1)]
    assert [school.own.get(path).status_code for path in paths[:2]] == [404, 200]
    monkeypatch.setattr(upload_shelf, "MOST_IN_ALL", upload_shelf.MOST_EACH)
    full = upload(school.admin())
    assert "which is its limit" in full.text and "Role-play, week 3" in full.text

    monkeypatch.setattr(upload_shelf, "KEPT_MINUTES", 0)
    path, deadline = upload(school.own).url.path, time.monotonic() + 30
    assert school.own.get(path).status_code == 404
    while path in school.own.get("/review").text:
        assert time.monotonic() < deadline


def test_a_script_still_gets_its_report_in_the_answer(school):
    asked = school.own.send_form("/review", pasted=CLASS)
    held = html.unescape(re.search(r'name="held" value="([^"]+)"', asked.text)[1])
    assert 'name="counsellor" value="Maria"' in asked.text
    report = school.own.send_form("/review", held=held, counsellor="Maria").text
    assert "<bdi>John</bdi>: client" in report and "nor client: Teacher." in report
    assert "Your transcripts" not in school.own.get("/review").text
