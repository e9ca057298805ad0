"""The one RQ job, and what it does in each lane."""

import contextlib
import logging
import threading
import time
from collections.abc import Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field

from practicum.core import logs
from practicum.core.catalogue import language_of, say
from practicum.core.conversation import desk
from practicum.core.conversation import profile as profiles
from practicum.core.conversation.encounter import Encounter, visit_for
from practicum.core.conversation.profile import Profile
from practicum.core.conversation.router import Router
from practicum.core.errors import CancelledTurnError, ModelError, WrongKeyError
from practicum.core.messages import MAX_CHARACTERS, Incoming, Outgoing
from practicum.core.models.chat import ChatModel
from practicum.core.safety import first_aid
from practicum.core.settings import Settings
from practicum.core.store import drafts, keys, outbox, people
from practicum.core.store.connection import Store
from practicum.core.store.drafts import Draft
from practicum.core.store.errors import OutageError
from practicum.core.store.inbox import Inbox
from practicum.core.store.keys import Lane
from practicum.core.store.people import Person
from practicum.workers.lease import Lease

log = logging.getLogger(__name__)

MAX_ATTEMPTS = 3
"""A message that has outlived this many workers is set aside, so that it blocks nobody."""


@dataclass
class Post:
    """What a worker thread has to work with."""

    lane: Lane
    store: Store
    settings: Settings
    router: Router
    model: ChatModel | None = None
    stopping: threading.Event = field(default_factory=threading.Event)
    in_hand: set[Lease] = field(default_factory=set)

    def hand_back(self, patience: float) -> None:
        """Wait a little for the jobs in hand, then release whatever they still hold."""
        deadline = time.monotonic() + patience
        while self.in_hand and time.monotonic() < deadline:
            time.sleep(0.02)
        for lease in list(self.in_hand):
            lease.hand_back()


current: ContextVar[Post] = ContextVar("post")


def attend(person_id: str) -> None:
    """Deal with the oldest mail in one conversation. Never raises: a traceback may hold text."""
    post = current.get()
    lease = Lease(post.store, post.lane, person_id)
    post.in_hand.add(lease)
    try:
        person = None if post.stopping.is_set() else people.load(post.store, person_id)
        if person and lease.acquire():
            (_screen_and_answer if post.lane == "desk" else _take_turn)(post, person, lease)
    except CancelledTurnError:
        with contextlib.suppress(OutageError):
            lease.hand_back()
    except OutageError as error:
        log.error("%s", post.store.recover(error))
    except Exception as error:
        log.error("A job failed: %s", logs.describe(error))
    finally:
        lease.close()
        post.in_hand.discard(lease)


def _screen_and_answer(post: Post, person: Person, lease: Lease) -> None:
    store, inbox = post.store, Inbox(person, "desk")
    is_readable = lease.attempts <= MAX_ATTEMPTS
    while lease.is_held():
        transaction = lease.transaction()
        person.hold(transaction)
        [message] = inbox.read(1)
        encounter = Encounter(
            post.settings, post.router, person, message, transaction, person.dossier()
        )
        if not is_readable:
            encounter.answers = [_apology(post, message)]
        else:
            try:
                desk.receive(encounter)
            except (OutageError, WrongKeyError):
                raise
            except Exception as error:
                log.error("A message could not be read: %s", logs.describe(error))
                is_readable = False
                continue
        if not encounter.gone:
            answers = encounter.answers
            if is_readable:
                encounter.dossier.put(profiles.KEY, encounter.profile)
            if first_aid.was_given(person, transaction, message):
                # The front-end has shown the helplines. It could not say that anyone was alerted.
                answers = (
                    answers if encounter.alerted else [a for a in answers if a.kind != "crisis"]
                )
            elif is_readable and encounter.care.referred:
                first_aid.count_referral(transaction, encounter.care.referred)
            person.save(transaction, encounter.dossier)
            outbox.post(store, transaction, person, message.address, answers)
            inbox.remove(transaction, 1)
        if transaction.commit():
            return


def _apology(post: Post, message: Incoming) -> Outgoing:
    language = language_of(message.text, message.locale)
    sorry = Outgoing(text=say("desk_failed", language), quote=message.ref)
    return first_aid.answer(message, post.settings) or sorry


def _take_turn(post: Post, person: Person, lease: Lease) -> None:
    inbox, dossier, began = Inbox(person, "model"), person.dossier(), time.monotonic()
    transaction = lease.transaction()
    transaction.do("ZREM", keys.FAILED, person.id)
    if not (waiting := inbox.read()):
        return  # the screen has just cancelled it
    message, count = _merged(waiting)
    profile = dossier.open(profiles.KEY, Profile)
    visit = visit_for(person, dossier, profile, message)
    visit.model = post.model
    visit.cancelled = lambda: lease.lost.is_set() or post.stopping.is_set()
    visit.preview = lambda text: drafts.publish(
        post.store, Draft(id=message.id, to=message.address, text=text)
    )
    mode = post.router.mode_for(visit)
    try:
        if lease.attempts > MAX_ATTEMPTS:
            raise ModelError("A message was set aside, because workers kept dying on it.")
        if post.settings.llm_url and not (profile.consent and profile.consent.terms.remote_model):
            raise ModelError(
                "A message was held back: its writer has not agreed to a remote model."
            )
        if mode and post.settings.is_off(mode.name, message):
            answers = [Outgoing(text=say("mode_off", visit.language, mode=mode.name))]
        else:
            answers = post.router.respond(visit)
    except (OutageError, CancelledTurnError):
        raise
    except Exception as error:
        log.error("A turn failed: %s", logs.describe(error))
        visit = visit_for(person, person.dossier(), profile, message)
        answers = post.router.fail(visit)
        transaction.do("HINCRBY", keys.COUNTS, "failed_turns", 1)
        transaction.do("ZADD", keys.FAILED, time.time(), person.id)
    transaction.do("HINCRBY", keys.COUNTS, "turns", 1)
    transaction.do("HINCRBYFLOAT", keys.COUNTS, "turn_seconds", time.monotonic() - began)
    person.save(transaction, visit.dossier)
    outbox.post(post.store, transaction, person, message.address, answers)
    inbox.remove(transaction, count)
    if visit.follow_up:
        inbox.append(
            transaction, message.model_copy(update={"text": visit.follow_up, "kind": "internal"})
        )
    transaction.commit()


def _merged(waiting: Sequence[Incoming]) -> tuple[Incoming, int]:
    """Make one turn of quick messages in a row. The reply quotes the last of them."""
    taken = [waiting[0]]
    for message in waiting[1:]:
        fits = sum(len(m.text) + 1 for m in taken) + len(message.text) <= MAX_CHARACTERS
        if taken[0].command or message.command or message.address != taken[0].address or not fits:
            break
        taken.append(message)
    return taken[-1].model_copy(update={"text": "\n".join(m.text for m in taken)}), len(taken)
