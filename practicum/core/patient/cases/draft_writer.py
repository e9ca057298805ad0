"""Having a model imagine a client, one checked sentence at a time."""

import re
from dataclasses import dataclass, field

from practicum.core.catalogue import entry, say
from practicum.core.errors import ModelError
from practicum.core.models import tidy
from practicum.core.models.chat import ChatModel, Line, Request
from practicum.core.patient.cases.yamltext import Piece
from practicum.core.safety import guard

SENTENCE_TOKENS = 40
NAME_TOKENS = 8
TRIES = 2
FEWEST_WORDS, MOST_WORDS, MOST_CHARACTERS = 5, 35, 200
_NAME = r"([A-Z][^\W\d_]{1,19})\b"
_GIVEN_NAME = re.compile(rf"\b(?:named|called) {_NAME}|^{_NAME}(?:,? \(?\d\d\b|, an? | is an? )")
_NOT_NAMES = frozenset(
    "he she this it man woman male female client patient caller student teenager".split()
)
_FIRST_PERSON = re.compile(r"\b(?:i|me|my)\b", re.I)
_OUT_OF_ROLE = re.compile(r"\b(?:the client|trainer|first person|sentence)\b|[\[\]{}<>]", re.I)


@dataclass
class ClientWriter:
    model: ChatModel
    description: str
    at_risk: bool = False
    seed: int = 0
    written: list[str] = field(default_factory=list)
    failure: ModelError | None = None
    """Once the model has failed to answer, it is not asked again."""

    def name(self) -> Piece:
        given = _GIVEN_NAME.search(self.description)
        if given and (given[1] or given[2]).lower() not in _NOT_NAMES:
            return Piece(given[1] or given[2])
        stem = say("draft.name.stem")
        answer = self._ask(say("draft.name.ask"), stem, NAME_TOKENS, 0)
        found = re.match(rf"{stem} {_NAME}", answer)
        if found and not tidy.fault(answer):
            return Piece(found[1])
        return Piece(say("draft.name.generic"), is_generic=True)

    def profile(self) -> dict[str, Piece]:
        """Write the six parts of PsychoLexTherapy's client profile."""
        return {
            part: self.piece(wanted["ask"], wanted["stem"], wanted["generic"])
            for part, wanted in entry("draft.profile").items()
        }

    def piece(self, ask: str, stem: str, generic: str) -> Piece:
        text = self.sentence(ask, stem)
        return Piece(text) if text else Piece(generic, is_generic=True)

    def sentence(self, ask: str, stem: str) -> str | None:
        for attempt in range(TRIES):
            text = self._ask(ask, stem, SENTENCE_TOKENS, attempt)
            if self._is_sound(text):
                self.written.append(text)
                return text
        return None

    def _is_sound(self, text: str) -> bool:
        return (
            FEWEST_WORDS <= len(text.split()) <= MOST_WORDS
            and len(text) <= MOST_CHARACTERS
            and text.isprintable()
            and text[-1] in ".!?"
            and bool(_FIRST_PERSON.search(text))
            and not _OUT_OF_ROLE.search(text)
            and not tidy.fault(text, self.written)
            and not guard.unsafe(text, at_risk=self.at_risk)
        )

    def _ask(self, ask: str, stem: str, tokens: int, attempt: int) -> str:
        if self.failure:
            return ""
        if not self.model.continues:
            ask += " " + say("prompts.begin_with", stem=stem)
        lines: list[Line] = [
            {"role": "system", "content": say("draft.system", description=self.description)},
            {"role": "user", "content": ask},
        ]
        request = Request(
            lines,
            tokens,
            seed=self.seed + attempt,
            begin=f'"{stem}',
            enough=lambda so_far: tidy.has_finished(so_far, 1),
        )
        try:
            return tidy.tidy(self.model.complete(request), 1)
        except ModelError as error:
            self.failure = error
            return ""
