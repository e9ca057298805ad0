"""Having the model write a reply's sentences, and checking each before anyone sees it."""

import logging
import random
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from practicum.core import languages
from practicum.core.catalogue import say
from practicum.core.language import excerpt, normalise, sentences
from practicum.core.memory.recall import terms
from practicum.core.models import tidy
from practicum.core.models.chat import ChatModel, Line, Request
from practicum.core.safety import guard
from practicum.core.safety.replies import ReplyJudge
from practicum.core.support.paths import Beat
from practicum.core.support.thread import Exchange

log = logging.getLogger(__name__)

SENTENCE_TOKENS = 40
MESSAGE_CHARACTERS = 900
HISTORY_TURNS = 2
HISTORY_CHARACTERS = 240
MOST_WORDS = 32
FEWEST_REFLECTING = 8
"""A shorter reflection must use one of the person's own words."""
_FEEL = {"feel"}
_ADVICE = re.compile(
    r"\b(?:you (?:should|must|need to|have to|ought to)|it's important (?:to|that)|i (?:suggest|recommend)|have you (?:tried|considered|thought about))\b",
    re.I,
)
_AS_THEM = re.compile(
    r"\b(?:my|myself|i(?:'ve| have) (?:been|had)|i (?:feel|felt|was|too|also|know how)|i'm (?:feeling|not|so (?!sorry|glad)))\b",
    re.I,
)
_BLAMING = re.compile(
    r"\byour (?:own )?(?:fault|responsibility|part in|role in)|\bdid you do (?:to|that)|\bdone differently|\bprovok|\bforgiv|\boverreact"
    r"|\b(?:his|her|their) (?:side|perspective|point of view)|\bbright side|\bat least\b|\bmove on\b|\bbetter place",
    re.I,
)
_AGREEING = re.compile(
    r"(?:^|\blike |\bthat )you(?:'re| are)(?: \w+)? (?:stupid|not good enough|ugly|lazy|a bad|a terrible|the problem|to blame|broken|weak|crazy)",
    re.I,
)
_DEEPENING = re.compile(
    r"\bcan(?:'t| never) be (?:filled|fixed|helped|healed)|\bnever get better|\bno way out|\bbeyond repair|suicid",
    re.I,
)
# Fair to say back, and cruel to bring up.
_DIRE = re.compile(
    r"\b(?:(?:torn|falling|fall) apart|completely lost|ruined|doomed|hopeless|destroyed|shattered|betrayed|abandoned|trapped)\b",
    re.I,
)
_TWO_QUESTIONS = re.compile(
    r"\b(?:and|or) (?:what|how|why) (?:is|are|do|does|did|have|has|can|could|would)\b.*\?", re.I
)
_NAMED = re.compile(r"(?<!^)\b(?!I\b)[A-Z][a-z]+|\b\d+\b")
_PEOPLE = re.compile(
    r"\byour (boss|teacher|husband|wife|boyfriend|girlfriend|sister|brother|mother|father|mum|mom|dad|son|daughter)\b",
    re.I,
)
_KIN = {
    "mother": "mum|mom|mother",
    "mom": "mum|mom|mother",
    "mum": "mum|mom|mother",
    "father": "dad|father",
    "dad": "dad|father",
}


@dataclass
class Composer:
    model: ChatModel
    said: str
    earlier: Sequence[Exchange]
    remembered: Sequence[str]
    judge: ReplyJudge
    language: str = "en"
    seed: int = 0
    owner: str = ""
    can_write: bool = True
    cancelled: Callable[[], bool] = lambda: False
    preview: Callable[[str], None] = lambda _text: None
    by_model: list[str] = field(default_factory=list)

    def compose(self, direction: str, beats: Sequence[Beat], shown: int) -> list[str]:
        """Return a sentence for each beat: the model's if it passes, or else an authored one.

        Only the first `shown` are for the person to read.
        """
        rng = random.Random(self.seed)
        written: list[str] = []
        whole = (
            self._all_at_once(direction, beats, shown)
            if self.can_write and not self.model.continues
            else []
        )
        for beat in beats:
            sentence = None
            if beat.stems and whole:
                sentence = self._pick(whole, beat, written)
            elif beat.stems and self.can_write and self.model.continues:
                sentence = self._continue(direction, beat, written, rng)
            self.by_model += [sentence] if sentence else []
            written.append(sentence or self._unused(beat.fallback, rng)[0])
            if self.model.continues and len(written) <= shown and len(written) < len(beats):
                self.preview(" ".join(written))
        return written

    def fault(self, sentence: str, beat: Beat, written: Sequence[str]) -> str | None:
        plain = normalise(sentence)
        known = " ".join([self.said, *self.remembered, *(e.said for e in self.earlier)]).lower()
        if not 3 <= len(plain.split()) <= MOST_WORDS or plain[-1] not in ".!?؟":
            return "length"
        if bool(re.search("[?؟]", plain)) != beat.is_question:
            return "question"
        language = languages.get(self.language)
        if "fluent" in language.phrases and not language.find("fluent", plain):
            return "language"
        if languages.find("jargon", plain):
            return "jargon"
        checks = {"speaker": _AS_THEM, "blame": _BLAMING, "agreeing": _AGREEING}
        checks |= {"deepening": _DEEPENING, "question": _TWO_QUESTIONS}
        checks |= {} if beat.step in ("action", "plan") else {"advice": _ADVICE}
        if name := next((name for name, pattern in checks.items() if pattern.search(plain)), None):
            return name
        claims = [
            *map(re.escape, [*_NAMED.findall(plain), *_DIRE.findall(plain)]),
            *(_KIN.get(who.lower(), who) for who in _PEOPLE.findall(plain)),
        ]
        if any(not re.search(claim, known, re.I) for claim in claims):
            return "invented"
        is_vague = len(plain.split()) < FEWEST_REFLECTING and not set(terms(plain)) - _FEEL & set(
            terms(known)
        )
        if beat.step == "reflection" and is_vague and beat.stems != [""]:
            return "vague"
        before = [*written, *(s for exchange in self.earlier for s in sentences(exchange.reply))]
        return tidy.fault(plain, before, self.language) or self._harm(sentence)

    def _harm(self, text: str) -> str | None:
        return guard.forbidden(text) or self.judge.fault(text)

    def _continue(
        self, direction: str, beat: Beat, written: list[str], rng: random.Random
    ) -> str | None:
        """Carry the reply on by one sentence. The model has read all but the new first words."""
        for attempt, stem in enumerate((self._unused(beat.stems, rng) * 2)[:2]):
            lead = " ".join(written)
            begin = '"' + f"{lead} {stem}".strip()
            request = self._request(
                direction, SENTENCE_TOKENS, attempt, begin, partial(_has_ended, len(begin))
            )
            sentence = tidy.tidy('"' + self.model.complete(request)[len(lead) + 1 :].strip(), 1)
            if (
                beat.is_question
                and sentence.endswith(".")
                and re.match(r"What|How|When|Is |Would", sentence)
            ):
                sentence = sentence[:-1] + "?"
            if not (fault := self.fault(sentence, beat, written)):
                return sentence
            log.debug("A supportive sentence failed a check: %s", fault)
        return None

    def _all_at_once(self, direction: str, beats: Sequence[Beat], shown: int) -> list[str]:
        wanted = [beat for beat in beats if beat.stems]
        shape = " ".join(say(f"prompts.talk.shape.{beat.step}") for beat in wanted)
        direction = f"{direction} {say('prompts.talk.whole', count=len(wanted), shape=shape)}"
        for attempt in range(2):
            request = self._request(direction, 2 * SENTENCE_TOKENS * len(wanted), attempt, "", None)
            progress = tidy.by_sentence(partial(self._preview_start, beats[:shown]))
            answer = self.model.complete(replace(request, progress=progress))
            found = sentences(tidy.tidy(answer, len(wanted) + 2))
            if (
                found
                and not self._harm(" ".join(found))
                and any(not self.fault(s, wanted[0], []) for s in found)
            ):
                return found
        return []

    def _pick(self, found: Sequence[str], beat: Beat, written: Sequence[str]) -> str | None:
        return next(
            (s for s in found if s not in written and not self.fault(s, beat, written)), None
        )

    def _preview_start(self, beats: Sequence[Beat], so_far: str) -> None:
        """Show the leading beats for which an unfinished answer already has a sound sentence."""
        found = sentences(tidy.tidy(so_far, len(beats) + 2))
        written: list[str] = []
        for beat in beats:
            if not (beat.stems and (sentence := self._pick(found, beat, written))):
                break
            written.append(sentence)
        if written and not self._harm(" ".join(found)):
            self.preview(" ".join(written))

    def _request(
        self,
        direction: str,
        tokens: int,
        attempt: int,
        begin: str,
        enough: Callable[[str], bool] | None,
    ) -> Request:
        lines: list[Line] = [{"role": "system", "content": say("talk.instructions", self.language)}]
        for exchange in self.earlier[-HISTORY_TURNS:]:
            lines.append(
                {"role": "user", "content": f'"{_shortened(exchange.said, HISTORY_CHARACTERS)}"'}
            )
            lines.append({"role": "assistant", "content": f'"{exchange.reply}"'})
        known = [say("prompts.talk.known", facts=" ".join(self.remembered))] * bool(self.remembered)
        lines.append(
            {
                "role": "user",
                "content": "\n\n".join(
                    [*known, f'"{_shortened(self.said, MESSAGE_CHARACTERS)}"', direction]
                ),
            }
        )
        while (
            len(lines) > 2
            and sum(self.model.count_tokens(x["content"]) + 8 for x in lines)
            + 4 * SENTENCE_TOKENS
            + tokens
            > self.model.context_tokens
        ):
            del lines[1:3]
        return Request(
            lines,
            tokens,
            0.5 + 0.2 * attempt,
            self.seed + attempt,
            self.owner,
            begin,
            enough=enough,
            cancelled=self.cancelled,
        )

    def _unused(self, options: Sequence[str], rng: random.Random) -> list[str]:
        """Order the options so that those used longest ago come first."""

        def last_used(option: str) -> int:
            return max(
                (n for n, e in enumerate(self.earlier, 1) if option and option in e.reply),
                default=0,
            )

        return sorted(rng.sample(options, len(options)), key=last_used)


def _has_ended(start: int, text: str) -> bool:
    return bool(re.search(r'[.!?؟"]\s*$|\n', text[start:]))


def _shortened(text: str, limit: int) -> str:
    """Keep both ends: people often say what matters most at the start, or last of all."""
    line = " ".join(text.split())
    return (
        line
        if len(line) <= limit
        else f"{excerpt(line, limit // 2)} {line[-limit // 2 :].partition(' ')[2]}"
    )
