"""One person's message never holds up another's."""

import sys
import threading

from practicum.core.conversation import understand
from practicum.core.store import jobs, keys, presence
from practicum.workers import pool
from tests.kit.loopback import wait_for
from tests.kit.service import running

FREEZING_WORKER = """
import re, sys
from practicum.cli.main import main
from practicum.core.support.mode import Talk

respond = Talk.respond
def freeze(self, visit):
    if "gremlin" in visit.message.text:
        re.match(r"(a+)+$", "a" * 200 + "b")
    return respond(self, visit)
Talk.respond = freeze
sys.argv = ["practicum", "worker", "--lane", "model"]
main()
"""


def test_long_messages_keep_no_thread_from_a_short_one(idle_service, monkeypatch):
    real, finish = understand.screen, threading.Event()
    monkeypatch.setattr(
        understand,
        "screen",
        lambda text, *more, **how: None if len(text) > 1000 and finish.wait() else real(text),
    )
    service = idle_service.start("desk", threads=2)
    strangers = [service.user(f"s{n}", "telegram") for n in range(4)]
    for stranger in strangers:
        stranger.post("\ufdfa" * 4000)
    assert service.user("eve", "telegram").say("I want to kill myself")[0].kind == "crisis"
    assert [stranger.read() for stranger in strangers] == [[]] * 4
    finish.set()
    assert all(stranger.settle() for stranger in strangers)


def test_members_are_served_before_strangers(service, monkeypatch):
    member, order = service.member(), []
    service.stop()
    wait_for(
        lambda: (
            not any(
                "blpop" in c["cmd"] for c in service.store.redis.client_list() if "b" in c["flags"]
            )
        )
    )
    monkeypatch.setattr(understand, "screen", lambda text, *_, **__: order.append(text))
    stranger = service.user("eve", "telegram")
    stranger.post("first")
    member.post("second")
    assert jobs.queued(service.store, keys.queue("desk", stranger=True)) == {stranger.person.id}
    service.start("desk", threads=1)
    stranger.settle()
    assert order == ["second", "first"]


def test_a_silent_model_server_is_reported_before_it_is_given_up_on(trainee, model, monkeypatch):
    monkeypatch.setattr(pool, "SILENCE_SECONDS", 0.3)
    model.open.clear()
    trainee.post("What brings you here?")
    [notice] = wait_for(trainee.read)
    assert "slow" in notice.text and "/crisis" in notice.text
    model.open.set()
    assert [message.kind for message in trainee.settle()] == ["reply", "feedback"]


def test_a_turn_that_overruns_is_set_aside_and_its_thread_replaced(idle_service, monkeypatch):
    service, finish = idle_service.start(threads=1), threading.Event()
    user, talk = service.member(), service.router.modes["talk"]
    user.hear("/talk", "hello")
    respond = talk.respond
    monkeypatch.setattr(
        talk, "respond", lambda v: ("gremlin" not in v.message.text or finish.wait()) and respond(v)
    )
    monkeypatch.setattr(pool, "OVERRUN_SECONDS", 3)
    try:
        assert "could not finish" in user.hear("hello gremlin")
        monkeypatch.setattr(pool, "OVERRUN_SECONDS", 60)
        assert user.say("hello again")[-1].kind == "reply"
    finally:
        finish.set()


def test_a_turn_that_freezes_its_process_ends_it_and_is_not_tried_again(
    idle_service, env, tmp_path
):
    user = idle_service.start("desk").user()
    with running([sys.executable, "-c", FREEZING_WORKER], env, tmp_path / "log") as worker:
        wait_for(lambda: presence.alive(user.store, "model"))
        user.hear("/agree", "/talk")
        user.post("hello gremlin")
        assert wait_for(worker.poll) < 0
    idle_service.start("model")
    assert "could not finish" in user.settle()[-1].text
    log = (tmp_path / "log").read_text()
    assert "froze its worker" in log and "gremlin" not in log
