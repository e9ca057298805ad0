"""Voice notes between arrival and the desk.

The message waits in the desk's inbox, in its place. Its sound lies apart, sealed, and expires by
itself, which also keeps it out of backups. The hearing lane swaps the sound for a transcript.
"""

import time
from dataclasses import dataclass

from practicum.core.messages import MAX_NOTE_BYTES, Incoming, Mail, Note, Outgoing
from practicum.core.record import Record
from practicum.core.store import keys, outbox, people
from practicum.core.store.connection import Store
from practicum.core.store.people import Person
from practicum.core.store.transaction import Transaction

SOUND_SECONDS = 24 * 3600
MAX_WAITING = 10
MAX_WAITING_BYTES = 2 * MAX_NOTE_BYTES
"""Both are for one person."""
PURGE_EVERY_SECONDS = 300
"""Rewriting the store's files after every note would keep a class's disk busy."""


class Wait(Record):
    """What the desk has done about a note that is not yet heard."""

    since: float
    is_late: bool = False
    screened: list[str] = []
    """The ids of the messages, from this one on, that showed no risk."""


@dataclass(frozen=True)
class Entry:
    """One piece of mail at the desk."""

    sealed: bytes
    mail: Mail
    heard: Note | None = None
    wait: Wait | None = None
    is_unheard: bool = False
    is_told: bool = False
    """Whether its sender knows that it is still unheard."""


def has_sound(mail: Mail) -> bool:
    return isinstance(mail, Incoming) and mail.note is not None


def refusal(person: Person, message: Incoming) -> Incoming | None:
    """Return the message without its sound, if there is no room for that."""
    assert message.note
    sizes = [*map(int, person.store.redis.hvals(keys.sound_sizes(person.id)))]
    sizes.append(sum(map(len, message.note.files)))
    is_full = len(sizes) > MAX_WAITING or sum(sizes) > MAX_WAITING_BYTES
    return message.model_copy(update={"note": Note(fault="too_many")}) if is_full else None


def keep(person: Person, transaction: Transaction, message: Incoming) -> None:
    assert message.note
    name, files = _name(person, message), message.note.files
    transaction.do(
        "RPUSH", keys.sound(person.id, name), *(person.cipher.seal(f, name) for f in files)
    )
    transaction.do("HSET", keys.sound_sizes(person.id), name, sum(map(len, files)))
    for key in (keys.sound(person.id, name), keys.sound_sizes(person.id)):
        transaction.do("EXPIRE", key, SOUND_SECONDS)


def sound(person: Person, message: Mail) -> list[bytes]:
    name = _name(person, message)
    sealed = person.store.redis.lrange(keys.sound(person.id, name), 0, -1)
    return [person.cipher.open(file, name) for file in sealed]


def set_heard(person: Person, transaction: Transaction, message: Mail, heard: Note) -> None:
    """Swap the sound for what was heard, unless the desk has given the note up."""
    name = _name(person, message)
    sealed = person.cipher.seal(heard.model_dump_json(), "heard")
    keep_it = ("HSET", keys.status(person.id), f"heard:{name}", sealed)
    transaction.when(("EXISTS", keys.sound(person.id, name)), 1, [keep_it])
    _delete_sound(person, transaction, name)


def set_wait(person: Person, transaction: Transaction, message: Mail, wait: Wait) -> None:
    sealed = person.cipher.seal(wait.model_dump_json(), "wait")
    transaction.do("HSET", keys.status(person.id), f"wait:{_name(person, message)}", sealed)


def tell(person: Person, index: int, entry: Entry, word: Outgoing) -> bool:
    """Post a word about a note, unless one was posted or the note has left that place."""
    transaction, mark = person.store.transaction(), f"told:{_name(person, entry.mail)}"
    transaction.require(("LINDEX", keys.inbox("desk", person.id), index), entry.sealed)
    transaction.require(("HEXISTS", keys.status(person.id), mark), 0)
    transaction.do("HSET", keys.status(person.id), mark, 1)
    outbox.post(person.store, transaction, person, entry.mail.address, [word])
    return transaction.commit()


def clear(person: Person, transaction: Transaction, message: Mail) -> None:
    name = _name(person, message)
    transaction.do("HDEL", keys.status(person.id), f"heard:{name}", f"wait:{name}", f"told:{name}")
    _delete_sound(person, transaction, name)
    # With no sound left to hear, nothing may wait for a worker that might never come.
    hearing = [
        ("DEL", keys.inbox("hearing", person.id), keys.lease("hearing", person.id)),
        ("HDEL", keys.status(person.id), keys.attempts("hearing")),
        ("ZREM", keys.waiting("hearing"), person.id),
    ]
    transaction.when(("EXISTS", keys.sound_sizes(person.id)), 0, hearing)


def entry(person: Person, sealed: bytes, mail: Mail) -> Entry:
    if not has_sound(mail):
        return Entry(sealed, mail)
    name = _name(person, mail)
    with person.store.redis.pipeline() as pipeline:
        pipeline.hmget(keys.status(person.id), f"heard:{name}", f"wait:{name}", f"told:{name}")
        (heard, wait, told), is_there = pipeline.exists(keys.sound(person.id, name)).execute()
    return Entry(
        sealed,
        mail,
        heard and Note.model_validate_json(person.cipher.open(heard, "heard")),
        wait and Wait.model_validate_json(person.cipher.open(wait, "wait")),
        is_unheard=bool(is_there),
        is_told=told is not None,
    )


def tidy(store: Store) -> None:
    """Have deleted sound cleared off the disk, and forget lines that nobody said aloud in time."""
    redis = store.redis
    if redis.exists(keys.SOUND_DELETED) and redis.set(
        keys.SOUND_PURGED, 1, nx=True, ex=PURGE_EVERY_SECONDS
    ):
        transaction = store.transaction()
        transaction.do("DEL", keys.SOUND_DELETED)
        people.request_purge(transaction)
        transaction.commit()
    redis.zremrangebyscore(keys.waiting("speaking"), 0, time.time() - keys.SPEAKING_SECONDS)


def _delete_sound(person: Person, transaction: Transaction, name: str) -> None:
    transaction.when(("DEL", keys.sound(person.id, name)), 1, [("SET", keys.SOUND_DELETED, 1)])
    transaction.do("HDEL", keys.sound_sizes(person.id), name)


def _name(person: Person, message: Mail) -> str:
    return person.store.vault.digest(message.id)
