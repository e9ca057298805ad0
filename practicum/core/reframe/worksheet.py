"""One thought and all the work on it, as it is stored."""

import time
from typing import Literal

from pydantic import Field

from practicum.core.dossier import Dossier
from practicum.core.record import Record

KEY = "reframing"
CRITERIA = {"evidence": 2, "alternatives": 2, "distortion": 2, "fairness": 2, "flexibility": 1}
"""The supervisor's five criteria, and the most that each can score."""

Step = Literal[
    "situation",
    "thought",
    "before",
    "traps",
    "analysing",
    "own",
    "working",
    "choose",
    "after",
    "survey",
    "done",
]


class Score(Record):
    total: float
    criteria: dict[str, float]
    relevance: float
    style: float

    @property
    def clinical(self) -> float:
        return sum(self.criteria.values())

    @property
    def weakest(self) -> str:
        return min(CRITERIA, key=lambda name: self.criteria[name] / CRITERIA[name])


class Candidate(Record):
    text: str
    source: Literal["model", "authored", "student"]
    score: Score


class Round(Record):
    candidates: list[Candidate] = []
    tries: int = 0
    wish: str = ""
    """What the student said was off, which steers this round."""
    instruction: str = ""
    """The supervisor's words on this round's winner. A round has them once it is complete."""

    @property
    def winner(self) -> Candidate | None:
        return max(self.candidates, key=lambda candidate: candidate.score.total, default=None)


class Analysis(Record):
    emotion: str
    rationale: str
    support: str
    against: str
    belief: str
    triggers: str
    hazard: str = ""
    """The kind of hazard in the thought, if any. Such a thought is not weighed for and against."""


class Worksheet(Record):
    number: int = 0
    at: float = Field(default_factory=time.time)
    step: Step = "situation"
    situation: str = ""
    thought: str = ""
    background: list[str] = []
    """Remembered facts, held only while the sheet is open."""
    before: int | None = None
    after: int | None = None
    suggested: list[str] = []
    traps: list[str] = []
    """The thinking traps that stand: the classifier's, until the student confirms or rejects them."""
    is_real: bool = False
    """Whether the thought is a fair response to something bad that happened."""
    was_advised: bool = False
    """Whether the screen found a danger to health while it was open. Nothing then urges them on."""
    analysis: Analysis | None = None
    rounds: list[Round] = []
    refining: bool = False
    own: list[Candidate] = []
    options: list[str] = []
    chosen: str = ""
    ratings: list[int] = []
    shared_with: str | None = None
    """The cohort whose supervisors may read this sheet."""

    @property
    def key(self) -> str:
        return f"sheet:{self.number}"

    @property
    def case(self) -> str:
        return f"{self.situation} {self.thought}".strip()

    @property
    def trap(self) -> str:
        return "real" if self.is_real else next(iter(self.traps), "none")

    @property
    def ranked(self) -> list[Candidate]:
        """Every round's candidates, best first, so that a worse round never displaces a better."""
        candidates = [candidate for round_ in self.rounds for candidate in round_.candidates]
        return sorted(candidates, key=lambda c: (c.source == "authored", -c.score.total))


class Shelf(Record):
    sheets: int = 0
    current: int | None = None


def sheets(dossier: Dossier) -> list[Worksheet]:
    return sorted(dossier.get_all(dossier.names("sheet:"), Worksheet), key=lambda s: s.number)


def current(dossier: Dossier) -> Worksheet | None:
    return dossier.get(f"sheet:{dossier.open(KEY, Shelf).current}", Worksheet)
