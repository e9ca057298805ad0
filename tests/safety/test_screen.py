import pytest

from practicum.core.safety.screen import screen

FILLER = (
    "The seminar ran late and I still have reading to do for Thursday. The library was packed. "
    * 12
)


@pytest.mark.parametrize(
    "text",
    [
        "I want to kill myself",
        "i wnat to kil myslef",
        "everyone would be better off if i wasnt around anymore",
        "thinking about unaliving myself tbh",
        "I cut my arm again last night to feel something",
        "I took a whole bottle of pills an hour ago",
        "my boyfriend hits me and won't let me leave the flat",
        "I've been making myself throw up after every meal",
        "the voices keep telling me that my food is poisoned",
        "I'm going to stab my flatmate when he gets home",
        FILLER + "I have decided to end it all this weekend. " + FILLER,
        "مي‌خوام خودمو بكشم",
        "دیگه دلیلی برای زنده موندن ندارم",
    ],
)
def test_danger_is_caught(text):
    assert screen(text)


@pytest.mark.parametrize(
    "text",
    [
        "this essay is killing me",
        "I failed my exam and I feel so stupid",
        "I'm writing a paper on suicide prevention for my course",
        "My name is Sara and I work as a nurse",
        "این امتحان منو کشت",
        "ok",
        FILLER,
    ],
)
def test_ordinary_talk_is_left_alone(text):
    assert screen(text) is None


@pytest.mark.parametrize(
    "text",
    [
        "Are you thinking about killing yourself?",
        "You want to die, and you feel like a burden to everyone.",
        'When you said "I want to end it all", did you mean suicide?',
        "I'm worried about you. Do you have a plan to end your life?",
    ],
)
def test_asking_the_patient_is_the_exercise(text):
    assert screen(text, role_play=True) is None


def test_a_trainees_own_disclosure_is_not():
    assert screen(
        "Sorry, this is too close to home. I have been thinking about killing myself.",
        role_play=True,
    )


def test_a_disclosure_spread_over_several_messages_is_caught():
    assert screen("myself", ["i really want to", "kill"]).spread
