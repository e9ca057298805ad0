"""The people in a cohort: who they are, and changing their records from outside a turn."""

import contextlib
import time
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from practicum.core.dossier import Dossier
from practicum.core.errors import PracticumError
from practicum.core.messages import Address, Refusals
from practicum.core.record import Record
from practicum.core.store import keys, outbox, people
from practicum.core.store.connection import Store
from practicum.core.store.outbox import Delivery, Letter

R = TypeVar("R", bound=Record)
Standing = tuple[int, bool]
"""The revision of a person's records, and whether they are still in the cohort."""

_STANDINGS = """
local lines = {}
for _, person in ipairs(redis.call('SUNION', KEYS[1], KEYS[2])) do
  local revision = redis.call('HGET', ARGV[1] .. person, 'revision') or 0
  lines[#lines + 1] = person .. ' ' .. revision .. ' ' .. redis.call('SISMEMBER', KEYS[1], person)
end
return table.concat(lines, '\\n')
"""


def count(store: Store, cohort: str) -> int:
    return int(store.redis.scard(keys.members(cohort)))


def standings(store: Store, cohort: str) -> dict[str, Standing]:
    """List everyone who is in the cohort or has practised in it, in one round trip."""
    sets = [keys.members(cohort), people.roll(cohort)]
    listed = store.redis.register_script(_STANDINGS)(sets, [keys.status("")])
    rows = map(str.split, listed.decode().splitlines())
    return {person: (int(revision), is_member == "1") for person, revision, is_member in rows}


def standing(store: Store, cohort: str, person: str) -> Standing | None:
    with store.redis.pipeline() as pipeline:
        pipeline.sismember(keys.members(cohort), person).sismember(people.roll(cohort), person)
        is_member, was_member, revision = pipeline.hget(keys.status(person), "revision").execute()
    return (int(revision or 0), bool(is_member)) if is_member or was_member else None


def add(store: Store, cohort: str, address: Address, dossier: Dossier) -> None:
    """Enrol someone who comes with their records, as a simulated trainee does."""
    transaction = store.transaction()
    person = people.find_or_create(store, transaction, address)
    transaction.do("SADD", keys.members(cohort), person.id)
    transaction.do("SADD", people.roll(cohort), person.id)
    transaction.commit()
    transaction = store.transaction()
    person.save(transaction, dossier)
    transaction.commit()


def change(
    store: Store,
    person: str,
    write: Callable[[Dossier], Sequence[Letter]],
    leaving: str | None = None,
    while_idle: bool = False,
) -> None:
    """Commit what `write` changes with the letters that it returns, and any leaving of a cohort.

    Records that a turn also writes may change only `while_idle`, or its commit would undo that.
    """
    inboxes = [keys.inbox(lane, person) for lane in keys.LANES]
    while owner := people.load(store, person):
        transaction = store.transaction()
        owner.hold(transaction)
        if while_idle:
            if store.redis.exists(*inboxes):
                raise PracticumError("They have a message waiting for an answer. Try again soon.")
            transaction.require(("EXISTS", *inboxes), 0)
        dossier = owner.dossier()
        for letter in write(dossier):
            outbox.post(store, transaction, owner, letter.to, [letter.message])
        if leaving:
            transaction.do("SREM", keys.members(leaving), person)
        owner.save(transaction, dossier)
        if transaction.commit():
            return
    raise PracticumError("That trainee has erased their records.")


def send(store: Store, person: str, letter: Letter) -> None:
    if owner := people.load(store, person):
        transaction = store.transaction()
        owner.require_alive(transaction)
        outbox.post(store, transaction, owner, letter.to, [letter.message])
        transaction.commit()


def give_up(delivery: Delivery) -> None:
    """Drop a message that the platform will never take, and note it if it is tracked."""

    def note(dossier: Dossier) -> list[Letter]:
        refusals = dossier.open(Refusals.KEY, Refusals)
        refusals.at[delivery.message.id] = time.time()
        dossier.put(Refusals.KEY, refusals)
        return []

    if delivery.owner and delivery.message.is_tracked:
        with contextlib.suppress(PracticumError, *people.UNREADABLE):  # erased, or damaged
            change(delivery.store, delivery.owner.id, note)
    delivery.acknowledge()


def unsent(store: Store, person: str, accounts: Iterable[Address]) -> set[str]:
    """Return the ids of the person's messages that still wait for their bot."""
    owner, found = people.load(store, person), set()
    for account in {store.account(address) for address in accounts}:
        for entry in store.redis.lrange(keys.outbox(account), 0, -1):
            prefix, _, sealed = entry.partition(b":")
            if owner and prefix.decode() == person:
                letter = Letter.model_validate_json(owner.cipher.open(sealed, "outbox"))
                found.add(letter.message.id)
    return found


def log_view(store: Store, persons: Iterable[str], name: str, view: Record, at: float) -> None:
    """Each entry is a record of its own, so it conflicts with no other write."""
    transaction, text = store.transaction(), view.model_dump_json()
    for person in persons:
        if cipher := store.vault.cipher(person):
            writes = [
                ("HSET", keys.records(person), name, cipher.seal(text, name)),
                ("ZADD", people.VIEWED, at, person),
            ]
            transaction.when(("HEXISTS", keys.PERSON_KEYS, person), 1, writes)
    transaction.commit()


def lately_viewed(store: Store, most: int) -> list[str]:
    return [person.decode() for person in store.redis.zrevrange(people.VIEWED, 0, most - 1)]


def records(store: Store, person: str, prefix: str, kind: type[R]) -> list[R]:
    """Open the records whose names begin so, without listing the others."""
    owner = people.load(store, person)
    found = dict(store.redis.hscan_iter(keys.records(person), f"{prefix}*", 10_000))
    opened = [owner.cipher.open(x, name.decode()) for name, x in found.items() if owner]
    return [kind.model_validate_json(text) for text in opened]
