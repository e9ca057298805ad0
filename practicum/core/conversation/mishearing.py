"""`/retry` after a voice note, in any mode: the records go back to what they were before it.

An assessed session is the exception, since the trainee has by then seen the patient's answer. The
turn gives way only to the same line, mended, and the supervisor still sees both.
"""

import hashlib
from difflib import SequenceMatcher

from practicum.core.catalogue import say
from practicum.core.dossier import Dossier
from practicum.core.language import words
from practicum.core.languages import is_foreign
from practicum.core.messages import Incoming, Outgoing
from practicum.core.mode import Visit
from practicum.core.patient import aloud
from practicum.core.patient.roleplay import RolePlay
from practicum.core.record import Record

KEY = "last_note"
KEPT_SECONDS = 3600
SAME_LINE = 0.6
"""How alike two lines' letters must be. Unrelated lines of like length reach about 0.4."""


class LastNote(Record):
    """It lasts until the next change to any mode's records, so it never outlives a deletion."""

    at: float
    heard: str
    """As first heard: a line cannot be changed a little at a time."""
    before: dict[str, str | None] = {}
    after: dict[str, str] = {}
    """A digest of each record as the note left it."""
    is_mending: bool = False


def is_spoken(message: Incoming) -> bool:
    return message.note is not None and not message.command


def is_asked(visit: Visit) -> bool:
    message = visit.message
    is_bare = message.command == "retry" and not message.argument and visit.task is None
    return is_bare and _standing(visit.dossier) is not None


def take_back(visit: Visit) -> list[Outgoing]:
    dossier, last = visit.dossier, _standing(visit.dossier)
    assert last
    if _assessed_play(dossier, last):
        dossier.put(KEY, last.model_copy(update={"is_mending": True}))
        return [Outgoing(text=say("voice.mend", visit.language))]
    dossier.changes.update(last.before)
    forget(dossier)
    return [Outgoing(text=say("voice.taken_back", visit.language))]


def mend(visit: Visit) -> tuple[list[Outgoing], str | None]:
    """Make way for a mended line. Return what to say, and the words first heard if it was one."""
    last = None if visit.message.command else _standing(visit.dossier)
    if not (last and last.is_mending and (play := _assessed_play(visit.dossier, last))):
        return [], None
    if is_foreign(visit.message.text):
        return [], None  # it will be refused, and would leave a gap
    first, second = (" ".join(words(text)) for text in (last.heard, visit.message.text))
    if SequenceMatcher(None, first, second, autojunk=False).ratio() < SAME_LINE:
        return [Outgoing(text=say("voice.not_mended", visit.language))], None
    play.rewind(len(play.session.line))
    return [], last.heard


def keep_track(visit: Visit, first_heard: str | None = None) -> None:
    """Call this after a mode has changed anything. Its own follow-ups count as part of the note."""
    dossier, message = visit.dossier, visit.message
    last = None
    if is_spoken(message):
        last = LastNote(at=message.at, heard=first_heard or message.text)
    elif visit.task and visit.task.purpose == "follow_up":
        last = dossier.get(KEY, LastNote)
    if last is None or dossier.shredded or visit.withdrawal:
        return forget(dossier)
    if last.at != message.at:
        return None  # left over from an earlier message
    names = [name for name in dossier.changes if name not in (KEY, "profile")]
    for name, before in zip(names, dossier.stored(names), strict=True):
        if last.after.get(name, _digest(before)) != _digest(before):
            return forget(dossier)
        last.before.setdefault(name, before)
        last.after[name] = _digest(dossier.changes[name])
    return dossier.put(KEY, last)


def forget(dossier: Dossier) -> None:
    if dossier.texts([KEY])[0]:
        dossier.delete(KEY)


def expire(dossier: Dossier, now: float) -> None:
    """It holds copies of older records, which must not outlast their own retention."""
    if (last := dossier.get(KEY, LastNote)) and now - last.at > KEPT_SECONDS:
        forget(dossier)


def _standing(dossier: Dossier) -> LastNote | None:
    """Return the last note, unless someone has since changed what it touched."""
    if (last := dossier.get(KEY, LastNote)) is None:
        return None
    now = map(_digest, dossier.texts(list(last.after)))
    return last if list(now) == list(last.after.values()) else None


def _assessed_play(dossier: Dossier, last: LastNote) -> RolePlay | None:
    session = aloud.running(dossier)
    if session and session.assessed and session.key in last.after:
        return RolePlay(dossier, session)
    return None


def _digest(text: str | None) -> str:
    return hashlib.sha256((text or "").encode()).hexdigest()[:16]
