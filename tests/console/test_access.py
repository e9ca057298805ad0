import logging
import re

from practicum.core.cohort import SIGN_IN_MINUTES
from practicum.core.store import cohorts, keys, staff
from practicum.core.teaching.roster import Roster


def _everything(school):
    """Give every route something real to act on."""
    task = school.assign(assessed="1")
    ada = school.trainee("ada", "What do you enjoy about smoking?", "/end")
    school.give_sheet(ada, "I am useless")
    ada.say("/journal share 1")
    upload = school.own.send_form("/review", pasted="T: Hello.\nC: Hi.", keep="1")
    return ada, {
        "person": ada.person.id,
        "number": 1,
        "turn": school.transcript(ada).turns[0].id,
        "assignment": task.id,
        "case": "mi-smoking",
        "supervisor": school.supervisor.id,
        "failure": "0",
        "token": upload.url.path.rpartition("/")[2],
    }


def _stored(school, user):
    names = (keys.COHORTS, staff.SUPERVISORS, keys.records(user.person.id))
    return [school.store.redis.hgetall(name) for name in names]


def test_every_route_is_shut_when_signed_out_and_to_another_cohorts_supervisor(school):
    ada, values = _everything(school)
    other = staff.add(school.store, "Dr Other")
    theirs = cohorts.create(school.store, "Class B", [other.id])
    nobody, rival, before = school.browser(), school.browser(other), _stored(school, ada)
    routes = [route for route in school.routes(**values) if "/sign-in/" not in route[1]]
    personal = {
        "/",
        "/cohorts",
        "/review",
        "/review/recording",
        "/observer",
        "/sign-out",
        "/account",
        "/account/connect",
        "/account/disconnect",
    }
    fields = {
        "text": "x",
        "value": "A",
        "stamp": "1.0",
        "name": "x",
        "admin": "1",
        "action": "publish",
    }
    assert len(routes) > 35
    for method, pattern, path in routes:
        data = {"csrf": rival.csrf} | fields if method == "POST" else None
        assert nobody.request(method, path, data=data).status_code == 401, pattern
        if pattern not in personal:
            assert rival.request(method, path, data=data).status_code == 404, pattern
        if "{person}" in pattern:
            through_their_own = path.replace(school.cohort_id, theirs.id)
            assert rival.request(method, through_their_own, data=data).status_code == 404, pattern
        if method == "POST":
            for token in ("", rival.csrf):
                assert school.own.post(path, data=fields | {"csrf": token}).status_code == 403, (
                    pattern
                )
    assert "Class A" not in rival.get("/").text
    assert _stored(school, ada) == before
    assert ada.read() == []

    admin = school.admin()
    for method, pattern, path in routes:
        if method == "GET":
            page = (admin if pattern.startswith("/admin") else school.own).get(path)
            assert page.status_code == 200, pattern
            assert page.headers["cache-control"] == "no-store"
            assert "default-src 'none'" in page.headers["content-security-policy"]
            assert not re.search(
                r'<style|\sstyle=|<script>|\son\w+=|(?:src|href)="(?:http|//)', page.text
            )


def test_a_link_survives_a_preview_works_once_and_expires(school):
    link, browser = (
        staff.offer_link(school.store, school.supervisor, school.address),
        school.browser(),
    )
    [key] = school.store.redis.keys("practicum:sign-in:*")
    assert 0 < school.store.redis.ttl(key) <= SIGN_IN_MINUTES * 60
    assert link.rpartition("/")[2].encode() not in key
    assert browser.get(link).status_code == 200
    assert browser.get("/").status_code == 401
    cookie = browser.post(link, follow_redirects=False).headers["set-cookie"]
    assert "HttpOnly" in cookie and "SameSite=lax" in cookie
    assert "Class A" in browser.get("/").text
    assert school.browser().post(link).status_code == 410


def test_signing_out_or_being_removed_ends_access_at_once(school):
    second, cookies = school.browser(school.supervisor), dict(school.own.cookies)
    school.own.send_form("/sign-out")
    school.own.cookies.update(cookies)
    assert school.own.get("/").status_code == 401
    assert second.get("/").status_code == 200
    school.admin().send_form(f"/admin/supervisors/{school.supervisor.id}/remove")
    assert second.get("/").status_code == 401


def test_an_admin_gives_and_takes_cohorts_and_cannot_lock_themselves_out(school):
    admin = school.admin()
    admin.send_form("/admin/supervisors", name="Dr New")
    path = f"/admin/supervisors/{staff.named(school.store, 'dr new').id}"
    link = re.search(r"http://\S+/sign-in/\w+", admin.send_form(f"{path}/link").text)[0]
    new = school.browser()
    new.post(link)
    admin.send_form(path, cohort=[school.cohort_id])
    assert new.get(school.home).status_code == 200
    admin.send_form(path)
    assert new.get(school.home).status_code == 404
    assert school.own.get(school.home).status_code == 200
    me = f"/admin/supervisors/{staff.named(school.store, 'The admin').id}"
    assert admin.send_form(f"{me}/remove").status_code == 400
    assert admin.send_form(me).status_code == 200


def test_the_bot_sends_links_only_to_a_connected_supervisor(school):
    chat = school.service.user("lee", "telegram")
    assert "/sign-in/" not in chat.hear("/console")
    command = re.search(r"/console [A-Z0-9]{10}", school.own.send_form("/account/connect").text)[0]
    assert "Dr Own" in chat.hear(command)
    assert "wrong" in school.service.user("eve", "telegram").hear(command)
    assert "Class A" in school.browser().post(chat.hear("/console").split()[-1]).text
    school.own.send_form("/account/disconnect")
    assert "/sign-in/" not in chat.hear("/console")


def test_forms_from_other_sites_and_oversized_ones_are_refused(school):
    data = {"csrf": school.own.csrf, "name": "Class C"}
    for headers in ({"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}):
        assert school.own.post("/cohorts", data=data, headers=headers).status_code == 403
    assert school.own.post("/cohorts", data=data | {"name": "x" * 3_000_001}).status_code == 413
    assert (
        school.own.post("/cohorts", data=data, headers={"Origin": school.address}).status_code
        == 200
    )


def test_a_failing_page_logs_and_shows_no_words(school, monkeypatch, caplog):
    def fail(*_):
        raise ValueError("what someone wrote")

    monkeypatch.setattr(Roster, "trainees", fail)
    with caplog.at_level(logging.INFO):
        page = school.own.get(school.home)
    assert page.status_code == 500
    assert "ValueError at" in caplog.text
    assert "someone wrote" not in caplog.text + page.text
