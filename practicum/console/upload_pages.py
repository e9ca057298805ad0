"""The pages of one uploaded transcript: its progress, its speakers and its report."""

from dataclasses import dataclass
from typing import Annotated
from weakref import WeakKeyDictionary

from fastapi import APIRouter, FastAPI, Form, Response
from fastapi.responses import JSONResponse

from practicum.console import upload_shelf
from practicum.console.access import SignedIn, Viewer, go
from practicum.console.upload_shelf import Shelf, Upload, Work
from practicum.core.catalogue import say
from practicum.core.errors import PracticumError
from practicum.core.transcripts import coding, recording_files, speakers, transcript
from practicum.core.transcripts.records import Role, Transcript, Utterance

router = APIRouter()

MAX_PASTED_BYTES = 1_000_000
"""Starlette reads no longer field."""
QUICK_SECONDS = 1.0
"""Work that ends this soon gets no progress page."""
SAMPLES = 2
LEFT_OUT = "left_out"
_ROLES: dict[str, Role] = {"counsellor": "counsellor", "client": "client"}
_SHELVES: WeakKeyDictionary[FastAPI, Shelf] = WeakKeyDictionary()
_LIMITS = {
    "file": transcript.MAX_BYTES,
    "text": transcript.MAX_TEXT_BYTES,
    "pasted": MAX_PASTED_BYTES,
    "turns": coding.MAX_TURNS,
    "minutes": upload_shelf.KEPT_MINUTES,
    "kept": upload_shelf.MOST_EACH,
    "recording": recording_files.MAX_BYTES,
    "length": recording_files.MAX_MINUTES,
    "people": recording_files.MAX_PEOPLE,
    "suffixes": recording_files.SUFFIXES,
}


@dataclass
class Voice:
    name: str
    turns: int
    samples: list[Utterance]
    choice: str
    suggestion: str


def shelf_of(viewer: Viewer) -> Shelf:
    return _SHELVES.setdefault(viewer.request.app, Shelf())


def upload_form(
    viewer: Viewer,
    status: int = 200,
    problem: str = "",
    pasted: str = "",
    is_recording: bool = False,
) -> Response:
    shelf, host = shelf_of(viewer), recording_files.remote_host(viewer.site.settings)
    own = shelf.of(viewer.supervisor.id)
    return viewer.page(
        "upload",
        status,
        problem="" if is_recording else problem,
        recording_problem=problem if is_recording else "",
        pasted=pasted,
        # A recording may be refused long after its sender has left the page.
        kept=[upload for upload in own if upload.transcript or upload.work or upload.is_recording],
        limits=_LIMITS,
        remote=host and say("review.recording.remote", host=host),
        busy=upload_shelf.BUSY * shelf.has_recording,
    )


def go_to(upload: Upload) -> Response:
    if work := upload.work:
        work.finished.wait(QUICK_SECONDS)
    return go(f"/review/{upload.token}")


@router.get("/review/{token}")
def current(viewer: SignedIn, token: str) -> Response:
    if not (upload := _own(viewer, token)):
        return _gone(viewer)
    if work := upload.work:
        return viewer.page("upload_progress", upload=upload, progress=_progress(work))
    if upload.transcript is None:
        return upload_form(viewer, 400, upload.problem, upload.pasted, upload.is_recording)
    if report := upload.report:
        return viewer.page("report", upload=upload, report=report, transcript=upload.transcript)
    return _speakers_page(viewer, upload, upload.problem)


@router.get("/review/{token}/progress")
def progress(viewer: SignedIn, token: str) -> Response:
    if not (upload := _own(viewer, token)):
        return JSONResponse({"working": False}, 404)
    work = upload.work
    return JSONResponse({"working": work is not None, **(_progress(work) if work else {})})


@router.get("/review/{token}/speakers")
def speakers_form(viewer: SignedIn, token: str) -> Response:
    if not (upload := _own(viewer, token)):
        return _gone(viewer)
    return _speakers_page(viewer, upload) if upload.transcript else go(f"/review/{token}")


@router.post("/review/{token}/speakers")
def set_speakers(
    viewer: SignedIn,
    token: str,
    role: Annotated[list[str] | None, Form()] = None,
    people: Annotated[int, Form()] = 0,
) -> Response:
    """`role` has one value for each speaker, in the order in which they first speak."""
    if not (upload := _own(viewer, token)):
        return _gone(viewer)
    if upload.transcript is None:
        return go(f"/review/{token}")
    if people and upload.by_people.get(people) is not upload.transcript:
        return _speakers_page(viewer, upload, "The number of people has changed. Choose again.")
    names = upload.transcript.speakers
    chosen = dict(zip(names, role or [], strict=False))
    roles = {name: _ROLES[choice] for name, choice in chosen.items() if choice in _ROLES}
    try:
        if open_ := [name for name in names if name not in roles and chosen.get(name) != LEFT_OUT]:
            raise PracticumError(f"Choose a role for {speakers.listed(open_)}.")
        if missing := [wanted for wanted in _ROLES if wanted not in roles.values()]:
            raise PracticumError(f"One of the speakers has to be the {missing[0]}.")
        shelf_of(viewer).code(upload, roles)
    except PracticumError as error:
        return _speakers_page(viewer, upload, str(error), chosen)
    return go_to(upload)


@router.post("/review/{token}/people")
def set_people(viewer: SignedIn, token: str, people: Annotated[int, Form()] = 0) -> Response:
    if not (upload := _own(viewer, token)):
        return _gone(viewer)
    if upload.transcript and people not in upload.by_people:
        return _speakers_page(viewer, upload, "That number of voices cannot be told apart.")
    if upload.transcript:
        shelf_of(viewer).set_people(upload, people)
    return go(f"/review/{token}/speakers")


@router.post("/review/{token}/delete")
def delete(viewer: SignedIn, token: str) -> Response:
    if not (upload := _own(viewer, token)):
        return _gone(viewer)
    work = upload.work
    shelf_of(viewer).remove(token)
    if work and work.stage == "transcribing":
        work.finished.wait(QUICK_SECONDS)
        return go("/review", "cancelled")
    return go("/review", "deleted")


def _own(viewer: Viewer, token: str) -> Upload | None:
    return shelf_of(viewer).get(viewer.supervisor.id, token)


def _gone(viewer: Viewer) -> Response:
    """Someone else's transcript looks the same as one that has been deleted."""
    return upload_form(viewer, 404, "That transcript is no longer here. Upload it again.")


def _progress(work: Work) -> dict[str, object]:
    if work.is_waiting:
        text = "Waiting for another transcript to finish."
    elif work.stage == "transcribing":
        text = work.step and f"{work.step}, {work.done}%"
    elif work.stage == "reading":
        text = "Reading it."
    else:
        text = say("review.progress", done=work.done, total=work.total) if work.total else ""
    return {"done": work.done, "total": work.total, "text": text or "Starting."}


def _speakers_page(
    viewer: Viewer, upload: Upload, problem: str = "", chosen: dict[str, str] | None = None
) -> Response:
    said = upload.transcript
    assert said
    suggested = {name: role or LEFT_OUT for name, role in speakers.suggestions(said).items()}
    if chosen is None and upload.roles:
        chosen = {name: upload.roles.get(name, LEFT_OUT) for name in said.speakers}
    shown = chosen or suggested
    voices = [
        Voice(name, turns, _samples(said, name), shown.get(name, ""), suggested.get(name, ""))
        for name, turns in speakers.turn_counts(said).items()
    ]
    doubts = [
        (say(f"review.doubts.{kind}", places=said.places(lines)), lines)
        for kind, lines in said.doubts.items()
    ]
    return viewer.page(
        "upload_speakers",
        400 if problem else 200,
        upload=upload,
        transcript=said,
        voices=voices,
        doubts=doubts,
        people=next((n for n, each in upload.by_people.items() if each is said), 0),
        problem=problem,
    )


def _samples(said: Transcript, name: str) -> list[Utterance]:
    """Prefer a speaker's first whole sentences to their `Hi` and `Mm-hm`."""
    own = [utterance for utterance in said if utterance.speaker == name]
    return ([u for u in own if len(u.text) > 20] or own)[:SAMPLES]
