"""Cutting a message into short passages, so that one line cannot drown in a long text."""

import re
from collections.abc import Callable, Iterator

from practicum.core.language import sentences

MAX_CHARACTERS = 6_000
"""The most that reaches an encoder. A typed message fits whole, with its pieces' overlaps."""
PIECE_WORDS = 36
OVERLAP_WORDS = 10

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[\u0e00-\u109f]{{1,4}}|[^\s{_UNSPACED}]{{1,16}}")
_OTHER_FULL_STOP = re.compile(r"(?<=[。।۔])")


def pieces(text: str, rank: Callable[[str], float]) -> list[str]:
    """Return a text's distinct sentences in order. Of too long a text, those that rank highest."""
    distinct = list(dict.fromkeys(_cut(text)))
    if sum(map(len, distinct)) <= MAX_CHARACTERS:
        return distinct
    # People say the hardest thing first or last, so a tie goes to the nearer end.
    last = len(distinct) - 1
    order = sorted(range(last + 1), key=lambda i: (-rank(distinct[i]), min(i, last - i)))
    kept, room = [], MAX_CHARACTERS
    for index in order:
        room -= len(distinct[index])
        if room < 0:
            break
        kept.append(index)
    return [distinct[index] for index in sorted(kept)]


def _cut(text: str) -> Iterator[str]:
    """Unpunctuated text is cut with an overlap, so that no phrase is lost on a boundary."""
    for sentence in (part for s in sentences(text) for part in _OTHER_FULL_STOP.split(s)):
        words = list(_WORD.finditer(sentence))
        starts = range(0, max(len(words) - OVERLAP_WORDS, 1), PIECE_WORDS - OVERLAP_WORDS)
        for run in filter(None, (words[start : start + PIECE_WORDS] for start in starts)):
            yield sentence[run[0].start() : run[-1].end()]
