"""The ways in which a line can name its speaker, and which of them a file uses."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from practicum.core.transcripts import times, wording
from practicum.core.transcripts.times import SPELLED, STAMP

Style = Literal["given", "chat", "above", "colon", "bracket", "tab", "dash", "timed", "dot", "bare"]
HEAD_CHARACTERS = 200
"""A label is looked for this far into a line, and no further."""

_BOLD = r"[*_]{0,3}"
_LEAD = re.compile(
    rf"(?:[-•*>#]{{1,4}}\s|>>)?(?:[(\[]?\d{{1,4}}[.):\]]?\s(?!\d{{3}}|\w{{3,9}},? \d{{4}}))?"
    rf"(?P<time>(?:{_BOLD}{STAMP}{_BOLD}\s?(?:[-–—|:]\s)?){{0,2}})",
    re.I,
)
_NAME = r"(?P<name>[^:：\t\[\]<>*]{1,60}?)"
_WRAPPED = rf"{_BOLD}\[?{_NAME}\]?{_BOLD}"
_SQUARE = re.compile(r"(?<=\w )\[([^\d\[\]:]{1,40})\](?=[*_]{0,3}:)")
_ZOOM_CHAT = re.compile(rf"From {_NAME}(?: [tT]o [^:]{{1,90}})? ?:")
_STYLES: dict[Style, re.Pattern[str]] = {
    "above": re.compile(
        rf"{_WRAPPED}(?:,?\s(?:[-–—|·•] )?|(?=[\[(]))(?:{STAMP}|{SPELLED}){_BOLD}$", re.I
    ),
    "colon": re.compile(
        rf"{_WRAPPED}(?:,?\s?(?:[-–—] )?(?<!\d){STAMP}{_BOLD})? ?(?:：|(?<!\d):(?!//)|:(?!\d\d))"
        r"(?:\*\*|__|[*_](?=\s|$))?",
        re.I,
    ),
    "bracket": re.compile(rf"{_BOLD}[\[(<]{_NAME}[\])>]{_BOLD}(?=\s|$)"),
    "timed": re.compile(rf"{_WRAPPED}\s(?=[\[(]|[\d:]{{4,8}}\s(?-i:[A-Z])){STAMP}\s", re.I),
    "tab": re.compile(rf"{_WRAPPED}\t"),
    "dash": re.compile(rf"{_WRAPPED}(?: ?(?:[-–—]|--) |[–—])"),
    "dot": re.compile(r"(?P<name>[A-Z][A-Za-z]{0,11}\d{0,3})[.)] (?=\S)"),
    "bare": re.compile(rf"{_WRAPPED}$"),
}
WITHOUT_COLON = ("bracket", "timed", "tab", "dash", "dot")
"""In a file of such labels, a colon further along the line is speech."""
_MUST_LOOK_LIKE_A_NAME = ("dash", "dot", "timed", "bare", "tab")


@dataclass
class Label:
    name: str
    rest: str
    style: Style
    is_timed: bool = False
    """Whether a time comes before the name."""
    is_dated: bool = False

    @property
    def key(self) -> str:
        """What stays the same from `T1` to `T2`, and from `Sam` to `SAM (laughing)`."""
        plain = wording.unbracketed(self.name).casefold()
        return plain.rstrip("0123456789 .#-_") or plain


def find(text: str, first: Style | None = None) -> Label | None:
    """Return what could be a label. Whether it is one depends on the rest of the file."""
    lead = _LEAD.match(text)
    assert lead
    head, is_timed = text[: lead.end() + HEAD_CHARACTERS], bool(lead["time"])
    is_dated = is_timed and times.is_dated(lead["time"])
    head = _SQUARE.sub(r"(\1)", head, count=1)
    if is_timed and (match := _ZOOM_CHAT.match(head, lead.end())):
        return Label(match["name"].strip(), text[match.end() :].strip(), "chat", True, is_dated)
    for style in (first, *_STYLES) if first in WITHOUT_COLON else _STYLES:
        if style is None or not (match := _STYLES[style].match(head, lead.end())):
            continue
        name, rest = match["name"].strip(" ~,"), text[match.end() :].strip()
        if style == "colon" and is_dated and name and not re.search('["“]', name):
            return Label(name, rest, "chat", True, True)
        if style == "bare" and is_timed:
            style = "above"
        if style == "above":
            is_dated = is_dated or times.is_dated(text[match.end("name") :])
        if _fits(name, style):
            return Label(name, rest, style, is_timed, is_dated)
    return None


def _fits(name: str, style: Style) -> bool:
    if style == "dot":
        return len(name.rstrip("0123456789")) == 1 or (wording.is_person(name) and name != "Dr")
    if style in _MUST_LOOK_LIKE_A_NAME:
        is_sentence = style == "bare" and re.search(r"\w{3}\.$|…|\.\.", name)
        return (wording.is_name(name) or wording.is_also_name(name)) and not is_sentence
    return bool(wording.words(name) or wording.could_be_name(name)) and (
        style == "colon" or wording.could_be_name(name)
    )


def mistyped(text: str, names: set[str]) -> Label | None:
    """Find a known speaker before a semicolon, a full stop or nothing, where a colon belongs."""
    parts = text[:HEAD_CHARACTERS].split(" ", 3)
    for count in (3, 2, 1):
        head = " ".join(parts[:count])
        name = head.partition(";")[0].rstrip(".- ")
        if name.casefold() not in names or not name[0].isupper():
            continue
        rest = text[len(name) :].lstrip()
        # "I Think", "A Level" and "So I" begin no turn.
        is_word = len(name) == 1 or wording.is_also_name(name)
        if rest[:1] == ";" or (not is_word and re.match(r"(?:[.-] ?)?[A-Z]", rest)):
            return Label(name, rest[rest[0] in ";.-" :].strip(), "colon")
    return None


def usual_style(found: Sequence[Label | None]) -> Style | None:
    """Go by the labels that recur or name a role, and failing those by any that look like names."""
    named = [
        label
        for label in found
        if label
        and (
            label.style in ("given", "chat")
            or (wording.could_be_name(label.name) and not _is_note(label.name))
        )
    ]
    counts = Counter((label.style, label.key) for label in named)
    sure: Counter[Style] = Counter()
    likely: Counter[Style] = Counter()
    for label in named:
        is_sure = label.style in ("given", "chat") or wording.is_person(label.name)
        sure[label.style] += is_sure or counts[label.style, label.key] > 1
        likely[label.style] += label.style in ("colon", "above") and wording.is_name(label.name)
    order = ["given", "chat", *_STYLES]
    best = max(sure, key=lambda s: (sure[s], likely[s], -order.index(s)), default=None)
    return best if best and (sure[best] or likely[best]) else None


def _is_note(name: str) -> bool:
    return wording.is_note(name) and not wording.is_reaction(name)


def begins_with_date(text: str) -> bool:
    lead = _LEAD.match(text)
    return bool(lead and lead["time"][:1] in "[0123456789" and times.is_dated(lead["time"]))
