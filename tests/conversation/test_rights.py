import re
import time

import pytest

from practicum.core.errors import WrongKeyError
from practicum.core.store import keys
from practicum.core.store.connection import Store
from practicum.core.store.purge import purge
from practicum.workers.housekeeping import DAY_SECONDS, enforce_retention
from tests.kit.loopback import wait_for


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
