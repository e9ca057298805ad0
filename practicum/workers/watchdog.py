"""A small second process that ends a worker which has frozen.

Python runs one thread at a time, so a runaway pattern stops every thread of a worker, including any
that would notice. From outside, the one that is using the processor can be seen.
"""

import contextlib
import os
import select
import subprocess
import sys
import threading
from collections import Counter

import psutil

BEAT_SECONDS = 0.5
LOOK_SECONDS = 1.0
FROZEN_SECONDS = 6
"""Processor time, in one job and without a beat. A suspended or swapping worker uses none."""


class Watchdog:
    """The worker's end. The other process leaves when this one does."""

    def __init__(self) -> None:
        program = [sys.executable, "-m", __name__, str(os.getpid())]
        self._process = subprocess.Popen(
            program, stdin=subprocess.PIPE, bufsize=0, start_new_session=True
        )
        self._closed = threading.Event()
        threading.Thread(target=self._beat, daemon=True).start()

    def note(self, thread: int, lane: str, person: str) -> None:
        self._write(f"{thread} {lane} {person}\n")

    def close(self) -> None:
        self._closed.set()
        self._process.kill()
        self._process.wait()

    def _beat(self) -> None:
        while not self._closed.wait(BEAT_SECONDS):
            self._write("\n")

    def _write(self, line: str) -> None:
        if self._process.stdin:
            with contextlib.suppress(OSError):  # the worker can serve without it
                self._process.stdin.write(line.encode())


def watch(worker: psutil.Process) -> None:
    jobs: dict[int, list[str]] = {}
    before, unread = Counter[int](), b""
    while True:
        if select.select([0], [], [], LOOK_SECONDS)[0]:
            if not (heard := os.read(0, 65536)):
                return
            *lines, unread = (unread + heard).split(b"\n")
            jobs |= {int(words[0]): words[1:] for line in lines if (words := line.decode().split())}
            before.clear()
            continue
        spent = Counter(
            {t.id: round(1000 * (t.user_time + t.system_time)) for t in worker.threads()}
        )
        before = before or spent
        for thread, milliseconds in (spent - before).most_common(1):
            if milliseconds >= 1000 * FROZEN_SECONDS and thread in jobs:
                return _end(worker, *jobs[thread])


def _end(worker: psutil.Process, lane: str, person: str) -> None:
    import logging

    from practicum.core import logs, settings
    from practicum.core.store import keys, leases
    from practicum.core.store.connection import Store

    logs.configure()
    log = logging.getLogger("practicum.workers.watchdog")
    log.error("A turn froze its worker. It is set aside, and the worker is ended.")
    try:
        with Store(settings.load()) as store:
            leases.set_aside(
                store, next(known for known in keys.EVERY_LANE if known == lane), person
            )
    except Exception as error:  # the count of attempts will set it aside in the end
        log.error("%s", logs.describe(error))
    worker.kill()


if __name__ == "__main__":
    with contextlib.suppress(psutil.Error):
        watch(psutil.Process(int(sys.argv[1])))
