"""`practicum bot discord` as a child process, against a loopback Discord."""

import subprocess
import sys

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
