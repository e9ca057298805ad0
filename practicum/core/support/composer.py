"""Having the model write a reply's sentences together, one for each step."""

import logging
import random
from collections import defaultdict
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
HISTORY_TURNS = 8
WHOLE_TALK = ("summary", "answer", "action", "plan")
"""Only these steps see the whole talk. Shown it, a small model reflects the past and not the present."""
TOGETHER = 4
"""A processor writes this many sentences in about the time of three."""


@dataclass
class Composer:
    model: ChatModel
    checks: Checks
    seed: int = 0
    owner: str = ""
    can_write: bool = True
    cancelled: Callable[[], bool] = lambda: False
    preview: Callable[[str], None] = lambda _text: None
    by_model: dict[int, str] = field(default_factory=dict)

    def compose(self, beats: Sequence[Beat]) -> list[str]:
        """Return a sentence for each beat: the model's if it passes, or else an authored one."""
        authored = [self._least_used(beat.fallback) for beat in beats]
        drafts: dict[int, list[str]] = defaultdict(list)

        def take(places: Sequence[int], number: int, answer: str) -> None:
            place = places[number]
            drafts[place].append(answer)
            if len(drafts[place]) < places.count(place):
                return
            if sentence := self._pick(drafts.pop(place), beats[place]):
                self.by_model[place] = sentence
            ready = list(
                takewhile(lambda n: n in self.by_model or not beats[n].ask, range(len(beats)))
            )
            if place in ready and len(ready) < len(beats):
                self.preview(" ".join(self.by_model.get(n, authored[n]) for n in ready))

        for attempt in range(2 * self.can_write):
            places = [n for n, beat in enumerate(beats) if beat.ask and n not in self.by_model]
            if not places:
                break
            if attempt or not self.model.batches:
                places = (places * 2)[:TOGETHER]
            requests = [self._request(beats[place], attempt, n) for n, place in enumerate(places)]
            together(self.model, requests, partial(take, places))
        return [self.by_model.get(place, line) for place, line in enumerate(authored)]

    def _pick(self, answers: Sequence[str], beat: Beat) -> str | None:
        """Of those that are sound, take the plainest question, or the statement nearest their words."""
        found = [s for answer in answers for s in tidy.spoken_sentences(tidy.tidy(answer, 3))]
        if len(answers) > 1:
            found = sorted(found, key=len) if beat.is_question else self.checks.closest_first(found)
        for sentence in found:
            if not (fault := self.checks.fault(sentence, beat, list(self.by_model.values()))):
                return sentence
            log.debug("A supportive sentence failed a check: %s", fault)
        return None

    def _request(self, beat: Beat, attempt: int, number: int) -> Request:
        checks = self.checks
        earlier = checks.earlier[-HISTORY_TURNS:]
        if beat.step not in WHOLE_TALK and len(earlier) > 2:
            earlier = [checks.earlier[0], earlier[-1]]
        history = [
            say("prompts.talk.earlier", text=_shortened(e.said, HISTORY_CHARACTERS))
            for e in earlier
            if e.said
        ]
        asked = [s for e in earlier[-1:] for s in sentences(e.reply)[-1:] if is_question(s)]
        asked = [e.reply for e in earlier[-1:] if not e.said] or asked  # about an agreed step
        history += [say("prompts.talk.asked", text=question) for question in asked]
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
            0.5 + 0.3 * attempt,
            self.seed + 10 * attempt + number,
            self.owner,
            beat.begin,
            enough=lambda text: is_question(text.rstrip()) or tidy.has_finished(text, most),
            cancelled=self.cancelled,
            may_repeat=True,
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


def _shortened(text: str, limit: int) -> str:
    """Keep both ends: people often say what matters most at the start, or last of all."""
    line = " ".join(text.split())
    return (
        line
        if len(line) <= limit
        else f"{excerpt(line, limit // 2)} {line[-limit // 2 :].partition(' ')[2]}"
    )
