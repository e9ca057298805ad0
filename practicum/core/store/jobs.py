"""RQ's queues and workers. Everything that leans on RQ's private parts is in this file."""

import time
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from rq import Queue, SimpleWorker
from rq.exceptions import StopRequested
from rq.job import Job
from rq.serializers import JSONSerializer

from practicum.core.messages import new_id
from practicum.core.store.connection import Store
from practicum.core.store.transaction import Command

JOB = "practicum.attend"
"""Only a label: a worker gives every job's one argument, a person's id, to its own function."""
BEAT_SECONDS = 60
LISTEN_SECONDS = 5


class ThreadWorker(SimpleWorker):
    """Keeps no books on a job. They cost a dozen synced writes, and the inbox and lease say more."""

    _next_beat = 0.0

    def __init__(self, store: Store, names: Sequence[str], attend: Callable[[str], None]) -> None:
        connection = store.connect(timeout=LISTEN_SECONDS + 10)
        # On a single queue, RQ would park each job in a list that only its own books empty.
        queues = [Queue(name, connection, serializer=JSONSerializer) for name in names]
        super().__init__(
            queues, connection=connection, serializer=JSONSerializer, log_job_description=False
        )
        self.max_connection_wait_time = 1
        self._attend = attend

    def serve(self) -> None:
        """Take jobs, from the earlier queues first, until stopped or cut off."""
        self.work(logging_level="CRITICAL")

    def stop(self) -> None:
        self._stop_requested = True

    def sign_off(self) -> None:
        self.register_death()  # type: ignore[no-untyped-call]

    @property
    def dequeue_timeout(self) -> int:
        return LISTEN_SECONDS

    def execute_job(self, job: Job, queue: Queue) -> None:
        self.connection.delete(job.key)
        self._attend(*job.args)

    def set_state(self, state: str, pipeline: object = None) -> None:
        self._state = state

    def heartbeat(self, *arguments: Any, **options: Any) -> None:
        """RQ's wait for a job calls this and checks nothing else, so a stop would never end it."""
        if self._stop_requested:
            raise StopRequested
        if time.monotonic() >= self._next_beat:
            self._next_beat = time.monotonic() + BEAT_SECONDS
            super().heartbeat(*arguments, **options)

    def _install_signal_handlers(self) -> None:
        """Leave signals to the main thread."""

    def subscribe(self) -> None:
        """Take no commands from RQ's tools, which act by signalling the process."""


@lru_cache(maxsize=32)
def queue(store: Store, name: str) -> Queue:
    return Queue(name, store.redis, serializer=JSONSerializer)


def enqueue_commands(store: Store, name: str, person: str, at_front: bool = False) -> list[Command]:
    """Have RQ spell out an enqueue, so that it can join one of our transactions."""
    with store.redis.pipeline() as pipeline:
        pipeline.multi()
        queue(store, name).enqueue(
            JOB, person, job_id=f"{person}-{new_id()}", at_front=at_front, pipeline=pipeline
        )
        return [command for command, _ in pipeline.command_stack]


def queued(store: Store, *names: str) -> set[str]:
    """Return the people who have a job waiting. Its id names them, so no job need be fetched."""
    return {job.partition("-")[0] for name in names for job in queue(store, name).get_job_ids()}
