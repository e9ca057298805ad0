"""Work that no message asks for: retention, reminders, and clearing deleted data off the disk."""

import contextlib
import logging
import time
from collections.abc import Iterator
from functools import partial

from practicum.core import logs
from practicum.core import profile as profiles
from practicum.core.conversation import mishearing
from practicum.core.conversation.router import Router
from practicum.core.dossier import Dossier
from practicum.core.effects import Alert
from practicum.core.mode import Reminds
from practicum.core.profile import RECENT_SECONDS, Activity, Profile
from practicum.core.settings import Settings
from practicum.core.store import case_drafts, retention, voice_notes
from practicum.core.store.connection import Store
from practicum.core.store.errors import OutageError
from practicum.core.store.purge import purge

log = logging.getLogger(__name__)

DAY_SECONDS = 24 * 3600
STRANGER_DAYS = 7
RETENTION_EVERY_SECONDS = 3600


def tidy(store: Store, settings: Settings, router: Router) -> None:
    if retention.is_due(store, RETENTION_EVERY_SECONDS):
        enforce_retention(store, settings, router, time.time())
        send_reminders(store, settings, router, time.time())
    voice_notes.tidy(store)
    purge(store)


def enforce_retention(store: Store, settings: Settings, router: Router, now: float) -> None:
    """Erase whoever has been away for the whole period, and everyone else's older records."""
    cutoff = now - settings.retention_days * DAY_SECONDS
    for person, heard, is_stranger in retention.everyone(store):
        with _carrying_on():
            if heard < cutoff or (is_stranger and heard <= now - STRANGER_DAYS * DAY_SECONDS):
                retention.erase(store, person, heard)
            else:
                retention.expire(store, person, partial(_expire, router, cutoff, now))
    with _carrying_on():
        case_drafts.expire(store, cutoff)


def send_reminders(store: Store, settings: Settings, router: Router, now: float) -> None:
    for person, _heard, is_stranger in retention.everyone(store):
        if not is_stranger:
            with _carrying_on():
                retention.remind(store, person, partial(_reminders, settings, router, now))


def _reminders(settings: Settings, router: Router, now: float, dossier: Dossier) -> list[Alert]:
    """Nobody is nudged in a pause or a crisis, after leaving the course, or toward a closed door."""
    profile = dossier.open(profiles.KEY, Profile)
    if profile.attention.stage != "none":
        return []
    return [
        alert
        for name, mode in router.modes.items()
        if isinstance(mode, Reminds)
        and (alert := mode.remind(dossier, now))
        and (profile.cohort or alert.to.is_local)
        and name in settings.modes_on(alert.to.platform)
    ]


def _expire(router: Router, cutoff: float, now: float, dossier: Dossier) -> None:
    with _carrying_on():
        mishearing.expire(dossier, now)
    for mode in router.modes.values():
        with _carrying_on():
            mode.expire(dossier, cutoff)
    with _carrying_on():
        activity = dossier.get(profiles.ACTIVITY, Activity)
        if activity and activity.failed_at < cutoff:
            dossier.put(profiles.ACTIVITY, activity.model_copy(update={"unanswered": ""}))
    with _carrying_on():
        profile = dossier.open(profiles.KEY, Profile)
        profile.recent = [recent for recent in profile.recent if now - recent.at < RECENT_SECONDS]
        dossier.put(profiles.KEY, profile)


@contextlib.contextmanager
def _carrying_on() -> Iterator[None]:
    """One damaged record must not keep any other past its time."""
    try:
        yield
    except OutageError:
        raise
    except Exception as error:
        log.error("Housekeeping passed over a record that it cannot read: %s", logs.describe(error))
