"""Speech to text, a window at a time, with any back end."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Protocol

from practicum.core.models import speech_detection
from practicum.core.models.audio import Samples
from practicum.core.models.decoder import RATE
from practicum.core.models.speech_detection import Span


@dataclass(frozen=True)
class Segment:
    start: float
    end: float
    text: str


class Transcriber(Protocol):
    def read(self, window: Samples, language: str | None) -> list[Segment]:
        """Write down at most 30 seconds, in whatever language is spoken. Raise `ModelError` if not.

        `language` is the one to expect, and settles only a doubt.
        """


def transcribe(
    samples: Samples,
    transcriber: Transcriber,
    language: str | None = None,
    progress: Callable[[float], None] = lambda _share: None,
) -> list[Segment]:
    """Return what is said, timed from the start. `progress` gets 0 to 1, and may raise to stop."""
    windows, segments = windows_of(samples), []
    for done, window in enumerate(windows):
        progress(done / len(windows))
        segments += read_window(samples, window, transcriber, language)
    progress(1)
    return segments


def windows_of(samples: Samples) -> list[Span]:
    return speech_detection.windows(speech_detection.speech_in(samples))


def read_window(
    samples: Samples, window: Span, transcriber: Transcriber, language: str | None
) -> list[Segment]:
    start, end = window
    piece = speech_detection.louder(samples[round(start * RATE) : round(end * RATE)])
    return [
        Segment(min(start + found.start, end), min(start + found.end, end), found.text.strip())
        for found in transcriber.read(piece, language)
        if any(map(str.isalnum, found.text))
    ]


def text_of(segments: Iterable[Segment]) -> str:
    return " ".join(segment.text for segment in segments)
