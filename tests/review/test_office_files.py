import io
import zipfile

import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from practicum.core.errors import PracticumError
from tests.review.transcript_files import ROWS, SAID, TURNS, excel, fill, lines, read, turns, word

PARAGRAPHS = lines("{who}: {text}").split("\n")
ANALYSED = [["No.", "Speaker", "Verbatim", "What I would do differently"]] + [
    [str(n), who, text, "You should stop now."] for n, (who, text) in enumerate(ROWS, 1)
]
COVER = [["Counsellor", "Nora Vale"], ["Client", "Sam Reed"], ["Date", "10 March 2026"]]
BY_NAME = [["Nora" if who == "Therapist" else "Sam", text] for who, text in ROWS]
RUBRIC = [
    ["Criterion", "Mark", "Comment"],
    ["Empathy", "4", "Warm throughout."],
    ["Pace", "3", "A little fast."],
]


def nested(document):
    frame = fill(document.add_table(0, 2), [["Part A", ""]])
    fill(frame.cell(0, 1).add_table(0, 4), ANALYSED)


def merged(document):
    rows = [
        *ANALYSED[:3],
        ["The middle of the session"],
        ["3", "Therapist", SAID[2][:20]],
        ["", "", SAID[2][21:]],
        *ANALYSED[4:],
    ]
    table = fill(document.add_table(0, 4), rows)
    table.cell(3, 0).merge(table.cell(3, 3))
    table.cell(4, 1).merge(table.cell(5, 1))


def tracked(document):
    first = document.add_paragraph("Therapist: What ")
    for xml in (
        "<w:del {}><w:r><w:delText>on earth </w:delText></w:r></w:del>",
        "<w:ins {}><w:r><w:t>brings</w:t></w:r></w:ins>",
        "<w:moveFrom {}><w:r><w:t>moved away</w:t></w:r></w:moveFrom>",
        "<w:r {}><w:pict><w:txbxContent><w:p><w:r><w:t>In a box</w:t></w:r></w:p></w:txbxContent></w:pict></w:r>",
        '<w:sdt {}><w:sdtContent><w:r><w:t xml:space="preserve"> you here, Zoë?</w:t></w:r></w:sdtContent></w:sdt>',
    ):
        first._p.append(parse_xml(xml.format(nsdecls("w"))))
    document.add_comment(first.runs[0], "Client: Good start.")
    document.sections[0].header.paragraphs[0].text = "Therapist: confidential"
    document.sections[0].footer.paragraphs[0].text = "Page 1"


FILES = {
    "paragraphs": lambda: word(*PARAGRAPHS),
    "headings": lambda: word(*PARAGRAPHS, lambda d: d.add_heading("Looking back"), "I rushed."),
    "two columns": lambda: word(ROWS),
    "times between": lambda: word([[f"{who}:", "00:00:04", text] for who, text in ROWS]),
    "analysis": lambda: word("Verbatim 2", COVER, ANALYSED, "I think it went well.", RUBRIC),
    "cover and names": lambda: word(COVER, BY_NAME),
    "cover and paragraphs": lambda: word(COVER, *(f"{who}: {text}" for who, text in BY_NAME)),
    "labelled column": lambda: word(
        [["Transcription", "Better"], *([p, "Therapist: Stop it."] for p in PARAGRAPHS)]
    ),
    "a column each": lambda: word(
        [
            ["Counselor response", "Client statement", "Counselor's thoughts"],
            *([*SAID[n : n + 2], "I felt lost."] for n in (0, 2, 4)),
        ]
    ),
    "a column for each name": lambda: word(
        COVER, [["Nora", "Sam"], *(SAID[n : n + 2] for n in (0, 2, 4))]
    ),
    "a table for each exchange": lambda: word(
        *([*ROWS[n : n + 2], ["Skill used", "Open question"]] for n in (0, 2, 4))
    ),
    "over two pages": lambda: word(ANALYSED[:5], "", ANALYSED[5:]),
    "repeated header": lambda: word([*ANALYSED[:3], ANALYSED[0], *ANALYSED[3:]]),
    "one cell": lambda: word([["\n".join(PARAGRAPHS)]]),
    "nested": lambda: word(nested),
    "merged": lambda: word(merged),
    "tracked": lambda: word(tracked, *PARAGRAPHS[1:]),
    "excel": lambda: excel(Cover=COVER, Session=[["Week 3"], [], *ANALYSED], Marks=RUBRIC),
    "excel with a number": lambda: excel(Session=[[w, 20 if t == "20" else t] for w, t in ROWS]),
    "excel with a cover": lambda: excel(Session=[*COVER, [], ["Speaker", "Text"], *BY_NAME]),
    "excel in one column": lambda: excel(Session=[[line] for line in PARAGRAPHS]),
}


@pytest.mark.parametrize("kind", FILES)
def test_word_and_excel_give_the_same_turns(kind):
    said = read(FILES[kind]())
    assert turns(said) == TURNS
    assert len(said.speakers) == 2


def test_margins_and_deleted_words_are_shown_as_set_aside():
    aside = " ".join(line.text for line in read(FILES["tracked"]()).set_aside)
    for words in ("on earth", "moved away", "In a box", "Good start", "confidential", "Page 1"):
        assert words in aside


def repacked(data, path, change):
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(packed, "w", 8) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name.endswith(path) else old.read(name))
    return packed.getvalue()


def with_body(xml):
    return repacked(
        word(*PARAGRAPHS), "/document.xml", lambda d: d.replace(b"<w:sectPr", xml + b"<w:sectPr")
    )


def with_sheet(old, new):
    return repacked(excel(Session=ROWS), "sheet1.xml", lambda data: data.replace(old, new))


def test_a_large_picture_and_a_huge_declared_size_cost_nothing():
    assert turns(read(repacked(word(*PARAGRAPHS), ".jpeg", lambda _: bytes(40_000_000)))) == TURNS
    assert turns(read(with_sheet(b"A1:B6", b"A1:XFD1048576"))) == TURNS


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: with_body(b"<w:p><w:r><w:t>so</w:t></w:r></w:p>" * 420_000), "too long"),
        (lambda: with_body(b"<w:p/>" * 60_000), "over 50,000 lines"),
        (lambda: with_body(b" " * 31_000_000), "too long"),
        (lambda: with_body(b"<w:p>"), "damaged"),
        (
            lambda: with_body(b"<w:tbl><w:tr><w:tc>" * 500 + b"</w:tc></w:tr></w:tbl>" * 500),
            "damaged",
        ),
        (lambda: with_sheet(b'<row r="6"', b'<row r="99999999999"'), "over 50,000 lines"),
        (lambda: excel(One=ROWS, Two=ROWS), "on 2 sheets"),
        (lambda: word(*PARAGRAPHS)[:-200], "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_too_long_or_damaged_is_refused(make, cause):
    with pytest.raises(PracticumError, match=cause):
        read(make())
