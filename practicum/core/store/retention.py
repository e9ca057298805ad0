"""The hourly round of everyone: deleting what is past its time, and sending what is due."""

import contextlib
from collections.abc import Callable, Iterator, Sequence

from practicum.core import profile as profiles
from practicum.core.dossier import Dossier
from practicum.core.effects import Alert
from practicum.core.errors import WrongKeyError
from practicum.core.profile import Profile
from practicum.core.store import keys, outbox, people
from practicum.core.store.connection import Store
from practicum.core.store.transaction import Transaction


def is_due(store: Store, every: int) -> bool:
    """Say yes to one worker, once in this many seconds."""
    return bool(store.redis.set(keys.RETENTION_DONE, 1, nx=True, ex=every))


def everyone(store: Store) -> Iterator[tuple[str, float, bool]]:
    """Yield each person, when they were last heard from, and whether they have agreed to nothing."""
    strangers = set(store.redis.zrange(keys.STRANGERS, 0, -1))
    for member, heard in store.redis.zscan_iter(keys.PEOPLE):
        yield member.decode(), heard, member in strangers


def erase(store: Store, person: str, heard: float) -> None:
    transaction = _while_idle(store, person)
    if store.redis.zscore(keys.PEOPLE, person) == heard:
        people.erase(store, transaction, person, _accounts(store, person))
        transaction.commit()


def _accounts(store: Store, person: str) -> list[str]:
    """A damaged profile or key must not keep someone, so then every account is looked through."""
    with contextlib.suppress(WrongKeyError, *people.UNREADABLE):
        owner = people.load(store, person)
        if owner and (profile := owner.dossier().get(profiles.KEY, Profile)):
            return [store.account(address) for address in profile.accounts]
    accounts = store.redis.hscan_iter(keys.ACCOUNTS, count=10_000)
    return [account.decode() for account, owner in accounts if owner.decode() == person]


def expire(store: Store, person: str, change: Callable[[Dossier], None]) -> None:
    transaction = _while_idle(store, person)
    if owner := people.load(store, person):
        dossier = owner.dossier()
        change(dossier)
        if dossier.changes:
            dossier.shred()
            owner.save(transaction, dossier)
            transaction.commit()


def remind(store: Store, person: str, compose: Callable[[Dossier], Sequence[Alert]]) -> None:
    """Queue messages together with the record that they were sent, so that none goes twice."""
    transaction = _while_idle(store, person)
    if owner := people.load(store, person):
        dossier = owner.dossier()
        if alerts := compose(dossier):
            owner.save(transaction, dossier)
            for alert in alerts:
                outbox.post(store, transaction, owner, alert.to, [alert.message])
            transaction.commit()


def _while_idle(store: Store, person: str) -> Transaction:
    """Someone with a message in hand is left for the next round."""
    transaction = store.transaction()
    people.hold(transaction, person, people.revision(store, person))
    transaction.require(("EXISTS", *(keys.inbox(lane, person) for lane in keys.LANES)), 0)
    return transaction
