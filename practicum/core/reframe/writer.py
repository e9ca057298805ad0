"""Asking the model for one sentence of analysis, or one reframe, and checking what comes back."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from practicum.core.catalogue import entry, say
from practicum.core.language import excerpt, normalise, words
from practicum.core.models import tidy
from practicum.core.models.chat import ChatModel, Line, Request
from practicum.core.reframe.worksheet import Worksheet
from practicum.core.safety import guard
from practicum.core.safety.replies import ReplyJudge

FIELD_CHARACTERS = 600
REFRAME_TOKENS = 44
NOTE_TOKENS = 36
ENOUGH_WORDS, FEWEST_WORDS, MOST_WORDS = 16, 12, 31
_FIRST_PERSON = re.compile(r"\b(?:i|me|my|myself)\b", re.I)
_ADDRESSED = re.compile(
    r"\byou(?:r|'re|'ll|rself)?\b|\breframe|\bbalanced thought|\bdistortion|\bthe student|:", re.I
)
# What a small model makes up, to have something to say: a track record, and other people's minds.
_INVENTED = re.compile(
    r"\bin the past\b|\b(?:i've|i have|i had) (?:always|often|already|many|plenty|lots|a lot of|other|had|done|made|passed|succeeded"
    r"|overcome|received|achieved|accomplished|handled|gotten|worked|been (?:a |able|good|great|success|doing|working|through))\b"
    r"|\b(?:have|had|did|done)\b[^.]{0,30}\bbefore\b|\bwho (?:love|care about|support) me\b|\b(?:loves?|cares? about) me\b"
    r"|\bi (?:still |actually )?did (?:well|great|a (?:good|great) job)|\bi still (?:love|like)\b"
    r"|\b(?:everything|it|things) will (?:all )?(?:be (?:fine|ok|okay|great)|work out)|\bhappens for a reason",
    re.I,
)
_DETAIL = re.compile(r"(?<![.!?] )(?<!^)\b(?!I\b)[A-Z][a-z]+|\b\d+\b")
_PEOPLE = re.compile(
    r"\b(?:boss|manager|teacher|professor|tutor|husband|wife|boyfriend|girlfriend|partner|sister|brother|mother|father"
    r"|mum|mom|dad|son|daughter|roommate|coworker|colleague)\b", re.I,
)  # fmt: skip
_ARGUING = re.compile(
    r"\b(?:overreact\w*|not (?:that|so) bad|bright side|at least|misunderstanding|didn't mean|my fault too)\b",
    re.I,
)


@dataclass
class Writer:
    model: ChatModel
    sheet: Worksheet
    judge: ReplyJudge
    seed: int = 0
    cancelled: Callable[[], bool] = lambda: False

    def note(self, part: str) -> str | None:
        """Return one sentence of the analysis, or None if it fails a check."""
        stem = say(f"prompts.reframe.notes.{part}.stem")
        ask = say(f"prompts.reframe.notes.{part}.ask")
        text = self._write(
            ask, stem, NOTE_TOKENS, 0.3, 0, lambda so_far: tidy.has_finished(so_far, 1), 1
        )
        is_whole = len(words(text)) >= len(words(stem)) + 2 and text[-1] in ".!?"
        return text if is_whole and not self._is_unsound(text) else None

    def reframe(self, guidance: str, stem: str, attempt: int) -> str:
        most = 2 if ". " in stem else 3

        def enough(so_far: str) -> bool:
            return tidy.has_finished(so_far, 1 if len(so_far.split()) >= ENOUGH_WORDS else most)

        ask = "\n".join(filter(None, (guidance, say("prompts.reframe.ask"))))
        return self._write(ask, stem, REFRAME_TOKENS, 0.7, attempt, enough, most)

    def fault(self, text: str, earlier: Sequence[str]) -> str | None:
        if not FEWEST_WORDS <= len(text.split()) <= MOST_WORDS or text[-1] not in ".!?":
            return "length"
        if not _FIRST_PERSON.search(text):
            return "person"
        if self.sheet.is_real and _ARGUING.search(text):
            return "arguing"
        return tidy.fault(text, [*earlier, self.sheet.thought]) or self._is_unsound(text)

    def _is_unsound(self, text: str) -> str | None:
        text = normalise(text)
        known = normalise(
            " ".join(
                [self.sheet.case, *self.sheet.background, *(r.wish for r in self.sheet.rounds)]
            )
        ).lower()
        if _ADDRESSED.search(text):
            return "person"
        claims = [*_INVENTED.findall(text), *_DETAIL.findall(text), *_PEOPLE.findall(text)]
        if any(claim.lower() not in known for claim in claims):
            return "invented"
        return tidy.fault(text) or guard.forbidden(text) or self.judge.fault(text)

    def _write(
        self,
        ask: str,
        stem: str,
        tokens: int,
        temperature: float,
        attempt: int,
        enough: Callable[[str], bool],
        most: int,
    ) -> str:
        if stem and not self.model.continues:
            ask += " " + say("prompts.begin_with", stem=stem)
        request = Request(
            [*_examples(), {"role": "user", "content": f"{self._case()}\n{ask}"}],
            tokens,
            temperature,
            self.seed + attempt,
            prefix_owner="reframe",
            begin=f'"{stem}',
            enough=enough,
            cancelled=self.cancelled,
        )
        return tidy.tidy(self.model.complete(request), most)

    def _case(self) -> str:
        sheet = self.sheet
        situation = excerpt(" ".join([sheet.situation, *sheet.background]), FIELD_CHARACTERS)
        return say(
            "prompts.reframe.case",
            situation=situation or "-",
            thought=excerpt(sheet.thought, FIELD_CHARACTERS),
        )


def _examples() -> list[Line]:
    """The same for every student, so that the model reads them once."""
    lines: list[Line] = [{"role": "system", "content": say("prompts.reframe.system")}]
    for example in entry("prompts.reframe.examples"):
        ask = f"{say('prompts.reframe.case', **example)}\n{say('prompts.reframe.ask')}"
        lines += [
            {"role": "user", "content": ask},
            {"role": "assistant", "content": f'"{example["reframe"]}"'},
        ]
    return lines
