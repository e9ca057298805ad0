"""Cohorts and their invite codes."""

from practicum.core.cohort import Cohort
from practicum.core.errors import PracticumError
from practicum.core.store import keys
from practicum.core.store.connection import Store
from practicum.core.store.people import new_code

MAX_NAME = 80


def create(store: Store, name: str) -> Cohort:
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME:
        raise PracticumError(f"A cohort's name needs 1 to {MAX_NAME} characters.")
    if any(cohort.name.casefold() == name.casefold() for cohort in every(store)):
        raise PracticumError(
            f"There is already a cohort called {name}. `practicum cohort list` shows its invite."
        )
    cohort = Cohort(name=name, invite=new_code())
    save(store, cohort)
    return cohort


def save(store: Store, cohort: Cohort) -> None:
    transaction = store.transaction()
    transaction.do(
        "HSET",
        keys.COHORTS,
        cohort.id,
        store.vault.service.seal(cohort.model_dump_json(), cohort.id),
    )
    if cohort.invite:
        transaction.do("HSET", keys.INVITES, store.vault.digest("invite", cohort.invite), cohort.id)
    transaction.commit()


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
    for cohort in every(store):
        if name.casefold() in (cohort.name.casefold(), cohort.id):
            return cohort
    raise PracticumError(f"There is no cohort called {name}. `practicum cohort list` shows them.")


def invited_by(store: Store, code: str) -> Cohort | None:
    code = code.strip().upper()
    found = store.redis.hget(keys.INVITES, store.vault.digest("invite", code))
    cohort = get(store, found.decode() if found else None)
    return cohort if cohort and cohort.invite == code else None


def invite_link(store: Store, cohort: Cohort) -> str | None:
    """There is a link once the Telegram bot has run, and so left its name."""
    bot = store.redis.hget(keys.META, "telegram")
    return f"https://t.me/{bot.decode()}?start={cohort.invite}" if bot and cohort.invite else None
