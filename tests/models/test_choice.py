"""Finding a model's file, with a hub on loopback."""

import threading

import pytest
from huggingface_hub import constants

from practicum.cli.doctor import model as doctor
from practicum.core.errors import ModelError
from practicum.core.models import choice, hub
from practicum.core.models.chat import Request
from practicum.core.models.local import LocalModel
from practicum.core.settings import Settings
from tests.kit import tiny_model
from tests.kit.hub_server import HubServer

RELEASED = "HuggingFaceTB--SmolLM2-1.7B-Instruct.gguf"


@pytest.fixture
def server(tmp_path, monkeypatch):
    with HubServer() as server:
        template = server.url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "ENDPOINT", server.url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
        monkeypatch.setattr(hub, "ASKING_SECONDS", 90)  # a busy machine must not look offline
        server.files[choice.COMPACT] = {"compact.gguf": b"compact"}
        yield server


@pytest.fixture
def cache(tmp_path):
    (tmp_path / "cache" / "models").mkdir(parents=True)
    return tmp_path / "cache"


@pytest.fixture
def split(tmp_path):
    tiny_model.write(tmp_path / "tiny-Q4_K_M.gguf", split_max_tensors=20)
    return sorted(tmp_path.glob("tiny-*-of-00003.gguf"))


def answers(path):
    model = LocalModel(path, 256, 0, threads=1, batch_threads=1)
    model.complete(Request([{"role": "user", "content": "Hello."}], 1))
    return model.name == "tiny-Q4_K_M"


def test_a_split_model_loads_by_the_path_of_any_part(split, cache):
    assert [answers(choice.model_file(str(part), cache)) for part in split] == [True] * 3
    split[2].unlink()
    with pytest.raises(ModelError, match=split[2].name):
        choice.model_file(str(split[0]), cache)


@pytest.mark.parametrize("name", ["a/b", "a/b/q4/tiny-Q4_K_M-00001-of-00003.gguf"])
def test_a_split_model_loads_by_its_hub_name_and_is_mended(server, split, cache, name):
    server.files["a/b"] = {f"q4/{part.name}": part.read_bytes() for part in split}
    assert choice.downloaded(name, cache) is None
    path = choice.model_file(name, cache)
    assert answers(path)
    server.asked.clear()
    assert choice.model_file(name, cache) == choice.downloaded(name, cache) == path
    assert not server.asked
    path.with_name(split[1].name).unlink()
    assert choice.downloaded(name, cache) is None
    assert answers(choice.model_file(name, cache))


def test_a_refused_default_is_tried_again_at_the_next_start(server, cache, caplog):
    for _ in range(2):
        caplog.clear()
        assert choice.model_file(None, cache).read_bytes() == b"compact"
        assert "will not serve" in caplog.text and "compact model" in caplog.text
    server.files[choice.DEFAULT] = {choice.DEFAULT_FILE: b"default"}
    assert choice.model_file(None, cache).read_bytes() == b"default"
    server.asked.clear()
    assert choice.model_file(None, cache) == choice.downloaded(None, cache) and not server.asked


def test_the_released_versions_marker_is_ignored(server, cache):
    (cache / "models" / "default-refused").touch()
    server.files[choice.DEFAULT] = {choice.DEFAULT_FILE: b"default"}
    assert choice.model_file(None, cache).read_bytes() == b"default"
    assert choice.downloaded(None, cache).read_bytes() == b"default"


def test_without_a_network_the_hub_is_asked_once_and_an_earlier_fallback_will_do(
    server, cache, monkeypatch, caplog
):
    monkeypatch.setattr(choice, "COMPACT", "new/compact")
    (cache / "models" / RELEASED).write_bytes(b"released")
    server.drops = 100
    assert choice.model_file(None, cache).read_bytes() == b"released"
    assert len(server.asked) == 1 and "does not answer" in caplog.text
    server.drops = 0
    assert choice.model_file(None, cache).read_bytes() == b"released"
    server.files["new/compact"] = {"compact.gguf": b"new"}
    assert choice.model_file(None, cache).read_bytes() == b"new"


def test_a_start_does_not_wait_for_a_silent_hub_but_setup_does(server, cache, monkeypatch):
    (cache / "models" / RELEASED).write_bytes(b"released")
    server.files[choice.DEFAULT] = {choice.DEFAULT_FILE: b"default"}
    over = threading.Event()
    monkeypatch.setattr(hub, "get_hf_file_metadata", lambda *_, **__: over.wait())
    monkeypatch.setattr(hub, "ASKING_SECONDS", 0)
    assert choice.model_file(None, cache).read_bytes() == b"released"
    assert choice.model_file(None, cache, insist=True).read_bytes() == b"default"
    over.set()


def test_doctor_says_when_the_fallback_stands_in(server, cache):
    def warnings(**settings):
        found = doctor.examine(Settings(cache=cache, **settings), is_in_use=True)
        return [each.detail for each in found if (each.check, each.status) == ("model", "warn")]

    choice.model_file(None, cache)
    server.asked.clear()
    assert "stands in" in warnings()[0] and not server.asked
    assert not warnings(model=choice.COMPACT)
