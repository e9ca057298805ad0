"""What the readers hand on, and how much of it there may be."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from practicum.core.errors import PracticumError

MAX_CHARACTERS = 2_000_000
MAX_LINES = 50_000

Role = Literal["counsellor", "client"]
Doubt = Literal["mistyped", "unlabelled", "run_together", "unowned"]


@dataclass
class Utterance:
    speaker: str
    text: str
    start: float | None = None
    """Seconds into the recording, where the source says."""
    end: float | None = None


@dataclass(frozen=True)
class Stretch:
    """A time, in seconds, for which someone speaks."""

    speaker: str
    start: float
    end: float


@dataclass
class Line:
    """A line, paragraph or cell, before it is known whether anyone said it."""

    number: int
    text: str
    kind: Literal["text", "row", "cue", "heading", "aside"] = "text"
    """A row, under a `speaker` heading, is no cover sheet. A cue is no note either. A heading ends
    the turn above it. An aside is known not to be speech."""
    speaker: str = ""
    """Set where the file has a place for it, such as a column."""
    start: float | None = None
    end: float | None = None


@dataclass
class Transcript:
    utterances: list[Utterance]
    unit: str = "line"
    """What the lines' numbers count."""
    stated: dict[str, Role] = field(default_factory=dict)
    """The roles that a cover sheet or a legend gives."""
    set_aside: list[Line] = field(default_factory=list)
    doubts: dict[Doubt, list[Line]] = field(default_factory=dict)
    """Lines that could be read in another way."""
    stretches: list[Stretch] = field(default_factory=list)
    """Empty unless it is known when all of the speech starts and ends."""
    method: str = ""
    """How a recording became this transcript, in words."""
    cautions: list[str] = field(default_factory=list)

    def __iter__(self) -> Iterator[Utterance]:
        return iter(self.utterances)

    @property
    def speakers(self) -> list[str]:
        return list(dict.fromkeys(utterance.speaker for utterance in self.utterances))

    def places(self, lines: Iterable[Line], most: int = 8) -> str:
        """Name lines without quoting them, as in `lines 3, 7 and 2 more`."""
        numbers = list(dict.fromkeys(str(line.number) for line in lines if line.number))
        more = f" and {len(numbers) - most:,} more" * (len(numbers) > most)
        return f"{self.unit}{'s' * (len(numbers) != 1)} {', '.join(numbers[:most])}{more}"


@dataclass
class Allowance:
    """Counts what a reader has taken from a file, so that it stops as soon as that is too much."""

    name: str
    lines: int = 0
    characters: int = 0

    def take(self, text: str, lines: int = 1) -> None:
        self.lines += lines
        self.characters += len(text)
        if self.lines > MAX_LINES:
            raise PracticumError(f"{self.name}: has over {MAX_LINES:,} lines. Split it up.")
        if self.characters > MAX_CHARACTERS:
            raise PracticumError(
                f"{self.name}: has over {MAX_CHARACTERS:,} characters. Split it up."
            )
