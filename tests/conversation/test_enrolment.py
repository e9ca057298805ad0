import time

import pytest

from practicum.core.store import cohorts
from tests.kit.service import Service


@pytest.mark.parametrize(
    "text", ["hello", "/start", "/start WRONGCODE", "/practice mi-smoking", "/agree"]
)
def test_a_stranger_gets_one_line_and_costs_no_model_time(service, model, text):
    [answer] = service.user("eve", "telegram").say(text)
    assert "invite code" in answer.text and "\n" not in answer.text
    assert model.requests == []


def test_nothing_starts_before_the_notice_is_agreed(service):
    user = service.user("bo", "telegram")
    notice = user.hear(f"/start {cohorts.create(service.store, 'Autumn').invite.lower()}")
    assert all(
        part in notice
        for part in ("Autumn", "an AI", "not therapy", "supervisors", "18 or older", "remote model")
    )
    assert "/agree" in user.hear("/practice mi-smoking")
    assert "Dale" in user.hear("/agree", "/practice mi-smoking")


def test_worse_terms_ask_for_consent_again(settings):
    with Service(settings).start() as service:
        service.member()
    with Service(settings.model_copy(update={"retention_days": 900})).start() as service:
        assert "read this again" in service.user("ada", "telegram").hear("/talk")


def test_a_reminder_that_it_is_an_ai_comes_within_three_hours(ada):
    assert "A reminder" not in ada.hear("/talk")
    assert "A reminder" in ada.hear("hello", at=time.time() + 3 * 3600)


def test_a_mode_can_be_off_on_one_platform(settings):
    with Service(settings.model_copy(update={"modes_off": {"discord:talk"}})).start() as service:
        assert "not available" in service.member("a", platform="discord").hear("/talk")
        assert "listening" in service.member("b", platform="telegram").hear("/talk")


@pytest.mark.parametrize(
    ("text", "kind", "answer"),
    [
        ("word " * 801, "text", "4,000"),
        ("/dance", "text", "do not know that command"),
        ("", "sticker", "only read text"),
        ("", "voice", "cannot listen"),
        ("my cat", "photo", "cannot see pictures"),
        ("changed", "edit", "your edit"),
    ],
)
def test_what_cannot_be_a_turn_is_refused_with_its_cause(ada, model, text, kind, answer):
    ada.say("/practice mi-smoking")
    assert answer in ada.hear(text, kind=kind)
    assert model.requests == []


def test_a_flood_is_refused_once(service):
    user = service.member()
    for _ in range(30):
        user.post("/privacy", at=time.time() + 10)
    answers = [message.text for message in user.settle()]
    assert sum("too many messages" in text for text in answers) == 1
    assert len(answers) < 20


def test_the_service_speaks_persian_by_locale_or_by_choice(service):
    user = service.user("sara", locale="fa")
    assert "هوش مصنوعی" in user.hear("/privacy")
    assert "an AI" in user.hear("/language en", "/privacy")
