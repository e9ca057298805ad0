"""Cohorts: their invite, their members and their assignments."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Annotated

from fastapi import APIRouter, Form, Response

from practicum.console.access import InCohort, SignedIn, found, go
from practicum.core.catalogue import say
from practicum.core.cohort import Assignment
from practicum.core.errors import PracticumError
from practicum.core.messages import Outgoing
from practicum.core.store import cohorts, members
from practicum.core.store.people import new_code
from practicum.core.teaching import supervision
from practicum.core.teaching.trainee import Trainee

router = APIRouter()

NUDGE_SECONDS = 3600
Level = Annotated[int, Form(ge=0, le=9)]


@dataclass
class Uptake:
    assignment: Assignment
    not_started: list[Trainee]
    started: int = 0
    finished: int = 0


def uptake(assignments: Sequence[Assignment], trainees: Sequence[Trainee]) -> list[Uptake]:
    rows = [Uptake(assignment, []) for assignment in assignments]
    for trainee in (trainee for trainee in trainees if trainee.is_member):
        for row in rows:
            if trainee.assignments.get(row.assignment.id):
                row.finished += 1
            elif row.assignment.id in trainee.assignments:
                row.started += 1
            else:
                row.not_started.append(trainee)
    return rows


@router.get("/")
def list_(viewer: SignedIn) -> Response:
    own = [cohort for cohort in cohorts.every(viewer.store) if viewer.supervisor.reaches(cohort)]
    sizes = {cohort.id: members.count(viewer.store, cohort.id) for cohort in own}
    return viewer.page("cohorts", cohorts=own[::-1], sizes=sizes)


@router.post("/cohorts")
def create(viewer: SignedIn, name: Annotated[str, Form()]) -> Response:
    return go(f"/cohorts/{cohorts.create(viewer.store, name, [viewer.supervisor.id]).id}")


@router.get("/cohorts/{cohort}")
def overview(room: InCohort) -> Response:
    trainees, cases = room.trainees(), room.cases()
    waiting = [entry for trainee in trainees for entry in trainee.waiting]
    return room.page(
        "overview",
        trainees=trainees,
        sessions=sum(len(trainee.entries) for trainee in trainees),
        flagged=sum(bool(entry.flags) for entry in waiting),
        unmarked=sum(entry.needs_mark for entry in waiting),
        uptake=uptake(room.cohort.assignments, trainees),
        cases=sorted(cases.values(), key=lambda scenario: scenario.case.id),
        top_level=max(scenario.top_level for scenario in cases.values()),
        link=cohorts.invite_link(room.store, room.cohort),
        today=date.today(),
        next_week=date.today() + timedelta(weeks=1),
    )


@router.post("/cohorts/{cohort}/invite")
def invite(room: InCohort, renew: Annotated[bool, Form()] = False) -> Response:
    with cohorts.changing(room.store, room.cohort.id) as (cohort, _):
        cohort.invite = new_code() if renew else None
    return go(room.home, "renewed" if renew else "revoked")


@router.post("/cohorts/{cohort}/defaults")
def defaults(
    room: InCohort, level: Level = 0, assessed: Annotated[bool, Form()] = False
) -> Response:
    with cohorts.changing(room.store, room.cohort.id) as (cohort, _):
        cohort.level, cohort.assessed = level or None, assessed
    return go(room.home, "saved")


@router.post("/cohorts/{cohort}/trainees/{person}/remove")
def remove(room: InCohort, person: str) -> Response:
    supervision.remove_member(room.store, room.cohort, room.trainee(person).id)
    return go(room.home, "removed")


@router.post("/cohorts/{cohort}/assignments")
def assign(
    room: InCohort,
    case: Annotated[str, Form()],
    due: Annotated[date, Form()],
    level: Level = 0,
    assessed: Annotated[bool, Form()] = False,
) -> Response:
    scenario = found(room.cases().get(case))
    if due < date.today():
        raise PracticumError("The due date has already passed. Choose today or later.")
    if level > scenario.top_level:
        raise PracticumError(f"That case has only {scenario.top_level} levels.")
    assignment = Assignment(
        case=case, title=scenario.case.title, level=level or None, due=due, assessed=assessed
    )
    with cohorts.changing(room.store, room.cohort.id) as (cohort, _):
        if any((a.case, a.due, a.assessed) == (case, due, assessed) for a in cohort.assignments):
            raise PracticumError("That assignment has already been set.")
        cohort.assignments = sorted([*cohort.assignments, assignment], key=lambda a: a.due)
    _announce(room, "assigned", assignment, [t for t in room.trainees() if t.is_member])
    return go(room.home, "assigned")


@router.post("/cohorts/{cohort}/assignments/{assignment}/nudge")
def nudge(room: InCohort, assignment: str) -> Response:
    with cohorts.changing(room.store, room.cohort.id) as (cohort, _):
        wanted = found(next((a for a in cohort.assignments if a.id == assignment), None))
        if time.time() - (wanted.nudged or 0) < NUDGE_SECONDS:
            raise PracticumError("They were nudged less than an hour ago.")
        wanted.nudged = time.time()
    _announce(room, "nudge", wanted, uptake([wanted], room.trainees())[0].not_started)
    return go(room.home, "nudged")


@router.post("/cohorts/{cohort}/assignments/{assignment}/withdraw")
def withdraw(room: InCohort, assignment: str) -> Response:
    with cohorts.changing(room.store, room.cohort.id) as (cohort, _):
        cohort.assignments = [a for a in cohort.assignments if a.id != assignment]
    return go(room.home, "withdrawn")


def _announce(
    room: InCohort, key: str, assignment: Assignment, trainees: Sequence[Trainee]
) -> None:
    def compose(language: str) -> Outgoing:
        row = assignment.describe(language)
        text = say(f"course.{key}", language, by=room.supervisor.name, row=row)
        return Outgoing(text=text, buttons=[assignment.button])

    supervision.tell(room.store, trainees, compose)
