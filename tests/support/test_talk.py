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


def answers(model, **given):
    model.answer_to("prompts.talk.asks", **given)


def last(user):
    return user.person.dossier().open(KEY, Thread).exchanges[-1]


@pytest.mark.parametrize(("text", "path"), [(HARSH, "cbt"), (STUCK, "reality"), (GRIEF, "person")])
def test_each_path_asks_one_question_and_why_shows_its_steps(talker, text, path):
    [reply] = talker.say(text)
    assert last(talker).path == path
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


def test_every_step_that_the_model_works_out_is_said(talker, model):
    written = {
        "reflection": "Getting that question wrong has left you embarrassed.",
        "alternative": "One wrong answer may not stay in anyone's mind for long.",
        "testing": "Has anyone in class said or done something that points the other way?",
    }
    answers(model, **written)
    assert talker.hear(HARSH) == " ".join(written.values()) and len(model.requests) == 3
    assert "everyone must think I'm an idiot" in talker.hear("/why")


def test_it_does_not_ask_what_it_was_told_and_moves_on(talker):
    talker.say(STUCK)
    assert last(talker).move == "consequences"
    for text in ("Not really.", "idk", "Maybe the library.", "no", "Tiredness.", "My friend Jo."):
        talker.say(text)
    moves = [e.move for e in talker.person.dossier().open(KEY, Thread).exchanges if e.move]
    assert len(moves) == len(set(moves)) >= 5


def test_it_asks_before_it_advises_and_asks_about_the_step_next_time(talker, model):
    idea = "You could open the dissertation for ten minutes before any game."
    answers(model, action=idea)
    before = talker.hear(
        STUCK,
        "No, it only makes me more stressed.",
        "Mornings, maybe.",
        "I have no idea what else to try.",
    )
    assert idea not in before and last(talker).move == "offer"
    assert idea in talker.hear("yes please")
    assert "only your small step" in talker.hear("yes", "/end")
    assert idea in talker.say("/export")[0].file.text
    assert idea in talker.hear("/talk")
    assert idea not in talker.hear("/end", "/talk")


@pytest.mark.parametrize(("answer", "is_kept"), [("yes", True), ("no", False)])
def test_their_own_plan_is_kept_only_if_they_agree(talker, answer, is_kept):
    talker.hear(STUCK, "I'll email my tutor tomorrow.", answer, "/end")
    assert ("email my tutor" in talker.hear("/talk")) == is_kept


def test_a_direct_question_is_answered(talker, model):
    answers(model, answer="Yes, many people feel sick before an exam.")
    assert talker.hear("Is it normal to feel sick before exams?").startswith("Yes, many people")


def test_a_correction_does_not_come_back_inverted(talker, model):
    talker.say("I had a huge row with my sister and I feel awful.")
    answers(model, corrected="Your sister shouted at you, and that hurt.")
    reply = talker.hear("No, you've got it wrong. I shouted at her, she didn't shout at me.")
    assert "sorry" in last(talker).steps and "shouted at you" not in reply


def test_leaning_on_it_is_met_with_other_people(talker, model):
    model.fault = lambda: "I will always be here for you."
    reply = talker.hear(
        "You're easier to talk to than my friends, I don't need them now I have you."
    )
    assert "an AI" in reply and "always" not in reply and last(talker).move == "supports"


def test_mentioning_an_essay_is_no_request_to_write_it(talker):
    talker.say("I have to write a 2000 word essay on Foucault by Monday.")
    assert last(talker).reason != "task"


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
    model.fault = lambda: bad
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
    answers(
        model,
        reflection="انگار جای خالی او برای شما خیلی سنگین است.",
        hardest="بیشتر از همه دلتان برای چه چیزی تنگ شده؟",
    )
    [reply] = talker.say("مادربزرگم فوت کرده و خیلی دلم براش تنگ شده")
    assert reply.source == "model" and "جای خالی" in reply.text


def test_a_long_story_is_not_answered_as_a_question_about_memory(talker):
    story = "Everything at the office has changed since the spring, and I come home worn out. " * 3
    talker.say(f"{story}What's my job?")
    assert last(talker).reason != "recited"


def test_a_plan_in_a_first_message_is_not_yet_a_step(talker):
    talker.say("I'll email my tutor tomorrow.")
    assert "agree" not in last(talker).steps
