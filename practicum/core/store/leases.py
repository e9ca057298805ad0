"""A short, renewed claim on one conversation."""

import threading
from collections.abc import Sequence

from practicum.core.messages import new_id
from practicum.core.store import keys
from practicum.core.store.connection import Store
from practicum.core.store.inbox import Inbox
from practicum.core.store.keys import Lane
from practicum.core.store.people import Person
from practicum.core.store.transaction import Transaction

LEASE_SECONDS = 4
MAX_ATTEMPTS = 3
"""A message that has outlived this many workers is set aside, so that it blocks nobody."""


class Lease:
    def __init__(self, person: Person, lane: Lane) -> None:
        self.person, self.inbox = person, Inbox(person, lane)
        self.key, self.token = keys.lease(lane, person.id), new_id()
        self._store = person.store
        self._counter = (keys.status(person.id), keys.attempts(lane))
        self.lost = threading.Event()
        self.attempts = 0
        """How many workers have taken up the message in hand, this one included."""

    @property
    def is_set_aside(self) -> bool:
        return self.attempts > MAX_ATTEMPTS

    def acquire(self) -> bool:
        transaction = self._store.transaction()
        transaction.require(("EXISTS", self.key), 0)
        transaction.require(("EXISTS", self.inbox.key), 1)
        transaction.do("SET", self.key, self.token, "EX", LEASE_SECONDS)
        transaction.do("HINCRBY", *self._counter, 1)
        if not transaction.commit():
            return False
        self.attempts = int(self._store.redis.hget(*self._counter) or 0)
        return True

    def transaction(self) -> Transaction:
        """Begin a transaction that commits only while the lease is still ours."""
        transaction = self._store.transaction()
        transaction.require(("GET", self.key), self.token)
        return transaction

    def is_held(self) -> bool:
        return bool(self._store.redis.get(self.key) == self.token.encode())

    def hand_back(self, *, later: bool = False) -> None:
        """Let another worker start, and do not count this attempt against the message."""
        transaction = self.transaction()
        transaction.do("DEL", self.key)
        transaction.do("HINCRBY", *self._counter, -1)
        if later:
            transaction.do_all(self.inbox.wake_up(later=True))
        transaction.commit()


def check(store: Store, leases: Sequence[Lease], *, renew: bool) -> None:
    """Mark those that were lost, in one read, and renew the rest in one write."""
    transaction = store.transaction()
    holders = store.redis.mget([lease.key for lease in leases]) if leases else []
    for lease, holder in zip(leases, holders, strict=True):
        if holder != lease.token.encode():
            lease.lost.set()
        elif renew:
            longer = ("EXPIRE", lease.key, LEASE_SECONDS)
            transaction.when(("GET", lease.key), lease.token, [longer])
    transaction.commit()


def set_aside(store: Store, lane: Lane, person: str) -> None:
    """Have the next worker apologise for the message in hand, and not try it."""
    transaction = store.transaction()
    transaction.require(("HEXISTS", keys.status(person), keys.attempts(lane)), 1)
    transaction.do("HSET", keys.status(person), keys.attempts(lane), MAX_ATTEMPTS)
    transaction.do("DEL", keys.lease(lane, person))
    transaction.commit()
