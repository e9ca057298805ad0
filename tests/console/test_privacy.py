import time

import pytest

from practicum.core.conversation import understand
from practicum.core.safety.screen import Risk
from practicum.core.store import cohorts, staff
from practicum.core.teaching import roster
from practicum.core.teaching.roster import Roster
from practicum.workers import housekeeping


def _every_page(school, user, number=1):
    values = dict.fromkeys(("turn", "supervisor", "failure", "token"), "0")
    values |= {"person": user.person.id, "number": number, "case": "mi-smoking"}
    routes = school.routes(assignment=school.cohort.assignments[0].id, **values)
    admin = school.admin()
    return "\n".join(admin.get(path).text for method, _, path in routes if method == "GET")


def test_private_words_are_on_no_page_and_in_no_export(school):
    school.assign()
    ada = school.trainee("ada")
    ada.hear("/memory on", "/talk", "My sister is called Quokkatalk and I am stressed about exams.")
    school.give_sheet(ada, "I am a Quokkasheet")
    ada.hear("/practice mi-smoking", "What do you enjoy about smoking, Visiblemarker?")
    ada.hear("/pause", "I need a minute, Quokkapause.", "/resume")
    ada.hear("Tell me about Quokkarewound.", "/dispute 2 Quokkadispute")
    school.own.send_form(f"{school.turn(ada, 1)}/comment", text="About Quokkacomment")
    school.own.send_form(f"{school.turn(ada, 1)}/labels", moves=["advice"])
    withheld, since = school.turn(ada, 1), school.transcript(ada).turns[1].at
    ada.say("/retry")
    assert "Quokkarewound" in school.own.get(school.page(ada, 1)).text

    dossier, transaction = ada.person.dossier(), school.store.transaction()
    school.service.router.modes["practice"].withhold(dossier, since)
    ada.person.save(transaction, dossier)
    transaction.commit()
    assert ada.say("I am going to kill myself tonight, Quokkacrisis.")[0].kind == "crisis"
    ada.hear("/resume", "/end")

    pages = _every_page(school, ada)
    assert "Visiblemarker" in pages
    assert "quokka" not in pages.lower()
    assert school.transcript(ada).entry.summary.stamp == "1.0"
    assert school.own.send_form(f"{withheld}/comment", text="x").status_code == 404


def test_a_disclosure_spread_over_turns_leaves_the_console(school, monkeypatch):
    spread = Risk("suicide", "clear", spread=True)
    monkeypatch.setattr(
        understand, "screen", lambda text, *_, **__: spread if text == "myself" else None
    )
    ada = school.trainee("ada", "i really want to")
    assert "i really want to" in school.own.get(school.page(ada, 1)).text
    ada.hear("kill", "myself")
    assert school.own.get(school.page(ada, 1)).status_code == 404
    assert "sessions/1" not in school.own.get(f"{school.home}/queue?show=all").text


def test_the_reader_of_practice_opens_nothing_else(school):
    dossier = roster._practice(school.trainee("ada").person)
    for name in ("profile", "activity", "sheet:1", "memory", "talk"):
        with pytest.raises(PermissionError):
            dossier.texts([name])


def test_a_worksheet_is_visible_exactly_while_it_is_shared(school):
    ada = school.trainee("ada")
    school.give_sheet(ada, "I am useless")
    path = f"{school.page(ada)}/reframes/1"
    assert school.own.get(path).status_code == 404
    ada.say("/journal share 1")
    page = school.own.get(path).text
    assert all(
        part in page for part in ("Not quite: I am useless", "0.61", "one piece of evidence")
    )
    ada.say("/journal unshare 1")
    assert school.own.get(path).status_code == 404
    assert path not in school.own.get(f"{school.home}/reframing").text


def test_aggregates_need_five_people_for_every_figure(school):
    reader = Roster(school.store)
    for number in range(4):
        user = school.trainee(f"user{number}")
        school.give_sheet(user, "One", ["labeling", "mind_reading"])
        school.give_sheet(user, "Two", ["labeling", "mind_reading"])
    assert reader.aggregate(school.cohort_id) is None
    school.give_sheet(school.trainee("fifth"), "Three", ["labeling"])
    assert reader.aggregate(school.cohort_id).traps == {}, "all five share it, which names each"
    school.give_sheet(school.trainee("sixth"), "Four", ["labeling"])
    aggregate = reader.aggregate(school.cohort_id)
    assert (aggregate.people, aggregate.traps, aggregate.feeling) == (5, {"labeling": 5}, (8, 3))
    assert "5 or more people" in school.own.get(f"{school.home}/reframing").text


def test_sessions_stay_with_the_cohort_in_which_they_were_played(school, practised):
    other = staff.add(school.store, "Dr Other")
    theirs = cohorts.create(school.store, "Class B", [other.id])
    practised.hear(f"/start {theirs.invite}", "/practice mi-smoking", "What brings you here?")
    browser, path = school.browser(other), f"/cohorts/{theirs.id}/trainees/{practised.person.id}"
    assert [browser.get(f"{path}/sessions/{n}").status_code for n in (1, 2)] == [404, 200]
    assert [school.own.get(school.page(practised, n)).status_code for n in (1, 2)] == [200, 404]
    school.own.send_form(f"{school.page(practised)}/remove")
    assert "Choose a case" in practised.hear("/practice"), "they are still in their new cohort"


def test_a_name_is_shown_only_once_its_owner_has_agreed(school):
    user = school.service.user("Undecided", "telegram")
    user.say(f"/start {school.cohort.invite}")
    assert "Undecided" not in school.own.get(school.home).text
    user.say("/agree")
    assert "Undecided" in school.own.get(school.home).text


def test_notes_and_views_are_encrypted_exported_and_erased(school, practised):
    person, redis, admin = practised.person.id, school.store.redis, school.admin()
    school.own.send_form(f"{school.turn(practised)}/comment", text="Wombat remark")
    assert "session 1" in admin.get("/admin/views").text
    export = practised.say("/export")[-1].file.text
    assert "Dr Own commented: Wombat remark" in export
    assert "Dr Own, session 1" in export
    files = [path.read_bytes() for path in school.service.settings.home.rglob("*.aof")]
    assert files and not any(b"Wombat" in data or b"Dr Own" in data for data in files)

    page = school.page(practised, 1)
    practised.hear("/delete", "yes")
    assert school.own.get(page).status_code == 404
    assert person not in school.own.get(f"{school.home}/queue").text
    assert "session 1" not in admin.get("/admin/views").text
    readers = {b"set": redis.smembers, b"zset": lambda key: redis.zrange(key, 0, -1)}
    for key in set(redis.keys("practicum:*")) - {b"practicum:erased"}:
        assert person.encode() not in key
        assert person.encode() not in readers.get(redis.type(key), lambda _: [])(key), key


def test_retention_takes_summaries_notes_and_views_with_their_session(school, practised):
    school.own.send_form(f"{school.turn(practised)}/comment", text="Good.")
    kinds = {"summary", "notes", "view"}
    assert kinds <= {name.split(":")[0] for name in practised.person.dossier().names()}
    later, service = time.time() + 400 * housekeeping.DAY_SECONDS, school.service
    practised.say("/help", at=later)
    housekeeping.enforce_retention(school.store, service.settings, service.router, later)
    assert not kinds & {name.split(":")[0] for name in practised.person.dossier().names()}
