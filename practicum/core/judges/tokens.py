"""Cutting a text into what an encoder reads at once."""

from typing import NamedTuple

from tokenizers import Tokenizer

from practicum.core.language import sentences

MAX_TOKENS = 128
CONTEXT_TOKENS = 40
CLAIM_TOKENS = 64
WINDOW_TOKENS = 72
OVERLAP_TOKENS = 16


class Frame(NamedTuple):
    """One input to an encoder: a message's tokens, then those of the turn before it."""

    ids: tuple[int, ...]
    own: int
    """How many of them are the message's."""


class Vocabulary:
    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._start, self._end = self._tokenizer.encode("").ids

    def tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def frame(self, text: str, previous: str = "", context_tokens: int = CONTEXT_TOKENS) -> Frame:
        """Keep both ends of a long message, and the end of the turn before it."""
        body = self.tokens(text)
        if len(body) > MAX_TOKENS:
            body = body[: MAX_TOKENS // 2] + body[-MAX_TOKENS // 2 :]
        context = [*self.tokens(previous)[-context_tokens:], self._end] if previous else []
        return Frame((self._start, *body, self._end, *context), len(body) + 2)

    def pair(self, premise: str, claim: str, premise_tokens: int) -> Frame:
        """Put two texts as an entailment model of RoBERTa's family learned to read them."""
        first, second = self.tokens(premise)[-premise_tokens:], self.tokens(claim)[:CLAIM_TOKENS]
        ids = (self._start, *first, self._end, self._end, *second, self._end)
        return Frame(ids, len(ids))

    def windows(self, text: str, size: int = WINDOW_TOKENS) -> list[str]:
        """Cut text into short runs of whole sentences, so that one line cannot drown in a long post."""
        packed: list[str] = []
        used = 0
        for sentence in sentences(text):
            words = sentence.split()
            # Unpunctuated text overlaps, so that no phrase is lost on a boundary.
            for start in range(0, max(len(words) - 8, 1), 40):
                for piece, tokens in self._within_a_frame(" ".join(words[start : start + 48])):
                    if packed and used + tokens <= size:
                        packed[-1] += " " + piece
                        used += tokens
                    else:
                        packed.append(piece)
                        used = tokens
        return packed or [""]

    def _within_a_frame(self, text: str) -> list[tuple[str, int]]:
        """Cut by tokens what has too few spaces to cut by words, such as Chinese."""
        spans = self._tokenizer.encode(text, add_special_tokens=False).offsets
        if len(spans) <= MAX_TOKENS:
            return [(text, len(spans))]
        starts = range(0, len(spans) - OVERLAP_TOKENS, WINDOW_TOKENS - OVERLAP_TOKENS)
        runs = [spans[start : start + WINDOW_TOKENS] for start in starts]
        return [(text[run[0][0] : run[-1][1]], len(run)) for run in runs]
