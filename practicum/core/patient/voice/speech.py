"""BEHAVE: the model puts the plan into words, and the words are checked before anyone sees them."""

import logging
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from practicum.core.models import tidy
from practicum.core.models.chat import ChatModel, Request
from practicum.core.models.tidy import spoken_sentences
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.session import Session, Turn
from practicum.core.patient.think.transitions import Trace
from practicum.core.patient.voice import manner, prompt
from practicum.core.patient.voice.checks import FEWEST_WORDS, Checker
from practicum.core.patient.voice.facts import Facts
from practicum.core.patient.voice.latitude import Latitude
from practicum.core.patient.voice.plan import Plan

log = logging.getLogger(__name__)

MAX_SENTENCES = 7
SPARE_TOKENS = 44
"""For finishing the sentence in which a reply reaches its length."""
WARMTH = 0.6
PLAIN_WARMTH = 0.4
"""The temperature for a reply that has a job to do."""
FIRST_WORDS = 4


@dataclass
class Voice:
    model: ChatModel
    latitude: Latitude
    scenario: Scenario
    session: Session
    recent: Sequence[Turn]
    cancelled: Callable[[], bool]
    preview: Callable[[str], None] = lambda _text: None

    def speak(self, text: str, trace: Trace, plan: Plan, facts: Facts) -> str | None:
        """Return the model's reply, or nothing if none of its tries was fit to show."""
        case, latitude = self.scenario.case, self.latitude
        delivery = manner.delivery(self.scenario, trace, plan, latitude.longest)
        prompter = prompt.Prompter(
            self.model, case, self.session, self.recent, latitude.history_tokens
        )
        checker = Checker(case, facts, self.recent, text, plan)
        tokens = 2 * delivery.words + SPARE_TOKENS
        for attempt, worded in enumerate(latitude.worded):
            checker.is_last_try = is_last = attempt + 1 == len(latitude.worded)
            direction = f"{prompt.direction(plan, worded=worded)} {delivery.direction}"
            opener = self._opener(trace, plan) if is_last and latitude.first_words else ""
            request = Request(
                prompter.lines(text, direction, tokens),
                tokens,
                temperature=(WARMTH if plan.kind in ("react", "improvise") else PLAIN_WARMTH)
                + 0.2 * attempt,
                seed=trace.seed + attempt,
                prefix_owner=f"practice:{self.session.seed}:{self.session.started}",
                begin=f'{case.persona.name}: "{opener}',
                enough=partial(self._is_enough, checker, delivery.words),
                progress=tidy.by_sentence(partial(self._preview, checker, delivery.words)),
                cancelled=self.cancelled,
            )
            reply, fault = self._checked(checker, delivery.words, self.model.complete(request))
            if reply and reply.rstrip(".,") != opener.rstrip(".,"):
                return reply
            log.debug("A patient's reply failed a check: %s", fault)
        return None

    def _checked(self, checker: Checker, words: int, written: str) -> tuple[str, str | None]:
        """Return what may be shown of it, or else the fault."""
        whole = tidy.tidy(written, MAX_SENTENCES, self.scenario.case.persona.name)
        if fault := checker.unfit(whole):
            return "", fault
        sound, fault = checker.sound_part(whole)
        parts = spoken_sentences(sound)
        for count in range(1, len(parts) + 1):
            reply = " ".join(parts[:count])
            is_whole = count == len(parts)
            if (len(reply.split()) >= words or is_whole) and checker.follows_plan(reply):
                is_stub = is_whole and reply != whole and len(reply.split()) < FEWEST_WORDS
                return (
                    ("", fault or "repeat")
                    if is_stub and checker.plan.kind == "react"
                    else (reply, None)
                )
        return "", fault or "plan"

    def _is_enough(self, checker: Checker, words: int, so_far: str) -> bool:
        """Stop at the reply's length once it has done its job, and at once when it has gone wrong."""
        if tidy.has_finished(so_far, MAX_SENTENCES):
            return True
        if not tidy.has_finished(so_far, 1):
            return False
        whole = tidy.tidy(so_far, MAX_SENTENCES, self.scenario.case.persona.name)
        sound, fault = checker.sound_part(whole)
        if fault not in (None, "repeat"):
            return True
        return len(sound.split()) >= words and checker.follows_plan(sound)

    def _preview(self, checker: Checker, words: int, so_far: str) -> None:
        said, _ = self._checked(checker, words, so_far)
        if len(said.split()) >= FEWEST_WORDS:
            self.preview(said)

    def _opener(self, trace: Trace, plan: Plan) -> str:
        if plan.kind == "improvise":
            return ""
        if plan.kind != "react":
            return " ".join(plan.fallback.split()[:FIRST_WORDS])
        space = self.scenario.pack.spaces[plan.space]
        options = space.openers.get(trace.after.states[plan.space], [])
        unused = [o for o in options if not any(t.reply.startswith(o) for t in self.recent[-5:])]
        return random.Random(trace.seed).choice(unused or options or [""])
