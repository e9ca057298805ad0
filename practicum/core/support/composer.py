"""Having the model write a reply's sentences together, one for each step."""

import logging
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile

from practicum.core.catalogue import entry, say
from practicum.core.language import excerpt, is_question, sentences
from practicum.core.models import tidy
from practicum.core.models.chat import ChatModel, Line, Request
from practicum.core.models.together import together
from practicum.core.support.checks import Checks
from practicum.core.support.plan import Beat

log = logging.getLogger(__name__)

SENTENCE_TOKENS = 48
MESSAGE_CHARACTERS = 900
HISTORY_CHARACTERS = 240
HISTORY_TURNS = 10
"""No more are shown. Older ones leave half at a time, so that the model's cache mostly holds."""
TRIES = (1, 2)
"""How many are written for each missing sentence, at first and then once more."""


@dataclass
class Composer:
    model: ChatModel
    checks: Checks
    count: int = 0
    """How many turns the talk has had."""
    seed: int = 0
    owner: str = ""
    can_write: bool = True
    cancelled: Callable[[], bool] = lambda: False
    preview: Callable[[str], None] = lambda _text: None
    by_model: dict[int, str] = field(default_factory=dict)

    def compose(self, beats: Sequence[Beat]) -> list[str]:
        """Return a sentence for each beat: the model's if it passes, or else an authored one."""
        authored = [self._least_used(beat.fallback) for beat in beats]

        def take(places: Sequence[int], number: int, answer: str) -> None:
            place = places[number]
            if place in self.by_model or not (sentence := self._pick(answer, beats[place])):
                return
            self.by_model[place] = sentence
            ready = list(
                takewhile(lambda n: n in self.by_model or not beats[n].ask, range(len(beats)))
            )
            if place in ready and len(ready) < len(beats):
                self.preview(" ".join(self.by_model.get(n, authored[n]) for n in ready))

        for attempt, each in enumerate(TRIES if self.can_write else ()):
            places = [
                n for n, beat in enumerate(beats) if beat.ask and n not in self.by_model
            ] * each
            requests = [self._request(beats[place], attempt, n) for n, place in enumerate(places)]
            if requests:
                together(self.model, requests, partial(take, places))
        return [self.by_model.get(place, line) for place, line in enumerate(authored)]

    def _pick(self, answer: str, beat: Beat) -> str | None:
        for sentence in tidy.spoken_sentences(tidy.tidy(answer, 3)):
            if not (fault := self.checks.fault(sentence, beat, list(self.by_model.values()))):
                return sentence
            log.debug("A supportive sentence failed a check: %s", fault)
        return None

    def _request(self, beat: Beat, attempt: int, number: int) -> Request:
        checks = self.checks
        half = HISTORY_TURNS // 2
        shown = self.count if self.count < HISTORY_TURNS else half + self.count % half
        history = [_exchange(e.said, e.reply) for e in checks.earlier[-shown:]] if shown else []
        latest = [
            *[say("prompts.talk.known", facts=" ".join(checks.remembered))]
            * bool(checks.remembered),
            say("prompts.talk.latest", text=_shortened(checks.said, MESSAGE_CHARACTERS)),
        ]
        lines = _examples(checks.language)
        room = self.model.context_tokens - 8 * SENTENCE_TOKENS
        room -= sum(self.model.count_tokens(line["content"]) + 8 for line in lines)
        while history and self.model.count_tokens("\n".join([*history, *latest])) > room:
            del history[0]
        most = 1 + (beat.is_question or beat.step == "answer")
        return Request(
            [*lines, {"role": "user", "content": "\n".join([*history, *latest, beat.ask])}],
            SENTENCE_TOKENS * (1 if checks.language == "en" else 2),
            0.4 + 0.4 * attempt,
            self.seed + 10 * attempt + number,
            self.owner,
            enough=lambda text: is_question(text.rstrip()) or tidy.has_finished(text, most),
            cancelled=self.cancelled,
        )

    def _least_used(self, options: Sequence[str]) -> str:
        def last_used(option: str) -> int:
            return max(
                (n for n, e in enumerate(self.checks.earlier, 1) if option in e.reply), default=0
            )

        return min(random.Random(self.seed).sample(options, len(options)), key=last_used)


def _examples(language: str) -> list[Line]:
    """English examples would draw a model into English, so other languages have none."""
    lines: list[Line] = [{"role": "system", "content": say("talk.instructions", language)}]
    for example in entry("prompts.talk.examples") if language == "en" else ():
        said = say("prompts.talk.latest", text=example["said"]) + "\n"
        for ask, answer in example["answers"].items():
            asked = say(f"prompts.talk.asks.{ask}", thought=example.get("thought"))
            lines += [
                {"role": "user", "content": said + asked},
                {"role": "assistant", "content": answer},
            ]
            said = ""
    return lines


def _exchange(said: str, reply: str) -> str:
    """Of a reply it shows only the question, since a model copies the rest."""
    asked = [say("prompts.talk.asked", text=s) for s in sentences(reply)[-1:] if is_question(s)]
    return "\n".join(
        [say("prompts.talk.earlier", text=_shortened(said, HISTORY_CHARACTERS)), *asked]
    )


def _shortened(text: str, limit: int) -> str:
    """Keep both ends: people often say what matters most at the start, or last of all."""
    line = " ".join(text.split())
    return (
        line
        if len(line) <= limit
        else f"{excerpt(line, limit // 2)} {line[-limit // 2 :].partition(' ')[2]}"
    )
