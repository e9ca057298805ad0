"""RQ workers that keep their models loaded, run in threads, and outlive a lost connection."""

import contextlib
import logging
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from rq import Queue, SimpleWorker
from rq.exceptions import StopRequested
from rq.job import Job
from rq.serializers import JSONSerializer

from practicum.core import logs
from practicum.core.store import clients, keys, presence
from practicum.core.store.errors import OutageError
from practicum.workers import housekeeping, jobs
from practicum.workers.jobs import Post

log = logging.getLogger(__name__)

BEAT_SECONDS = 1.5
RQ_BEAT_SECONDS = 60
LISTEN_SECONDS = 5
HAND_BACK_SECONDS = 3


class ThreadWorker(SimpleWorker):
    """Keeps no books on a job. They cost a dozen synced writes, and the inbox and lease say more."""

    _next_beat = 0.0

    @property
    def dequeue_timeout(self) -> int:
        return LISTEN_SECONDS

    def execute_job(self, job: Job, queue: Queue) -> None:
        self.connection.delete(job.key)
        jobs.attend(*job.args)

    def set_state(self, state: str, pipeline: object = None) -> None:
        self._state = state

    def heartbeat(self, *arguments: Any, **options: Any) -> None:
        """RQ's wait for a job calls this and checks nothing else, so a stop would never end it."""
        if self._stop_requested:
            raise StopRequested
        if time.monotonic() >= self._next_beat:
            self._next_beat = time.monotonic() + RQ_BEAT_SECONDS
            super().heartbeat(*arguments, **options)

    def _install_signal_handlers(self) -> None:
        """Leave signals to the main thread."""

    def subscribe(self) -> None:
        """Take no commands from RQ's tools, which act by signalling the process."""


class Crew:
    """The threads that serve one lane in this process."""

    def __init__(self, post: Post, threads: int = 1) -> None:
        self._post = post
        self._names = [clients.new_name(post.settings.home) for _ in range(threads)]
        self._workers: dict[int, ThreadWorker] = {}

    def start(self) -> None:
        self._announce()
        targets: list[Callable[[], None]] = [self._beat]
        targets += [partial(self._work, index) for index in range(len(self._names))]
        if self._post.lane == "desk":
            targets.append(self._tidy)
        for target in targets:
            threading.Thread(target=target, daemon=True).start()

    def stop(self) -> None:
        """Stop taking jobs, and give the turn in hand a moment to finish or be handed back."""
        post = self._post
        post.stopping.set()
        for worker in self._workers.values():
            worker._stop_requested = True
        with contextlib.suppress(OutageError):
            presence.withdraw(post.store, post.lane, self._names)
            post.hand_back(HAND_BACK_SECONDS)
            for worker in self._workers.values():
                worker.register_death()  # type: ignore[no-untyped-call]

    def _announce(self) -> None:
        post = self._post
        presence.announce(
            post.store, post.lane, self._names, remote=post.settings.llm_url is not None
        )

    def _work(self, index: int) -> None:
        post = self._post
        jobs.current.set(post)
        while not post.stopping.is_set():
            try:
                connection = post.store.connect(timeout=LISTEN_SECONDS + 10)
                names = [keys.queue(post.lane), keys.queue(post.lane, later=True)]
                worker = ThreadWorker(
                    [Queue(name, connection, serializer=JSONSerializer) for name in names],
                    connection=connection,
                    serializer=JSONSerializer,
                    log_job_description=False,
                )
                worker.max_connection_wait_time = 1
                self._workers[index] = worker
                worker.work(logging_level="CRITICAL")
            except OutageError:
                pass  # the beat reports it
            except Exception as error:  # or the beat would go on vouching for a dead thread
                log.error("A worker thread starts again: %s", logs.describe(error))
            post.stopping.wait(1)

    def _beat(self) -> None:
        post, complaint = self._post, ""
        while not post.stopping.wait(BEAT_SECONDS):
            try:
                self._announce()
                housekeeping.sweep(post.store, post.lane)
                complaint = ""
            except OutageError as error:
                if complaint != (complaint := str(post.store.recover(error))):
                    log.error("%s", complaint)

    def _tidy(self) -> None:
        post = self._post
        while not post.stopping.is_set():
            try:
                housekeeping.tidy(post.store, post.settings, post.router)
            except OutageError:
                pass  # the beat reports it
            except Exception as error:
                log.error("Housekeeping failed: %s", logs.describe(error))
            post.stopping.wait(BEAT_SECONDS)
