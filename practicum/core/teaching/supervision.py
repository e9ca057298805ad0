"""Everything that the console writes to a person's records or sends to their chat."""

from collections.abc import Callable, Iterable

from practicum.core.catalogue import say
from practicum.core.cohort import Cohort
from practicum.core.conversation import profile as profiles
from practicum.core.conversation import router
from practicum.core.conversation.profile import Profile
from practicum.core.conversation.router import Activity
from practicum.core.dossier import Dossier
from practicum.core.errors import PracticumError
from practicum.core.messages import Address, Incoming, Outgoing, new_id
from practicum.core.patient.feedback import notes
from practicum.core.patient.feedback.notes import Notes, View
from practicum.core.patient.session import Session
from practicum.core.store import inbox, keys, outbox, people
from practicum.core.store.connection import Store
from practicum.core.store.people import Person
from practicum.core.store.transaction import Transaction
from practicum.core.teaching.trainee import Trainee

VIEW_SECONDS = 3600
"""The same look is logged once in this long."""


def annotate(
    store: Store,
    person: str,
    session: Session,
    change: Callable[[Notes], None],
    letter: tuple[Address, Outgoing] | None = None,
) -> None:
    """Change the notes on a session, and send the trainee word of it in the same commit."""

    def write(owner: Person, dossier: Dossier, transaction: Transaction) -> None:
        if dossier.get(session.key, Session) is None:
            raise PracticumError("That session has been deleted.")
        added = notes.on(dossier, session)
        change(added)
        dossier.put(notes.key(session), added)
        if letter:
            outbox.post(store, transaction, owner, letter[0], [letter[1]])

    _change(store, person, write)


def tell(store: Store, trainees: Iterable[Trainee], compose: Callable[[str], Outgoing]) -> None:
    """Send each trainee a message, composed for their language."""
    for trainee in trainees:
        if trainee.address and (owner := people.load(store, trainee.id)):
            transaction = store.transaction()
            owner.require_alive(transaction)
            outbox.post(store, transaction, owner, trainee.address, [compose(trainee.language)])
            transaction.commit()


def remove_member(store: Store, cohort: Cohort, person: str) -> None:
    def write(owner: Person, dossier: Dossier, transaction: Transaction) -> None:
        profile = dossier.open(profiles.KEY, Profile)
        transaction.do("SREM", keys.members(cohort.id), person)
        if profile.cohort == cohort.id:
            profile.cohort = None
            dossier.put(profiles.KEY, profile)
            told = Outgoing(text=say("course.removed", profile.language, cohort=cohort.name))
            outbox.post(store, transaction, owner, profile.accounts[-1], [told])

    _change(store, person, write)


def log_view(store: Store, persons: Iterable[str], view: View) -> None:
    """Each entry is a record of its own, so it conflicts with no other write."""
    look = store.vault.digest("view", view.by, view.what, view.cohort)[:12]
    name = f"{notes.VIEWS}{int(view.at // VIEW_SECONDS)}:{look}"
    transaction, text = store.transaction(), view.model_dump_json()
    for person in persons:
        if cipher := store.vault.cipher(person):
            writes = [
                ("HSET", keys.records(person), name, cipher.seal(text, name)),
                ("ZADD", people.VIEWED, view.at, person),
            ]
            transaction.when(("HEXISTS", keys.PERSON_KEYS, person), 1, writes)
    transaction.commit()


def lately_viewed(store: Store, count: int) -> list[str]:
    return [person.decode() for person in store.redis.zrevrange(people.VIEWED, 0, count - 1)]


def failure_id(store: Store, person: str) -> str:
    """Name a failed turn without its person's id, which would show who was using `/talk`."""
    return store.vault.digest("failure", person)[:12]


def retry(store: Store, failure: str) -> bool:
    """Send `/retry` on a person's behalf, and say whether a failed message was still waiting."""
    failed = (member.decode() for member in store.redis.zrange(keys.FAILED, 0, -1))
    person = next((each for each in failed if failure_id(store, each) == failure), "")
    owner = people.load(store, person)
    if owner is None:
        return False
    dossier = owner.dossier()
    profile = dossier.open(profiles.KEY, Profile)
    # With nothing kept, `/retry` would take back a good turn; and a pause must not be broken.
    is_wanted = bool(dossier.open(router.KEY, Activity).unanswered) and (
        profile.attention.stage == "none" and inbox.is_idle(store, owner)
    )
    if not store.redis.zrem(keys.FAILED, person) or not is_wanted:
        return False
    return inbox.accept(store, Incoming(id=new_id(), address=profile.accounts[-1], text="/retry"))


def _change(
    store: Store, person: str, write: Callable[[Person, Dossier, Transaction], None]
) -> None:
    while owner := people.load(store, person):
        transaction = store.transaction()
        owner.hold(transaction)
        dossier = owner.dossier()
        write(owner, dossier, transaction)
        owner.save(transaction, dossier)
        if transaction.commit():
            return
    raise PracticumError("That trainee has erased their records.")
