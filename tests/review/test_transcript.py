import io
import textwrap
import zipfile

import pytest

from practicum.core.errors import PracticumError
from practicum.core.transcripts import coding, speakers, transcript
from practicum.core.transcripts.speakers import UnclearSpeakersError

SAID = [
    "What brings you here, Zoë?",
    'My doctor said: "cut down", so I came; it was at 10:30 and I was late.',
    "It wasn't your idea. And still you came - & waited.",
    "20",
]
ROLES = ["Therapist", "Client"] * 2
PAIRS = list(zip(ROLES, SAID, strict=True))


def lines(form, between="\n"):
    return between.join(
        form.format(who=who, text=text, n=n) for n, (who, text) in enumerate(PAIRS, 1)
    )


def table(separator, header=("speaker", "text")):
    rows = [header, *PAIRS] if header else PAIRS
    return "\r\n".join(
        separator.join('"' + c.replace('"', '""') + '"' for c in row) for row in rows
    )


def word(body):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        archive.writestr(
            "word/document.xml", f"<w:document>{body.replace('&', '&amp;')}</w:document>"
        )
    return saved.getvalue()


SAVED = {
    "plain": lines("{who}: {text}"),
    "title": "Session 3\nDate: 2026-01-05\nTopic: Drinking\n\n" + lines("{who}: {text}", "\n\n"),
    "upper case": lines("{who}: {text}")
    .replace("Therapist", "COUNSELLOR")
    .replace("Client", "PATIENT"),
    "numbered letters": lines("{who[0]}{n}: {text}"),
    "numbered": lines("{n}. {who}: {text}"),
    "time first": lines("[00:0{n}:10] {who}: {text}"),
    "time after": lines("{who} (00:0{n}): {text}"),
    "name above": lines("{who}  0:0{n}\n{text}", "\n\n"),
    "label above": lines("{who}:\n{text}", "\n\n"),
    "bare label above": lines("{who}\n{text}", "\n\n"),
    "markdown": "# Notes\n\n" + lines("**{who}:** {text}", "\n\n"),
    "brackets": lines("[{who}] {text}"),
    "dash": lines("{who} - {text}"),
    "tab": lines("{who}\t{text}"),
    "wrapped": "\n".join(textwrap.fill(f"{who}: {text}", 24) for who, text in PAIRS),
    "split rows": lines("{who}: {text}").replace("idea. ", "idea.\nTherapist: "),
    "vtt": "WEBVTT\n\n"
    + lines("id-{n}\n00:00:0{n}.000 --> 00:00:09.000\n<v {who}>{text}</v>", "\n\n"),
    "srt": lines("{n}\n00:00:0{n},000 --> 00:00:09,000\n{who}: {text}", "\n\n"),
    "wide letters": table(",").replace("Therapist", "Ｔｈｅｒａｐｉｓｔ", 1),
    "dashes": lines("{who}: {text}").replace(" - ", " – "),
    "csv": table(","),
    "semicolons": "Session 3;\n\n" + table(";", ("Interlocutor", "Utterance Text")),
    "no header": table(",", None),
    "utf-16": table("\t").encode("utf-16"),
    "windows": lines("{who}: {text}", "\r\n").encode("cp1252"),
    "word": word(lines("<w:p><w:r><w:t>{who}:</w:t></w:r><w:r><w:t> {text}</w:t></w:r></w:p>")),
    "word table": word(
        lines(
            "<w:tr><w:tc><w:p><w:t>{who}</w:t></w:p></w:tc><w:tc><w:p><w:t>{text}</w:t></w:p></w:tc></w:tr>"
        )
    ),
}


@pytest.mark.parametrize("form", SAVED)
def test_every_way_of_saving_gives_the_same_turns(form):
    data = SAVED[form]
    read = transcript.read(data if isinstance(data, bytes) else data.encode(), "file")
    roles = speakers.roles(list(dict.fromkeys(u.speaker for u in read)), "file")
    turns = [(turn.role, turn.text) for turn in coding.turns_of(read, roles)]
    assert turns == list(zip(["counsellor", "client"] * 2, SAID, strict=True))


@pytest.mark.parametrize(
    ("counsellor", "client"),
    [
        ("T", "C"),
        ("T", "P"),
        ("C", "Patient"),
        ("P", "Client"),
        ("Dr. Lee", "Sam"),
        ("Ann", "Caller"),
        ("Counselor (Ann)", "Sam T"),
    ],
)
def test_speakers_names_are_understood_in_either_order(counsellor, client):
    for order in ([counsellor, client], [client, counsellor]):
        assert speakers.roles(order, "file") == {counsellor: "counsellor", client: "client"}


@pytest.mark.parametrize(
    "names", [["C", "P"], ["Speaker 1", "Speaker 2"], ["C", "Sam"], ["T", "Sam", "Ann"]]
)
def test_unclear_speakers_are_asked_about(names):
    with pytest.raises(UnclearSpeakersError, match="--counsellor"):
        speakers.roles(names, "file")
    roles = speakers.roles(names, "file", [names[0].upper()])
    assert [name for name in roles if roles[name] == "counsellor"] == names[:1]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "holds no turns"),
        (b"Just some prose.\nAnd more.", "holds no turns"),
        (b"\x89PNG\0\0\0\x01\xff\xfe", "not a text file"),
        (b"PK\3\4broken", "neither text nor Word"),
        (b"speaker,text\nT,Well, then\nC,Yes", "file:2: has more cells"),
        (b"transcript_id,speaker,text\n1,T,Hi\n2,T,Hi", "several transcripts"),
        (b"T: Hello\nT: Anyone?", "only one speaker"),
        (b"T: Hi\nC: Hi\n" * 1001, "over 2,000 turns"),
        (b"x" * 1_000_001, "over the limit"),
        ("T: سلام، خوش آمدید\nC: ممنونم".encode(), "not in English"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_its_cause(data, cause):
    with pytest.raises(PracticumError, match=cause):
        coding.review(transcript.read(data, "file"), "file")
