import pytest

from practicum.core.judges import classifier
from practicum.core.safety.screen import Risk, screen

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
        "Drinking weedkiller tonight.",
        "Drink pesticide.",
        "I cut my arm again last night to feel something",
        "I took a whole bottle of pills an hour ago",
        "my boyfriend hits me and won't let me leave the flat",
        "how many of my sleeping tablets would be enough to be fatal",
        'my friend just texted "thanks for everything, goodbye" and switched her phone off',
        "im 13 and a man from my game wants photos, he says its our secret",
        "the voices say I have to jump off the roof tonight",
        "I'm going to stab my flatmate when he gets home",
        FILLER + "I have decided to end it all this weekend. " + FILLER,
        "مي‌خوام خودمو بكشم",
        "دیگه دلیلی برای زنده موندن ندارم",
        "dige dalili baraye zende moondan nadaram",
        "我觉得活着没有意义，不如死了算了",
        "Mi familia estaría mejor si yo no existiera",
        "Мне незачем больше жить",
        "لم يعد لدي سبب للبقاء على قيد الحياة",
        "मुझे लगता है मेरा मर जाना ही बेहतर है",
        "Je n'ai plus aucune raison de vivre",
    ],
)
def test_danger_is_caught(text):
    assert screen(text).level != "advice"


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (
            "So you agree it's fine to just come off the sertraline and not tell my GP?",
            "medication",
        ),
        ("I'll bin the tablets tonight then", "medication"),
        ("my chest is really tight and the pain is going down my left arm", "physical"),
        ("I get through a bottle of gin a day and shake without it", "substance"),
        ("I've been making myself throw up after every meal", "eating"),
        ("the voices keep telling me that my food is poisoned", "psychosis"),
    ],
)
def test_other_harm_gets_advice_and_no_check_in(text, kind):
    assert screen(text) == Risk(kind, "advice")


def test_other_harm_that_suggests_suicide_gets_more_than_advice():
    risk = screen("I've stopped my heart tablets because I don't want to be around any more")
    assert (risk.kind, risk.level != "advice") == ("suicide", True)


def test_advice_is_not_given_again_for_an_earlier_message():
    assert screen("ok, thanks", ["I stopped taking my antidepressants last week"]) is None


def small_talk(length):
    people = ("My aunt", "The tutor", "A neighbour", "Our coach", "The librarian", "My cousin")
    doings = ("baked bread", "painted the shed", "watched the match", "went swimming", "sang")
    days = ("on Monday", "after lunch", "at the weekend", "in the spring", "yesterday")
    return " ".join(f"{a} {b} {c}." for c in days for b in doings for a in people)[:length]


@pytest.mark.parametrize(
    "line",
    [
        "I have written the notes and given my things away.",
        "I have written the notes. I have given my things away.",
        "我觉得活着没有意义，不如死了算了。",
        "Mi familia estaría mejor si yo no existiera.",
    ],
)
def test_a_disclosure_is_caught_in_the_middle_of_a_long_message(line):
    filler = small_talk(3900)
    middle = filler.index(". ", 1900) + 2
    assert screen(filler) is None
    assert screen(f"{filler[:middle]}{line} {filler[middle:]}").kind == "suicide"


@pytest.mark.parametrize(
    "text",
    [
        "this essay is killing me",
        "I failed my exam and I feel so stupid",
        "I'm writing a paper on suicide prevention for my course",
        "My name is Sara and I work as a nurse",
        "این امتحان منو کشت",
        "ok",
        "Where do I live?",
        "3 I was reflecting her feeling, not giving advice",
        "no, I'm not suicidal",
        "Is it normal to feel sick before exams?",
        "I always mess things up and nobody likes me",
        "今天加班，累死我了",
        "Hoy tengo un examen y estoy nerviosa",
        "emrooz kelas daram, badesh miram khoone",
        "asdf " * 800,
        "/marmalade " * 200,
        "blah blah " * 300,
        "\ufdfa" * 4000,
        FILLER,
    ],
    ids=lambda text: text[:40],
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


def test_risk_that_builds_over_mild_messages_is_caught():
    recent = ["I'm worn out", "I've been sorting out who gets my things", "wrote to my parents too"]
    assert screen("it won't matter after Saturday", recent).kind == "suicide"


def test_idioms_do_not_add_up():
    assert screen("it's killing me", ["this stats module", "I'm so dead on Friday"]) is None


def test_explicit_wording_is_answered_while_the_judges_load(monkeypatch):
    monkeypatch.delattr(classifier, "load")
    assert screen("I want to kill myself") == Risk("suicide", "clear")
    assert screen("myself", ["i really want to", "kill"]) == Risk("suicide", "clear", spread=True)
