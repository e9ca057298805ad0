"""Putting probes to a model until the verdict is known."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import ceil, comb

from practicum.core.judging import Result

CHANCE = 0.05
"""The most often that a model no better than the trained form may be taken for a better one."""
PATIENCE_SECONDS = 20.0
"""A lost job goes on for this long, so that a fast model still gets a full card."""
FEWEST_PROBES = 3


@dataclass(frozen=True)
class Outcome:
    result: Result
    available: int
    """How many probes the job has. Fewer are asked once the model can no longer pass."""
    mark: float | None = None

    @property
    def stopped_early(self) -> bool:
        return self.result.probes < self.available


def is_clear_win(wins: int, losses: int) -> bool:
    """A one-sided sign test, on the probes that only one of the two got right."""
    count = wins + losses
    return sum(comb(count, k) for k in range(wins, count + 1)) / (1 << count) <= CHANCE


def contest(prompted: Iterable[bool], trained: Sequence[bool], patience: float) -> Outcome:
    """Compare the two forms probe by probe. `prompted` asks the model only as it is read."""

    def could_win(answers: Sequence[bool]) -> bool:
        at_best = [*answers, *[True] * (len(trained) - len(answers))]
        pairs = list(zip(at_best, trained, strict=True))
        return is_clear_win(pairs.count((True, False)), pairs.count((False, True)))

    answers = _ask(prompted, could_win, patience)
    count = len(answers)
    result = Result(
        prompted=sum(answers) / count,
        trained=sum(trained[:count]) / count,
        trained_overall=sum(trained) / len(trained),
        probes=count,
        passed=could_win(answers),
    )
    return Outcome(result, len(trained))


def examination(prompted: Iterable[bool], available: int, mark: float, patience: float) -> Outcome:
    def could_pass(answers: Sequence[bool]) -> bool:
        return available - answers.count(False) >= ceil(mark * available)

    answers = _ask(prompted, could_pass, patience)
    result = Result(
        prompted=sum(answers) / len(answers), probes=len(answers), passed=could_pass(answers)
    )
    return Outcome(result, available, mark)


def _ask(
    prompted: Iterable[bool], has_hope: Callable[[Sequence[bool]], bool], patience: float
) -> list[bool]:
    answers, deadline = [], time.monotonic() + patience
    for answer in prompted:
        answers.append(answer)
        if len(answers) >= FEWEST_PROBES and not has_hope(answers) and time.monotonic() >= deadline:
            break
    return answers
