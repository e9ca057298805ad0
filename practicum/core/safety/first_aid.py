"""The answer that a front-end gives by itself when no worker does, and the count of referrals."""

import time

from practicum.core.catalogue import language_of
from practicum.core.messages import Incoming, Outgoing
from practicum.core.safety import helplines, wording
from practicum.core.settings import Settings
from practicum.core.store import keys, outbox, people
from practicum.core.store.connection import Store
from practicum.core.store.inbox import Inbox
from practicum.core.store.people import Person
from practicum.core.store.transaction import Transaction

PATIENCE_SECONDS = 0.6
"""How long a front-end waits for the desk before it answers a crisis itself."""


def answer(message: Incoming, settings: Settings) -> Outgoing | None:
    """Return help for `/crisis` or explicit wording. This needs no store and no classifier."""
    stated = (
        ("asked_for", False) if message.command == "crisis" else wording.explicit_risk(message.text)
    )
    if stated is None:
        return None
    language = language_of(message.text, message.locale)
    lines = helplines.contacts(settings, language, None, message.locale)
    return helplines.offer(*stated, lines, language).model_copy(update={"quote": message.ref})


def give(store: Store, message: Incoming, help_: Outgoing) -> None:
    """Post the help, unless the desk has dealt with the message by now."""
    while person := people.find(store, message.address):
        transaction = store.transaction()
        person.hold(transaction)
        if all(waiting.id != message.id for waiting in Inbox(person, "desk").read()):
            return
        person.save(transaction, person.dossier())
        transaction.do("HSET", keys.status(person.id), _mark(store, message), 1)
        outbox.post(store, transaction, person, message.address, [help_])
        count_referral(transaction, "by_front_end")
        if transaction.commit():
            return


def was_given(person: Person, transaction: Transaction, message: Incoming) -> bool:
    """Say whether the front-end has already answered this message, and clear the mark."""
    status, mark = keys.status(person.id), _mark(person.store, message)
    transaction.do("HDEL", status, mark)
    return bool(person.store.redis.hexists(status, mark))


def count_referral(transaction: Transaction, kind: str) -> None:
    transaction.do("HINCRBY", keys.REFERRALS, f"{time.strftime('%Y-%m')} {kind}", 1)


def _mark(store: Store, message: Incoming) -> str:
    return f"helped:{store.vault.digest(message.id)}"
