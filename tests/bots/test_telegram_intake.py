"""The Telegram bot as a process, by polling and by webhook: files, odd updates and order."""

import contextlib
import json
import socket
import threading
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import pytest
from telegram import Bot

from practicum.bots.attachments import MAX_BYTES
from practicum.bots.telegram.sender import TelegramSender
from practicum.core.catalogue import say
from practicum.core.messages import Address, Outgoing
from practicum.core.store.drafts import Draft
from tests.bots.test_telegram_words import W, paragraph, rich
from tests.kit.loopback import wait_for
from tests.kit.service import running
from tests.kit.telegram_server import TOKEN

BUSY = (502, b"<html>")


@contextlib.contextmanager
def hooked(telegram, env, log):
    """Deliver as Telegram does: each chat's updates one at a time, and each until it is taken."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url, chats = f"http://127.0.0.1:{port}/hook", {}
    env = env | {"TELEGRAM_WEBHOOK_URL": url, "TELEGRAM_WEBHOOK_PORT": str(port)}

    def deliver(update):
        secret = {"X-Telegram-Bot-Api-Secret-Token": hook["secret_token"]}
        with connections:
            urllib.request.urlopen(urllib.request.Request(url, json.dumps(update).encode(), secret))
        telegram.pending.remove(update)

    def write(user, text=None, **options):
        telegram.pending.append(update := telegram.update(user, text, **options))
        chats.setdefault(user, ThreadPoolExecutor(1)).submit(deliver, update)
        return update["update_id"]

    with running("bot telegram", env, log):
        hook = wait_for(lambda: telegram.called("setWebhook"))[0]
        connections = threading.Semaphore(int(hook["max_connections"]))
        telegram.write = write
        yield


@pytest.fixture
def log(tmp_path):
    return tmp_path / "bot.log"


@pytest.fixture(params=["polling", "webhook"])
def bot(request, service, telegram, bot_env, log):
    telegram.limits, env = False, bot_env | {"PRACTICUM_SEND_LIMIT": "false"}
    for user in ("7", "8"):
        service.member(user)
    is_hooked = request.param == "webhook"
    with hooked(telegram, env, log) if is_hooked else running("bot telegram", env, log):
        yield
    assert TOKEN not in log.read_text() and "Warning" not in log.read_text()


def answer(telegram, user=7, **content):
    asked = telegram.write(user, **content)
    return wait_for(lambda: [m for m in telegram.sent[user] if m["quotes"] == asked])[0]["text"]


def test_formatted_unknown_and_malformed_messages_are_answered_and_events_are_not(bot, telegram):
    telegram.write(7, pinned_message={"message_id": 1, "date": 0, "text": W})
    assert answer(telegram, hologram={"size": 3}) == say("cannot_read.other")
    assert answer(telegram, poll={"options": 5}, entities="none") == say("cannot_read.poll")
    assert len(telegram.sent[7]) == 2
    command = rich(paragraph({"type": "bold", "text": "/privacy"}))
    assert "Who can read" in telegram.ask(7, **command)[0]["text"]
    assert "findahelpline" in answer(telegram, **rich(paragraph(W)))
    wait_for(lambda: not telegram.pending)


def test_a_file_that_cannot_be_read_is_answered_with_the_cause(bot, telegram):
    for content, more, kind in [
        (b"Buy milk.", {}, "file"),
        (None, {}, "not_fetched"),
        (b"never asked for", {"file_size": MAX_BYTES + 1}, "too_big"),
        (lambda: b"a" * 5_000_000, {}, "too_big"),
        (bytes(range(256)), {}, "not_text"),
    ]:
        document = telegram.document("notes.txt", content, **more)
        assert answer(telegram, document=document) == say(f"cannot_read.{kind}")
    assert len(telegram.called("getFile")) == 4


def test_a_slow_file_holds_up_only_its_senders_next_message(bot, telegram):
    telegram.ask(8, "/privacy")
    gate = threading.Event()
    slow = telegram.document("a.md", lambda: gate.wait(60) and b"Buy milk.")
    written = [telegram.write(7, document=slow), telegram.write(7, "/marmalade")]
    wait_for(lambda: telegram.called("getFile"))
    assert answer(telegram, 8, text="/marmalade") == say("unknown_command")
    assert not telegram.sent[7] and telegram.pending[0]["update_id"] == written[0]
    gate.set()
    wait_for(lambda: len(telegram.sent[7]) == 2 and not telegram.pending)
    assert [message["quotes"] for message in telegram.sent[7]] == written
    assert telegram.sent[7][0]["text"] == say("cannot_read.file")
    assert len(telegram.called("getFile")) == 1


def test_a_file_is_fetched_again_by_a_bot_that_was_killed_meanwhile(
    service, telegram, bot_env, log
):
    service.member("7")
    gate = threading.Event()
    telegram.write(7, document=telegram.document("a.txt", lambda: gate.wait(60) and b"Buy milk."))
    with running("bot telegram", bot_env, log) as process:
        wait_for(lambda: telegram.called("getFile"))
        process.kill()
    gate.set()
    with running("bot telegram", bot_env, log):
        assert wait_for(lambda: telegram.sent[7])[0]["text"] == say("cannot_read.file")


def test_an_old_webhook_is_removed_even_if_that_fails_at_first(service, telegram, bot_env, log):
    telegram.webhook, faults = "https://old.example/hook", [BUSY, BUSY]
    telegram.fault = lambda method: faults.pop() if method == "deleteWebhook" and faults else None
    with running("bot telegram", bot_env, log):
        assert telegram.ask(7, "hello")[0]["text"] == say("stranger")
    assert not faults and log.read_text().count("has a webhook") == 1


def test_an_error_page_in_place_of_updates_is_explained_once(service, telegram, bot_env, log):
    faults = [BUSY, BUSY]
    telegram.fault = lambda method: faults.pop() if method == "getUpdates" and faults else None
    with running("bot telegram", bot_env, log):
        assert telegram.ask(7, "hello")[0]["text"] == say("stranger")
    assert log.read_text().count("Telegram did not answer") == 1


def test_a_passing_fault_does_not_stop_the_webhook_being_set(service, telegram, bot_env, log):
    faults = [BUSY]
    telegram.fault = lambda method: faults.pop() if method == "setWebhook" and faults else None
    with hooked(telegram, bot_env, log):
        assert telegram.ask(7, "hello")[0]["text"] == say("stranger")


async def test_drafts_stop_for_as_long_as_telegram_asks_and_replies_do_not(telegram):
    wait = [(429, {"ok": False, "description": "Too Many", "parameters": {"retry_after": 3600}})]
    telegram.fault = lambda method: wait.pop() if method == "sendMessageDraft" and wait else None
    ada, bob = (Address(platform="telegram", user=user, chat=user) for user in "78")
    async with Bot(TOKEN, base_url=f"{telegram.url}/bot") as client:
        sender = TelegramSender(client)
        for to in (ada, ada, bob):
            await sender.show_draft(Draft(id="1", to=to, text="So far"))
        await sender.send_now(ada, Outgoing(text="The reply"))
    assert [draft["chat_id"] for draft in telegram.called("sendMessageDraft")] == ["8"]
    assert telegram.sent[7][0]["text"] == "The reply"
