"""Finding and deleting what is past its time."""

from collections.abc import Callable, Iterator

from practicum.core.dossier import Dossier
from practicum.core.store import keys, people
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
    """This opens none of their records, so that a damaged one cannot keep them."""
    transaction = _while_idle(store, person)
    if store.redis.zscore(keys.PEOPLE, person) == heard:
        accounts = store.redis.hscan_iter(keys.ACCOUNTS, count=10_000)
        theirs = [account.decode() for account, owner in accounts if owner.decode() == person]
        people.erase(store, transaction, person, theirs)
        transaction.commit()


def expire(store: Store, person: str, change: Callable[[Dossier], None]) -> None:
    transaction = _while_idle(store, person)
    if owner := people.load(store, person):
        dossier = owner.dossier()
        change(dossier)
        if dossier.changes:
            dossier.shred()
            owner.save(transaction, dossier)
            transaction.commit()


def _while_idle(store: Store, person: str) -> Transaction:
    """Someone with a message in hand is left for the next round."""
    transaction = store.transaction()
    people.hold(transaction, person, people.revision(store, person))
    transaction.require(("EXISTS", *(keys.inbox(lane, person) for lane in keys.LANES)), 0)
    return transaction
