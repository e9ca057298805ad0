"""Reading a table as spreadsheets really save it: any separator, title rows, blank rows."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from practicum.core.errors import PracticumError
from practicum.core.textfile import MAX_BYTES

SEPARATORS = ",;\t|"
HEADER_WITHIN_LINES = 30
MAX_ROWS = 20_000


@dataclass(frozen=True)
class Row:
    line: int
    cells: dict[str, str]
    problem: str | None = None
    """Why the cells may not be what the writer meant."""


def read_table(text: str, name: str, columns: Mapping[str, Sequence[str]]) -> list[Row] | None:
    """Return the rows under the header, or None if no header has all the columns.

    `columns` maps each wanted column to the other headings that it may have.
    """
    csv.field_size_limit(MAX_BYTES)
    lines = text.split("\n")
    for start, line in enumerate(lines[:HEADER_WITHIN_LINES]):
        for separator in SEPARATORS:
            headings = [
                _plain(cell)
                for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            ]
            places = {
                column: _place(headings, [column, *others]) for column, others in columns.items()
            }
            if all(place >= 0 for place in places.values()):
                if twice := [
                    headings[p] for p in places.values() if headings.count(headings[p]) > 1
                ]:
                    raise PracticumError(
                        f"{name}:{start + 1}: two columns are headed '{twice[0]}'. Rename one."
                    )
                return _rows(
                    "\n".join(lines[start + 1 :]), name, start + 1, separator, headings, places
                )
    return None


def _plain(heading: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", heading.casefold()))


def _place(headings: list[str], names: Sequence[str]) -> int:
    return next((headings.index(_plain(name)) for name in names if _plain(name) in headings), -1)


def records(
    text: str, name: str, separator: str, offset: int = 0
) -> Iterator[tuple[int, list[str]]]:
    """Yield each row's cells, with the line on which it begins."""
    csv.field_size_limit(MAX_BYTES)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != "\t")
    lines, done = text.split("\n"), 0
    for record in reader:
        line = offset + done + 1
        raw, done = "\n".join(lines[done : reader.line_num]), reader.line_num
        if "\n" in raw and raw.count('"') % 2:
            raise PracticumError(
                f"{name}:{line}: a quotation mark is never closed. Close it, or remove it."
            )
        yield line, [cell.strip() for cell in record]


def _rows(
    body: str, name: str, offset: int, separator: str, headings: list[str], places: dict[str, int]
) -> list[Row]:
    rows: list[Row] = []
    for line, cells in records(body, name, separator, offset):
        is_note = len(cells) == 1 and cells[0].startswith("#")
        if (
            not re.search(r"[^\s:-]", "".join(cells))
            or is_note
            or [_plain(c) for c in cells] == headings
        ):
            continue
        problem = None
        if any(cells[len(headings) :]):
            problem = f"has more cells than the header. Put quotation marks around text that holds {separator!r}"
        rows.append(
            Row(line, {c: cells[p] if p < len(cells) else "" for c, p in places.items()}, problem)
        )
        if len(rows) > MAX_ROWS:
            raise PracticumError(f"{name}: has over {MAX_ROWS:,} rows. Split it up.")
    return rows
