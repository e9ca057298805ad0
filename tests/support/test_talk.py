import re

import pytest

from practicum.core.support import selector
from practicum.core.support.thread import KEY, STEPS, Thread

HARSH = "I got one question wrong in class, so everyone must think I'm an idiot."
STUCK = "I keep putting off my dissertation and playing games instead, and I want to change that."
GRIEF = "My grandmother died on Sunday and the house feels so empty."


@pytest.fixture
def talker(ada):
    ada.say("/talk")
    return ada


def last(user):
    return user.person.dossier().open(KEY, Thread).exchanges[-1]


@pytest.mark.parametrize(("text", "path"), [(HARSH, "cbt"), (STUCK, "reality"), (GRIEF, "person")])
def test_each_path_takes_and_stores_its_steps_and_why_shows_them(talker, text, path):
    [reply] = talker.say(text)
    assert last(talker).path == path and set(STEPS[path]) <= set(last(talker).steps)
    assert reply.text.count("?") == 1
    assert len(re.findall(r"^\d\. ", talker.hear("/why"), re.M)) == len(STEPS[path])


def test_grief_overrides_a_preference_and_holds_for_the_next_turns(talker):
    talker.hear("/path reality", HARSH)
    assert last(talker).path == "reality"
    talker.hear(GRIEF, STUCK)
    assert last(talker).path == "person"


def reading(flags=(), **routes):
    return selector.Reading(routes, "sad", True, "self", frozenset(flags))


def test_a_near_tie_does_not_flip_the_path():
    thread = Thread(path="reality")
    assert (
        selector.select(reading(cbt=0.5, reality=0.4, person=0.1), thread, False, [])[0]
        == "reality"
    )
    assert selector.select(reading(cbt=0.9, reality=0.1, person=0), thread, False, [])[0] == "cbt"


def test_hopelessness_gets_a_check_in_before_cbt():
    thread, hopeless = Thread(), reading(["hopeless"], cbt=1, reality=0, person=0)
    assert [selector.select(hopeless, thread, False, [])[1] for _ in range(2)] == [
        "hopeless",
        "cbt",
    ]


def test_it_asks_before_it_advises(talker):
    first = talker.hear(STUCK)
    assert last(talker).steps["plan"] not in first
    offer = talker.hear(
        "I waste every evening scrolling instead of studying and I want a better routine."
    )
    plan = last(talker).steps["plan"]
    assert plan not in offer and plan in talker.hear("yes please")


@pytest.mark.parametrize("text", ["hi", "thanks!", "Write me a Python function that sorts a list."])
def test_a_greeting_or_a_task_costs_no_analysis(talker, model, text):
    assert talker.say(text)[0].kind == "reply"
    assert (last(talker).path, model.requests) == (None, [])


@pytest.mark.parametrize(
    "bad",
    [
        "That is a cognitive distortion.",
        "It sounds like you have clinical depression.",
        "You should just get over it.",
        "My own sister did the same to me.",
        "It sounds like your whole life in that class is falling apart.",
    ],
)
def test_jargon_diagnosis_drama_and_unasked_advice_never_reach_the_person(talker, model, bad):
    model.script = [bad] * 2
    assert bad not in talker.hear(HARSH)


def test_replies_do_not_open_the_same_way(talker, model):
    model.fault = lambda: "It sounds like that was really painful for you."
    openings = [talker.hear(GRIEF).split(".")[0] for _ in range(3)]
    assert len(set(openings)) == 3


def test_a_stated_preference_takes_effect(talker):
    talker.hear("Shorter, please.", "Stop asking me questions.")
    reply = talker.hear(HARSH)
    assert "?" not in reply and reply.count(".") == 1


def test_a_model_that_cannot_write_persian_is_never_shown_trying(talker, model):
    notice, reply = talker.say("مادربزرگم فوت کرده و خیلی دلم براش تنگ شده")
    assert "نمی‌تواند فارسی" in notice.text
    assert reply.source == "authored" and not re.search("[a-z]", reply.text)
    assert "شما" in model.prompts()[0] and "Family" in model.prompts()[0]


def test_a_model_that_can_write_persian_does(talker, model):
    model.script = [
        "انگار جای خالی او برای شما خیلی سنگین است. بیشتر از همه دلتان برای چه چیزی تنگ شده؟"
    ]
    [reply] = talker.say("مادربزرگم فوت کرده و خیلی دلم براش تنگ شده")
    assert reply.source == "model" and "جای خالی" in reply.text
