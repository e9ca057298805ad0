"""Removing stage directions from a reply, while *stressed* and (bracketed) speech stays."""

import re

_MARKED = re.compile(r" ?(?:\*(?!\s)([^*\n]{1,120})(?<!\s)\*|\(([^()\n]{0,120})\))([,.](?!\.))?")
_SOUND = (
    "sigh|paus|laugh|chuckl|shrug|nod|cough|sniff|sniffl|sob|groan|scoff|snort|smil|smirk|grin"
    "|frown|winc|gulp|exhal|inhal|hesitat|fidget|mutter|mumbl|whisper|grimac|gestur"
)
_GESTURE = (
    "look|glanc|star|lean|shift|rub|tak|shak|cross|fold|clear|roll|trail|tap|wip|scratch|swallow"
    "|rais|lower|bit|sit|turn|avoid|pick|sip|tear"
)
_MANNER = r"(?:(?:an?|long|short|brief|deep|heavy|nervous|small|awkward|\w+ly) ){0,3}"
_DOES = re.compile(
    rf"{_MANNER}(?:sigh$|(?:{_SOUND})e?s\b|(?:{_GESTURE})e?s \w|voice \w+(?:s|ing)\b)", re.I
)
_NAMES_ACTION = re.compile(
    rf"{_MANNER}(?:(?:{_SOUND})(?:e|\w?ing|ter)?|silence|breath|beat"
    r"|(?:quiet|soft|nervous|defensive|sarcastic|bitter|hesitant|angri|sad|flat)ly)\W*$"
    rf"|{_MANNER}(?:{_SOUND}|{_GESTURE})\w?ing (?:\w+ly|away|down|up|back|off|his|her)\b",
    re.I,
)
_NARRATES = re.compile(r"(?:[\w']+ )?(?!(?:was|is|has|does|its)\b)[a-z]{2,}s |[\w']+s \w")
_SUBJECT = re.compile(r"\b(?:he|she|it|that|this|who|which|\w+(?:one|body|thing)|always)$", re.I)
_FIRST_PERSON = re.compile(r"\b(?:I|me|my|we|you|your)\b", re.I)
_SENTENCE_BEFORE = re.compile(r"(?:(?<!\.)\.|[!?؟。\n])[\"'*)]? *\"?$|\A\s*\"?\s*$|[*)]$")
_SENTENCE_AFTER = re.compile(r"\s*\"?\s*$|\s*\n|\s+[\"*(]|\s*[^\Wa-z]")
_CONTEXT = 24
"""How many characters on either side are read, which keeps the time linear."""


def without_directions(text: str) -> str:
    return _MARKED.sub(_spoken, text)


def _spoken(found: re.Match[str]) -> str:
    before = found.string[max(0, found.start() - _CONTEXT) : found.start()]
    after = found.string[found.end() : found.end() + _CONTEXT]
    stressed, bracketed, stop = found.groups("")
    if stressed and not _is_acted(stressed, before, stop + after):
        return found[0].replace("*", "")
    if bracketed and not (_SENTENCE_BEFORE.search(before) or _is_action(bracketed)):
        return found[0]
    return stop * before[-1:].isalnum() + " " * after[:1].isalnum()


def _is_action(words: str) -> bool:
    return bool(_DOES.match(words) or _NAMES_ACTION.match(words))


def _is_acted(words: str, before: str, after: str) -> bool:
    if before[-1:].isalnum():
        return bool(_DOES.match(words)) and not _SUBJECT.search(before)
    if _DOES.match(words):
        return True
    if _NAMES_ACTION.match(words):
        return not (words.endswith("ing") and after.lstrip()[:1].islower())
    stands_alone = _SENTENCE_BEFORE.search(before) and _SENTENCE_AFTER.match(after)
    if not stands_alone or _FIRST_PERSON.search(words):
        return False
    return words[0].islower() or bool(_NARRATES.match(words))
