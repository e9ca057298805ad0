"""What joins a session to the one before it. It points to words, and holds none."""

from typing import Literal

from practicum.core.patient.think.transitions import Mind
from practicum.core.record import Record

Noticed = Literal["", "reviewed", "misremembered", "overlooked", "asked_before"]
"""How a turn stood to the earlier meetings."""


class Step(Record):
    """One sentence of a session that names something for the patient to do."""

    attempt: int
    speaker: Literal["patient", "trainee"]
    sentence: int
    agreed: bool = True


class Ending(Record):
    """How a session was left."""

    states: dict[str, str]
    trust: float
    so_far: list[str]
    rupture: bool
    steps: list[Step]

    @property
    def plan_agreed(self) -> bool:
        return any(step.agreed for step in self.steps)


class Link(Record):
    first: int
    """The number of the session that began the series."""
    previous: int
    meeting: int
    ending: Ending
    rule: str | None
    """The pack's rule that settled what happened in between."""
    start: Mind
