"""The patient's prompt: a stable prefix, with the plan for this turn last."""

from collections.abc import Sequence
from dataclasses import dataclass

from practicum.core.catalogue import say
from practicum.core.models.chat import ChatModel, Line
from practicum.core.patient.cases.scenario import Case
from practicum.core.patient.session import REMEMBERED_TURNS, Session, Turn
from practicum.core.patient.voice.plan import Plan

TOKENS_PER_LINE = 8


def direction(plan: Plan, *, worded: bool) -> str:
    """A `worded` direction gives the line itself, which a weak model follows far better."""
    if worded and plan.kind not in ("react", "improvise") and all(f.own for f in plan.facts):
        key = "worded_answer" if plan.kind == "answer" else "worded"
        return say(f"prompts.patient.{key}", line=plan.fallback)
    kind: str = plan.kind
    if kind == "answer" and plan.facts[0].was_said:
        kind = "again"
    elif kind == "improvise" and plan.facts:
        kind = "hinted"
    slip = plan.about.slip if plan.about else ""
    return say(
        f"prompts.patient.plans.{kind}",
        facts=" ".join(fact.text for fact in plan.facts),
        memory=plan.fallback,
        line=plan.facts[0].own if plan.facts else "",
        stance=plan.stance,
        slip=say("prompts.patient.slip", words=slip) if slip else "you",
    )


@dataclass
class Prompter:
    model: ChatModel
    case: Case
    session: Session
    recent: Sequence[Turn]
    history_tokens: int

    def lines(self, text: str, direction: str, reply_tokens: int) -> list[Line]:
        """Cut only the oldest turns, and then the start of a message that is too long by itself."""
        head: list[Line] = [
            {"role": "system", "content": say("prompts.patient.system", **dict(self.case.persona))},
            *self._exchange(say("prompts.patient.greeting"), self.case.opening),
        ]
        room = self.model.context_tokens - reply_tokens - self._size(head)
        while True:
            ask = say("prompts.patient.turn", text=text, direction=direction)
            last: list[Line] = [{"role": "user", "content": ask}]
            if self._size(last) <= room or len(text) < 40:
                return [*head, *self._history(room - self._size(last)), *last]
            text = text[len(text) // 4 :]

    def _history(self, room: int) -> list[Line]:
        """Drop half the turns at a time, so that the cached prefix is rebuilt only rarely."""
        kept = [turn for turn in self.recent if turn.position > self.session.window]
        budget = min(room, self.history_tokens)
        while True:
            lines = [x for t in kept if not t.withheld for x in self._exchange(t.said, t.reply)]
            if not kept or (self._size(lines) <= budget and len(kept) < REMEMBERED_TURNS):
                return lines
            self.session.window = kept[(len(kept) - 1) // 2].position
            kept = [turn for turn in kept if turn.position > self.session.window]

    def _exchange(self, said: str, reply: str) -> list[Line]:
        return [
            {"role": "user", "content": say("prompts.patient.heard", text=said)},
            {"role": "assistant", "content": f'{self.case.persona.name}: "{reply}"'},
        ]

    def _size(self, lines: Sequence[Line]) -> int:
        return sum(self.model.count_tokens(line["content"]) + TOKENS_PER_LINE for line in lines)
