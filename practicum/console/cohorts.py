"""Cohorts: their invite and their members."""

from datetime import date, timedelta

from fastapi import APIRouter, Response

from practicum.console import forms
from practicum.console.access import InCohort, SignedIn, go
from practicum.console.assignments import uptake
from practicum.console.forms import Level, Text, Ticked
from practicum.core.cohort import Arrangements
from practicum.core.store import cohorts, members, staff
from practicum.core.store.people import new_code
from practicum.core.teaching import supervision

router = APIRouter()

MAX_NAME = 80


@router.get("/")
def list_(viewer: SignedIn) -> Response:
    own = [cohort for cohort in cohorts.every(viewer.store) if viewer.supervisor.reaches(cohort)]
    sizes = {cohort.id: members.count(viewer.store, cohort.id) for cohort in own}
    names = {supervisor.id: supervisor.name for supervisor in staff.every(viewer.store)}
    return viewer.page("cohorts", cohorts=own[::-1], sizes=sizes, names=names)


@router.post("/cohorts")
def create(viewer: SignedIn, name: Text) -> Response:
    maker = viewer.supervisor
    made = cohorts.create(viewer.store, name, [maker.id], maker.reaches)
    return go(f"/cohorts/{made.id}", "created")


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
def invite(room: InCohort, renew: Ticked = False) -> Response:
    with cohorts.changing(room.store, room.cohort.id) as (cohort, _):
        cohort.invite = new_code() if renew else None
    return go(room.home, "renewed" if renew else "revoked")


@router.post("/cohorts/{cohort}/defaults")
def defaults(room: InCohort, level: Level = 0, assessed: Ticked = False) -> Response:
    with cohorts.changing(room.store, room.cohort.id) as (cohort, _):
        cohort.level, cohort.assessed = level or None, assessed
    return go(room.home, "saved")


@router.post("/cohorts/{cohort}/trainees/{person}/remove")
def remove(room: InCohort, person: str) -> Response:
    supervision.remove_member(room.store, room.cohort, room.trainee(person).id)
    return go(room.home, "removed")


@router.post("/cohorts/{cohort}/trainees/{person}/name")
def rename(room: InCohort, person: str, name: Text = "") -> Response:
    def change(arranged: Arrangements) -> None:
        arranged.name = forms.line(name, MAX_NAME)

    supervision.arrange(room.store, room.cohort, room.trainee(person), change)
    return go(f"{room.home}/trainees/{person}", "saved")
