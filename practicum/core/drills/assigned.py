"""How far a trainee is with the drills that their supervisors have set."""

from collections.abc import Sequence

from practicum.core.cohort import Cohort, DrillAssignment
from practicum.core.dossier import Dossier
from practicum.core.drills import records
from practicum.core.drills.records import Result


def counted(task: DrillAssignment, rounds: Sequence[Result]) -> list[Result]:
    """Return the passes that count toward it: the first so many since it was set."""
    passes = [r for r in rounds if r.passed and r.skill == task.skill and r.at >= task.set_at]
    return passes[: task.passes]


def of(dossier: Dossier, cohort: Cohort) -> list[tuple[DrillAssignment, int]]:
    rounds = [result for result in records.results(dossier) if result.cohort == cohort.id]
    return [(task, len(counted(task, rounds))) for task in cohort.drills]
