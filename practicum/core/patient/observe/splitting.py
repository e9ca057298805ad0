"""Cutting a message into utterances, also where its writer left the full stops out."""

import re
import zlib
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
from safetensors.numpy import load_file

from practicum.core.judges.classifier import WEIGHTS
from practicum.core.judges.encoder import Array
from practicum.core.language import sentences

Span = tuple[int, int]

FILE = WEIGHTS / "gaps.safetensors"
SLOTS = 2**17
FEWEST_WORDS = 3
MOST_UTTERANCES = 60
"""Past this, neighbours are read together."""
LEAST_LOGIT = 0.0
LEAST_LOGIT_IF_PUNCTUATED = 2.0
_ABBREVIATED = re.compile(r"\b(?:dr|mr|mrs|ms|st|vs|e\.g|i\.e)\.$", re.I)
_PAUSES = ",;:-–—"
_DEPENDENT = re.compile(
    r"(?:(?:and|but|so|especially|even) )?(?:if|when|because|since|although|though|while|unless)\b",
    re.I,
)


def split(text: str, least: float = LEAST_LOGIT) -> list[Span]:
    """Return where each utterance starts and ends. There is always at least one."""
    spans = [span for start, end in _sentences(text) for span in _clauses(text, start, end, least)]
    size = -(-len(spans) // MOST_UTTERANCES) or 1
    runs = (spans[i : i + size] for i in range(0, len(spans), size))
    return [(run[0][0], run[-1][1]) for run in runs] or [(0, len(text))]


def features(words: Sequence[str]) -> Iterator[list[int]]:
    """Describe the gap before each word but the first, by hashes of the words around it."""
    bare = ["<", "<", *(re.sub(r"\W", "", word.lower()) for word in words), ">", ">"]
    is_asked = words[-1].endswith("?")
    for i in range(1, len(words)):
        c, b, a, x, y, z = bare[i - 1 : i + 5]
        mark = words[i - 1][-1] in _PAUSES
        named = (
            *(a, x, y, b, f"{a} {x}", f"{x} {y}", f"{b} {a}", f"{x} {y} {z}", f"{c} {b} {a}"),
            *(f"{a} {x} {y}", f"{b} {a} {x}", a[-3:], f"{a[-2:]} {x}", f"{mark}", f"{mark} {x}"),
            *(f"{mark} {x} {y}", f"{mark} {bare[2]}", f"{is_asked} {x}", f"{mark} {min(i, 9)}"),
            *(f"{min(len(words) - i, 6)}", f"{bare[2]} {x}", f"{mark} {bare[2]} {bare[3]}"),
        )
        yield [zlib.crc32(f"{n}:{name}".encode()) % SLOTS for n, name in enumerate(named)]


def _sentences(text: str) -> list[Span]:
    spans: list[Span] = []
    end = 0
    for sentence in sentences(text):
        start = text.index(sentence, end)
        end = start + len(sentence)
        has_words = any(map(str.isalnum, sentence))
        if spans and (not has_words or _ABBREVIATED.search(text[spans[-1][0] : spans[-1][1]][-6:])):
            start = spans.pop()[0]
        spans.append((start, end))
    return spans


def _clauses(text: str, start: int, end: int, least: float) -> Iterator[Span]:
    """Someone who punctuates would have marked a break, so then only a pause can be one."""
    found = list(re.finditer(r"\S+", text[start:end]))
    words, first = [word[0] for word in found], 0
    is_punctuated = words[0][0].isupper() and words[-1][-1] in ".?!"
    least = LEAST_LOGIT_IF_PUNCTUATED if words[-1][-1] in ".?!" else least
    for i, slots in enumerate(features(words), 1):
        has_room = min(i - first, len(words) - i) >= FEWEST_WORDS
        may_break = has_room and (not is_punctuated or words[i - 1][-1] in _PAUSES)
        sides = words[first:i], words[i:]
        if may_break and _weights()[slots].sum() >= least and not any(map(_leans, sides)):
            yield start + found[first].start(), start + found[i - 1].end()
            first = i
    yield start + found[first].start(), end


def _leans(words: Sequence[str]) -> bool:
    """Say whether these words are a dependent clause and no more, as far as their commas show."""
    is_marked_off = words[-1][-1] in f"{_PAUSES}." and not any(w[-1] in _PAUSES for w in words[:-1])
    return is_marked_off and bool(_DEPENDENT.match(" ".join(words[:2])))


@cache
def _weights() -> Array:
    return load_file(FILE)["weight"].astype(np.float32)
