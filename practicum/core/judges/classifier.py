"""The trained classifiers: an adapted encoder and an n-gram model, blended and calibrated."""

import json
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from safetensors import safe_open

from practicum.core.judges import ngrams
from practicum.core.judges.encoder import Array, Encoder, Vocabulary
from practicum.core.language import normalise, sentences

WEIGHTS = Path(__file__).parent / "weights"
WINDOW_TOKENS = 72

_loaded: dict[str, "Classifier"] = {}
_loading: dict[str, threading.Lock] = {}


class Classifier:
    """Gives a probability for each label.

    Labels spelled `group:name` exclude one another within their group. The rest are independent.
    """

    def __init__(self, path: Path) -> None:
        with safe_open(path, framework="numpy") as file:
            about = json.loads(file.metadata()["about"])
            stored = {key: file.get_tensor(key) for key in file.keys()}  # noqa: SIM118
        self._known = stored.pop("ngrams.ids")
        self.tensors: dict[str, Array] = {k: v.astype(np.float32) for k, v in stored.items()}
        self.labels: list[str] = about["labels"]
        self._characters: bool = about["characters"]
        self._windowed: bool = about["windowed"]
        self._encoder = Encoder(about["encoder"], self.tensors)

    def predict(self, text: str, previous: str = "") -> dict[str, float]:
        text, previous = normalise(text), normalise(previous)
        parts = windows(self._encoder.vocabulary, text) if self._windowed else [text]
        pooled = np.stack([self._encoder.pool(part, previous) for part in parts])
        neural = (pooled @ self.tensors["head.weight"].T + self.tensors["head.bias"]).max(axis=0)
        counts = ngrams.count(text, previous, characters=self._characters)
        positions, values = ngrams.weigh(counts, self._known, self.tensors["ngrams.rarity"])
        lexical = values @ self.tensors["ngrams.weight"][positions] + self.tensors["ngrams.bias"]
        blend = self.tensors["blend"]
        logits = blend[0] * neural + blend[1] * lexical + blend[2]
        return dict(zip(self.labels, probabilities(self.labels, logits).tolist(), strict=True))


def load(name: str) -> Classifier:
    """Return a shipped classifier, loading it once however many threads ask."""
    with _loading.setdefault(name, threading.Lock()):
        if name not in _loaded:
            _loaded[name] = Classifier(WEIGHTS / f"{name}.safetensors")
        return _loaded[name]


def windows(vocabulary: Vocabulary, text: str) -> list[str]:
    """Cut text into short runs of whole sentences, so that one line cannot drown in a long post."""
    pieces: list[str] = []
    for sentence in sentences(text):
        parts = sentence.split()
        # Unpunctuated text overlaps, so that no phrase is lost on a boundary.
        pieces += [" ".join(parts[i : i + 48]) for i in range(0, max(len(parts) - 8, 1), 40)]
    packed: list[str] = []
    used = WINDOW_TOKENS
    for piece in pieces:
        size = len(vocabulary.tokens(piece))
        if not packed or used + size > WINDOW_TOKENS:
            packed.append(piece)
            used = size
        else:
            packed[-1] += " " + piece
            used += size
    return packed or [""]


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
