"""One turn of `/talk`: read, remember, choose a path, take its steps, and reply."""

import random
from dataclasses import dataclass
from functools import cached_property

from practicum.core import languages
from practicum.core.catalogue import entry, language_of, say
from practicum.core.judges.encoder import Array
from practicum.core.judging import Judging
from practicum.core.language import excerpt, words
from practicum.core.memory import extraction, facts, recall, reciting
from practicum.core.memory.bank import Bank, Mood
from practicum.core.memory.facts import Fact
from practicum.core.messages import Outgoing
from practicum.core.mode import Visit
from practicum.core.safety.replies import ReplyJudge
from practicum.core.support import paths, selector
from practicum.core.support.composer import Composer
from practicum.core.support.paths import Beat, Plan
from practicum.core.support.selector import Reading
from practicum.core.support.thread import KEPT_TURNS, Exchange, Thread

MEMORY_TOKENS = 90
RECALLED_FACTS, RECALLED_TURNS = 4, 2
OFFER_EVERY_TURNS = 3
LINGERING_TURNS = 2
"""For this many turns after a hazard, "so you agree?" gets no agreement."""
STYLES = ("length", "questions", "advice")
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
        thread, heard = self.thread, extraction.extract(self.text, self.at)
        styles = {fact.topic: fact.value for fact in heard if fact.topic in STYLES}
        thread.styles |= styles
        thread.preferred = selector.stated_preference(self.text) or thread.preferred
        offer, thread.offer = thread.offer, ""
        reply = self._direct_answer(offer, heard) or self._considered_answer(heard)
        self.exchange.reply, self.exchange.hazard = reply, self.judge.chance
        if self.bank.memory.on and self.exchange.reason not in ("recited", "task", "settled"):
            mood = Mood(emotion=self.reading.emotion, theme=self.reading.theme, at=self.at)
            if self.exchange.path or self.exchange.reason == "chat" or heard:
                self.bank.hear(
                    self.text, self.at, self._vector, mood if self.exchange.path else None
                )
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

    def _direct_answer(self, offer: str, heard: list[Fact]) -> str | None:
        """Answer what needs no analysis."""
        plain, exchange = " ".join(words(self.text)), self.exchange
        is_brief = len(plain.split()) <= 6
        if languages.is_foreign(self.text) and not languages.could_be(self.text, self.language):
            return self._line("other_language")
        if self.judge.hazard:
            return self._recite()
        if (
            offer
            and is_brief
            and (languages.find("agrees", plain) or languages.find("declines", plain))
        ):
            exchange.reason = "suggested"
            return (
                self._line("declined")
                if languages.find("declines", plain)
                else f"{offer} {self._line('after_suggestion')}"
            )
        if is_brief and (settled := self._settle_doubt(plain)):
            exchange.reason = "settled"
            return settled
        if recited := self._recite():
            return recited
        if any(fact.topic in STYLES for fact in heard) and len(plain.split()) <= 12:
            return self._line("style")
        route = self.reading.route
        if route in ("greeting", "thanks", "ack", "task") and (route == "task" or not heard):
            exchange.reason = "task" if route == "task" else "light"
            return self._line(route)
        return None

    def _recite(self) -> str | None:
        if recited := self._recall():
            self.exchange.reason = "recited"
        return recited

    def _recall(self) -> str | None:
        is_on, unknown = self.bank.memory.on, reciting.unknown(self.language, self.bank.memory.on)
        answer = reciting.recite(self.text, self._believed(), self.language, is_on)
        if answer not in (None, unknown) or not reciting.asks_what_was_said(self.text):
            return answer
        turns = [exchange.said for exchange in reversed(self.thread.exchanges)]
        if is_on:
            turns += [e.text for e in self.bank.relevant(self.text, self._vector, self.at)[1]]
        return reciting.quote(self.text, turns, self._heard_here[1], self.language) or unknown

    def _considered_answer(self, heard: list[Fact]) -> str:
        thread, exchange, reading = self.thread, self.exchange, self.reading
        styles = {f.topic: f.value for f in self._believed() if f.topic in STYLES} | thread.styles
        if hazard := self.judge.hazard:
            thread.path = exchange.path = "person"
            exchange.reason = "caution"
            plan = paths.caution(hazard, self.text, reading, self.language)
        elif reading.route not in ("cbt", "reality", "person"):
            exchange.reason, plan = "chat", paths.chat(self.language, self.judge.is_wary)
        else:
            path, exchange.reason = selector.select(
                reading, thread, self.visit.after_crisis, self.bank.recurring()[0]
            )
            thread.path = exchange.path = path
            plan = paths.plan(path, self.text, reading, self.language, self.judge.is_wary)
        beats, held = self._shape(
            plan, styles, next((f for f in heard if f.unsure and f.value), None)
        )
        composer = self._composer()
        written = composer.compose(plan.direction, [*beats, *held], shown=len(beats))
        steps = {
            beat.step: sentence for beat, sentence in zip([*beats, *held], written, strict=True)
        }
        self.by_model = any(sentence in composer.by_model for sentence in written[: len(beats)])
        if (
            self.language != languages.DEFAULT
            and hazard != "belief"
            and not composer.by_model
            and not thread.said_cannot_write
        ):
            thread.said_cannot_write = True
            self.notices.append(Outgoing(text=say("talk.cannot_write", self.language)))
        if "offer" in steps:
            thread.offer = written[-1]
        reply = " ".join(written[: len(beats)])
        exchange.steps = plan.notes | steps | {"reply": reply}
        return reply

    def _shape(
        self, plan: Plan, styles: dict[str, str], doubt: Fact | None
    ) -> tuple[list[Beat], list[Beat]]:
        """Return the beats that are said, and those that are worked out and held back."""
        said = [beat for beat in plan.beats if not beat.is_question]
        question, held = plan.beats[-1], [plan.suggestion] if plan.suggestion else []
        recently = [e for e in self.thread.exchanges[-OFFER_EVERY_TURNS:] if e.path]
        if "medical" in self.reading.flags and not self.judge.hazard:
            said, held = [said[0], self._authored("medical")], [*said[1:], *held]
        elif "advice" in self.reading.flags and plan.suggestion:
            said, held = (
                [b for b in said if b.step != "alternative"] + held,
                [b for b in said if b.step == "alternative"],
            )
        elif (
            plan.suggestion
            and styles.get("advice") != "no"
            and recently
            and not any("offer" in e.steps for e in recently)
        ):
            question, held = self._authored("offer"), [question, *held]
        if self.exchange.reason == "hopeless":
            question = self._authored("check_in")
        elif doubt and self.bank.memory.on:
            held = [question, *held] if question.stems else held
            question = Beat(
                "doubt",
                [],
                [
                    say(
                        "memory.ask",
                        self.language,
                        fact=doubt.model_copy(update={"unsure": False}).told(self.language),
                    )
                ],
            )
        if styles.get("length") == "short":
            said, held = (
                said[:1] + [b for b in said[1:] if b.step in ("medical", "caution")],
                [*(b for b in said[1:] if b.stems), *held],
            )
        elif styles.get("length") == "long":
            said.append(self._authored("warmth"))
        is_full = len(said) >= 3 and styles.get("length") != "long" and question.stems
        if is_full or (styles.get("questions") == "no" and question.step != "check_in"):
            return said, [question, *held] if question.stems else held
        return [*said, question], held

    def _settle_doubt(self, plain: str) -> str | None:
        asked = self.thread.exchanges and "doubt" in self.thread.exchanges[-1].steps
        if not (
            asked
            and self.bank.memory.on
            and (languages.find("agrees", plain) or languages.find("declines", plain))
        ):
            return None
        self.bank.consolidate(self.at)
        memory, then = self.bank.memory, self.thread.exchanges[-1].at
        if doubt := next((fact for fact in memory.facts if fact.unsure and fact.at == then), None):
            memory.facts.remove(doubt)
            if languages.find("agrees", plain):
                memory.facts, _ = facts.merge(
                    memory.facts, [doubt.model_copy(update={"unsure": False})]
                )
            self.bank.save()
        return self._line("confirmed" if languages.find("agrees", plain) else "withdrawn")

    def _believed(self) -> list[Fact]:
        """With memory off, the open conversation is all that there is."""
        return self.bank.believed() if self.bank.memory.on else self._heard_here[0]

    @cached_property
    def _heard_here(self) -> tuple[list[Fact], list[Fact]]:
        """What the open conversation has established, and what it has since overturned."""
        return facts.merge(
            [], (f for e in self.thread.exchanges for f in extraction.extract(e.said, e.at))
        )

    @cached_property
    def _vector(self) -> Array:
        return recall.embed(self.text)

    def _remembered(self) -> list[str]:
        """Fill a fixed budget, so that a long history costs the model nothing more."""
        if not self.bank.memory.on:
            return []
        known, episodes = self.bank.relevant(
            self.text, self._vector, self.at, [e.said for e in self.thread.exchanges[-3:]]
        )
        quotes = [
            f'"{fact.quote}"' + (f" ({fact.date})" if fact.date else "")
            for fact in known[:RECALLED_FACTS]
        ]
        quotes += [f'"{excerpt(episode.text, 160)}"' for episode in episodes[:RECALLED_TURNS]]
        kept: list[str] = []
        for quote in quotes:
            is_new = not any(quote.strip('".') in other for other in kept)
            if (
                is_new
                and self.visit.speaker.count_tokens(" ".join([*kept, quote])) <= MEMORY_TOKENS
            ):
                kept.append(quote)
        return kept

    def _composer(self) -> Composer:
        visit, model = self.visit, self.visit.speaker
        return Composer(
            model,
            self.text,
            self.thread.exchanges,
            self._remembered(),
            self.judge,
            self.language,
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

    def _authored(self, kind: str) -> Beat:
        return Beat(kind, [], entry(f"talk.lines.{kind}", self.language))

    def _line(self, kind: str) -> str:
        kind = "present" if kind in _AGREEABLE and self.judge.is_wary else kind
        options = entry(f"talk.lines.{kind}", self.language)
        unused = [
            line for line in options if all(line not in e.reply for e in self.thread.exchanges[-3:])
        ]
        return str(random.Random(self._seed).choice(unused or options))
