"""The open conversation, as it is stored. Only memory and an agreed step outlast `/end`."""

from typing import Literal

from pydantic import AliasChoices, Field

from practicum.core.memory.facts import Fact
from practicum.core.record import Record

KEY = "talk"
KEPT_TURNS = 12

Path = Literal["cbt", "reality", "person"]
PATHS: tuple[Path, ...] = ("cbt", "reality", "person")
STEPS: dict[Path, tuple[str, ...]] = {
    "cbt": ("thought", "emotion", "behaviour", "alternative", "action", "reply"),
    "reality": ("needs", "behaviour", "consequences", "plan", "reply"),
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
    guesses: dict[str, str] = {}
    """The steps that a classifier took."""
    move: str = ""
    """Which question the reply asked."""
    facts: list[Fact] = []
    hazard: float = 0.0
    """The chance that it held something that the next replies must not agree with either."""


class Thread(Record):
    open: bool = False
    exchanges: list[Exchange] = []
    count: int = 0
    path: Path | None = None
    leaning: dict[Path, float] = {}
    """How well each path has fitted the talk so far."""
    preferred: Path | None = None
    tender_turns: int = 0
    """For this many more turns, grief, abuse or discrimination keeps the path Person-Centred."""
    checked_in: int | None = None
    offer: str = ""
    """A small step that waits for the person to agree to it."""
    step: str = ""
    """The step that they agreed to, until the next talk asks about it."""
    step_at: float = 0
    styles: dict[str, str] = {}
    said_cannot_write: bool = Field(
        default=False, validation_alias=AliasChoices("said_cannot_write", "said_no_persian")
    )
