"""What was seen in one turn, as it is stored."""

from collections.abc import Mapping

from practicum.core.patient.observe.codes import QUESTIONS, REFLECTIONS
from practicum.core.record import Record

SEEN = 0.5
"""A proposition at least this likely counts as having happened."""
FLOOR = 0.1
"""Smaller probabilities count as none, or dozens of them would add up to a rule firing."""


class Utterance(Record):
    """It points into the message and holds none of its words, so withholding those is enough."""

    start: int
    end: int
    code: str
    confidence: float = 1
    rival: str | None = None
    """The next likeliest code, or "misheard", when the observer is unsure. The utterance then has no moves."""
    moves: dict[str, float] = {}
    fit: float | None = None

    def words(self, message: str) -> str:
        return message[self.start : self.end]

    @property
    def seen(self) -> list[str]:
        return moves_in(self.moves)


class Observation(Record):
    moves: dict[str, float] = {}
    """The counsellor's propositions in this message, as the rules get them."""
    signs: dict[str, float] = {}
    """The client's propositions in the line before it."""
    repeat: float = 0
    """How far the message only repeats an earlier one."""
    utterances: list[Utterance] = []
    """Empty in turns that were stored without them."""
    lesson: str | None = None
    """Names what the observer had learned from supervisors at the time."""

    @property
    def fresh(self) -> float:
        empty = max(self.moves.get("stock_phrase", 0), self.moves.get("small_talk", 0))
        return (1 - self.repeat) * (1 - empty)

    @property
    def parts(self) -> list[list[str]]:
        """Return the moves that were seen in each utterance."""
        return [utterance.seen for utterance in self.utterances] or [moves_in(self.moves)]


def moves_in(scores: Mapping[str, float]) -> list[str]:
    """List the propositions that were more likely than not, likeliest first."""
    scores = dict(scores)
    for pair in (QUESTIONS, REFLECTIONS):
        # Doubt over which kind of question or reflection it was is no doubt that it was one.
        weaker, stronger = sorted(pair, key=lambda name: scores.get(name, 0))
        if scores.get(stronger, 0) < SEEN:
            scores[stronger] = scores.get(stronger, 0) + scores.get(weaker, 0)
    return sorted((name for name in scores if scores[name] >= SEEN), key=lambda n: -scores[n])


def likely(scores: Mapping[str, float]) -> dict[str, float]:
    return {name: round(value, 3) for name, value in scores.items() if value >= FLOOR}
