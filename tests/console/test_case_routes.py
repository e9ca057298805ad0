"""Drafts, versions and the worker that drafts, without a browser."""

import re
import time
from datetime import date, timedelta

import pytest

from practicum.core.messages import new_id
from practicum.core.patient.cases.library import Library
from practicum.core.store import backup, backup_file, case_requests, cohorts, restore, staff, vault
from practicum.core.store.case_drafts import CaseDraft, Drafts, Edit
from practicum.workers import housekeeping
from tests.kit.loopback import wait_for

OWN = Library().text("mi-smoking").replace("mi-smoking", "mi-own").replace("Dale", "Numbat")


def drafts(school, supervisor=None):
    return Drafts(school.store, (supervisor or school.supervisor).id, school.cohort_id)


def send(school, path="", **fields):
    page = {"draft": new_id(), "page": new_id(), "author": school.supervisor.id, "text": OWN}
    return school.own.send_form(f"{school.home}/case-editor{path}", **page | fields)


def publish(school, text=OWN, base=0):
    path = f"{school.home}/cases/mi-own"
    return school.own.send_form(path, text=text, base=base, action="publish")


def test_saves_that_arrive_late_or_twice_change_nothing(school):
    own, draft = drafts(school), new_id()
    for number in (1, 3, 2, 3):
        own.save(CaseDraft(id=draft, text=f"a{number}"), Edit("a", number, ""))
    own.save(CaseDraft(id=draft, text="b1"), Edit("b", 1, "a:3"))
    for number in (3, 4, 5):
        own.save(CaseDraft(id=draft, text=f"a{number}"), Edit("a", number, ""))
    assert [each.text for each in own.every()] == ["a5", "b1"]
    assert not own.discard(draft, "a:3") and own.discard(draft, "b:1")


def test_a_draft_is_sealed_private_backed_up_and_deleted_in_time(school, tmp_path):
    store, settings = school.store, school.service.settings
    draft = send(school, "/save", edits=1).json()["draft"]
    assert not any(b"Numbat" in item for entry in backup.snapshot(store) for item in entry.items)
    admin = school.admin()
    for path in ("cases", f"case-editor?draft={draft}"):
        assert "Numbat" in school.own.get(f"{school.home}/{path}").text
        assert "Numbat" not in admin.get(f"{school.home}/{path}").text
    assert send(school, "/save", author=new_id()).status_code == 403

    store.vault.rotate()
    backup.save(store, tmp_path / "backup")
    housekeeping.enforce_retention(store, settings, school.service.router, time.time())
    assert drafts(school).get(draft).text == OWN
    later = time.time() + (settings.retention_days + 1) * 24 * 3600
    housekeeping.enforce_retention(store, settings, school.service.router, later)
    assert drafts(school).every() == []

    masters = vault.read_masters(settings.key_file)
    restore.restore(store, backup_file.read(tmp_path / "backup", masters), masters, [], None)
    assert drafts(school).get(draft).text == OWN
    staff.remove(store, school.supervisor)
    housekeeping.enforce_retention(store, settings, school.service.router, time.time())
    assert drafts(school).every() == []


def test_a_confirmation_holds_only_for_the_version_that_it_named(school):
    publish(school)
    asked = send(school, action="publish").text
    token = re.search(r'name="confirmed" value="(\w+)"', asked)[1]
    assert "already has a case called" in asked
    publish(school, base=1)
    assert "as version 3" in send(school, action="publish", confirmed=token).text
    assert school.cohort.editions == {"mi-own": 2}


def test_a_script_that_publishes_too_late_gets_its_text_back_with_what_changed(school):
    publish(school)
    publish(school, OWN.replace("one break", "last break"), base=1)
    page = publish(school, OWN.replace("Karen", "Quokka"), base=1)
    assert page.status_code == 400
    assert "Quokka" in page.text and re.search("<ins[^>]*>[^<]*last break", page.text)
    assert "the text stops at" in publish(school, re.sub("title.*", "title: A #1", OWN), 2).text
    assert school.cohort.editions == {"mi-own": 3} and drafts(school).every() == []


def test_a_case_is_not_withdrawn_from_a_stale_page_or_under_an_open_assignment(school):
    publish(school)
    school.assign("mi-own")
    path = f"{school.home}/cases/mi-own"
    assert "is open until" in school.own.send_form(f"{path}/withdraw", latest=1).text
    with cohorts.changing(school.store, school.cohort_id) as (cohort, _):
        cohort.assignments[0].due = date.today() - timedelta(days=1)
    publish(school, base=1)
    for action in ("withdraw", "roll-back"):
        answer = school.own.send_form(f"{path}/{action}", latest=1, version=1)
        assert "since you opened" in answer.text
    school.own.send_form(f"{path}/withdraw", latest=2)
    assert school.cohort.withdrawn == ["mi-own"]
    assert school.own.get(school.home).status_code == 200
    assert school.own.get(f"{path}/export?version=1").text == OWN
    school.own.send_form(f"{path}/roll-back", latest=2, version=2)
    assert (school.cohort.withdrawn, school.cohort.editions) == ([], {"mi-own": 2})


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (OWN.replace("\n", "\r\n").encode("utf-16"), "found nothing wrong"),
        (OWN.replace("pack: mi", "pack: theirs").encode(), "unknown pack"),
        (b"pack: mi\npersona: Lee", "Line 2"),
        (b"pack: mi\nstart: [a]\ngoals: [[a]]\ndisclosures: x", "Line "),
        (b"id: x\nspaces: {}", "rules, not a case"),
        (b"", "is empty"),
        (b"\x89PNG\0\0\0\r" * 9, "not a text file"),
        (b"a" * 200_001, "200,000 bytes"),
    ],
    ids=range(8),
)
def test_an_import_opens_as_a_draft_or_says_why_not(school, data, expected):
    path, csrf = f"{school.home}/case-editor/import", {"csrf": school.own.csrf}
    assert expected in school.own.post(path, data=csrf, files={"file": ("a.yaml", data)}).text
    assert not school.cohort.editions


def test_looking_at_the_other_view_makes_no_draft(school):
    text = Library().text("mi-smoking")
    page = send(school, text=text, case="mi-smoking", view="form", action="yaml")
    assert "The case, in YAML" in page.text and drafts(school).every() == []


def test_a_model_that_fails_is_reported_and_the_paragraph_kept(school, model):
    model.fault = lambda: (400, {"error": {"message": "no"}})
    send(school, action="ask", **{"box.paragraph": "a farmer with no herd", "box.pack": "mi"})
    [draft] = drafts(school).every()
    wait_for(lambda: case_requests.get(school.store, draft.fields["request"]).is_over)
    answer = school.own.get(f"{school.home}/case-editor/request?draft={draft.id}").json()
    assert (answer["state"], draft.fields["paragraph"]) == ("failed", "a farmer with no herd")


def test_another_worker_finishes_a_draft_whose_worker_was_stopped(school, model):
    model.open.clear()
    request = case_requests.ask(school.store, "Noor, 34, a nurse.", "mi")
    wait_for(lambda: model.requests)
    school.service.stop("model")
    model.open.set()
    school.service.start("model")
    text = wait_for(lambda: case_requests.get(school.store, request.id).text)
    assert Library().check_text(text, "case").case.persona.name == "Noor"


def test_a_copy_is_asked_about_only_while_the_first_patients_name_stands(school):
    copied = {"box.copied": "Dale", "action": "publish"}
    page = send(school, text=OWN.replace("Numbat, 52", "Dale, 52"), **copied).text
    assert re.search(r"still stands in: brief\b", page) and school.cohort.editions == {}
    assert 'name="box.copied" value="Dale"' in page
    send(school, **copied)
    assert school.cohort.editions == {"mi-own": 1}
