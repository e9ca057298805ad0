"""What a patient remembers of earlier meetings.

It is read from their turns each time, so whatever is withheld or has expired is forgotten.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from practicum.core.catalogue import entry, say
from practicum.core.dossier import Dossier
from practicum.core.judges.encoder import Array, plain
from practicum.core.language import normalise, sentences
from practicum.core.patient.cases.scenario import Case
from practicum.core.patient.observe import grounds
from practicum.core.patient.observe.fit import embed_sentence
from practicum.core.patient.series import agreement
from practicum.core.patient.series.link import Link
from practicum.core.patient.session import Session, Turn
from practicum.core.patient.voice.facts import Fact, Facts, entries

MOST_MEETINGS = 6
MOST_TURNS = 150


@dataclass(frozen=True)
class Earlier:
    number: int
    brief: str
    opening: str
    turns: Sequence[Turn]

    @classmethod
    def of(cls, number: int, case: Case, turns: Sequence[Turn]) -> "Earlier":
        return cls(number, f"{case.brief} {case.persona.about}", case.opening, turns)


@dataclass(frozen=True)
class Past:
    link: Link | None
    meetings: Sequence[Earlier]
    """Oldest first."""

    @classmethod
    def of(cls, dossier: Dossier, session: Session) -> "Past":
        meetings: list[Earlier] = []
        link, room = session.follows, MOST_TURNS
        while link and room > 0 and len(meetings) < MOST_MEETINGS:
            before = dossier.get(f"session:{link.previous}", Session)
            if before is None:
                break
            case = before.scenario(dossier).case
            turns = [turn for turn in before.turns(dossier, last=room) if not turn.withheld]
            meetings.insert(0, Earlier.of(before.number, case, turns))
            link, room = before.follows, room - len(turns)
        return cls(session.follows, meetings)

    @cached_property
    def steps(self) -> list[tuple[str, str]]:
        """Return each step of the last plan, with the catalogue's name for how it came about."""
        if not (self.link and self.meetings):
            return []
        turns = {turn.attempt: turn for turn in self.meetings[-1].turns}
        return [
            (words, step.speaker if step.agreed else "suggested")
            for step in self.link.ending.steps
            if step.attempt in turns and (words := agreement.words_of(step, turns[step.attempt]))
        ]

    @property
    def has_plan(self) -> bool:
        return any(how != "suggested" for _, how in self.steps)

    @cached_property
    def plan(self) -> list[Fact]:
        return [
            replace(self._fact(words, self.meetings[-1]), own=say(key, words=words))
            for index, (words, how) in enumerate(self.steps)
            for key in [f"series.recall.{'also_' * bool(index)}{how}"]
        ]

    @cached_property
    def said(self) -> list[Fact]:
        """Every sentence of the patient's, feelings and all."""
        return [
            self._fact(sentence, meeting)
            for meeting in self.meetings
            for line in (
                meeting.opening,
                *grounds.said([t for t in meeting.turns if t.plan != "recall"]),
            )
            for sentence in sentences(line)
        ]

    @property
    def known(self) -> list[str]:
        """What the counsellor may fairly speak of, beside this session's own grounds."""
        briefs = [meeting.brief for meeting in self.meetings]
        agreed = [fact.text for fact in self.plan] * self.has_plan
        return [*briefs, *(fact.text for fact in self.said), *agreed]

    def answer_to(self, question: Array, least: float) -> Fact | None:
        """Return the reply that an earlier question as near as this was given."""
        answered = [
            (turn.said[slice(*turn.asked)], self._fact(turn.reply, meeting))
            for meeting in self.meetings
            for turn in meeting.turns
            if turn.asked and not turn.noticed and turn.plan in ("answer", "improvise", "disclose")
            if turn.reply not in entry("practice.vague")
        ]
        cosines = plain().embed_many([normalise(asked) for asked, _ in answered]) @ question
        return answered[cosines.argmax()][1] if answered and cosines.max() >= least else None

    def added_to(self, facts: Facts) -> Facts:
        ledger = [
            replace(fact, source=meeting.number)
            for meeting in self.meetings
            for turn in meeting.turns
            for fact in entries(turn)
        ]
        heard = [*self.said, *self.plan * self.has_plan, *facts.heard]
        return replace(facts, ledger=[*ledger, *facts.ledger], heard=heard)

    @staticmethod
    def _fact(words: str, meeting: Earlier) -> Fact:
        vectors = [embed_sentence(normalise(words))]
        return Fact(words, words, vectors, was_said=True, source=meeting.number)
