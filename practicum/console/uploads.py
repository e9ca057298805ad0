"""Coding a transcript from outside. It is read in memory and never stored."""

from typing import Annotated

from fastapi import APIRouter, Form, Response, UploadFile
from pydantic import TypeAdapter, ValidationError

from practicum.console.access import SignedIn
from practicum.core.errors import PracticumError
from practicum.core.transcripts import coding, transcript
from practicum.core.transcripts.speakers import UnclearSpeakersError

router = APIRouter()

MAX_BODY_BYTES = 3_000_000
NAME = "The transcript"
_HELD = TypeAdapter(list[transcript.Utterance])


@router.get("/review")
def form(viewer: SignedIn) -> Response:
    return viewer.page("upload")


@router.post("/review")
def review(
    viewer: SignedIn,
    file: UploadFile | None = None,
    pasted: Annotated[str, Form()] = "",
    held: Annotated[str, Form()] = "",
    counsellor: Annotated[list[str] | None, Form()] = None,
) -> Response:
    """While the page asks who the counsellor is, the turns wait in that page as `held`."""
    try:
        data = (file and file.file.read()) or pasted.encode()
        said = _HELD.validate_json(held) if held else transcript.read(data, NAME)
        report = coding.review(said, NAME, counsellor or ())
    except UnclearSpeakersError as error:
        return viewer.page("upload", speakers=error.speakers, held=_HELD.dump_json(said).decode())
    except ValidationError:
        return viewer.page("upload", 400, problem="The page lost the transcript. Send it again.")
    except PracticumError as error:
        return viewer.page("upload", 400, problem=str(error), pasted=pasted)
    return viewer.page("report", report=report)
