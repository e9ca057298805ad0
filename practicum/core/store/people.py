"""People: finding them by account, reading and saving their records, joining and erasing them."""

import secrets
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from practicum.core.dossier import Dossier
from practicum.core.messages import Address, new_id
from practicum.core.store import keys
from practicum.core.store.connection import Store
from practicum.core.store.transaction import Transaction
from practicum.core.store.vault import Cipher

LINK_SECONDS = 600
VIEWED = "practicum:viewed"
"""Person → when a supervisor last looked at their records."""
_UNMISTAKABLE = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"


@dataclass
class Person:
    """One person, and so one conversation, however many accounts they write from."""

    store: Store
    id: str
    cipher: Cipher

    def dossier(self) -> Dossier:
        redis, key = self.store.redis, keys.records(self.id)

        def read(names: Sequence[str]) -> list[str | None]:
            values = zip(names, redis.hmget(key, names), strict=True)
            return [sealed and self.cipher.open(sealed, name).decode() for name, sealed in values]

        return Dossier(read, lambda: [name.decode() for name in redis.hkeys(key)])

    def hold(self, transaction: Transaction) -> None:
        """Make the transaction fail if anyone changes this person's records before it commits."""
        status = keys.status(self.id)
        transaction.require(("HGET", status, "revision"), self.store.redis.hget(status, "revision"))

    def save(self, transaction: Transaction, dossier: Dossier) -> None:
        self.require_alive(transaction)
        for name, text in dossier.changes.items():
            if text is None:
                transaction.do("HDEL", keys.records(self.id), name)
            else:
                transaction.do("HSET", keys.records(self.id), name, self.cipher.seal(text, name))
        transaction.do("HINCRBY", keys.status(self.id), "revision", 1)
        if dossier.shredded:
            request_purge(transaction)

    def require_alive(self, transaction: Transaction) -> None:
        """Keep a late write from bringing back part of someone who has been erased."""
        transaction.require(("HEXISTS", keys.PERSON_KEYS, self.id), 1)

    def erase(
        self, transaction: Transaction, accounts: Iterable[Address], cohort: str | None
    ) -> None:
        for address in accounts:
            account = self.store.account(address)
            transaction.when(
                ("HGET", keys.ACCOUNTS, account), self.id, [("HDEL", keys.ACCOUNTS, account)]
            )
            transaction.do("DEL", keys.outbox(account))
        for lane in keys.LANES:
            transaction.do("DEL", keys.inbox(lane, self.id), keys.lease(lane, self.id))
            transaction.do("ZREM", keys.waiting(lane), self.id)
        transaction.do("DEL", keys.records(self.id), keys.status(self.id), keys.sent(self.id))
        transaction.do("HDEL", keys.PERSON_KEYS, self.id)
        transaction.do("ZREM", keys.PEOPLE, self.id)
        transaction.do("ZREM", keys.FAILED, self.id)
        transaction.do("SADD", keys.ERASED, self.id)
        transaction.do("ZREM", keys.STRANGERS, self.id)
        transaction.do("ZREM", VIEWED, self.id)
        if cohort:
            transaction.do("SREM", keys.members(cohort), self.id)
        for other in self.store.redis.hkeys(keys.COHORTS):
            transaction.do("SREM", roll(other.decode()), self.id)
        request_purge(transaction)

    def offer_link(self, transaction: Transaction) -> str:
        code = new_code()
        transaction.do("SET", _link_key(self.store, code), self.id, "EX", LINK_SECONDS)
        return code


def roll(cohort: str) -> str:
    """Name the set of everyone who has practised in a cohort, whether or not they are still in it."""
    return f"practicum:roll:{cohort}"


def request_purge(transaction: Transaction) -> None:
    """Ask for a log rewrite: until then, the store's files still hold what was deleted."""
    transaction.do("HINCRBY", keys.META, "purge", 1)


def new_code() -> str:
    return "".join(secrets.choice(_UNMISTAKABLE) for _ in range(10))


def load(store: Store, person: str) -> Person | None:
    cipher = store.vault.cipher(person)
    return Person(store, person, cipher) if cipher else None


def find(store: Store, address: Address) -> Person | None:
    person = store.redis.hget(keys.ACCOUNTS, store.account(address))
    return load(store, person.decode()) if person else None


def find_or_create(store: Store, transaction: Transaction, address: Address) -> Person:
    account, person = store.account(address), find(store, address)
    transaction.require(("HGET", keys.ACCOUNTS, account), person.id if person else None)
    if person:
        return person
    created = new_id()
    transaction.do("HSET", keys.ACCOUNTS, account, created)
    transaction.do("ZADD", keys.STRANGERS, time.time(), created)
    return Person(store, created, store.vault.create(transaction, created))


def take_link(store: Store, transaction: Transaction, code: str) -> Person | None:
    """Return whoever offered this code, and use it up."""
    key = _link_key(store, code)
    person = store.redis.get(key)
    if person:
        transaction.require(("GET", key), person)
        transaction.do("DEL", key)
    return load(store, person.decode()) if person else None


def _link_key(store: Store, code: str) -> str:
    return keys.link(store.vault.digest("link", code.strip().upper()))
