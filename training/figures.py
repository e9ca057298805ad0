"""Figures about a judge's predictions, each with its count and its 95% interval."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from scipy.stats import binomtest, rankdata

from practicum.core.judges.encoder import Array

if TYPE_CHECKING:
    from training.task import Example

DRAWS = 1000


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    low: float
    high: float
    count: int
    is_share: bool = False

    def __str__(self) -> str:
        if not self.count:
            return f"{self.name}: no examples"
        form = "{:.1%}" if self.is_share else "{:.2f}"
        value, low, high = map(form.format, (self.value, self.low, self.high))
        return f"{self.name}: {value} ({low} to {high}) of {self.count}"


@dataclass(frozen=True)
class Scored:
    """Examples, and the probability that a judge gave each of their labels."""

    labels: list[str]
    examples: list["Example"]
    predicted: Array
    thresholds: dict[str, float] = field(default_factory=dict)

    def where(self, keep: Callable[["Example"], object]) -> "Scored":
        kept = [i for i, example in enumerate(self.examples) if keep(example)]
        examples = [self.examples[i] for i in kept]
        return replace(self, examples=examples, predicted=self.predicted[kept])

    def of(self, *sources: str) -> "Scored":
        return self.where(lambda example: example.source in sources)

    def knowing(self, labels: Sequence[str]) -> "Scored":
        return self.where(lambda example: all(label in example.labels for label in labels))

    def group(self, name: str) -> list[str]:
        return [label for label in self.labels if label.startswith(f"{name}:")]

    def truth(self, labels: Sequence[str]) -> Array:
        rows = [[example.labels[label] for label in labels] for example in self.examples]
        return np.array(rows, np.float32).reshape(len(rows), len(labels))

    def guess(self, labels: Sequence[str]) -> Array:
        return self.predicted[:, [self.labels.index(label) for label in labels]]

    def __getitem__(self, label: str) -> Array:
        return self.predicted[:, self.labels.index(label)]


def share(name: str, hits: Iterable[object]) -> Figure:
    """Return how many of these are true, with Wilson's interval."""
    found = [bool(hit) for hit in hits]
    if not found:
        return Figure(name, np.nan, np.nan, np.nan, 0)
    low, high = binomtest(sum(found), len(found)).proportion_ci(method="wilson")
    return Figure(name, sum(found) / len(found), low, high, len(found), is_share=True)


def resampled(name: str, scored: Scored, measure: Callable[[NDArray[np.intp]], float]) -> Figure:
    """Return a measure of some rows. Its interval comes from drawing whole groups, such as dialogues."""
    members: dict[str, list[int]] = {}
    for row, example in enumerate(scored.examples):
        members.setdefault(example.group, []).append(row)
    if not members:
        return Figure(name, np.nan, np.nan, np.nan, 0)
    groups = [np.array(rows) for rows in members.values()]
    draws = np.random.default_rng(0).integers(len(groups), size=(DRAWS, len(groups)))
    values = [measure(np.concatenate([groups[i] for i in draw])) for draw in draws]
    low, high = np.nanpercentile(values, [2.5, 97.5])
    count = len(scored.examples)
    return Figure(name, measure(np.arange(count)), low, high, count)


def mean_f1(truth: NDArray[np.bool_], guess: NDArray[np.bool_]) -> float:
    """Average F1 over the columns that are ever true."""
    present = truth.any(axis=0)
    both, either = (truth & guess).sum(axis=0), truth.sum(axis=0) + guess.sum(axis=0)
    return float(np.mean(2 * both[present] / either[present]))


def macro_f1(name: str, scored: Scored, labels: Sequence[str]) -> Figure:
    """Score a choice among `labels`, on the examples where one of them is right."""
    scored = scored.knowing(labels).where(lambda e: sum(e.labels[x] for x in labels) > 0.5)
    chosen = np.eye(len(labels), dtype=bool)
    truth, guess = (chosen[x.argmax(axis=1)] for x in (scored.truth(labels), scored.guess(labels)))
    return resampled(name, scored, lambda rows: mean_f1(truth[rows], guess[rows]))


def flags_f1(name: str, scored: Scored, labels: Sequence[str]) -> Figure:
    """Score independent labels, each taken as given at a probability of a half."""
    scored = scored.knowing(labels)
    truth, guess = scored.truth(labels) > 0.5, scored.guess(labels) > 0.5
    return resampled(name, scored, lambda rows: mean_f1(truth[rows], guess[rows]))


def auc(name: str, scored: Scored, label: str) -> Figure:
    """Return how often an example with the label outscores one without it."""
    scored = scored.knowing([label])
    truth, guess = scored.truth([label])[:, 0] > 0.5, scored[label]

    def area(rows: NDArray[np.intp]) -> float:
        have, lack = truth[rows].sum(), (~truth[rows]).sum()
        wins = rankdata(guess[rows])[truth[rows]].sum() - have * (have + 1) / 2
        return float(wins / (have * lack)) if have and lack else np.nan

    return resampled(name, scored, area)


def calibration_error(name: str, scored: Scored, labels: Sequence[str]) -> Figure:
    """Return the mean gap between the likeliest label's probability and how often it is right."""
    scored = scored.knowing(labels)
    guess = scored.guess(labels)
    right = np.take_along_axis(scored.truth(labels), guess.argmax(axis=1)[:, None], axis=1)[:, 0]
    gaps, bins = right - guess.max(axis=1), np.minimum(guess.max(axis=1) * 10, 9).astype(int)
    return resampled(
        name, scored, lambda rows: np.abs(np.bincount(bins[rows], gaps[rows])).sum() / len(rows)
    )
