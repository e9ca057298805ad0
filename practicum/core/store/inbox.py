"""Inboxes. A job is only a wake-up: the inbox is the truth."""

import json
import time
from dataclasses import dataclass

from practicum.core.messages import Incoming, Mail, Task
from practicum.core.store import jobs, keys, people, presence, voice_notes
from practicum.core.store.connection import Store
from practicum.core.store.keys import Lane
from practicum.core.store.people import Person
from practicum.core.store.transaction import Command, Transaction

SEEN_SECONDS = 3 * 24 * 3600
"""Longer than Telegram keeps an update that was not confirmed."""
SETTLE_SECONDS = 2
YIELD_SECONDS = 20
"""Background work gives way for no longer than this, or a busy class would starve it."""


@dataclass
class Inbox:
    person: Person
    lane: Lane

    @property
    def key(self) -> str:
        return keys.inbox(self.lane, self.person.id)

    def read(self, limit: int = 0) -> list[Mail]:
        return [self.open(x) for x in self.person.store.redis.lrange(self.key, 0, limit - 1)]

    def entries(self) -> list[tuple[bytes, Mail]]:
        return [(x, self.open(x)) for x in self.person.store.redis.lrange(self.key, 0, -1)]

    def open(self, sealed: bytes) -> Mail:
        fields = json.loads(self.person.cipher.open(sealed, "inbox"))
        if fields.get("kind") == "internal":  # the first release stored tasks as messages
            fields["purpose"] = "confirmed" if " " in fields["text"] else "follow_up"
        return (Task if "purpose" in fields else Incoming).model_validate(fields)

    def holds_others_up(self, taken: int) -> bool:
        """Say whether this person has written again, or anyone else waits for a free worker."""
        store = self.person.store
        others = jobs.queued(store, keys.queue(self.lane)) - {self.person.id}
        return bool(others) or store.redis.llen(self.key) > taken

    def append(self, transaction: Transaction, mail: Mail) -> None:
        transaction.do("RPUSH", self.key, self._sealed(mail))
        is_background = isinstance(mail, Task) and mail.purpose == "follow_up"
        if self.lane == "model" and not is_background:
            # Any job that is already queued may be waiting with the background work.
            transaction.do_all(self.wake_up())
        else:
            transaction.when(("LLEN", self.key), 1, self.wake_up(later=is_background))
        if self.lane == "desk":  # the mail ahead may be parked, and this must be screened now
            has_unheard = ("EXISTS", keys.sound_sizes(self.person.id))
            transaction.when(has_unheard, 1, self.wake_up())

    def split(self, transaction: Transaction, index: int, first: Mail, rest: Mail) -> None:
        """Make two of one entry: `first` goes to the front, and `rest` keeps the place."""
        transaction.do("LSET", self.key, index, self._sealed(rest))
        transaction.do("LPUSH", self.key, self._sealed(first))

    def bring_forward(self, transaction: Transaction, sealed: bytes) -> None:
        transaction.when(("LREM", self.key, 1, sealed), 1, [("LPUSH", self.key, sealed)])

    def park(self, transaction: Transaction, seen: int, unheard: int) -> None:
        """Give up the lease with the mail still there. Mail, a transcript or the sweep wakes it."""
        self._release(transaction)
        transaction.do("ZADD", keys.waiting(self.lane), time.time(), self.person.id)
        transaction.when(("LLEN", self.key), seen, self.wake_up(), negate=True)
        sounds = ("HLEN", keys.sound_sizes(self.person.id))
        transaction.when(sounds, unheard, self.wake_up(), negate=True)

    def wake_if_waiting(self, transaction: Transaction) -> None:
        transaction.when(("EXISTS", self.key), 1, self.wake_up())

    def remove(self, transaction: Transaction, count: int) -> None:
        """Take handled mail out, give up the lease, and go to the back of the queue if more waits."""
        transaction.do("LTRIM", self.key, count, -1)
        self._release(transaction)
        self.wake_if_waiting(transaction)

    def cancel(self, transaction: Transaction) -> None:
        """Empty the inbox. A worker that is writing a reply loses its lease, and so cannot commit."""
        transaction.do("DEL", self.key)
        self._release(transaction)

    def restart(self, transaction: Transaction) -> None:
        self.remove(transaction, 0)

    def wake_up(self, later: bool = False) -> list[Command]:
        person = self.person
        name = keys.queue(self.lane, later, stranger=self.lane == "desk" and person.is_stranger)
        joined = ("ZADD", keys.waiting(self.lane), "NX", time.time(), person.id)
        return [joined, *jobs.enqueue_commands(person.store, name, person.id)]

    def _sealed(self, mail: Mail) -> bytes:
        return self.person.cipher.seal(mail.model_dump_json(), "inbox")

    def _release(self, transaction: Transaction) -> None:
        transaction.do("DEL", keys.lease(self.lane, self.person.id))
        transaction.do("HDEL", keys.status(self.person.id), keys.attempts(self.lane))
        transaction.do("ZREM", keys.waiting(self.lane), self.person.id)


def accept(store: Store, message: Incoming) -> bool:
    """Store a message and wake a worker. Say whether it is new."""
    seen = keys.seen(store.vault.digest("message", message.address.platform, message.id))
    while not store.redis.exists(seen):
        transaction = store.transaction()
        transaction.require(("EXISTS", seen), 0)
        person = people.find_or_create(store, transaction, message.address)
        transaction.do("SET", seen, 1, "EX", SEEN_SECONDS)
        has_sound = bool(message.note and message.note.files)
        refused = voice_notes.refusal(person, message) if has_sound else None
        Inbox(person, "desk").append(transaction, refused or message)
        if has_sound and not refused:
            voice_notes.keep(person, transaction, message)
            Inbox(person, "hearing").append(transaction, message)
        if transaction.commit():
            return True
    return False


def submit(person: Person, task: Task) -> None:
    """Put a task before the desk, in its turn among the person's messages."""
    transaction = person.store.transaction()
    person.require_alive(transaction)
    Inbox(person, "desk").append(transaction, task)
    transaction.commit()


def is_idle(store: Store, person: Person | None) -> bool:
    """Say whether all of this person's messages have been dealt with."""
    return not person or not store.redis.exists(
        *(keys.inbox(lane, person.id) for lane in keys.EVERY_LANE)
    )


def is_being_answered(store: Store, person: Person | None) -> bool:
    if person is None:
        return False
    is_parked = store.redis.exists(keys.sound_sizes(person.id))
    lanes: tuple[Lane, ...] = ("hearing", "model") if is_parked else keys.LANES
    return any(
        store.redis.exists(keys.inbox(lane, person.id)) and presence.alive(store, lane)
        for lane in lanes
    )


def sweep(store: Store, lane: Lane) -> int:
    """Put first each conversation that has mail, no lease and no job. Return how many."""
    now = time.time()
    stale = store.redis.zrangebyscore(keys.waiting(lane), 0, now - SETTLE_SECONDS, withscores=True)
    if not stale:
        return 0
    sooner, later = (jobs.queued(store, *keys.queues(lane, flag)) for flag in (False, True))
    woken = 0
    for member, since in reversed(stale):
        person = member.decode()
        is_yielding = person in later and (lane == "desk" or now - since < YIELD_SECONDS)
        if person in sooner or is_yielding or store.redis.exists(keys.lease(lane, person)):
            continue
        transaction = store.transaction()
        transaction.require(("EXISTS", keys.inbox(lane, person)), 1)
        transaction.do_all(jobs.enqueue_commands(store, keys.queue(lane), person, at_front=True))
        woken += transaction.commit()
    return woken
