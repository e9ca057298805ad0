"""Turning "last week" into a date."""

import re
from datetime import date, datetime, time
from functools import cache
from typing import Any

from practicum.core import languages
from practicum.core.language import normalise

MOST_CHARACTERS = 60
_LENGTHS = {"year": len("2026"), "month": len("2026-03")}


def resolve(words: str, today: date, is_ahead: bool = False) -> str:
    """Return the date as exactly as it was said, or nothing if the words name no real one."""
    from dateparser.date import DateDataParser  # slow to import

    settings: Any = {
        "RELATIVE_BASE": datetime.combine(today, time(12)),
        "PREFER_DATES_FROM": "future" if is_ahead else "past",
        "PARSERS": ["relative-time", "absolute-time"],
    }
    parser = DateDataParser(languages=[languages.DEFAULT], settings=settings)
    said = _respelled(normalise(words[:MOST_CHARACTERS]).lower()).split()
    if said[:1] in (["day"], ["week"], ["month"], ["year"]):  # Persian leaves out "one"
        said.insert(0, "1")
    # Its first word may be one that the library lacks, as in "last March" or "since Monday".
    for part in (said, said[1:]) if len(said) > 1 and said[0].isalpha() else (said,):
        try:
            found = parser.get_date_data(" ".join(part))
        except (ValueError, OverflowError):
            continue
        if found.date_obj and not (is_ahead and found.date_obj.date() < today):
            return str(found.date_obj.date().isoformat()[: _LENGTHS.get(found.period or "")])
    return ""


def _respelled(text: str) -> str:
    pattern, spellings = _spellings()
    return pattern.sub(lambda found: spellings[found[0]], text)


@cache
def _spellings() -> tuple[re.Pattern[str], dict[str, str]]:
    known = {said: meant for each in languages.every() for said, meant in each.dates.items()}
    longest_first = map(re.escape, sorted(known, key=len, reverse=True))
    return re.compile(rf"\b(?:{'|'.join(longest_first)})\b"), known
