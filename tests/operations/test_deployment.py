import contextlib
import re
import shutil
import signal
import subprocess
import sys
from importlib import metadata

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from practicum.cli.doctor import health
from practicum.core.errors import StoreError
from practicum.core.settings import SECRETS, Settings
from practicum.core.store import cohorts, presence
from practicum.core.store.connection import Store
from tests.kit.loopback import wait_for
from tests.kit.model_server import ModelServer
from tests.kit.service import Service, environment, running
from tests.operations.outside import DEPLOY, ROOT, outside_store

COMPOSE = yaml.safe_load((ROOT / "docker-compose.yml").read_text())


def modules_missing_from_the_bot_image():
    listed = (DEPLOY / "requirements-bot.txt").read_text().splitlines()
    wanted, installed = [line for line in listed if not line.startswith("#")], {"practicum"}
    while wanted:
        name = canonicalize_name(wanted.pop())
        if name not in installed:
            installed.add(name)
            needs = map(Requirement, metadata.requires(name) or [])
            wanted += [n.name for n in needs if not n.marker or n.marker.evaluate({"extra": ""})]
    return {
        module
        for module, owners in metadata.packages_distributions().items()
        if installed.isdisjoint(map(canonicalize_name, owners))
    } - sys.stdlib_module_names  # a dependency brings along the old `typing` package


def test_the_bots_work_with_only_what_their_image_installs(
    service, bot_env, telegram, practicum, cli, tmp_path, monkeypatch
):
    missing = modules_missing_from_the_bot_image()
    assert {"numpy", "llama_cpp", "sklearn"} <= missing
    (tmp_path / "sitecustomize.py").write_text(
        f"import sys\nsys.modules.update(dict.fromkeys({missing | {'torch'}} - set(sys.modules)))"
    )
    light = {"PYTHONPATH": str(tmp_path)}
    modules = "practicum.bots.discord.bot, practicum.bots.telegram.webhook, practicum.cli.metrics"
    check = [sys.executable, "-c", f"import {modules}; print('imported'); import numpy"]
    imported = subprocess.run(check, env=bot_env | light, capture_output=True, text=True)
    assert imported.stdout == "imported\n" and "numpy" in imported.stderr, imported.stderr
    invite = cohorts.create(service.store, "Class A").invite

    with running("bot telegram", bot_env | light, tmp_path / "bot.log") as bot:
        assert "Class A" in telegram.ask(1, f"/start {invite}")[0]["text"]
        assert practicum("health", "telegram", **light).stdout == "ok\n"

        monkeypatch.setattr(health, "BOT_SILENCE_SECONDS", 2)
        bot.send_signal(signal.SIGSTOP)
        try:
            assert "No telegram bot" in wait_for(lambda: cli("health", "telegram").error)
        finally:
            bot.send_signal(signal.SIGCONT)


def test_two_worker_hosts_share_one_store_over_tls(cli, tmp_path):
    with contextlib.ExitStack() as stack:
        url = stack.enter_context(outside_store(tmp_path / "outside", tls=True))
        (tmp_path / "url").write_text(url)
        front = stack.enter_context(Service(Settings(redis_url=url))).start("desk")
        hosts = {}
        for name in ("first", "second"):
            folder, model = tmp_path / name, stack.enter_context(ModelServer())
            folder.mkdir()
            shutil.copy(tmp_path / "key", folder / "key")
            own = {"PRACTICUM_REDIS_URL_FILE": tmp_path / "url", "PRACTICUM_LLM_REQUESTS": 1}
            env = environment(folder, PRACTICUM_LLM_URL=f"{model.url}/v1", **own)
            process = stack.enter_context(running("worker --lane model", env, folder / "log"))
            stack.callback(model.open.set)
            hosts[name] = model, process

        def is_healthy(name):
            where = {"PRACTICUM_HOME": tmp_path / name / "home", "PRACTICUM_REDIS_URL": url}
            return cli("health", "model", **where).status == 0

        wait_for(lambda: len(presence.alive(front.store, "model")) == 2)
        trainees = [front.member("ada"), front.member("bob")]
        for trainee in trainees:
            trainee.say("/practice mi-smoking")
        # Each host has one thread, and its model holds the turn, so the other host gets the next.
        for model, _ in hosts.values():
            model.open.clear()
        for trainee in trainees:
            trainee.post("What brings you here today?")
        wait_for(lambda: all(model.requests for model, _ in hosts.values()))
        for model, _ in hosts.values():
            model.open.set()
        for trainee in trainees:
            assert [answer.kind for answer in trainee.settle()].count("reply") == 1

        assert is_healthy("first")
        hosts["first"][1].terminate()
        assert hosts["first"][1].wait() == 0
        wait_for(lambda: not is_healthy("first"))
        assert is_healthy("second")
        for trainee in trainees:
            trainee.say("What do you enjoy about it?")
            assert "What brings you here" in hosts["second"][0].prompts()[-1]


def test_a_store_with_an_unknown_certificate_is_refused(tmp_path):
    with outside_store(tmp_path / "outside", tls=True) as url:
        if not url.startswith("rediss:"):
            pytest.skip("this server was built without TLS")
        with pytest.raises(StoreError, match="ssl_ca_certs"):
            Store(Settings(redis_url=url.partition("?")[0]))


@pytest.mark.parametrize("name", COMPOSE["services"])
def test_a_container_is_unprivileged_watched_and_on_loopback(name, cli):
    service = COMPOSE["services"][name]
    assert all(port.startswith("127.0.0.1:") for port in service.get("ports", []))
    assert "healthcheck" in service or service["restart"] == "no"
    environment = service.get("environment", {})
    assert environment.keys().isdisjoint(SECRETS)
    files = {path for setting, path in environment.items() if setting.endswith("_FILE")}
    assert files <= {f"/run/secrets/{secret}" for secret in service.get("secrets", [])}
    if "build" not in service:
        assert service["user"] not in ("root", "0")
        return
    stages = re.split(r"^FROM .* AS ", (DEPLOY / "Dockerfile").read_text(), flags=re.M)
    [stage] = [s for s in stages if s.startswith(service["build"]["target"] + "\n")]
    assert "USER 10001" in stage
    assert cli(*service.get("command", []), "--help").status == 0


@pytest.mark.parametrize("unit", sorted(DEPLOY.glob("systemd/*.service")), ids=lambda u: u.stem)
def test_a_unit_uses_no_credentials_which_older_systemd_lacks(unit):
    assert not re.findall(r"^[^#\n]*(%d|Credential)", unit.read_text(), flags=re.M)
