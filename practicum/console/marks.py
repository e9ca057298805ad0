"""Marking a session, and changing whether it counts as handed in."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest

from fastapi import APIRouter, Response

from practicum.console import forms, sessions
from practicum.console.access import Classroom, InCohort, found, go
from practicum.console.forms import Seen, Text, Texts, Ticked
from practicum.console.queue import Filtered
from practicum.core.cohort import Criterion
from practicum.core.errors import PracticumError
from practicum.core.messages import Outgoing
from practicum.core.patient import coursework
from practicum.core.patient.feedback.notes import Mark, Notes, Score
from practicum.core.patient.session import Session
from practicum.core.store.outbox import Letter
from practicum.core.teaching import supervision
from practicum.core.teaching.attempts import Attempt
from practicum.core.teaching.trainee import Entry, Trainee

router = APIRouter(prefix="/cohorts/{cohort}")

SESSION = "/trainees/{person}/sessions/{number}"

MAX_MARK = 20
MAX_SCORE_COMMENT = 300


@dataclass(frozen=True)
class Typed:
    value: str
    remark: str
    tell: bool
    scores: dict[str, tuple[str, str]]
    """Each criterion's points and comment, by its id."""


@router.post(SESSION + "/mark")
def mark(
    room: InCohort,
    person: str,
    number: int,
    chosen: Filtered,
    value: Text = "",
    remark: Text = "",
    tell: Ticked = False,
    criterion: Texts = None,
    points: Texts = None,
    note: Texts = None,
    close: Ticked = False,
    renew: Ticked = False,
    seen: Seen = "",
) -> Response:
    """`close` also hands in an open session. `renew` moves the mark to a rubric that has changed."""
    rows = zip_longest(criterion or [], points or [], note or [], fillvalue="")
    typed = Typed(value, remark, tell, {name: (given, why) for name, given, why in rows})
    trainee, transcript = room.transcript(person, number)
    if not transcript.entry.takes_mark:
        raise PracticumError("Only an assessed session, or one that was assigned, can be marked.")
    try:
        done = _save(room, trainee, transcript.entry, typed, seen, close=close, renew=renew)
    except PracticumError as error:
        return sessions.page(room, person, number, chosen, error, marking=typed)
    return go(sessions.here(room, person, number) + chosen.query(), done)


@router.post("/assignments/{assignment}/marks")
def send_all(room: InCohort, assignment: str) -> Response:
    task = found(room.cohort.assignment(assignment))
    for trainee in room.trainees():
        if (entry := trainee.attempt(task)) and entry.has_unsent_mark:
            send = partial(_send, room, trainee, entry.session)
            supervision.annotate(room.store, trainee.id, entry.session, send)
    return go(f"{room.home}/assignments/{assignment}", "sent")


@router.post(SESSION + "/close")
def close(room: InCohort, person: str, number: int, chosen: Filtered) -> Response:
    _attempt(room, person, number).close()
    return go(sessions.here(room, person, number) + chosen.query(), "closed")


@router.post(SESSION + "/reopen")
def reopen(room: InCohort, person: str, number: int, chosen: Filtered) -> Response:
    _attempt(room, person, number).reopen()
    return go(sessions.here(room, person, number) + chosen.query(), "given_back")


@router.post(SESSION + "/set-aside")
def set_aside(room: InCohort, person: str, number: int, chosen: Filtered) -> Response:
    if room.transcript(person, number)[1].entry.session.case not in room.cases():
        raise PracticumError("That case has been withdrawn, so they could not start it again.")
    _attempt(room, person, number).set_aside()
    return go(sessions.here(room, person, number) + chosen.query(), "set_aside")


def _attempt(room: Classroom, person: str, number: int) -> Attempt:
    trainee, _ = room.transcript(person, number)
    return Attempt(room.store, room.cohort, trainee, number, room.supervisor.name)


def _save(
    room: Classroom,
    trainee: Trainee,
    entry: Entry,
    typed: Typed,
    seen: str,
    *,
    close: bool,
    renew: bool,
) -> str:
    session = entry.session
    task = room.cohort.once_set(entry.assignment)
    rubric = entry.rubric(task)

    def check(notes: Notes) -> None:
        forms.check_fresh(
            seen,
            forms.fingerprint(notes.mark, rubric, entry.summary.attempts),
            "The mark, the rubric or the session changed after you opened this page, so nothing "
            "was saved. The form holds what you typed. Save again to use it.",
        )

    check(entry.notes)
    given = Mark(
        by=room.supervisor.name,
        value=forms.line(typed.value, MAX_MARK),
        remark=forms.paragraph(typed.remark),
        scores=_scores(task.rubric if task and renew else rubric, typed),
    )
    is_blank = not (given.value or given.remark or given.scores)
    if close and not session.ended:
        Attempt(room.store, room.cohort, trainee, session.number, room.supervisor.name).close()

    def change(notes: Notes) -> Letter | None:
        check(notes)
        before, notes.mark = notes.mark, None if is_blank else given
        if before and (before.result, before.account("en")) == (given.result, given.account("en")):
            given.message = before.message
        is_due = (
            typed.tell and not is_blank and (not given.message or given.message in entry.refused)
        )
        return _letter(room, trainee, session, given) if is_due else None

    supervision.annotate(room.store, trainee.id, session, change)
    return "unmarked" if is_blank else "marked" if given.result else "remarked"


def _send(room: Classroom, trainee: Trainee, session: Session, notes: Notes) -> Letter | None:
    given = notes.mark
    return _letter(room, trainee, session, given) if given and not given.message else None


def _letter(room: Classroom, trainee: Trainee, session: Session, given: Mark) -> Letter | None:
    """Make the mark's chat message, and note its id in the mark."""
    if trainee.address is None:
        return None
    text = coursework.marked(coursework.title_of(session, room.cohort), given, trainee.language)
    message = Outgoing(text=text, is_tracked=True)
    given.message = message.id
    return Letter(to=trainee.address, message=message)


def _scores(rubric: Sequence[Criterion], typed: Typed) -> list[Score]:
    scores = []
    for criterion in rubric:
        given, comment = typed.scores.get(criterion.id, ("", ""))
        points = forms.number(given)
        if given.strip() and (points is None or not 0 <= points <= criterion.top):
            raise PracticumError(f"“{criterion.name}” takes a number from 0 to {criterion.top:g}.")
        comment = forms.line(comment, MAX_SCORE_COMMENT)
        scores.append(
            Score(
                **criterion.model_dump(include=set(Criterion.model_fields)),
                points=points,
                comment=comment,
            )
        )
    return scores if any(s.points is not None or s.comment for s in scores) else []
