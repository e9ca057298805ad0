"""The trained taggers, which mark runs of a person's own words."""

import re
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from practicum.core.judges import classifier
from practicum.core.judges.encoder import Array, Encoder
from practicum.core.judges.tokens import Frame, Vocabulary
from practicum.core.language import normalise

WORD = re.compile(r"\w[\w\u200c\u064b-\u0652]*(?:['’./:-]\w+)*|\S")
WINDOW_WORDS = 48
MOST_WORDS = 640
"""The rest of a longer message is not read."""
WORD_TOKENS = 6
LIKELY = 0.5
NONE = "kind:none"
_STOPS = frozenset(".!?؟")

_loaded: dict[str, "Tagger"] = {}
_loading: dict[str, threading.Lock] = {}


@dataclass(frozen=True)
class Word:
    start: int
    end: int
    scores: dict[str, float]


@dataclass(frozen=True)
class Span:
    kind: str
    start: int
    end: int
    text: str
    words: Sequence[Word]

    @property
    def sureness(self) -> float:
        return 1 - min(word.scores[NONE] for word in self.words)

    def has(self, sign: str) -> bool:
        return sum(word.scores[sign] for word in self.words) / len(self.words) >= LIKELY


def framed(vocabulary: Vocabulary, words: Sequence[str]) -> tuple[Frame, list[tuple[int, int]]]:
    """Return what the encoder reads, and the place of each word's first and last token."""
    start, end = vocabulary.frame("").ids
    ids, places = [start], []
    for word in words:
        tokens = vocabulary.tokens(f" {normalise(word[:60]) or '.'}") or vocabulary.tokens(" .")
        tokens = [*tokens[:-1][: WORD_TOKENS - 1], tokens[-1]]
        places.append((len(ids), len(ids) + len(tokens) - 1))
        ids += tokens
    return Frame((*ids, end), len(ids) + 1), places


class Tagger:
    """Scores each word: its `kind:`, whether it `begins` a span, and how many letters to `cut:`."""

    def __init__(self, path: Path) -> None:
        stored = load_file(path)
        self.about = classifier.About.of(path)
        self._weight, self._bias = (
            stored.pop(f"head.{name}").astype(np.float32) for name in ("weight", "bias")
        )
        self._encoder = Encoder(self.about.encoder, stored)

    def spans(self, text: str) -> list[Span]:
        runs: list[list[Word]] = []
        is_open = False
        for word in self.read(text):
            is_inside = 1 - word.scores[NONE] >= LIKELY
            if is_inside and (not is_open or _starts_anew(runs[-1], word)):
                runs.append([])
            if is_inside:
                runs[-1].append(word)
            is_open = is_inside
        return [span for run in runs if any(map(str.isalnum, (span := _span(text, run)).text))]

    def read(self, text: str) -> list[Word]:
        found = []
        for window in _windows(text):
            frame, places = framed(self._encoder.vocabulary, [word[0] for word in window])
            vectors: Array = self._encoder.tokens(frame)[np.array(places)].reshape(len(window), -1)
            logits = classifier.linear(vectors, self._weight.T) + self._bias
            scores = classifier.probabilities(self.about.labels, logits).tolist()
            found += [
                Word(word.start(), word.end(), dict(zip(self.about.labels, row, strict=True)))
                for word, row in zip(window, scores, strict=True)
            ]
        return found


def load(name: str) -> Tagger:
    """Return a shipped tagger, loading it once however many threads ask."""
    with _loading.setdefault(name, threading.Lock()):
        if name not in _loaded:
            _loaded[name] = Tagger(classifier.WEIGHTS / f"{name}.safetensors")
        return _loaded[name]


def _windows(text: str) -> Iterator[list[re.Match[str]]]:
    """Cut between sentences where there are any."""
    words = [word for _, word in zip(range(MOST_WORDS), WORD.finditer(text), strict=False)]
    while words:
        stops = [n + 1 for n, word in enumerate(words[:WINDOW_WORDS]) if word[0] in _STOPS]
        size = stops[-1] if len(words) > WINDOW_WORDS and stops[-1:] > [12] else WINDOW_WORDS
        yield words[:size]
        words = words[size:]


def _starts_anew(run: Sequence[Word], word: Word) -> bool:
    kind = f"kind:{_likeliest(run, 'kind')}"
    return word.scores["begins"] >= LIKELY or word.scores[kind] < 0.02


def _likeliest(run: Sequence[Word], group: str) -> str:
    names = [name for name in run[0].scores if name.startswith(f"{group}:") and name != NONE]
    return max(names, key=lambda name: sum(word.scores[name] for word in run)).partition(":")[2]


def _span(text: str, run: Sequence[Word]) -> Span:
    last = run[-1]
    end = max(last.end - int(_likeliest([last], "cut")), min(last.start + 2, last.end))
    words = text[run[0].start : end].rstrip("\u200c ,،;")
    return Span(_likeliest(run, "kind"), run[0].start, run[0].start + len(words), words, run)
