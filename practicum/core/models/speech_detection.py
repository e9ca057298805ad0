"""Finding where someone speaks, with Silero's detector. Whisper invents sentences anywhere else."""

import os

import numpy as np

from practicum.core.models.audio import Samples
from practicum.core.models.decoder import RATE

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # before anything loads ONNX Runtime

Span = tuple[float, float]
"""A start and an end, in seconds."""

WINDOW_SECONDS = 28
"""Whisper reads 30 seconds at a time."""
BLOCK_SECONDS = 600
"""The detector copies what it is given several times, so a long recording goes in blocks."""
THRESHOLD = 0.4
"""Below the usual 0.5, since someone in distress may speak faintly."""
MAX_GAIN = 30


def louder(samples: Samples) -> Samples:
    """Bring a faint recording up, so that a murmur is not taken for silence."""
    peak = float(np.abs(samples).max(initial=0))
    return samples * np.float32(min(0.5 / peak, MAX_GAIN)) if 0 < peak < 0.5 else samples


def speech_in(samples: Samples, *, pause: float = 0.3, margin: float = 0.3) -> list[Span]:
    """Return each stretch of speech, with a `margin` around it. A shorter `pause` ends none."""
    from faster_whisper.vad import VadOptions, get_speech_timestamps

    options = VadOptions(
        threshold=THRESHOLD,
        min_speech_duration_ms=100,
        max_speech_duration_s=WINDOW_SECONDS,
        min_silence_duration_ms=round(1000 * pause),
        speech_pad_ms=round(1000 * margin),
    )
    block = BLOCK_SECONDS * RATE
    return [
        ((at + found["start"]) / RATE, (at + found["end"]) / RATE)
        for at in range(0, len(samples), block)
        for found in get_speech_timestamps(louder(samples[at : at + block]), options)
    ]


def windows(speech: list[Span]) -> list[Span]:
    """Join neighbouring stretches into as few as Whisper can read whole."""
    joined: list[Span] = []
    for start, end in speech:
        fits = joined and end - joined[-1][0] <= WINDOW_SECONDS
        joined.append((joined.pop()[0] if fits else start, end))
    return joined
