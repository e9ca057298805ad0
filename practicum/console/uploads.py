"""Taking in a transcript from outside. It is read in memory and never stored."""

from typing import Annotated

from fastapi import APIRouter, Form, Response, UploadFile
from pydantic import TypeAdapter, ValidationError
from starlette.formparsers import MultiPartParser

from practicum.console import upload_pages, upload_recordings
from practicum.console.access import SignedIn, Viewer
from practicum.console.upload_pages import upload_form
from practicum.console.upload_shelf import NAME, Upload
from practicum.core.errors import PracticumError
from practicum.core.transcripts import coding, speakers, transcript
from practicum.core.transcripts.records import Transcript, Utterance

router = APIRouter()
router.include_router(upload_recordings.router)
router.include_router(upload_pages.router)

MAX_BODY_BYTES = transcript.MAX_BYTES + 2 * upload_pages.MAX_PASTED_BYTES
BODY_LIMITS = {"/review": MAX_BODY_BYTES, upload_recordings.PATH: upload_recordings.MAX_BODY_BYTES}
_HELD = TypeAdapter(list[Utterance])

# Starlette would otherwise put a file of over 1 MB on the disk.
MultiPartParser.spool_max_size = MAX_BODY_BYTES


@router.get("/review")
def form(viewer: SignedIn) -> Response:
    return upload_form(viewer)


@router.post("/review")
def review(
    viewer: SignedIn,
    file: UploadFile | None = None,
    pasted: Annotated[str, Form()] = "",
    held: Annotated[str, Form()] = "",
    counsellor: Annotated[list[str] | None, Form()] = None,
    client: Annotated[list[str] | None, Form()] = None,
    keep: Annotated[bool, Form()] = False,
) -> Response:
    """The page's own form sends `keep`. A script does not, and gets its report in the answer."""
    data = file.file.read() if file else b""
    try:
        if not keep:
            said = _unheld(held) if held else transcript.read(data or pasted.encode(), NAME)
            return _at_once(viewer, said, counsellor or [], client or [])
        title = (file and file.filename) or ""
        if title and pasted.strip():
            raise PracticumError("There is both a file and pasted text. Send one at a time.")
        if not title and not pasted.strip():
            raise PracticumError("Choose a file, or paste a transcript.")
        upload = Upload(viewer.supervisor.id, title[:100] or "Pasted text", pasted)
        content = data or pasted.encode()
        upload_pages.shelf_of(viewer).add(upload, lambda _progress: transcript.read(content, NAME))
    except PracticumError as error:
        return upload_form(viewer, 400, str(error), pasted)
    return upload_pages.go_to(upload)


def _at_once(
    viewer: Viewer, said: Transcript, counsellors: list[str], clients: list[str]
) -> Response:
    """While the page asks who is who, the turns wait in that page as `held`."""
    try:
        roles = speakers.roles(said, NAME, counsellors, clients)
    except speakers.UnclearSpeakersError as error:
        return viewer.page(
            "upload_question",
            question=error,
            answered={"counsellor": counsellors, "client": clients},
            held=_HELD.dump_json(said.utterances, exclude_defaults=True).decode(),
        )
    return viewer.page("report", report=coding.code(said, NAME, roles), transcript=said)


def _unheld(held: str) -> Transcript:
    try:
        said = Transcript(_HELD.validate_json(held))
    except ValidationError:
        raise PracticumError("The page lost the transcript. Send it again.") from None
    transcript.check_speakers(said, NAME)
    return said
