"""Finding texts that are the same but for case, punctuation, a slip or a word or two."""

from collections.abc import Sequence

import numpy as np
from sklearn.feature_extraction.text import HashingVectorizer

from practicum.core.language import words

SIMILARITY = 0.7
"""The share of their runs of four characters that near-duplicates have in common."""
FEWEST_CHARACTERS = 20
"""Many people say "yes" or "tell me more", and nobody copied it."""
_BLOCK = 500
_runs = HashingVectorizer(
    analyzer="char", ngram_range=(4, 4), binary=True, norm=None, alternate_sign=False
)


def plain(text: str) -> str:
    return " ".join(words(text)).replace("'", "")


def near_duplicates(texts: Sequence[str], among: Sequence[str]) -> dict[int, int]:
    """Map the position of each text that has a near-duplicate to the position of its nearest."""
    bare = {i: x for i, x in enumerate(map(plain, texts)) if _length(x) >= FEWEST_CHARACTERS}
    if not bare or not among:
        return {}
    theirs = _runs.transform(map(plain, among))
    their_sizes, columns = theirs.getnnz(axis=1), theirs.T.tocsr()
    positions, found = list(bare), {}
    for start in range(0, len(positions), _BLOCK):
        block = positions[start : start + _BLOCK]
        ours = _runs.transform(bare[i] for i in block)
        shared = (ours @ columns).toarray()
        alike = shared / np.maximum(ours.getnnz(axis=1)[:, None] + their_sizes - shared, 1)
        for i, row in zip(block, alike, strict=True):
            if row.max() >= SIMILARITY:
                found[i] = int(row.argmax())
    return found


def _length(text: str) -> int:
    """A Chinese character says about as much as three letters."""
    return sum(3 if character >= "\u3000" else 1 for character in text)
