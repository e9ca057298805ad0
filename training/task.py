"""What a judge is fitted on, and how."""

import json
import random
import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any

from practicum.core.judges.classifier import About
from practicum.core.judges.encoder import ENGLISH
from practicum.core.judges.tokens import CONTEXT_TOKENS, WINDOW_TOKENS
from training import overlap
from training.figures import Figure, Scored

EXAMPLES = Path(__file__).parent / "examples"
BENCHMARKS = Path(__file__).parent.parent / "benchmarks"


class Part(StrEnum):
    FIT = "fit"
    """Sets the adapter, the head and the n-gram model."""
    TUNE = "tune"
    """Sets their blend and the thresholds, and settles every choice of design."""
    TEST = "test"
    """Sets nothing."""


@dataclass(frozen=True)
class Split:
    """The percentages of groups that go to the tune and test parts."""

    tune: int = 10
    test: int = 20
    may_fit: bool = True
    """False for a corpus whose terms let it choose a threshold, but not set a weight."""

    def part_of(self, group: str) -> Part:
        """A hash decides, so that adding examples moves no other."""
        code = zlib.crc32(group.encode())
        place = code % 5 * 20 + code // 5 % 20
        if place < self.test:
            return Part.TEST
        return Part.TUNE if place < self.test + self.tune else Part.FIT


MEASURE_ONLY = Split(tune=50, test=50, may_fit=False)
TEST_ONLY = Split(tune=0, test=100, may_fit=False)
NO_TEST = Split(tune=15, test=0)
"""For our own examples, where a judge is tested on other text."""


@dataclass(frozen=True)
class Example:
    text: str
    labels: dict[str, float]
    """A label that is missing here is unknown, not absent."""
    source: str
    group: str
    """Examples of one group, such as a dialogue, fall in the same part."""
    previous: str = ""
    doubt: dict[str, float] = field(default_factory=dict)
    """Weights under 1, for labels that are assumed and not given."""
    split: Split = Split()

    @property
    def part(self) -> Part:
        return self.split.part_of(self.group)

    def weight_of(self, label: str) -> float:
        return self.doubt.get(label, 1.0) if label in self.labels else 0.0


@dataclass(frozen=True)
class Task:
    labels: list[str]
    examples: list[Example]
    report: Callable[[Scored], Iterable[Figure]]
    augment: Callable[[Sequence[Example], random.Random], list[Example]] = lambda x, _: list(x)
    """Makes one epoch's examples from the fit part."""
    emphasis: Callable[[Example], float] = lambda _: 1.0
    """An example's weight in calibration."""
    thresholds: Callable[[Scored], dict[str, float]] = lambda _: {}
    """Chooses on the tune part the numbers that the file then holds, as `Classifier.thresholds`."""
    encoder: str = ENGLISH
    characters: bool = False
    """Whether the n-grams include runs of characters."""
    windowed: bool = False
    """Whether a long text is read in windows, each label taking its highest score."""
    window_tokens: int = WINDOW_TOKENS
    context_tokens: int = CONTEXT_TOKENS
    entails: bool = False
    """Whether the turn before is read first, as a premise."""
    deciding: int = 2
    """In a long text, only the windows that score highest on this many first labels are learned."""
    epochs: int = 5
    rate: float = 1.3e-3
    rank: int = 32
    layers: int = 6
    """How many of the encoder's top layers are adapted."""
    rare_boost: float = 0.0
    """From 0 to 1: how much harder a rare label pulls on the adapter."""
    ngrams: int = 30_000
    looseness: float = 8.0
    """The inverse of the n-gram model's L2 penalty."""

    @property
    def about(self) -> About:
        return About(
            self.labels,
            self.encoder,
            self.characters,
            self.windowed,
            self.window_tokens,
            self.context_tokens,
            entails=self.entails,
        )

    def part(self, part: Part) -> list[Example]:
        """Return a part's examples, less any that nearly repeat one from an earlier part."""
        order = list(Part)
        chosen = [example for example in self.examples if example.part == part]
        earlier = [e.text for e in self.examples if order.index(e.part) < order.index(part)]
        repeats = overlap.near_duplicates([example.text for example in chosen], earlier)
        return [example for i, example in enumerate(chosen) if i not in repeats]


def records(path: Path) -> list[dict[str, Any]]:
    """Read a file of JSON lines."""
    with path.open(encoding="utf-8") as file:
        return [json.loads(line) for line in file if line.strip()]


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
