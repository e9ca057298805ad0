"""What a speaker said is not set aside for its wording alone, and what nobody said still is."""

import pytest

from practicum.core.errors import PracticumError
from practicum.core.transcripts import transcript
from tests.review.transcript_files import NAMES, SAID, TURNS, lines, read, turns

FORMS = {
    "colon": "{who}: {text}",
    "above": "{who}\n{text}\n",
    "otter": "{who}  0:0{n}\n{text}\n",
    "dash": "{who} - {text}",
    "captions": "{n}\n00:00:0{n}.000 --> 00:00:09.000\n{who}: {text}\n",
}
PLAIN = lines(FORMS["colon"])
NOTICES = [
    "Look at page 2 of 4 and tell me what you see.",
    "I was so upset that I left the meeting",
    "Then Dad left the meeting",
]


def doubted(said):
    return {line.number for found in said.doubts.values() for line in found}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("words", [*NOTICES, "Page 2 of 4"])
def test_a_turn_that_is_worded_like_a_notice_is_speech(form, words):
    said = read(lines(FORMS[form], names=NAMES).replace(SAID[2], words))
    assert [u.text for u in said] == [*SAID[:2], words, *SAID[3:]]


@pytest.mark.parametrize("form", ["colon", "above", "otter"])
@pytest.mark.parametrize(
    "more",
    [
        *NOTICES,
        "Thoughts: I would be better off dead.\nIt was a bad night.",
        "Note: two dry days a week, and\na walk after work.",
        "Situation: At home.\nFeelings: Hopeless.\nPlan: None.",
        "Skills: I have none.",
        "Bad feelings\nThey come at night.",
        "(I took the pills.)",
        "14",
    ],
)
def test_a_line_that_could_be_a_note_stays_in_its_turn_and_is_named(form, more):
    text = lines(FORMS[form], names=NAMES).replace(SAID[1], f"{SAID[1]}\n{more}")
    said = read(text)
    assert [u.text for u in said] == [SAID[0], " ".join([SAID[1], *more.split("\n")]), *SAID[2:]]
    assert text.split("\n").index(more.split("\n")[0]) + 1 in doubted(said)


def test_a_remark_after_a_turn_is_cut_only_if_it_names_a_skill():
    said = read(PLAIN.replace("late.", "late. (Bad thoughts)").replace("day?", "day? (Summary)"))
    assert turns(said) == [TURNS[0], ("client", f"{SAID[1]} (Bad thoughts)"), *TURNS[2:]]
    assert doubted(said) == {2}


def test_a_last_paragraph_is_speech_where_every_paragraph_is_set_apart():
    said = read(lines(FORMS["colon"], "\n\n") + "\n\nI think about ending my life.")
    assert said.utterances[-1].text == f"{SAID[5]} I think about ending my life."
    assert doubted(said) == {13}


@pytest.mark.parametrize(
    "text",
    [
        lines("{who}: {text}\nThoughts: I felt lost."),
        PLAIN + "\n\nReflection\nI talked too much.",
    ],
)
def test_a_note_that_only_its_place_shows_is_set_aside_and_named(text):
    said = read(text)
    assert turns(said) == TURNS and said.doubts["unowned"]


@pytest.mark.parametrize(
    "extra", ["Client left the meeting", "Reed: Verbatim, Page 1 of 2", "Page 1 of 2"]
)
def test_a_real_notice_is_still_set_aside(extra):
    said = read(PLAIN.replace(SAID[1], f"{SAID[1]}\n{extra}"))
    assert turns(said) == TURNS and [line.text for line in said.set_aside] == [extra]


@pytest.mark.parametrize("title", ["", "Date: 5 January\n\n"])
@pytest.mark.parametrize(
    "opening",
    [
        "Client: Depressed",
        "Client: Suicidal, again, since Monday",
        "Therapist: Nice weather out there.\nClient: Lovely",
        "Therapist: Name and age please\nClient: Sam Reed, 42",
        "Client: Depressed\nKim: Late again",
    ],
)
def test_opening_turns_are_no_cover_sheet(title, opening):
    said = read(f"{title}{opening}\n{PLAIN}")
    assert "\n".join(f"{u.speaker}: {u.text}" for u in said) == f"{opening}\n{PLAIN}"
    assert len(doubted(said)) == 1


@pytest.mark.parametrize(
    "cover",
    [
        "Therapist: Nora Vale\nClient: Sam\n",
        "Therapist: Nora\nClient: Sam\n\n",
        "Client: Sam\nDate: 5 January\n",
        "Date: 5 January\nClient: Sam Reed\n",
    ],
)
def test_a_cover_sheet_under_the_speakers_own_labels_is_still_set_aside(cover):
    said = read(cover + PLAIN)
    assert turns(said) == TURNS and not said.doubts


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", ["An", "He", "So-yeon", "In-ho Park", "AN NGUYEN"])
def test_a_name_that_is_also_a_word_is_a_speaker(form, name):
    said = read(lines(FORMS[form], names=["Maria", name]))
    assert [(u.speaker, u.text) for u in said] == list(zip(["Maria", name] * 3, SAID, strict=True))


@pytest.mark.parametrize(("client", "more"), [("Sam", "So: I went."), ("So", "So I went.")])
def test_a_word_that_is_also_a_name_begins_no_turn(client, more):
    text = lines(FORMS["colon"], names=["Maria", client])
    said = read(text.replace(SAID[0], f"{SAID[0]}\n{more}"))
    assert [u.text for u in said] == [f"{SAID[0]} {more}", *SAID[1:]]


@pytest.mark.parametrize(("count", "people"), [(3, 3), (13, 1)])
def test_numbered_clients_are_people_until_there_are_too_many(count, people):
    said = read("\n".join(f"Therapist: And you?\nClient {n + 1}: I came." for n in range(count)))
    assert len(said.speakers) == 1 + people


@pytest.mark.parametrize(
    "data", [b"Some prose.", b"%PDF", b"T: Hi\nT: Well?", b"PK\3\4", b'{"a": [']
)
def test_a_refusal_is_a_sentence_with_no_markup(data):
    with pytest.raises(PracticumError, match=r"^The transcript [a-z][^`]*\.$"):
        transcript.read(data, "The transcript")


def test_a_note_word_on_a_captions_second_line_is_no_speaker():
    said = read(lines(FORMS["captions"]).replace(SAID[0], f"{SAID[0]}\nPlan: Two dry days."))
    assert turns(said) == [("counsellor", f"{SAID[0]} Plan: Two dry days."), *TURNS[1:]]
