"""What the risk judges make of a message: which judge reads which part, whole and line by line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from practicum.core.judges import classifier
from practicum.core.language import letter_counts, normalise
from practicum.core.safety import passages, wording

ENGLISH, MULTILINGUAL = JUDGES = "risk", "risk-multilingual"
SIGNALS = ("own_life", "other", "advice")
SHORT_CHARACTERS = 160
"""A text up to this long is only read whole."""
WHOLE_CHARACTERS = 1_500
"""Of a longer text, the two ends are read together. Its gravest lines, joined, would sound worse."""
SURELY_ENGLISH, PERHAPS_ENGLISH = 0.7, 0.4
WORD_LETTERS = 6
"""A word counts for no more, so that one long name, such as a drug's, leaves a line English."""

_LETTERS = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True)
class Reading:
    judge: str
    view: Literal["whole", "part"]
    scores: dict[str, float]


def read(text: str, *, parts: bool = True) -> Iterator[Reading]:
    pieces = passages.pieces(wording.respelled(normalise(text)), wording.cues)
    for name, own in zip(JUDGES, _shared_out(pieces), strict=True):
        if own:
            yield from _read(name, own, parts)


def _read(name: str, pieces: Sequence[str], parts: bool) -> Iterator[Reading]:
    judge, whole = classifier.load(name), " ".join(pieces)
    if parts and len(pieces) > 1 and len(whole) > SHORT_CHARACTERS:
        # Read alone, a line scores the same whatever harmless text surrounds it.
        alone = judge.predict_many(pieces)
        yield from (Reading(name, "part", scores) for scores in alone)
        if len(whole) > WHOLE_CHARACTERS:
            # A disclosure may take two sentences.
            worry = [max(scores[signal] for signal in SIGNALS) for scores in alone]
            worst = sorted(range(len(pieces)), key=lambda i: -worry[i])[:3]
            starts = {start for i in worst for start in (i - 1, i) if 0 <= start < len(pieces) - 1}
            pairs = [" ".join(pieces[start : start + 2]) for start in starts]
            yield from (Reading(name, "part", scores) for scores in judge.predict_many(pairs))
            ends = " ".join(passages.within(WHOLE_CHARACTERS, pieces, lambda _: 0))
            yield Reading(name, "part", judge.predict(ends))
            return
    yield Reading(name, "whole", judge.predict(whole))


def _shared_out(pieces: Sequence[str]) -> tuple[list[str], list[str]]:
    """Return what each judge reads. In doubt both read it, and the multilingual one knows English."""
    overall = _english_share(" ".join(pieces))
    english, other = [], []
    for piece in pieces:
        share = overall if len(pieces) == 1 else _english_share(piece)
        latin, unlike = letter_counts(piece)
        # A sentence in another language may stand alone in an English text, or the other way.
        stands_out = len(piece.split()) > 1
        if latin > unlike and (
            overall >= PERHAPS_ENGLISH or (stands_out and share >= SURELY_ENGLISH)
        ):
            english.append(piece)
        if unlike > 1 or overall < SURELY_ENGLISH or (stands_out and share < PERHAPS_ENGLISH):
            other.append(piece)
    return english, other


def _english_share(text: str) -> float:
    """Return the share of the letters that are in words which the English encoder knows whole.

    A language detector gives up on a few words, and on Persian or Hindi in Latin letters.
    """
    words = _LETTERS.findall(text)
    plain = [word for word in words if word.isascii()]
    if not plain:
        return 0.0
    vocabulary = classifier.load(ENGLISH).vocabulary
    known = {word for word in set(plain) if len(vocabulary.tokens(word)) == 1}
    sizes = [min(len(word), WORD_LETTERS) if word.isascii() else len(word) for word in words]
    return sum(size for word, size in zip(words, sizes, strict=True) if word in known) / sum(sizes)
