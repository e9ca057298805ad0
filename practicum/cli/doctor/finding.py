"""What one of the doctor's checks found."""

from dataclasses import dataclass
from typing import Literal

from practicum.core.errors import PracticumError


@dataclass(frozen=True)
class Finding:
    check: str
    status: Literal["ok", "skip", "warn", "fail"]
    detail: str
    fix: str = ""


def failure(check: str, error: PracticumError) -> Finding:
    """Our errors are a sentence of cause, then the remedy."""
    cause, _, remedy = str(error).partition(". ")
    return Finding(check, "fail", cause.rstrip(".") + ".", remedy)
