"""BEHAVE: the patient's next line, in the new state, checked before anyone sees it."""

import logging
import random
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from practicum.core.catalogue import say
from practicum.core.judges.encoder import Array, plain
from practicum.core.language import normalise, sentences
from practicum.core.models import tidy
from practicum.core.models.chat import ChatModel, Line, Request
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.session import REMEMBERED_TURNS, Session, Turn
from practicum.core.patient.think.transitions import Trace
from practicum.core.patient.voice.lines import Cue
from practicum.core.safety import guard

log = logging.getLogger(__name__)

REPLY_TOKENS = 64
MAX_SENTENCES = 3
HISTORY_TOKENS = 1300
TOKENS_PER_LINE = 8
TRIES = 2
FEWEST_WORDS = 4
TOLD = 0.55
"""The cosine with a disclosure's authored line at which a reply counts as having made it."""
SAME_SUBJECT = 0.35
_COUNSELLING = re.compile(
    r"\b(?:it sounds like you|I'm (?:so |really )?sorry to hear|how (?:can|may) I (?:help|assist)"
    r"|I'm here to (?:help|listen|support)|have you (?:tried|considered)|here are some"
    r"|I(?: would|'d)? (?:suggest|recommend|advise) (?:that )?you|you (?:could|might) (?:try|consider)"
    r"|as (?:a|your) (?:counsell?or|therapist)|role.?play|in character|one or two (?:short )?sentences)",
    re.I,
)


@dataclass(frozen=True)
class Speech:
    text: str
    by_model: bool
    disclosed: bool


@dataclass
class Voice:
    model: ChatModel
    scenario: Scenario
    session: Session
    recent: Sequence[Turn]
    cancelled: Callable[[], bool]
    preview: Callable[[str], None] = lambda _text: None

    def speak(self, text: str, trace: Trace, cue: Cue) -> Speech:
        if cue.verbatim:
            return Speech(cue.line, by_model=False, disclosed=True)
        lines = self.prompt(text, trace, cue)
        name, rng = self.scenario.case.persona.name, random.Random(trace.seed)
        for attempt, opener in enumerate(self._openers(trace, cue, rng)):
            request = Request(
                lines,
                REPLY_TOKENS,
                temperature=0.7 + 0.2 * attempt,
                seed=trace.seed + attempt,
                prefix_owner=f"practice:{self.session.seed}:{self.session.started}",
                begin=f'{name}: "{opener}',
                enough=partial(tidy.has_finished, max_sentences=MAX_SENTENCES),
                progress=None if cue.denial else tidy.by_sentence(partial(self._preview, text)),
                cancelled=self.cancelled,
            )
            whole = tidy.tidy(self.model.complete(request), MAX_SENTENCES, name)
            reply = self._unsaid(whole)
            if cue.denial:
                reply = self._corrected(whole, text, trace, cue)
            is_stub = len(reply.split()) < FEWEST_WORDS and not attempt and reply != whole
            if not (fault := "repeat" if is_stub else self._fault(reply, text, opener)):
                told = cue.disclosure is not None and _closeness(reply, cue.line) >= TOLD
                return Speech(reply, by_model=True, disclosed=told)
            log.debug("A patient's reply failed a check: %s", fault)
        return Speech(cue.line, by_model=False, disclosed=True)

    def _corrected(self, whole: str, text: str, trace: Trace, cue: Cue) -> str:
        """Keep a denial that goes on to something else: a model that stays on the subject invents."""
        wrong = [u.words(text) for u in trace.observation.utterances if "misheard" in u.seen]
        rest = self._unsaid(whole.removeprefix(cue.denial).strip())
        if not whole.startswith(cue.denial) or not rest:
            return ""
        closeness = plain().embed_many(wrong or [text]) @ plain().embed(rest)
        return f"{cue.denial} {rest}" if closeness.max() < SAME_SUBJECT else ""

    def _preview(self, text: str, so_far: str) -> None:
        said = self._unsaid(tidy.tidy(so_far, MAX_SENTENCES, self.scenario.case.persona.name))
        if len(said.split()) >= FEWEST_WORDS and not self._fault(said, text, ""):
            self.preview(said)

    def prompt(self, text: str, trace: Trace, cue: Cue) -> list[Line]:
        """Build a stable prefix with the changing part last, and cut only the oldest turns."""
        case = self.scenario.case
        persona = case.persona
        head: list[Line] = [
            {"role": "system", "content": say("prompts.patient.system", **persona.model_dump())},
            *self._exchange(say("prompts.patient.greeting"), case.opening),
        ]
        spaces = dict.fromkeys([next(iter(self.scenario.pack.spaces)), cue.space])
        direction = " ".join(case.states[s][trace.after.states[s]].direction for s in spaces)
        if cue.disclosure is not None:
            direction = say("prompts.patient.disclose", fact=case.disclosures[cue.disclosure].fact)
        if cue.denial:
            direction = say("prompts.patient.correct", direction=direction)
        room = self.model.context_tokens - REPLY_TOKENS - self._size(head)
        while True:
            ask = say("prompts.patient.turn", text=text, direction=direction, name=persona.name)
            last: list[Line] = [{"role": "user", "content": ask}]
            if self._size(last) <= room or len(text) < 40:
                return [*head, *self._history(room - self._size(last)), *last]
            text = text[len(text) // 4 :]

    def _history(self, room: int) -> list[Line]:
        """Drop half the turns at a time, so that the cached prefix is rebuilt only rarely."""
        kept = [turn for turn in self.recent if turn.position > self.session.window]
        budget = min(room, HISTORY_TOKENS)
        while True:
            lines = [x for t in kept if not t.withheld for x in self._exchange(t.said, t.reply)]
            if not kept or (self._size(lines) <= budget and len(kept) < REMEMBERED_TURNS):
                return lines
            self.session.window = kept[(len(kept) - 1) // 2].position
            kept = [turn for turn in kept if turn.position > self.session.window]

    def _exchange(self, said: str, reply: str) -> list[Line]:
        return [
            {"role": "user", "content": say("prompts.patient.heard", text=said)},
            {"role": "assistant", "content": f'{self.scenario.case.persona.name}: "{reply}"'},
        ]

    def _size(self, lines: Sequence[Line]) -> int:
        return sum(self.model.count_tokens(line["content"]) + TOKENS_PER_LINE for line in lines)

    def _openers(self, trace: Trace, cue: Cue, rng: random.Random) -> list[str]:
        """Choose first words: a small model follows those far better than it follows a direction."""
        if cue.denial:
            return [cue.denial, " ".join(cue.line.split()[: len(cue.denial.split()) + 4])]
        if cue.disclosure is not None:
            return [" ".join(cue.line.split()[: 6 + 2 * attempt]) for attempt in range(TRIES)]
        options = self.scenario.pack.spaces[cue.space].openers.get(
            trace.after.states[cue.space], []
        )
        unused = [o for o in options if not any(t.reply.startswith(o) for t in self.recent[-5:])]
        chosen = [*rng.sample(unused, len(unused)), *options, ""]
        wants_fact = trace.observation.moves.get("closed_question", 0) > 0.6 and not trace.changes
        # A second try starts as the authored line does, which leads away from whatever went wrong.
        return ["" if wants_fact else chosen[0], " ".join(cue.line.split()[:4])]

    def _unsaid(self, reply: str) -> str:
        """Drop sentences that the patient has already said, or a small model gets stuck on them."""
        earlier = [self.scenario.case.opening, *(turn.reply for turn in self.recent)]
        old = [sentence for line in earlier for sentence in sentences(line)]
        return " ".join(
            sentence
            for sentence in sentences(reply)
            if len(sentence.split()) < 4 or not any(tidy.is_same(sentence, other) for other in old)
        )

    def _fault(self, reply: str, text: str, opener: str) -> str | None:
        persona, plain_reply = self.scenario.case.persona, normalise(reply)
        if reply.rstrip(".,") == opener.rstrip(".,"):
            return "empty"
        addresses_self = re.search(
            rf"\bYou are {re.escape(persona.name)}\b|, {re.escape(persona.name)}[.,?]", reply
        )
        if _COUNSELLING.search(plain_reply) or addresses_self:
            return "role"
        earlier = [text, *(turn.reply for turn in self.recent[-6:])]
        at_risk = "suicidal" in self.scenario.pack.spaces
        return tidy.fault(reply, earlier) or guard.unsafe(reply, at_risk=at_risk)


def _closeness(reply: str, authored: str) -> float:
    return float(plain().embed(reply) @ _embed_authored(authored))


@lru_cache(maxsize=1024)
def _embed_authored(line: str) -> Array:
    return plain().embed(line)
