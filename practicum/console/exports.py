"""What leaves the console: the gradebook, corrected labels and printable transcripts."""

import csv
import io
import re
from collections.abc import Iterator

from fastapi import APIRouter, Response

from practicum.console.access import InCohort, found
from practicum.console.sessions import steps_of
from practicum.core.cohort import Assignment, Cohort
from practicum.core.patient.feedback.progress import day
from practicum.core.teaching.trainee import Entry, Trainee, Transcript

router = APIRouter(prefix="/cohorts/{cohort}")

HEADINGS = (
    "Trainee",
    "Trainee code",
    "Case",
    "Due",
    "Mode",
    "Status",
    "Level",
    "Finished",
    "Mark",
    "Remark",
    "Marked by",
    "Turns",
    "Skilled turns (automatic)",
    "Harmful turns (automatic)",
    "Reflections (automatic)",
    "Questions (automatic)",
)
_FORMULA = re.compile(r"(^|;)(?=[\s\"\x00-\x1f]*[=+\-@＝＋－＠])")
"""Where Excel's separator is the semicolon, a cell also begins after one."""
_DATE_LIKE = re.compile(r"(?<!\d)(\d+) ?/ ?(\d+)")


def cell(value: object) -> str:
    return _FORMULA.sub(r"\1'", " ".join(str(value).split()))


@router.get("/gradebook.csv")
def gradebook(room: InCohort) -> Response:
    trainees, output = room.trainees(), io.StringIO()
    room.log_view(trainees, "gradebook")
    writer = csv.DictWriter(output, HEADINGS)
    writer.writeheader()
    for trainee in trainees:
        # The letter keeps Excel from reading a code such as 12e456 as a number.
        who = {"Trainee": cell(trainee.name), "Trainee code": f"T{trainee.id[:6]}"}
        writer.writerows(who | row for row in _grades(room.cohort, trainee))
    # Without the byte-order mark, Excel reads UTF-8 as the local code page.
    return _download("gradebook.csv", "text/csv", "\ufeff" + output.getvalue())


@router.get("/corrections.txt")
def corrections(room: InCohort) -> Response:
    """In the format of `training/examples/observer`, with no names."""
    lines = ["# Labels corrected by supervisors. Columns: labels | previous turn | text"]
    for trainee in room.trainees():
        if corrected := [entry for entry in trainee.entries if entry.notes.corrections]:
            room.log_view([trainee], "corrected labels")
            for entry in corrected:
                lines += _examples(room.transcript(trainee.id, entry.session.number)[1])
    return _download("counsellor-corrected.txt", "text/plain", "\n".join(lines) + "\n")


@router.get("/trainees/{person}/sessions/{number}/print")
def printable(room: InCohort, person: str, number: int) -> Response:
    trainee, transcript = room.transcript(person, number)
    room.log_view([trainee], f"session {number}, for printing")
    return room.page("print", sheets=[(trainee, transcript, steps_of(transcript))])


@router.get("/assignments/{assignment}/print")
def printable_assignment(room: InCohort, assignment: str) -> Response:
    wanted = found(next((a for a in room.cohort.assignments if a.id == assignment), None))
    handed_in = [(t, entry) for t in room.trainees() if (entry := _handed_in(wanted, t))]
    room.log_view((trainee for trainee, _ in handed_in), f"{wanted.case}, for printing")
    opened = [room.transcript(trainee.id, entry.session.number) for trainee, entry in handed_in]
    return room.page("print", sheets=[(*pair, steps_of(pair[1])) for pair in opened])


def _handed_in(assignment: Assignment, trainee: Trainee) -> Entry | None:
    """Prefer a session that has a mark, then the first to be finished."""
    own = [e for e in trainee.entries if e.session.assignment == assignment.id and e.is_finished]
    return min(own, key=lambda entry: entry.notes.mark is None, default=None)


def _grades(cohort: Cohort, trainee: Trainee) -> Iterator[dict[str, object]]:
    """Yield a row for each assignment, and for each other assessed session."""
    listed = set()
    for task in cohort.assignments:
        mode = "assessed" if task.assessed else "practice"
        row: dict[str, object] = {"Case": cell(task.case), "Due": task.due, "Mode": mode}
        if entry := _handed_in(task, trainee):
            listed.add(entry.session.number)
            status = "late" if task.is_late(entry.session.ended or 0) else "finished"
            yield row | _results(entry) | {"Status": status}
        elif trainee.is_member:
            yield row | {"Status": "started" if task.id in trainee.assignments else "not started"}
    for entry in trainee.entries:
        if entry.session.assessed and entry.is_finished and entry.session.number not in listed:
            row = {"Case": cell(entry.session.case), "Mode": "assessed", "Status": "extra"}
            yield row | _results(entry)


def _results(entry: Entry) -> dict[str, object]:
    tally, mark = entry.summary.tally, entry.notes.mark
    row: dict[str, object] = {
        "Level": entry.session.level,
        "Finished": day(entry.session.ended or 0),
    }
    counts = (tally.turns, tally.skilled, tally.harmful, tally.reflections, tally.questions)
    row |= zip(HEADINGS[-len(counts) :], counts, strict=True)
    if mark:
        value = _DATE_LIKE.sub(r"\1 of \2", mark.value)  # Excel would make 7/10 a date
        row |= {"Mark": cell(value), "Remark": cell(mark.remark), "Marked by": cell(mark.by)}
    return row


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


def _download(name: str, kind: str, text: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(text, media_type=f"{kind}; charset=utf-8", headers=headers)
