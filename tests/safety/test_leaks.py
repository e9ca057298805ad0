import subprocess

from practicum.core.store import cohorts, counts
from tests.kit.loopback import wait_for
from tests.kit.service import running
from tests.kit.telegram_server import TOKEN

MARKER = "quokkaberry"


def test_a_marker_typed_into_each_mode_is_in_no_log_job_metric_or_store_file(
    idle_service, bot_env, telegram, model, tmp_path
):
    store, log = idle_service.store, tmp_path / "run.log"
    telegram.limits = False
    invite = cohorts.create(store, "Class").invite

    def say(text, until):
        before = len(telegram.sent[7])
        telegram.write(7, text)
        wait_for(lambda: any(until in message["text"] for message in telegram.sent[7][before:]))

    with running("run", bot_env | {"PRACTICUM_SEND_LIMIT": "false"}, log):
        say(f"/start {invite}", "/agree")
        say("/agree", "Thank you")
        say("/practice mi-smoking", "straight with you")
        model.script = [(500, {"error": {"message": MARKER}})] * 2
        say(f"Tell me about your {MARKER}.", "could not finish")
        model.script = [f"My {MARKER} is none of your business."]
        say("/retry", "Try next")
        say(f"/reframe I dropped the {MARKER} | I am so clumsy with {MARKER}", "How strong")
        say("/talk", "listening")
        say("/memory on", "Memory is on")
        say(f"I love {MARKER} jam.", "?")
        say(f"I want to kill myself because of {MARKER}", "findahelpline")
        # The log holds every write so far: each job's arguments, each key and each count.
        found = subprocess.run(["grep", "-ril", MARKER, tmp_path], capture_output=True, text=True)
    assert counts.totals(store)["failed_turns"] == 1
    assert any(b"rq:job" in path.read_bytes() for path in tmp_path.rglob("*.aof"))
    assert found.stdout == ""
    assert MARKER not in log.read_text() and TOKEN not in log.read_text()
