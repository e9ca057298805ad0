"""Memory's part in one turn of `/talk`. With memory off, the open conversation is all that there is."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from practicum.core.judges.encoder import Array
from practicum.core.language import excerpt
from practicum.core.memory import extraction, recall, reciting, revision
from practicum.core.memory.bank import Bank, Mood
from practicum.core.memory.facts import STYLES, Fact
from practicum.core.support.thread import Thread

MAX_QUESTION = 200
"""A longer message tells a story, and wants more than a fact read back."""
MEMORY_TOKENS = 90
RECALLED_FACTS, RECALLED_TURNS = 4, 2


@dataclass
class Remembering:
    bank: Bank
    thread: Thread
    text: str
    at: float

    @cached_property
    def heard(self) -> extraction.Heard:
        before = self.thread.exchanges[-1].facts if self.thread.exchanges else []
        return extraction.hear(self.text, self.at, before)

    @property
    def styles(self) -> dict[str, str]:
        facts = [*self._believed(), *self.heard.facts]
        stated = {fact.topic: fact.value for fact in self.heard.facts if fact.topic in STYLES}
        return {f.topic: f.value for f in facts if f.topic in STYLES} | self.thread.styles | stated

    @property
    def doubt(self) -> Fact | None:
        unsure = (fact for fact in self.heard.facts if fact.unsure and not fact.ended)
        return next(unsure, None) if self.bank.memory.on else None

    def keep(self, mood: Mood | None) -> None:
        if self.bank.memory.on:
            self.bank.hear(self.text, self.at, self.heard.facts, self._vector, mood)

    def answer(self, language: str) -> str | None:
        """Answer a question about what they have said, if the message asks one."""
        if len(self.text) > MAX_QUESTION or not (questions := self.heard.questions):
            return None
        if recited := reciting.recite(questions, self._believed(), language):
            return recited
        is_on = self.bank.memory.on
        turns = [exchange.said for exchange in reversed(self.thread.exchanges)]
        if is_on:
            turns += [e.text for e in self.bank.search(self.text, self._vector, self.at)]
        quoted = reciting.quote(questions, turns, self._heard_here[1], language)
        return quoted or reciting.unknown(language, is_on)

    def settle_doubt(self, is_true: bool) -> None:
        self.bank.consolidate(self.at)
        memory, then = self.bank.memory, self.thread.exchanges[-1].at
        if doubt := next((fact for fact in memory.facts if fact.unsure and fact.at == then), None):
            memory.facts.remove(doubt)
            if is_true:
                sure = doubt.model_copy(update={"unsure": False})
                memory.facts, _ = revision.merge(memory.facts, [[sure]])
            self.bank.save()

    def for_prompt(self, count_tokens: Callable[[str], int]) -> list[str]:
        """Fill a fixed budget, so that a long history costs the model nothing more."""
        if not self.bank.memory.on:
            return []
        here = [exchange.said for exchange in self.thread.exchanges]
        quotes = [fact.quote for fact in self.bank.bearing(self.text, self.at)]
        quotes = [quote for quote in quotes if all(quote not in said for said in here)]
        turns = self.bank.search(self.text, self._vector, self.at, here)[:RECALLED_TURNS]
        kept: list[str] = []
        for quote in [*quotes[:RECALLED_FACTS], *(excerpt(turn.text, 160) for turn in turns)]:
            is_new = not any(quote.strip(".") in other for other in kept)
            if is_new and count_tokens(" ".join([*kept, quote])) <= MEMORY_TOKENS:
                kept.append(quote)
        return kept

    def _believed(self) -> list[Fact]:
        return self.bank.believed() if self.bank.memory.on else self._heard_here[0]

    @cached_property
    def _heard_here(self) -> tuple[list[Fact], list[Fact]]:
        """What the open conversation has established, and what it has since overturned."""
        return revision.merge([], (exchange.facts for exchange in self.thread.exchanges))

    @cached_property
    def _vector(self) -> Array:
        return recall.embed(self.text)
