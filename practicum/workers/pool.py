"""The threads that serve one lane in this process. They keep their models, and outlive an outage."""

import contextlib
import itertools
import logging
import resource
import threading
import time
from collections.abc import Callable
from functools import partial

from practicum.core import logs
from practicum.core.errors import CancelledTurnError
from practicum.core.store import clients, inbox, keys, leases, people, presence
from practicum.core.store.errors import OutageError
from practicum.core.store.jobs import ThreadWorker
from practicum.core.store.leases import Lease
from practicum.workers import desk, drafting, housekeeping, replies
from practicum.workers.context import Context, Job
from practicum.workers.watchdog import Watchdog

log = logging.getLogger(__name__)

CHECK_SECONDS = 0.25
RENEW_EVERY_CHECKS = 4
SWEEP_SECONDS = 0.5
ANNOUNCE_EVERY_SWEEPS = 3
TIDY_SECONDS = 1.5
DRAFT_SECONDS = 1
HAND_BACK_SECONDS = 3
SILENCE_SECONDS = 8
"""After this long without a word from a model server, the person is told."""
OVERRUN_SECONDS = 60
"""A job that spends this long in our own code at a stretch is stuck."""
OPEN_FILES = 4096
"""A thread holds up to three sockets. A process may start with room for 256, as on macOS."""


class WorkerPool:
    def __init__(
        self, context: Context, threads: int = 1, watchdog: Watchdog | None = None
    ) -> None:
        self._context, self._watchdog = context, watchdog
        self._names = [clients.new_name(context.settings.home) for _ in range(threads)]
        self._workers: dict[int, ThreadWorker] = {}
        self._in_hand: dict[Job, bool] = {}
        """Each job, and whether its thread is the one for long messages."""
        self.stuck = threading.Event()
        """A thread never came back. Another has taken its place, and the process should be replaced."""

    def start(self) -> None:
        _allow_open_files()
        self._announce()
        targets: list[Callable[[], None]] = [self._beat, self._mind_jobs]
        targets += [partial(self._work, False)] * len(self._names)
        if self._context.lane == "desk":
            targets += [partial(self._work, True), self._tidy]
        else:
            targets.append(self._draft)
        for target in targets:
            threading.Thread(target=target, daemon=True).start()

    def stop(self) -> None:
        """Stop taking jobs, and give those in hand a moment to finish before handing them back."""
        context, deadline = self._context, time.monotonic() + HAND_BACK_SECONDS
        context.stopping.set()
        for worker in list(self._workers.values()):
            worker.stop()
        with contextlib.suppress(OutageError):
            presence.withdraw(context.store, context.lane, self._names)
            while self._in_hand and time.monotonic() < deadline:
                time.sleep(0.02)
            for job in list(self._in_hand):
                job.lease.hand_back()
            for worker in list(self._workers.values()):
                worker.sign_off()

    def _work(self, takes_long: bool) -> None:
        context = self._context
        queues = keys.queues(context.lane, later=takes_long)
        if context.lane != "desk":
            queues += keys.queues("model", later=True)
        while not context.stopping.is_set():
            try:
                worker = ThreadWorker(context.store, queues, partial(self._attend, takes_long))
                self._workers[threading.get_ident()] = worker
                worker.serve()
            except OutageError:
                pass  # the beat reports it
            except Exception as error:  # or the beat would go on vouching for a dead thread
                log.error("A worker thread starts again: %s", logs.describe(error))
            context.stopping.wait(1)

    def _attend(self, takes_long: bool, person_id: str) -> None:
        """Deal with the oldest mail in one conversation. Never raises: a traceback may hold text."""
        context, job = self._context, None
        try:
            person = None if context.stopping.is_set() else people.load(context.store, person_id)
            if person is None or not (lease := Lease(person, context.lane)).acquire():
                return
            job = Job(lease)
            self._in_hand[job] = takes_long
            if self._watchdog:
                self._watchdog.note(job.thread, context.lane, person_id)
            if context.lane == "desk":
                desk.attend(context, job, takes_long)
            else:
                (context.attend or replies.attend)(context, job)
        except CancelledTurnError:
            with contextlib.suppress(OutageError):
                lease.hand_back()
        except OutageError as error:
            log.error("%s", context.store.recover(error))
        except Exception as error:
            log.error("A job failed: %s", logs.describe(error))
        finally:
            if job:
                self._in_hand.pop(job, None)

    def _mind_jobs(self) -> None:
        context = self._context
        for checks in itertools.count():
            time.sleep(CHECK_SECONDS)
            jobs = list(self._in_hand)
            if context.stopping.is_set() and not jobs:
                return
            with contextlib.suppress(OutageError):
                held = [job.lease for job in jobs]
                leases.check(context.store, held, renew=checks % RENEW_EVERY_CHECKS == 0)
                for job in jobs:
                    self._mind(job)

    def _mind(self, job: Job) -> None:
        if self._context.is_loading:
            return
        if not job.requests:
            job.busy += CHECK_SECONDS  # counted, so that a suspended machine overruns nothing
        elif job.on_silence and time.monotonic() - job.heard > SILENCE_SECONDS:
            job.on_silence()
            job.on_silence = None
        if job.busy > OVERRUN_SECONDS and job in self._in_hand:
            log.error("A turn overran. It is set aside, and its worker is replaced.")
            if not job.lease.lost.is_set():
                leases.set_aside(self._context.store, self._context.lane, job.lease.person.id)
            takes_long = self._in_hand.pop(job, False)
            threading.Thread(target=self._work, args=[takes_long], daemon=True).start()
            self.stuck.set()

    def _announce(self) -> None:
        context = self._context
        settings = context.settings
        servers = {"hearing": settings.transcription_url, "speaking": settings.speech_url}
        remote = servers.get(context.lane, settings.llm_url) is not None
        presence.announce(context.store, context.lane, self._names, remote=remote)

    def _beat(self) -> None:
        context, complaint, sweeps = self._context, "", itertools.count(1)
        while not context.stopping.wait(SWEEP_SECONDS):
            try:
                if next(sweeps) % ANNOUNCE_EVERY_SWEEPS == 0:
                    self._announce()
                inbox.sweep(context.store, context.lane)
                complaint = ""
            except OutageError as error:
                if complaint != (complaint := str(context.store.recover(error))):
                    log.error("%s", complaint)

    def _tidy(self) -> None:
        context = self._context
        while not context.stopping.is_set():
            try:
                housekeeping.tidy(context.store, context.settings, context.router)
            except OutageError:
                pass  # the beat reports it
            except Exception as error:
                log.error("Housekeeping failed: %s", logs.describe(error))
            context.stopping.wait(TIDY_SECONDS)

    def _draft(self) -> None:
        while not self._context.stopping.wait(DRAFT_SECONDS):
            try:
                drafting.attend(self._context, lambda: len(self._in_hand) >= len(self._names))
            except OutageError:
                pass  # the beat reports it
            except Exception as error:
                log.error("Drafting a case failed: %s", logs.describe(error))


def _allow_open_files() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < OPEN_FILES:  # no limit may read as -1
        wanted = hard if 0 <= hard < OPEN_FILES else OPEN_FILES
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
