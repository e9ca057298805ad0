"""The form that a correction or a refusal must have. A judge accepts many that a trainee would not notice."""

import re

from practicum.core.language import is_question, words
from practicum.core.patient.voice.facts import unfamiliar

STEM_LETTERS = 5
_NO = re.compile(
    r"n't\b|\b(?:no|not|nope|nah|never|none|actually|wrong|mixed|mistaken|confus\w+|else)\b", re.I
)
_DECLINING = re.compile(
    r"\b(?:rather|prefer|talk\w*|say|discuss\w*|(?:go|get)(?:ing)? (?:into|there)|leave|ready|private)\b",
    re.I,
)


def declines(reply: str) -> bool:
    """A bare "no" would be a lie, which the secret would later contradict."""
    return bool(_DECLINING.search(reply))


def is_plain(reply: str, slip: str, *, names_it: bool) -> bool:
    """A denial that has no fact to offer must at least name what it denies."""
    is_named = not (slip and names_it) or _mentions(reply, slip)
    return is_named and bool("?" in reply or _NO.search(reply))


def owns_to(sentence: str, slip: str) -> bool:
    """Catch a reply such as "I don't think about the crash", which says no and admits to a crash."""
    if not slip or is_question(sentence) or not _mentions(sentence, slip):
        return False
    definite = rf"(?<!not )(?<!n't )\b(?:the|my) {re.escape(slip)}\b"
    return not _NO.search(sentence) or bool(re.search(definite, sentence, re.I))


def only_denies(sentence: str, line: str) -> bool:
    return bool(_NO.search(sentence)) and len(unfamiliar(sentence, words(line))) <= 1


def _mentions(text: str, slip: str) -> bool:
    return any(
        re.search(rf"\b{re.escape(word.rstrip('s')[:STEM_LETTERS])}", text, re.I)
        for word in slip.split()
    )
