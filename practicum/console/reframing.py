"""Reframing: the records that students shared, and coarse figures on the rest."""

from fastapi import APIRouter, Response

from practicum.console.access import InCohort, found
from practicum.core.catalogue import entry
from practicum.core.reframe.worksheet import CRITERIA
from practicum.core.teaching.roster import MIN_PEOPLE

router = APIRouter(prefix="/cohorts/{cohort}")


@router.get("/reframing")
def shared(room: InCohort) -> Response:
    sheets = [(trainee, sheet) for trainee in room.trainees() for sheet in trainee.shared]
    return room.page(
        "reframing",
        sheets=sorted(sheets, key=lambda row: -row[1].at),
        aggregate=room.site.roster.aggregate(room.cohort.id),
        fewest=MIN_PEOPLE,
        traps=entry("reframe.traps"),
    )


@router.get("/trainees/{person}/reframes/{number}")
def worksheet(room: InCohort, person: str, number: int) -> Response:
    trainee = room.trainee(person)
    sheet = found(next((sheet for sheet in trainee.shared if sheet.number == number), None))
    room.log_view([trainee], f"reframing record {number}")
    return room.page(
        "worksheet", trainee=trainee, sheet=sheet, criteria=CRITERIA, traps=entry("reframe.traps")
    )
