"""Writing a long recording down, with a time for each word."""

import time
from collections.abc import Callable
from itertools import groupby

import numpy as np

from practicum.core.errors import ModelError
from practicum.core.languages import is_foreign
from practicum.core.models import speech_choice, speech_detection, transcription
from practicum.core.models.decoder import RATE
from practicum.core.models.speech_detection import Span
from practicum.core.models.transcription import Segment, Transcriber
from practicum.core.models.whisper import Whisper
from practicum.core.settings import Settings
from practicum.core.transcripts import attribution
from practicum.core.transcripts.channels import TICK
from practicum.core.transcripts.records import Stretch
from practicum.core.transcripts.sound_track import Pcm

MARGIN_SECONDS = 0.25
PHRASE_PAUSE_SECONDS = 0.4
SKIPPED_SECONDS = 1.0
"""Whisper sometimes passes over a second voice. A stretch this long with no words is read again."""
RETRY_SECONDS = (1, 5, 20)
"""One failure of a server should not lose an hour's work."""


class Dictation:
    def __init__(self, samples: Pcm, transcriber: Transcriber, times_words: bool) -> None:
        self._samples, self._transcriber, self._times_words = samples, transcriber, times_words
        self._read: dict[Span, list[Segment]] = {}

    @classmethod
    def with_settings(cls, samples: Pcm, settings: Settings) -> "Dictation":
        if server := speech_choice.transcription_server(settings):
            return cls(samples, server, times_words=False)
        whisper = Whisper(settings.whisper_model, settings.cache, by_word=True)
        return cls(samples, whisper, times_words=True)

    def is_foreign(self, speech: list[Span], check: Callable[[], None]) -> bool:
        """Try the middle, and ask for a second and third opinion before refusing."""
        windows = _with_margins(_windows(speech))
        for quarter in (2, 1, 3):
            check()
            words = self.read(windows[quarter * len(windows) // 4])
            if not is_foreign(transcription.text_of(words)):
                return False
        return True

    def all_words(self, said: list[Stretch], progress: Callable[[float], None]) -> list[Segment]:
        """With no times for words, each turn has to be read apart."""
        sides = groupby(said, lambda stretch: self._times_words or stretch.speaker)
        spans = [[(stretch.start, stretch.end) for stretch in side] for _, side in sides]
        words: list[Segment] = []
        for window in _with_margins([window for side in spans for window in _windows(side)]):
            progress(window[0] * RATE / len(self._samples))
            found = self.read(window)
            within = (s for s in said if window[0] <= s.start and s.end <= window[1])
            for skipped in (s for s in within if self._times_words and _is_skipped(s, found)):
                progress(skipped.start * RATE / len(self._samples))
                again = self.read((skipped.start, skipped.end))
                found = sorted(found + again, key=lambda word: word.start + word.end)
            words += found
        return words

    def read(self, window: Span) -> list[Segment]:
        if window not in self._read:
            start, end = window
            piece = self._samples[round(start * RATE) : round(end * RATE)] / np.float32(32768)
            segments = attribution.words_in(self._ask(piece))
            self._read[window] = [Segment(start + s.start, start + s.end, s.text) for s in segments]
        return self._read[window]

    def _ask(self, piece: np.ndarray) -> list[Segment]:
        whole = (0, len(piece) / RATE)
        has_server_answered = bool(self._read) and not self._times_words
        for seconds in RETRY_SECONDS * has_server_answered:
            try:
                return transcription.read_window(piece, whole, self._transcriber, "en")
            except ModelError:
                time.sleep(seconds)
        return transcription.read_window(piece, whole, self._transcriber, "en")


def _is_skipped(stretch: Stretch, words: list[Segment]) -> bool:
    is_heard = any(w.start < stretch.end - 0.2 and w.end > stretch.start + 0.2 for w in words)
    return stretch.end - stretch.start >= SKIPPED_SECONDS and not is_heard


def _windows(speech: list[Span]) -> list[Span]:
    """End a window at a real pause where there is one, since Whisper ends a sentence there."""
    phrases: list[list[Span]] = []
    for start, end in speech:
        if not phrases or start - phrases[-1][-1][1] > PHRASE_PAUSE_SECONDS:
            phrases.append([])
        cuts = np.arange(start, end - TICK / 2, speech_detection.WINDOW_SECONDS).tolist()
        phrases[-1] += [(cut, min(cut + speech_detection.WINDOW_SECONDS, end)) for cut in cuts]
    return speech_detection.windows([w for each in phrases for w in speech_detection.windows(each)])


def _with_margins(windows: list[Span]) -> list[Span]:
    """Stop half way to a neighbour, so that no word is read twice."""
    ends = [-windows[0][0], *(end for _, end in windows[:-1])]
    starts = [*(start for start, _ in windows[1:]), np.inf]
    return [
        (max(a - MARGIN_SECONDS, (a + before) / 2), min(b + MARGIN_SECONDS, (b + after) / 2))
        for (a, b), before, after in zip(windows, ends, starts, strict=True)
    ]
