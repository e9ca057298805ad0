"""Sentence encoders. PyTorch is imported when the first one is loaded, and not before."""

import base64
import ctypes
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from practicum.core.judges.batching import Array as Array
from practicum.core.judges.batching import Batcher
from practicum.core.judges.tokens import Frame
from practicum.core.models import hub

ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
E5 = "intfloat/e5-small-v2"
"""For English too. It is twice the work, and better at reading between the lines."""
ENTAILMENT = "cross-encoder/nli-MiniLM2-L6-H768"
"""It was taught whether one English text follows from another."""
CASED = "distilbert/distilroberta-base"
"""For English. It gives no sentence vectors until it is adapted, and reads a sentence's form best."""
DEEP = "FacebookAI/roberta-base"
"""Twice the work of `CASED`, which only a judge that reads one line a turn can afford."""
WIDE = "sentence-transformers/all-mpnet-base-v2"
RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
ALL = (ENGLISH, MULTILINGUAL, E5, ENTAILMENT, CASED, DEEP, WIDE, RERANKER)
FILES = ("tokenizer_config.json", "config.json", "tokenizer.json", "model.safetensors")

_plain: dict[str, "Encoder"] = {}
_loading: dict[str, threading.Lock] = {}
_importing = threading.Lock()


class Encoder:
    """An encoder with mean pooling, optionally changed by an adapter. Threads may share it."""

    def __init__(self, name: str, adapter: Mapping[str, Array] | None = None) -> None:
        folder = download(name)
        with _importing:
            from practicum.core.judges import network

        network.use_one_thread()
        model = network.Network(folder)
        model.load_adapter(adapter or {})
        model.freeze()
        # glibc keeps the room of the weights that freezing replaced: 400 MB in a worker.
        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)
        self.vocabulary, self._width = model.vocabulary, model.width
        self.tokens = model.encode_tokens
        self._batcher = Batcher(model.encode, network.BATCH_TOKENS)

    def pool(self, frames: Sequence[Frame]) -> Array:
        """Return the mean of each message's token vectors."""
        if not frames:
            return np.zeros((0, self._width), np.float32)
        rows = {frame: row for row, frame in enumerate(dict.fromkeys(frames))}
        return self._batcher.run(list(rows))[[rows[frame] for frame in frames]]

    def embed(self, text: str) -> Array:
        """Return a unit vector, so that a dot product is a cosine."""
        vector: Array = self.embed_many([text])[0]
        return vector

    def embed_many(self, texts: Sequence[str]) -> Array:
        pooled = self.pool([self.vocabulary.frame(text) for text in texts])
        unit: Array = pooled / np.linalg.norm(pooled, axis=1, keepdims=True)
        return unit


def plain(name: str = ENGLISH) -> Encoder:
    """Return an encoder as it was published, loading it once however many threads ask."""
    with _loading.setdefault(name, threading.Lock()):
        if name not in _plain:
            _plain[name] = Encoder(name)
        return _plain[name]


def download(name: str) -> Path:
    return hub.fetch_folder(name, FILES)


def pack(vector: Array) -> str:
    """Spell a unit vector in 512 characters, at a cost of under 0.001 in any cosine."""
    return base64.b64encode(np.round(vector / np.abs(vector).max() * 127).astype(np.int8)).decode()


def unpack(text: str) -> Array:
    vector = np.frombuffer(base64.b64decode(text), np.int8).astype(np.float32)
    return (vector / np.linalg.norm(vector)).astype(np.float32)
