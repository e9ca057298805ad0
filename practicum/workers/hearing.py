"""The hearing lane: voice notes into transcripts, which the desk then reads like any text."""

import contextlib
import heapq
import itertools
import logging
import threading
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field

from practicum.core import logs
from practicum.core.errors import CancelledTurnError, ModelError
from practicum.core.messages import MAX_NOTE_SECONDS, Incoming, Note, NoteFault
from practicum.core.models import audio, transcription
from practicum.core.models.audio import AudioError, Samples
from practicum.core.models.decoder import RATE
from practicum.core.models.transcription import Segment, Transcriber
from practicum.core.profile import Profile
from practicum.core.safety import first_aid
from practicum.core.store import first_aid as stored_aid
from practicum.core.store import presence, voice_notes
from practicum.core.store.errors import OutageError
from practicum.core.store.inbox import Inbox
from practicum.workers.context import Context, Job

log = logging.getLogger(__name__)

THREADS = 32
"""How many people's notes are in hand at once. They take turns at the one model."""
SCREENED_SECONDS = 56
"""How much is heard of a note that is too long: two of Whisper's windows."""

Steps = Generator[str, None, Note]
"""Yields what has been heard so far, before each further window."""


class Turnstile:
    """Lets one thread through at a time, lowest rank first."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._waiting: list[tuple[int, int]] = []
        self._tickets = itertools.count()
        self._is_taken = False

    @contextlib.contextmanager
    def turn(self, rank: int, meanwhile: Callable[[], None]) -> Iterator[None]:
        with self._changed:
            heapq.heappush(self._waiting, ticket := (rank, next(self._tickets)))
            while self._is_taken or self._waiting[0] != ticket:
                meanwhile()
                self._changed.wait(1)
            heapq.heappop(self._waiting)
            self._is_taken = True
        try:
            yield
        finally:
            with self._changed:
                self._is_taken = False
                self._changed.notify_all()


@dataclass
class Hearing:
    local: Transcriber
    server: Transcriber | None = None
    turnstile: Turnstile = field(default_factory=Turnstile)

    def attend(self, context: Context, job: Job) -> None:
        """The note that has had the fewest windows goes next, so a short one never waits for a long."""
        lease, windows, begun = job.lease, dict[bytes, int](), dict[bytes, Steps]()
        ranks = itertools.count()
        while entries := lease.inbox.entries():
            if lease.lost.is_set() or context.stopping.is_set():
                raise CancelledTurnError
            # After a worker has died, one note is tried alone, so that the right one is set aside.
            is_alone = lease.attempts > 1
            sealed, message = min(
                entries[:1] if is_alone else entries, key=lambda each: windows.get(each[0], 0)
            )
            assert isinstance(message, Incoming)
            if sealed not in begun:
                begun[sealed] = self._steps(context, job, message, ranks)
            windows[sealed], job.busy = windows.get(sealed, 0) + 1, 0
            try:
                _give_first_aid(context, message, next(begun[sealed]))
            except StopIteration as end:
                del begun[sealed]
                _hand_to_desk(context, job, sealed, message, end.value)
                if is_alone:
                    break
        transaction = lease.transaction()
        lease.inbox.remove(transaction, 0)
        transaction.commit()

    def _steps(self, context: Context, job: Job, message: Incoming, ranks: Iterator[int]) -> Steps:
        person, segments = job.lease.person, list[Segment]()
        if job.lease.is_set_aside:
            log.error("A voice note was set aside, because workers kept dying or stalling on it.")
            return Note(fault="failed")
        try:
            tracks, fault = _decoded(voice_notes.sound(person, message))
            profile = person.profile()
            windows = [(t, window) for t in tracks for window in transcription.windows_of(t)]
            for done, (track, window) in enumerate(windows):
                if done:
                    yield transcription.text_of(segments)
                reader = _Reader(self, job, profile, next(ranks))
                language = first_aid.language_for(message, profile)
                segments += transcription.read_window(track, window, reader, language)
        except (OutageError, CancelledTurnError):
            raise
        except Exception as error:
            log.error("A voice note could not be transcribed: %s", logs.describe(error))
            fault = "failed"
        heard = transcription.text_of(segments).encode(errors="replace").decode()
        return Note(heard=heard, fault=fault or (None if heard else "nothing"))


@dataclass
class _Reader:
    """The server hears only those who have agreed to that. The local model hears everyone else."""

    hearing: Hearing
    job: Job
    profile: Profile
    rank: int

    def read(self, window: Samples, language: str | None) -> list[Segment]:
        server, consent = self.hearing.server, self.profile.consent
        if server and consent and consent.terms.remote_speech:
            try:
                return server.read(window, language)
            except ModelError as error:
                log.warning("%s The local model stands in.", error)
        with self.hearing.turnstile.turn(self.rank, self._is_not_stuck):
            if self.job.lease.lost.is_set():
                raise CancelledTurnError
            return self.hearing.local.read(window, language)

    def _is_not_stuck(self) -> None:
        self.job.busy = 0


def _decoded(files: list[bytes]) -> tuple[list[Samples], NoteFault | None]:
    tracks, room = list[Samples](), MAX_NOTE_SECONDS + 1.0  # an app's "3:00" may be a little more
    fault: NoteFault | None = None if files else "failed"
    for file in files:
        try:
            sound = audio.decode(file, room)
        except AudioError:
            fault = "damaged"
            continue
        if sound.is_cut:
            return [*tracks, sound.channels[0][: SCREENED_SECONDS * RATE]], "too_long"
        tracks.append(sound.channels[0])
        room, fault = max(room - sound.seconds, 1), "damaged" if sound.is_damaged else fault
    return tracks, fault


def _hand_to_desk(
    context: Context, job: Job, sealed: bytes, message: Incoming, heard: Note
) -> None:
    person, transaction = job.lease.person, job.lease.transaction()
    voice_notes.set_heard(person, transaction, message, heard)
    transaction.do("LREM", job.lease.inbox.key, 1, sealed)
    Inbox(person, "desk").wake_if_waiting(transaction)
    if not transaction.commit():
        raise CancelledTurnError
    if not presence.alive(context.store, "desk"):
        _give_first_aid(context, message, heard.heard)


def _give_first_aid(context: Context, message: Incoming, heard: str) -> None:
    """Answer explicit wording without waiting for the rest of the note, or for a desk."""
    said = first_aid.with_transcript(message, heard)
    if first_aid.stated(said):
        stored_aid.give(
            context.store,
            message,
            lambda profile, _unread: first_aid.answer(said, context.settings, profile),
        )
