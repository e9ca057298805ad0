"""What the observer has learned from supervisors.

Each lesson is sealed under a key made from a secret of every trainee behind it. When one of them
is erased or takes their leave back, nobody can open it again, here or in a backup.
"""

import hashlib
from collections.abc import Iterable, Mapping

from practicum.core.record import Record
from practicum.core.store import keys, people
from practicum.core.store.connection import Store
from practicum.core.store.vault import Cipher

KEPT = 10


class Run(Record):
    """One run of `practicum learn`. It holds nobody's words."""

    id: str
    at: float
    judge: str
    """A digest of the shipped weights that it changes."""
    people: list[str]
    fitted: int
    held_out: int
    agreement: tuple[float, float]
    check: tuple[int, int]
    checked: int
    adopted: bool
    rolled_back: bool = False


def runs(store: Store) -> list[Run]:
    """Return the latest first."""
    opened = (store.vault.service.open(x, keys.LESSONS) for x in store.redis.hvals(keys.LESSONS))
    return sorted(map(Run.model_validate_json, opened), key=lambda run: -run.at)


def save(store: Store, run: Run, weights: bytes = b"", secrets: Iterable[str] = ()) -> None:
    transaction = store.transaction()
    transaction.do(
        "HSET", keys.LESSONS, run.id, store.vault.service.seal(run.model_dump_json(), keys.LESSONS)
    )
    if weights:
        transaction.do("HSET", keys.LESSON_WEIGHTS, run.id, _cipher(secrets).seal(weights, run.id))
    if run.rolled_back:
        transaction.do("HDEL", keys.LESSON_WEIGHTS, run.id)
    others = [other for other in runs(store) if other.id != run.id and other.adopted == run.adopted]
    for old in others[KEPT - 1 :]:
        transaction.do("HDEL", keys.LESSONS, old.id)
        transaction.do("HDEL", keys.LESSON_WEIGHTS, old.id)
    transaction.commit()


def stamp(store: Store, run: Run, record: str) -> bytes | None:
    """Return something that changes with any of its people's secrets, or None if one is gone."""
    with store.redis.pipeline(transaction=False) as pipeline:
        for person in run.people:
            pipeline.hget(keys.records(person), record)
        found = pipeline.execute()
    return hashlib.sha256(b"".join(found)).digest() if all(found) else None


def weights(store: Store, run: Run, secrets: Mapping[str, str]) -> bytes | None:
    sealed = store.redis.hget(keys.LESSON_WEIGHTS, run.id)
    try:
        cipher = _cipher(secrets.get(person, "") for person in run.people)
        return cipher.open(sealed, run.id) if sealed else None
    except people.UNREADABLE:
        return None


def _cipher(secrets: Iterable[str]) -> Cipher:
    return Cipher(hashlib.sha256(" ".join(sorted(secrets)).encode()).digest())
