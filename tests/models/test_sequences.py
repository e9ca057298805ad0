"""A local model's answers are the same together as one by one, and its cache stays whole."""

import json
from dataclasses import replace

import llama_cpp
import pytest

from practicum.core.errors import CancelledTurnError, ModelError
from practicum.core.models import choice, sequences
from practicum.core.models.chat import Request
from practicum.core.models.local import LocalModel
from practicum.core.models.together import together
from practicum.core.settings import Settings
from tests.kit import tiny_model
from tests.models.test_architectures import ARCHITECTURES, Watched, turn
from tests.models.test_real_model import SMALL

COUNTRIES = ["France", "Japan", "Italy", "Spain", "Egypt"]


@pytest.fixture(scope="module")
def real():
    path = choice.model_file(SMALL, Settings().cache)
    return LocalModel(path, 1024, 2**28, threads=1, batch_threads=1)


@pytest.fixture(scope="module", params=ARCHITECTURES)
def path(request, tmp_path_factory):
    return tiny_model.write(tmp_path_factory.mktemp("tiny") / "tiny.gguf", request.param)


@pytest.fixture
def gemma(tmp_path):
    return numbered(tiny_model.write(tmp_path / "tiny.gguf", "gemma3"))


def numbered(path, **options):
    """Random weights write broken UTF-8, so these answer with the numbers of their tokens."""
    watched = Watched(path, **options)
    watched.model.llama.detokenize = lambda tokens, **_: b"".join(b"%d," % x for x in tokens)
    return watched


def ask(text, tokens=8, **options):
    return Request([{"role": "user", "content": text}], tokens, **{"temperature": 0, **options})


def capitals(**options):
    return [ask(f"What is the capital of {country}?", **options) for country in COUNTRIES]


def voices(name, number, count=3, tokens=12, length=30):
    """One turn, ending in several ways that each outrun the sliding window."""
    base = replace(turn(name, number), max_tokens=tokens)
    return [replace(base, begin=f"{at}{'abcdefgh'[at]} " * length) for at in range(count)]


def assert_only_the_prefix_is_held(model):
    memory = llama_cpp.llama_get_memory(model.llama.ctx)
    ends = [llama_cpp.llama_memory_seq_pos_max(memory, at) for at in range(sequences.AT_ONCE + 1)]
    assert ends == [model.llama.n_tokens - 1] + [-1] * sequences.AT_ONCE


def test_a_real_model_answers_as_it_does_one_by_one(real):
    requests = capitals()
    answers = together(real, requests)
    # A batch sums in another order, which can tip a near tie.
    assert sum(x == real.complete(y) for x, y in zip(answers, requests, strict=True)) >= 4


def test_each_request_has_its_own_seed_and_temperature(gemma):
    settings = [(1, 0.7), (2, 0.7), (1, 0.7), (1, 1.5), (1, 0)]
    requests = [ask("Hello.", seed=seed, temperature=heat) for seed, heat in settings]
    answers = together(gemma.model, requests)
    assert answers == [gemma.model.complete(x) for x in requests] and len(set(answers)) == 4


def test_each_answer_is_heard_when_it_ends(real):
    heard, drafts = [], []
    requests = [
        ask("Tell me a long story.", 20, begin="Once upon", progress=drafts.append),
        ask("What is the capital of France?", 40, begin="The capital of France is Paris"),
        ask("Count to ten.", 20, enough=bool),
    ]
    answers = together(real, requests, lambda *pair: heard.append(pair))
    assert heard == [(index, answers[index]) for index in (2, 1, 0)]
    assert drafts[0].startswith("Once upon a") and drafts[-1] == answers[0] and len(drafts) == 20


def test_a_character_may_span_tokens(real):
    drafts = []
    request = ask("Go on.", 9, begin="🦊" * 12, progress=drafts.append)
    answer = together(real, [request, ask("Hello.", 2)])[0].removeprefix(request.begin)
    assert not answer.isascii() and "\ufffd" not in "".join(drafts)
    assert request.begin + answer == real.complete(request)


def test_a_schema_is_followed_among_plain_requests(real):
    held = ask("Which is a fruit?", schema={"enum": ["apple", "hammer"]})
    answers = together(real, [held, *capitals(tokens=10)[:2]])
    assert json.loads(answers[0]) in ("apple", "hammer") and "Paris" in answers[1]


def test_every_architecture_answers_as_it_does_afresh(path):
    model, fresh = numbered(path, batch_size=64).model, numbered(path).model
    for name, number in [("Dale", 1), ("Mina", 0), ("Dale", 2), ("Mina", 1), ("Dale", 0)]:
        requests = voices(name, number)
        expected = [fresh.complete(replace(x, prefix_owner="")) for x in requests]
        assert together(model, requests) == expected
    assert model.complete(requests[1]) == expected[1]


def test_the_prefix_is_read_once_and_kept_while_another_speaks(gemma):
    requests = voices("Dale", 2)
    together(gemma.model, requests)
    assert gemma.read == gemma.model.prompt_tokens(turn("Dale", 2))
    together(gemma.model, voices("Mina", 0))
    gemma.read.clear()
    together(gemma.model, requests)
    last = replace(requests[0], lines=requests[0].lines[-1:], begin="")
    assert len(gemma.read) < len(gemma.model.prompt_tokens(last))
    assert_only_the_prefix_is_held(gemma.model)


@pytest.mark.parametrize(
    ("requests", "sizes"),
    [
        (voices("Dale", 0, 8, length=1), [6, 2]),
        (voices("Dale", 0, 5, length=50), [2, 2, 1]),
        ([replace(turn("Dale", 0), max_tokens=12)] * 2, [2]),
        (voices("Dale", 0, 1), []),
        ([], []),
    ],
)
def test_what_does_not_fit_at_once_goes_in_groups(gemma, monkeypatch, requests, sizes):
    found, write = [], sequences.write
    monkeypatch.setattr(sequences, "write", lambda *x: found.append(len(x[1])) or write(*x))
    assert together(gemma.model, requests) == [gemma.model.complete(x) for x in requests]
    assert found == sizes


def test_a_failure_leaves_the_model_usable(gemma, monkeypatch):
    model, requests, asked = gemma.model, voices("Dale", 1), iter([False, False, True])
    expected = together(model, requests)
    with pytest.raises(CancelledTurnError):
        together(model, [*requests, replace(requests[0], cancelled=lambda: next(asked))])
    assert_only_the_prefix_is_held(model)
    with pytest.raises(ZeroDivisionError):
        together(model, requests, lambda *_: 1 / 0)
    assert_only_the_prefix_is_held(model)
    with pytest.raises(ModelError, match="did not fit"):
        together(model, [*requests, ask("word " * 2000)])
    with monkeypatch.context() as patch, pytest.raises(ModelError, match="too long"):
        patch.setattr(sequences, "DEADLINE_SECONDS", -1)
        together(model, requests)
    assert together(model, requests) == expected
    assert model.complete(requests[0]) == expected[0]
