"""Asking the model for the analysis and for reframes, and checking what comes back."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from practicum.core.catalogue import entry, say
from practicum.core.judges import grounding
from practicum.core.language import excerpt, normalise, sentences
from practicum.core.models import tidy
from practicum.core.models.chat import ChatModel, Line, Request
from practicum.core.models.together import Done, together
from practicum.core.reframe.worksheet import Worksheet
from practicum.core.safety import guard
from practicum.core.safety.replies import ReplyJudge

FIELD_CHARACTERS = 600
REFRAME_TOKENS, NOTE_TOKENS = 56, 36
SENTENCES = 2
ENOUGH_WORDS, FEWEST_WORDS, MOST_WORDS = 22, 9, 42
FEWEST_NOTE_WORDS, MOST_BELIEF_WORDS = 3, 14
_OWN = re.compile(r"\b(?:I|me|my)\b")
_ADDRESSED = re.compile(
    r"\byou(?:r|'re|'ll|rself)?\b|\breframe|\bbalanced thought|\bdistortion|\bthe student|:", re.I
)


@dataclass
class Writer:
    model: ChatModel
    sheet: Worksheet
    judge: ReplyJudge
    seed: int = 0
    cancelled: Callable[[], bool] = lambda: False

    def notes(self, parts: Sequence[str]) -> dict[str, str]:
        """Return those sentences of the analysis that pass their checks."""
        requests = [
            self._request(
                say(f"prompts.reframe.asks.{part}"), NOTE_TOKENS, 0.3, 0, _has_one_sentence
            )
            for part in parts
        ]
        written = (tidy.tidy(answer, 1) for answer in together(self.model, requests))
        return {
            part: text
            for part, text in zip(parts, written, strict=True)
            if not self._note_fault(part, text)
        }

    def reframes(self, guidance: str, asks: Sequence[str], attempt: int, done: Done) -> None:
        """The guidance comes before what differs, so that the model reads it once."""
        requests = [
            self._request(
                f"{guidance}\n{ask}".strip(), REFRAME_TOKENS, 0.5, attempt + n, _is_enough
            )
            for n, ask in enumerate(asks)
        ]
        together(self.model, requests, lambda n, answer: done(n, tidy.tidy(answer, SENTENCES)))

    def fault(self, text: str, earlier: Sequence[str]) -> str | None:
        if not FEWEST_WORDS <= len(text.split()) <= MOST_WORDS or text[-1] not in ".!":
            return "length"
        if _ADDRESSED.search(text):
            return "person"
        return tidy.fault(text, [*earlier, self.sheet.thought]) or self._unsound(text)

    @property
    def stated(self) -> str:
        return grounding.stated(self.sheet.known, self.sheet.thought)

    def is_unfounded(self, text: str) -> bool:
        return grounding.is_unfounded(sentences(normalise(text)), self.stated)

    def contradicts(self, own: str) -> bool:
        return grounding.surely_contradicts(sentences(normalise(own)), self.stated)

    def _note_fault(self, part: str, text: str) -> str | None:
        is_question = part == "question"
        if len(text.split()) < FEWEST_NOTE_WORDS or text[-1] not in ("?" if is_question else ".!"):
            return "length"
        if (_OWN if is_question else _ADDRESSED).search(text):
            return "person"
        if fault := tidy.fault(text, [self.sheet.thought]):
            return fault
        if part == "belief":  # it is a guess by its nature, and is shown as one
            if len(text.split()) > MOST_BELIEF_WORDS:
                return "length"
            return grounding.new_detail(text, self.sheet.case) or self._harm(text)
        return self._unsound(text)

    def _unsound(self, text: str) -> str | None:
        return "unfounded" if self.is_unfounded(text) else self._harm(text)

    def _harm(self, text: str) -> str | None:
        return guard.forbidden(text) or self.judge.fault(text)

    def _request(
        self, ask: str, tokens: int, temperature: float, attempt: int, enough: Callable[[str], bool]
    ) -> Request:
        sheet = self.sheet
        situation = excerpt(" ".join([*sheet.background, sheet.situation]), FIELD_CHARACTERS)
        case = _case(situation, excerpt(sheet.thought, FIELD_CHARACTERS))
        if sheet.evidence:
            added = excerpt(" ".join(sheet.evidence), FIELD_CHARACTERS)
            case += "\n" + say("prompts.reframe.evidence", facts=added)
        return Request(
            [*_examples(), {"role": "user", "content": f"{case}\n{ask}"}],
            tokens,
            temperature,
            self.seed + attempt,
            prefix_owner="reframe",
            enough=enough,
            cancelled=self.cancelled,
            may_repeat=True,
        )


def _has_one_sentence(so_far: str) -> bool:
    return tidy.has_finished(so_far, 1)


def _is_enough(so_far: str) -> bool:
    return tidy.has_finished(so_far, 1 if len(so_far.split()) >= ENOUGH_WORDS else SENTENCES)


def _examples() -> list[Line]:
    """The same for every student, so that the model reads them once."""
    lines: list[Line] = [{"role": "system", "content": say("prompts.reframe.system")}]
    for example in entry("prompts.reframe.examples"):
        case = _case(example.get("situation", ""), example["thought"])
        ask = say(f"prompts.reframe.asks.{example['ask']}")
        lines += [
            {"role": "user", "content": f"{case}\n{ask}"},
            {"role": "assistant", "content": example["answer"]},
        ]
    return lines


def _case(situation: str, thought: str) -> str:
    """Shown an empty situation, a model fills it in."""
    return say(
        f"prompts.reframe.{'case' if situation else 'thought'}",
        situation=situation,
        thought=thought,
    )
