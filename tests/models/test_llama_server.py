"""On llama.cpp's own server, with SmolLM2-135M."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from practicum.core.models import choice
from practicum.core.models.chat import Request
from practicum.core.models.rating import choose
from practicum.core.models.remote import RemoteModel
from practicum.core.settings import Settings
from tests.kit.llama_server import llama_server
from tests.kit.service import Service

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SLOTS = 4
NO_SYSTEM_ROLE = (
    "{% for m in messages %}"
    "{% if m.role == 'system' %}{{ raise_exception('System role not supported') }}{% endif %}"
    "<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)


def serve(folder, *options):
    # Two threads on a busy machine spend their time waiting for each other.
    file = choice.model_file(SMALL, Settings().cache)
    return llama_server(file, folder, "--threads", 1, *options, slots=SLOTS)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("llama")) as running:
        yield running


@pytest.fixture(scope="module")
def remote(server):
    model = RemoteModel(f"{server.url}/v1", None, None, 4096)
    model.check()
    return model


def request(text, tokens=8, **options):
    return Request([{"role": "user", "content": text}], tokens, temperature=0, **options)


def test_requests_at_once_share_the_models_passes(server, remote):
    stories = [request(f"Write a long story about {n} lorries.", 32) for n in range(2, 2 + SLOTS)]
    before = server.metrics()
    with ThreadPoolExecutor(SLOTS) as pool:
        assert all(pool.map(remote.complete, stories))
    after = server.metrics()
    tokens, passes = (after[n] - before[n] for n in ("tokens_predicted_total", "n_decode_total"))
    assert tokens > 1.5 * passes


def test_first_words_are_continued_whole_or_streamed(remote):
    counting = request("Count from one to ten in words.", begin="one, two, three,")
    assert remote.continues and not remote.thinks
    for each in (counting, replace(counting, enough=lambda text: "five" in text)):
        assert remote.complete(each).startswith("one, two, three, four, five")


def test_a_choice_is_held_to_its_options(remote):
    assert choose(remote, "Pick one.", "Which is a fruit?", ["apple", "hammer"])


def test_a_patient_speaks_in_the_models_words(server):
    with Service(Settings(llm_url=f"{server.url}/v1")) as service:
        ada = service.start().user()
        ada.hear("/agree", "/practice mi-smoking assessed")
        questions = ("What do you enjoy about smoking?", "How is work?", "What is your day like?")
        assert any(m.source == "model" for text in questions for m in ada.say(text))


def test_a_template_that_refuses_a_system_role_still_answers(tmp_path):
    (tmp_path / "template").write_text(NO_SYSTEM_ROLE)
    lines = [
        {"role": "system", "content": "The country is France."},
        {"role": "user", "content": "Which country is it?"},
    ]
    with serve(tmp_path, "--chat-template-file", tmp_path / "template") as server:
        remote = RemoteModel(f"{server.url}/v1", None, None, 4096)
        assert "France" in remote.complete(Request(lines, 12, temperature=0))
