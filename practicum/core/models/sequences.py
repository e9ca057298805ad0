"""Writing several answers in one pass over the weights, from a prefix that is read once."""

import codecs
import time
from collections.abc import Iterator, Sequence
from typing import Any

import llama_cpp
from llama_cpp._internals import LlamaContext

from practicum.core.errors import CancelledTurnError, ModelError
from practicum.core.models.chat import DEADLINE_SECONDS, Request
from practicum.core.models.together import Done

AT_ONCE = 6
MIN_P, REPEAT_PENALTY = 0.08, 1.1
_PREFIX = 0
"""The sequence that `Llama` and `KvCache` know of. Answers are written in those after it."""


def make_room(llama: llama_cpp.Llama) -> None:
    """Replace a new model's context, since `Llama` has no option for several sequences."""
    if llama_cpp.llama_model_is_recurrent(llama.model) or llama_cpp.llama_model_is_hybrid(
        llama.model
    ):
        return  # each sequence would take a whole state of its own
    params = llama.context_params
    # In a unified cache, sequences share the prefix's cells, and one alone may use them all.
    params.n_seq_max, params.kv_unified = min(AT_ONCE + 1, llama.n_batch), True
    llama._ctx.close()  # type: ignore[no-untyped-call]
    llama._ctx = LlamaContext(model=llama._model, params=params, verbose=False)


def width(llama: llama_cpp.Llama) -> int:
    """Count the answers that can be written at once."""
    return int(llama_cpp.llama_n_seq_max(llama.ctx)) - 1


def check(request: Request, deadline: float) -> None:
    if request.cancelled():
        raise CancelledTurnError
    if time.monotonic() > deadline:
        raise ModelError("The model took too long. Use a smaller one, or a GPU.")


class Answer:
    """One request's progress, from the end of the shared prefix."""

    def __init__(
        self, llama: llama_cpp.Llama, index: int, request: Request, prompt: list[int], shared: int
    ) -> None:
        self.index, self.request, self.text = index, request, request.begin
        self.unread, self.position = prompt[shared:], shared
        self.cells = len(self.unread) + request.max_tokens
        self._llama, self._left = llama, request.max_tokens
        self._vocab = llama_cpp.llama_model_get_vocab(llama.model)
        self._decoder = codecs.getincrementaldecoder("utf-8")("ignore")
        # The chain that `create_completion` builds, so that a seed means the same in both.
        llama.set_seed(request.seed)
        self._sampler = llama._init_sampler(
            temp=request.temperature,
            min_p=MIN_P,
            repeat_penalty=1.0 if request.may_repeat else REPEAT_PENALTY,
        )

    def goes_on(self, row: int) -> bool:
        """Take the next token from a row of the last batch, and say whether more is wanted."""
        token, request = self._sampler.sample(self._llama._ctx, row), self.request
        if llama_cpp.llama_vocab_is_eog(self._vocab, token):
            return False
        self.unread, self._left = [token], self._left - 1
        if piece := self._decoder.decode(self._llama.detokenize([token])):
            self.text += piece
            if request.enough and request.enough(self.text):
                return False
            if request.progress:
                request.progress(self.text)
        return self._left > 0


def groups(answers: Sequence[Answer], most: int, cells: int) -> Iterator[list[Answer]]:
    """Split in order, so that each group fits the cache even if every answer runs to its limit."""
    group: list[Answer] = []
    for answer in answers:
        if group and (len(group) == most or sum(x.cells for x in [*group, answer]) > cells):
            yield group
            group = []
        group.append(answer)
    yield group


def write(llama: llama_cpp.Llama, group: Sequence[Answer], done: Done) -> None:
    """Go on from the prefix that `llama` holds, and leave it holding only that."""
    memory, deadline = llama_cpp.llama_get_memory(llama.ctx), time.monotonic() + DEADLINE_SECONDS
    writing = dict(enumerate(group, _PREFIX + 1))
    batch = llama_cpp.llama_batch_init(llama.n_batch, 0, 1)
    try:
        for sequence in writing:
            llama_cpp.llama_memory_seq_cp(memory, _PREFIX, sequence, -1, -1)
        while writing:
            rows = _fill(batch, llama.n_batch, writing)
            if code := llama_cpp.llama_decode(llama.ctx, batch):
                raise ModelError(f"llama.cpp could not read a batch (code {code}).")
            for answer in writing.values():
                check(answer.request, deadline)
            for sequence, row in rows.items():
                if not writing[sequence].goes_on(row):
                    llama_cpp.llama_memory_seq_rm(memory, sequence, -1, -1)
                    finished = writing.pop(sequence)
                    done(finished.index, finished.text)
    finally:
        for sequence in writing:
            llama_cpp.llama_memory_seq_rm(memory, sequence, -1, -1)
        llama_cpp.llama_batch_free(batch)


def _fill(batch: Any, size: int, writing: dict[int, Answer]) -> dict[int, int]:
    """Take as many unread tokens as fit, and return the last row of each sequence that has none."""
    rows, row = {}, 0
    for sequence, answer in writing.items():
        taken, answer.unread = answer.unread[: size - row], answer.unread[size - row :]
        for token in taken:
            batch.token[row], batch.pos[row], batch.logits[row] = token, answer.position, False
            batch.n_seq_id[row], batch.seq_id[row][0] = 1, sequence
            row, answer.position = row + 1, answer.position + 1
        if not answer.unread:
            rows[sequence], batch.logits[row - 1] = row - 1, True
    batch.n_tokens = row
    return rows
