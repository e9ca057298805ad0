import re
import time

import pytest

from practicum.core.errors import WrongKeyError
from practicum.core.memory.bank import Bank
from practicum.core.reframe import worksheet
from practicum.core.store import cohorts, keys
from practicum.core.store.connection import Store
from practicum.core.store.inbox import Inbox
from practicum.core.store.purge import purge
from practicum.core.teaching import supervision
from practicum.workers.housekeeping import DAY_SECONDS, enforce_retention
from tests.kit.loopback import wait_for
from tests.kit.service import Service


def store_files(settings):
    files = [path for path in settings.home.rglob("*") if path.is_file()]
    return b"".join(path.read_bytes() for path in files if path.exists())


def test_export_holds_every_mode_and_nobody_elses(service, ada):
    service.user("bo").hear("/agree", "/talk", "My dog is called Rufus.")
    ada.hear(
        "/practice mi-smoking",
        "How was the motorway?",
        "/reframe I missed the bus | I am always late",
    )
    ada.hear("/talk", "/memory on", "I work as a baker.")
    text = ada.say("/export")[0].file.text
    assert all(part in text for part in ("motorway", "missed the bus", "baker"))
    assert "Rufus" not in text


def test_delete_needs_a_yes(ada):
    assert "Nothing was erased" in ada.hear("/delete", "no")
    assert ada.person is not None


def test_delete_erases_everywhere_even_with_a_turn_in_flight(service, ada, model, settings):
    ada.say("/practice mi-smoking")
    person = ada.person
    wrapped = service.store.redis.hget(keys.PERSON_KEYS, person.id)
    assert wrapped in store_files(settings)
    model.open.clear()
    ada.post("What brings you here?")
    wait_for(lambda: model.requests)
    ada.post("/delete")
    assert "has been erased" in ada.hear("yes")
    model.open.set()
    service.stop()
    wait_for(lambda: purge(service.store) or not service.store.redis.hget(keys.META, "purge"))
    assert ada.read() == [] and ada.person is None
    assert service.store.redis.keys(f"*{person.id}*") == []
    assert wrapped not in store_files(settings)


def test_link_joins_two_accounts_once(service):
    first = service.member("t1", platform="telegram")
    first.hear("/talk", "/memory on", "I work as a baker.")
    code = re.search(r"/link (\w{10})", first.hear("/link"))[1]
    second, third = service.user("d1", "discord"), service.user("d2", "discord")
    assert "are linked" in second.hear(f"/link {code}")
    assert "baker" in second.hear("/memory")
    assert "wrong, used or expired" in third.hear(f"/link {code}")


def test_retention_deletes_old_records_and_then_the_person(service, ada, settings):
    ada.hear(
        "/practice mi-smoking",
        "How was the motorway?",
        "/reframe I missed the bus | I am always late",
    )
    ada.hear("/talk", "/memory on", "I work as a baker.")
    later = time.time() + (settings.retention_days + 1) * DAY_SECONDS
    ada.say("/help", at=later)
    enforce_retention(service.store, settings, service.router, later + 1)
    assert not re.search("motorway|missed the bus|baker", ada.say("/export", at=later)[0].file.text)
    enforce_retention(service.store, settings, service.router, later + 400 * DAY_SECONDS)
    assert ada.person is None


def test_rotation_keeps_the_data_and_retires_the_old_key(service, ada, settings, tmp_path):
    ada.hear("/talk", "/memory on", "I work as a baker.")
    (tmp_path / "old").write_bytes(settings.key_file.read_bytes())
    assert service.store.vault.rotate() == 1
    assert "baker" in ada.hear("/memory")
    with pytest.raises(WrongKeyError, match="does not open this store"):
        Store(settings.model_copy(update={"key_file": tmp_path / "old"}))


def shared(user):
    return [sheet.shared_with for sheet in worksheet.sheets(user.person.dossier())]


def with_data(service):
    user = service.member()
    user.hear("/reframe I missed the bus | I am always late", "/end", "/journal share 1")
    user.hear("/talk", "/memory on", "I work as a baker.")
    assert all(shared(user))
    return user


def use_rights(user):
    for text in ("/journal unshare 1", "/memory off", "/forget all", "yes"):
        user.post(text)


def assert_rights_were_honoured(user):
    text = user.say("/export")[-1].file.text
    assert shared(user) == [None] and '"on": false' in text
    assert not re.search("baker|Leeds", text)


@pytest.mark.parametrize("then", ["/pause", "I want to kill myself", "/help"])
def test_rights_go_before_a_reply_in_flight_and_cover_it(service, model, then):
    user = with_data(service)
    model.open.clear()
    model.requests.clear()
    user.post("I live in Leeds and I keep putting off my coursework.")
    wait_for(lambda: model.requests)
    use_rights(user)
    user.post(then)
    wait_for(lambda: shared(user) == [None] and not Inbox(user.person, "desk").read())
    model.open.set()
    user.settle()
    assert_rights_were_honoured(user)


def test_rights_outlast_a_switched_off_mode_and_a_removal(settings):
    with Service(settings).start() as service:
        user = with_data(service)
        supervision.remove_member(service.store, cohorts.every(service.store)[0], user.person.id)
    off = {"telegram:talk", "telegram:reframe"}
    with Service(settings.model_copy(update={"modes_off": off})).start("desk") as service:
        user = service.user("ada", "telegram")
        user.ahead = 60
        use_rights(user)
        user.settle()
        assert_rights_were_honoured(user)
        user.say("/journal delete 1")
        assert shared(user) == []


def test_a_flood_does_not_stop_a_deletion(service):
    user, now = service.member(), time.time() + 10
    for text in [*["/privacy"] * 20, "/delete", "yes"]:
        user.post(text, at=now)
    wait_for(lambda: user.person is None)


def test_a_question_about_erasing_survives_an_export_and_never_lapses_in_silence(ada):
    assert "Nothing was erased" in ada.hear("/delete", "/talk")
    assert "has been erased" in ada.hear("/delete", "/export", "yes")


def test_a_crisis_just_behind_an_erasure_is_answered(service, ada):
    ada.say("/delete")
    service.stop()
    ada.post("yes")
    ada.post("I want to kill myself")
    erased = ada.person.id
    service.start("desk")
    wait_for(lambda: ada.person.id != erased)
    assert {message.kind for message in ada.settle()} == {"notice", "crisis"}


def test_a_damaged_record_keeps_nothing_else_past_its_time(service, settings, caplog):
    users = [service.member(name) for name in ("ada", "bo")]
    later = time.time() + (settings.retention_days + 1) * DAY_SECONDS
    for user, record in zip(users, ("practice", "profile"), strict=True):
        user.hear("/talk", "/memory on", "I work as a baker.")
        user.say("/help", at=later)
        service.store.redis.hset(keys.records(user.person.id), record, b"\x01" + b"damaged" * 9)
    enforce_retention(service.store, settings, service.router, later + 1)
    assert [Bank(user.person.dossier()).believed() for user in users] == [[], []]
    assert "cannot read" in caplog.text
    enforce_retention(service.store, settings, service.router, later + 400 * DAY_SECONDS)
    assert [user.person for user in users] == [None, None]
