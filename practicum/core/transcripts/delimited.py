"""Reading CSV, tab-separated text and Markdown tables."""

import csv
from collections import Counter
from collections.abc import Iterator

from practicum.core import tables
from practicum.core.errors import PracticumError
from practicum.core.transcripts import grid, labels, wording
from practicum.core.transcripts.columns import (
    MAX_COLUMNS,
    SAMPLE_ROWS,
    Columns,
    Row,
    headed,
    labelled,
    unheaded,
)
from practicum.core.transcripts.records import Line

SAMPLE_CHARACTERS = 30_000


def read(text: str, name: str) -> list[Line] | None:
    """Return None for prose, though that too is full of commas."""
    for separator in tables.SEPARATORS:
        sample = list(_sample(text, separator))
        if columns := _columns(sample, separator, text):
            rows = [Row(*record) for record in tables.records(text, name, separator)]
            rows = [row for row in rows if not _is_blank(row)]
            _check_widths(rows, columns, name, separator)
            return list(grid.lines(rows, columns, name))
    return None


def _sample(text: str, separator: str) -> Iterator[Row]:
    lines = text[:SAMPLE_CHARACTERS].splitlines(keepends=True)
    for record in csv.reader(lines, delimiter=separator, skipinitialspace=separator != "\t"):
        row = Row(0, [cell.strip() for cell in record[:MAX_COLUMNS]])
        if not _is_blank(row):
            yield row


def _is_blank(row: Row) -> bool:
    is_note = len(row.cells) == 1 and row.cells[0].startswith("#")
    return is_note or not "".join(row.cells).strip(":- ")


def _columns(rows: list[Row], separator: str, text: str) -> Columns | None:
    rows = rows[:SAMPLE_ROWS]
    columns = headed(rows)
    if columns and columns.speaker is not None and "text" in columns.headings:
        return columns
    body = rows[columns.first_row :] if columns else rows
    if not body or 10 * sum(len(row.cells) > 1 for row in body) < 8 * len(body):
        return None
    if (split := labelled(rows)) and len(set(split.headings) - {""}) > 1:
        is_headed = not wording.SPEECH.isdisjoint(split.headings[min(split.speech)].split())
        if is_headed and not columns:
            return split
    found = (labels.find(line) for line in text[:SAMPLE_CHARACTERS].split("\n")[: len(rows)])
    named = [
        label
        for label in found
        if label and label.style in ("colon", "chat") and wording.is_name(label.name)
    ]
    if 2 * len(named) > len(body) and not (columns and separator != ","):
        return None
    return columns or unheaded(rows) or (split if separator in "\t|" else None)


def _check_widths(rows: list[Row], columns: Columns, name: str, separator: str) -> None:
    """An unquoted comma would cut a turn short."""
    body = rows[columns.first_row :]
    widths = Counter(len(row.cells) for row in body if len(row.cells) > max(columns.speech))
    width = len(columns.headings) or min(widths, default=0)
    for row in body:
        if any(row.cells[width:]) and (columns.headings or separator in ",;"):
            raise PracticumError(
                f"{name}, line {row.number}, has more cells than the table has columns. "
                f"Put quotation marks around text that holds {separator!r}."
            )
