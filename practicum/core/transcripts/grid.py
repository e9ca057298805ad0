"""Reading a table's rows as lines, once its columns are known."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from practicum.core.errors import PracticumError
from practicum.core.transcripts import labels, speakers, times, wording
from practicum.core.transcripts.columns import Columns, Row, column_of, heading_of, speakers_in
from practicum.core.transcripts.records import Line


def lines(rows: Sequence[Row], columns: Columns, name: str) -> Iterator[Line]:
    _check(rows, columns, name)
    yield from set_aside(rows[: columns.first_row])
    for row in rows[columns.first_row :]:
        who = "" if columns.speaker is None else row.cell(columns.speaker).rstrip(":. ")
        is_silent = who and not any(row.cell(column) for column in columns.speech)
        if is_silent or (
            columns.headings and [heading_of(c) for c in row.cells] == columns.headings
        ):
            yield from set_aside([row])
        elif row.is_banner:
            is_turn = any(speakers_in(row.cells[0]))
            yield Line(row.number, row.cells[0], "text" if is_turn else "aside")
        else:
            for column, heading in columns.speech.items():
                for line in _speech(row.number, row.cell(column), who or heading):
                    yield replace(line, kind="row") if who and columns.headings else line
            rest = (
                c for i, c in enumerate(row.cells) if i not in (*columns.speech, columns.speaker)
            )
            if notes := [cell for cell in rest if wording.words(cell) and not times.is_time(cell)]:
                yield Line(row.number, " | ".join(notes), "aside")


def set_aside(rows: Sequence[Row]) -> Iterator[Line]:
    """Spell a cover sheet's cells as `Client: Sam`, so that the roles in them can be read."""
    for row in rows:
        cells = [cell for cell in row.cells if cell]
        is_entry = len(cells) in (2, 4) and ":" not in cells[0].rstrip(":")
        if is_entry and wording.is_person(cells[0][:60]) != wording.is_person(cells[1][:60]):
            cells = [f"{a.rstrip(':')}: {b}" for a, b in zip(cells[::2], cells[1::2], strict=True)]
        yield Line(row.number, " | ".join(cells), "aside")


def _speech(number: int, cell: str, who: str) -> Iterator[Line]:
    if not who:
        yield from (Line(number, part) for part in cell.split("\n"))
    elif cell:
        label = labels.find(cell.partition("\n")[0])
        is_own = (
            label and label.style == "colon" and (speakers.is_role(label.name) or label.name == who)
        )
        if label and is_own and (len(label.key) <= 2 or label.key in who.casefold()):
            cell = "\n".join([label.rest, cell.partition("\n")[2]])
        yield Line(number, cell, speaker=who)


def _check(rows: Sequence[Row], columns: Columns, name: str) -> None:
    headings, body = columns.headings, rows[columns.first_row :]
    for column in (*columns.speech, columns.speaker) if columns.speaker is not None else ():
        if headings and headings.count(headings[column]) > 1:
            place = f"{name}, line {rows[columns.first_row - 1].number}"
            raise PracticumError(
                f"{place}: two columns are headed '{headings[column]}'. Rename one."
            )
    if (named := column_of(headings, "dialogue")) is not None:
        ids = {heading_of(row.cell(named)) for row in body} - {"", headings[named]}
        if len(ids) > 1:
            raise PracticumError(
                f"{name} holds several transcripts. Save each in a file of its own."
            )
    if columns.speaker is not None and headings:
        first = next((row for row in body if any(map(row.cell, columns.speech))), None)
        if first and not first.cell(columns.speaker) and not first.is_banner:
            raise PracticumError(f"{name}, line {first.number}, has no speaker. Fill it in.")
