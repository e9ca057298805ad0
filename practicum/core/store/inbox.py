"""Inboxes. A job is only a wake-up: the inbox is the truth."""

import time
from dataclasses import dataclass
from functools import lru_cache

from rq import Queue
from rq.serializers import JSONSerializer

from practicum.core.messages import Incoming, new_id
from practicum.core.store import keys, people
from practicum.core.store.connection import Store
from practicum.core.store.keys import Lane
from practicum.core.store.people import Person
from practicum.core.store.transaction import Command, Transaction

JOB = "practicum.workers.jobs.attend"
SEEN_SECONDS = 3 * 24 * 3600
"""Longer than Telegram keeps an update that was not confirmed."""


@dataclass
class Inbox:
    person: Person
    lane: Lane

    @property
    def key(self) -> str:
        return keys.inbox(self.lane, self.person.id)

    def read(self, limit: int = 0) -> list[Incoming]:
        sealed = self.person.store.redis.lrange(self.key, 0, limit - 1)
        return [Incoming.model_validate_json(self.person.cipher.open(x, "inbox")) for x in sealed]

    def append(self, transaction: Transaction, message: Incoming) -> None:
        sealed = self.person.cipher.seal(message.model_dump_json(), "inbox")
        transaction.do("RPUSH", self.key, sealed)
        transaction.when(("LLEN", self.key), 1, self.wake_up(later=message.kind == "internal"))

    def hurry(self, transaction: Transaction) -> None:
        """Wake a worker for a message that would otherwise wait with the background work before it."""
        for command in self.wake_up():
            transaction.do(*command)

    def remove(self, transaction: Transaction, count: int) -> None:
        """Take handled messages out, give up the lease, and go to the back of the queue if more wait."""
        transaction.do("LTRIM", self.key, count, -1)
        self._release(transaction)
        transaction.when(("LLEN", self.key), 0, self.wake_up(), negate=True)

    def cancel(self, transaction: Transaction) -> None:
        """Empty the inbox. A worker that is writing a reply loses its lease, and so cannot commit."""
        transaction.do("DEL", self.key)
        self._release(transaction)

    def wake_up(self, later: bool = False) -> list[Command]:
        joined = ("ZADD", keys.waiting(self.lane), "NX", time.time(), self.person.id)
        return [
            joined,
            *enqueue_commands(self.person.store, self.lane, self.person.id, later=later),
        ]

    def _release(self, transaction: Transaction) -> None:
        transaction.do("DEL", keys.lease(self.lane, self.person.id))
        transaction.do("HDEL", keys.status(self.person.id), f"attempts:{self.lane}")
        transaction.do("ZREM", keys.waiting(self.lane), self.person.id)


@lru_cache(maxsize=16)
def queue(store: Store, lane: Lane, later: bool = False) -> Queue:
    return Queue(keys.queue(lane, later), store.redis, serializer=JSONSerializer)


def enqueue_commands(
    store: Store, lane: Lane, person: str, *, later: bool = False, at_front: bool = False
) -> list[Command]:
    """Have RQ spell out an enqueue, so that it can join one of our transactions."""
    with store.redis.pipeline() as pipeline:
        pipeline.multi()
        queue(store, lane, later).enqueue(
            JOB,
            person,
            job_id=f"{person}-{new_id()}",
            at_front=at_front,
            pipeline=pipeline,
        )
        return [command for command, _ in pipeline.command_stack]


def queued(store: Store, lane: Lane, later: bool = False) -> set[str]:
    """Return the people who have a job waiting. Its id names them, so no job need be fetched."""
    return {job.partition("-")[0] for job in queue(store, lane, later).get_job_ids()}


def accept(store: Store, message: Incoming) -> bool:
    """Store a message and wake a worker. Say whether it is new."""
    seen = keys.seen(store.vault.digest("message", message.address.platform, message.id))
    while not store.redis.exists(seen):
        transaction = store.transaction()
        transaction.require(("EXISTS", seen), 0)
        person = people.find_or_create(store, transaction, message.address)
        transaction.do("SET", seen, 1, "EX", SEEN_SECONDS)
        Inbox(person, "desk").append(transaction, message)
        if transaction.commit():
            return True
    return False


def is_idle(store: Store, person: Person | None) -> bool:
    """Say whether all of this person's messages have been dealt with."""
    return not person or not store.redis.exists(
        *(keys.inbox(lane, person.id) for lane in keys.LANES)
    )
