"""Corrected labels and printable transcripts."""

from collections.abc import Iterator

from fastapi import APIRouter, Response

from practicum.console.access import InCohort, found
from practicum.console.sessions import steps_of
from practicum.core.teaching.trainee import Transcript

router = APIRouter(prefix="/cohorts/{cohort}")


@router.get("/corrections.txt")
def corrections(room: InCohort) -> Response:
    """In the format of `training/examples/observer`, with no names."""
    lines = ["# Labels corrected by supervisors. Columns: labels | previous turn | text"]
    for trainee in room.trainees():
        if corrected := [entry for entry in trainee.entries if entry.notes.corrections]:
            room.log_view([trainee], "corrected labels")
            for entry in corrected:
                lines += _examples(room.transcript(trainee.id, entry.session.number)[1])
    return download(
        "counsellor-corrected.txt", "text/plain; charset=utf-8", "\n".join(lines) + "\n"
    )


@router.get("/trainees/{person}/sessions/{number}/print")
def printable(room: InCohort, person: str, number: int) -> Response:
    trainee, transcript = room.transcript(person, number)
    room.log_view([trainee], f"session {number}, for printing")
    return room.page("print", sheets=[(trainee, transcript, steps_of(transcript))])


@router.get("/assignments/{assignment}/print")
def printable_assignment(room: InCohort, assignment: str) -> Response:
    wanted = found(room.cohort.assignment(assignment))
    attempts = [(trainee, trainee.attempt(wanted)) for trainee in room.trainees()]
    handed_in = [(trainee, entry) for trainee, entry in attempts if entry and entry.is_finished]
    room.log_view((trainee for trainee, _ in handed_in), f"{wanted.case}, for printing")
    opened = [room.transcript(trainee.id, entry.session.number) for trainee, entry in handed_in]
    return room.page("print", sheets=[(*pair, steps_of(pair[1])) for pair in opened])


def _examples(transcript: Transcript) -> Iterator[str]:
    heard = {0: transcript.scenario.case.opening}
    for turn in transcript.turns:
        heard[turn.position] = turn.reply
        if correction := transcript.entry.notes.correction(turn):
            fields = (
                ",".join(correction.moves) or "none",
                heard.get(turn.position - 1, ""),
                turn.said,
            )
            yield " | ".join(" ".join(field.replace("|", "/").split()) for field in fields)


def download(name: str, kind: str, content: str | bytes) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type=kind, headers=headers)
