"""The gradebook, as CSV and as a workbook whose cells have types."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date

from fastapi import APIRouter, Response
from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from practicum.console.access import Classroom, InCohort
from practicum.console.exports import download
from practicum.core.cohort import Cohort
from practicum.core.teaching.trainee import Entry, Trainee

router = APIRouter(prefix="/cohorts/{cohort}")

WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
COUNTS = (
    "Turns",
    "Skilled turns (automatic)",
    "Harmful turns (automatic)",
    "Reflections (automatic)",
    "Questions (automatic)",
)
HEADINGS = (
    *("Trainee", "Trainee code", "Case", "Due", "Mode", "Status", "Level", "Finished"),
    *("Mark", "Remark", "Marked by", *COUNTS, "Assignment", "Points", "Out of"),
)
RUBRIC_HEADINGS = (
    *("Trainee", "Trainee code", "Assignment", "Due"),
    *("Criterion", "Points", "Out of", "Comment"),
)
_WIDE = ("Trainee", "Assignment", "Remark", "Criterion", "Comment")
_FORMULA = re.compile(r"(^|;)(?=[\s\"\x00-\x1f]*[=+\-@＝＋－＠])")
"""Where Excel's separator is the semicolon, a cell also begins after one."""
_DATE_LIKE = re.compile(r"(?<!\d)(\d+) ?/ ?(\d+)")
_NUMBER = re.compile(r"(?:0|[1-9][0-9]{0,8})(?:\.[0-9]{0,5}[1-9])?")
"""A mark that a spreadsheet would show exactly as it was typed."""

Value = str | int | float | date
Row = dict[str, Value]


def cell(value: object) -> str:
    return _FORMULA.sub(r"\1'", " ".join(str(value).split()))


@router.get("/gradebook.csv")
def as_csv(room: InCohort) -> Response:
    output = io.StringIO()
    writer = csv.DictWriter(output, HEADINGS)
    writer.writeheader()
    for row, _ in _rows(room):
        mark = _DATE_LIKE.sub(r"\1 of \2", str(row.get("Mark", "")))  # Excel makes 7/10 a date
        writer.writerow({name: cell(value) for name, value in (row | {"Mark": mark}).items()})
    # Without the byte-order mark, Excel reads UTF-8 as the local code page.
    return download("gradebook.csv", "text/csv; charset=utf-8", "\ufeff" + output.getvalue())


@router.get("/gradebook.xlsx")
def as_workbook(room: InCohort) -> Response:
    book, grades, scores = Workbook(write_only=True), [], list[Row]()
    for row, entry in _rows(room):
        mark = str(row.get("Mark", ""))
        grades.append(row | {"Mark": float(mark)} if _NUMBER.fullmatch(mark) else row)
        for score in entry.notes.mark.scores if entry and entry.notes.mark else []:
            points = "" if score.points is None else score.points
            own: Row = {"Criterion": score.name, "Out of": score.top, "Comment": score.comment}
            scores.append(row | own | {"Points": points})
    _add_sheet(book, "Gradebook", HEADINGS, grades)
    if scores:
        _add_sheet(book, "Rubrics", RUBRIC_HEADINGS, scores)
    output = io.BytesIO()
    book.save(output)
    return download("gradebook.xlsx", WORKBOOK, output.getvalue())


def _add_sheet(
    book: Workbook, title: str, headings: Sequence[str], rows: Iterable[Mapping[str, Value]]
) -> None:
    sheet = book.create_sheet(title)
    sheet.freeze_panes = "B2"

    def text(words: str) -> Cell:
        """Left to itself, the library would store words that begin with = as a formula."""
        made = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", words))
        made.data_type, made.number_format = "s", "@"
        return made

    heads = [text(heading) for heading in headings]
    for column, head in enumerate(heads, 1):
        head.font = Font(bold=True)
        width = 30 if head.value in _WIDE else max(len(str(head.value)) + 2, 14)
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.append(heads)
    for row in rows:
        values = (row.get(heading, "") for heading in headings)
        sheet.append([(text(v) if v else None) if isinstance(v, str) else v for v in values])


def _rows(room: Classroom) -> Iterator[tuple[Row, Entry | None]]:
    """Yield a row for each assignment, and for each other session that is assessed or marked."""
    trainees = room.trainees()
    room.log_view(trainees, "gradebook")
    for trainee in trainees:
        listed = set()
        for task in map(trainee.arrangements.applied_to, room.cohort.assignments):
            row = _heading(trainee, task.case, task.label, task.assessed)
            row |= {"Due": task.due, "Status": trainee.status(task)}
            if (entry := trainee.attempt(task)) and entry.is_finished:
                listed.add(entry.session.number)
                yield row | _results(entry), entry
            elif trainee.is_member:
                yield row, None
        for entry in trainee.entries:
            session, notes = entry.session, entry.notes
            if (
                (session.assessed or notes.mark)
                and entry.is_finished
                and session.number not in listed
            ):
                yield _other(room.cohort, trainee, entry) | _results(entry), entry


def _other(cohort: Cohort, trainee: Trainee, entry: Entry) -> Row:
    session, task = entry.session, cohort.once_set(entry.assignment)
    row = _heading(trainee, session.case, task.label if task else session.title, session.assessed)
    status = "withdrawn" if task in cohort.former_assignments else "extra"
    row["Status"] = "set aside" if entry.notes.set_aside else status
    return row | {"Due": task.due} if task else row


def _heading(trainee: Trainee, case: str, title: str, assessed: bool) -> Row:
    who: Row = {"Trainee": trainee.name, "Trainee code": trainee.code}
    return who | {"Case": case, "Assignment": title, "Mode": _mode(assessed)}


def _mode(assessed: bool) -> str:
    return "assessed" if assessed else "practice"


def _results(entry: Entry) -> Row:
    session, tally, mark = entry.session, entry.summary.tally, entry.notes.mark
    row: Row = {"Level": session.level, "Mode": _mode(session.assessed)}
    row["Finished"] = date.fromtimestamp(session.ended or 0)
    counts = (tally.turns, tally.skilled, tally.harmful, tally.reflections, tally.questions)
    row |= zip(COUNTS, counts, strict=True)
    if mark:
        row |= {"Mark": entry.result, "Remark": mark.remark, "Marked by": mark.by}
        if mark.total and entry.result:
            points = (int(n) if n.is_integer() else round(n, 2) for n in mark.total)
            row |= zip(("Points", "Out of"), points, strict=True)
    return row
