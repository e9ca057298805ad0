"""The cases of a cohort: listing, opening, exporting, withdrawing and rolling back."""

import time
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Query, Response

from practicum.console import exports
from practicum.console.access import Classroom, InCohort, found, go
from practicum.console.cases import page, publishing, sources
from practicum.core.cohort import Cohort
from practicum.core.errors import PracticumError
from practicum.core.patient.cases.yamlfile import ScenarioError
from practicum.core.store import cohorts, editions
from practicum.core.store.case_drafts import CaseDraft

router = APIRouter(prefix="/cohorts/{cohort}/cases")

Latest = Annotated[int, Form(ge=0)]
"""The newest version that the page knew of."""


@router.get("")
def list_(room: InCohort) -> Response:
    return shelf(room)


def shelf(room: Classroom, status: int = 200, refusal: str = "") -> Response:
    offered, drafts = room.cases(), sources.drafts(room).every()
    return room.page(
        "cases",
        status,
        cases=sorted(offered.values(), key=lambda s: (s.pack.title, s.case.id)),
        drafts=drafts,
        draft_of={draft.case: draft for draft in reversed(drafts)},
        off_offer=[case for case in room.cohort.editions if case not in offered],
        refusal=refusal,
    )


@router.get("/{case}")
def edit(
    room: InCohort,
    case: str,
    version: Annotated[int | None, Query(ge=0)] = None,
    view: Literal["form", "yaml"] = "form",
    step: Literal["", "check"] = "",
) -> Response:
    text = found(sources.text_of(room, case, version))
    draft = CaseDraft(case=case, base=sources.latest(room, case), view=view, text=text)
    mine = [other for other in sources.drafts(room).every() if other.case == case]
    return page.editor(room, draft, step, version=version, earlier_drafts=mine)


@router.get("/{case}/export")
def export(room: InCohort, case: str, version: int | None = None) -> Response:
    return download(case, found(sources.text_of(room, case, version)))


def download(case: str, text: str) -> Response:
    return exports.download(f"{case}.yaml", "application/yaml; charset=utf-8", text)


@router.post("/{case}/withdraw")
def withdraw(room: InCohort, case: str, latest: Latest) -> Response:
    """Open sessions carry on, since each holds its own copy of the case."""
    found(room.cohort.editions.get(case))
    has_file = sources.has_file(room, case)
    with cohorts.changing(room.store, room.cohort.id) as (cohort, _):
        editions.require_latest(cohort, case, latest)
        if not has_file:
            _require_unassigned(room, cohort, case)
        cohort.withdrawn = sorted({*cohort.withdrawn, case})
    return go(f"{room.home}/cases/{case}", "original_back" if has_file else "case_withdrawn")


def _require_unassigned(room: Classroom, cohort: Cohort, case: str) -> None:
    own = [cohort.arranged(trainee.arrangements) for trainee in room.trainees()]
    tasks = [task for each in (cohort, *own) for task in each.assignments if task.case == case]
    if due := [task.due for task in tasks if not task.is_late(time.time())]:
        raise PracticumError(
            f"An assignment on this case is open until {max(due)}, and trainees could not do it. "
            "Withdraw the assignment first, or wait until it is past."
        )


@router.post("/{case}/roll-back")
def roll_back(
    room: InCohort, case: str, latest: Latest, version: Annotated[int, Form(ge=1)]
) -> Response:
    """An earlier text comes back as the next version, so that nothing leaves the history."""
    text = found(sources.text_of(room, case, version))
    try:
        room.site.library.check_text(text, "case")
    except ScenarioError:
        raise PracticumError(
            f"Version {version} no longer fits its curriculum. Open it, to see why."
        ) from None
    if version != latest:
        publishing.publish(room, case, latest, text, restores=version)
        return go(f"{room.home}/cases/{case}", "rolled_back")
    with cohorts.changing(room.store, room.cohort.id) as (cohort, _):
        editions.require_latest(cohort, case, latest)
        cohort.withdrawn = [other for other in cohort.withdrawn if other != case]
    return go(f"{room.home}/cases/{case}", "offered_again")
