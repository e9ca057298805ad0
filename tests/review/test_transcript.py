"""Who is taken as whom, and what is refused."""

import pytest

from practicum.core.errors import PracticumError
from practicum.core.transcripts import coding, speakers
from practicum.core.transcripts.records import Transcript, Utterance
from practicum.core.transcripts.speakers import UnclearSpeakersError
from tests.review.transcript_files import read

CUE = b"WEBVTT\n\n00:01.000 --> 00:02.000\n"


def spoken_by(*names):
    return Transcript([Utterance(name, "Hello.") for name in names])


@pytest.mark.parametrize(
    ("counsellor", "client"),
    [
        ("T", "C"),
        ("T", "P"),
        ("C", "Patient"),
        ("C", "CL"),
        ("P", "Client"),
        ("Doctor", "Patient"),
        ("Therapist", "Dr. Lee"),
        ("Counsellor", "Nurse"),
        ("Student counsellor", "Volunteer"),
        ("Volunteer", "Caller"),
        ("Counselor (Ann)", "Sam T"),
    ],
)
def test_speakers_names_are_understood_in_either_order(counsellor, client):
    for order in ([counsellor, client], [client, counsellor]):
        roles = speakers.roles(spoken_by(*order), "file")
        assert roles == {counsellor: "counsellor", client: "client"}


@pytest.mark.parametrize(
    "names",
    [
        ["C", "P"],
        ["S", "T"],
        ["Speaker 1", "Speaker 2"],
        ["C", "Sam"],
        ["Student", "Volunteer"],
        ["Student", "Nurse"],
        ["Ann", "Dr Lee"],
        ["Ann", "Client's mother"],
        ["Trainee", "Teacher"],
    ],
)
def test_unclear_speakers_are_asked_about(names):
    with pytest.raises(UnclearSpeakersError, match="--counsellor"):
        speakers.roles(spoken_by(*names), "file")
    roles = speakers.roles(spoken_by(*names), "file", [names[0].upper()])
    assert roles == {names[0]: "counsellor", names[1]: "client"}


@pytest.mark.parametrize("third", ["Teacher", "Reed, Kim", "Mario"])
def test_someone_who_only_interrupts_is_left_out(third):
    said = read(f"{third}: Start.\nMaria: Well?\nJohn: No.\nMaria: Why?\nJohn: Because.")
    with pytest.raises(UnclearSpeakersError):
        speakers.roles(said, "file")
    assert speakers.roles(said, "file", ["maria"]) == {"Maria": "counsellor", "John": "client"}


def test_two_who_could_be_the_client_are_asked_about():
    said = spoken_by(*["Ann Lee", "Sam", "Kim"] * 2)
    with pytest.raises(UnclearSpeakersError, match=r"the client: Sam, Kim\. .* --client"):
        speakers.roles(said, "file", ["Ann"])
    couple = speakers.roles(said, "file", ["Ann"], ["Sam", "Kim"])
    assert couple == {"Ann Lee": "counsellor", "Sam": "client", "Kim": "client"}
    assert list(speakers.roles(said, "file", ["Ann"], left_out=["Kim"])) == ["Ann Lee", "Sam"]
    with pytest.raises(PracticumError, match="two roles"):
        speakers.roles(said, "file", ["Ann"], ["Ann"])
    with pytest.raises(PracticumError, match="no such speaker"):
        speakers.roles(said, "file", ["Bo"])


def test_only_what_names_show_is_suggested():
    assert speakers.suggestions(spoken_by("Student", "Volunteer")) == {}
    assert speakers.suggestions(spoken_by("Teacher", "Maria", "John")) == {"Teacher": None}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "holds no turns"),
        (b"Just some prose.\nAnd more.", "names no speakers"),
        (b"WEBVTT\nKind: captions\nLanguage: en\n\n00:01.000 --> 00:02.000\nHello.", "no speakers"),
        (b"[00:01.000 --> 00:02.000] Yes\n[00:02.000 --> 00:03.000] No\n" * 3, "no speakers"),
        (CUE + b"<v T>Hi\n\n00:02.000 -> 00:03.000\n<v C>Hi", "file, line 6: this caption's times"),
        (b"\x89PNG\0\0\0\x01\xff\xfe", "not a text file"),
        (b"%PDF-1.7", "is a PDF"),
        (b"PK\3\4broken", "neither text nor Word"),
        (b'{"segments": [', "JSON is damaged"),
        (b"speaker,text\nT,Well, then\nC,Yes", "file, line 2, has more cells"),
        (b"T,Well, then I came\nC,Yes you did\nT,So I did", "file, line 1, has more cells"),
        (b'speaker,text\nT,"Well\nC,Yes\nT,So', "file:2: a quotation mark is never closed"),
        (b"speaker,text\n,Well\nC,Yes", "file, line 2, has no speaker"),
        (b"transcript_id,speaker,text\n1,T,Hi\n2,T,Hi", "several transcripts"),
        (b"T: Hello\nT: Anyone?", "only one speaker"),
        (b"T: Hi\nC: Hi\n" * 1001, "over 2,000 turns"),
        (b"x\n" * 50_001, "over 50,000 lines"),
        (b"x" * 2_000_001, "over the limit of 2 MB"),
        ("T: سلام، خوش آمدید\nC: ممنونم".encode(), "not in English"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_its_cause(data, cause):
    with pytest.raises(PracticumError, match=cause):
        coding.review(read(data), "file")
