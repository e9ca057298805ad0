"""What is stored of a trainee's drills. Only `Answers` holds their words, and no supervisor reads it."""

from practicum.core.catalogue import say
from practicum.core.dossier import Dossier
from practicum.core.drills.drill import Statement
from practicum.core.messages import Address
from practicum.core.patient.feedback.progress import day
from practicum.core.record import Record

KEY, RESULTS, ANSWERS, REMINDERS = "drill", "drill:results", "drill:answers", "drill:reminders"
KEPT_RESULTS = 3000
KEPT_ANSWERS = 300


class Round(Record):
    """One statement, and the tries at it."""

    skill: str
    statement: Statement
    at: float
    tries: int = 0
    is_over: bool = False
    """The good answer has been shown, so a further try is judged and not counted."""


class Shown(Record):
    skill: str
    statement: str
    at: float
    with_example: bool = False


class Drilling(Record):
    round: Round | None = None
    shown: list[Shown] = []
    """Each statement that they have met, the latest last."""
    skips_noted: bool = False
    """They skipped a drill with a content note, so none is picked for them."""


class Result(Record):
    skill: str
    statement: str
    level: int
    at: float
    tries: int
    passed: bool
    cohort: str | None = None

    @property
    def is_first_time(self) -> bool:
        return self.passed and self.tries == 1


class Results(Record):
    rounds: list[Result] = []


class Attempt(Record):
    skill: str
    statement: str
    says: str
    at: float
    said: str
    feedback: str


class Answers(Record):
    attempts: list[Attempt] = []


class Reminders(Record):
    """It exists only while they are wanted."""

    to: Address
    since: float
    sent: list[float] = []
    """When the last few went out."""


def results(dossier: Dossier) -> list[Result]:
    return dossier.open(RESULTS, Results).rounds


def attempts(dossier: Dossier) -> list[Attempt]:
    return dossier.open(ANSWERS, Answers).attempts


def add_result(dossier: Dossier, result: Result) -> None:
    """A second try takes the place of the first."""
    kept = results(dossier)
    if result.tries > 1 and kept and kept[-1].statement == result.statement:
        kept.pop()
    dossier.put(RESULTS, Results(rounds=[*kept, result][-KEPT_RESULTS:]))


def add_attempt(dossier: Dossier, attempt: Attempt) -> None:
    dossier.put(ANSWERS, Answers(attempts=[*attempts(dossier), attempt][-KEPT_ANSWERS:]))


def withhold(dossier: Dossier, since: float) -> None:
    _keep(dossier, 0, since)


def expire(dossier: Dossier, before: float) -> None:
    _keep(dossier, before, float("inf"))
    if drilling := dossier.get(KEY, Drilling):
        drilling.shown = [shown for shown in drilling.shown if shown.at >= before]
        if drilling.round and drilling.round.at < before:
            drilling.round = None
        dossier.put(KEY, drilling)


def _keep(dossier: Dossier, start: float, end: float) -> None:
    if rounds := results(dossier):
        dossier.put(RESULTS, Results(rounds=[r for r in rounds if start <= r.at < end]))
    if said := attempts(dossier):
        dossier.put(ANSWERS, Answers(attempts=[a for a in said if start <= a.at < end]))


def export(dossier: Dossier) -> str:
    parts = [
        say("drill.export.attempt", day=day(a.at), **a.model_dump()) for a in attempts(dossier)
    ]
    parts += [say("drill.export.reminders")] * bool(dossier.get(REMINDERS, Reminders))
    return "\n\n".join([say("drill.export.title"), *parts]) if parts else ""
