"""Word and character n-grams, named by hash so that a weight file quotes no corpus."""

import re
import zlib
from collections import Counter
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

# Chinese has no spaces, so each of its characters counts as a word.
_TOKEN = re.compile(r"[\u3400-\u9fff]|[^\W\u3400-\u9fff]+(?:'\w+)?|[?!؟]")


def count(text: str, previous: str = "", *, characters: bool = False) -> Counter[int]:
    """Count the features of a message. Character n-grams see through typos and word endings."""
    tokens = _TOKEN.findall(text.lower())
    padded = ["<", *tokens, ">"]
    features = [*tokens, *map(" ".join, pairwise(padded)), f"length:{len(tokens).bit_length()}"]
    features += [" ".join(padded[:3]), " ".join(padded[-3:])]
    if characters:
        for token in tokens:
            word = f"<{token}>"
            features += [f"#{word[i : i + n]}" for n in (3, 4, 5) for i in range(len(word) - n + 1)]
    if previous:
        before = _TOKEN.findall(previous.lower())
        shared = {token for token in tokens if len(token) > 3} & set(before)
        features += [f"shared:{min(len(shared), 4)}", f"before:{len(before).bit_length()}"]
        features += [f"before:{token}" for token in before[-1:]]
    return Counter(zlib.crc32(feature.encode()) for feature in features)


def weigh(
    counts: Counter[int], known: NDArray[np.uint32], rarity: NDArray[np.float32]
) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
    """Return the positions in `known` (sorted) of these features, and their unit TF-IDF values."""
    ids = np.fromiter(counts, np.uint32, len(counts))
    times = np.fromiter(counts.values(), np.float32, len(counts))
    positions = np.minimum(np.searchsorted(known, ids), len(known) - 1)
    found = known[positions] == ids
    values = (1 + np.log(times[found])) * rarity[positions[found]]
    return positions[found], (values / (np.linalg.norm(values) or 1)).astype(np.float32)
