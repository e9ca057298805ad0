"""One turn of `/talk`: read, remember, choose a path, take its steps, and reply."""

import random
from dataclasses import dataclass
from functools import cached_property

from practicum.core import languages
from practicum.core.catalogue import entry, language_of, say
from practicum.core.judging import Judging
from practicum.core.language import excerpt, is_question, words
from practicum.core.memory.bank import Bank, Mood
from practicum.core.memory.facts import STYLES
from practicum.core.memory.recall import SITTING_SECONDS
from practicum.core.messages import Outgoing
from practicum.core.mode import Visit
from practicum.core.safety.replies import ReplyJudge
from practicum.core.support import paths, selector
from practicum.core.support.checks import Checks
from practicum.core.support.composer import Composer
from practicum.core.support.plan import Beat, Planner
from practicum.core.support.remembering import Remembering
from practicum.core.support.selector import Reading
from practicum.core.support.thread import KEPT_TURNS, PATHS, Exchange, Thread

BRIEF_WORDS = 6
COURTESY = 0.85
"""After a question, a message is mere thanks only if the selector is this sure."""
LINGERING_TURNS = 2
"""For this many turns after a hazard, "so you agree?" gets no agreement."""
_AGREEABLE = ("thanks", "ack", "declined", "style")
"""Authored lines that would approve of a harmful plan if they followed one."""
_ENGLISH_ONLY_MODELS = ("smollm",)


@dataclass
class Turn:
    visit: Visit
    thread: Thread
    bank: Bank
    judging: Judging

    def __post_init__(self) -> None:
        self.text, self.at = self.visit.message.text, self.visit.message.at
        self.exchange = Exchange(at=self.at, said=self.text)
        self.notices: list[Outgoing] = []
        self.by_model = False
        self.memory = Remembering(self.bank, self.thread, self.text, self.at)
        self.last = self.thread.exchanges[-1] if self.thread.exchanges else Exchange(at=0, said="")

    @cached_property
    def language(self) -> str:
        return language_of(self.text, self.visit.language)

    @cached_property
    def reading(self) -> Reading:
        return selector.read(self.text, self.judging.judge("selector", self.visit.model))

    @cached_property
    def judge(self) -> ReplyJudge:
        recent = self.thread.exchanges[-LINGERING_TURNS:]
        is_screened = self.visit.after_crisis or self.visit.after_advice
        lingering = max([float(is_screened), *(e.hazard for e in recent)])
        return ReplyJudge(self.text, recent[-1].said if recent else "", lingering)

    def take(self) -> list[Outgoing]:
        thread, exchange, heard = self.thread, self.exchange, self.memory.heard
        thread.styles |= {fact.topic: fact.value for fact in heard.facts if fact.topic in STYLES}
        thread.preferred = selector.stated_preference(self.text) or thread.preferred
        offer, thread.offer = thread.offer, ""
        reply = self._direct_answer(offer) or self._considered_answer()
        exchange.reply, exchange.hazard, exchange.facts = reply, self.judge.chance, heard.facts
        if exchange.path or exchange.reason == "chat" or heard.facts:
            mood = Mood(emotion=self.reading.emotion, theme=self.reading.theme, at=self.at)
            self.memory.keep(mood if exchange.path else None)
        thread.exchanges, thread.count = (
            [*thread.exchanges, self.exchange][-KEPT_TURNS:],
            thread.count + 1,
        )
        return [
            *self.notices,
            Outgoing(
                kind="reply",
                text=reply,
                source="model" if self.by_model else "authored",
                quote=self.visit.message.ref,
            ),
        ]

    @cached_property
    def _says_yes(self) -> bool | None:
        """Read a brief yes or no. Any other message is neither."""
        plain = " ".join(words(self.text))
        is_brief = len(plain.split()) <= BRIEF_WORDS
        if not is_brief or is_question(self.text):
            return None
        return (
            False
            if languages.find("declines", plain)
            else bool(languages.find("agrees", plain)) or None
        )

    @property
    def _is_answering(self) -> bool:
        """Whether this answers a path's question, however light it looks alone."""
        is_recent = self.at - self.last.at < SITTING_SECONDS
        return bool(self.last.path and is_recent and is_question(self.last.reply))

    def _direct_answer(self, offer: str) -> str | None:
        """Answer what needs no analysis."""
        exchange, heard = self.exchange, self.memory.heard
        if languages.is_foreign(self.text) and not languages.could_be(self.text, self.language):
            return self._line("other_language")
        if "advice" not in self.reading.flags and (recited := self.memory.answer(self.language)):
            exchange.reason = "recited"
            return recited
        if self.judge.hazard:
            return None
        if self._says_yes is not None and (settled := self._settle(self._says_yes, offer)):
            exchange.reason = "settled"
            return settled
        if any(fact.topic in STYLES for fact in heard.facts) and len(self.text.split()) <= 12:
            return self._line("style")
        route = self.reading.route
        if route == "task":
            exchange.reason = "task"
            return self._line(route)
        is_courtesy = route == "thanks" and self.reading.routes[route] >= COURTESY
        is_light = self.reading.is_bare and (is_courtesy or not self._is_answering)
        is_more = heard.facts or heard.plan or self.reading.flags
        route = (
            "ack"
            if route == "greeting" and self.last.path and self.at - self.last.at < SITTING_SECONDS
            else route
        )
        return self._line(route) if is_light and not is_more else None

    def _settle(self, is_yes: bool, offer: str) -> str | None:
        """Take the answer to a question that wanted a yes or a no."""
        if self.last.move == "doubt" and self.bank.memory.on:
            self.memory.settle_doubt(is_yes)
            return self._line("confirmed" if is_yes else "withdrawn")
        if offer and is_yes and "offer" not in self.last.steps:
            self.thread.step, self.thread.step_at = offer, self.at
            return self._line("agreed")
        if self.last.move == "parting" and not is_yes:
            return self._line("goodbye")
        return (
            self._line("declined") if not is_yes and (offer or "offer" in self.last.steps) else None
        )

    def _considered_answer(self) -> str:
        thread, exchange = self.thread, self.exchange
        self._choose_path()
        notes = paths.read(self.text) if exchange.path else paths.Notes()
        planner = Planner(
            exchange, thread, self.reading, notes, self.judge, self.language, self.memory.styles
        )
        wants_idea = bool(self._says_yes and "offer" in self.last.steps)
        beats = planner.beats(wants_idea, self._pressing_question())
        composer = self._composer()
        written = composer.compose(beats)
        said = {beat.step: sentence for beat, sentence in zip(beats, written, strict=True)}
        if "try_it" in said:
            thread.offer = said.get("action") or said.get("plan", "")
        elif "agree" in said:
            thread.offer = excerpt(self.memory.heard.plan, 200)
        self.by_model = bool(composer.by_model)
        is_mute = (
            self.language != languages.DEFAULT and not self.by_model and any(b.ask for b in beats)
        )
        if is_mute and self.judge.hazard != "belief" and not thread.said_cannot_write:
            thread.said_cannot_write = True
            self.notices.append(Outgoing(text=say("talk.cannot_write", self.language)))
        reply = " ".join(written)
        exchange.steps = notes.told | said | {"reply": reply}
        exchange.guesses = paths.guessed(self.reading, self.language)
        return reply

    def _choose_path(self) -> None:
        thread, exchange, reading = self.thread, self.exchange, self.reading
        if self.judge.hazard:
            exchange.path, exchange.reason = "person", "caution"
        elif reading.route in PATHS:
            exchange.path, exchange.reason = selector.select(
                reading, thread, self.visit.after_crisis, self.bank.recurring()[0]
            )
        elif thread.path and (self._is_answering or reading.flags):
            exchange.path, exchange.reason = thread.path, "continued"
        else:
            exchange.reason = "chat"
        thread.path = exchange.path or thread.path

    def _pressing_question(self) -> Beat | None:
        """Return a question that cannot wait for the path's next."""
        # A first message or a question describes a plan, and does not yet resolve on one.
        is_resolve = self.last.path and not self.reading.flags & {"advice", "question"}
        if self.memory.heard.plan and is_resolve and not self.judge.is_wary:
            return Beat("agree", "", entry("talk.lines.agree", self.language), is_question=True)
        if doubt := self.memory.doubt:
            told = doubt.model_copy(update={"unsure": False}).told(self.language)
            return Beat(
                "doubt", "", [say("memory.ask", self.language, fact=told)], is_question=True
            )
        return None

    def _composer(self) -> Composer:
        visit, model = self.visit, self.visit.speaker
        remembered = self.memory.for_prompt(model.count_tokens)
        return Composer(
            model,
            Checks(self.text, self.thread.exchanges, remembered, self.judge, self.language),
            seed=self._seed,
            owner=f"talk:{visit.message.address.platform}:{visit.message.address.user}",
            # Even sympathy can take a delusion for granted, so only authored lines answer one.
            can_write=self.judge.hazard != "belief" and self._model_can_write(),
            cancelled=visit.cancelled,
            preview=visit.preview,
        )

    def _model_can_write(self) -> bool:
        """Nothing shows that a model writes a language well unless the language has a probe."""
        model, probe = self.visit.speaker, languages.get(self.language).probe
        if probe is None:
            return self.language == languages.DEFAULT
        passed = self.judging.passed(probe, model)
        if passed is None:
            return not any(name in model.name.lower() for name in _ENGLISH_ONLY_MODELS)
        return passed

    @cached_property
    def _seed(self) -> int:
        seed = self.visit.message.seed
        return (int(self.at) if seed is None else seed * 1000 + 10 * self.thread.count) % 2**30

    def _line(self, kind: str) -> str:
        kind = "present" if kind in _AGREEABLE and self.judge.is_wary else kind
        options = entry(f"talk.lines.{kind}", self.language)
        unused = [
            line for line in options if all(line not in e.reply for e in self.thread.exchanges[-3:])
        ]
        return str(random.Random(self._seed).choice(unused or options))
