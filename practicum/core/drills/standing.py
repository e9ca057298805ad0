"""Where a trainee stands in each skill: their level, their strength, and when it is next due.

All of it is worked out from the results, so withholding or expiring one leaves no trace here.
"""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from fsrs import Card, Rating, Scheduler

from practicum.core.dossier import Dossier
from practicum.core.drills import records
from practicum.core.drills.drill import LEVELS, Drill
from practicum.core.drills.records import Result
from practicum.core.patient import records as sessions
from practicum.core.patient.feedback import progress
from practicum.core.patient.feedback.progress import Progress, day

STREAK = 3
"""This many first-try passes in a row raise the level, and this many misses lower it."""
RECENT_ROUNDS = 10
RECENT_SESSIONS = 3
DEBRIEF_WEIGHT = 2
"""A debrief that points to a skill counts as this many misses."""
UNKNOWN = 0.5
"""The strength of a skill that nothing is known of. Under this, a skill is weak."""
ROUNDS_A_DAY = 10
"""After this many, even a weak skill rests until it is due."""
LONGEST_DAYS = 30
_SCHEDULER = Scheduler(
    learning_steps=(), relearning_steps=(), maximum_interval=LONGEST_DAYS, enable_fuzzing=False
)


@dataclass(frozen=True)
class Standing:
    drill: Drill
    rounds: Sequence[Result]
    role_plays: Sequence[float] = ()
    """1 for each sign in a recent role-play that they have the skill, and 0 for each against."""

    @property
    def passes(self) -> int:
        return sum(result.passed for result in self.rounds)

    @property
    def level(self) -> int:
        level, run = self.rounds[0].level if self.rounds else LEVELS[0], list[Result]()
        for result in self.rounds:
            run = [*run, result][-STREAK:]
            step = all(r.is_first_time for r in run) - (not any(r.passed for r in run))
            if len(run) == STREAK and step:
                level, run = min(max(level + step, LEVELS[0]), LEVELS[-1]), []
        return level

    @property
    def strength(self) -> float:
        signs = [*map(_credit, self.rounds[-RECENT_ROUNDS:]), *self.role_plays]
        return (sum(signs) + UNKNOWN) / (len(signs) + 1)

    @property
    def due(self) -> float:
        """Each day's rounds are one review to the scheduler. A new skill is due at once."""
        card = Card(card_id=0, due=datetime.fromtimestamp(0, UTC))
        for _, group in itertools.groupby(self.rounds, lambda result: day(result.at)):
            rounds = list(group)
            when = datetime.fromtimestamp(rounds[-1].at, UTC)
            card, _log = _SCHEDULER.review_card(card, _rating(rounds), when)
        return card.due.timestamp()

    def is_wanted(self, now: float) -> bool:
        today = sum(day(result.at) == day(now) for result in self.rounds)
        return self.due <= now or (self.strength < UNKNOWN and today < ROUNDS_A_DAY)


def of(dossier: Dossier, drills: Iterable[Drill]) -> list[Standing]:
    rounds = records.results(dossier)
    played = sessions.corrected(dossier, dossier.open(progress.KEY, Progress)).results
    return [
        Standing(drill, [r for r in rounds if r.skill == drill.id], _signs(drill, played))
        for drill in drills
    ]


def weakest(standings: Sequence[Standing], now: float) -> Standing:
    """Take the weakest of those that are due or weak. With none, take the next to fall due."""
    if wanted := [standing for standing in standings if standing.is_wanted(now)]:
        return min(wanted, key=lambda standing: standing.strength)
    return min(standings, key=lambda standing: standing.due)


def _signs(drill: Drill, played: Sequence[progress.Result]) -> list[float]:
    """A skill that went unused counts against them only in its own curriculum."""
    signs = []
    for result in [result for result in played if result.tally.turns][-RECENT_SESSIONS:]:
        is_used = result.tally.used(drill.trains)
        if drill.trains and (is_used or result.pack == drill.pack):
            signs.append(float(is_used))
        if result.drill == drill.id:
            signs += [0.0] * DEBRIEF_WEIGHT
    return signs


def _credit(result: Result) -> float:
    return result.passed / result.tries


def _rating(rounds: Sequence[Result]) -> Rating:
    share = sum(map(_credit, rounds)) / len(rounds)
    if share == 1 and len(rounds) >= STREAK and rounds[-1].level == LEVELS[-1]:
        return Rating.Easy
    return Rating.Good if share >= 0.75 else Rating.Hard if share >= 0.5 else Rating.Again
