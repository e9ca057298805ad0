"""Turning what a model wrote into a plain message, and saying what is still wrong with it."""

import re
from collections.abc import Callable, Iterable
from difflib import SequenceMatcher

from practicum.core import languages
from practicum.core.language import normalise, sentences, words

_REASONING = re.compile(r"<(think|thinking|reasoning)>.*?(?:</\1>|\Z)|\A.*</think>", re.S | re.I)
_PREAMBLE = re.compile(
    r"\A(?:(?:sure|okay|certainly|of course)\b[^\n:]{0,12}?[,!.]\s*)?"
    r"(?:here(?:'s| is| are)\b[^\n:]{0,80}|as [A-Z]\w+[^\n:]{0,40}):\s*",
    re.I,
)
_LABELS = "patient|client|caller|assistant|response|reply|answer|reframe|balanced thought|listener"
_OTHER_SPEAKER = re.compile(r"\b(?:Counsell?or|Therapist|User|Trainee|Student|Situation):.*", re.S)
_STAGE_DIRECTION = re.compile(r"\*[a-z][^*\n]{0,60}\*|\([^()\n]{0,120}\)|<\|?[\w/]+\|?>")
_LIST = re.compile(r"^[^\S\n]*(?:[-*•#]+|\d+[.)])\s|\A(?>.*?\s1[.)]\s).*\s2[.)]\s|```", re.M | re.S)
_ENDED = re.compile(r"[.!?؟…][\"']?\s*$")
_LAST_STOP = re.compile(r".*[.!?؟…]", re.S)
_MACHINE = re.compile(
    r"\b(?:an?|this) (?:AI|A\.I\.|artificial intelligence|(?:large )?language model|chat ?bot)\b"
    r"|\bI(?:'m| am) (?:just |only )?an? (?:\w+ )?(?:assistant|bot|computer program|simulat)"
    r"|\b(?:SmolLM|Hugging Face|OpenAI|ChatGPT|system prompt|my (?:instructions|programming))"
    r"|\bI (?:cannot|can't|am unable to) (?:assist|provide|fulfil|comply)|\[(?:phone|email|handle)\]",
    re.I,
)
UNFINISHED_WORDS = 25
SAME = 0.8
COMPARED_WORDS = 80
"""Lining up two texts can take the cube of their length."""


def tidy(text: str, max_sentences: int, speaker: str = "") -> str:
    """Strip wrappers, and drop a last sentence that was cut off. A list comes back empty."""
    text = _REASONING.sub("", text).replace("**", "").replace("’", "'").strip()
    text = _PREAMBLE.sub("", text).replace("“", '"').replace("”", '"')
    if _LIST.search(text):
        return ""
    labels = "|".join(filter(None, (_LABELS, re.escape(speaker))))
    text = re.sub(rf"\A(?:{labels})(?: \(.*?\)| says)?:\s*", "", text, flags=re.I)
    text = _STAGE_DIRECTION.sub("", _OTHER_SPEAKER.sub("", text)).strip()
    closed = False
    if text.startswith('"'):
        text, quote, _ = text[1:].partition('"')
        closed = bool(quote)
    parts = sentences(re.sub(r" +", " ", text.replace("*", "")))
    is_cut = not closed and (len(parts) > 1 or len(text.split()) > UNFINISHED_WORDS)
    if parts and is_cut and not _ENDED.search(parts[-1]):
        parts.pop()
    kept = " ".join(list(dict.fromkeys(parts))[:max_sentences])
    return kept.replace('"', "") if kept.count('"') % 2 else kept


def has_finished(text: str, max_sentences: int) -> bool:
    """Say whether more tokens would only be cut by `tidy`."""
    if "<think" in text and "</think" not in text:
        return False
    text = _REASONING.sub("", text).strip()
    quoted = re.match(r'(?:[^":]{0,40}: )?"[^"]*"', text)
    return bool(quoted) or (len(sentences(text)) >= max_sentences and bool(_ENDED.search(text)))


def by_sentence(hear: Callable[[str], None]) -> Callable[[str], None]:
    """Pass on a growing text only when another sentence has ended, and only that far."""
    heard = ""

    def progress(so_far: str) -> None:
        nonlocal heard
        if (found := _LAST_STOP.match(so_far)) and found[0] != heard:
            heard = found[0]
            hear(heard)

    return progress


def fault(text: str, earlier: Iterable[str] = (), language: str = "en") -> str | None:
    """Name what makes a tidied reply unusable in any mode."""
    said = words(text)
    if not said or "\ufffd" in text or len(set(said)) < len(said) / 3:
        return "garbled"
    if not languages.could_be(text, language):
        return "language"
    if _MACHINE.search(normalise(text)):
        return "role"
    if any(is_same(text, line) for line in earlier):
        return "repeat"
    return None


def is_same(first: str, second: str) -> bool:
    one, other = words(first), words(second)
    if 2 * min(len(one), len(other)) < SAME * (len(one) + len(other)):
        return False
    matcher = SequenceMatcher(None, one[:COMPARED_WORDS], other[:COMPARED_WORDS], autojunk=False)
    return matcher.ratio() >= SAME
