import hashlib
import shutil
import threading

import pytest

from practicum.core.errors import WrongKeyError
from practicum.core.messages import Address
from practicum.core.record import FORMAT_VERSION
from practicum.core.settings import Settings
from practicum.core.store import backup, cohorts, erasures, inbox, keys, people, restore
from practicum.core.store.connection import Store
from tests.kit.loopback import wait_for
from tests.kit.service import Service, User

LINE = "What brings you here today?"


def visitor(store, name):
    """Someone whose first message is stored. No worker is needed for that."""
    user = User(store, Address(platform="telegram", user=name, chat=name), {})
    user.post("hello")
    return user


def erase(user):
    transaction = user.store.transaction()
    user.person.erase(transaction, [user.address])
    transaction.commit()


def contents(store):
    """Keys are wrapped afresh by a restore, and a hash or set has no order."""
    rewritten = (keys.META.encode(), keys.PERSON_KEYS.encode())
    return {
        entry.name: (
            bool(entry.expires),
            sorted(backup.pairs(entry.items))
            if entry.kind == b"hash"
            else sorted(entry.items)
            if entry.kind == b"set"
            else entry.items,
        )
        for entry in backup.snapshot(store)
        if entry.name not in rewritten
    }


def mentions(store, word):
    return [
        entry.name
        for entry in backup.snapshot(store)
        if any(word.encode() in part for part in (entry.name, *entry.items))
    ]


def test_a_live_service_goes_back_to_its_backup_and_carries_on(service, ada, cli, tmp_path):
    ada.hear("/practice mi-smoking", LINE)
    assert cli("backup", "saved").status == 0
    ada.hear("How does your family see it?")
    bob = service.user("bob")
    bob.say("/agree")

    assert cli("restore", "saved", "--yes").status == 0

    assert bob.person is None
    assert "reply" in [answer.kind for answer in ada.say("What do you enjoy about it?")]
    export = ada.say("/export")[-1].file.text
    assert LINE in export and "What do you enjoy" in export and "your family see" not in export
    saved = tmp_path / "saved"
    assert saved.stat().st_mode & 0o777 == 0o600
    for secret in (LINE.encode(), ada.person.id.encode(), service.store.vault.master()):
        assert secret not in saved.read_bytes()


def test_a_turn_in_flight_cannot_commit_over_a_restore(service, ada, model, cli):
    ada.say("/practice mi-smoking")
    cli("backup", "saved")
    model.open.clear()
    ada.post(LINE)
    wait_for(lambda: model.requests)
    cli("restore", "saved", "--yes")
    model.open.set()

    ada.say("What do you enjoy about it?")

    assert LINE not in ada.say("/export")[-1].file.text


def test_unanswered_mail_is_answered_after_a_move_to_an_outside_store(
    settings, cli, outside_url, tmp_path
):
    with Service(settings) as old:
        old.user().post("/agree")
        cohorts.create(old.store, "Class A")
        old.store.redis.zadd("practicum:other:ranks", {"a": 0.1, "b": float("inf")})
        old.store.redis.rpush("practicum:other:list", b"\x00\xff", b"", b"\x00\xff")
        cli("backup", "saved")
        before = contents(old.store)
    shutil.rmtree(tmp_path / "home")

    assert cli("restore", "saved", PRACTICUM_REDIS_URL=outside_url).status == 0

    with Service(Settings(redis_url=outside_url, llm_url=settings.llm_url)) as new:
        assert contents(new.store) == before
        assert not new.store.redis.keys("practicum-restore:*")
        assert [cohort.name for cohort in cohorts.every(new.store)] == ["Class A"]
        assert "/practice" in new.start("desk").user().settle()[-1].text


def test_a_used_code_stays_used_and_a_seen_message_stays_seen(store, cli):
    ada, transaction = visitor(store, "ada"), store.transaction()
    message, code = ada.post("again"), people.new_code()
    ada.person.offer_link(transaction, code)
    transaction.commit()
    cli("backup", "saved")

    cli("restore", "saved", "--yes")

    assert people.offered_link(store, code) is None
    assert not inbox.accept(store, message)
    assert all(store.redis.ttl(key) > 0 for key in store.redis.keys(keys.seen("*")))
    assert store.redis.ttl(keys.PERSON_KEYS) == -1


def test_a_backup_is_of_one_instant(store):
    done = threading.Event()

    def write():
        while not done.is_set():
            visitor(store, f"user{store.redis.hlen(keys.PERSON_KEYS)}")

    writer = threading.Thread(target=write)
    writer.start()
    sizes = set()
    try:
        while len(sizes) < 15:
            entries = backup.snapshot(store)
            held = set(backup.fields(entries, keys.PERSON_KEYS))
            inboxes = {e.name[-16:] for e in entries if e.name.startswith(b"practicum:inbox:")}
            assert held == inboxes == set(backup.fields(entries, keys.ACCOUNTS).values())
            sizes.add(len(held))
    finally:
        done.set()
        writer.join()


def test_backup_picks_a_dated_name_and_overwrites_only_backups(store, cli, tmp_path):
    assert cli("backup").status == 0
    [dated] = tmp_path.glob("practicum-20*.backup")
    assert cli("backup", dated).status == 0
    key = (tmp_path / "key").read_bytes()
    assert "is not a backup" in cli("backup", "key").error
    assert (tmp_path / "key").read_bytes() == key
    assert "Cannot write" in cli("backup", "missing/saved").error
    assert "no store" in cli("backup", "saved", PRACTICUM_HOME=tmp_path / "typo").error


def test_a_failed_write_leaves_the_earlier_backup(store, cli, tmp_path, monkeypatch):
    cli("backup", "saved")
    earlier, files = (tmp_path / "saved").read_bytes(), set(tmp_path.iterdir())

    def disk_full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", disk_full)
    assert "No space left" in cli("backup", "saved").error
    assert (tmp_path / "saved").read_bytes() == earlier
    assert set(tmp_path.iterdir()) == files


def test_a_bad_file_gets_one_line_and_changes_nothing(store, cli, tmp_path):
    visitor(store, "ada")
    cli("backup", "saved")
    visitor(store, "bob")
    good, before = (tmp_path / "saved").read_bytes(), contents(store)
    flipped = good[:-50] + bytes([good[-50] ^ 1]) + good[-49:]
    newer = good.replace(b"format %d" % FORMAT_VERSION, b"format %d" % (FORMAT_VERSION + 1), 1)
    for data, complaint in [
        (b"", "not a backup"),
        (b"name,text\n", "not a backup"),
        (good[:40], "cut short"),
        (good[:-1], "cut short"),
        (good[: len(good) // 2], "cut short"),
        (flipped, "damaged"),
        (flipped[:-32] + hashlib.sha256(flipped[:-32]).digest(), "damaged"),
        (good.replace(b'"service":"01', b'"service":"00'), "damaged"),
        (good + b"\n", "damaged"),
        (newer, "Upgrade"),
    ]:
        (tmp_path / "bad").write_bytes(data)
        error = cli("restore", "bad", "--yes").error
        assert complaint in error and "\n" not in error
    assert contents(store) == before


def test_a_wrong_or_missing_key_makes_no_store(store, cli, tmp_path):
    cli("backup", "saved")
    fresh = {"PRACTICUM_HOME": tmp_path / "fresh", "PRACTICUM_KEY_FILE": tmp_path / "other"}
    assert "Cannot read the master key" in cli("restore", "saved", **fresh).error
    assert not (tmp_path / "other").exists()
    (tmp_path / "other").write_text("A" * 43 + "=")
    assert "does not open saved" in cli("restore", "saved", **fresh).error
    assert not (tmp_path / "fresh").exists()


def test_restore_asks_before_it_replaces_data(store, cli):
    cli("backup", "saved")
    ada = visitor(store, "ada")
    for answer in ("", "no\n"):
        assert "--yes" in cli("restore", "saved", stdin=answer).error
        assert ada.person
    assert cli("restore", "saved", stdin="yes\n").status == 0
    assert ada.person is None


def test_a_store_that_runs_out_of_memory_keeps_what_it_had(cli, outside_url):
    with Store(Settings(redis_url=outside_url)) as store:
        store.redis.mset({f"practicum:other:{n}": bytes(10_000) for n in range(700)})
        cli("backup", "saved", PRACTICUM_REDIS_URL=outside_url)
        ada, before = visitor(store, "ada"), contents(store)
        store.redis.config_set("maxmemory", store.redis.info("memory")["used_memory"] + 2_000_000)

        failed = cli("restore", "saved", "--yes", PRACTICUM_REDIS_URL=outside_url)

        assert "out of memory" in failed.error
        assert ada.person and contents(store) == before
        assert not store.redis.keys("practicum-restore:*")


def test_someone_who_deleted_their_data_is_never_revived(service, cli, tmp_path):
    store, ada, bob = service.store, service.member("ada"), service.member("bob")
    ada.say("/practice mi-smoking")
    ada.post(LINE)
    wait_for(lambda: inbox.is_idle(store, ada.person))
    person, account = ada.person.id, store.account(ada.address)
    bobs_outbox = keys.outbox(store.account(bob.address))
    store.redis.rpush(bobs_outbox, f"{person}:about her")
    store.redis.hset("practicum:other", mapping={f"{person}:3": 1, "thread": person, "kept": 1})
    cli("backup", "saved")
    ada.hear("/delete", "yes")

    for _ in range(2):
        assert "Left out 1 person" in cli("restore", "saved", "--yes").out
        assert mentions(store, person) == [keys.ERASED.encode()]
        assert mentions(store, account) == []
        erasures.path_beside(tmp_path / "key").unlink(missing_ok=True)
    assert store.redis.hkeys("practicum:other") == [b"kept"]
    assert bob.person and ada.person is None


def test_an_erasure_outlives_the_data_folder(settings, cli, tmp_path):
    with Service(settings) as old:
        ada, bob = old.start("desk").member("ada"), old.member("bob")
        person = ada.person.id.encode()
        cli("backup", "saved")
        ada.hear("/delete", "yes")
        wait_for(lambda: person in erasures.read(settings.key_file))
    shutil.rmtree(tmp_path / "home")

    assert "Left out 1 person" in cli("restore", "saved").out

    with Store(settings) as ada.store:
        bob.store = ada.store
        assert ada.person is None and bob.person


def test_a_later_backup_carries_the_erasures_to_a_new_machine(store, cli, tmp_path):
    ada = visitor(store, "ada")
    cli("backup", "earlier")
    erase(ada)
    cli("backup", "later")
    shutil.copy(tmp_path / "key", tmp_path / "copy")
    moved = {"PRACTICUM_HOME": tmp_path / "new", "PRACTICUM_KEY_FILE": tmp_path / "copy"}

    blind = cli("restore", "earlier", **moved).out
    assert "Restored 1 person" in blind and "No erasures are listed" in blind
    cli("restore", "later", "--yes", **moved)
    assert "Restored 0 people" in cli("restore", "earlier", "--yes", **moved).out


def test_an_erasure_during_the_restore_counts(store, cli, monkeypatch):
    ada, without = visitor(store, "ada"), restore.without
    cli("backup", "saved")

    def erase_meanwhile(*arguments):
        if ada.person:
            erase(ada)
        return without(*arguments)

    monkeypatch.setattr(restore, "without", erase_meanwhile)
    assert "Left out 1 person" in cli("restore", "saved", "--yes").out
    assert ada.person is None


def test_a_backup_from_before_a_rotation_needs_the_old_key_once(store, cli, tmp_path):
    ada = visitor(store, "ada")
    cli("backup", "saved")
    shutil.copy(tmp_path / "key", tmp_path / "old")
    store.vault.rotate()
    assert "--old-key" in cli("restore", "saved", "--yes").error

    assert cli("restore", "saved", "--yes", "--old-key", "old").status == 0

    assert [message.text for message in inbox.Inbox(ada.person, "desk").read()] == ["hello"]
    assert visitor(store, "bob").person
    with pytest.raises(WrongKeyError):
        Store(Settings(key_file=tmp_path / "old"))


def test_another_stores_backup_waits_until_the_service_stops(store, cli, outside_url):
    visitor(store, "ada")
    cli("backup", "saved")
    with Store(Settings(redis_url=outside_url)) as running:
        assert "Stop the workers" in cli("restore", "saved", PRACTICUM_REDIS_URL=outside_url).error

        # A process that was cut off at the time must not take old accounts for new people.
        running.redis.client_kill_filter(_type="normal", skipme=False)
        assert cli("restore", "saved", PRACTICUM_REDIS_URL=outside_url).status == 0
        with pytest.raises(WrongKeyError, match="Restart"):
            visitor(running, "ada")
