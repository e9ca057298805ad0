import os
import subprocess

import pytest
from hypothesis import settings as hypothesis_settings

from practicum.core.settings import Settings
from tests.kit.model_server import ModelServer
from tests.kit.service import PREFIXES, Service, command, environment
from tests.kit.telegram_server import TOKEN, TelegramServer

hypothesis_settings.register_profile(
    "quick", derandomize=True, deadline=None, max_examples=50, database=None
)
hypothesis_settings.load_profile("quick")


@pytest.fixture(autouse=True)
def _isolated(tmp_path, monkeypatch):
    """Keep the developer's own settings, `.env` and data out of every test."""
    for name in [name for name in os.environ if name.startswith(PREFIXES)]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PRACTICUM_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PRACTICUM_KEY_FILE", str(tmp_path / "key"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def model():
    with ModelServer() as server:
        yield server
        server.open.set()


@pytest.fixture
def telegram():
    with TelegramServer() as server:
        yield server


@pytest.fixture
def settings(model):
    return Settings(llm_url=f"{model.url}/v1")


@pytest.fixture
def idle_service(settings):
    with Service(settings) as service:
        yield service


@pytest.fixture
def service(idle_service):
    return idle_service.start()


@pytest.fixture
def ada(service):
    """Someone at the terminal who has agreed to the notice."""
    user = service.user()
    user.say("/agree")
    return user


@pytest.fixture
def trainee(ada):
    ada.say("/practice mi-smoking")
    return ada


@pytest.fixture
def env(tmp_path, model):
    return environment(tmp_path, PRACTICUM_LLM_URL=f"{model.url}/v1")


@pytest.fixture
def bot_env(env, telegram):
    return env | {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": telegram.url}


@pytest.fixture
def practicum(env):
    """Run the command to its end."""

    def run(*arguments, stdin="", **more):
        return subprocess.run(
            command(*arguments),
            env=env | more,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )

    return run
