"""`/voice on`."""

import base64

import pytest

from practicum.core.catalogue import say
from practicum.core.messages import Speech
from practicum.core.models import audio, speech_choice
from practicum.core.models.piper import Piper
from practicum.core.patient import aloud
from practicum.core.patient.cases.library import Library
from practicum.core.patient.think.transitions import Mind
from practicum.workers.speaking import Speaking
from tests.kit.loopback import wait_for


@pytest.fixture
def listening(service, ada, speech_server):
    settings = service.settings.model_copy(update={"speech_url": speech_server.url})
    service.start("speaking", attend=Speaking(speech_choice.synthesiser(settings)).attend)
    ada.say("/voice on")
    assert ada.say("/practice mi-smoking")[-1].voice
    return ada


def test_the_voice_follows_the_text_and_never_delays_it(listening, speech_server, model):
    speech_server.open.clear()
    model.script = ["I like my break. Ring me on 020 7946 0958 about it."]
    listening.post("What do you enjoy about smoking?")
    reply, _feedback = wait_for(listening.read)
    speech_server.open.set()
    [spoken] = listening.settle()
    assert spoken.reply_to == reply.id and base64.b64decode(spoken.voice.ogg).startswith(b"OggS")
    asked = speech_server.said[-1]
    assert (asked["voice"], asked["input"][:9]) == ("onyx", reply.text[:9])
    assert "7946" not in asked["input"] and speech_server.said[0]["speed"] > 1
    listening.say("/voice off")
    assert not any(answer.voice for answer in listening.say("Tell me more about that."))


@pytest.mark.parametrize("text", ["I want to kill myself", "/pause", "/retry", "/end"])
def test_the_patient_does_not_speak_once_the_talk_has_moved_on(listening, speech_server, text):
    speech_server.open.clear()
    listening.post("What do you enjoy about smoking?")
    wait_for(lambda: len(speech_server.said) == 2 and listening.read())
    listening.post(text)
    wait_for(lambda: any(answer.source == "authored" for answer in listening.read()))
    speech_server.open.set()
    assert not any(answer.voice for answer in listening.settle())


def test_a_voice_that_fails_costs_only_the_sound(listening, speech_server):
    speech_server.status = 500
    assert [a.kind for a in listening.say("What do you enjoy?")] == ["reply", "feedback"]


def test_with_no_voice_running_it_says_so(ada):
    assert ada.hear("/voice on") == say("voice.unavailable")


def test_every_built_in_case_has_a_voice_and_its_pace_follows_its_state():
    cases = Library().cases()
    assert all(scenario.case.persona.sounds_like for scenario in cases.values())

    def pace(**states):
        return aloud.speech(cases["cbt-depression"], Mind(states=states, trust=0)).pace

    assert pace(affect="negative") < pace(affect="neutral") < pace(attitude="hostile")


def test_piper_speaks_at_the_pace_that_is_asked():
    piper = Piper({"woman": "en_US-ljspeech-medium"})
    line = "I nearly did not come. I have been in bed for most of the week."
    slow, quick = (audio.decode(piper.say(line, Speech(pace=p)), 60).seconds for p in (0.7, 1.4))
    assert 2 < quick < slow / 1.2
