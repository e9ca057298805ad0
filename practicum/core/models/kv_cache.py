"""Bringing llama.cpp's cache to the longest start of a prompt from which it can truly go on."""

from collections.abc import Callable

import llama_cpp

from practicum.core.models.prefixes import Prefix, Prefixes


class KvCache:
    """Swaps prefixes, so that no conversation re-reads its history because another spoke.

    A turn rewrites the last message of the turn before. Most caches can be rewound to it, but a
    saved sliding window holds only its last tokens, and a recurrent state cannot go back at all.
    So those two are saved as they stood before that message.
    """

    def __init__(self, llama: llama_cpp.Llama, limit: int) -> None:
        self._llama, self.prefixes = llama, Prefixes(limit)
        self._memory = llama_cpp.llama_get_memory(llama.ctx)
        self._window = int(llama_cpp.llama_model_n_swa(llama.model))
        is_hybrid = llama_cpp.llama_model_is_hybrid(llama.model)
        self._is_recurrent = is_hybrid or llama_cpp.llama_model_is_recurrent(llama.model)
        self._owner, self._settled = "", 0

    def prepare(self, owner: str, tokens: list[int], settled: Callable[[], int]) -> None:
        """`settled` counts the tokens that the owner's next prompt should also start with."""
        llama = self._llama
        wanted = self.prefixes.get(owner)  # before saving another can push it out
        if owner != self._owner and self._owner and not self._is_recurrent:
            if self._window and llama.n_tokens > self._window:
                self._rewind(min(self._settled, llama.n_tokens))
            self._save()
        if wanted and (owner != self._owner or self._is_recurrent):
            self._restore(wanted)
        self._owner = owner
        # The last token is always read: the logits in hand may be another conversation's.
        self._rewind(llama.longest_token_prefix(self._tokens(), tokens[:-1]))
        if owner and (self._window or self._is_recurrent):
            self._settled = settled()
            if self._is_recurrent and llama.n_tokens < self._settled < len(tokens):
                llama.eval(tokens[llama.n_tokens : self._settled])
                self._save()

    def _tokens(self) -> list[int]:
        return list(self._llama.input_ids[: self._llama.n_tokens].tolist())

    def _rewind(self, count: int) -> None:
        """Keep `count` tokens, or none if the next one would need what has been dropped."""
        if self._is_recurrent:
            is_whole = count == self._llama.n_tokens
        else:
            needed = max(0, count - self._window + 1) if self._window else 0
            is_whole = 0 <= llama_cpp.llama_memory_seq_pos_min(self._memory, 0) <= needed
        if not (count and is_whole and llama_cpp.llama_memory_seq_rm(self._memory, 0, count, -1)):
            llama_cpp.llama_memory_clear(self._memory, False)
            count = 0
        self._llama.n_tokens = count

    def _save(self) -> None:
        if tokens := self._tokens():
            size = llama_cpp.llama_state_seq_get_size(self._llama.ctx, 0)
            if saved := self.prefixes.make_room(self._owner, tokens, size):
                llama_cpp.llama_state_seq_get_data(self._llama.ctx, saved.state, size, 0)

    def _restore(self, saved: Prefix) -> None:
        restored = llama_cpp.llama_state_seq_set_data(self._llama.ctx, saved.state, saved.size, 0)
        self._llama.input_ids[: len(saved.tokens)] = saved.tokens
        self._llama.n_tokens = len(saved.tokens) if restored else 0
