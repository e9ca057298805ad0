"""Running totals for operators. None of them says anything about a person."""

import time

from practicum.core.store import keys
from practicum.core.store.connection import Store
from practicum.core.store.transaction import Transaction

RECENT_REPLIES = 200


def add(store: Store, name: str) -> None:
    store.redis.hincrby(keys.COUNTS, name, 1)


def add_referral(transaction: Transaction, kind: str) -> None:
    transaction.do("HINCRBY", keys.REFERRALS, f"{time.strftime('%Y-%m')} {kind}", 1)


def add_patient_reply(transaction: Transaction, is_authored: bool) -> None:
    transaction.do("HINCRBY", keys.COUNTS, "patient_replies", 1)
    transaction.do("HINCRBY", keys.COUNTS, "authored_patient_replies", int(is_authored))
    transaction.do("LPUSH", keys.PATIENT_REPLIES, int(is_authored))
    transaction.do("LTRIM", keys.PATIENT_REPLIES, 0, RECENT_REPLIES - 1)


def recent_patient_replies(store: Store) -> tuple[int, int]:
    """Return how many of the latest replies were authored, and of how many."""
    latest = store.redis.lrange(keys.PATIENT_REPLIES, 0, -1)
    return sum(map(int, latest)), len(latest)


def totals(store: Store) -> dict[str, float]:
    return {name.decode(): float(n) for name, n in store.redis.hgetall(keys.COUNTS).items()}


def referrals(store: Store) -> dict[tuple[str, str], int]:
    """Return how often help was offered, by month and kind."""
    found = sorted(store.redis.hgetall(keys.REFERRALS).items())
    return {(name[:7].decode(), name[8:].decode()): int(n) for name, n in found}
