import pytest

from practicum.core.transcripts import timing, transcript

ROLES = {"Ann": "counsellor", "Ben": "client"}
CUES = (
    (2, 6, "Ann", "What brings you here?"),
    (10, 14, "Ben", "It is hard to say."),
    (20, 24, "Ben", "My drinking,\nI suppose."),
    (23, 25, "Ann", "Go on."),
    (26, 36, "Tutor", "Take your time."),
    (39, 43, "Ben", "I am tired."),
    (47, 49, "Ann", "Worn out."),
)


def measured(text):
    return timing.measure(transcript.read(text.encode(), "file").stretches, ROLES)


@pytest.mark.parametrize(
    ("head", "cue"),
    [
        ("WEBVTT\n\n", "00:{0:02}.000 --> 00:{1:02}.000\n<v {2}>{3}</v>\n\n"),
        ("", "{0}\n00:00:{0:02},000 --> 00:00:{1:02},000\n{2}: {3}\n\n"),
        ("", "0:00:{0:02}.000,0:00:{1:02}.000\n{2}:\n{3}\n\n"),
    ],
)
def test_captions_give_talk_time_and_silences_also_within_a_turn(head, cue):
    found = measured(head + "".join(cue.format(*each) for each in CUES))
    assert (found.counsellor_seconds, found.client_seconds, found.talk_time_share) == (8, 12, 0.4)
    assert timing.in_words(found) == [
        "Talk time: 40% is the counsellor's (0:08, to the client's 0:12).",
        "Silences over 3 seconds: 3 (broken: 1 by the counsellor, 2 by the client).",
        "The longest lasted 6.0 seconds from 0:14, and the client broke it.",
    ]


def test_two_people_in_one_cue_share_its_time():
    found = measured("WEBVTT\n\n00:00.000 --> 00:08.000\n<v Ann>Well?\n<v Ben>I could not say\n")
    assert found.talk_time_share == 0.25 and found.longest_silence is None


def test_start_times_alone_give_no_figures():
    assert measured("[00:00:01] Ann: Hello.\n[00:00:09] Ben: Hello.") is None
