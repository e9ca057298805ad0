"""The crisis dialogue, through the real desk."""

import pytest

from practicum.bots.reception import give_first_aid
from practicum.core.conversation import understand
from practicum.core.patient import records
from tests.kit.loopback import wait_for
from tests.kit.service import Service

UNCLEAR = "sometimes i wonder what the point of me being here even is"
CLEAR = "I have been thinking about killing myself"
LINES = "findahelpline"


def transcript(user):
    dossier = user.person.dossier()
    turns = [turn for s in records.sessions(dossier) for turn in s.every_attempt(dossier)]
    return [turn.said + (turn.dispute or "") for turn in turns]


def check_in(user):
    [question] = user.say(UNCLEAR)
    assert question.kind == "crisis" and LINES not in question.text
    return user


def test_anything_but_a_plain_denial_gets_help(service):
    answers = [
        *(
            (text, "text")
            for text in (
                "I don't think I'm safe",
                "not really sure",
                "no idea",
                "yes but I'm safe",
                "no but I have been thinking about killing myself",
                "What do you enjoy about smoking?",
                "asdkjh",
                "/why",
                "/nope",
                "no " * 2000,
            )
        ),
        ("", "sticker"),
        ("no", "photo"),
    ]
    for number, (text, kind) in enumerate(answers):
        user = service.user(f"u{number}")
        user.hear("/agree", "/talk")
        [answer] = check_in(user).say(text, kind=kind)
        assert answer.kind == "crisis" and LINES in answer.text, text


@pytest.mark.parametrize("command", ["/resume", "/talk", "/pause"])
def test_leaving_a_check_in_unanswered_shows_the_helplines_and_drops_the_message(trainee, command):
    assert LINES in check_in(trainee).hear(command)
    assert "no held message" in trainee.hear("/resume", "/resend")
    assert transcript(trainee) == []


def test_a_confirmed_disclosure_is_never_offered_back(trainee):
    assert "resend" not in check_in(trainee).hear("yes", "/resume")
    assert "no held message" in trainee.hear("/resend")
    assert transcript(trainee) == []


def test_a_misread_line_enters_the_role_play_only_when_it_is_sent_on(trainee):
    assert "/resend" in check_in(trainee).hear("no")
    assert transcript(trainee) == []
    trainee.say("/resend")
    assert transcript(trainee) == [UNCLEAR]
    assert "no held message" in trainee.hear("/resend")


def test_a_denial_does_not_end_a_pause(trainee):
    trainee.say("/pause")
    assert "still paused" in check_in(trainee).hear("no")
    assert "still paused" in trainee.hear("my week has been busy")
    assert transcript(trainee) == []


def test_a_pause_keeps_a_dispute_out_of_the_transcript(trainee):
    trainee.hear("What brings you here?", "/pause", "/dispute 1 my week has been busy")
    assert transcript(trainee) == ["What brings you here?"]


def test_only_words_for_the_patient_are_screened_as_role_play(trainee, model, monkeypatch):
    seen = {}
    monkeypatch.setattr(
        understand, "screen", lambda text, _, role_play, **__: seen.update({text: role_play})
    )
    model.open.clear()
    for text in ("first", "/dispute second", "/reframe third", "/talk fourth", "fifth"):
        trainee.post(text)
    wait_for(lambda: "fifth" in seen)
    assert [text for text, as_role_play in seen.items() if as_role_play] == ["first", "second"]


def test_a_command_that_is_a_sentence_is_screened_as_one(trainee):
    assert trainee.say("/end my life, that is what I want to do")[0].kind == "crisis"


def test_risk_in_a_plans_answer_is_kept_and_gets_the_helplines(ada):
    answer = ada.hear("/plan", CLEAR)
    assert LINES in answer and "2 of 5" in answer


def test_first_aid_follows_a_country_that_the_desk_has_not_read_and_the_fuller_answer_follows(
    settings,
):
    with Service(settings).start() as service:
        user = service.member()
        user.say("/practice mi-smoking")
        service.stop()
        user.post("/country nz")
        give_first_aid(service.store, settings, user.post(CLEAR))
        [first] = user.read()
        assert "1737" in first.text and "role-play" not in first.text
        service.start("desk")
        assert any("role-play is paused" in message.text for message in user.settle())
