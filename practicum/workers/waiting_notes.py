"""What the desk does while a voice note is being transcribed.

Messages behind the note wait, so that it keeps its place. Each is screened at once all the same. If
one cannot wait, they all go ahead, and the note is then only screened: it must not be taken for an
answer to what they led to.
"""

import time
from collections.abc import Callable
from dataclasses import replace

from practicum.core import languages
from practicum.core.fillers import without_fillers
from practicum.core.messages import Incoming, Note
from practicum.core.safety import first_aid
from practicum.core.store import presence, voice_notes
from practicum.core.store.leases import Lease
from practicum.core.store.turns import Arrival
from practicum.core.store.voice_notes import Entry, Wait
from practicum.workers.context import Context

SLOW_SECONDS = 20
"""After this long the person is told, with the helplines. With no worker alive, that is at once."""
HOLD_SECONDS = 180
HOLD_UNATTENDED_SECONDS = 20
"""How long a note keeps others behind it, with a worker and with none. A restart takes less."""
GIVE_UP_SECONDS = 900

IsUrgent = Callable[[Incoming], bool]


def heard(lease: Lease, arrival: Arrival) -> Arrival | None:
    """Return the oldest mail with its transcript in it, or None while that is being made."""
    entry = voice_notes.entry(lease.person, b"", arrival.mail)
    if not (isinstance(entry.mail, Incoming) and entry.mail.note):
        return arrival
    if not _is_ready(entry):
        return None
    message = _with_words(entry.mail, entry)
    size = len(message.model_dump_json(include={"text", "enclosed"}).encode())
    return replace(arrival, mail=message, size=size)


def line(lease: Lease) -> list[Entry]:
    return [voice_notes.entry(lease.person, *each) for each in lease.inbox.entries()]


def look_ahead(context: Context, lease: Lease, entries: list[Entry], is_urgent: IsUrgent) -> bool:
    """Bring forward what cannot wait, and say so. Otherwise give the conversation up for now."""
    if not entries or _is_ready(entries[0]):
        return bool(entries)
    now, head, transaction = time.time(), entries[0], lease.transaction()
    wait = head.wait or Wait(since=now)
    is_attended = bool(presence.alive(context.store, "hearing"))
    hold = HOLD_SECONDS if is_attended else HOLD_UNATTENDED_SECONDS
    waits = {e.mail.id: e.wait or Wait(since=now) for e in entries[1:] if not _is_ready(e)}
    waits[head.mail.id] = wait
    ready = next(filter(_is_ready, entries), None)
    is_yielding = ready is not None and (wait.is_late or now - wait.since > hold)
    urgent = None if is_yielding else _first_urgent(entries, wait, is_urgent)
    if urgent and (ready is None or entries.index(urgent) < entries.index(ready)):
        assert isinstance(urgent.mail, Incoming)
        index, bare = entries.index(urgent), {"text": "", "enclosed": ""}
        _give_way(entries[: index + 1], waits)
        lease.inbox.split(
            transaction, index, _caption(urgent.mail), urgent.mail.model_copy(update=bare)
        )
    elif ready and (urgent or is_yielding):
        _give_way(entries[: entries.index(ready)], waits)
        lease.inbox.bring_forward(transaction, ready.sealed)
    else:
        for index, entry in enumerate(entries):
            is_slow = entry.mail.id in waits and now - waits[entry.mail.id].since > SLOW_SECONDS
            if entry.is_unheard and not entry.is_told and (is_slow or not is_attended):
                _tell(context, lease, index, entry, "slow" if is_attended else "no_worker")
        lease.inbox.park(transaction, len(entries), sum(e.is_unheard for e in entries))
    for entry in entries:
        if entry.mail.id in waits:
            voice_notes.set_wait(lease.person, transaction, entry.mail, waits[entry.mail.id])
    return transaction.commit() and bool(urgent or is_yielding)


def unscreened_bytes(entries: list[Entry]) -> int:
    """Return the size of the longest message that `look_ahead` would have to screen."""
    screened = entries[0].wait.screened if entries and entries[0].wait else []
    sizes = (
        len(entry.sealed) + len(entry.heard.heard.encode() if entry.heard else b"")
        for entry in entries
        if _stamp(entry) not in screened
    )
    return max(sizes, default=0)


def _is_ready(entry: Entry) -> bool:
    is_given_up = entry.wait is not None and time.time() - entry.wait.since > GIVE_UP_SECONDS
    return is_given_up or not entry.is_unheard


def _first_urgent(entries: list[Entry], wait: Wait, is_urgent: IsUrgent) -> Entry | None:
    for entry in entries:
        if isinstance(entry.mail, Incoming) and _stamp(entry) not in wait.screened:
            said = _with_words(entry.mail, entry) if _is_ready(entry) else _caption(entry.mail)
            # A note that could not be heard may have been a cry for help.
            is_lost = said.note is not None and said.note.fault not in (None, "nothing")
            if is_lost or ((said.text or said.enclosed) and is_urgent(said)):
                return entry
            wait.screened.append(_stamp(entry))
    return None


def _stamp(entry: Entry) -> str:
    """A note is screened twice: its caption first, and later its words."""
    return f"{entry.mail.id}:{entry.is_unheard}"


def _give_way(entries: list[Entry], waits: dict[str, Wait]) -> None:
    for entry in entries:
        waits[entry.mail.id].is_late = True


def _caption(message: Incoming) -> Incoming:
    kind = "text" if message.kind == "voice" else message.kind
    return message.model_copy(update={"kind": kind, "note": None})


def _with_words(message: Incoming, entry: Entry) -> Incoming:
    """Only the person's own note, heard whole and in its place, becomes text and so a turn."""
    if message.note is None:
        return message
    wait, found = entry.wait or Wait(since=0), entry.heard or Note(fault="failed")
    fault = message.note.fault or found.fault
    note = Note(heard=found.heard, fault=fault, is_late=wait.is_late)
    text, enclosed = message.text, message.enclosed
    # Nothing that is said becomes a command.
    said = note.heard.lstrip("/ ")
    said = said if languages.is_foreign(said) else without_fillers(said)
    kind = message.kind
    if kind == "voice":
        text = "\n".join(filter(None, [text, said]))
        kind = kind if fault or note.is_late else "text"
    else:
        enclosed = "\n".join(filter(None, dict.fromkeys([enclosed, note.heard, said])))
    return message.model_copy(
        update={"kind": kind, "text": text, "enclosed": enclosed, "note": note}
    )


def _tell(context: Context, lease: Lease, index: int, entry: Entry, why: str) -> None:
    assert isinstance(entry.mail, Incoming)
    word = first_aid.for_unheard(why, entry.mail, context.settings, lease.person.profile())
    voice_notes.tell(lease.person, index, entry, word)
