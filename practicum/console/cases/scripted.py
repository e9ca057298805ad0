"""Checking, trying and publishing a case's YAML in one request, for scripts. No draft is kept."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Response

from practicum.console.access import InCohort, go
from practicum.console.cases import page, publishing, sources, trial
from practicum.console.cases.reading import read
from practicum.core.patient.cases import yamlfile
from practicum.core.store.case_drafts import CaseDraft

router = APIRouter(prefix="/cohorts/{cohort}/cases")


@router.post("/{case}")
def revise(
    room: InCohort,
    case: str,
    text: Annotated[str, Form(max_length=yamlfile.MAX_BYTES)] = "",
    base: Annotated[int, Form(ge=0)] = 0,
    action: Annotated[Literal["check", "say", "restart", "publish"], Form()] = "check",
    said: Annotated[list[str] | None, Form()] = None,
) -> Response:
    draft = CaseDraft(case=case, base=base, view="yaml", text=text.replace("\r\n", "\n"))
    draft.said = [] if action == "restart" else trial.script(said or [])
    reading, step = read(room, draft), "say" if draft.said else "check"
    if action != "publish" or not (reading.scenario and reading.document):
        return page.editor(room, draft, step, reading=reading)
    name = reading.scenario.case.id
    if name != case and sources.form(room).is_taken(name):
        cause = "another case has this id; choose a new one"
        reading.problems.append(reading.document.problem(("id",), cause))
        return page.editor(room, draft, step, reading=reading)
    if name == case and base != sources.latest(room, case):
        return page.editor(room, draft, "publish", 400, reading)
    publishing.publish(room, name, base if name == case else 0, draft.text)
    return go(f"{room.home}/cases/{name}", "published")
