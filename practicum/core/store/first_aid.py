"""Posting a front-end's own answer to a crisis, and remembering it until the desk catches up."""

from collections.abc import Callable, Mapping, Sequence

from practicum.core.messages import Incoming, Mail, Outgoing
from practicum.core.profile import Profile
from practicum.core.store import counts, keys, outbox, people
from practicum.core.store.connection import Store
from practicum.core.store.inbox import Inbox
from practicum.core.store.people import Person
from practicum.core.store.transaction import Transaction

Compose = Callable[[Profile, Sequence[Incoming]], Outgoing | None]
"""Writes the answer, from the profile and the messages that the desk has yet to read."""


def give(store: Store, message: Incoming, compose: Compose) -> None:
    """Post the help, unless the desk has dealt with the message by now."""
    while person := people.find(store, message.address):
        transaction = store.transaction()
        person.hold(transaction)
        unread = [mail for mail in Inbox(person, "desk").read() if isinstance(mail, Incoming)]
        if all(waiting.id != message.id for waiting in unread):
            return
        if (help_ := compose(person.profile(), unread)) is None:
            return
        status = store.redis.hgetall(keys.status(person.id))
        if said(person, message, status) == help_.text:
            return
        person.save(transaction, person.dossier())
        sealed = person.cipher.seal(help_.text, "first aid")
        transaction.do("HSET", keys.status(person.id), _mark(store, message), sealed)
        outbox.post(store, transaction, person, message.address, [help_])
        counts.add_referral(transaction, "by_front_end")
        if transaction.commit():
            return


def said(person: Person, mail: Mail, status: Mapping[bytes, bytes]) -> str | None:
    """Return what the front-end has answered to this. The first release kept only that it had."""
    sealed = status.get(_mark(person.store, mail).encode())
    if sealed is None:
        return None
    return "" if sealed == b"1" else person.cipher.open(sealed, "first aid").decode()


def clear(person: Person, transaction: Transaction, mail: Mail) -> None:
    transaction.do("HDEL", keys.status(person.id), _mark(person.store, mail))


def _mark(store: Store, mail: Mail) -> str:
    return f"helped:{store.vault.digest(mail.id)}"
