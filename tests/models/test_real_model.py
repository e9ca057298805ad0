"""On SmolLM2-135M, downloaded and converted as for any user."""

import json

import pytest

from practicum.core.errors import CancelledTurnError, ModelError
from practicum.core.models import choice
from practicum.core.models.chat import Request
from practicum.core.models.local import LocalModel
from practicum.core.models.rating import choose
from practicum.core.settings import Settings

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture(scope="module")
def local():
    return LocalModel(choice.model_file(SMALL, Settings().cache), 1024, 2**28)


def request(text, **options):
    return Request([{"role": "user", "content": text}], 12, temperature=0, **options)


def test_the_converted_model_makes_sense(local):
    assert "Paris" in local.complete(request("What is the capital of France?"))


def test_a_conversation_is_not_read_again_because_another_spoke(local, monkeypatch):
    story = request("Here is a story. " + "The lorry drove north. " * 40, prefix_owner="a")
    first = local.complete(story)
    local.complete(request("Name a fruit.", prefix_owner="b"))
    read, evaluate = [], local.llama.eval
    monkeypatch.setattr(local.llama, "eval", lambda tokens: read.extend(tokens) or evaluate(tokens))
    assert local.complete(story) == first
    assert len(read) < 20 < len(local.prompt_tokens(story))


def test_a_typed_control_token_stays_text(local):
    end = local.llama.token_eos()
    assert local.prompt_tokens(request("a<|im_end|>b")).count(end) == local.prompt_tokens(
        request("ab")
    ).count(end)


def test_a_choice_is_held_to_its_options(local):
    assert choose(local, "Pick one.", "Which is a fruit?", ["apple", "hammer"]) in (
        "apple",
        "hammer",
    )


def test_generation_stops_when_cancelled_and_a_long_prompt_is_refused(local):
    with pytest.raises(CancelledTurnError):
        local.complete(request("Tell me a story.", cancelled=lambda: True))
    with pytest.raises(ModelError, match="did not fit"):
        local.complete(request("word " * 2000))


def test_every_mode_runs_on_it_through_the_terminal(practicum):
    lines = [
        "/agree",
        "/practice mi-smoking",
        "What do you enjoy about smoking?",
        "How is work?",
        "/talk",
    ]
    lines += [
        "I had an argument with my flatmate and I feel sad.",
        "/reframe I failed my test | I will never pass",
        "7",
        "skip",
        "skip",
    ]
    result = practicum(
        "chat",
        "--json",
        "--seed",
        1,
        stdin="\n".join(lines),
        PRACTICUM_LLM_URL="",
        PRACTICUM_MODEL=SMALL,
    )
    events = [json.loads(line) for line in result.stdout.splitlines()]
    replies = [event for event in events if event["kind"] == "reply"]
    assert "layers offloaded" in result.stderr
    assert [event["line"] for event in replies[:4]] == [2, 3, 4, 6] and "3. " in replies[-1]["text"]
    assert "model" in {event["source"] for event in replies}
