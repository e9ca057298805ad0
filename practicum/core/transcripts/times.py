"""Dates and times, as meeting tools, transcribers and chat apps write them.

Every repeat is bounded, so no line can make a pattern slow.
"""

import re

CLOCK = r"\d{1,3}:(?:\d{1,2}:\d{1,2}|\d\d)(?:[.,:]\d{1,3})?(?: ?[ap]\.?m\b\.?)?"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
DATE = (
    r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?"
    r"(?:\d{1,4}[./-]\d{1,2}[./-]\d{1,4}"
    rf"|\d{{1,2}}(?:st|nd|rd|th)?[ -]{_MONTH},?[ -]\d{{2,4}}|{_MONTH} \d{{1,2}},? \d{{4}})"
)
_DAY = rf"(?:{DATE}|today|yesterday)"
_MOMENT = rf"(?:(?:{_DAY},?(?: at)?[ T])?{CLOCK}(?:,? {DATE})?|\d{{1,5}}\.\d{{1,3}}s)"
STAMP = rf"[\[(<]? ?{_MOMENT}(?: ?(?:-{{1,2}}>|[-–—,→]) ?{_MOMENT})?(?: ?[\])>])?"
SPELLED = r"(?:\d{1,2} (?:hour|minute|second)s? ?){1,3}"
"""What Teams writes for a screen reader, and what a copy of its page then holds."""

_DATED = re.compile(_DAY, re.I)
_ALONE = re.compile(rf"[*_#\s]{{0,4}}(?:{SPELLED})?{STAMP}[*_:]{{0,3}}", re.I)
_LEADING = re.compile(rf"{STAMP}(?::|\s?[-–—|](?=\s))?(?:\s|$|(?<=[\])]))", re.I)
_LONG = r"\d{1,2}:\d\d:\d\d(?:[.,-]\d{1,3})?"
_WITHIN = re.compile(
    rf"\[{CLOCK}(?: ?(?:-->|[-–]) ?{CLOCK})?\]|[(#<{{]{_LONG}[)#>}}]|(?<=[.?!] )\({CLOCK}\)", re.I
)


def is_time(text: str) -> bool:
    return bool(_ALONE.fullmatch(text)) and _is_whole(text)


def _is_whole(stamp: str) -> bool:
    """The `00:01:12]` of a wrapped `[inaudible 00:01:12]` is part of a remark."""
    return "]" not in stamp or "[" in stamp


def is_dated(text: str) -> bool:
    return bool(_DATED.search(text))


def without_times(text: str, lines_begin_with_times: bool = False) -> str:
    """Drop a transcriber's marks, and keep the `10:30` that somebody said."""
    if (
        (lead := _LEADING.match(text))
        and _is_whole(lead[0])
        and (lines_begin_with_times or text[0] in "[(<" or lead[0].count(":") > 1)
    ):
        text = text[lead.end() :]
    return _WITHIN.sub("", text).strip()
