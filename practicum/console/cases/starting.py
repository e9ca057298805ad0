"""Making a draft of another course's file, and discarding a draft."""

from typing import Annotated

from fastapi import APIRouter, Form, Response, UploadFile

from practicum.console.access import InCohort, go
from practicum.console.cases import paragraph, published, sources
from practicum.console.cases.reading import fits_the_form, read
from practicum.core.errors import PracticumError
from practicum.core.messages import new_id
from practicum.core.patient.cases import library, yamlfile
from practicum.core.store.case_drafts import CaseDraft, Edit
from practicum.core.textfile import decode

router = APIRouter(prefix="/cohorts/{cohort}/case-editor")


@router.post("/import")
def import_(room: InCohort, file: UploadFile) -> Response:
    """Nothing reaches trainees until the draft is published."""
    try:
        draft = CaseDraft(text=_text(file))
        draft.view = "form" if fits_the_form(room, draft.text) else "yaml"
        reading = read(room, draft)
        if reading.document and library.is_pack(reading.document):
            raise PracticumError(
                "That file is a curriculum's rules, not a case. Whoever runs the server "
                "can put it in the folder PRACTICUM_CASES."
            )
        draft.title = reading.title
        sources.drafts(room).save(draft, Edit(new_id(), 0, ""))
    except PracticumError as error:
        return published.shelf(room, 400, str(error))
    return go(f"{sources.editor_path(room, draft.id)}&step=check", "imported")


def _text(file: UploadFile) -> str:
    data = file.file.read(yamlfile.MAX_BYTES + 1)
    if len(data) > yamlfile.MAX_BYTES:
        raise PracticumError(f"A case's file may have {yamlfile.MAX_BYTES:,} bytes. That has more.")
    if not (text := decode(data, "That file")).strip():
        raise PracticumError("That file is empty.")
    return text


@router.post("/discard")
def discard(
    room: InCohort, draft: Annotated[str, Form()], stamp: Annotated[str, Form()] = ""
) -> Response:
    drafts = sources.drafts(room)
    stored = drafts.get(draft)
    if not drafts.discard(draft, stamp):
        return go(f"{room.home}/cases", "not_discarded")
    if stored:
        paragraph.cancel(room, stored)
    return go(f"{room.home}/cases", "discarded")
