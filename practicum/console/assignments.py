"""Assignments: setting and changing one, giving an extension, and seeing who has done it."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Annotated

from fastapi import APIRouter, Form, Response

from practicum.console import forms, pages
from practicum.console.access import Classroom, InCohort, found, go
from practicum.console.forms import Day, Level, Seen, Text, Ticked
from practicum.core.catalogue import say
from practicum.core.cohort import Arrangements, Assignment, Cohort
from practicum.core.errors import PracticumError
from practicum.core.messages import Outgoing
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.store import cohorts
from practicum.core.teaching import supervision
from practicum.core.teaching.trainee import Trainee

router = APIRouter(prefix="/cohorts/{cohort}/assignments")

NUDGE_SECONDS = 3600
MAX_NAME = 60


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


@router.post("")
def assign(
    room: InCohort,
    case: Text,
    due: Day,
    level: Level = 0,
    assessed: Ticked = False,
    name: Text = "",
) -> Response:
    task = Assignment(
        case=case, title="", name=name, level=level or None, due=due, assessed=assessed
    )
    with cohorts.changing(room.store, room.cohort.id) as (cohort, _):
        _settle(room, cohort, task, None)
    _announce(room, cohort, "assigned", task, room.trainees())
    return go(room.home, "assigned")


@router.get("/{assignment}")
def show(room: InCohort, assignment: str) -> Response:
    return page(room, assignment)


@router.post("/{assignment}")
def edit(
    room: InCohort,
    assignment: str,
    due: Day,
    case: Text = "",
    level: Level = 0,
    assessed: Ticked = False,
    name: Text = "",
    seen: Seen = "",
) -> Response:
    """It keeps its id, and so everyone's work on it."""
    task = found(room.cohort.assignment(assignment))
    typed = {
        "case": case or task.case,
        "name": name,
        "level": level or None,
        "due": due,
        "assessed": assessed,
    }
    try:
        with cohorts.changing(room.store, room.cohort.id) as (cohort, _):
            before = found(cohort.assignment(assignment))
            forms.check_fresh(
                seen,
                _fingerprint(before),
                "This assignment was changed after you opened it. The heading shows it as it is "
                "now, and the form shows what you typed. Save again to use yours.",
            )
            task = before.model_copy(update=typed)
            _settle(room, cohort, task, before)
    except PracticumError as error:
        return page(room, assignment, error, edited=task.model_copy(update=typed))
    if task == before:
        return go(f"{room.home}/assignments/{assignment}", "saved")
    owing = [trainee for trainee in room.trainees() if not trainee.assignments.get(task.id)]
    _announce(room, cohort, "changed", task, owing)
    return go(f"{room.home}/assignments/{assignment}", "changed")


@router.post("/{assignment}/extensions")
def extend(
    room: InCohort, assignment: str, trainee: Text, due: Annotated[date | None, Form()] = None
) -> Response:
    """With no date, the trainee goes back to the class's."""
    task, person = found(room.cohort.assignment(assignment)), room.trainee(trainee)
    if due:
        _scenario(room, task)
    if due and due <= task.due:
        problem = PracticumError(f"An extension must end after the due date, {task.due}.")
        return page(room, assignment, problem, extending=(trainee, due))

    def change(arranged: Arrangements) -> Outgoing | None:
        arranged.extensions.pop(task.id, None)
        arranged.extensions |= {task.id: due} if due else {}
        if not person.is_member or person.assignments.get(task.id):
            return None
        return _word(room, room.cohort, "extended", arranged.applied_to(task), person)

    supervision.arrange(room.store, room.cohort, person, change)
    return go(f"{room.home}/assignments/{assignment}", "extended" if due else "saved")


@router.post("/{assignment}/nudge")
def nudge(room: InCohort, assignment: str) -> Response:
    with cohorts.changing(room.store, room.cohort.id) as (cohort, _):
        task = found(cohort.assignment(assignment))
        _scenario(room, task)
        if time.time() - (task.nudged or 0) < NUDGE_SECONDS:
            raise PracticumError("They were nudged less than an hour ago.")
        task.nudged = time.time()
    _announce(room, cohort, "nudge", task, uptake([task], room.trainees())[0].not_started)
    return go(room.home, "nudged")


@router.post("/{assignment}/withdraw")
def withdraw(room: InCohort, assignment: str) -> Response:
    with cohorts.changing(room.store, room.cohort.id) as (cohort, _):
        cohort.former_assignments += [a for a in cohort.assignments if a.id == assignment]
        cohort.assignments = [a for a in cohort.assignments if a.id != assignment]
    return go(room.home, "withdrawn")


@router.post("/{assignment}/restore")
def restore(room: InCohort, assignment: str) -> Response:
    with cohorts.changing(room.store, room.cohort.id) as (cohort, _):
        task = found(cohort.once_set(assignment))
        cohort.former_assignments = [a for a in cohort.former_assignments if a.id != assignment]
        _settle(room, cohort, task, task)
    return go(f"{room.home}/assignments/{assignment}", "saved")


def page(
    room: Classroom, assignment: str, error: PracticumError | None = None, **typed: object
) -> Response:
    """After an `error`, `typed` puts the supervisor's own values back in their form."""
    cohort = found(cohorts.get(room.store, room.cohort.id))
    task, cases = found(cohort.assignment(assignment)), room.cases()
    trainees = [t for t in room.trainees() if t.is_member or task.id in t.assignments]
    return room.page(
        "assignment",
        forms.status_of(error) if error else 200,
        task=task,
        trainees=trainees,
        uptake=uptake([task], trainees)[0],
        cases=sorted(cases.values(), key=lambda scenario: scenario.case.id),
        top_level=max(scenario.top_level for scenario in cases.values()),
        unsent=sum(bool((entry := t.attempt(task)) and entry.has_unsent_mark) for t in trainees),
        has_begun=any(task.id in trainee.assignments for trainee in trainees),
        with_rubrics=[other for other in cohort.assignments if other.rubric and other != task],
        seen=_fingerprint(task),
        rubric_seen=forms.fingerprint(task.rubric),
        problem=str(error or ""),
        **typed,
    )


def _scenario(room: Classroom, task: Assignment) -> Scenario:
    if (scenario := room.cases().get(task.case)) is None:
        raise PracticumError("That case is not on offer to this cohort. The Cases page lists them.")
    return scenario


def _fingerprint(task: Assignment) -> str:
    return forms.fingerprint(task.case, task.name, task.level, task.due, task.assessed)


def _settle(room: Classroom, cohort: Cohort, task: Assignment, before: Assignment | None) -> None:
    """Check a new or changed assignment, and put it in its place in the cohort's list."""
    task.name = forms.line(task.name, MAX_NAME)
    if not (before and before.due == task.due):
        forms.check_due(task.due)
    if (
        before
        and before.case != task.case
        and any(task.id in t.assignments for t in room.trainees())
    ):
        raise PracticumError("Someone has begun this case. Set the other as a new assignment.")
    scenario = _scenario(room, task)
    if (task.level or 0) > scenario.top_level:
        raise PracticumError(f"That case has only {pages.counted(scenario.top_level, 'level')}.")
    task.title = scenario.case.title
    others = [other for other in cohort.assignments if other.id != task.id]
    if _fingerprint(task) in map(_fingerprint, others):
        raise PracticumError("That assignment has already been set.")
    cohort.assignments = sorted([*others, task], key=lambda each: each.due)


def _announce(
    room: Classroom, cohort: Cohort, key: str, task: Assignment, trainees: Sequence[Trainee]
) -> None:
    supervision.tell(
        room.store,
        (trainee for trainee in trainees if trainee.is_member),
        lambda trainee: _word(room, cohort, key, trainee.arrangements.applied_to(task), trainee),
    )


def _word(room: Classroom, cohort: Cohort, key: str, task: Assignment, to: Trainee) -> Outgoing:
    row = cohort.describe(task, to.language)
    text = say(f"course.{key}", to.language, by=room.supervisor.name, row=row)
    return Outgoing(text=text, buttons=[task.button])
