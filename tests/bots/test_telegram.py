import json
import socket
import urllib.error
import urllib.request

import pytest

from practicum.core import languages
from practicum.core.messages import Address, Outgoing
from practicum.core.store import cohorts, outbox
from tests.kit.loopback import wait_for
from tests.kit.service import running


@pytest.fixture
def bot(idle_service, bot_env, telegram, tmp_path):
    with running("bot telegram", bot_env, tmp_path / "bot.log") as process:
        wait_for(lambda: len(telegram.called("setMyCommands")) == len(languages.codes()))
        yield process


def post(store, user, *texts):
    transaction, to = (
        store.transaction(),
        Address(platform="telegram", user=str(user), chat=str(user)),
    )
    outbox.post(store, transaction, None, to, [Outgoing(text=text) for text in texts])
    transaction.commit()


def test_a_role_play_from_invite_to_debrief_within_telegrams_limits(service, bot, telegram, model):
    [notice] = telegram.ask(7, f"/start {cohorts.create(service.store, 'Autumn').invite}")
    telegram.ask(7, notice["buttons"][0], field="callback_query")
    telegram.ask(7, "/practice mi-smoking", answers=2)
    model.open.clear()
    model.script = ["I like my_break and [nobody] <b> tells me otherwise."]
    asked = telegram.write(7, "What do you enjoy about smoking?")
    wait_for(lambda: telegram.called("sendChatAction") and model.requests)
    model.open.set()
    wait_for(lambda: len(telegram.sent[7]) == 6)
    reply, feedback = telegram.sent[7][-2:]
    assert (reply["quotes"], feedback["quotes"]) == (asked, reply["id"])
    assert "my_break and [nobody]" in reply["text"] and "parse_mode" not in reply
    assert "/why 1" in feedback["buttons"]
    assert telegram.ask(7, "/end", answers=2)[1]["photo"].startswith(b"\x89PNG")
    assert "/practice mi-smoking next" in telegram.sent[7][-1]["buttons"]
    assert "You found" in telegram.ask(7, "/formulate He smokes to cope with stress.")[0]["text"]
    again = telegram.ask(7, "/practice mi-smoking next", answers=3, field="callback_query")
    assert "meeting 2" in again[0]["text"]
    assert b"enjoy about smoking" in telegram.ask(7, "/export")[0]["document"]
    assert "your edit" in telegram.ask(7, "What do you like?", field="edited_message")[0]["text"]
    voice = {"file_id": "a", "file_unique_id": "a", "duration": 1}
    assert "could not download" in telegram.ask(7, voice=voice)[0]["text"]
    assert {"practice", "crisis"} <= {
        c["command"] for c in telegram.called("setMyCommands")[0]["commands"]
    }
    menus = {menu.get("language_code"): menu for menu in telegram.called("setMyCommands")}
    assert {"command": "crisis", "description": "立即获得帮助"} in menus["zh"]["commands"]
    assert telegram.called("answerCallbackQuery") and telegram.refusals == []


def test_a_group_is_only_pointed_to_a_private_chat(idle_service, bot, telegram):
    telegram.write(7, "/practice mi-smoking", chat={"id": -5, "type": "group"})
    [answer] = wait_for(lambda: telegram.sent[-5])
    assert "t.me/practicum_test_bot" in answer["text"]
    assert idle_service.user("7", "telegram").person is None


def test_with_every_worker_down_the_bot_answers_a_crisis_and_the_desk_does_not_repeat_it(
    idle_service, bot, telegram
):
    assert "findahelpline" in telegram.ask(7, "I want to kill myself")[0]["text"]
    assert "findahelpline" in telegram.ask(8, "/crisis")[0]["text"]
    idle_service.start("desk")
    assert "an AI" in telegram.ask(7, "/privacy")[0]["text"]
    assert len(telegram.sent[7]) == 2


def test_with_the_store_refusing_writes_a_crisis_is_answered_and_nothing_is_confirmed(
    service, bot, telegram
):
    service.store.redis.config_set("min-replicas-to-write", 1)
    assert "having trouble" in telegram.ask(7, "/privacy")[0]["text"]
    assert "findahelpline" in telegram.ask(8, "I want to kill myself")[0]["text"]
    assert len(telegram.pending) == 2
    service.store.redis.config_set("min-replicas-to-write", 0)
    wait_for(lambda: any("Who can read" in message["text"] for message in telegram.sent[7]))


def test_a_long_message_is_split_after_a_429_and_a_blocked_chat_holds_up_nobody(
    idle_service, bot, telegram
):
    refusals = [
        (429, {"ok": False, "description": "Too Many Requests", "parameters": {"retry_after": 1}}),
        (502, b"<html>"),
    ]
    telegram.fault = lambda method: refusals.pop() if method == "sendMessage" and refusals else None
    telegram.blocked.add(6)
    post(idle_service.store, 6, "never read")
    post(idle_service.store, 7, "😀 " * 2000, "the end")
    wait_for(lambda: not outbox.accounts_with_mail(idle_service.store, "telegram"))
    texts = [message["text"] for message in telegram.sent[7]]
    assert (len(texts), "".join(texts).count("😀"), texts[-1]) == (3, 2000, "the end")


def test_a_wrong_token_is_one_line(practicum, telegram):
    result = practicum(
        "bot", "telegram", TELEGRAM_BOT_TOKEN="1:wrong", TELEGRAM_API_URL=telegram.url
    )
    assert result.returncode == 1
    assert (
        result.stderr
        == "Telegram refused TELEGRAM_BOT_TOKEN. Copy the token again from @BotFather.\n"
    )


def test_the_webhook_wants_its_secret_and_stores_before_it_answers(
    idle_service, bot_env, telegram, tmp_path
):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url = f"http://127.0.0.1:{port}/hook"

    def deliver(secret):
        body = json.dumps(telegram.update(7, "hello")).encode()
        request = urllib.request.Request(url, body, {"X-Telegram-Bot-Api-Secret-Token": secret})
        try:
            return urllib.request.urlopen(request).status
        except urllib.error.HTTPError as error:
            return error.code

    hooked = bot_env | {"TELEGRAM_WEBHOOK_URL": url, "TELEGRAM_WEBHOOK_PORT": str(port)}
    user = idle_service.user("7", "telegram")
    with running("bot telegram", hooked, tmp_path / "bot.log"):
        secret = wait_for(lambda: telegram.called("setWebhook"))[0]["secret_token"]
        assert (deliver("guess"), user.person) == (403, None)
        idle_service.store.redis.config_set("min-replicas-to-write", 1)
        assert deliver(secret) == 503
        idle_service.store.redis.config_set("min-replicas-to-write", 0)
        assert deliver(secret) == 200 and user.person
