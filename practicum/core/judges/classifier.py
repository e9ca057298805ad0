"""The trained classifiers: an adapted encoder and an n-gram model, blended and calibrated."""

import json
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from safetensors import safe_open

from practicum.core.judges import ngrams
from practicum.core.judges.encoder import Array, Encoder
from practicum.core.judges.tokens import CONTEXT_TOKENS, WINDOW_TOKENS, Frame, Vocabulary
from practicum.core.language import normalise

WEIGHTS = Path(__file__).parent / "weights"

_loaded: dict[str, "Classifier"] = {}
_loading: dict[str, threading.Lock] = {}


@dataclass(frozen=True)
class About:
    """What a weight file says of itself."""

    labels: list[str]
    encoder: str
    characters: bool
    windowed: bool
    window_tokens: int = WINDOW_TOKENS
    context_tokens: int = CONTEXT_TOKENS
    thresholds: dict[str, float] = field(default_factory=dict)
    entails: bool = False
    """Whether it reads the turn before as a premise, and the message as a claim."""
    saw_every_part: bool = False
    """Whether it learned its corpora whole, so that only other text can test it."""

    @classmethod
    def of(cls, path: Path) -> "About":
        with safe_open(path, framework="numpy") as file:
            return cls(**json.loads(file.metadata()["about"]))

    def frames(self, vocabulary: Vocabulary, text: str, previous: str) -> list[Frame]:
        """Return what the encoder reads of a normalised message."""
        if self.entails:
            return [vocabulary.pair(previous, text, self.context_tokens)]
        parts = vocabulary.windows(text, self.window_tokens) if self.windowed else [text]
        return [vocabulary.frame(part, previous, self.context_tokens) for part in parts]


class Classifier:
    """Gives a probability for each label.

    Labels spelled `group:name` exclude one another within their group. The rest are independent.
    """

    def __init__(self, path: Path) -> None:
        with safe_open(path, framework="numpy") as file:
            stored = {key: file.get_tensor(key) for key in file.keys()}  # noqa: SIM118
        self.about = About.of(path)
        self.labels, self.thresholds = self.about.labels, self.about.thresholds
        self._known = stored.pop("ngrams.ids")
        adapter = {key: stored.pop(key) for key in list(stored) if key.endswith((".down", ".up"))}
        self._tensors: dict[str, Array] = {k: v.astype(np.float32) for k, v in stored.items()}
        self._encoder = Encoder(self.about.encoder, adapter)
        self.vocabulary = self._encoder.vocabulary

    def predict(self, text: str, previous: str = "") -> dict[str, float]:
        return self.predict_many([text], [previous])[0]

    def predict_many(
        self, texts: Sequence[str], previous: Sequence[str] | None = None
    ) -> list[dict[str, float]]:
        """Give each text, with the turn before it, the scores that it would get alone."""
        _, logits = self.examine(texts, [""] * len(texts) if previous is None else previous)
        found = probabilities(self.labels, logits)
        return [dict(zip(self.labels, row, strict=True)) for row in found.tolist()]

    def examine(self, texts: Sequence[str], previous: Sequence[str]) -> tuple[Array, Array]:
        """Return the encoder's vector for each text, and the calibrated logits."""
        vectors, neural, lexical = self.opinions(texts, previous)
        blend = self._tensors["blend"]
        return vectors, blend[0] * neural + blend[1] * lexical + blend[2]

    def opinions(self, texts: Sequence[str], previous: Sequence[str]) -> tuple[Array, Array, Array]:
        """Return the vectors, the encoder's logits and the n-gram model's, with a row for each text."""
        pairs = [(normalise(a), normalise(b)) for a, b in zip(texts, previous, strict=True)]
        framed = [self.about.frames(self._encoder.vocabulary, *pair) for pair in pairs]
        pooled = self._encoder.pool([frame for frames in framed for frame in frames])
        starts = np.cumsum([0, *map(len, framed)])
        neural, lexical = np.zeros((2, len(pairs), len(self.labels)), np.float32)
        for row, pair in enumerate(pairs):
            windows = pooled[starts[row] : starts[row + 1]]
            neural[row] = np.max([self._head(window) for window in windows], axis=0)
            lexical[row] = self._lexical(*pair)
        return pooled[starts[:-1]], neural, lexical

    def _head(self, pooled: Array) -> Array:
        return _weighted_sum(pooled, self._tensors["head.weight"].T) + self._tensors["head.bias"]

    def _lexical(self, text: str, previous: str) -> Array:
        counts = ngrams.count(text, previous, characters=self.about.characters)
        positions, values = ngrams.weigh(counts, self._known, self._tensors["ngrams.rarity"])
        weights = self._tensors["ngrams.weight"][positions]
        return _weighted_sum(values, weights) + self._tensors["ngrams.bias"]


def load(name: str) -> Classifier:
    """Return a shipped classifier, loading it once however many threads ask."""
    with _loading.setdefault(name, threading.Lock()):
        if name not in _loaded:
            _loaded[name] = Classifier(WEIGHTS / f"{name}.safetensors")
        return _loaded[name]


def is_loaded(name: str) -> bool:
    """Say, without waiting, whether `load` would return at once."""
    return name in _loaded


def _weighted_sum(values: Array, rows: Array) -> Array:
    """Not `values @ rows`, which would wake BLAS threads to spin against the language model."""
    total: Array = np.einsum("i,ij->j", values, rows)
    return total


def linear(vectors: Array, weight: Array) -> Array:
    return np.stack([_weighted_sum(vector, weight) for vector in vectors])


def groups(labels: Sequence[str]) -> dict[str, list[int]]:
    """Return the positions of each group's mutually exclusive labels."""
    found: dict[str, list[int]] = {}
    for position, label in enumerate(labels):
        if ":" in label:
            found.setdefault(label.split(":")[0], []).append(position)
    return found


def probabilities(labels: Sequence[str], logits: Array) -> Array:
    result: Array = 1 / (1 + np.exp(-np.clip(logits, -30, 30)))
    for members in groups(labels).values():
        raised = np.exp(logits[..., members] - logits[..., members].max(axis=-1, keepdims=True))
        result[..., members] = raised / raised.sum(axis=-1, keepdims=True)
    return result


def group_scores(scores: Mapping[str, float], group: str) -> dict[str, float]:
    prefix = f"{group}:"
    return {k.removeprefix(prefix): v for k, v in scores.items() if k.startswith(prefix)}
