"""Setting the rubric that an assignment is marked against."""

from dataclasses import dataclass
from itertools import zip_longest

from fastapi import APIRouter, Response

from practicum.console import assignments, forms
from practicum.console.access import InCohort, found, go
from practicum.console.forms import Seen, Text, Texts
from practicum.core.cohort import Criterion
from practicum.core.errors import PracticumError
from practicum.core.messages import new_id
from practicum.core.store import cohorts

router = APIRouter(prefix="/cohorts/{cohort}/assignments/{assignment}/rubric")

MAX_CRITERIA = 15
MAX_NAME = 80
MAX_GUIDE = 300
MAX_POINTS = 1000


@dataclass(frozen=True)
class Row:
    """A criterion as it was typed."""

    id: str
    name: str
    top: str
    guide: str


@router.post("")
def save(
    room: InCohort,
    assignment: str,
    criterion: Texts = None,
    name: Texts = None,
    top: Texts = None,
    guide: Texts = None,
    like: Text = "",
    seen: Seen = "",
) -> Response:
    """`like` names another assignment, whose rubric is added to the rows."""
    columns = (column or [] for column in (criterion, name, top, guide))
    rows = [Row(*cells) for cells in zip_longest(*columns, fillvalue="")]
    rows = [row for row in rows if (row.name + row.guide).strip()]
    if model := room.cohort.assignment(like):
        rows += [Row("", c.name, f"{c.top:g}", c.guide) for c in model.rubric]
    try:
        with cohorts.changing(room.store, room.cohort.id) as (cohort, _):
            task = found(cohort.assignment(assignment))
            now = "; ".join(f"{c.name} ({c.top:g})" for c in task.rubric) or "empty"
            forms.check_fresh(
                seen,
                forms.fingerprint(task.rubric),
                f"The rubric was changed after you opened it. It is now: {now}. "
                "Save again to replace it with yours.",
            )
            task.rubric = _criteria(rows, {criterion.id for criterion in task.rubric})
    except PracticumError as error:
        return assignments.page(room, assignment, error, rows=rows)
    return go(f"{room.home}/assignments/{assignment}", "saved", "rubric")


def _criteria(rows: list[Row], known: set[str]) -> list[Criterion]:
    if len(rows) > MAX_CRITERIA:
        raise PracticumError(f"A rubric has at most {MAX_CRITERIA} criteria.")
    criteria = []
    for place, row in enumerate(rows, 1):
        top = forms.number(row.top)
        if not row.name.strip():
            raise PracticumError(f"Criterion {place} needs a name.")
        if top is None or not 0 < top <= MAX_POINTS:
            raise PracticumError(
                f"Criterion {place} needs its points: a number above 0, up to {MAX_POINTS:,}."
            )
        name, guide = forms.line(row.name, MAX_NAME), forms.line(row.guide, MAX_GUIDE)
        kept = row.id if row.id in known else new_id()
        criteria.append(Criterion(id=kept, name=name, top=top, guide=guide))
        known.discard(row.id)
    return criteria
