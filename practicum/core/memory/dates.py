"""Turning "last week" into a date."""

import re
from datetime import date, timedelta

_COUNTS = {
    "a": 1, "an": 1, "one": 1, "two": 2, "a couple of": 2, "three": 3, "a few": 3, "four": 4, "five": 5, "six": 6,
    "seven": 7, "eight": 8, "nine": 9, "ten": 10, "یک": 1, "یه": 1, "دو": 2, "سه": 3, "چهار": 4, "پنج": 5, "شش": 6,
}  # fmt: skip
_DAYS_IN = {
    "day": 1,
    "week": 7,
    "month": 30,
    "year": 365,
    "روز": 1,
    "هفته": 7,
    "ماه": 30,
    "سال": 365,
}
_NAMED = {
    "the day before yesterday": -2, "the day after tomorrow": 2, "yesterday": -1, "last night": -1, "today": 0,
    "this morning": 0, "tonight": 0, "tomorrow": 1, "پریروز": -2, "دیروز": -1, "دیشب": -1, "امروز": 0,
    "پس فردا": 2, "فردا": 1,
}  # fmt: skip
_WEEKDAYS = {
    **{name: n for n, name in enumerate("monday tuesday wednesday thursday friday saturday sunday".split())},
    "weekend": 5, "دوشنبه": 0, "سه شنبه": 1, "چهارشنبه": 2, "پنجشنبه": 3, "پنج شنبه": 3, "جمعه": 4, "یکشنبه": 6, "شنبه": 5,
}  # fmt: skip
MONTHS = (
    "january february march april may june july august september october november december".split()
)
_COUNT, _UNIT = rf"\d{{1,3}}|{'|'.join(sorted(_COUNTS, key=len, reverse=True))}", "|".join(_DAYS_IN)
_WHEN = re.compile(
    rf"\b(?:(?P<named>{'|'.join(_NAMED)})"
    rf"|(?:(?P<count>{_COUNT}) )?(?P<unit>{_UNIT})s?(?: ی)? (?P<way>ago|پیش|قبل|گذشته|بعد|دیگه|دیگر|آینده)"
    rf"|in (?P<ahead>{_COUNT}) (?P<ahead_unit>{_UNIT})s?"
    rf"|(?P<side>last|next) (?P<span>{_UNIT})"
    rf"|(?:(?P<near>last|next|this|on) )(?P<weekday>{'|'.join(_WEEKDAYS)})|(?P<fa_weekday>\w* ?شنبه|جمعه)"
    rf"|(?:on )?(?:the )?(?P<day>\d\d?)(?:st|nd|rd|th)? (?:of )?(?P<month>{'|'.join(MONTHS)})"
    rf"|(?:on|in|last|next) (?P<month_first>{'|'.join(MONTHS)})(?: (?P<day_last>\d\d?)(?:st|nd|rd|th)?)?"
    r"|(?P<last_year>پارسال))\b",
    re.I,
)
_AHEAD = re.compile(
    r"\b(?:will|'ll|going to|have an?|has an?|'ve got|is|are|am|'m|next|starts?|due)\b|دارم|قراره",
    re.I,
)


def find(text: str, today: date) -> tuple[str, str] | None:
    """Return the date that the text speaks of, as exact as it was said, and the words for it."""
    found = _WHEN.search(text)
    if found is None:
        return None
    part = {name: value.lower() for name, value in found.groupdict().items() if value}
    is_ahead = bool(_AHEAD.search(text)) and "last" not in found[0].lower()
    if month := part.get("month") or part.get("month_first"):
        return _in_month(
            MONTHS.index(month) + 1, part.get("day") or part.get("day_last"), today, is_ahead
        ), found[0]
    unit = (
        part.get("unit")
        or part.get("ahead_unit")
        or part.get("span")
        or ("year" if "last_year" in part else "day")
    )
    if "named" in part:
        steps = _NAMED[part["named"]]
    elif weekday := part.get("weekday") or part.get("fa_weekday"):
        gap = _WEEKDAYS.get(weekday.strip(), _WEEKDAYS["شنبه"]) - today.weekday()
        steps = (gap % 7 or 7) if is_ahead or part.get("near") == "next" else -(-gap % 7 or 7)
    else:
        count = part.get("count") or part.get("ahead") or "1"
        forward = (
            "ahead" in part
            or part.get("side") == "next"
            or part.get("way") in ("بعد", "دیگه", "دیگر", "آینده")
        )
        steps = (_COUNTS.get(count) or int(count)) * (1 if forward else -1)
    return _shift(today, steps, _DAYS_IN[unit]), found[0]


def _shift(today: date, steps: int, days: int) -> str:
    if days == _DAYS_IN["year"]:
        return str(today.year + steps)
    if days == _DAYS_IN["month"]:
        year, month = divmod(today.year * 12 + today.month - 1 + steps, 12)
        return f"{year}-{month + 1:02}"
    return (today + timedelta(steps * days)).isoformat()


def _in_month(month: int, day: str | None, today: date, is_ahead: bool) -> str:
    then, now = (month, int(day or today.day)), (today.month, today.day)
    year = today.year + (is_ahead and then < now) - (not is_ahead and then > now)
    return f"{year}-{month:02}" + (f"-{int(day):02}" if day and 1 <= int(day) <= 31 else "")
