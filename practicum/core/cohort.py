"""A class of students who joined with one invite code, and the work that is set for them."""

import time
from collections.abc import Collection
from datetime import date

from pydantic import Field

from practicum.core.catalogue import say
from practicum.core.messages import Button, new_id
from practicum.core.record import Record

SIGN_IN_MINUTES = 15


def sign_in_link(console: str, token: str) -> str:
    return f"{console}/sign-in/{token}"


class Assignment(Record):
    id: str = Field(default_factory=new_id)
    case: str
    title: str
    level: int | None = None
    """None leaves each trainee at their own level."""
    due: date
    assessed: bool = False
    nudged: float | None = None

    def is_late(self, at: float) -> bool:
        return date.fromtimestamp(at) > self.due

    def describe(self, language: str) -> str:
        details = [say("course.due", language, day=self.due.isoformat())]
        details += [say("course.level", language, level=self.level)] * bool(self.level)
        details.append(say("course.assessed" if self.assessed else "course.practice", language))
        return say(
            "course.row", language, case=self.case, title=self.title, details=", ".join(details)
        )

    @property
    def button(self) -> Button:
        return Button(label=self.case, command=f"/practice {self.case}")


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
    editions: dict[str, int] = {}
    """The latest version of each case that was published to this cohort."""
    withdrawn: list[str] = []
    """Published cases that are no longer offered. Their versions are kept."""
    simulated: bool = False

    def to_do(self, done: Collection[str]) -> list[Assignment]:
        return [assignment for assignment in self.assignments if assignment.id not in done]

    def assignment_for(self, case: str, done: Collection[str], at: float) -> Assignment | None:
        """Work that is owed comes first. Practice may be repeated until it is due; a test may not."""
        repeatable = [a for a in self.assignments if not a.assessed and not a.is_late(at)]
        return next((a for a in [*self.to_do(done), *repeatable] if a.case == case), None)
