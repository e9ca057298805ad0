"""A cohort's drills, as its supervisors see them: levels, tries and passes, and no words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date

from practicum.core.cohort import DrillAssignment
from practicum.core.drills import assigned
from practicum.core.drills.drill import Drill
from practicum.core.drills.standing import UNKNOWN, Standing
from practicum.core.teaching.trainee import Trainee

STRONG = 0.75


@dataclass
class Uptake:
    task: DrillAssignment
    finished: int = 0
    late: list[Trainee] = field(default_factory=list)
    """Those of the finished who got there after the due date."""
    owing: list[tuple[Trainee, int]] = field(default_factory=list)
    """Each with their passes so far."""


def row(trainee: Trainee, drills: Iterable[Drill]) -> list[Standing]:
    return [Standing(d, [r for r in trainee.drills if r.skill == d.id]) for d in drills]


def band(standing: Standing) -> str:
    strength = standing.strength
    return "strong" if strength >= STRONG else "mixed" if strength >= UNKNOWN else "weak"


def first_time_share(column: Iterable[Standing]) -> float | None:
    rounds = [result for standing in column for result in standing.rounds]
    return sum(result.is_first_time for result in rounds) / len(rounds) if rounds else None


def uptake(task: DrillAssignment, trainees: Sequence[Trainee]) -> Uptake:
    found = Uptake(task)
    for trainee in (trainee for trainee in trainees if trainee.is_member):
        passes = assigned.counted(task, trainee.drills)
        if len(passes) < task.passes:
            found.owing.append((trainee, len(passes)))
        else:
            found.finished += 1
            found.late += [trainee] * (date.fromtimestamp(passes[-1].at) > task.due)
    return found
