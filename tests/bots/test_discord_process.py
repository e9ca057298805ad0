"""`practicum bot discord` as a child process, against a loopback Discord."""

import contextlib
import subprocess
import sys
import threading

import pytest

from practicum.core.catalogue import say
from practicum.core.messages import Outgoing
from practicum.core.store import discord as places
from practicum.core.store import outbox
from tests.kit.discord_server import TOKEN, DiscordServer
from tests.kit.loopback import wait_for

ADA, BOB = 1001, 1002
SEND = "POST /channels/{channel}/messages"


@pytest.fixture
def server():
    with DiscordServer() as server:
        yield server


@pytest.fixture
def log(tmp_path):
    return tmp_path / "bot.log"


def quoted(server, user):
    return [message["quotes"] for message in server.sent[user] if message["quotes"]]


def test_messages_written_while_the_bot_was_dead_are_each_answered_once(service, server, env, log):
    service.member(str(ADA), platform="discord")
    with server.running(env, log) as bot:
        # It dies after Discord has taken an answer, and before it can note that.
        server.on_send = lambda *_: (bot.kill(), bot.wait())
        written = [server.write(ADA, "/marmalade")]
        bot.wait(90)
    server.on_send = lambda *_: None
    written += [server.write(ADA, f"/marmalade{n}") for n in range(3)]
    with server.running(env, log):
        written.append(server.write(ADA, "/marmalade"))
        wait_for(lambda: written[-1] in quoted(server, ADA))
        server.disconnect()
        written.append(server.write(ADA, "/marmalade"))
        wait_for(lambda: written[-1] in quoted(server, ADA))
    assert quoted(server, ADA) == written
    assert "marmalade" not in log.read_text() and TOKEN not in log.read_text()


def test_someone_who_blocks_the_bot_or_a_passing_fault_holds_up_nobody(service, server, env, log):
    server.blocked.add(BOB)
    faults = [(503, {"code": 0, "message": "Unavailable"})]
    server.fault = lambda route: faults.pop() if route == SEND and faults else None
    with server.running(env, log):
        server.write(BOB, "hello")
        assert server.ask(ADA, "hello")[0]["text"] == say("stranger")
        wait_for(lambda: "refused a message for good" in log.read_text())
        server.blocked.clear()
        assert server.ask(BOB, "/language en")[0]["text"] == say("language.set")


def test_an_alert_reaches_the_on_call_contact_by_dm(idle_service, server, env, log):
    store, alert = idle_service.store, Outgoing(kind="crisis", text="An alert")
    transaction = store.transaction()
    outbox.post(store, transaction, None, places.direct(BOB), [alert])
    transaction.commit()
    with server.running(env, log):
        assert wait_for(lambda: server.sent[BOB])[0]["text"] == "An alert"


def test_the_bot_is_seen_typing_while_the_model_writes(service, model, server, env, log):
    service.member(str(ADA), platform="discord").say("/practice mi-smoking")
    model.open.clear()
    with server.running(env, log):
        written = server.write(ADA, "What brings you here today?")
        wait_for(lambda: "POST /channels/{channel}/typing" in server.calls)
        assert not server.sent[ADA]
        model.open.set()
        assert wait_for(lambda: quoted(server, ADA))[0] == written


def test_a_missing_intent_is_explained_in_one_line_and_dms_still_work(service, server, env, log):
    server.message_content = False
    with server.running(env, log):
        assert server.ask(ADA, "hello")[0]["text"] == say("stranger")
    assert log.read_text().count("Message Content intent is off") == 1


@pytest.mark.parametrize(("token", "complaint"), [("wrong", "refused"), ("", "is not set")])
def test_a_wrong_or_missing_token_is_explained_in_one_line(server, env, log, token, complaint):
    with server.running(env | {"DISCORD_BOT_TOKEN": token}, log) as bot:
        assert bot.wait(90) == 1
    (line,) = log.read_text().splitlines()
    assert "DISCORD_BOT_TOKEN" in line and complaint in line


def test_the_bot_loads_no_model_code(env):
    script = "import sys, practicum.cli.main, practicum.bots.discord.bot; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], env=env, text=True).split()
    assert "discord" in loaded
    assert not {"numpy", "torch", "llama_cpp", "practicum.core.models"} & set(loaded)


def answers(server, user, message):
    return wait_for(lambda: [m["text"] for m in server.sent[user] if m["quotes"] == message])


@pytest.mark.parametrize("is_away", [False, True])
def test_files_and_odd_messages_are_answered_alike_live_and_from_history(
    service, server, env, log, is_away
):
    service.member(str(ADA), platform="discord")
    file = server.attachment
    cases = [
        ({"poll": {"question": 5}, "attachments": None}, "cannot_read.poll"),
        ({"type": 6}, None),
        ({"type": 250}, "cannot_read.other"),
        ({"attachments": [file("a.md", b"Buy milk.")]}, "cannot_read.file"),
        ({"attachments": [file("message.txt", b"/marmalade " * 200)]}, "unknown_command"),
        ({"attachments": [file("message.txt", None)]}, "cannot_read.not_fetched"),
        ({"attachments": [file("a.txt", b"a", size=10**7)]}, "cannot_read.too_big"),
    ]
    with server.running(env, log) as bot:
        server.ask(ADA, "/privacy")
        if is_away:
            bot.kill()
            bot.wait()
        written = {server.write(ADA, **fields): key for fields, key in cases}
        with server.running(env, log) if is_away else contextlib.nullcontext():
            for message in (expected := [message for message, key in written.items() if key]):
                assert answers(server, ADA, message) == [say(written[message])]
    assert quoted(server, ADA)[-len(expected) :] == expected


def test_a_slow_file_holds_up_only_its_senders_next_message(service, server, env, log):
    service.member(str(ADA), platform="discord")
    gate = threading.Event()
    slow = server.attachment("a.txt", lambda: gate.wait(60) and b"Buy milk.")
    with server.running(env, log):
        server.ask(BOB, "hello")
        written = [server.write(ADA, attachments=[slow]), server.write(ADA, "/marmalade")]
        assert server.ask(BOB, "/privacy") and not server.sent[ADA]
        gate.set()
        wait_for(lambda: len(server.sent[ADA]) == 2)
    assert quoted(server, ADA) == written and server.sent[ADA][0]["text"] == say("cannot_read.file")


def test_an_edit_made_while_the_bot_was_away_is_answered_once(service, server, env, log):
    service.member(str(ADA), platform="discord")
    with server.running(env, log):
        answers(server, ADA, first := server.write(ADA, "/marmalade"))
    server.edit(ADA, first, content="hello")
    server.edit(ADA, second := server.write(ADA, "hello"), content="/marmalade")
    with server.running(env, log):
        assert answers(server, ADA, second) == [say("unknown_command")]
        server.disconnect()
        answers(server, ADA, server.write(ADA, "/marmalade"))
    assert answers(server, ADA, first) == [say("unknown_command"), say("cannot_read.edit")]
    assert len(answers(server, ADA, second)) == 1
