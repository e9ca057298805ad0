"""Decoding sound within limits, and encoding it. Nothing here writes to a disk."""

import base64
import io
import subprocess
import sys
import wave
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from practicum.core.errors import PracticumError
from practicum.core.messages import VoiceNote
from practicum.core.models import decoder
from practicum.core.models.decoder import RATE

Samples = NDArray[np.float32]
"""One channel, at `RATE`, from -1 to 1."""

START_SECONDS = 10
SLOWEST_SPEED = 30
"""A file that decodes at less than this many times its length is given up."""
OPUS_BITS = 32_000
WAVEFORM_POINTS = 256


class AudioError(PracticumError):
    """The file holds no sound that can be read."""


@dataclass(frozen=True)
class Sound:
    channels: list[Samples]
    is_cut: bool = False
    """The file goes on past the limit."""
    is_damaged: bool = False
    """Part of the file could not be read."""

    @property
    def seconds(self) -> float:
        return len(self.channels[0]) / RATE


def decode(source: bytes | Path, max_seconds: float, channels: Literal[1, 2] = 1) -> Sound:
    """Return the start of any common audio or video file. A mono file gives two like channels.

    A child process does it, so that a file which crashes or hangs FFmpeg costs only that process.
    """
    program = [sys.executable, "-P", decoder.__file__, str(max_seconds), str(channels)]
    patience = START_SECONDS + max_seconds / SLOWEST_SPEED
    try:
        if isinstance(source, bytes):
            done = subprocess.run(program, input=source, capture_output=True, timeout=patience)
        else:
            with source.open("rb") as file:
                done = subprocess.run(program, stdin=file, capture_output=True, timeout=patience)
    except subprocess.TimeoutExpired:
        raise AudioError("The file takes too long to decode. It may be damaged.") from None
    if done.returncode == decoder.NO_SOUND:
        raise AudioError("The file has no sound track.")
    if not (frames := len(done.stdout) // (2 * channels)):
        raise AudioError("The file is damaged, or is not audio. Try Ogg, MP3, M4A, WAV or FLAC.")
    limit = round(max_seconds * RATE)
    table = np.frombuffer(done.stdout, np.int16, frames * channels).reshape(-1, channels)
    tracks = [track * np.float32(1 / 32768) for track in table[:limit].T]
    return Sound(tracks, is_cut=frames > limit, is_damaged=done.returncode != 0)


def as_wav(samples: Samples) -> bytes:
    with wave.open(data := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((samples.clip(-1, 1) * 32767).astype("<i2").tobytes())
    return data.getvalue()


def as_opus(samples: Samples) -> bytes:
    import av

    with av.open(data := io.BytesIO(), "w", format="ogg") as container:
        stream = container.add_stream("libopus", rate=48_000, layout="mono", bit_rate=OPUS_BITS)
        frame = av.AudioFrame.from_ndarray(samples[None], format="flt", layout="mono")
        frame.sample_rate = RATE
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return data.getvalue()


def as_voice_note(samples: Samples) -> VoiceNote:
    """Discord wants the loudness too: a byte for each tenth of a second, and 256 at most."""
    seconds = len(samples) / RATE
    pieces = np.array_split(samples, min(max(int(10 * seconds), 1), WAVEFORM_POINTS))
    loudness = np.array([np.sqrt(np.mean(piece**2)) for piece in pieces])
    waveform = (255 * loudness / max(loudness.max(), 1e-6)).astype(np.uint8)
    return VoiceNote(
        ogg=base64.b64encode(as_opus(samples)).decode(),
        seconds=round(seconds, 2),
        waveform=base64.b64encode(waveform.tobytes()).decode(),
    )
