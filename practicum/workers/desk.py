"""The desk lane: every message on arrival, with no language model."""

import contextlib
import logging
from dataclasses import replace
from functools import partial

from practicum.core import logs
from practicum.core import profile as profiles
from practicum.core.catalogue import language_of, say
from practicum.core.cohort import trainee_code
from practicum.core.conversation import consent
from practicum.core.conversation.carry_out import carry_out
from practicum.core.conversation.decide import decide, decide_task
from practicum.core.conversation.reading import Lookups, State
from practicum.core.conversation.understand import understand
from practicum.core.dossier import Dossier
from practicum.core.drills import assigned
from practicum.core.effects import Outcome, Partner
from practicum.core.errors import WrongKeyError
from practicum.core.messages import Incoming, Outgoing, Task, as_message
from practicum.core.patient import coursework
from practicum.core.profile import Activity, Profile
from practicum.core.safety import first_aid
from practicum.core.store import cohorts, people, presence, staff, turns
from practicum.core.store.errors import OutageError
from practicum.core.store.people import Person
from practicum.core.store.turns import Arrival
from practicum.workers import waiting_notes
from practicum.workers.context import Context, Job

log = logging.getLogger(__name__)

LONG_BYTES = 1500
"""Stored mail past this size is left to a thread of its own, so that it holds up no short message."""
URGENT_COMMANDS = ("crisis", "ground", "plan", "pause")
"""Like any sign of risk, these do not wait behind a voice note."""


def attend(context: Context, job: Job, takes_long: bool) -> None:
    lease = job.lease
    is_readable = not lease.is_set_aside
    while oldest := turns.arrival(lease.person):
        if (arrival := waiting_notes.heard(lease, oldest)) is None:
            entries = waiting_notes.line(lease)
            if waiting_notes.unscreened_bytes(entries) > LONG_BYTES and not takes_long:
                return lease.hand_back(later=True)
            is_urgent = partial(_is_urgent, context, lease.person, oldest, is_readable)
            if waiting_notes.look_ahead(context, lease, entries, is_urgent):
                continue
            break
        if arrival.size > LONG_BYTES and not takes_long:
            return lease.hand_back(later=True)
        outcome = None
        try:
            outcome = _outcome(context, lease.person, arrival) if is_readable else None
        except (OutageError, WrongKeyError):
            raise
        except Exception as error:
            log.error("A message could not be read: %s", logs.describe(error))
            is_readable = False
        outcome = outcome or _apology(context, arrival)
        if turns.commit(lease, outcome, arrival.revision) or not lease.is_held():
            break
    return None


def _is_urgent(
    context: Context, person: Person, oldest: Arrival, is_readable: bool, message: Incoming
) -> bool:
    """What cannot be screened here is urgent: it goes ahead, and gets its apology."""
    if not is_readable or message.command in URGENT_COMMANDS:
        return True
    try:
        dossier = person.dossier()
        state = _state(context, person, replace(oldest, mail=message), dossier)
        return understand(message, state, context.router, dossier).risk is not None
    except (OutageError, WrongKeyError):
        raise
    except Exception as error:
        log.error("A message could not be read: %s", logs.describe(error))
        return True


def _outcome(context: Context, person: Person, arrival: Arrival) -> Outcome:
    mail, dossier = arrival.mail, person.dossier()
    state = _state(context, person, arrival, dossier)
    if isinstance(mail, Task):
        decision = decide_task(mail, state)
    else:
        decision = decide(understand(mail, state, context.router, dossier), state)
    visit = partial(context.visit, dossier, state.cohort)
    return carry_out(mail, decision, state, context.router, dossier, visit)


def _state(context: Context, person: Person, arrival: Arrival, dossier: Dossier) -> State:
    router, message = context.router, as_message(arrival.mail)
    dossier.texts([profiles.KEY, profiles.ACTIVITY])  # in one round trip
    profile = dossier.open(profiles.KEY, Profile)
    held = Incoming(
        text=profile.attention.held,
        **message.model_dump(exclude={"text", "kind", "enclosed", "note"}),
    )
    mode, has_failed_turn = None, False
    with contextlib.suppress(*people.UNREADABLE):  # a damaged record must not silence the screen
        has_failed_turn = bool(dossier.open(profiles.ACTIVITY, Activity).unanswered)
        mode = router.open_mode(dossier)
    return State(
        context.settings,
        consent.current_terms(context.settings, presence.any_remote(arrival.workers)),
        profile,
        tuple(router.modes),
        cohort=cohorts.get(context.store, profile.cohort),
        open_mode=mode.name if mode else None,
        waiting=tuple(router.errand(mail, dossier) for mail in arrival.waiting),
        held=router.errand(held, dossier) if held.text else None,
        has_failed_turn=has_failed_turn,
        workers=len(arrival.workers),
        queue=arrival.queue,
        first_aid=arrival.first_aid,
        found=_look_up(context, person, message, dossier),
    )


def _look_up(context: Context, person: Person, message: Incoming, dossier: Dossier) -> Lookups:
    store, code = context.store, message.argument
    match message.command:
        case "start" if code:
            return Lookups(invited_to=cohorts.invited_by(store, code))
        case "assignments":
            cohort = cohorts.get(store, dossier.open(profiles.KEY, Profile).cohort)
            own = coursework.of(dossier, cohort, assigned.of(dossier, cohort)) if cohort else None
            return Lookups(coursework=own, trainee_code=trainee_code(person.id))
        case "console":
            found = (
                staff.offered_chat_code(store, code)
                if code
                else staff.writing_from(store, message.address)
            )
            return Lookups(
                secret=staff.new_token(),
                supervisor=(found.id, found.name) if found else None,
                console=staff.console_address(store, context.settings),
            )
        case "voice" if speakers := presence.alive(store, "speaking"):
            return Lookups(speaker="remote" if presence.any_remote(speakers) else "local")
        case "link" if code:
            has_records = bool(set(dossier.names()) - {profiles.KEY})
            return Lookups(partner=_partner(person, code), has_records=has_records)
        case "link":
            return Lookups(secret=people.new_code())
    return Lookups()


def _partner(person: Person, code: str) -> Partner | None:
    other = people.offered_link(person.store, code)
    if other is None or other.id == person.id:
        return None
    revision = people.revision(person.store, other.id)
    return Partner(other.id, revision, other.dossier().open(profiles.KEY, Profile))


def _apology(context: Context, arrival: Arrival) -> Outcome:
    message = as_message(arrival.mail)
    help_ = None if arrival.first_aid else first_aid.answer(message, context.settings)
    text = say("desk_failed", language_of(message.words, message.locale))
    return Outcome(arrival.mail, Dossier(), (help_ or Outgoing(text=text, quote=message.ref),))
