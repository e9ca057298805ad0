from dataclasses import replace

import pytest

from practicum.core.errors import ModelError
from practicum.core.models.chat import Request
from practicum.core.models.remote import RemoteModel
from practicum.core.models.tidy import by_sentence, tidy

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


def streamed(remote):
    heard = []
    return remote.complete(replace(HELLO, progress=by_sentence(heard.append))), heard


def test_a_streamed_answer_is_heard_a_sentence_at_a_time(remote, model):
    model.script = [["I dri", "ve. I sm", "oke", " too."]]
    assert streamed(remote) == ("I drive. I smoke too.", ["I drive.", "I drive. I smoke too."])


def test_a_server_may_ignore_or_refuse_streaming(remote, model):
    whole = (200, {"choices": [{"message": {"content": "Hi."}}]})
    model.script = [whole, (400, {"error": {"message": "Unsupported value: 'stream'"}}), "Ho."]
    assert [streamed(remote)[0] for _ in range(2)] == ["Hi.", "Ho."]
    assert "stream" not in model.requests[-1]


def test_a_stream_that_breaks_off_is_asked_for_again_and_never_passed_off_as_whole(remote, model):
    def cut():
        yield "I drive."
        raise ConnectionError

    model.script = [cut(), "I smoke.", cut(), cut()]
    assert streamed(remote)[0] == "I smoke."
    with pytest.raises(ModelError, match="broke off"):
        streamed(remote)
