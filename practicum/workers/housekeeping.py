"""Work that no message asks for: waking stranded conversations, and enforcing retention."""

import time

from practicum.core.conversation import profile as profiles
from practicum.core.conversation.profile import Profile
from practicum.core.conversation.router import Router
from practicum.core.conversation.triage import RECENT_SECONDS
from practicum.core.settings import Settings
from practicum.core.store import inbox, keys, people
from practicum.core.store.connection import Store
from practicum.core.store.inbox import Inbox
from practicum.core.store.keys import Lane
from practicum.core.store.people import Person
from practicum.core.store.purge import purge

DAY_SECONDS = 24 * 3600
STRANGER_DAYS = 7
RETENTION_EVERY_SECONDS = 3600
SETTLE_SECONDS = 2
YIELD_SECONDS = 20
"""Background work gives way for no longer than this, or a busy class would starve it."""


def sweep(store: Store, lane: Lane) -> int:
    """Put first each conversation that has mail, no lease and no job. Return how many."""
    now = time.time()
    stale = store.redis.zrangebyscore(keys.waiting(lane), 0, now - SETTLE_SECONDS, withscores=True)
    if not stale:
        return 0
    queued, yielding = inbox.queued(store, lane), inbox.queued(store, lane, later=True)
    woken = 0
    for member, since in reversed(stale):
        person = member.decode()
        if person in queued or (person in yielding and now - since < YIELD_SECONDS):
            continue
        if not store.redis.exists(keys.lease(lane, person)):
            transaction = store.transaction()
            transaction.require(("EXISTS", keys.inbox(lane, person)), 1)
            for command in inbox.enqueue_commands(store, lane, person, at_front=True):
                transaction.do(*command)
            woken += transaction.commit()
    return woken


def tidy(store: Store, settings: Settings, router: Router) -> None:
    if store.redis.set(keys.RETENTION_DONE, 1, nx=True, ex=RETENTION_EVERY_SECONDS):
        enforce_retention(store, settings, router, time.time())
    purge(store)


def enforce_retention(store: Store, settings: Settings, router: Router, now: float) -> None:
    """Erase whoever has been away for the whole period, and everyone else's older records."""
    cutoff = now - settings.retention_days * DAY_SECONDS
    strangers = store.redis.zrangebyscore(keys.STRANGERS, 0, now - STRANGER_DAYS * DAY_SECONDS)
    for member, last_heard in store.redis.zscan_iter(keys.PEOPLE):
        if person := people.load(store, member.decode()):
            _expire(
                person, router, None if last_heard < cutoff or member in strangers else cutoff, now
            )


def _expire(person: Person, router: Router, cutoff: float | None, now: float) -> None:
    transaction, dossier = person.store.transaction(), person.dossier()
    person.hold(transaction)
    # Someone with a message in hand is left for the next round.
    transaction.require(("EXISTS", *(Inbox(person, lane).key for lane in keys.LANES)), 0)
    profile = dossier.open(profiles.KEY, Profile)
    if cutoff is None:
        person.erase(transaction, profile.accounts, profile.cohort)
    else:
        for mode in router.modes.values():
            mode.expire(dossier, cutoff)
        profile.recent = [recent for recent in profile.recent if now - recent.at < RECENT_SECONDS]
        dossier.put(profiles.KEY, profile)
        if dossier.changes:
            person.save(transaction, dossier)
            people.request_purge(transaction)
    transaction.commit()
