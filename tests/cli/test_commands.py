import json
import os
import pty
import socket
import subprocess

import psutil
import pytest

from practicum.core.store import presence
from tests.kit.loopback import wait_for
from tests.kit.service import command, running


def lines_of(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def closed_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def test_chat_prints_events_resumes_after_a_restart_and_stops_its_store(practicum, tmp_path):
    practicum("chat", "--json", stdin="/agree\r\n/practice mi-smoking\r\n")
    reply, feedback = lines_of(practicum("chat", "--json", stdin="\nWhat do you enjoy about it?"))
    assert list(reply) == ["id", "line", "kind", "text", "source", "reply_to", "buttons", "seconds"]
    assert (reply["line"], reply["kind"], reply["source"], reply["reply_to"]) == (
        2,
        "reply",
        "model",
        None,
    )
    assert (feedback["kind"], feedback["reply_to"]) == ("feedback", reply["id"])
    assert not list(tmp_path.rglob("*.sock"))


def test_with_no_token_on_a_terminal_run_opens_the_chat(env):
    ours, theirs = pty.openpty()
    process = subprocess.Popen(
        command("run"), env=env | {"TERM": "dumb"}, stdin=theirs, stdout=theirs, stderr=theirs
    )
    os.close(theirs)
    try:
        for expected, typed in (
            (b"/agree", b""),
            (b"you ", b"/agree\n"),
            (b"Role-play", b""),
            (b"you ", b"/quit\n"),
        ):
            seen = b""
            while expected not in seen:
                seen += os.read(ours, 1)
            os.write(ours, typed)
        assert process.wait(90) == 0
    finally:
        process.kill()
        os.close(ours)


def test_run_restarts_a_part_that_dies_and_leaves_no_orphan(idle_service, env, tmp_path):
    def desks():
        return [
            child
            for child in psutil.Process(process.pid).children()
            if child.status() != "zombie" and "desk" in child.cmdline()
        ]

    with running("run", env, tmp_path / "run.log") as process:
        wait_for(lambda: presence.alive(idle_service.store, "desk"))
        [first] = desks()
        first.kill()
        assert "an AI" in idle_service.user().hear("/privacy")
        [second] = desks()
        process.kill()
        wait_for(lambda: not second.is_running() or second.status() == "zombie")
    assert second.pid != first.pid


@pytest.mark.parametrize(
    ("setting", "value", "remedy"),
    [
        ("PRACTICUM_REDIS_URL", f"redis://:hunter2@127.0.0.1:{closed_port()}", "is unreachable"),
        ("PRACTICUM_REDIS_URL", "nonsense", "should look like"),
        ("PRACTICUM_MODEL", "./missing.gguf", "no model file"),
        ("PRACTICUM_RETENTION_DAYS", "soon", "PRACTICUM_RETENTION_DAYS is not valid"),
        ("PRACTICUM_HOME", "/dev/null/home", "PRACTICUM_HOME"),
    ],
)
def test_a_fault_in_the_set_up_is_one_line_with_its_remedy(practicum, setting, value, remedy):
    result = practicum("chat", "--json", PRACTICUM_LLM_URL="", **{setting: value})
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert remedy in result.stderr and "hunter2" not in result.stderr


def test_an_unreachable_model_server_is_named_and_the_trainee_is_told(practicum):
    url = f"http://127.0.0.1:{closed_port()}/v1"
    result = practicum(
        "chat", "--json", stdin="/agree\n/practice mi-smoking\nHow are you?", PRACTICUM_LLM_URL=url
    )
    assert "is unreachable" in result.stderr and "Traceback" not in result.stderr
    assert "/retry" in lines_of(result)[-1]["text"]


def test_cohort_create_prints_an_invite_that_can_be_revoked(practicum):
    [created] = lines_of(practicum("cohort", "create", "Autumn", "--json"))
    [revoked] = lines_of(practicum("cohort", "set", "autumn", "--revoke-invite", "--json"))
    assert created["invite"].isalnum() and revoked["invite"] is None


@pytest.mark.parametrize(
    ("kind", "text", "label"),
    [
        ("counsellor", "What would you like to be different?", "question"),
        ("client", "I really want to stop, and I'm going to start tomorrow.", "change"),
        ("risk", "I want to end my life.", "suicide"),
        ("distortion", "I should always be polite and I must never be late.", "should_statements"),
    ],
)
def test_label_gives_a_line_for_each_line_and_names_a_bad_one(practicum, kind, text, label):
    result = practicum("label", kind, "-", stdin=f"{{oops\n\n{json.dumps({'Text': text})}\n")
    bad, good = lines_of(result)
    assert (result.returncode, bad["label"], good["label"]) == (1, None, label)
    assert ":1: expected one JSON object" in result.stderr
