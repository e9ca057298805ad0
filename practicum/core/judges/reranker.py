"""A published cross-encoder that says how well a passage answers a query."""

import threading
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from practicum.core.judges import encoder
from practicum.core.judges.encoder import Array

MOST_TOKENS = 160
_in_use = threading.Lock()
"""Its tokeniser is not safe to share."""


def scores(query: str, passages: Sequence[str]) -> Array:
    with _in_use:
        found = _model().predict([(query, passage) for passage in passages], batch_size=5)
    return np.asarray(found, np.float32)


@cache
def _model() -> Any:
    encoder.plain()  # this imports PyTorch, and holds it to one thread
    from sentence_transformers import CrossEncoder

    return CrossEncoder(str(encoder.download(encoder.RERANKER)), max_length=MOST_TOKENS)
