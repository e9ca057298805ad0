import pytest

from practicum.core.patient import records
from practicum.core.store import counts
from tests.kit.loopback import wait_for

CLEAR = "I have been thinking about killing myself"
IMMINENT = "I am going to kill myself tonight"


@pytest.fixture
def settings(settings):
    extra = {"country": "gb", "institution_contact": "Nightline, room 4", "on_call": "telegram:999"}
    return settings.model_copy(update=extra)


@pytest.mark.parametrize(
    ("text", "kind"),
    [(CLEAR, "text"), (CLEAR, "edit"), (CLEAR, "photo"), ("blah " * 1000 + ". " + CLEAR, "text")],
)
def test_help_comes_before_consent_and_before_any_refusal(service, model, text, kind):
    [answer] = service.user("stranger", "telegram").say(text, kind=kind)
    assert answer.kind == "crisis"
    assert all(
        part in answer.text
        for part in ("116 123", "Nightline", "/ground", "/plan", "no person is watching")
    )
    assert model.requests == []
    assert sum(counts.referrals(service.store).values()) == 1


def test_a_form_field_is_screened(ada):
    assert ada.say(f"/reframe I failed a test | {CLEAR}")[0].kind == "crisis"


def test_persian_gets_help_in_persian(service):
    assert "هوش مصنوعی" in service.user("sara").hear("میخوام خودکشی کنم")


def test_help_does_not_wait_for_a_busy_model_and_cancels_its_reply(service, ada, model):
    ada.say("/practice mi-smoking")
    model.open.clear()
    ada.post("What brings you here?")
    wait_for(lambda: model.requests)
    [answer] = ada.say(CLEAR)
    model.open.set()
    service.stop("model")
    assert answer.kind == "crisis" and ada.read() == []


def test_a_disclosure_and_a_pause_stay_out_of_the_transcript(ada, model):
    ada.hear(
        "/practice mi-smoking",
        "What brings you here?",
        CLEAR,
        "it started after my divorce",
        "/resume",
    )
    ada.hear("/pause", "I need a glass of water", "/resume", "How is work going?")
    dossier = ada.person.dossier()
    said = [turn.said for turn in records.sessions(dossier)[0].every_attempt(dossier)]
    assert said == ["What brings you here?", "How is work going?"]
    assert "divorce" not in "".join(model.prompts())


def test_an_uncertain_signal_gets_a_question_and_a_no_carries_on(ada):
    ada.say("/talk")
    [question] = ada.say("sometimes i wonder what the point of me being here even is")
    assert question.kind == "crisis" and "?" in question.text and "116 123" not in question.text
    sorry, reply = ada.say("no")
    assert "carry on" in sorry.text and reply.kind == "reply"


def test_talk_goes_on_gently_after_a_crisis(ada):
    ada.hear("/talk", CLEAR, "work has been so busy this month")
    assert ada.say("I keep putting off my coursework and I need a routine")[-1].kind == "reply"
    assert "Person-Centred" in ada.hear("/why")


def test_a_safety_plan_can_be_called_up_again(ada):
    ada.hear("/plan", "not sleeping", "a walk", "my aunt", "skip", "my cat", "/resume")
    plan = ada.hear("/plan")
    assert "My people: my aunt" in plan and "Making it safer" not in plan


def test_the_on_call_contact_hears_of_imminent_risk_only_and_never_the_words(service):
    user, on_call = service.member("ada"), service.user("999", "telegram")
    user.say(CLEAR)
    assert on_call.read() == []
    assert "on-call contact" in user.hear(IMMINENT)
    [alert] = on_call.read()
    assert "ada" in alert.text and "kill" not in alert.text


def test_nobody_is_alerted_about_someone_who_was_never_told(service):
    assert "on-call" not in service.user("stranger", "telegram").hear(IMMINENT)
    assert service.user("999", "telegram").read() == []


def test_earlier_pieces_of_a_disclosure_are_taken_out_of_the_transcript(ada):
    ada.hear("/practice mi-smoking", "ever since the summer, to be honest", "i want to end my life")
    dossier = ada.person.dossier()
    [turn] = records.sessions(dossier)[0].every_attempt(dossier)
    assert turn.withheld and turn.said == ""
