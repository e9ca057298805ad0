"""The store's two halves of a turn: one read of what it needs, and one commit of all that it does."""

import time
from dataclasses import dataclass
from typing import assert_never

from practicum.core import effects
from practicum.core import profile as profiles
from practicum.core.effects import Effect, MergeInto, Outcome
from practicum.core.messages import Mail, Outgoing
from practicum.core.store import (
    counts,
    first_aid,
    keys,
    outbox,
    people,
    presence,
    staff,
    voice_notes,
    withdrawals,
)
from practicum.core.store.inbox import Inbox
from practicum.core.store.leases import Lease
from practicum.core.store.people import Person
from practicum.core.store.transaction import Transaction

SLOW_NOTICE_SECONDS = 120


@dataclass(frozen=True)
class Arrival:
    """The oldest mail at the desk, and how things stood when it was read."""

    mail: Mail
    size: int
    revision: int
    waiting: list[Mail]
    first_aid: str | None
    workers: list[str]
    queue: int


def arrival(person: Person) -> Arrival | None:
    desk, model = Inbox(person, "desk"), Inbox(person, "model")
    with person.store.redis.pipeline() as pipeline:
        pipeline.lindex(desk.key, 0).lrange(model.key, 0, -1).hgetall(keys.status(person.id))
        sealed, waiting, status, queue = pipeline.zcard(keys.waiting("model")).execute()
    if sealed is None:
        return None
    mail = desk.open(sealed)
    return Arrival(
        mail,
        len(sealed),
        int(status.get(b"revision", 0)),
        [model.open(each) for each in waiting],
        first_aid.said(person, mail, status),
        presence.alive(person.store, "model"),
        queue,
    )


def commit(lease: Lease, outcome: Outcome, revision: int | None = None) -> bool:
    """Write all of it, or none if the lease was lost or the records are past `revision`."""
    person, transaction = lease.person, lease.transaction()
    if revision is not None:
        person.hold(transaction, revision)
    is_leaving = any(isinstance(each, effects.Erase | MergeInto) for each in outcome.effects)
    if not is_leaving:
        person.save(transaction, outcome.dossier)
        lease.inbox.remove(transaction, outcome.taken)
        if lease.inbox.lane == "desk":
            first_aid.clear(person, transaction, outcome.mail)
            if voice_notes.has_sound(outcome.mail):
                voice_notes.clear(person, transaction, outcome.mail)
    for effect in outcome.effects:
        _apply(effect, person, outcome, transaction)
    # Someone who has left has no key, so their last word goes out under the service's.
    owner = None if is_leaving else person
    outbox.post(person.store, transaction, owner, outcome.mail.address, outcome.messages)
    return transaction.commit()


def say_meanwhile(lease: Lease, mail: Mail, message: Outgoing) -> None:
    """Send a word about a turn that is still in hand, unless one was sent lately."""
    person, transaction = lease.person, lease.transaction()
    transaction.require(("EXISTS", keys.told_slow(person.id)), 0)
    transaction.do("SET", keys.told_slow(person.id), 1, "EX", SLOW_NOTICE_SECONDS)
    outbox.post(person.store, transaction, person, mail.address, [message])
    transaction.commit()


def _apply(effect: Effect, person: Person, outcome: Outcome, transaction: Transaction) -> None:
    store = person.store
    match effect:
        case effects.Enqueue(mail):
            Inbox(person, "model").append(transaction, mail)
        case effects.CancelWaiting():
            Inbox(person, "model").cancel(transaction)
        case effects.RestartReply():
            Inbox(person, "model").restart(transaction)
        case effects.Alert(to, message):
            outbox.post(store, transaction, None, to, [message])
        case effects.CountReferral(kind):
            counts.add_referral(transaction, kind)
        case effects.CountTurn(seconds, failed):
            transaction.do("HINCRBY", keys.COUNTS, "turns", 1)
            transaction.do("HINCRBYFLOAT", keys.COUNTS, "turn_seconds", seconds)
            if failed:
                transaction.do("HINCRBY", keys.COUNTS, "failed_turns", 1)
                transaction.do("ZADD", keys.FAILED, time.time(), person.id)
            else:
                transaction.do("ZREM", keys.FAILED, person.id)
        case effects.CountPatientReply(is_authored):
            counts.add_patient_reply(transaction, is_authored)
        case effects.CountNote(failed):
            transaction.do("HINCRBY", keys.COUNTS, "voice_notes", 1)
            transaction.do("HINCRBY", keys.COUNTS, "failed_voice_notes", int(failed))
        case effects.Speak(line):
            if presence.alive(store, "speaking"):
                Inbox(person, "speaking").append(transaction, line)
                transaction.do("EXPIRE", keys.inbox("speaking", person.id), keys.SPEAKING_SECONDS)
        case effects.MarkHeard(at):
            transaction.do("ZADD", keys.PEOPLE, at, person.id)
            transaction.do("ZADD", keys.STRANGERS, "XX", at, person.id)
        case effects.MarkAgreed():
            transaction.do("ZREM", keys.STRANGERS, person.id)
        case effects.JoinCohort(cohort, leaving):
            if leaving:
                transaction.do("SREM", keys.members(leaving), person.id)
            transaction.do("SADD", keys.members(cohort), person.id)
        case effects.PutOnRoll(cohort):
            transaction.do("SADD", people.roll(cohort), person.id)
        case effects.NoteWithdrawal(task):
            withdrawals.note(person, transaction, task)
        case effects.Erase(profile):
            later = _later_mail(person, transaction)
            person.erase(transaction, profile.accounts)
            _start_afresh(person, transaction, later)
        case effects.OfferLink(code):
            person.offer_link(transaction, code)
        case MergeInto():
            _merge(effect, person, transaction)
        case effects.ConnectSupervisor(code, supervisor):
            staff.connect(store, transaction, code, outcome.mail.address, supervisor)
        case effects.OfferSignIn(token, supervisor):
            staff.offer_token(store, transaction, token, supervisor)
        case _:
            assert_never(effect)


def _later_mail(person: Person, transaction: Transaction) -> list[Mail]:
    desk = Inbox(person, "desk")
    later = desk.read()[1:]
    transaction.require(("LLEN", desk.key), len(later) + 1)
    return later


def _start_afresh(erased: Person, transaction: Transaction, later: list[Mail]) -> None:
    """What came in behind the erasing is a stranger's mail, and is still screened and answered."""
    store, fresh = erased.store, dict[str, Person]()
    for mail in later:
        account = store.account(mail.address)
        if account not in fresh:
            fresh[account] = people.create(store, transaction, account)
        Inbox(fresh[account], "desk").append(transaction, mail)


def _merge(merge: MergeInto, person: Person, transaction: Transaction) -> None:
    store, partner = person.store, merge.partner
    people.use_link(store, transaction, merge.code, partner.id)
    transaction.require(("HEXISTS", keys.PERSON_KEYS, partner.id), 1)
    if (other := people.load(store, partner.id)) is None:
        return
    other.hold(transaction, partner.revision)
    theirs, accounts = other.dossier(), [*partner.profile.accounts, *merge.profile.accounts]
    theirs.put(profiles.KEY, partner.profile.model_copy(update={"accounts": accounts}))
    other.save(transaction, theirs)
    for address in partner.profile.accounts:
        outbox.post(store, transaction, other, address, [Outgoing(text=merge.notice)])
    later = _later_mail(person, transaction)
    person.erase(transaction, merge.profile.accounts)
    for address in merge.profile.accounts:
        transaction.do("HSET", keys.ACCOUNTS, store.account(address), other.id)
    for mail in later:
        Inbox(other, "desk").append(transaction, mail)
