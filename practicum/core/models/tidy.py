"""Turning what a model wrote into a plain message, and saying what is still wrong with it."""

import re
from collections.abc import Callable, Iterable
from difflib import SequenceMatcher

from practicum.core import languages
from practicum.core.language import normalise, sentences, words
from practicum.core.models.directions import without_directions

_REASONING = re.compile(r"<(think|thinking|reasoning)>.*?(?:</\1>|\Z)|\A.*</think>", re.S | re.I)
_PREAMBLE = re.compile(
    r"\A(?:(?:sure|okay|certainly|of course)\b[^\n:]{0,12}?[,!.]\s*)?"
    r"(?:here(?:'s| is| are)\b[^\n:]{0,80}|as [A-Z]\w+[^\n:]{0,40}):\s*",
    re.I,
)
_LABELS = "patient|client|caller|assistant|response|reply|answer|reframe|balanced thought|listener"
_OTHER_SPEAKER = re.compile(r"\b(?:Counsell?or|Therapist|User|Trainee|Student|Situation):.*", re.S)
_ANY_NAME = (
    r"[^\s\":]{1,20}(?: [^\sa-z\":][^\s\":]{0,20}){0,3}(?=(?: \(.{0,120}\)| says)?:\s*[\"*(])"
)
_TAG = re.compile(r"<\|?[\w/]+\|?>")
_QUOTE = re.compile(r'(?P<opens>(?<=[\s(])"(?![\s,])|(?<=[,:—–])"(?=\w)|(?<=\A")"(?!\s))|"')
_QUOTED_TERM = re.compile(
    r""""[\w'-]+(?: [\w'-]+){0,2}"(?:(?P<goes_on>[?,]| (?!s?he\b|sa(?:id|ys)\b)[a-z])|\Z)"""
)
"""A reply that starts by quoting a word, as in: "Addict" is a bit strong."""
_PAUSE = re.compile(r"(?:\.\.|…|\b(?:Mr|Mrs|Ms|Dr|Prof|e\.g|i\.e)\.)$")
_OPEN_DIRECTION = re.compile(r"[(*][^()*\n]{0,120}\Z")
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
    text = _plain(text)
    if _LIST.search(text):
        return ""
    text = _OTHER_SPEAKER.sub("", _unlabelled(text, speaker and f"(?i:{re.escape(speaker)})"))
    text, closed = _unquoted(without_directions(text).strip())
    parts = spoken_sentences(re.sub(r" +", " ", text.replace("*", "")))
    is_cut = not closed and (len(parts) > 1 or len(text.split()) > UNFINISHED_WORDS)
    if parts and is_cut and not _ENDED.search(parts[-1]):
        parts.pop()
    kept = " ".join(list(dict.fromkeys(parts))[:max_sentences])
    return kept.replace('"', "") if kept.count('"') % 2 else kept


def has_finished(text: str, max_sentences: int) -> bool:
    """Say whether more tokens would only be cut by `tidy`."""
    if "<think" in text and "</think" not in text:
        return False
    text = without_directions(_unlabelled(_plain(text), _ANY_NAME)).strip()
    if (term := _QUOTED_TERM.match(text)) and not term["goes_on"]:
        return False
    text, closed = _unquoted(text)
    if closed or not _ENDED.search(text):
        return closed
    if _PAUSE.search(text[-8:]) or _OPEN_DIRECTION.search(text) or text.count('"') % 2:
        return False
    # After an inner quotation, only the next word shows whether the sentence goes on.
    return len(spoken_sentences(text)) - text.endswith('"') >= max_sentences


def _plain(text: str) -> str:
    text = _REASONING.sub("", text).replace("**", "").replace("’", "'").replace(". . .", "...")
    return _PREAMBLE.sub("", _TAG.sub("", text).strip()).replace("“", '"').replace("”", '"')


def _unlabelled(text: str, name: str) -> str:
    labels = "|".join(filter(None, (f"(?i:{_LABELS})", name)))
    return re.sub(rf"\A(?:{labels})(?: \(.*?\)| says)?:\s*", "", text)


def _unquoted(text: str) -> tuple[str, bool]:
    """Take off the quotation marks around a whole reply, and say whether they were closed."""
    if not text.startswith('"') or ((term := _QUOTED_TERM.match(text)) and term["goes_on"]):
        return text, False
    depth = 1
    for quote in _QUOTE.finditer(text, 1):
        depth += 1 if quote["opens"] else -1
        if not depth:
            return text[1 : quote.start()], True
        if text.startswith("\n", quote.end()):  # one mark was made to close both
            return text[1 : quote.end()], True
    return text[1:].removesuffix(' "'), False


def spoken_sentences(text: str) -> list[str]:
    """Split as `sentences` does, but not at a hesitation, a title or an inner quotation."""
    whole: list[list[str]] = []
    last, quotes = "", 0
    for part in sentences(text):
        if quotes % 2 or _PAUSE.search(last[-8:]) or (last.endswith('"') and part[0].islower()):
            whole[-1].append(part)
        else:
            whole.append([part])
        last, quotes = part, quotes + part.count('"')
    return [" ".join(parts) for parts in whole]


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
