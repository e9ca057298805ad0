"""MiniLM sentence encoders, run with NumPy.

Six small layers do not need PyTorch, which would add gigabytes to an install and seconds to every
start of the worker that screens for risk. `benchmarks.encoder` checks the two against each other.
"""

import base64
import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from threadpoolctl import threadpool_limits
from tokenizers import Tokenizer

from practicum.core.models import hub

Array = NDArray[np.float32]

ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
FILES = ("config.json", "tokenizer.json", "model.safetensors")
MAX_TOKENS = 128
CONTEXT_TOKENS = 40
_WORDS = "embeddings.word_embeddings.weight"


class Vocabulary:
    """Turns a message, and the turn before it, into the encoder's input."""

    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._start, self._end = self._tokenizer.encode("").ids

    def tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def frame(self, text: str, previous: str = "") -> tuple[list[int], list[int]]:
        """Return token ids and segment ids. Segment 0 is the message and 1 its context."""
        body = self.tokens(text)
        if len(body) > MAX_TOKENS:
            body = body[: MAX_TOKENS // 2] + body[-MAX_TOKENS // 2 :]
        body = [self._start, *body, self._end]
        context = [*self.tokens(previous)[-CONTEXT_TOKENS:], self._end] if previous else []
        return body + context, [0] * len(body) + [1] * len(context)


class Encoder:
    """A BERT encoder with mean pooling, optionally changed by a low-rank adapter."""

    def __init__(self, name: str, adapter: Mapping[str, Array] | None = None) -> None:
        self.vocabulary, self._heads, self._layers, weights, self._words = _load(name)
        self._weights = dict(weights)
        for key, down in (adapter or {}).items():
            if adapter and key.endswith(".down"):
                layer = key.removesuffix(".down")
                change = (adapter[f"{layer}.up"] @ down).T
                self._weights[f"{layer}.weight"] = weights[f"{layer}.weight"] + change

    def pool(self, text: str, previous: str = "") -> Array:
        """Return the mean of the message's token vectors."""
        ids, segments = self.vocabulary.frame(text, previous)
        pooled: Array = self._run(ids, segments).mean(axis=0)
        return pooled

    def embed(self, text: str) -> Array:
        """Return a unit vector, so that a dot product is a cosine."""
        pooled = self.pool(text)
        return (pooled / np.linalg.norm(pooled)).astype(np.float32)

    def _run(self, ids: Sequence[int], segments: Sequence[int]) -> Array:
        """Return the message's token vectors. The last layer works out none for the context."""
        hidden = self._norm(
            "embeddings.LayerNorm",
            self._words[list(ids)]
            + self._weights["embeddings.position_embeddings.weight"][: len(ids)]
            + self._weights["embeddings.token_type_embeddings.weight"][list(segments)],
        )
        for index in range(self._layers):
            layer = f"encoder.layer.{index}"
            asking = hidden[: segments.count(0)] if index == self._layers - 1 else hidden
            attended = self._dense(
                f"{layer}.attention.output.dense", self._attend(layer, asking, hidden)
            )
            hidden = self._norm(f"{layer}.attention.output.LayerNorm", asking + attended)
            wide = _gelu(self._dense(f"{layer}.intermediate.dense", hidden))
            hidden = self._norm(
                f"{layer}.output.LayerNorm", hidden + self._dense(f"{layer}.output.dense", wide)
            )
        return hidden

    def _attend(self, layer: str, asking: Array, hidden: Array) -> Array:
        query, key, value = (
            self._dense(f"{layer}.attention.self.{part}", rows)
            .reshape(len(rows), self._heads, -1)
            .transpose(1, 0, 2)
            for part, rows in (("query", asking), ("key", hidden), ("value", hidden))
        )
        scores = query @ key.transpose(0, 2, 1) * query.shape[-1] ** -0.5
        scores = np.exp(scores - scores.max(axis=-1, keepdims=True))
        mixed: Array = (scores @ value) / scores.sum(axis=-1, keepdims=True)
        return mixed.transpose(1, 0, 2).reshape(asking.shape)

    def _dense(self, name: str, hidden: Array) -> Array:
        result: Array = hidden @ self._weights[f"{name}.weight"]
        result += self._weights[f"{name}.bias"]
        return result

    def _norm(self, name: str, hidden: Array) -> Array:
        width = hidden.shape[-1]
        result: Array = hidden - hidden.sum(axis=-1, keepdims=True) / width
        result /= np.sqrt(np.vecdot(result, result) / width + 1e-12)[:, None]
        result *= self._weights[f"{name}.weight"]
        result += self._weights[f"{name}.bias"]
        return result


def _gelu(x: Array) -> Array:
    """The tanh form, written as a sigmoid and worked out in place."""
    result: Array = x * x
    result *= -0.07135482
    result -= 1.5957692
    result *= x
    np.exp(np.minimum(result, 80, out=result), out=result)
    result += 1
    return np.divide(x, result, out=result)


def download(name: str) -> Path:
    return hub.fetch_folder(name, FILES)


@cache
def _load(name: str) -> tuple[Vocabulary, int, int, dict[str, Array], Array]:
    # The matrices are small, and BLAS threads would spin against a busy language model.
    threadpool_limits(1, user_api="blas")
    folder = download(name)
    config = json.loads((folder / "config.json").read_text())
    weights = {}
    with safe_open(folder / "model.safetensors", framework="numpy") as file:
        for key in file.keys():  # noqa: SIM118 (not a dict)
            if key != _WORDS:
                tensor = file.get_tensor(key)
                is_dense = key.startswith("encoder.") and tensor.ndim == 2
                weights[key] = np.ascontiguousarray(tensor.T) if is_dense else tensor
    words = _map_word_vectors(folder / "model.safetensors")
    heads, layers = config["num_attention_heads"], config["num_hidden_layers"]
    return Vocabulary(folder), heads, layers, weights, words


def _map_word_vectors(path: Path) -> Array:
    """Map the table instead of reading it: the multilingual one is 384 MB, and mostly unused."""
    with path.open("rb") as file:
        size = int.from_bytes(file.read(8), "little")
        entry = json.loads(file.read(size))[_WORDS]
    offset = 8 + size + entry["data_offsets"][0]
    return np.asarray(np.memmap(path, np.float32, "r", offset, tuple(entry["shape"])))


def pack(vector: Array) -> str:
    """Spell a unit vector in 512 characters, at a cost of under 0.001 in any cosine."""
    return base64.b64encode(np.round(vector / np.abs(vector).max() * 127).astype(np.int8)).decode()


def unpack(text: str) -> Array:
    vector = np.frombuffer(base64.b64decode(text), np.int8).astype(np.float32)
    return (vector / np.linalg.norm(vector)).astype(np.float32)


@cache
def plain(name: str = ENGLISH) -> Encoder:
    return Encoder(name)
