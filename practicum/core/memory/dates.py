"""Turning "last week" into a date."""

from datetime import date, timedelta

from practicum.core import languages
from practicum.core.languages.language import Dates, Unit


def find(text: str, today: date) -> tuple[str, str] | None:
    """Return the first date that the text speaks of, as exact as it was said, and the words for it."""
    mentions = [
        (found, tense, language.dates)
        for language in languages.every()
        if language.dates
        for tense, form in language.dates.forms
        if (found := form.search(text))
    ]
    if not mentions:
        return None
    found, tense, words = min(mentions, key=lambda m: (m[0].start(), -m[0].end()))
    slots = {name: _folded(value) for name, value in found.groupdict().items() if value}
    is_ahead = tense == "future" or (tense == "either" and bool(words.looks_ahead.search(text)))
    return _resolve(slots, words, today, is_ahead), found[0]


def month_named(word: str) -> int | None:
    months = (language.dates.months for language in languages.every() if language.dates)
    return next((names.index(word) + 1 for names in months if word in names), None)


def _folded(word: str) -> str:
    """Lower the case as a pattern does, to which Turkish İ and ı are both i."""
    return word.replace("İ", "i").upper().lower()


def _resolve(slots: dict[str, str], words: Dates, today: date, is_ahead: bool) -> str:
    if "named" in slots:
        return _shift(today, *words.named[slots["named"]])
    if "month" in slots:
        return _in_month(words.months.index(slots["month"]) + 1, slots.get("day"), today, is_ahead)
    way = 1 if is_ahead else -1
    if "weekday" in slots:
        gap = way * (words.weekdays[slots["weekday"]] - today.weekday())
        return _shift(today, way * (gap % 7 or 7), "day")
    count = slots.get("count", "1")
    return _shift(today, way * (words.counts.get(count) or int(count)), words.units[slots["unit"]])


def _shift(today: date, steps: int, unit: Unit) -> str:
    if unit == "year":
        return str(today.year + steps)
    if unit == "month":
        year, month = divmod(today.year * 12 + today.month - 1 + steps, 12)
        return f"{year}-{month + 1:02}"
    return (today + timedelta(steps * (7 if unit == "week" else 1))).isoformat()


def _in_month(month: int, day: str | None, today: date, is_ahead: bool) -> str:
    then, now = (month, int(day or today.day)), (today.month, today.day)
    year = today.year + (is_ahead and then < now) - (not is_ahead and then > now)
    return f"{year}-{month:02}" + (f"-{int(day):02}" if day and 1 <= int(day) <= 31 else "")
