import json

import pytest
import redis
from discord import Permissions
from discord.http import Route

from practicum.bots.discord.threads import PERMISSIONS
from practicum.cli.doctor.model import offload
from practicum.core.models import choice
from practicum.core.settings import Settings
from tests.kit.loopback import Loopback
from tests.kit.model_server import said
from tests.kit.telegram_server import TOKEN
from tests.operations.outside import free_port

MESSAGE_CONTENT = 1 << 19


class DiscordApi(Loopback):
    token = "loopback.discord.token"
    flags = MESSAGE_CONTENT
    permissions = PERMISSIONS

    def answer(self, path, headers, body):
        if headers["Authorization"] != f"Bot {self.token}":
            return 401, {"message": "401: Unauthorized", "code": 0}
        if "guilds" in path:
            return 200, [{"id": "7", "name": "Class A", "permissions": str(self.permissions.value)}]
        return 200, {"id": "42", "username": "Practicum", "flags": self.flags}


@pytest.fixture
def discord_api(monkeypatch):
    with DiscordApi() as server:
        monkeypatch.setattr(Route, "BASE", server.url)
        yield server


@pytest.fixture
def doctor(cli, model, telegram, discord_api):
    """Return the findings as "check status" → words. Every client points at loopback."""

    def run(**environment):
        loopback = {"PRACTICUM_LLM_URL": f"{model.url}/v1", "TELEGRAM_API_URL": telegram.url}
        outcome = cli("doctor", "--json", **loopback | environment)
        report, found = json.loads(outcome.out), {}
        for finding in report["checks"]:
            assert bool(finding["fix"]) == (finding["status"] in ("warn", "fail"))
            name = f"{finding['check']} {finding['status']}"
            found[name] = f"{found.get(name, '')} {finding['detail']} {finding['fix']}"
        has_failed = any(name.endswith("fail") for name in found)
        assert (outcome.status, report["ok"]) == (int(has_failed), not has_failed)
        return found

    return run


def test_a_working_service_passes_every_check(service, doctor, discord_api):
    found = doctor(TELEGRAM_BOT_TOKEN=TOKEN, DISCORD_BOT_TOKEN=discord_api.token)
    checks = "store durability key workers permissions model patient telegram discord".split()
    assert {f"{check} ok" for check in checks} <= set(found)
    assert not [name for name in found if name.endswith("fail")]


def test_each_fault_is_reported_with_its_fix_and_no_secret(practicum, telegram, tmp_path):
    done = practicum(
        "doctor",
        PRACTICUM_REDIS_URL=f"redis://:hunter2@127.0.0.1:{free_port()}",
        PRACTICUM_LLM_URL=f"http://127.0.0.1:{free_port()}/v1",
        OPENAI_API_KEY="hunter2",
        TELEGRAM_API_URL=telegram.url,
        TELEGRAM_BOT_TOKEN="1:hunter2",
    )
    failed = [line.split()[1] for line in done.stdout.splitlines() if line.startswith("fail")]
    assert (done.returncode, failed) == (1, ["store", "model", "telegram"])
    assert done.stdout.count("Fix:") >= 3 and "@BotFather" in done.stdout
    assert "hunter2" not in done.stdout + done.stderr


def test_a_store_that_could_lose_data_fails(doctor, outside_url):
    assert "durability ok" in doctor(PRACTICUM_REDIS_URL=outside_url)
    server = redis.Redis.from_url(outside_url)
    server.config_set("appendonly", "no", "appendfsync", "everysec")
    server.config_set("maxmemory-policy", "allkeys-lru")
    found = doctor(PRACTICUM_REDIS_URL=outside_url)
    assert "CONFIG SET appendonly yes" in found["durability fail"]
    assert "noeviction" in found["durability fail"]
    assert "appendfsync always" in found["durability warn"]
    assert "password" in doctor(PRACTICUM_REDIS_URL=outside_url.replace("@", "x@"))["store fail"]


def test_a_key_that_is_exposed_misplaced_or_wrong_fails(store, doctor, tmp_path):
    inside = tmp_path / "home" / "key"
    inside.write_bytes((tmp_path / "key").read_bytes())
    inside.chmod(0o644)
    found = doctor(PRACTICUM_KEY_FILE=inside)
    assert "inside the data folder" in found["key fail"]
    assert f"chmod go-rwx {inside}" in found["permissions fail"]
    (tmp_path / "key").write_text("A" * 43 + "=")
    assert "does not open" in doctor()["key fail"]


def test_a_readable_env_file_fails_only_if_it_holds_a_secret(store, doctor, tmp_path):
    file = tmp_path / ".env"
    file.write_text("OPENAI_API_KEY=\n")
    file.chmod(0o644)
    assert "permissions ok" in doctor(OPENAI_API_KEY="")
    file.write_text("OPENAI_API_KEY=hunter2\n")
    assert ".env" in doctor(OPENAI_API_KEY="")["permissions fail"]


def test_no_workers_is_a_failure_once_someone_waits(idle_service, doctor):
    assert "workers fail" not in doctor()
    idle_service.user().post("/help")
    assert "--lane desk" in doctor()["workers fail"]


def test_a_bad_setting_is_a_finding(doctor):
    assert "PRACTICUM_LOG_FORMAT" in doctor(PRACTICUM_LOG_FORMAT="xml")["settings fail"]


def test_discords_token_intent_and_permissions(store, doctor, discord_api):
    assert "refused" in doctor(DISCORD_BOT_TOKEN="wrong")["discord fail"]
    discord_api.flags, discord_api.permissions = 0, Permissions(view_channel=True)
    found = doctor(DISCORD_BOT_TOKEN=discord_api.token)
    assert "Message Content Intent" in found["discord warn"]
    words = found["discord fail"]
    assert "create private threads" in words
    assert "client_id=42" in words and "view channel" not in words
    discord_api.flags, discord_api.permissions = MESSAGE_CONTENT, Permissions(administrator=True)
    assert "discord fail" not in doctor(DISCORD_BOT_TOKEN=discord_api.token)


def test_a_failing_webhook_fails(store, doctor, telegram):
    url = "https://practicum.example/hook"
    state = {"url": url, "has_custom_certificate": False, "pending_update_count": 3}
    answer = 200, {"ok": True, "result": state | {"last_error_date": 1}}
    telegram.fault = lambda method: answer if method == "getWebhookInfo" else None
    assert (
        "3 updates" in doctor(TELEGRAM_BOT_TOKEN=TOKEN, TELEGRAM_WEBHOOK_URL=url)["telegram fail"]
    )


def test_a_local_model_is_loaded_but_never_downloaded(store, doctor, tmp_path):
    def local(name):
        return doctor(PRACTICUM_LLM_URL="", PRACTICUM_MODEL=name)

    assert "practicum setup" in local("nobody/not-fetched")["model warn"]
    assert "no model file" in local(tmp_path / "absent.gguf")["model fail"]
    (tmp_path / "cut.gguf").write_bytes(b"GGUF")
    assert "could not load" in local(tmp_path / "cut.gguf")["model fail"]
    tiny = "HuggingFaceTB/SmolLM2-135M-Instruct"
    choice.model_file(tiny, Settings().cache)
    found = local(tiny)
    assert "loads and answers" in found["model ok"]
    assert {"patient ok", "patient warn"} & set(found)


def test_a_model_that_answers_but_is_never_heard_as_the_patient_fails(store, doctor, model):
    model.fault = lambda: "As an AI, I have no job."
    found = doctor()
    assert "model ok" in found and "failed the checks" in found["patient fail"]
    assert "no job" not in found["patient fail"]
    model.fault = lambda: " "
    assert "empty" in doctor()["patient fail"]
    model.fault = lambda: "smoking?" in str(model.current.request["messages"][-1]) and "As an AI."
    assert "1 of 2" in doctor()["patient warn"]


def test_a_model_that_thinks_is_a_warning_and_one_that_only_thinks_fails(store, doctor, model):
    line = "It gets me out of the cab for a bit."
    model.habit = lambda request: said(request, reasoning_content="Hmm.", content=line)
    assert "thinks first" in doctor()["patient warn"]
    model.habit = lambda request: said(request, "length", reasoning_content="Hmm.")
    assert "--reasoning off" in doctor()["patient fail"]


def test_an_idle_or_half_used_gpu_is_a_warning():
    assert "GGML_CUDA" in offload(can_offload=False, has_card=True, layers=(0, 35)).fix
    assert offload(can_offload=True, has_card=True, layers=(20, 35)).status == "warn"
    assert offload(can_offload=True, has_card=True, layers=(35, 35)).status == "ok"
    assert offload(can_offload=False, has_card=False, layers=(0, 35)).status == "ok"
