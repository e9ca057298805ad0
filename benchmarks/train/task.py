"""What a classifier is fitted on, and how."""

import random
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import practicum
from practicum.core.judges.encoder import ENGLISH, Array

EXAMPLES = Path(practicum.__file__).parent / "scenarios" / "examples"


@dataclass(frozen=True)
class Example:
    text: str
    labels: dict[str, float]
    """A label that is missing here is unknown, not absent."""
    source: str
    group: str
    """Examples of one group, such as a dialogue, are held out together."""
    previous: str = ""
    doubt: dict[str, float] = field(default_factory=dict)
    """Weights under 1, for labels that are assumed and not given."""

    @property
    def is_held_out(self) -> bool:
        return zlib.crc32(self.group.encode()) % 5 == 0

    def weight_of(self, label: str) -> float:
        return self.doubt.get(label, 1.0) if label in self.labels else 0.0


def _as_is(examples: Sequence[Example], _rng: random.Random) -> list[Example]:
    return list(examples)


def _equal(_example: Example) -> float:
    return 1.0


@dataclass(frozen=True)
class Task:
    labels: list[str]
    examples: list[Example]
    report: Callable[["Task", Array], dict[str, float]]
    augment: Callable[[Sequence[Example], random.Random], list[Example]] = _as_is
    emphasis: Callable[[Example], float] = _equal
    """An example's weight in calibration."""
    encoder: str = ENGLISH
    characters: bool = False
    windowed: bool = False
    epochs: int = 5
    rate: float = 1.3e-3
    rank: int = 32
    rare_boost: float = 0.0
    looseness: float = 8.0
    """The inverse of the n-gram model's L2 penalty."""


def rows(path: Path) -> list[list[str]]:
    """Read one of our example files: columns between bars, and comments after a hash."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [[cell.strip() for cell in x.split("|")] for x in lines if x.strip() and x[0] != "#"]


def one_hot(group: str, names: Sequence[str], chosen: str) -> dict[str, float]:
    return {f"{group}:{name}": float(name == chosen) for name in names}


def roughen(text: str, rng: random.Random) -> str:
    """Retype text in a hurry: lower case, lost punctuation, a slip or two."""
    if rng.random() < 0.5:
        text = text.lower().replace("'", "").replace(",", "").rstrip(".?!")
    for _ in range(rng.choice((0, 1, 1, 2)) if len(text) > 15 else 0):
        i = rng.randrange(1, len(text) - 2)
        slip = rng.choice(("", text[i] * 2)) + text[i + 1]
        text = text[:i] + rng.choice((slip, text[i + 1] + text[i])) + text[i + 2 :]
    return text
