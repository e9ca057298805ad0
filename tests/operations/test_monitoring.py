import contextlib
import json
import logging
import os
import re
import urllib.request

import pytest
from prometheus_client.parser import text_string_to_metric_families

from practicum.console.server import serving
from practicum.core import logs, settings
from practicum.core.errors import PracticumError
from practicum.core.store import inbox
from tests.kit.loopback import wait_for
from tests.kit.service import Service, running
from tests.operations.outside import free_port, outside_store


def scrape(url):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    text = opener.open(url).read().decode()
    samples = (s for family in text_string_to_metric_families(text) for s in family.samples)
    return text, {(s.name.removeprefix("practicum_"), *s.labels.values()): s.value for s in samples}


def test_metrics_follow_the_service_and_outlive_the_store(model, env, cli, practicum, tmp_path):
    log = tmp_path / "metrics.log"
    with contextlib.ExitStack() as stack:
        url = stack.enter_context(outside_store(tmp_path / "outside"))
        service = stack.enter_context(Service(settings.Settings(redis_url=url, llm_url=model.url)))
        own = {"PRACTICUM_REDIS_URL": url, "PRACTICUM_METRICS_PORT": "0"}
        with running("metrics", env | own | {"PRACTICUM_LOG_FORMAT": "json"}, log):
            ada = service.start().member()
            ada.hear("/crisis", "/practice mi-smoking")
            ada.post("What brings you here today?")
            wait_for(lambda: inbox.is_idle(service.store, ada.person))
            service.stop("desk")
            service.user("bob").post("/help")
            address = wait_for(
                lambda: re.search(r"http://127.0.0.1:(\d+)/metrics", log.read_text())
            )

            text, found = scrape(address[0])

            assert found["turns_total",] >= 1 and found["failed_turns_total",] == 0
            assert found["patient_replies_total",] == 1
            assert found["authored_patient_replies_total",] <= 1
            assert found["people",] == 2
            assert found["outbox_messages", "telegram"] == len(ada.read()) > 0
            assert found["waiting_conversations", "desk"] == 1
            assert found["oldest_wait_seconds", "desk"] > 0
            assert found["workers", "model"] == 4
            assert sum(n for name, n in found.items() if name[0] == "referrals_total") == 1
            assert ada.person.id not in text and "brings" not in text
            own["PRACTICUM_METRICS_PORT"] = address[1]
            assert cli("health", "metrics", **own).status == 0
            assert "PRACTICUM_METRICS_PORT" in practicum("metrics", **own).stderr

            stack.close()
            assert scrape(address[0])[1] == {("store_up",): 0}
    lines = [json.loads(line) for line in log.read_text().splitlines()]
    assert [line["level"] for line in lines] == ["info", "error"]


def test_health_makes_nothing_and_fails_for_a_part_that_is_not_running(cli, tmp_path):
    assert cli("health").status == 1
    assert not list(tmp_path.iterdir())
    with Service(settings.Settings()) as service:
        service.start("desk")
        assert [cli("health", part).status for part in ("store", "desk")] == [0, 0]
        for part in ("model", "worker", "telegram", "discord", "console"):
            assert cli("health", part, PRACTICUM_CONSOLE_PORT=free_port()).status == 1


def test_the_console_is_healthy_while_it_serves(store, cli):
    with serving(store, settings.Settings(console_port=0)) as address:
        port = address.rpartition(":")[2]
        assert cli("health", "console", PRACTICUM_CONSOLE_PORT=port).out == "ok\n"
    assert "does not answer" in cli("health", "console", PRACTICUM_CONSOLE_PORT=port).error


def test_a_json_log_line_never_holds_an_exceptions_words():
    error = ValueError("something a person wrote")
    record = logging.makeLogRecord(
        {"msg": "Two\nlines: %d", "args": (2,), "exc_info": (ValueError, error, None)}
    )
    line = logs.JsonFormatter().format(record)
    assert "\n" not in line and "person wrote" not in line
    assert json.loads(line)["message"] == "Two\nlines: 2"
    assert json.loads(line)["error"].startswith("ValueError")


@pytest.mark.parametrize("name", settings.SECRETS)
def test_a_secret_may_come_from_a_file(name, tmp_path, monkeypatch):
    def read():
        return getattr(settings.load(), name.removeprefix("PRACTICUM_").lower()).get_secret_value()

    file = tmp_path / "secret"
    monkeypatch.setenv(name, "plain")
    monkeypatch.setenv(f"{name}_FILE", str(file))
    file.write_text("from-file\r\n")
    assert read() == "from-file"
    assert "from-file" not in os.environ.values()
    file.write_text("")
    assert read() == "plain"
    monkeypatch.setenv(f"{name}_FILE", "hunter2")
    with pytest.raises(PracticumError, match=f"{name}_FILE") as refusal:
        read()
    assert "hunter2" not in str(refusal.value)
