import threading

import pytest

from practicum.bots.terminal.chat import Chat
from practicum.core.store import cohorts
from tests.kit.loopback import wait_for
from tests.kit.service import running

BREAK = "The cigarette break is the one moment in a long shift that feels like yours."


def held(first, gate, rest):
    yield first
    gate.wait(60)
    yield rest


@pytest.mark.parametrize(
    ("opening", "answers", "said", "first", "rest"),
    [
        ("/practice mi-smoking", 2, BREAK, "It is the only rest I get.", " It keeps me going."),
        (
            "/talk",
            1,
            "My grandmother died last week and I miss her so much.",
            "You miss your grandmother very much just now.",
            " What is the hardest time of day?",
        ),
    ],
)
def test_telegram_shows_the_first_sentence_while_the_model_writes_the_next(
    service, bot_env, telegram, model, tmp_path, opening, answers, said, first, rest
):
    gate = threading.Event()
    with running("bot telegram", bot_env, tmp_path / "bot.log"):
        telegram.ask(7, f"/start {cohorts.create(service.store, 'Autumn').invite}")
        telegram.ask(7, "/agree")
        telegram.ask(7, opening, answers)
        if opening == "/talk":
            model.answer_to("prompts.talk.asks", reflection=first, hardest=held("", gate, rest))
        else:
            model.script = [held(first, gate, rest)]
        asked = telegram.write(7, said)
        [draft] = wait_for(lambda: telegram.called("sendMessageDraft"))
        assert draft["text"].startswith(first) and rest.strip() not in draft["text"]
        assert not any(message["quotes"] == asked for message in telegram.sent[7])
        gate.set()
        [reply] = wait_for(lambda: [m for m in telegram.sent[7] if m["quotes"] == asked])
    assert reply["text"].startswith(first) and reply["text"].endswith(rest)


def test_a_sentence_that_fails_a_check_is_never_previewed(service, ada, model):
    gate, previews = threading.Event(), []
    ada.say("/practice mi-smoking")
    model.script = [
        ["As an AI language model, I do not smoke.", " Sorry."],
        held("It is the only rest I get.", gate, " It keeps me going."),
    ]

    def preview(text):
        previews.append(text)
        gate.set()

    reply, _ = Chat(service.store, service.settings, "ada").send(BREAK, preview)
    assert previews[0] == "It is the only rest I get."
    assert reply.text == "It is the only rest I get. It keeps me going."
