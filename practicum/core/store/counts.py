"""Running totals for operators. None of them says anything about a person."""

import time

from practicum.core.store import keys
from practicum.core.store.connection import Store
from practicum.core.store.transaction import Transaction


def add(store: Store, name: str) -> None:
    store.redis.hincrby(keys.COUNTS, name, 1)


def add_referral(transaction: Transaction, kind: str) -> None:
    transaction.do("HINCRBY", keys.REFERRALS, f"{time.strftime('%Y-%m')} {kind}", 1)


def totals(store: Store) -> dict[str, float]:
    return {name.decode(): float(n) for name, n in store.redis.hgetall(keys.COUNTS).items()}


def referrals(store: Store) -> dict[tuple[str, str], int]:
    """Return how often help was offered, by month and kind."""
    found = sorted(store.redis.hgetall(keys.REFERRALS).items())
    return {(name[:7].decode(), name[8:].decode()): int(n) for name, n in found}
