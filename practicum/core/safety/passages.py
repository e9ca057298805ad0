"""Cutting a message into short passages, so that one line cannot drown in a long text."""

import re
from collections.abc import Callable, Iterator, Sequence

from practicum.core.language import sentences

MAX_CHARACTERS = 6_000
"""The most that reaches an encoder. A typed message fits whole, with its pieces' overlaps."""
PIECE_WORDS = 36
OVERLAP_WORDS = 10

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[\u0e00-\u109f]{{1,4}}|[^\s{_UNSPACED}]{{1,16}}")
_RUN = re.compile(r"(?<!\S)(\S{1,30})(?: \1(?!\S)){3,}")


def without_runs(text: str) -> str:
    """A word typed over and over says no more than it does once, and misleads an encoder."""
    return _RUN.sub(r"\1", text)


def pieces(text: str, rank: Callable[[str], float]) -> list[str]:
    """Return a text's distinct sentences in order. Of too long a text, those that rank highest."""
    return within(MAX_CHARACTERS, list(dict.fromkeys(_cut(text))), rank)


def within(room: int, parts: Sequence[str], rank: Callable[[str], float]) -> list[str]:
    """Return, in order, as many of the highest-ranked parts as fit in so many characters."""
    if sum(map(len, parts)) <= room:
        return list(parts)
    # People say the hardest thing first or last, so a tie goes to the nearer end.
    last, kept = len(parts) - 1, []
    for index in sorted(range(last + 1), key=lambda i: (-rank(parts[i]), min(i, last - i))):
        room -= len(parts[index])
        if room < 0:
            break
        kept.append(index)
    return [parts[index] for index in sorted(kept)]


def is_one_word(text: str) -> bool:
    return _WORD.fullmatch(text.strip()) is not None


def _cut(text: str) -> Iterator[str]:
    """Unpunctuated text is cut with an overlap, so that no phrase is lost on a boundary."""
    for sentence in sentences(text):
        words = list(_WORD.finditer(sentence))
        starts = range(0, max(len(words) - OVERLAP_WORDS, 1), PIECE_WORDS - OVERLAP_WORDS)
        for run in filter(None, (words[start : start + PIECE_WORDS] for start in starts)):
            yield sentence[run[0].start() : run[-1].end()]
