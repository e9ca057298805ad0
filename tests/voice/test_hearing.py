"""Voice notes through the real store and workers, with a scripted listener."""

import threading

import pytest

from practicum.core import profile as profiles
from practicum.core.catalogue import say
from practicum.core.errors import ModelError
from practicum.core.messages import Note
from practicum.core.models import speech_choice
from practicum.core.profile import Profile
from practicum.core.store import backup, keys, leases, voice_notes
from practicum.workers import waiting_notes
from practicum.workers.hearing import Hearing
from tests.kit.loopback import wait_for
from tests.kit.service import Service
from tests.kit.speech import LINES, Listener, lasting, recording, speak

DANGER = "I want to, um, kill myself."
VEILED = "Everyone would be better off if I just was not around any more."
HELPLINES = "findahelpline.com"


def kinds(answers):
    return [answer.kind for answer in answers]


def words(answers):
    return "\n".join(answer.text for answer in answers)


def stage(user):
    return user.person.dossier().open(profiles.KEY, Profile).attention.stage


def sounds(store):
    return store.redis.keys("practicum:sound:*")


def test_a_note_is_shown_as_heard_and_judged_without_its_fillers(trainee, aloud, model):
    answers = aloud(trainee, "Um, what do you, uh, enjoy about smoking?")
    assert kinds(answers) == ["notice", "reply", "feedback"]
    assert "“Um, what do you, uh, enjoy" in answers[0].text and "deleted" in answers[0].text
    assert LINES["question"] in model.prompts()[-1]
    assert "deleted" not in aloud(trainee, "/delete")[0].text
    assert trainee.person.dossier().open(profiles.KEY, Profile).confirming is None


@pytest.mark.parametrize(
    "options", [{}, {"kind": "forward"}, {"kind": "edit"}, {"text": "/help"}, {"sound": "long"}]
)
def test_a_strangers_cry_gets_help_first(service, aloud, options):
    options = {"sound": lasting(200)} if "sound" in options else options
    user = service.user("7", "telegram")
    answers = aloud(user, DANGER, **options)
    assert answers[0].kind == "crisis" and kinds(answers).count("crisis") == 1
    assert stage(user) == "helping"


def test_a_stranger_gets_no_transcripts(service, aloud):
    assert words(aloud(service.user("7", "telegram"), "Good morning.")) == say("stranger")


def test_asking_the_patient_about_suicide_aloud_is_no_crisis(trainee, aloud):
    answers = aloud(trainee, "Um, are you, uh, thinking of killing yourself?")
    assert kinds(answers) == ["notice", "reply", "feedback"]


@pytest.mark.parametrize(
    ("sound", "heard", "fault"),
    [
        (b"OggS" + bytes(500), "", "damaged"),
        ("long", "Good morning.", "too_long"),
        (None, ModelError("It broke."), "failed"),
    ],
)
def test_what_cannot_be_heard_is_refused_with_the_helplines(
    service, trainee, aloud, listener, model, sound, heard, fault
):
    for user in (trainee, service.user("7", "telegram")):
        said = words(aloud(user, heard, sound=lasting(200) if sound == "long" else sound))
        assert say(f"voice.unheard.{fault}") in said and HELPLINES in said
    assert model.requests == [] and listener.windows <= 4 and not sounds(service.store)


def test_a_note_keeps_its_place_and_holds_up_nobody_else(service, trainee, listener, model):
    listener.open.clear()
    note = speak(trainee)
    typed = trainee.post("Tell me about your mornings.")
    assert kinds(service.user("bob").say(DANGER)) == ["crisis"]
    wait_for(lambda: listener.windows)
    assert trainee.read() == [] and model.requests == []
    listener.open.set()
    assert [a.quote for a in trainee.settle() if a.kind == "reply"] == [note.ref, typed.ref]


@pytest.mark.parametrize("is_caption", [False, True])
def test_a_typed_crisis_goes_ahead_and_the_note_cannot_answer_it(ada, listener, model, is_caption):
    ada.say("/talk")
    listener.open.clear()
    listener.script = ["No, I'm safe."]
    speak(ada, text=VEILED * is_caption)
    if not is_caption:
        ada.post(VEILED)
    assert kinds(wait_for(ada.read)) == ["crisis"]
    before = stage(ada)
    listener.open.set()
    [late] = ada.settle()
    assert say("voice.late") in late.text and stage(ada) == before != "none"
    assert model.requests == []


def test_a_short_cry_does_not_wait_for_long_notes(service, ada, listener):
    bob, began, go = service.user("bob"), threading.Event(), threading.Event()
    order, long_window = [], []

    def hear(window):
        long_window[:] = long_window or [len(window)]
        is_cry = len(window) > long_window[0] * 1.3
        order.append(is_cry)
        began.set()
        go.wait()
        return DANGER if is_cry else "Good morning."

    listener.script = [hear] * 20
    for user in (ada, bob):
        speak(user, lasting(170))
    began.wait(90)
    speak(ada, recording("disclosure"))
    go.set()
    assert "crisis" in kinds(ada.settle())
    bob.settle()
    assert len(order) == 13 and order.index(True) < 8


def test_a_cry_early_in_a_long_note_is_answered_before_the_rest_is_heard(ada, listener):
    rest = threading.Event()
    listener.script = [DANGER, lambda _: rest.wait() and "That is all."]
    speak(ada, lasting(40))
    assert kinds(wait_for(ada.read)) == ["crisis"]
    rest.set()
    assert kinds(ada.settle()) == ["notice"] and stage(ada) == "helping"


def test_with_no_worker_the_sender_is_told_and_the_note_is_kept(service, trainee):
    speak(trainee)
    [told] = wait_for(trainee.read)
    assert say("voice.unheard.no_worker") in told.text and HELPLINES in told.text
    service.start("hearing", attend=Hearing(Listener()).attend)
    assert kinds(trainee.settle()) == ["notice", "reply", "feedback"]


def test_with_no_worker_for_good_nothing_waits_for_ever(service, ada, monkeypatch):
    monkeypatch.setattr(waiting_notes, "HOLD_UNATTENDED_SECONDS", 0)
    speak(ada)
    ada.post("/privacy")
    wait_for(lambda: "voice note is kept encrypted" in words(ada.read()))
    monkeypatch.setattr(waiting_notes, "GIVE_UP_SECONDS", 0)
    assert say("voice.unheard.failed") in words(ada.settle())
    assert not sounds(service.store) and not service.store.redis.zcard(keys.waiting("hearing"))


def test_a_note_that_outlives_its_workers_is_set_aside_alone(service, trainee):
    speak(trainee)
    second = speak(trainee)
    status = keys.status(trainee.person.id)
    service.store.redis.hset(status, keys.attempts("hearing"), leases.MAX_ATTEMPTS)
    service.start("hearing", attend=Hearing(listener := Listener()).attend)
    answers = trainee.settle()
    assert say("voice.unheard.failed") in words(answers) and listener.windows == 1
    assert [a.quote for a in answers if a.kind == "reply"] == [second.ref]


def test_sound_is_sealed_left_out_of_backups_and_erased(service, ada, monkeypatch):
    monkeypatch.setattr(waiting_notes, "HOLD_UNATTENDED_SECONDS", 0)
    store, person = service.store, ada.person.id
    speak(ada)
    [key] = sounds(store)
    assert b"OpusHead" in recording() and b"OpusHead" not in store.redis.lindex(key, 0)
    saved = backup.snapshot(store)
    assert max(len(item) for entry in saved for item in entry.items) < len(recording()) / 2
    ada.post("/delete")
    ada.post("yes")
    assert HELPLINES in words(
        wait_for(lambda: person != getattr(ada.person, "id", 0)) and ada.settle()
    )
    assert not [key for key in store.redis.keys("practicum:*") if person.encode() in key]


def test_sound_leaves_the_stores_files_once_it_is_heard(service, ada, listener):
    listener.open.clear()
    speak(ada)
    sealed = service.store.redis.lindex(sounds(service.store)[0], 0)[:200]

    def is_on_disk():
        files = [f for f in (service.settings.home / "store").rglob("*") if f.is_file()]
        try:
            return any(sealed in file.read_bytes() for file in files)
        except FileNotFoundError:  # in the middle of a rewrite
            return True

    assert is_on_disk()
    listener.open.set()
    wait_for(lambda: not is_on_disk())


def test_one_person_cannot_fill_the_store(idle_service):
    user = idle_service.user()
    for _ in range(voice_notes.MAX_WAITING + 1):
        user.post("", kind="voice", note=Note(files=[b"sound"]))
    assert len(sounds(idle_service.store)) == voice_notes.MAX_WAITING
    idle_service.start("desk")
    wait_for(lambda: say("voice.unheard.too_many") in words(user.read()))


def test_a_server_hears_only_those_who_agreed_to_it(settings, speech_server, caplog):
    with Service(settings) as service:
        service.start("desk").member()
    settings = settings.model_copy(update={"transcription_url": speech_server.url})
    local, speech_server.text = Listener(), "Heard far away."
    hearing = Hearing(local, speech_choice.transcription_server(settings))
    with Service(settings).start("desk").start("hearing", attend=hearing.attend) as service:
        ada = service.user("ada", "telegram")
        speak(ada)
        assert say("notice.remote_speech") in words(ada.settle()) and not speech_server.heard
        ada.say("/agree")
        speak(ada)
        assert "Heard far away." in words(ada.settle()) and local.windows == 1
        speech_server.status, local.script = 500, [DANGER]
        speak(ada)
        assert kinds(ada.settle())[0] == "crisis"
    assert "answered 500" in caplog.text and "far away" not in caplog.text
