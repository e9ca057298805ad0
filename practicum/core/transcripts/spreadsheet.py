"""Reading an Excel workbook."""

import datetime
import io
import warnings
from collections.abc import Iterable, Iterator

import openpyxl

from practicum.core.errors import PracticumError
from practicum.core.transcripts import archive, grid
from practicum.core.transcripts.columns import MAX_COLUMNS, Columns, Row, columns_of
from practicum.core.transcripts.records import MAX_LINES, Allowance, Line

MAX_SHEETS = 30
MAX_BLANK_ROWS = 1_100_000
"""A little over a whole sheet, which is how far formatting a column can reach."""


def read(package: io.BytesIO, name: str) -> list[Line]:
    sheets = _sheets(package, name)
    found = {title: columns for title, rows in sheets.items() if (columns := columns_of(rows))}
    # A cover sheet's `Counsellor | Nora` looks like a very short dialogue.
    talk = [title for title in found if _is_talk(sheets[title], found[title])] or list(found)
    if len(talk) > 1:
        raise PracticumError(
            f"{name} has transcripts on {len(talk)} sheets. Save each in a file of its own."
        )
    lines: list[Line] = []
    for title, rows in sheets.items():
        if title in talk:
            lines += grid.lines(rows, found[title], name)
        elif not talk and all(sum(map(bool, row.cells)) == 1 for row in rows):
            lines += (Line(row.number, "".join(row.cells)) for row in rows)
        else:
            lines += (Line(0, line.text, "aside") for line in grid.set_aside(rows))
    return lines


def _is_talk(rows: list[Row], columns: Columns) -> bool:
    return any("?" in row.cell(column) for row in rows for column in columns.speech)


def _sheets(package: io.BytesIO, name: str) -> dict[str, list[Row]]:
    allowance, sheets, blanks = Allowance(name), {}, iter(range(MAX_BLANK_ROWS))
    try:
        with warnings.catch_warnings(action="ignore"):  # of features that hold no text
            book = openpyxl.load_workbook(package, read_only=True, data_only=True, keep_links=False)
            if len(book.worksheets) > MAX_SHEETS:
                raise PracticumError(f"{name} has over {MAX_SHEETS} sheets. Split it up.")
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()
                    values = sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True)
                    sheets[sheet.title] = list(_rows(values, allowance, blanks))
    except PracticumError:
        raise
    except Exception:  # the library lets through whatever its zip and XML parsers raise
        raise archive.damaged(name) from None
    return sheets


def _rows(
    values: Iterable[tuple[object, ...]], allowance: Allowance, blanks: Iterator[int]
) -> Iterator[Row]:
    for number, row in enumerate(values, 1):
        if row.count(None) == len(row):
            if next(blanks, None) is None:
                allowance.take("", MAX_LINES + 1)
            continue
        cells = []
        for value in row:
            cells.append(_as_typed(value))
            allowance.take(cells[-1], 0)
        while cells and not cells[-1]:
            cells.pop()
        allowance.take("")
        if cells:
            yield Row(number, cells)


def _as_typed(value: object) -> str:
    if isinstance(value, datetime.time) and not value.second:
        return value.strftime("%H:%M")
    return "" if value is None else str(value).replace("_x000D_", "").strip()
