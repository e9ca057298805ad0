"""What the console's forms share: reading what was typed, and noticing an out-of-date tab."""

import hashlib
import math
from datetime import date
from typing import Annotated

from fastapi import Form

from practicum.core.errors import PracticumError

MAX_COMMENT = 1500
Day = Annotated[date, Form()]
Level = Annotated[int, Form(ge=0, le=9)]
Text = Annotated[str, Form()]
Texts = Annotated[list[str] | None, Form()]
Ticked = Annotated[bool, Form()]
Seen = Annotated[str, Form(max_length=64)]
"""The fingerprint of what the page showed. A script sends none, and is never out of date."""


class StaleError(PracticumError):
    """Someone changed the record after this page was opened."""


def fingerprint(*shown: object) -> str:
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:16]


def check_fresh(seen: str, current: str, message: str) -> None:
    if seen and seen != current:
        raise StaleError(message)


def check_due(due: date) -> None:
    if due < date.today():
        raise PracticumError("The due date has already passed. Choose today or later.")


def status_of(error: PracticumError) -> int:
    return 409 if isinstance(error, StaleError) else 400


def paragraph(text: str, most: int = MAX_COMMENT) -> str:
    text = text.replace("\r\n", "\n").strip()
    if len(text) > most:
        raise PracticumError(f"That is over {most:,} characters. Shorten it.")
    return text


def line(text: str, most: int) -> str:
    return paragraph(" ".join(text.split()), most)


def number(text: str) -> float | None:
    """Read `7`, `7.5` or `7,5`, in any script's digits."""
    try:
        value = float(text.replace(",", ".").replace("٫", "."))
    except ValueError:
        return None
    return round(value, 2) if math.isfinite(value) else None
