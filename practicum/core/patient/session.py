"""A practice session and its turns, as they are stored."""

import time

from pydantic import Field

from practicum.core.dossier import Dossier
from practicum.core.messages import Address
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.observe.observation import moves_in
from practicum.core.patient.series.link import Link, Noticed
from practicum.core.patient.think.transitions import Trace
from practicum.core.record import Record

REMEMBERED_TURNS = 30
"""How far back repeats are noticed, and the most that a prompt can hold."""
LEDGER_TURNS = 300
"""How far back the patient keeps to what it said."""
KEPT_SCENARIOS = 200


class Turn(Record):
    attempt: int
    """Counts every turn of the session, rewound ones too."""
    position: int
    at: float
    address: Address
    ref: str | None
    said: str
    vector: str
    """The message's embedding, for noticing repeats."""
    trace: Trace
    reply: str
    source: str
    reply_id: str
    feedback: str
    shows: dict[str, float] | None = None
    """The client's propositions in the reply."""
    plan: str = ""
    """What the reply set out to do."""
    asked: tuple[int, int] | None = None
    """Where the words that it answers stand in the message."""
    stated: list[int] = []
    """Which of the reply's sentences state a fact. They are the patient's ledger."""
    noticed: Noticed = ""
    recalls: list[int] = []
    """The earlier sessions whose words the reply may repeat. It is blanked when they expire."""
    hint: str = ""
    """What the feedback said to try next."""
    better: str = ""
    """A line that the model offered in this one's place."""
    dispute: str | None = None
    """Each reason that the trainee gave, a line each."""
    disputed: list[float] = []
    """When they did. Empty in turns that were stored without it."""
    withheld: bool = False
    """Part of the trainee's own disclosure: its words are gone, and supervisors never see it."""

    @property
    def id(self) -> str:
        """Unlike a number, this leaves no gap where a turn was withheld."""
        return self.reply_id

    @property
    def moves(self) -> list[str]:
        return moves_in(self.trace.observation.moves)


class Session(Record):
    number: int
    case: str
    title: str
    pack: str
    version: str
    """Names the stored copy of the case."""
    level: int
    assessed: bool
    seed: int
    cohort: str | None
    assignment: str | None = None
    replay_of: int | None = None
    """The ended session whose first turns it copies."""
    follows: Link | None = None
    """Set when the trainee has met this patient before."""
    started: float = Field(default_factory=time.time)
    touched: float = Field(default_factory=time.time)
    ended: float | None = None
    reopened: float | None = None
    """When a supervisor last gave it back, after it had been handed in."""
    attempts: int = 0
    line: list[int] = []
    """The attempts that stand, in order."""
    window: int = 0
    """How many of those have dropped out of the prompt."""

    @property
    def key(self) -> str:
        return f"session:{self.number}"

    @property
    def meeting(self) -> int:
        return self.follows.meeting if self.follows else 1

    def turn_key(self, attempt: int) -> str:
        return f"turn:{self.number}:{attempt}"

    def turns(self, dossier: Dossier, last: int | None = None) -> list[Turn]:
        attempts = self.line[-last:] if last else self.line
        return dossier.get_all([self.turn_key(attempt) for attempt in attempts], Turn)

    def every_attempt(self, dossier: Dossier) -> list[Turn]:
        return dossier.get_all([self.turn_key(n + 1) for n in range(self.attempts)], Turn)

    def scenario(self, dossier: Dossier) -> Scenario:
        if (found := _scenarios.get(self.version)) is None:
            [found] = dossier.get_all([f"case:{self.version}"], Scenario)
            if len(_scenarios) >= KEPT_SCENARIOS:  # each way of coming back is a version
                _scenarios.clear()
            _scenarios[self.version] = found
        return found


_scenarios: dict[str, Scenario] = {}
