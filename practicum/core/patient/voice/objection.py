"""The form that a correction or a refusal must have. A judge accepts many that a trainee would not notice."""

import re

from practicum.core.language import is_question, sentences, words
from practicum.core.patient.voice.facts import unfamiliar

STEM_LETTERS = 5
_NO = re.compile(
    r"n't\b|\b(?:no|not|nope|nah|never|none|actually|wrong|mixed|mistaken|confus\w+|else)\b", re.I
)
_ELSE = re.compile(r"\b(?:some(?:one|body) else|mix\w+ (?:me )?up|wrong person)\b", re.I)
_ASSERTING = re.compile(r"(?:actually |and )?(?:I|my|we|he|she|it|that)\b\S* \w+ \w", re.I)
_DECLINING = re.compile(
    r"\b(?:rather|prefer|talk\w*|say|discuss\w*|(?:go|get)(?:ing)? (?:into|there)|leave|ready|private)\b",
    re.I,
)


def declines(reply: str) -> bool:
    """A bare "no" would be a lie, which the secret would later contradict."""
    return bool(_DECLINING.search(reply))


def says_no(reply: str) -> bool:
    return bool("?" in reply or _NO.search(reply))


def denies(reply: str, slip: str) -> bool:
    """Say whether it denies this very thing, and not only whatever was asked about it."""
    return any(
        _ELSE.search(sentence) or (_NO.search(sentence) and (not slip or _mentions(sentence, slip)))
        for sentence in sentences(reply)
    )


def claims(sentence: str) -> list[str]:
    """Return the clauses that assert something, such as the first of "My father died, not my dog"."""
    clauses = re.split(r"[,;–—]| but ", sentence) * (not is_question(sentence))
    return [x.strip() for x in clauses if not _NO.search(x) and _ASSERTING.match(x.strip())]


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
