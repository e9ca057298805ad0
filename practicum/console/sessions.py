"""One session: reading it, commenting on a turn, correcting a label and giving a mark."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from practicum.console import chain, pages
from practicum.console.access import InCohort, found, go
from practicum.console.queue import Filtered
from practicum.core.catalogue import say
from practicum.core.errors import PracticumError
from practicum.core.language import excerpt
from practicum.core.messages import Outgoing
from practicum.core.patient.cases import vocabulary
from practicum.core.patient.feedback.notes import Comment, Correction, Mark, Notes
from practicum.core.patient.session import Turn
from practicum.core.teaching import supervision
from practicum.core.teaching.trainee import Transcript

router = APIRouter(prefix="/cohorts/{cohort}/trainees/{person}/sessions/{number}")

MAX_COMMENT = 1500
MAX_MARK = 20


@router.get("")
def session(room: InCohort, person: str, number: int, chosen: Filtered) -> Response:
    trainee, transcript = room.transcript(person, number)
    room.log_view([trainee], f"session {number}")
    entry, scenario = transcript.entry, transcript.scenario
    return room.page(
        "session",
        trainee=trainee,
        entry=entry,
        scenario=scenario,
        steps=steps_of(transcript),
        path=chain.path(transcript.turns, entry.session.line),
        labels=_labels(transcript),
        here=_here(room, person, number),
        query=chosen.query(),
        max_comment=MAX_COMMENT,
        max_mark=MAX_MARK,
    )


@router.post("/turns/{turn}/comment")
def comment(
    room: InCohort,
    person: str,
    number: int,
    turn: str,
    chosen: Filtered,
    text: Annotated[str, Form()],
) -> Response:
    trainee, transcript = room.transcript(person, number)
    subject, text, by = _turn(transcript, turn), _typed(text), room.supervisor.name
    if not text:
        raise PracticumError("The comment is empty.")
    words = say(
        "course.comment", trainee.language, by=by, said=excerpt(subject.said, 80), text=text
    )
    supervision.annotate(
        room.store,
        person,
        transcript.entry.session,
        lambda notes: notes.comments.append(Comment(by=by, turn=turn, text=text)),
        (subject.address, Outgoing(text=words, quote=subject.ref, reply_to=subject.reply_id)),
    )
    return go(_here(room, person, number) + chosen.query(), "commented", f"turn-{turn}")


@router.post("/turns/{turn}/labels")
def correct(
    room: InCohort,
    person: str,
    number: int,
    turn: str,
    chosen: Filtered,
    moves: Annotated[list[str] | None, Form()] = None,
    restore: Annotated[bool, Form()] = False,
) -> Response:
    _, transcript = room.transcript(person, number)
    subject, picked = _turn(transcript, turn), list(dict.fromkeys(moves or []))
    if set(picked) - set(_labels(transcript)):
        raise PracticumError("This case has no such label.")

    def change(notes: Notes) -> None:
        notes.corrections = [c for c in notes.corrections if c.turn != subject.id]
        if not restore:
            notes.corrections.append(Correction(by=room.supervisor.name, turn=turn, moves=picked))

    supervision.annotate(room.store, person, transcript.entry.session, change)
    return go(_here(room, person, number) + chosen.query(), "corrected", f"turn-{turn}")


@router.post("/mark")
def mark(
    room: InCohort,
    person: str,
    number: int,
    chosen: Filtered,
    value: Annotated[str, Form(max_length=MAX_MARK)] = "",
    remark: Annotated[str, Form()] = "",
    tell: Annotated[bool, Form()] = False,
) -> Response:
    trainee, transcript = room.transcript(person, number)
    marked = transcript.entry.session
    if not (marked.assessed and transcript.entry.is_finished):
        raise PracticumError("Only an assessed session that has ended can be marked.")
    given = Mark(by=room.supervisor.name, value=value.strip(), remark=_typed(remark))
    letter = None
    if tell and given.value:
        fields = {
            "by": given.by,
            "title": marked.title,
            "mark": given.value,
            "remark": given.remark,
        }
        words = say("course.marked", trainee.language, **fields)
        letter = transcript.turns[-1].address, Outgoing(text=words)

    def change(notes: Notes) -> None:
        notes.mark = given if given.value else None

    supervision.annotate(room.store, person, marked, change, letter)
    return go(_here(room, person, number) + chosen.query(), "marked" if given.value else "saved")


def steps_of(transcript: Transcript) -> list[list[chain.Chain]]:
    entry = transcript.entry
    return chain.steps(
        transcript.scenario, transcript.turns, entry.session.line, entry.notes, entry.flags
    )


def _here(room: InCohort, person: str, number: int) -> str:
    return f"{room.home}/trainees/{person}/sessions/{number}"


def _turn(transcript: Transcript, turn: str) -> Turn:
    return found(next((each for each in transcript.turns if each.id == turn), None))


def _labels(transcript: Transcript) -> dict[str, str]:
    known = vocabulary.of(transcript.scenario)
    return {name: pages.label(name) for name in known if known[name].speaker == "counsellor"}


def _typed(text: str) -> str:
    text = text.replace("\r\n", "\n").strip()
    if len(text) > MAX_COMMENT:
        raise PracticumError(f"That is over {MAX_COMMENT:,} characters. Shorten it.")
    return text
