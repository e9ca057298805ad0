"""A short, renewed claim on one conversation."""

import contextlib
import threading

from practicum.core.messages import new_id
from practicum.core.store import keys
from practicum.core.store.connection import Store
from practicum.core.store.errors import OutageError
from practicum.core.store.keys import Lane
from practicum.core.store.transaction import Transaction

LEASE_SECONDS = 10
CHECK_SECONDS = 0.25
RENEW_EVERY_CHECKS = 10


class Lease:
    def __init__(self, store: Store, lane: Lane, person: str) -> None:
        self._store, self._key, self._token = store, keys.lease(lane, person), new_id()
        self._status, self._counter = keys.status(person), f"attempts:{lane}"
        self._inbox = keys.inbox(lane, person)
        self._done = threading.Event()
        self.lost = threading.Event()
        self.attempts = 0
        """How many workers have taken up the message in hand, this one included."""

    def acquire(self) -> bool:
        transaction = self._store.transaction()
        transaction.require(("EXISTS", self._key), 0)
        transaction.require(("EXISTS", self._inbox), 1)
        transaction.do("SET", self._key, self._token, "EX", LEASE_SECONDS)
        transaction.do("HINCRBY", self._status, self._counter, 1)
        if not transaction.commit():
            return False
        self.attempts = int(self._store.redis.hget(self._status, self._counter) or 0)
        threading.Thread(target=self._renew, daemon=True).start()
        return True

    def transaction(self) -> Transaction:
        """Begin a transaction that commits only while the lease is still ours."""
        transaction = self._store.transaction()
        transaction.require(("GET", self._key), self._token)
        return transaction

    def is_held(self) -> bool:
        return bool(self._store.redis.get(self._key) == self._token.encode())

    def hand_back(self) -> None:
        """Let another worker start at once, and do not count this attempt against the message."""
        transaction = self.transaction()
        transaction.do("DEL", self._key)
        transaction.do("HINCRBY", self._status, self._counter, -1)
        transaction.commit()

    def close(self) -> None:
        self._done.set()

    def _renew(self) -> None:
        checks = 0
        while not self._done.wait(CHECK_SECONDS):
            checks += 1
            with contextlib.suppress(OutageError):
                if not self.is_held():
                    self.lost.set()
                    return
                if checks % RENEW_EVERY_CHECKS == 0:
                    transaction = self.transaction()
                    transaction.do("EXPIRE", self._key, LEASE_SECONDS)
                    transaction.commit()
