"""One session: reading it, commenting on a turn, and correcting a label."""

from fastapi import APIRouter, Response

from practicum.console import chain, forms, pages
from practicum.console.access import Classroom, InCohort, found, go
from practicum.console.forms import Seen, StaleError, Text, Texts, Ticked
from practicum.console.queue import Filter, Filtered
from practicum.core.catalogue import say
from practicum.core.errors import PracticumError
from practicum.core.language import excerpt
from practicum.core.messages import Outgoing
from practicum.core.patient.cases import vocabulary
from practicum.core.patient.feedback.notes import Comment, Correction, Notes
from practicum.core.patient.session import Turn
from practicum.core.store import members
from practicum.core.store.outbox import Letter
from practicum.core.teaching import supervision
from practicum.core.teaching.trainee import Trainee, Transcript

router = APIRouter(prefix="/cohorts/{cohort}/trainees/{person}/sessions/{number}")


@router.get("")
def session(room: InCohort, person: str, number: int, chosen: Filtered) -> Response:
    return page(room, person, number, chosen)


@router.post("/turns/{turn}/comment")
def comment(
    room: InCohort, person: str, number: int, turn: str, chosen: Filtered, text: Text
) -> Response:
    trainee, transcript = room.transcript(person, number)
    subject, words = _turn(transcript, turn), forms.paragraph(text)
    if not words:
        raise PracticumError("The comment is empty.")

    def change(notes: Notes) -> Letter:
        notes.comments.append(Comment(by=room.supervisor.name, turn=turn, text=words))
        return Letter(to=subject.address, message=_carry(notes.comments[-1], subject, trainee))

    supervision.annotate(room.store, person, transcript.entry.session, change)
    return go(here(room, person, number) + chosen.query(), "commented", f"turn-{turn}")


@router.post("/turns/{turn}/resend")
def resend(
    room: InCohort, person: str, number: int, turn: str, chosen: Filtered, message: Text = ""
) -> Response:
    """Send a refused comment again, to wherever the trainee last wrote from."""
    trainee, transcript = room.transcript(person, number)
    subject = _turn(transcript, turn)

    def change(notes: Notes) -> Letter | None:
        refused = next((c for c in notes.comments if c.message == message), None)
        if refused is None or message not in transcript.entry.refused:
            return None
        to, carried = trainee.address or subject.address, _carry(refused, subject, trainee)
        if to != subject.address:
            carried.quote = carried.reply_to = None
        return Letter(to=to, message=carried)

    supervision.annotate(room.store, person, transcript.entry.session, change)
    return go(here(room, person, number) + chosen.query(), "commented", f"turn-{turn}")


@router.post("/turns/{turn}/labels")
def correct(
    room: InCohort,
    person: str,
    number: int,
    turn: str,
    chosen: Filtered,
    moves: Texts = None,
    repeat: Ticked = False,
    restore: Ticked = False,
    seen: Seen = "",
) -> Response:
    _, transcript = room.transcript(person, number)
    subject, picked = _turn(transcript, turn), list(dict.fromkeys(moves or []))
    if set(picked) - set(_labels(transcript)):
        raise PracticumError("This case has no such label.")
    made = Correction(by=room.supervisor.name, turn=turn, moves=picked, is_repeat=repeat)

    def change(notes: Notes) -> None:
        forms.check_fresh(
            seen,
            forms.fingerprint(notes.correction(subject)),
            "This turn's labels were changed after you opened it. Save again to use yours.",
        )
        others = [c for c in notes.corrections if c.turn != subject.id]
        notes.corrections = others if restore else [*others, made]

    try:
        supervision.annotate(room.store, person, transcript.entry.session, change)
    except StaleError as error:
        return page(room, person, number, chosen, error, correcting=made)
    return go(here(room, person, number) + chosen.query(), "corrected", f"turn-{turn}")


def page(
    room: Classroom,
    person: str,
    number: int,
    chosen: Filter,
    error: PracticumError | None = None,
    **typed: object,
) -> Response:
    """After an `error`, `typed` puts the supervisor's own values back in their form."""
    trainee, transcript = room.transcript(person, number)
    room.log_view([trainee], f"session {number}")
    entry, scenario = transcript.entry, transcript.scenario
    task = room.cohort.once_set(entry.assignment)
    return room.page(
        "session",
        forms.status_of(error) if error else 200,
        trainee=trainee,
        entry=entry,
        task=task,
        rubric=entry.rubric(task),
        is_set=room.cohort.assignment(entry.session.assignment) is not None,
        scenario=scenario,
        steps=steps_of(transcript),
        path=chain.path(transcript.turns, entry.session.line),
        labels=_labels(transcript),
        unsent=members.unsent(room.store, person, trainee.accounts),
        here=here(room, person, number),
        query=chosen.query(),
        problem=str(error or ""),
        **typed,
    )


def steps_of(transcript: Transcript) -> list[list[chain.Chain]]:
    entry = transcript.entry
    return chain.steps(
        transcript.scenario, transcript.turns, entry.session.line, entry.notes, entry.flags
    )


def here(room: Classroom, person: str, number: int) -> str:
    return f"{room.home}/trainees/{person}/sessions/{number}"


def _carry(comment: Comment, turn: Turn, trainee: Trainee) -> Outgoing:
    """Make the comment's chat message, and note its id in the comment."""
    said = excerpt(turn.said, 80)
    words = say("course.comment", trainee.language, by=comment.by, said=said, text=comment.text)
    message = Outgoing(text=words, quote=turn.ref, reply_to=turn.reply_id, is_tracked=True)
    comment.message = message.id
    return message


def _turn(transcript: Transcript, turn: str) -> Turn:
    return found(next((each for each in transcript.turns if each.id == turn), None))


def _labels(transcript: Transcript) -> dict[str, str]:
    known = vocabulary.of(transcript.scenario)
    return {name: pages.label(name) for name in known if known[name].speaker == "counsellor"}
