"""The open conversation, as it is stored. It is deleted at `/end`: only memory outlasts it."""

from typing import Literal

from pydantic import AliasChoices, Field

from practicum.core.record import Record

KEY = "talk"
KEPT_TURNS = 12

Path = Literal["cbt", "reality", "person"]
PATHS: tuple[Path, ...] = ("cbt", "reality", "person")
STEPS: dict[Path, tuple[str, ...]] = {
    "cbt": ("thought", "emotion", "behaviour", "alternative", "action", "reply"),
    "reality": ("needs", "behaviours", "consequences", "plan", "reply"),
    "person": ("reflection", "question", "reply"),
}


class Exchange(Record):
    at: float
    said: str
    reply: str = ""
    path: Path | None = None
    """None for a light answer, which has no analysis."""
    reason: str = "light"
    steps: dict[str, str] = {}
    hazard: float = 0.0
    """The chance that it held something that the next replies must not agree with either."""


class Thread(Record):
    open: bool = False
    exchanges: list[Exchange] = []
    count: int = 0
    path: Path | None = None
    preferred: Path | None = None
    tender_turns: int = 0
    """For this many more turns, grief, abuse or discrimination keeps the path Person-Centred."""
    checked_in: int | None = None
    offer: str = ""
    """A suggestion that waits for the person to say that they want one."""
    styles: dict[str, str] = {}
    said_cannot_write: bool = Field(
        default=False, validation_alias=AliasChoices("said_cannot_write", "said_no_persian")
    )
