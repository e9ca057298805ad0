"""A class of students who joined with one invite code, and the work that is set for them."""

import time
from collections.abc import Collection
from datetime import date

from pydantic import Field

from practicum.core.catalogue import say
from practicum.core.messages import Button, new_id
from practicum.core.record import Record

SIGN_IN_MINUTES = 15
HANDLE_CHARACTERS = 6


def sign_in_link(console: str, token: str) -> str:
    return f"{console}/sign-in/{token}"


def trainee_code(person: str) -> str:
    """The letter keeps a spreadsheet from reading a code such as 12e456 as a number."""
    return f"T{person[:6]}"


class Criterion(Record):
    """One line of a rubric."""

    id: str = Field(default_factory=new_id)
    name: str
    top: float
    """The most points that it can earn."""
    guide: str = ""


class Assignment(Record):
    id: str = Field(default_factory=new_id)
    case: str
    title: str
    """The case's."""
    name: str = ""
    """The supervisor's own, if they gave one."""
    level: int | None = None
    """None leaves each trainee at their own level."""
    due: date
    assessed: bool = False
    rubric: list[Criterion] = []
    nudged: float | None = None

    @property
    def label(self) -> str:
        return self.name or self.title

    @property
    def handle(self) -> str:
        """What follows `/practice` to mean this assignment, and no other on its case."""
        return f"{self.case}:{self.id[:HANDLE_CHARACTERS]}"

    def is_late(self, at: float) -> bool:
        return date.fromtimestamp(at) > self.due

    def describe(self, language: str, shares_case: bool = False) -> str:
        details = [say("course.due", language, day=self.due.isoformat())]
        details += [say("course.level", language, level=self.level)] * bool(self.level)
        details.append(say("course.assessed" if self.assessed else "course.practice", language))
        case = self.handle if shares_case else self.case
        return say("course.row", language, case=case, title=self.label, details=", ".join(details))

    @property
    def button(self) -> Button:
        label = self.name or f"{self.case}, {self.due}"
        return Button(label=label, command=f"/practice {self.handle}")


class Arrangements(Record):
    """What a cohort's supervisors have settled for one trainee. It is kept under their key."""

    name: str = ""
    """Their name on the class list, where the chat's will not do."""
    extensions: dict[str, date] = {}
    """Each extended assignment's new due date."""
    at: float = 0

    @staticmethod
    def key(cohort: str) -> str:
        return f"arrangements:{cohort}"

    def applied_to(self, assignment: Assignment) -> Assignment:
        due = self.extensions.get(assignment.id, assignment.due)
        return assignment.model_copy(update={"due": due}) if due > assignment.due else assignment


class Cohort(Record):
    id: str = Field(default_factory=new_id)
    name: str
    invite: str | None
    level: int | None = None
    """The rule level that a supervisor fixed for everyone, if any."""
    assessed: bool = False
    """Whether every session holds its feedback to the end."""
    created: float = Field(default_factory=time.time)
    supervisors: list[str] = []
    assignments: list[Assignment] = []
    """Soonest first."""
    former_assignments: list[Assignment] = []
    """Withdrawn ones, whose titles and rubrics their marks still need."""
    editions: dict[str, int] = {}
    """The latest version of each case that was published to this cohort."""
    withdrawn: list[str] = []
    """Published cases that are no longer offered. Their versions are kept."""
    simulated: bool = False

    def to_do(self, done: Collection[str]) -> list[Assignment]:
        return [assignment for assignment in self.assignments if assignment.id not in done]

    def choices(self, case: str, done: Collection[str], at: float) -> list[Assignment]:
        """Work that is owed comes first. Practice may be repeated until it is due; a test may not."""
        own = [a for a in self.assignments if a.case == case]
        again = [a for a in own if a.id in done and not a.assessed and not a.is_late(at)]
        return [a for a in own if a.id not in done] + again

    def assignment_for(self, case: str, done: Collection[str], at: float) -> Assignment | None:
        return next(iter(self.choices(case, done, at)), None)

    def assignment(self, wanted: str | None) -> Assignment | None:
        return next((a for a in self.assignments if a.id == wanted), None)

    def once_set(self, wanted: str | None) -> Assignment | None:
        every = (*self.assignments, *self.former_assignments)
        return next((a for a in every if a.id == wanted), None)

    def describe(self, assignment: Assignment, language: str) -> str:
        shares_case = sum(other.case == assignment.case for other in self.assignments) > 1
        return assignment.describe(language, shares_case)

    def arranged(self, arrangements: Arrangements) -> "Cohort":
        """Return the cohort with one trainee's own due dates."""
        own = sorted(map(arrangements.applied_to, self.assignments), key=lambda a: a.due)
        return self.model_copy(update={"assignments": own})
