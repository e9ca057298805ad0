"""`/retry` after a voice note."""

import pytest

from practicum.core.catalogue import say
from practicum.core.conversation import mishearing
from practicum.core.patient.session import Session
from tests.kit.loopback import wait_for
from tests.kit.speech import speak

MISHEARD = "What do you and joy about smoking?"


def records(user):
    dossier = user.person.dossier()
    names = [name for name in dossier.names() if name != "profile"]
    return dict(zip(names, dossier.texts(names), strict=True))


def standing(user):
    dossier = user.person.dossier()
    return [turn.said for turn in dossier.get("session:1", Session).turns(dossier)]


@pytest.mark.parametrize(
    ("opening", "heard"),
    [
        (["/practice mi-smoking", "What brings you here?"], "You should just stop, it is stupid."),
        (["/talk", "/memory on"], "I work as a baker and my sister lives in Leeds."),
        (["/reframe"], "I mist the bus to work."),
    ],
)
def test_it_leaves_no_trace_in_any_mode(ada, aloud, opening, heard):
    ada.hear(*opening)
    before = records(ada)
    aloud(ada, heard)
    assert records(ada) != before
    assert ada.hear("/retry") == say("voice.taken_back")
    assert records(ada) == before


def test_it_waits_for_a_reply_that_is_still_being_written(ada, listener, model):
    ada.say("/talk")
    before = records(ada)
    model.open.clear()
    listener.script = ["My manager shouted at me today and I feel awful about it."]
    speak(ada)
    wait_for(lambda: model.requests)
    ada.post("/retry")
    wait_for(lambda: say("queue.after_reply") in [answer.text for answer in ada.read()])
    model.open.set()
    assert ada.settle()[-1].text == say("voice.taken_back") and records(ada) == before


def test_in_an_assessed_session_only_the_same_line_replaces_it(ada, aloud):
    ada.say("/practice mi-smoking assessed")
    aloud(ada, MISHEARD)
    assert ada.hear("/retry") == say("voice.mend") and standing(ada) == [MISHEARD]
    ada.say("What do you enjoy about smoking?")
    assert standing(ada) == ["What do you enjoy about smoking?"]
    assert MISHEARD in records(ada)["turn:1:1"]
    assert ada.hear("/retry") == say("practice.not_in_assessed")

    aloud(ada, "You are being very foolish about this.")
    assert say("voice.not_mended") in ada.hear("/retry", "It is your choice, and yours alone.")
    assert len(standing(ada)) == 3


def test_it_undoes_no_crisis_and_brings_back_nothing_withheld(trainee, aloud):
    aloud(trainee, "I want to")
    assert aloud(trainee, "kill myself")[0].kind == "crisis"
    assert mishearing.KEY not in records(trainee)
    trainee.say("/retry")
    assert "I want to" not in str(records(trainee).get("turn:1:1"))
    assert trainee.say("Hello?")[0].kind == "crisis"


@pytest.mark.parametrize("ending", [["/end"], ["/forget all", "yes"]])
def test_its_copy_does_not_outlive_a_deletion(ada, aloud, ending):
    ada.hear("/talk", *["/memory on"] * (len(ending) - 1))
    aloud(ada, "I keep a quokka, and I worry about it.")
    ada.hear(*ending)
    assert "quokka" not in str(records(ada))
