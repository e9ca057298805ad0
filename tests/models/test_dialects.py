"""The ways in which OpenAI-compatible servers differ."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from practicum.core.errors import ModelError
from practicum.core.models.chat import Request
from practicum.core.models.dialect import NO_THINKING
from practicum.core.models.remote import RemoteModel
from tests.kit.model_server import said

ASK = Request(
    [{"role": "system", "content": "You are Dale."}, {"role": "user", "content": "Hello"}], 20
)
THOUGHT = "Okay, the user greets me. I should be wary. Let me see."


@pytest.fixture
def remote(model):
    return RemoteModel(f"{model.url}/v1", None, None, 4096)


@pytest.fixture(params=["whole", "streamed"])
def ask(request, remote):
    """Also checks that nothing was previewed which the answer does not begin with."""

    def run(**fields):
        heard = []
        progress = heard.append if request.param == "streamed" else None
        answer = remote.complete(replace(ASK, progress=progress, **fields))
        assert all(answer.startswith(text) for text in heard), heard
        return answer

    return run


def refusal(status, message="Bad request"):
    return status, {"error": {"message": message}}


def test_thinking_is_switched_off(ask, model):
    ask()
    assert model.requests[0]["reasoning_effort"] == "none"
    assert model.requests[0]["chat_template_kwargs"] == {"enable_thinking": False}
    assert model.requests[0]["max_tokens"] == 20


@pytest.mark.parametrize("status", [400, 422])
@pytest.mark.parametrize("is_named", [True, False])
@pytest.mark.parametrize(
    "refused", [{"reasoning_effort"}, {"chat_template_kwargs"}, {*NO_THINKING}]
)
def test_only_the_refused_switch_is_dropped_and_for_good(remote, model, status, is_named, refused):
    def habit(request):
        if found := refused & request.keys():
            return refusal(status, f"Unknown field {min(found)}" if is_named else "Bad request")

    model.habit, model.script = habit, ["Hi."]
    assert remote.complete(ASK) == "Hi."
    (request,) = model.requests
    assert NO_THINKING.keys() - request.keys() == refused
    assert request["messages"] == ASK.lines


@pytest.mark.parametrize(
    "answer", [refusal(400, "System role not supported"), refusal(400), refusal(500)]
)
def test_a_refused_system_role_is_folded_into_the_first_message(remote, model, answer):
    model.habit = lambda request: request["messages"][0]["role"] == "system" and answer
    model.script = ["Hi."]
    assert remote.complete(ASK) == "Hi."
    (request,) = model.requests
    assert request["messages"] == [{"role": "user", "content": "You are Dale.\n\nHello"}]
    assert NO_THINKING.keys() <= request.keys()


@pytest.mark.parametrize(
    "answer", [refusal(400), refusal(500), refusal(400, "Blocked: my seed and temperature")]
)
def test_one_bad_request_teaches_nothing_and_is_not_quoted(remote, model, answer):
    remote.complete(ASK)
    model.fault = lambda: answer
    with pytest.raises(ModelError, match=r"answered \d00. See its log.$"):
        remote.complete(ASK)
    model.fault = lambda: None
    remote.complete(ASK)
    assert model.requests[-1] == model.requests[0]


def test_too_small_a_context_is_named(remote, model):
    model.script = [refusal(400, "'max_tokens' is too large for the maximum context length")]
    with pytest.raises(ModelError, match="PRACTICUM_CONTEXT_TOKENS"):
        remote.complete(ASK)


def test_threads_that_meet_a_refusal_together_all_get_their_answer(remote, model):
    together = threading.Barrier(8)

    def habit(request):
        if NO_THINKING.keys() <= request.keys():
            together.wait(60)
        if NO_THINKING.keys() & request.keys():
            return refusal(422)

    model.habit, model.fault = habit, lambda: "Hi."
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(remote.complete, [ASK] * 8)) == ["Hi."] * 8
    assert len(model.requests) == 8


def thinker(style, needs):
    """Return the habit of a model that thinks for `needs` tokens, whatever it is told."""

    def habit(request):
        is_cut = request["max_tokens"] < needs
        reply, end = ("", "") if is_cut else ("Hi there.", "</think>\n\n")
        thinking = {"type": "thinking", "thinking": [{"type": "text", "text": THOUGHT}]}
        message = {
            "apart": {"reasoning_content": THOUGHT, "content": reply},
            "apart once ended": {
                "reasoning": "" if is_cut else THOUGHT,
                "content": reply or THOUGHT,
            },
            "twice": {"reasoning_content": THOUGHT, "content": reply or [THOUGHT]},
            "parts": {"content": [thinking, {"type": "text", "text": reply}]},
            "tagged": {"content": f"<think>{THOUGHT}{end}{reply}"},
            "opened by the prompt": {"content": f"{THOUGHT}{end}{reply}"},
            "hidden": {"content": reply},
        }[style]
        return said(request, "length" if is_cut else "stop", **message)

    return habit


STYLES = ["apart", "apart once ended", "twice", "parts", "tagged", "opened by the prompt", "hidden"]


@pytest.mark.parametrize("style", STYLES)
def test_a_model_that_thinks_anyway_gets_room_to_answer(ask, remote, model, style):
    model.habit = thinker(style, needs=500)
    assert ask(enough=lambda text: text.endswith(".")) == "Hi there."
    model.requests.clear()
    assert ask() == "Hi there."
    assert remote.thinks and len(model.requests) == 1


@pytest.mark.parametrize("style", STYLES)
def test_reasoning_that_is_cut_off_is_never_a_reply(ask, model, style):
    model.habit = thinker(style, needs=10_000)
    assert ask() == ""


@pytest.mark.parametrize("style", ["apart", "tagged"])
def test_a_model_that_thinks_only_now_and_then_is_asked_again(ask, remote, model, style):
    remote.check()
    model.habit = thinker(style, needs=500)
    assert ask() == "Hi there."


def test_a_reply_that_is_cut_off_or_has_empty_tags_is_not_taken_for_thinking(ask, remote, model):
    model.habit = lambda request: said(request, content="<think>\n\n</think>\n\nHi.")
    assert ask() == "Hi."
    model.habit = lambda request: said(request, "length", content="I drive. I")
    assert ask() == "I drive. I" and not remote.thinks


def test_content_may_be_a_list_of_parts(ask, model):
    parts = [{"type": "text", "text": "I drive"}, {"type": "text", "text": " a lorry."}]
    model.habit = lambda request: said(request, content=parts)
    assert ask() == "I drive a lorry."


def test_a_stream_is_left_once_there_is_enough(remote, model):
    model.script = [["I drive.", " I smoke.", " I sleep."]]
    assert remote.complete(replace(ASK, enough=lambda text: "smoke" in text)) == "I drive. I smoke."


def continuer(marks=0, echoes=False):
    """Return the habit of a server that closes a final assistant message with `marks` tokens."""

    def habit(request):
        last = request["messages"][-1]
        begin = last["content"] if last["role"] == "assistant" else ""
        assert request.get("continue_final_message", False) == bool(begin)
        tokens = 20 + len(begin.split()) + marks * bool(begin)
        return said(request, prompt_tokens=tokens, content=begin * echoes + " a lorry.")

    return habit


@pytest.mark.parametrize("echoes", [True, False])
@pytest.mark.parametrize("begin", ['Dale: "I drive', 'Dale: "I drive '])
def test_first_words_are_continued_and_come_back_once(ask, remote, model, echoes, begin):
    model.owner, model.habit = "vllm", continuer(echoes=echoes)
    assert ask(begin=begin) == 'Dale: "I drive a lorry.'
    assert remote.continues and model.requests[0]["add_generation_prompt"] is False


def test_a_server_that_shortens_an_empty_thought_still_continues(remote, model):
    model.owner, model.habit = "llamacpp", continuer(marks=-2)  # as with SmolLM3
    remote.check()
    assert remote.continues


def test_first_words_are_masked_on_the_way_out(ask, model):
    model.owner, model.habit = "llamacpp", continuer(echoes=True)
    assert ask(begin="dale@example.org has") == "dale@example.org has a lorry."
    assert "example.org" not in model.prompts()[0]


@pytest.mark.parametrize(
    ("owner", "habit"),
    [
        ("openai", continuer()),
        ("llamacpp", continuer(marks=4)),
        ("llamacpp", lambda request: said(request, prompt_tokens=20, content="Hi.")),
        ("llamacpp", lambda request: len(request["messages"]) > 2 and refusal(400)),
        ("vllm", thinker("apart", needs=0)),
    ],
)
def test_first_words_are_kept_from_a_server_that_would_not_continue_them(
    remote, model, owner, habit
):
    model.owner, model.habit = owner, habit
    assert "Dale" not in remote.complete(replace(ASK, begin='Dale: "'))
    assert not remote.continues and model.requests[0]["messages"] == ASK.lines


def test_a_server_that_was_loading_at_the_start_is_checked_later(remote, model):
    model.owner, model.habit = "llamacpp", lambda request: refusal(503)
    with pytest.raises(ModelError, match="503"):
        remote.check()
    model.habit = continuer()
    assert remote.complete(replace(ASK, begin="I drive")) == "I drive a lorry."
