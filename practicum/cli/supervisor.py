"""Running each part as a child process, and restarting any that dies."""

import logging
import os
import signal
import subprocess
import sys
import threading
import time
from dataclasses import dataclass

log = logging.getLogger(__name__)

SUPERVISED = "PRACTICUM_SUPERVISED"
EXPLAINED = 1
"""The exit status of a part that has printed what is wrong with its set-up."""
SETTLED_SECONDS = 60
MAX_BACK_OFF_SECONDS = {"bot discord": 300}
"""Discord resets a token that signs in 1000 times in a day."""
DEFAULT_BACK_OFF_SECONDS = 15
STOP_SECONDS = 20


@dataclass
class Part:
    command: str
    process: subprocess.Popen[bytes] | None = None
    started: float = 0
    due: float = 0
    deaths: int = 0
    has_served: bool = False

    def start(self) -> None:
        self.started = time.monotonic()
        self.process = subprocess.Popen(
            [sys.executable, "-m", "practicum", *self.command.split()],
            stdin=subprocess.PIPE,
            env=os.environ | {SUPERVISED: "1"},
            start_new_session=True,  # Ctrl-C reaches the supervisor alone, which stops parts in order
        )


class Supervisor:
    def __init__(self, commands: list[str], stopping: threading.Event) -> None:
        self._parts = [Part(command) for command in commands]
        self._stopping = stopping
        self.failed = False

    def run(self) -> None:
        try:
            while not self._stopping.is_set():
                for part in self._parts:
                    self._tend(part)
                self._stopping.wait(0.2)
        finally:
            self._stop()

    def _tend(self, part: Part) -> None:
        now = time.monotonic()
        if part.process is None:
            if now >= part.due:
                part.start()
        elif (status := part.process.poll()) is None:
            if now - part.started > SETTLED_SECONDS:
                part.has_served = True
                part.deaths = (
                    part.deaths
                    if part.command in MAX_BACK_OFF_SECONDS and now - part.started < 600
                    else 0
                )
        elif status == EXPLAINED and not part.has_served and not part.deaths:
            self.failed = True
            self._stopping.set()
        else:
            longest = MAX_BACK_OFF_SECONDS.get(part.command, DEFAULT_BACK_OFF_SECONDS)
            delay = min(0.25 * 2 ** min(part.deaths, 12), longest)
            log.warning(
                "`%s` stopped with status %d, and restarts in %.0f s.", part.command, status, delay
            )
            part.process, part.due, part.deaths = None, now + delay, part.deaths + 1

    def _stop(self) -> None:
        running = [part.process for part in self._parts if part.process]
        for process in running:
            process.terminate()
        for process in running:
            try:
                process.wait(STOP_SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()


def stop_with_supervisor() -> None:
    """Leave no orphan: the supervisor's end of standard input closes however it dies."""

    def watch() -> None:
        os.read(0, 1)
        os.kill(os.getpid(), signal.SIGTERM)

    if os.environ.get(SUPERVISED):
        threading.Thread(target=watch, daemon=True).start()


def stop_signal() -> threading.Event:
    stopping = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, lambda *_: stopping.set())
    stop_with_supervisor()
    return stopping
