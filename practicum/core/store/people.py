"""People: finding them by account, reading and saving their records, joining and erasing them."""

import secrets
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from cryptography.exceptions import InvalidTag

from practicum.core import profile as profiles
from practicum.core.dossier import Dossier
from practicum.core.messages import Address, new_id
from practicum.core.profile import Profile
from practicum.core.store import keys
from practicum.core.store.connection import Store
from practicum.core.store.transaction import Transaction
from practicum.core.store.vault import Cipher

LINK_SECONDS = 600
VIEWED = "practicum:viewed"
"""Person → when a supervisor last looked at their records."""
UNREADABLE = (InvalidTag, ValueError)
"""What opening a damaged record raises."""
_UNMISTAKABLE = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"


@dataclass
class Person:
    """One person, and so one conversation, however many accounts they write from."""

    store: Store
    id: str
    cipher: Cipher

    @cached_property
    def is_stranger(self) -> bool:
        """Say whether they have yet to agree to anything."""
        return self.store.redis.zscore(keys.STRANGERS, self.id) is not None

    def dossier(self) -> Dossier:
        redis, key = self.store.redis, keys.records(self.id)

        def read(names: Sequence[str]) -> list[str | None]:
            values = zip(names, redis.hmget(key, names), strict=True)
            return [sealed and self.cipher.open(sealed, name).decode() for name, sealed in values]

        return Dossier(read, lambda: [name.decode() for name in redis.hkeys(key)])

    def profile(self) -> Profile:
        """Return a blank one if theirs is damaged, which must not keep help from them."""
        try:
            return self.dossier().open(profiles.KEY, Profile)
        except UNREADABLE:
            return Profile()

    def hold(self, transaction: Transaction, read_at: int | None = None) -> None:
        """Make the transaction fail if their records have changed since that revision, or now."""
        hold(transaction, self.id, revision(self.store, self.id) if read_at is None else read_at)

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

    def erase(self, transaction: Transaction, accounts: Iterable[Address]) -> None:
        erase(self.store, transaction, self.id, map(self.store.account, accounts))

    def offer_link(self, transaction: Transaction, code: str) -> None:
        transaction.do("SET", _link_key(self.store, code), self.id, "EX", LINK_SECONDS)


def revision(store: Store, person: str) -> int:
    return int(store.redis.hget(keys.status(person), "revision") or 0)


def hold(transaction: Transaction, person: str, read_at: int) -> None:
    transaction.require(("HGET", keys.status(person), "revision"), read_at or None)


def erase(store: Store, transaction: Transaction, person: str, accounts: Iterable[str]) -> None:
    for account in accounts:
        gone = [("HDEL", keys.ACCOUNTS, account), ("DEL", keys.outbox(account))]
        transaction.when(("HGET", keys.ACCOUNTS, account), person, gone)
    for note in store.redis.hkeys(keys.sound_sizes(person)):
        transaction.do("DEL", keys.sound(person, note.decode()))
    for lane in keys.EVERY_LANE:
        transaction.do("DEL", keys.inbox(lane, person), keys.lease(lane, person))
        transaction.do("ZREM", keys.waiting(lane), person)
    for name in (keys.records, keys.status, keys.sent, keys.told_slow, keys.sound_sizes):
        transaction.do("DEL", name(person))
    transaction.do("HDEL", keys.PERSON_KEYS, person)
    for ranking in (keys.PEOPLE, keys.FAILED, keys.STRANGERS, VIEWED):
        transaction.do("ZREM", ranking, person)
    transaction.do("SADD", keys.ERASED, person)
    for cohort in map(bytes.decode, store.redis.hkeys(keys.COHORTS)):
        transaction.do("SREM", keys.members(cohort), person)
        transaction.do("SREM", roll(cohort), person)
    request_purge(transaction)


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
    return person or create(store, transaction, account)


def create(store: Store, transaction: Transaction, account: str) -> Person:
    created = new_id()
    transaction.do("HSET", keys.ACCOUNTS, account, created)
    transaction.do("ZADD", keys.STRANGERS, time.time(), created)
    person = Person(store, created, store.vault.create(transaction, created))
    person.is_stranger = True
    return person


def offered_link(store: Store, code: str) -> Person | None:
    """Return whoever offered this code."""
    person = store.redis.get(_link_key(store, code))
    return load(store, person.decode()) if person else None


def use_link(store: Store, transaction: Transaction, code: str, person: str) -> None:
    transaction.require(("GET", _link_key(store, code)), person)
    transaction.do("DEL", _link_key(store, code))


def _link_key(store: Store, code: str) -> str:
    return keys.link(store.vault.digest("link", code.strip().upper()))
