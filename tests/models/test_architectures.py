"""Whatever was cached, switched or rewound, a model sees what it would see reading afresh."""

from dataclasses import replace

import llama_cpp
import numpy as np
import pytest

from practicum.core.models.chat import Request
from practicum.core.models.local import LocalModel
from tests.kit import tiny_model

ARCHITECTURES = ["llama", "smollm3", "gemma3", "qwen3", "lfm2"]
"""Gemma 3 has a sliding window, and LFM2 has recurrent layers."""
DIRECTION = " Answer warily, and give nothing away." * 3


def turn(name, number, first=0):
    """As in practice, the last message carries a direction that the history leaves out."""
    lines = [{"role": "system", "content": f"You are {name}, who smokes. " * 5}]
    for earlier in range(first, number):
        lines.append({"role": "user", "content": f"Question {earlier}?"})
        lines.append({"role": "assistant", "content": f"{name} answers {earlier}."})
    lines.append({"role": "user", "content": f"Now, question {number}?{DIRECTION}"})
    return Request(lines, 1, temperature=0, prefix_owner=name)


class Watched:
    def __init__(self, path, cache_bytes=2**26, **options):
        self.model = LocalModel(path, 1024, cache_bytes, threads=1, batch_threads=1, **options)
        self.read, evaluate = [], self.model.llama.eval
        self.model.llama.eval = lambda tokens: self.read.extend(tokens) or evaluate(tokens)

    def logits(self, request):
        self.read.clear()
        self.model.complete(request)
        llama = self.model.llama
        found = llama_cpp.llama_get_logits_ith(llama.ctx, -1)
        return np.ctypeslib.as_array(found, (llama.n_vocab(),)).copy()


def afresh(path, request):
    return Watched(path).logits(request)


@pytest.fixture(scope="module", params=ARCHITECTURES)
def path(request, tmp_path_factory):
    return tiny_model.write(tmp_path_factory.mktemp("tiny") / "tiny.gguf", request.param)


@pytest.mark.parametrize("cache_bytes", [0, 2**26])
def test_cached_and_fresh_logits_agree(path, cache_bytes):
    watched = Watched(path, cache_bytes)
    requests = [turn(name, number) for number in range(3) for name in ("Dale", "Mina")]
    requests += [
        turn("Dale", 2),  # the same prompt again, after another conversation
        turn("Dale", 2),
        replace(turn("Dale", 3), max_tokens=40),
        turn("Mina", 3, first=2),  # its history was trimmed
        turn("Dale", 4),
        turn("Dale", 1),  # further back than what was restored
        replace(turn("Dale", 2), prefix_owner="twin"),
        replace(turn("Mina", 0), prefix_owner=""),
        turn("Dale", 2),
    ]
    for number, request in enumerate(requests):
        assert len(watched.model.prompt_tokens(request)) > 3 * tiny_model.WINDOW
        cached = watched.logits(request)
        assert np.abs(cached - afresh(path, request)).max() < 0.02, number


@pytest.mark.parametrize("names", [["Dale"], ["Dale", "Mina"]])
def test_a_turn_reads_only_the_last_exchange_and_the_new_message(path, names):
    watched = Watched(path)
    for number in range(5):
        for name in names:
            request = turn(name, number)
            watched.model.complete(replace(request, max_tokens=8))
            new = watched.model.prompt_tokens(replace(request, lines=request.lines[-3:]))
            assert not number or len(watched.read) <= len(new) + 8
            watched.read.clear()


def set_gpu(monkeypatch, is_there):
    """The CPU runs flash attention and an 8-bit cache too, so a GPU's options can be tried."""
    monkeypatch.setattr(llama_cpp, "llama_supports_gpu_offload", lambda: is_there)


def test_on_a_gpu_a_conversation_is_kept_in_little_over_half_the_memory(tmp_path, monkeypatch):
    path = tiny_model.write(tmp_path / "tiny.gguf", "gemma3")
    set_gpu(monkeypatch, False)
    plain = Watched(path)
    set_gpu(monkeypatch, True)
    small = Watched(path)
    for request in (turn(name, number) for number in range(3) for name in ("Dale", "Mina")):
        plain.logits(request)
        assert np.abs(small.logits(request) - afresh(path, request)).max() < 0.05
        assert small.read == plain.read
    assert small.model.cache.prefixes.memory < 0.6 * plain.model.cache.prefixes.memory
    assert [w.model.llama.context_params.flash_attn_type for w in (plain, small)] == [0, 1]


def test_a_model_that_cannot_have_an_8_bit_cache_still_loads_on_a_gpu(tmp_path, monkeypatch):
    set_gpu(monkeypatch, True)
    watched = Watched(tiny_model.write(tmp_path / "tiny.gguf", head=48))
    assert np.isfinite(watched.logits(turn("Dale", 0))).all()
    assert watched.model.llama.context_params.flash_attn_type == 1
