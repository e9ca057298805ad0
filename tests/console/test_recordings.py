import http.client
import os
import threading
import time

import pytest
from playwright.sync_api import expect

from practicum.console import upload_recordings, upload_shelf
from practicum.core.settings import Settings
from tests.kit.chromium import browse, follow, needs_chromium, overflow, press
from tests.kit.recordings import TRIO, Stenographer, encoded, session

PATH = upload_recordings.PATH


@pytest.fixture
def server():
    """It holds its third answer, the second of the writing down, until `gate` is set."""
    with Stenographer() as server:
        server.gate, server.reached = threading.Event(), threading.Event()
        server.before = lambda call: call != 3 or server.reached.set() or server.gate.wait(120)
        yield server
        server.gate.set()


@pytest.fixture
def settings(model, server):
    return Settings(llm_url=f"{model.url}/v1", transcription_url=f"{server.url}/v1")


def send(browser, data, **fields):
    form = {"csrf": browser.csrf} | fields
    return browser.post(PATH, data=form, files={"recording": ("week 3.wav", data)})


def finished(browser, answer):
    while "data-progress" in answer.text:
        time.sleep(0.1)
        answer = browser.get(answer.url)
    return answer


def until(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def begin(school, browser, path=PATH, size=10**9):
    """Announce a big body, and send none of it."""
    connection = http.client.HTTPConnection(school.address.removeprefix("http://"), timeout=30)
    connection.putrequest("POST", path)
    connection.putheader("Cookie", "; ".join(f"{k}={v}" for k, v in browser.cookies.items()))
    connection.putheader("Content-Type", "multipart/form-data; boundary=b")
    connection.putheader("Content-Length", size)
    connection.endheaders()
    return connection


def opening(csrf):
    part = '--b\r\nContent-Disposition: form-data; name="'
    return f'{part}csrf"\r\n\r\n{csrf}\r\n{part}recording"; filename="a.wav"\r\n\r\n'.encode()


@needs_chromium
def test_a_supervisor_uploads_follows_the_work_and_confirms_the_speakers(school, server):
    def walk(page):
        def upload(name, data):
            file = {"name": name, "mimeType": "audio/mp4", "buffer": data}
            page.get_by_label("Sound or video").set_input_files(file)
            page.get_by_role("button", name="Transcribe it").click()

        follow(page, "Code a transcript")
        expect(page.locator("#recording")).to_contain_text("The sound is sent to 127.0.0.1")
        upload("broken.m4a", b"x" * 5000)
        expect(page.get_by_role("alert")).to_contain_text("is damaged, or is not a recording")
        assert overflow(page) <= 0
        page.get_by_label("How many people speak?").select_option("2")
        upload("week 3.m4a", encoded(session(TRIO), "ipod", "aac"))
        expect(page.get_by_role("status")).to_contain_text("Step 4 of 4: writing it down")
        server.gate.set()
        expect(page.get_by_role("note").last).to_contain_text("There seem to be 3 voices")
        page.get_by_label("How many people speak?").select_option("3")
        press(page, "Tell them apart again")
        expect(page.locator(".voice").last).to_contain_text("Let us stop the exercise")
        for number, role in enumerate(("Counsellor", "Client", "Left out"), 1):
            expect(page.get_by_label(f"Role of Speaker {number}")).to_have_value("")
            page.get_by_label(f"Role of Speaker {number}").select_option(label=role)
        assert overflow(page) <= 0
        press(page, "Code it")
        expect(page.locator("#timing")).to_contain_text("Silences over 3 seconds: 2")
        expect(page.locator("#timing")).to_contain_text("the client broke it")
        assert overflow(page) <= 0

        server.calls = 0
        server.gate.clear()
        follow(page, "Code another")
        upload("week 4.wav", encoded(session()))
        expect(page.get_by_role("status")).to_contain_text("Step 4 of 4")
        press(page, "Cancel")
        expect(page.get_by_role("status")).to_contain_text("the recording is deleted")

    browse(school, walk, 360, refusals=(400,))


def test_one_at_a_time_which_outlasts_the_hour_and_can_be_cancelled(school, server, monkeypatch):
    sound, other = encoded(session()), school.admin()
    with monkeypatch.context() as patch:
        patch.setattr(upload_shelf, "KEPT_MINUTES", 0)
        path = send(school.own, sound).url.path
        assert server.reached.wait(120)
    assert "writing it down" in school.own.get(f"{path}/progress").json()["text"]
    assert "takes one at a time" in send(other, sound).text
    text = other.send_form("/review", pasted="Ann: Hello.\nBen: Hi.", keep="1")
    assert "Who is speaking?" in finished(other, text).text

    assert "recording is deleted" in school.own.send_form(f"{path}/delete").text
    server.gate.set()
    until(lambda: "takes one at a time" not in other.get("/review").text)
    assert server.calls == 3 and school.own.get(path).status_code == 404
    page = finished(other, send(other, sound))
    stale = other.send_form(f"{page.url.path}/speakers", role=["counsellor", "client"], people=3)
    assert "Speaker 2" in page.text and "number of people has changed" in stale.text


def test_a_big_body_is_refused_unread_unless_a_supervisor_sends_it(school):
    nobody = school.browser()
    assert begin(school, nobody).getresponse().status == 401
    assert begin(school, nobody, "/review", 20_000_000).getresponse().status == 401
    assert begin(school, school.own, size=5 * 10**9).getresponse().status == 413
    wrong = begin(school, school.own)
    wrong.send(opening("stale"))
    assert wrong.getresponse().status == 403
    assert "is 2 to 4" in send(school.own, b"x", people="9").text


@pytest.mark.skipif(not os.path.isdir("/proc/self/fd"), reason="reads a nameless file by /proc")
def test_an_upload_waits_encrypted_and_is_dropped_when_it_breaks_off(school):
    def spools():
        cache = str(school.service.settings.cache)
        links = (f"/proc/self/fd/{n}" for n in os.listdir("/proc/self/fd"))
        paths = {link: os.path.realpath(link) for link in links}
        return [k for k, path in paths.items() if path.startswith(cache) and "(deleted)" in path]

    connection = begin(school, school.own, size=10**7)
    connection.send(opening(school.own.csrf) + b"confided " * 20_000)
    until(lambda: spools() and os.stat(spools()[0]).st_size > 100_000)
    with open(spools()[0], "rb") as file:
        assert b"confided" not in file.read()
    connection.close()
    until(lambda: not spools() and "takes one at a time" not in school.own.get("/review").text)
