"""Decoding a long recording within limits. `audio.decode` would hold four copies of its samples."""

import json
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from multiprocessing.connection import wait
from typing import IO, BinaryIO

import numpy as np
from numpy.typing import NDArray

from practicum.core.catalogue import say
from practicum.core.errors import PracticumError
from practicum.core.models.decoder import RATE
from practicum.core.transcripts import recording_files, track_decoder

Pcm = NDArray[np.int16]
"""Samples at `RATE`. They take half the memory of floats."""

SPARE_SECONDS = 30
"""Nobody stops a recorder on the second."""
STALL_SECONDS = 120
MOST_LOST = 0.05
_FRAME_BYTES = 4


@dataclass
class Source:
    file: BinaryIO
    name: str
    key: bytes = field(default=b"", repr=False)
    """Set where the file is a `Spool`'s."""

    def refusal(self, cause: str, **values: object) -> PracticumError:
        return PracticumError(f"{self.name}: {say(f'review.refusals.{cause}', **values)}")


def decode(source: Source, progress: Callable[[float], None]) -> tuple[Pcm, list[str]]:
    """Return a column for each of two channels, and any cautions. `progress` may raise to stop."""
    most, descriptor = 60 * recording_files.MAX_MINUTES + SPARE_SECONDS, source.file.fileno()
    with subprocess.Popen(
        [sys.executable, "-P", "-m", track_decoder.__name__, str(descriptor), str(most)],
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        pass_fds=[descriptor],
    ) as child:
        assert child.stdin and child.stdout
        try:
            with child.stdin:
                child.stdin.write(source.key)
            _wait(child.stdout, source, lambda: progress(0))
            if not (line := child.stdout.readline()):
                raise source.refusal("not_audio")
            track = json.loads(line)
            if not track["tracks"]:
                raise source.refusal("no_sound")
            if track["seconds"] > most:
                raise source.refusal("too_long", minutes=recording_files.MAX_MINUTES)
            samples = _read(child.stdout, source, most, track["seconds"], progress)
            if len(samples) > most * RATE:
                raise source.refusal("too_long", minutes=recording_files.MAX_MINUTES)
            has_faults = child.wait() != 0
        finally:
            child.kill()
    expected = max(track["seconds"], track["stated"])
    lost = expected - len(samples) / RATE
    if not len(samples) or lost > max(MOST_LOST * expected, 1):
        raise source.refusal("damaged")
    cautions = {"damaged": has_faults or lost > 5, "tracks": track["tracks"] > 1}
    return samples, [say(f"review.recording.{kind}") for kind, holds in cautions.items() if holds]


def _read(
    pipe: IO[bytes], source: Source, most: float, expected: float, progress: Callable[[float], None]
) -> Pcm:
    # The system gives memory only to the part that is written to.
    table = np.empty((round(most * RATE) + 1, 2), np.int16)
    room, filled = table.data.cast("B"), 0

    def report() -> None:
        progress(min(filled / _FRAME_BYTES / RATE / max(expected, 1), 1))

    while filled < len(room):
        _wait(pipe, source, report)
        if not (data := pipe.read(min(1 << 20, len(room) - filled))):
            break
        room[filled : filled + len(data)] = data
        filled += len(data)
    return table[: filled // _FRAME_BYTES]


def _wait(pipe: IO[bytes], source: Source, report: Callable[[], None]) -> None:
    deadline = time.monotonic() + STALL_SECONDS
    while time.monotonic() < deadline:
        report()
        if wait([pipe.fileno()], 0.5):  # `select` fails in a process with over 1,024 files open
            return
    raise source.refusal("damaged")
