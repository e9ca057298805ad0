import pytest

from practicum.core.errors import ModelError
from practicum.core.models.chat import Request
from practicum.core.models.remote import RemoteModel
from practicum.core.models.tidy import tidy

HELLO = Request([{"role": "user", "content": "Hello"}], 20)


@pytest.fixture
def remote(model):
    return RemoteModel(f"{model.url}/v1", None, None, 4096)


def test_a_server_that_refuses_max_tokens_gets_the_other_spelling(remote, model):
    model.script = [(400, {"error": {"message": "Unsupported parameter: 'max_tokens'"}}), "Hi."]
    assert remote.complete(HELLO) == "Hi."
    assert model.requests[1]["model"] == "scripted" and "max_completion_tokens" in model.requests[1]


@pytest.mark.parametrize(
    ("answer", "remedy"),
    [
        ((401, {}), "OPENAI_API_KEY"),
        ((404, {}), "PRACTICUM_MODEL"),
        ((200, b"<html>"), "no reply"),
        ((200, {"choices": []}), "no reply"),
    ],
)
def test_a_servers_fault_is_one_line_with_a_remedy(remote, model, answer, remedy):
    model.script = [answer]
    with pytest.raises(ModelError, match=remedy):
        remote.complete(HELLO)


@pytest.mark.parametrize(
    "written",
    [
        "I like my break.",
        'Dale: "I like my break."',
        "<think>He is wary.</think>I like my break.",
        "Sure! Here is the reply: *sighs* I like my break.",
        "I like my break.\nCounsellor: Why?",
        "I like my break. And another thing is that",
    ],
)
def test_wrappers_are_taken_off(written):
    assert tidy(written, 3, "Dale") == "I like my break."
