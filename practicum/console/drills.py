"""Drills: the grid of a cohort's skills, and assigning one."""

from datetime import date, timedelta
from typing import Annotated

from fastapi import APIRouter, Form, Response

from practicum.console.access import InCohort, go
from practicum.console.forms import Day, Text, check_due
from practicum.core.catalogue import say
from practicum.core.cohort import DrillAssignment
from practicum.core.errors import PracticumError
from practicum.core.messages import Outgoing
from practicum.core.store import cohorts
from practicum.core.teaching import skill_grid, supervision
from practicum.core.teaching.trainee import Trainee

router = APIRouter(prefix="/cohorts/{cohort}/drills")

MAX_PASSES = 30


@router.get("")
def grid(room: InCohort) -> Response:
    drills = list(room.site.drills.drills().values())
    trainees = [trainee for trainee in room.trainees() if trainee.is_member or trainee.drills]
    rows = [skill_grid.row(trainee, drills) for trainee in trainees]
    room.log_view((trainee for trainee in trainees if trainee.drills), "the grid of drills")
    return room.page(
        "drills",
        drills=drills,
        rows=list(zip(trainees, rows, strict=True)),
        shares=[skill_grid.first_time_share(column) for column in zip(*rows, strict=True)],
        band=skill_grid.band,
        uptake=[skill_grid.uptake(task, trainees) for task in room.cohort.drills],
        max_passes=MAX_PASSES,
        today=date.today(),
        next_week=date.today() + timedelta(weeks=1),
    )


@router.post("")
def assign(
    room: InCohort, skill: Text, due: Day, passes: Annotated[int, Form(ge=1, le=MAX_PASSES)] = 5
) -> Response:
    if (drill := room.site.drills.drills().get(skill)) is None:
        raise PracticumError("There is no such drill any more. Choose another.")
    check_due(due)
    task = DrillAssignment(skill=drill.id, title=drill.title, passes=passes, due=due)
    with cohorts.changing(room.store, room.cohort.id) as (cohort, _):
        if any((other.skill, other.due) == (task.skill, due) for other in cohort.drills):
            raise PracticumError("That drill is already set for that day. Withdraw it first.")
        cohort.drills = sorted([*cohort.drills, task], key=lambda each: each.due)

    def word(to: Trainee) -> Outgoing:
        row = task.describe(to.language, 0)
        text = say("course.drill.assigned", to.language, by=room.supervisor.name, row=row)
        return Outgoing(text=text, buttons=[task.button])

    supervision.tell(room.store, (t for t in room.trainees() if t.is_member), word)
    return go(f"{room.home}/drills", "assigned")


@router.post("/{assignment}/withdraw")
def withdraw(room: InCohort, assignment: str) -> Response:
    with cohorts.changing(room.store, room.cohort.id) as (cohort, _):
        cohort.drills = [task for task in cohort.drills if task.id != assignment]
    return go(f"{room.home}/drills", "withdrawn")
