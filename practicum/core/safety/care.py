"""The conversation after the screen finds something: asking, helping, planning, carrying on."""

import re
from dataclasses import dataclass
from typing import Literal

from practicum.core.catalogue import button, entry, say
from practicum.core.language import excerpt, words
from practicum.core.messages import Button, Outgoing
from practicum.core.record import Record
from practicum.core.safety import helplines
from practicum.core.safety.screen import Risk

ATTENTIVE_MESSAGES = 6
PLAN_STEPS = ("signs", "coping", "people", "surroundings", "reason")
PLAN_ANSWER_CHARACTERS = 600

_YES = re.compile(
    r"(?:yes|yeah|yea|yep|yup|y|i am|i do|i have|i think so|maybe|sometimes|kind of|kinda|sort of|a bit|a little"
    r"|i don'?t know|idk|not sure|i'?m not sure|بله|آره|اره|شاید|گاهی|نمیدونم)\b"
)
_NO = re.compile(
    r"(?:no|nope|nah|n|not really|not at all|i'?m not$|never|نه|خیر|نخیر)\b(?! one| point| body)"
)
_FINE = re.compile(
    r"\b(?:i'?m|i am) (?:\w+ )?(?:fine|ok|okay|safe|alright|all right|good)\b|\bnot suicidal|\bfalse alarm"
    r"|\bdidn'?t mean|\bmisunderst|\b(?:just|only) (?:joking|kidding|a joke)|figure of speech"
    r"|\b(?:part of|in|was) the (?:role ?play|exercise)|^(?:let'?s |can we |please )?(?:carry on|continue|resume)"
    r"|\bخوبم\b|حالم خوبه|شوخی کردم|منظورم این نبود|ادامه بد"
)
_NOT_FINE = re.compile(
    r"\b(?:not|n'?t) (?:\w+ ){0,3}(?:fine|ok|okay|safe|alright|all right|good)\b|نیستم|pretend"
)


class Attention(Record):
    stage: Literal["none", "asked", "helping", "paused", "planning"] = "none"
    kind: str = "suicide"
    step: int = 0
    stays: int = 0
    """Harmless messages that have been answered with help since the last sign of risk."""
    messages_left: int = 0
    """For this many more messages, the screen is stricter."""
    held: str = ""
    """What was on its way to a mode when the screen stopped it."""
    plan: dict[str, str] = {}
    alerted: float = 0


@dataclass
class Care:
    attention: Attention
    language: str
    lines: str
    referred: str | None = None
    """The kind of risk for which help has just been offered."""

    def on_risk(self, risk: Risk, alerted: bool) -> Outgoing:
        attention = self.attention
        was, same_kind = attention.stage, attention.kind == risk.kind
        attention.kind, attention.messages_left = risk.kind, ATTENTIVE_MESSAGES
        attention.stays = 0
        if was == "helping" and same_kind and risk.level != "imminent":
            return self._stay()
        if risk.level == "unclear" and was in ("none", "paused"):
            attention.stage = "asked"
            answers = [button(name, name, self.language) for name in ("yes", "no")]
            return self._crisis(f"crisis.ask.{risk.kind}").model_copy(update={"buttons": answers})
        return self.offer(risk.kind, risk.level == "imminent", alerted)

    def offer(self, kind: str, imminent: bool = False, alerted: bool = False) -> Outgoing:
        if kind != "asked_for":
            self.attention.stage = "helping"
        self.referred = kind
        return helplines.offer(kind, imminent, self.lines, self.language, alerted)

    def on_text(self, text: str) -> Outgoing | None:
        """Answer a harmless message while things are paused. None means: carry on."""
        stage, plain = self.attention.stage, " ".join(words(text))
        if stage == "planning":
            return self._take_answer(text)
        if is_reassurance(text) or (
            stage == "asked" and _NO.match(plain) and not _NOT_FINE.search(plain)
        ):
            return None
        if stage == "asked" and (_YES.match(plain) or _NOT_FINE.search(plain)):
            return self.offer(self.attention.kind)
        if stage == "paused":
            return Outgoing(text=say("pause.still", self.language), buttons=self._buttons("resume"))
        self.attention.stays += 1
        return self._stay()

    def ground(self) -> Outgoing:
        return self._crisis("crisis.ground", "plan", "resume")

    def plan(self, anew: bool) -> Outgoing:
        if self.attention.plan and not anew:
            return self._show_plan()
        self.attention.stage, self.attention.step = "planning", 0
        return self._ask_step(say("plan.intro", self.language) + "\n\n")

    def _stay(self) -> Outgoing:
        self.attention.step += 1
        options = entry("crisis.stay", self.language)
        text = say(
            "crisis.stay_with_lines",
            self.language,
            opening=options[self.attention.step % len(options)],
            lines=self.lines,
        )
        return Outgoing(kind="crisis", text=text, buttons=self._buttons("ground", "plan", "resume"))

    def _take_answer(self, text: str) -> Outgoing:
        attention = self.attention
        if words(text) not in (["skip"], ["بعدی"]):
            attention.plan[PLAN_STEPS[attention.step]] = excerpt(text, PLAN_ANSWER_CHARACTERS)
        attention.step += 1
        if attention.step < len(PLAN_STEPS):
            return self._ask_step("")
        attention.stage = "helping" if attention.messages_left else "paused"
        return self._show_plan()

    def _ask_step(self, intro: str) -> Outgoing:
        question = say(f"plan.ask.{PLAN_STEPS[self.attention.step]}", self.language)
        buttons = [button("skip", "skip", self.language), *self._buttons("resume")]
        return Outgoing(kind="crisis", text=intro + question, buttons=buttons)

    def _show_plan(self) -> Outgoing:
        text = say(
            "plan.whole",
            self.language,
            steps=written_plan(self.attention, self.language),
            lines=self.lines,
        )
        return Outgoing(kind="crisis", text=text, buttons=self._buttons("ground", "resume"))

    def _crisis(self, key: str, *commands: str) -> Outgoing:
        return Outgoing(
            kind="crisis", text=say(key, self.language), buttons=self._buttons(*commands)
        )

    def _buttons(self, *commands: str) -> list[Button]:
        return [button(command, f"/{command}", self.language) for command in commands]


def is_answer(text: str) -> bool:
    plain = " ".join(words(text))
    return any((_YES.match(plain), _NO.match(plain), _FINE.search(plain), _NOT_FINE.search(plain)))


def is_reassurance(text: str) -> bool:
    plain = " ".join(words(text))
    return bool(_FINE.search(plain)) and not _NOT_FINE.search(plain)


def written_plan(attention: Attention, language: str) -> str:
    return "\n".join(
        f"{say(f'plan.heading.{step}', language)}: {attention.plan[step]}"
        for step in PLAN_STEPS
        if step in attention.plan
    )
