"""A restore brings back nothing that was deleted, unshared or withheld after the backup."""

import re

import pytest

from practicum.core.reframe import worksheet
from practicum.core.store import erasures, keys
from practicum.core.store.purge import purge


@pytest.mark.parametrize("is_store_lost", [False, True])
def test_what_was_withdrawn_stays_so_and_the_rest_is_whole(service, cli, settings, is_store_lost):
    user = service.member()
    for thought in ("I am always late", "I am a terrible cook"):
        user.hear(f"/reframe It was Monday | {thought}", "/end")
    user.hear("/journal share 1", "/talk", "/memory on", "I work as a baker. I live in Leeds.")
    user.hear("/practice mi-smoking", "ever since the summer, to be honest")
    assert cli("backup", "saved").status == 0
    user.hear("i want to end my life", "/resume")
    number = re.search(r"(\d)\. .*baker", user.hear("/memory"))[1]
    user.hear(f"/forget {number}", "/memory off", "/journal unshare 1", "/journal delete 2")
    if is_store_lost:
        purge(service.store)
        service.store.redis.delete(keys.WITHDRAWN, keys.records(user.person.id))
        assert b"baker" not in erasures.path_beside(settings.key_file, keys.WITHDRAWN).read_bytes()

    assert cli("restore", "saved", "--yes").status == 0

    text = user.say("/export")[-1].file.text
    assert not re.search("baker|terrible cook|the summer", text)
    assert "Leeds" in user.hear("/memory") and '"on": false' in text
    [sheet] = worksheet.sheets(user.person.dossier())
    assert sheet.thought == "I am always late" and sheet.shared_with is None


def test_a_message_that_the_backup_caught_waiting_is_forgotten_too(service, ada, cli):
    ada.hear("/talk", "/memory on")
    service.stop()
    ada.post("I work as a baker.")
    assert cli("backup", "saved").status == 0
    service.start()
    ada.settle()
    ada.hear("/forget all", "yes")

    assert cli("restore", "saved", "--yes").status == 0

    ada.settle()
    assert "baker" not in ada.say("/export")[-1].file.text
