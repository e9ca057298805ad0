"""A trainee and their sessions, as far as one cohort's supervisors may see them."""

import re
from dataclasses import dataclass
from functools import cached_property

from practicum.core.messages import Address
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.feedback.notes import Notes
from practicum.core.patient.feedback.progress import Check
from practicum.core.patient.feedback.summary import FLAGS, Flag, Summary
from practicum.core.patient.session import Session, Turn
from practicum.core.reframe.worksheet import Worksheet


@dataclass(frozen=True)
class Entry:
    """A session as lists show it, with the supervisors' corrections applied."""

    session: Session
    summary: Summary
    notes: Notes
    flags: dict[Flag, list[str]]
    is_reviewed: bool

    @cached_property
    def is_finished(self) -> bool:
        return bool(self.session.ended and self.summary.tally.turns)

    @cached_property
    def needs_mark(self) -> bool:
        return self.session.assessed and self.is_finished and self.notes.mark is None

    @cached_property
    def awaits_review(self) -> bool:
        return not self.is_reviewed or self.needs_mark

    @cached_property
    def urgency(self) -> tuple[float, ...]:
        cue, dispute, rupture, unsure = (len(self.flags.get(flag, ())) for flag in FLAGS)
        return cue, dispute, rupture, self.needs_mark, unsure, self.session.started


@dataclass(frozen=True, eq=False)
class Trainee:
    """Replaced whenever the person's records change, so what is worked out from one stays true."""

    id: str
    name: str
    language: str
    address: Address | None
    entries: list[Entry]
    checks: list[Check]
    shared: list[Worksheet]
    is_member: bool

    @cached_property
    def assignments(self) -> dict[str | None, bool]:
        """Each assignment that they have begun, and whether they have finished it."""
        ordered = sorted(self.entries, key=lambda entry: entry.is_finished)
        return {entry.session.assignment: entry.is_finished for entry in ordered}

    @cached_property
    def waiting(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.awaits_review]

    @cached_property
    def order(self) -> tuple[str, str]:
        return re.sub(r"\d+", lambda n: n[0].zfill(9), self.name.casefold()), self.id


@dataclass(frozen=True)
class Transcript:
    entry: Entry
    scenario: Scenario
    turns: list[Turn]
    """Every attempt that supervisors may see."""
