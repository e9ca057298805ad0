"""A model that runs inside the worker, through llama-cpp-python."""

import ctypes
import json
import os
import re
import threading
import time
from pathlib import Path
from typing import Any

import llama_cpp
from llama_cpp.llama_grammar import LlamaGrammar

from practicum.core.errors import CancelledTurnError, ModelError
from practicum.core.models.chat import DEADLINE_SECONDS, Request
from practicum.core.models.prefixes import Prefixes
from practicum.core.models.template import Template

_offloads: list[tuple[int, int]] = []


@llama_cpp.llama_log_callback  # type: ignore[untyped-decorator]
def _read_log(_level: int, text: bytes, _data: Any) -> None:
    if found := re.search(rb"offloaded (\d+)/(\d+) layers", text):
        _offloads.append((int(found[1]), int(found[2])))


def silence() -> None:
    """Take llama.cpp's log off the terminal, keeping only its count of offloaded layers."""
    llama_cpp.llama_log_set(_read_log, ctypes.c_void_p(0))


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
        try:
            self.llama = llama_cpp.Llama(
                str(path),
                n_ctx=context_tokens,
                n_gpu_layers=-1,
                n_threads=threads or max(min(cores or 1, 4), (cores or 1) // 2),
                n_threads_batch=batch_threads or cores,
                n_batch=batch_size,
                n_ubatch=batch_size,
                verbose=False,
            )
        except ValueError:
            raise ModelError(
                f"llama.cpp could not load {path}. Check that it is a whole GGUF file and fits in "
                "memory, or set PRACTICUM_MODEL to another."
            ) from None
        template = self.llama.metadata.get("tokenizer.chat_template")
        if not template:
            raise ModelError(f"{path} has no chat template. Set PRACTICUM_MODEL to a chat model.")
        self._template = Template(
            template, self._spell(self.llama.token_eos()), self._spell(self.llama.token_bos())
        )
        self.name, self.context_tokens = path.stem, context_tokens
        self.layers = int(llama_cpp.llama_model_n_layer(self.llama.model)) + 1
        self.offloaded = _offloads[-1][0] if _offloads else 0
        self._lock = threading.Lock()
        self._owner = ""
        self._prefixes = Prefixes(prefix_cache_bytes)

    def count_tokens(self, text: str) -> int:
        return len(self.llama.tokenize(text.encode(), add_bos=False))

    def prompt_tokens(self, request: Request) -> list[int]:
        prompt = self._template.prompt(request.lines) + request.begin
        return list(self.llama.tokenize(prompt.encode(), add_bos=False, special=True))

    def complete(self, request: Request) -> str:
        tokens = self.prompt_tokens(request)
        if len(tokens) + request.max_tokens > self.context_tokens:
            raise ModelError("A prompt did not fit the model. Raise PRACTICUM_CONTEXT_TOKENS.")
        grammar = None
        if request.schema:
            grammar = LlamaGrammar.from_json_schema(json.dumps(request.schema), False)
        with self._lock:
            self._switch_to(request.prefix_owner)
            deadline = time.monotonic() + DEADLINE_SECONDS
            chunks: Any = self.llama.create_completion(
                tokens,
                max_tokens=request.max_tokens,
                temperature=request.temperature,
                seed=request.seed,
                min_p=0.08,
                repeat_penalty=1.0 if grammar else 1.1,
                grammar=grammar,
                stream=True,
            )
            text = request.begin
            try:
                for chunk in chunks:
                    text += chunk["choices"][0]["text"]
                    if request.cancelled():
                        raise CancelledTurnError
                    if time.monotonic() > deadline:
                        raise ModelError("The model took too long. Use a smaller one, or a GPU.")
                    if request.enough and request.enough(text):
                        break
                    if request.progress:
                        request.progress(text)
            finally:
                chunks.close()
            return text

    def _spell(self, token: int) -> str:
        return self.llama.detokenize([token], special=True).decode() if token >= 0 else ""

    def _switch_to(self, owner: str) -> None:
        """Swap prefixes, so that no conversation re-reads its history because another spoke."""
        if owner == self._owner:
            return
        llama, wanted = self.llama, self._prefixes.get(owner)
        if self._owner and llama.n_tokens:
            size = llama_cpp.llama_state_seq_get_size(llama.ctx, 0)
            tokens = llama.input_ids[: llama.n_tokens].tolist()
            if saved := self._prefixes.make_room(self._owner, tokens, size):
                llama_cpp.llama_state_seq_get_data(llama.ctx, saved.state, size, 0)
        if wanted:
            restored = llama_cpp.llama_state_seq_set_data(llama.ctx, wanted.state, wanted.size, 0)
            llama.input_ids[: len(wanted.tokens)] = wanted.tokens
            llama.n_tokens = len(wanted.tokens) if restored else 0
        self._owner = owner
