"""One thought and all the work on it, as it is stored."""

import time
from typing import Literal

from pydantic import Field

from practicum.core.dossier import Dossier
from practicum.core.record import Record

KEY = "reframing"
CRITERIA = {"evidence": 2, "alternatives": 2, "distortion": 2, "fairness": 2, "flexibility": 1}
"""The supervisor's five criteria, and the most that each can score."""
MET = 0.6
"""The share of a criterion's points at which it counts as met."""

Step = Literal[
    "situation",
    "thought",
    "before",
    "traps",
    "analysing",
    "own",
    "evidence",
    "belief",
    "working",
    "choose",
    "after",
    "survey",
    "action",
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
    approach: str = ""
    is_withdrawn: bool = False
    """Whether the student has since said that it is not true."""


class Round(Record):
    candidates: list[Candidate] = []
    tries: int = 0
    wish: str = ""
    """What the student said was off, which steers this round."""
    wish_kind: str = ""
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
    """A guess. Only the worksheet's own `belief` is the student's."""
    question: str = ""
    """What only the student can know."""
    authored: list[str] = []
    """The parts for which a general line stands in."""
    triggers: str = ""
    """Only records from format 1 have these."""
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
    """Those of the suggested traps that the student has confirmed."""
    rejects_traps: bool = False
    cue: str = ""
    """The words of the thought that show a trap."""
    facts: list[str] = []
    views: list[str] = []
    """The two parts of a thought that holds both."""
    fault: str = ""
    """What they say that they really did wrong. No reframe disputes it."""
    evidence: list[str] = []
    """Facts that they added later."""
    belief: str = ""
    """The belief underneath, once they have confirmed or written it."""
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
    action: str = ""
    """One small step that they chose to take."""
    outcome: str = ""
    shared_with: str | None = None
    """The cohort whose supervisors may read this sheet."""

    @property
    def key(self) -> str:
        return f"sheet:{self.number}"

    @property
    def case(self) -> str:
        return f"{self.situation} {self.thought}".strip()

    @property
    def known(self) -> str:
        """Everything that they have stated, apart from the thought."""
        return " ".join(filter(None, [*self.background, self.situation, *self.evidence]))

    @property
    def trap(self) -> str:
        """A suggested trap guides the writing unless the student has rejected it."""
        standing = self.traps or ([] if self.rejects_traps else self.suggested)
        return "real" if self.is_real else next(iter(standing), "none")

    @property
    def ranked(self) -> list[Candidate]:
        """Every round's candidates, best first, so that a worse round never displaces a better."""
        candidates = [c for round_ in self.rounds for c in round_.candidates if not c.is_withdrawn]
        return sorted(candidates, key=lambda c: (c.source == "authored", -c.score.total))


class Shelf(Record):
    sheets: int = 0
    current: int | None = None


def sheets(dossier: Dossier) -> list[Worksheet]:
    return sorted(dossier.get_all(dossier.names("sheet:"), Worksheet), key=lambda s: s.number)


def current(dossier: Dossier) -> Worksheet | None:
    return dossier.get(f"sheet:{dossier.open(KEY, Shelf).current}", Worksheet)
