"""A model that runs inside the worker, through llama-cpp-python."""

import contextlib
import ctypes
import json
import os
import re
import threading
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import llama_cpp
from llama_cpp.llama_grammar import LlamaGrammar

from practicum.core.errors import ModelError
from practicum.core.models import parts, sequences
from practicum.core.models.chat import DEADLINE_SECONDS, Line, Request
from practicum.core.models.kv_cache import KvCache
from practicum.core.models.template import Template
from practicum.core.models.together import Done

_offloads: list[tuple[int, int]] = []


@llama_cpp.llama_log_callback  # type: ignore[untyped-decorator]
def _read_log(_level: int, text: bytes, _data: Any) -> None:
    if found := re.search(rb"offloaded (\d+)/(\d+) layers", text):
        _offloads.append((int(found[1]), int(found[2])))


def silence() -> None:
    """Take llama.cpp's log off the terminal, keeping only its count of offloaded layers."""
    llama_cpp.llama_log_set(_read_log, ctypes.c_void_p(0))


def _load(path: Path, **options: Any) -> llama_cpp.Llama:
    def load(**cache: Any) -> llama_cpp.Llama:
        llama = llama_cpp.Llama(str(path), n_gpu_layers=-1, verbose=False, **options, **cache)
        sequences.make_room(llama)
        return llama

    if llama_cpp.llama_supports_gpu_offload():
        # An 8-bit cache nearly doubles the conversations that are kept, and needs flash attention.
        # It is refused for a model whose heads do not divide into its blocks of 32.
        for kind in (llama_cpp.GGML_TYPE_Q8_0, llama_cpp.GGML_TYPE_F16):
            with contextlib.suppress(ValueError):
                return load(flash_attn=True, type_k=kind, type_v=kind)
    try:
        return load()
    except ValueError:
        raise ModelError(
            f"llama.cpp could not load {path}. Check that it is a whole GGUF file and fits in "
            "memory, or set PRACTICUM_MODEL to another."
        ) from None


class LocalModel:
    continues = True
    batches = False

    def __init__(
        self,
        path: Path,
        context_tokens: int,
        prefix_cache_bytes: int,
        *,
        threads: int | None = None,
        batch_threads: int | None = None,
        batch_size: int = 512,
    ) -> None:
        silence()
        _offloads.clear()
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        self.llama = _load(
            path,
            n_ctx=context_tokens,
            n_threads=threads or max(min(cores or 1, 4), (cores or 1) // 2),
            n_threads_batch=batch_threads or cores,
            n_batch=batch_size,
            n_ubatch=batch_size,
        )
        template = self.llama.metadata.get("tokenizer.chat_template")
        if not template:
            raise ModelError(f"{path} has no chat template. Set PRACTICUM_MODEL to a chat model.")
        self._template = Template(
            template, self._spell(self.llama.token_eos()), self._spell(self.llama.token_bos())
        )
        self.name, self.context_tokens = parts.model_name(path.name), context_tokens
        self.layers = int(llama_cpp.llama_model_n_layer(self.llama.model)) + 1
        self.offloaded = _offloads[-1][0] if _offloads else 0
        self._lock = threading.Lock()
        self.cache = KvCache(self.llama, prefix_cache_bytes)

    def count_tokens(self, text: str) -> int:
        return len(self.llama.tokenize(text.encode(), add_bos=False))

    def prompt_tokens(self, request: Request) -> list[int]:
        prompt = self._template.prompt(request.lines) + request.begin
        return list(self.llama.tokenize(prompt.encode(), add_bos=False, special=True))

    def complete(self, request: Request) -> str:
        tokens = self._fitting(request)
        grammar = None
        if request.schema:
            grammar = LlamaGrammar.from_json_schema(json.dumps(request.schema), False)
        with self._lock:
            self.cache.prepare(request.prefix_owner, tokens, partial(self._settled, request))
            deadline = time.monotonic() + DEADLINE_SECONDS
            chunks: Any = self.llama.create_completion(
                tokens,
                max_tokens=request.max_tokens,
                temperature=request.temperature,
                seed=request.seed,
                min_p=sequences.MIN_P,
                repeat_penalty=1.0 if grammar or request.may_repeat else sequences.REPEAT_PENALTY,
                grammar=grammar,
                stream=True,
            )
            text = request.begin
            try:
                for chunk in chunks:
                    text += chunk["choices"][0]["text"]
                    sequences.check(request, deadline)
                    if request.enough and request.enough(text):
                        break
                    if request.progress:
                        request.progress(text)
            finally:
                chunks.close()
            return text

    def complete_together(self, requests: Sequence[Request], done: Done) -> list[str]:
        prompts = [self._fitting(request) for request in requests]
        answers: dict[int, str] = {}

        def finished(index: int, answer: str) -> None:
            answers[index] = answer
            done(index, answer)

        plain = [index for index, x in enumerate(requests) if not x.schema and x.max_tokens > 0]
        if len(plain) > 1 and (width := sequences.width(self.llama)) > 1:
            with self._lock:
                shared = self._read_shared(requests[plain[0]], [prompts[at] for at in plain])
                waiting = [
                    sequences.Answer(self.llama, at, requests[at], prompts[at], shared)
                    for at in plain
                ]
                for group in sequences.groups(waiting, width, self.context_tokens - shared):
                    sequences.write(self.llama, group, finished)
        for index, request in enumerate(requests):
            if index not in answers:
                finished(index, self.complete(request))
        return [answers[index] for index in range(len(requests))]

    def _read_shared(self, first: Request, prompts: list[list[int]]) -> int:
        """Bring the cache to the start that the prompts share, and count its tokens."""
        llama, tokens = self.llama, prompts[0]
        # Each keeps its last token, to have logits of its own.
        shared = min(int(llama.longest_token_prefix(tokens, other[:-1])) for other in prompts)
        self.cache.prepare(first.prefix_owner, tokens[: shared + 1], partial(self._settled, first))
        llama.eval(tokens[llama.n_tokens : shared])
        return shared

    def _fitting(self, request: Request) -> list[int]:
        tokens = self.prompt_tokens(request)
        if len(tokens) + request.max_tokens > self.context_tokens:
            raise ModelError("A prompt did not fit the model. Raise PRACTICUM_CONTEXT_TOKENS.")
        return tokens

    def _spell(self, token: int) -> str:
        return self.llama.detokenize([token], special=True).decode() if token >= 0 else ""

    def _settled(self, request: Request) -> int:
        """Count the tokens before the last message's words."""
        role = request.lines[-1]["role"]
        one, other = (
            self.prompt_tokens(replace(request, lines=[*request.lines[:-1], last]))
            for last in (Line(role=role, content="A"), Line(role=role, content="B"))
        )
        return int(self.llama.longest_token_prefix(one, other))
