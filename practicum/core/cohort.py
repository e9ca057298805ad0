"""A class of students who joined with one invite code."""

import time

from pydantic import Field

from practicum.core.messages import new_id
from practicum.core.record import Record


class Cohort(Record):
    id: str = Field(default_factory=new_id)
    name: str
    invite: str | None
    level: int | None = None
    """The rule level that a supervisor fixed for everyone, if any."""
    assessed: bool = False
    """Whether every session holds its feedback to the end."""
    created: float = Field(default_factory=time.time)
