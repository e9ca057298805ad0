"""The name of everything in Redis. People and accounts appear only as random or keyed ids."""

from typing import Literal

Lane = Literal["desk", "model", "hearing", "speaking"]
"""The desk screens messages and answers commands. The model lane writes replies. The other two
transcribe voice notes, and say replies aloud."""

LANES: tuple[Lane, ...] = ("desk", "model")
"""Those that every conversation needs."""
EVERY_LANE: tuple[Lane, ...] = (*LANES, "hearing", "speaking")
SPEAKING_SECONDS = 120
"""A line that has not been said aloud by then is dropped."""

META = "practicum:meta"
PEOPLE = "practicum:people"
"""Person → when they were last heard from."""
STRANGERS = "practicum:strangers"
"""The same, for those who have agreed to nothing."""
PERSON_KEYS = "practicum:keys"
ACCOUNTS = "practicum:accounts"
FAILED = "practicum:failed"
"""Person → when their latest turn failed."""
ERASED = "practicum:erased"
"""The random ids of erased people, so that restoring a backup does not revive them."""
WITHDRAWN = "practicum:withdrawn"
CARDS = "practicum:cards"
LESSONS = "practicum:lessons"
LESSON_WEIGHTS = "practicum:lesson-weights"
COHORTS = "practicum:cohorts"
INVITES = "practicum:invites"
REFERRALS = "practicum:referrals"
COUNTS = "practicum:counts"
PATIENT_REPLIES = "practicum:patient-replies"
"""The latest replies of simulated patients: 1 if authored, 0 if the model's."""
RETENTION_DONE = "practicum:retention-done"
SOUND_DELETED = "practicum:sound-deleted"
"""Set while the store's files may still hold a voice note that was deleted."""
SOUND_PURGED = "practicum:sound-purged"


def records(person: str) -> str:
    return f"practicum:records:{person}"


def status(person: str) -> str:
    """A hash of counters: the records' revision, and attempts at the message in hand."""
    return f"practicum:status:{person}"


def inbox(lane: Lane, person: str) -> str:
    return f"practicum:inbox:{lane}:{person}"


def lease(lane: Lane, person: str) -> str:
    return f"practicum:lease:{lane}:{person}"


def waiting(lane: Lane) -> str:
    """Person → since when their inbox has had mail."""
    return f"practicum:waiting:{lane}"


def workers(lane: Lane) -> str:
    return f"practicum:workers:{lane}"


def attempts(lane: Lane) -> str:
    """A field of `status`."""
    return f"attempts:{lane}"


def sound(person: str, note: str) -> str:
    return f"practicum:sound:{person}:{note}"


def sound_sizes(person: str) -> str:
    """Each of their voice notes that waits → its size."""
    return f"practicum:sound-sizes:{person}"


def told_slow(person: str) -> str:
    return f"practicum:told-slow:{person}"


def queue(lane: Lane, later: bool = False, stranger: bool = False) -> str:
    """`later` holds a mode's background work, and at the desk long messages."""
    return f"practicum-{lane}{'-later' * later}{'-strangers' * stranger}"


def queues(lane: Lane, later: bool) -> list[str]:
    """Members come before strangers, who get no further than the desk."""
    return [queue(lane, later), *[queue(lane, later, stranger=True)] * (lane == "desk")]


def seen(digest: str) -> str:
    return f"practicum:seen:{digest}"


def outbox(account: str) -> str:
    return f"practicum:outbox:{account}"


def sent(person: str) -> str:
    """Our message's id → the platform's."""
    return f"practicum:sent:{person}"


def mail(platform: str) -> str:
    """The accounts whose outbox has something. A channel of the same name announces them."""
    return f"practicum:mail:{platform}"


def drafts(platform: str) -> str:
    """A channel, not a key."""
    return f"practicum:drafts:{platform}"


def sending(account: str) -> str:
    """The part that a front-end is handing to its platform."""
    return f"practicum:sending:{account}"


def link(digest: str) -> str:
    return f"practicum:link:{digest}"


def members(cohort: str) -> str:
    return f"practicum:members:{cohort}"
