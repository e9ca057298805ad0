"""Coding a transcript from outside. It is read in memory and never stored."""

import base64
import binascii
from typing import Annotated

from fastapi import APIRouter, Form, Response, UploadFile

from practicum.console.access import SignedIn
from practicum.core.errors import PracticumError
from practicum.core.review import coding, transcript
from practicum.core.review.speakers import UnclearSpeakersError

router = APIRouter()

NAME = "The transcript"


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
    """While the page asks who the counsellor is, the file waits in that page as `held`."""
    try:
        data = (file and file.file.read()) or base64.b64decode(held) or pasted.encode()
        report = coding.review(transcript.read(data, NAME), NAME, counsellor or ())
    except UnclearSpeakersError as error:
        return viewer.page("upload", speakers=error.speakers, held=base64.b64encode(data).decode())
    except (PracticumError, binascii.Error) as error:
        return viewer.page("upload", 400, problem=str(error), pasted=pasted)
    return viewer.page("report", report=report)
