"""One model-written dialogue, and ways to save it."""

import io

import docx
import openpyxl

from practicum.core.transcripts import coding, speakers, transcript

SAID = [
    "What brings you here, Zoë?",
    'My doctor said: "cut down", so I came; it was at 10:30 and I was late.',
    "It wasn't your idea. And still you came - & waited.",
    "20",
    "Twenty a week. What happens on a bad day?",
    "It goes stress --> drink --> row, and never <5 or >8.",
]
ROLES = ["Therapist", "Client"] * 3
NAMES = ["Nora Vale", "Sam Reed"] * 3
TURNS = list(zip(["counsellor", "client"] * 3, SAID, strict=True))
ROWS = [list(row) for row in zip(ROLES, SAID, strict=True)]


def lines(form, between="\n", names=ROLES):
    pairs = enumerate(zip(names * 3, SAID, strict=False), 1)
    return between.join(form.format(who=who, text=text, n=n) for n, (who, text) in pairs)


def delimited(rows, separator=","):
    quoted = (('"' + cell.replace('"', '""') + '"' for cell in row) for row in rows)
    return "\r\n".join(separator.join(row) for row in quoted)


def fill(table, rows):
    for row in rows:
        for cell, text in zip(table.add_row().cells, row, strict=False):
            cell.text = text
    return table


def word(*blocks):
    """A block is a paragraph's text, a table's rows, or a function that is given the document."""
    document = docx.Document()
    for block in blocks:
        if callable(block):
            block(document)
        elif isinstance(block, str):
            document.add_paragraph(block)
        else:
            fill(document.add_table(0, max(map(len, block))), block)
    return saved(document)


def excel(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return saved(book)


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def read(data):
    return transcript.read(data if isinstance(data, bytes) else data.encode(), "file")


def turns(said, *counsellors):
    roles = speakers.roles(said, "file", counsellors)
    return [(turn.role, turn.text) for turn in coding.turns_of(said, roles)]
