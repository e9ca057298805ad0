"""Outboxes: what is committed for an account and not yet acknowledged by its front-end."""

from collections.abc import Sequence
from dataclasses import dataclass

from practicum.core.messages import Address, Outgoing
from practicum.core.record import Record
from practicum.core.store import keys, people
from practicum.core.store.connection import Store
from practicum.core.store.people import Person
from practicum.core.store.transaction import Transaction

SENDING_SECONDS = 24 * 3600


class Letter(Record):
    to: Address
    message: Outgoing


def post(
    store: Store,
    transaction: Transaction,
    owner: Person | None,
    to: Address,
    messages: Sequence[Outgoing],
) -> None:
    """Queue messages under their owner's key. Those with no owner must hold nothing personal."""
    account = store.account(to)
    cipher, prefix = (owner.cipher, owner.id) if owner else (store.vault.service, "")
    urgent = any(message.kind == "crisis" for message in messages)
    for message in reversed(messages) if urgent else messages:
        sealed = cipher.seal(Letter(to=to, message=message).model_dump_json(), "outbox")
        transaction.do(
            "LPUSH" if urgent else "RPUSH", keys.outbox(account), f"{prefix}:".encode() + sealed
        )
    if messages:
        transaction.do("SADD", keys.mail(to.platform), account)
        transaction.do("PUBLISH", keys.mail(to.platform), account)


@dataclass
class Delivery:
    """The letter at the head of an outbox. It stays there until it is acknowledged."""

    store: Store
    account: str
    entry: bytes
    owner: Person | None
    to: Address
    message: Outgoing

    def platform_id(self, our_id: str | None) -> str | None:
        """Return the platform's id for a message, or a part of one, that has been sent."""
        found = self.owner and our_id and self.store.redis.hget(keys.sent(self.owner.id), our_id)
        return found.decode() if found else None

    def begin(self, our_id: str) -> None:
        """Count a second try at one part: the platform may have taken the first."""
        key, transaction = keys.sending(self.account), self.store.transaction()
        transaction.when(("GET", key), our_id, [("HINCRBY", keys.COUNTS, "possible_duplicates", 1)])
        transaction.do("SET", key, our_id, "EX", SENDING_SECONDS)
        transaction.commit()

    def record(self, our_id: str, platform_id: str, *, done: bool) -> None:
        transaction = self.store.transaction()
        if self.owner and (not done or self.message.kind == "reply"):
            keep = ("HSET", keys.sent(self.owner.id), our_id, platform_id)
            transaction.when(("HEXISTS", keys.PERSON_KEYS, self.owner.id), 1, [keep])
        if done:
            transaction.do("DEL", keys.sending(self.account))
            _remove(transaction, self.to.platform, self.account, self.entry)
        transaction.commit()

    def acknowledge(self) -> None:
        transaction = self.store.transaction()
        _remove(transaction, self.to.platform, self.account, self.entry)
        transaction.commit()


def next_delivery(store: Store, platform: str, account: str) -> Delivery | None:
    while True:
        entry = store.redis.lindex(keys.outbox(account), 0) or b""
        prefix, _, sealed = entry.partition(b":")
        owner = people.load(store, prefix.decode()) if prefix else None
        if entry and (owner or not prefix):
            cipher = owner.cipher if owner else store.vault.service
            letter = Letter.model_validate_json(cipher.open(sealed, "outbox"))
            return Delivery(store, account, entry, owner, letter.to, letter.message)
        if entry or store.redis.sismember(keys.mail(platform), account):
            transaction = store.transaction()
            _remove(transaction, platform, account, entry)
            transaction.commit()
        if not entry:
            return None


def accounts_with_mail(store: Store, platform: str) -> list[str]:
    return [account.decode() for account in store.redis.smembers(keys.mail(platform))]


def _remove(transaction: Transaction, platform: str, account: str, entry: bytes) -> None:
    transaction.do("LREM", keys.outbox(account), 1, entry)
    transaction.when(("LLEN", keys.outbox(account)), 0, [("SREM", keys.mail(platform), account)])
