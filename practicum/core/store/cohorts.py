"""Cohorts and their invite codes."""

import contextlib
from collections.abc import Callable, Collection, Iterator, Sequence
from datetime import date

from practicum.core.cohort import Cohort
from practicum.core.errors import PracticumError
from practicum.core.store import keys
from practicum.core.store.connection import Store
from practicum.core.store.people import new_code
from practicum.core.store.transaction import Transaction

MAX_NAME = 80


def create(
    store: Store,
    name: str,
    supervisors: Sequence[str] = (),
    is_visible: Callable[[Cohort], bool] = lambda _: True,
) -> Cohort:
    """The name must differ only from those that its maker can see, or a refusal would reveal one."""
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME:
        raise PracticumError(f"A cohort's name needs 1 to {MAX_NAME} characters.")
    if any(c.name.casefold() == name.casefold() for c in filter(is_visible, every(store))):
        raise PracticumError(f"There is already a cohort called {name}. Choose another name.")
    cohort = Cohort(name=name, invite=new_code(), supervisors=list(supervisors))
    save(store, cohort)
    return cohort


def save(store: Store, cohort: Cohort) -> None:
    transaction = store.transaction()
    _write(store, transaction, cohort)
    transaction.commit()


@contextlib.contextmanager
def changing(store: Store, cohort: str) -> Iterator[tuple[Cohort, Transaction]]:
    """Save what the block changes, together with its other writes, unless someone got there first."""
    transaction = store.transaction()
    transaction.require(("HGET", keys.COHORTS, cohort), store.redis.hget(keys.COHORTS, cohort))
    current = get(store, cohort)
    if current is None:
        raise PracticumError("That cohort no longer exists.")
    yield current, transaction
    _write(store, transaction, current)
    if not transaction.commit():
        raise PracticumError("Someone else changed the cohort at the same moment. Try again.")


def _write(store: Store, transaction: Transaction, cohort: Cohort) -> None:
    sealed = store.vault.service.seal(cohort.model_dump_json(), cohort.id)
    transaction.do("HSET", keys.COHORTS, cohort.id, sealed)
    if cohort.invite:
        transaction.do("HSET", keys.INVITES, store.vault.digest("invite", cohort.invite), cohort.id)


def entrust(
    store: Store, supervisor: str, given: Collection[str], taken: Collection[str] = ()
) -> None:
    for cohort in every(store):
        if cohort.id in (taken if supervisor in cohort.supervisors else given):
            with changing(store, cohort.id) as (current, _):
                others = [other for other in current.supervisors if other != supervisor]
                current.supervisors = others + [supervisor] * (cohort.id in given)


def get(store: Store, cohort: str | None) -> Cohort | None:
    sealed = cohort and store.redis.hget(keys.COHORTS, cohort)
    return (
        Cohort.model_validate_json(store.vault.service.open(sealed, cohort))
        if cohort and sealed
        else None
    )


def every(store: Store) -> list[Cohort]:
    found = (get(store, cohort.decode()) for cohort in store.redis.hkeys(keys.COHORTS))
    return sorted((cohort for cohort in found if cohort), key=lambda cohort: cohort.created)


def named(store: Store, name: str) -> Cohort:
    found = [c for c in every(store) if name.casefold() in (c.name.casefold(), c.id)]
    if len(found) > 1:
        ids = ", ".join(f"{c.id} (made {date.fromtimestamp(c.created)})" for c in found)
        raise PracticumError(f"Several cohorts are called {name}. Give one of their ids: {ids}.")
    if not found:
        raise PracticumError(
            f"There is no cohort called {name}. `practicum cohort list` shows them."
        )
    return found[0]


def invited_by(store: Store, code: str) -> Cohort | None:
    code = code.strip().upper()
    found = store.redis.hget(keys.INVITES, store.vault.digest("invite", code))
    cohort = get(store, found.decode() if found else None)
    return cohort if cohort and cohort.invite == code else None


def set_telegram_bot(store: Store, username: str) -> None:
    store.redis.hset(keys.META, "telegram", username)


def invite_link(store: Store, cohort: Cohort) -> str | None:
    """There is a link once the Telegram bot has run, and so left its name."""
    bot = store.redis.hget(keys.META, "telegram")
    return f"https://t.me/{bot.decode()}?start={cohort.invite}" if bot and cohort.invite else None
