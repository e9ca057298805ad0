"""Where each Discord account talks with the bot, and how far the bot has read there.

This is sealed under the person's key, in a hash that is erased with them.
"""

from collections.abc import Callable

from practicum.core.messages import Address
from practicum.core.record import Record
from practicum.core.store import keys, people
from practicum.core.store.connection import Store
from practicum.core.store.people import Person

PLATFORM = "discord"


class Place(Record):
    """A DM, or a private thread in the server `guild`."""

    user: int
    channel: int
    guild: int | None = None
    cursor: int = 0
    """The person's messages up to this id are stored."""

    @property
    def address(self) -> Address:
        return Address(platform=PLATFORM, user=str(self.user), chat=str(self.channel))


class _Places(Record):
    places: list[Place] = []


def direct(user: int) -> Address:
    """Address someone's DM without knowing its channel."""
    return Address(platform=PLATFORM, user=str(user), chat=str(user))


def places_of(store: Store, user: int) -> list[Place]:
    person = people.find(store, direct(user))
    field = _field(store.account(direct(user)))
    return _open(person, field, store.redis.hget(keys.sent(person.id), field)) if person else []


def every_place(store: Store) -> list[Place]:
    accounts = [
        (_field(account.decode()), person.decode())
        for account, person in store.redis.hgetall(keys.ACCOUNTS).items()
    ]
    with store.redis.pipeline(transaction=False) as pipeline:
        for field, person in accounts:
            pipeline.hget(keys.sent(person), field)
        found = pipeline.execute()
    return [
        place
        for (field, person), sealed in zip(accounts, found, strict=True)
        if sealed
        for place in _open(people.load(store, person), field, sealed)
    ]


def watch(store: Store, place: Place, *, create: bool) -> None:
    """Add a place, unless it is known. Only `create` makes a person to keep it for."""
    _change(store, place, lambda known: known or place, create)


def advance(store: Store, place: Place, cursor: int) -> None:
    def moved(known: Place | None) -> Place:
        return place.model_copy(update={"cursor": max(cursor, known.cursor if known else 0)})

    _change(store, place, moved, create=False)


def forget(store: Store, place: Place) -> None:
    _change(store, place, lambda _: None, create=False)


def _change(
    store: Store, place: Place, change: Callable[[Place | None], Place | None], create: bool
) -> None:
    field = _field(store.account(place.address))
    while True:
        transaction = store.transaction()
        if person := people.find(store, place.address):
            person.require_alive(transaction)
        elif create:
            person = people.find_or_create(store, transaction, place.address)
        else:
            return
        sealed = store.redis.hget(keys.sent(person.id), field)
        places = {known.channel: known for known in _open(person, field, sealed)}
        before = places.pop(place.channel, None)
        if (after := change(before)) == before:
            return
        kept = _Places(places=[*places.values(), *([after] if after else [])])
        transaction.require(("HGET", keys.sent(person.id), field), sealed)
        transaction.do(
            "HSET", keys.sent(person.id), field, person.cipher.seal(kept.model_dump_json(), field)
        )
        if transaction.commit():
            return


def _open(person: Person | None, field: str, sealed: bytes | None) -> list[Place]:
    if not (person and sealed):
        return []
    return _Places.model_validate_json(person.cipher.open(sealed, field)).places


def _field(account: str) -> str:
    return f"discord:{account}"
