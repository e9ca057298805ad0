"""The review queue: what needs a person comes first."""

from collections.abc import Sequence
from typing import Annotated, Literal
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Form, Response
from pydantic import BaseModel, Field

from practicum.console.access import InCohort, go
from practicum.console.forms import Ticked
from practicum.core.patient.feedback.notes import Notes, Reviewed
from practicum.core.teaching import supervision
from practicum.core.teaching.trainee import Entry, Trainee

router = APIRouter()

PAGE_ROWS = 50


class Filter(BaseModel):
    show: Literal["waiting", "reviewed", "all"] = "waiting"
    reason: Literal["", "any", "cue", "dispute", "rupture", "unsure", "mark", "refused"] = ""
    case: str = ""
    trainee: str = ""
    page: int = Field(1, ge=1)

    def query(self, **changes: object) -> str:
        """Spell the filter for a link, so that it follows the supervisor from session to session."""
        values = self.model_copy(update=changes).model_dump(exclude_defaults=True)
        return f"?{urlencode(values)}" if values else ""

    def rows(self, trainees: Sequence[Trainee]) -> list[tuple[Trainee, Entry]]:
        chosen = [trainee for trainee in trainees if self.trainee in ("", trainee.id)]
        rows = [(t, entry) for t in chosen for entry in t.entries if self._admits(entry)]
        return sorted(rows, key=lambda row: row[1].urgency, reverse=True)

    def _admits(self, entry: Entry) -> bool:
        if self.case and entry.session.case != self.case:
            return False
        if self.show != "all" and entry.awaits_review != (self.show == "waiting"):
            return False
        own = {"any": entry.flags, "mark": entry.needs_mark, "refused": entry.refused, "": True}
        return bool(own.get(self.reason, self.reason in entry.flags))


Filtered = Annotated[Filter, Depends()]


@router.get("/cohorts/{cohort}/queue")
def queue(room: InCohort, chosen: Filtered) -> Response:
    trainees = room.trainees()
    rows = chosen.rows(trainees)
    pages = max(-(-len(rows) // PAGE_ROWS), 1)
    chosen.page = min(chosen.page, pages)
    return room.page(
        "queue",
        rows=rows[(chosen.page - 1) * PAGE_ROWS : chosen.page * PAGE_ROWS],
        total=len(rows),
        pages=pages,
        chosen=chosen,
        trainees=trainees,
        cases=sorted(room.cases()),
    )


@router.post("/cohorts/{cohort}/trainees/{person}/sessions/{number}/reviewed")
def review(
    room: InCohort,
    person: str,
    number: int,
    chosen: Filtered,
    stamp: Annotated[str, Form(max_length=20)] = "",
    onward: Ticked = False,
    was_open: Ticked = False,
) -> Response:
    """`stamp` and `was_open` are what the page showed. With no stamp, the review is undone."""
    _, transcript = room.transcript(person, number)

    def change(notes: Notes) -> None:
        is_open = was_open or not transcript.entry.session.ended
        reviewed = Reviewed(by=room.supervisor.name, stamp=stamp, was_open=is_open)
        notes.reviewed = reviewed if stamp else None

    supervision.annotate(room.store, person, transcript.entry.session, change)
    done = "reviewed" if stamp else "reopened"
    for trainee, entry in chosen.rows(room.trainees()) if onward else []:
        if not entry.is_reviewed:
            path = f"{room.home}/trainees/{trainee.id}/sessions/{entry.session.number}"
            return go(path + chosen.query(), done)
    return go(f"{room.home}/queue{chosen.query()}", done)
