"""Uploaded transcripts, and the slow work on them. They are real clients' words, so they stay in
this process's memory, for their uploader alone, and not for long."""

import logging
import math
import secrets
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from practicum.core import logs
from practicum.core.errors import PracticumError
from practicum.core.transcripts import coding
from practicum.core.transcripts.records import Role, Transcript

log = logging.getLogger(__name__)

NAME = "The transcript"
KEPT_MINUTES = 60
MOST_EACH = 5
MOST_IN_ALL = 40
BUSY = "The console is working on a recording, and takes one at a time. Try again when it is done."

Progress = Callable[[int, int], None]
"""Told how much is done, and of how much. It raises once the work is no longer wanted."""
Reader = Callable[[Progress], Transcript]


class _UnwantedError(Exception):
    pass


@dataclass
class Work:
    stage: Literal["reading", "transcribing", "coding"]
    is_waiting: bool = True
    done: int = 0
    total: int = 0
    step: str = ""
    held: ExitStack = field(default_factory=ExitStack)
    finished: threading.Event = field(default_factory=threading.Event)


@dataclass
class Upload:
    owner: str
    title: str
    pasted: str = ""
    """Kept until it has been read, so that a refusal can hand it back."""
    token: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    expires: float = 0
    work: Work | None = None
    problem: str = ""
    transcript: Transcript | None = None
    roles: dict[str, Role] | None = None
    report: coding.Report | None = None
    is_recording: bool = False
    by_people: dict[int, Transcript] = field(default_factory=dict)
    """A recording's transcript, for each number of people that it could hold."""


class Shelf:
    def __init__(self) -> None:
        self._uploads: dict[str, Upload] = {}
        self._timers: dict[str, threading.Timer] = {}
        self._lock = threading.RLock()
        # One of each at a time leaves the processor to the other pages, and to the class.
        self._turns = {stage: threading.Lock() for stage in ("reading", "transcribing", "coding")}
        self._recording = threading.Lock()

    @property
    def has_recording(self) -> bool:
        return self._recording.locked()

    def place_for_recording(self) -> ExitStack:
        """Hold the one place, from the first byte until the sound is dropped."""
        if not self._recording.acquire(blocking=False):
            raise PracticumError(BUSY)
        held = ExitStack()
        held.callback(self._recording.release)
        return held

    def add(self, upload: Upload, read: Reader, held: ExitStack | None = None) -> None:
        """Make room by dropping the owner's refused uploads, and then their oldest.

        What is `held` is let go when the reading ends, however it does.
        """
        with self._lock:
            for old in self.of(upload.owner):
                if old.transcript is None and old.problem:
                    self.remove(old.token)
            # An hour's transcription is the last thing to drop.
            for old in sorted(self.of(upload.owner), key=lambda u: -u.expires)[MOST_EACH - 1 :]:
                self.remove(old.token)
            if len(self._uploads) >= MOST_IN_ALL:
                raise PracticumError(
                    f"The console is holding {MOST_IN_ALL} transcripts, which is its limit. "
                    "Delete one of yours, or try again later."
                )
            self._uploads[upload.token] = upload
            work = Work("transcribing" if upload.is_recording else "reading")
            work.held.push((held or ExitStack()).pop_all())
            self._start(upload, work, lambda progress: _read(upload, read, progress))

    def set_people(self, upload: Upload, people: int) -> None:
        with self._lock:
            if upload.transcript is not upload.by_people[people]:
                upload.transcript, upload.problem = upload.by_people[people], ""
                upload.work = upload.roles = upload.report = None

    def code(self, upload: Upload, roles: dict[str, Role]) -> None:
        """Code it with these roles, in place of any coding that is done or under way."""
        transcript = upload.transcript
        assert transcript
        coding.check([turn.text for turn in coding.turns_of(transcript, roles)], NAME)

        def run(progress: Progress) -> None:
            report = coding.code(transcript, NAME, roles, progress)
            with self._lock:
                progress(len(report.turns), len(report.turns))
                upload.report = report

        with self._lock:
            is_same = roles == upload.roles and not upload.problem
            if upload.token in self._uploads and not is_same:
                upload.roles, upload.problem = roles, ""
                self._start(upload, Work("coding"), run)

    def get(self, owner: str, token: str) -> Upload | None:
        upload = self._uploads.get(token)
        return upload if upload and upload.owner == owner and time.time() < upload.expires else None

    def of(self, owner: str) -> list[Upload]:
        """List someone's uploads, newest first."""
        with self._lock:
            return [upload for upload in reversed(self._uploads.values()) if upload.owner == owner]

    def remove(self, token: str) -> None:
        with self._lock:
            if upload := self._uploads.pop(token, None):
                upload.work = None
            if timer := self._timers.pop(token, None):
                timer.cancel()

    def _start(self, upload: Upload, work: Work, run: Callable[[Progress], None]) -> None:
        upload.work, upload.report = work, None
        if work.stage == "transcribing":
            upload.expires = math.inf  # it can take longer than a transcript is kept
        else:
            self._keep(upload)
        threading.Thread(target=self._run, args=(upload, work, run), daemon=True).start()

    def _keep(self, upload: Upload) -> None:
        upload.expires = time.time() + 60 * KEPT_MINUTES
        if earlier := self._timers.get(upload.token):
            earlier.cancel()
        timer = threading.Timer(60 * KEPT_MINUTES, self.remove, [upload.token])
        self._timers[upload.token] = timer
        timer.daemon = True
        timer.start()

    def _run(self, upload: Upload, work: Work, run: Callable[[Progress], None]) -> None:
        def progress(done: int, total: int) -> None:
            if upload.work is not work:
                raise _UnwantedError
            work.is_waiting, work.done, work.total = False, done, total

        problem = ""
        try:
            with self._turns[work.stage]:
                progress(0, 0)
                run(progress)
        except _UnwantedError:
            pass
        except PracticumError as error:
            problem = str(error)
        except Exception as error:
            log.error("A transcript failed: %s", logs.describe(error))
            problem = (
                f"{NAME}: {work.stage} it failed. Try again, and tell your admin if it recurs."
            )
        work.held.close()
        with self._lock:
            if upload.work is work:
                upload.problem, upload.work = problem, None
                if work.stage == "transcribing":
                    self._keep(upload)
        work.finished.set()


def _read(upload: Upload, read: Reader, progress: Progress) -> None:
    transcript = read(progress)
    # Refuse it now, while pasted text can still be handed back.
    runs = groupby(transcript, lambda utterance: utterance.speaker)
    coding.check([" ".join(utterance.text for utterance in run) for _, run in runs], NAME)
    upload.transcript, upload.pasted = transcript, ""
