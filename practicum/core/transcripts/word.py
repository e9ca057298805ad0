"""Reading a Word file as it looks with its tracked changes accepted."""

import io
from collections.abc import Iterator
from typing import Any

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import qn

from practicum.core.errors import PracticumError
from practicum.core.transcripts import archive, grid
from practicum.core.transcripts.columns import (
    MAX_COLUMNS,
    SAMPLE_ROWS,
    Columns,
    Row,
    columns_of,
    headed,
    looks_like_header,
)
from practicum.core.transcripts.records import Allowance, Line

Element = Any
"""python-docx's own `text` leaves out inserted words, and its `cells` repeats merged ones."""

_P, _TABLE, _ROW, _CELL, _RUN = map(qn, ("w:p", "w:tbl", "w:tr", "w:tc", "w:r"))
_VALUE = qn("w:val")
_MARKS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_TEXTS = (qn("w:t"), qn("w:delText"))
_REMOVED = (qn("w:del"), qn("w:moveFrom"))
_UNSEEN = (qn("w:vanish"), qn("w:strike"), qn("w:dstrike"))
_MARGINS = ("header", "footer", "comments", "footnotes", "endnotes")


def read(package: io.BytesIO, name: str) -> list[Line]:
    try:
        document = docx.Document(package)
        margins = [
            parse_xml(link.target_part.blob)
            for link in document.part.rels.values()
            if link.reltype.endswith(_MARGINS) and not link.is_external
        ]
        body = document.element.body
    except Exception:  # the library lets through whatever its zip and XML parsers raise
        raise archive.damaged(name) from None
    reader = _Reader(name)
    found = list(reader.lines(body)) if body is not None else []
    paragraphs = (paragraph for margin in margins for paragraph in margin.iter(_P))
    around = dict.fromkeys(reader.text(paragraph) for paragraph in paragraphs)
    return [*found, *reader.asides, *(Line(0, text, "aside") for text in around)]


class _Reader:
    def __init__(self, name: str) -> None:
        self.name, self.allowance = name, Allowance(name)
        self.asides: list[Line] = []
        self.number = 0
        self._above: tuple[int, Columns] | None = None

    def lines(self, parent: Element) -> Iterator[Line]:
        for block in _children(parent, (_P, _TABLE)):
            if block.tag == _TABLE:
                yield from self._table(block)
                continue
            style = block.find(f"{qn('w:pPr')}/{qn('w:pStyle')}")
            is_heading = style is not None and style.get(_VALUE, "").startswith(
                ("Heading", "Title")
            )
            for part in self.text(block).split("\n"):
                yield Line(self.number, part, "heading" if is_heading and part else "text")

    def text(self, paragraph: Element) -> str:
        self.number += 1
        kept: list[str] = []
        removed: list[str] = []
        _gather(paragraph, kept, removed)
        text = "".join(kept)
        self.allowance.take(text, text.count("\n") + 1)
        if removed:
            self.asides.append(Line(self.number, "".join(removed), "aside"))
        return text

    def _table(self, table: Element) -> Iterator[Line]:
        if _is_frame(table):
            for row in _children(table, (_ROW,)):
                for cell in _children(row, (_CELL,)):
                    yield from self.lines(cell)
            return
        rows = [row for each in _children(table, (_ROW,)) if any((row := self._row(each)).cells)]
        width = max((len(row.cells) for row in rows), default=0)
        columns = headed(rows[:SAMPLE_ROWS])
        if not columns and self._above and self._above[0] == width and self._goes_on(rows):
            above = self._above[1]
            columns = Columns(above.speech, above.speaker, 0, above.headings)
        if columns := columns or columns_of(rows):
            self._above = (width, columns) if columns.headings and len(rows) > 2 else self._above
            yield from grid.lines(rows, columns, self.name)
            yield Line(self.number, "", "heading")
        else:
            yield from grid.set_aside(rows)

    def _goes_on(self, rows: list[Row]) -> bool:
        """Say whether a table with no header is the one above, carried on to a new page."""
        assert self._above
        return bool(rows) and not looks_like_header(rows[0], self._above[1])

    def _row(self, row: Element) -> Row:
        self.allowance.take("")
        number, cells = self.number + 1, [""] * _count(row, "w:trPr", "w:gridBefore", 0)
        own = list(_children(row, (_CELL,)))
        for cell in own:
            text = "\n".join(self.text(p) for p in _children(cell, (_P,))).strip()
            cells += [text, *[""] * (_count(cell, "w:tcPr", "w:gridSpan", 1) - 1)]
            if len(cells) > MAX_COLUMNS:
                raise PracticumError(f"{self.name} has a table of over {MAX_COLUMNS} columns.")
        return Row(number, cells, len(own) == 1 and len(cells) > 1 and bool(cells[0]))


def _is_frame(table: Element) -> bool:
    """A table of one column, or one drawn around the real table, only lays out the page."""
    rows = [list(_children(row, (_CELL,))) for row in _children(table, (_ROW,))]
    inner = (t for row in rows for cell in row for t in _children(cell, (_P, _TABLE)))
    longest = max((len(t.findall(_ROW)) for t in inner if t.tag == _TABLE), default=0)
    return all(len(row) < 2 for row in rows) or longest >= max(len(rows), 2)


def _children(parent: Element, tags: tuple[str, ...]) -> Iterator[Element]:
    """Look through content controls and other wrappers, but not inside what is found."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif len(child):
            yield from _children(child, tags)


def _count(element: Element, properties: str, tag: str, default: int) -> int:
    found = element.find(f"{qn(properties)}/{qn(tag)}")
    value = "" if found is None else found.get(_VALUE, "")
    return min(int(value[:3]), MAX_COLUMNS) if value.isdecimal() else default


def _gather(parent: Element, kept: list[str], removed: list[str]) -> None:
    for child in parent:
        tag = str(child.tag)
        if tag in _TEXTS:
            kept.append(child.text or "")
        elif tag in _MARKS:
            kept.append(_MARKS[tag])
        elif tag in _REMOVED or tag == _P or (tag == _RUN and _is_unseen(child)):
            # A paragraph inside a paragraph is in a text box.
            _gather(child, removed, removed)
            removed.append(" ")
        elif not tag.endswith(("Pr", "}Fallback")):
            _gather(child, kept, removed)


def _is_unseen(run: Element) -> bool:
    properties = run.find(qn("w:rPr"))
    return properties is not None and any(
        mark.tag in _UNSEEN and mark.get(_VALUE) not in ("0", "false", "off") for mark in properties
    )
