"""A trainee and their sessions, as far as one cohort's supervisors may see them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from practicum.core.cohort import Arrangements, Assignment, Criterion, trainee_code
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
    refused: dict[str, float]
    """When the platform refused each of its comments and marks that never arrived."""

    @cached_property
    def is_finished(self) -> bool:
        return bool(self.session.ended and self.summary.tally.turns)

    @cached_property
    def is_reviewed(self) -> bool:
        """Anything that has happened since the supervisor looked undoes it."""
        reviewed, ended = self.notes.reviewed, self.session.ended
        if reviewed is None or reviewed.stamp != self.summary.stamp:
            return False
        has_ended_since = ended is not None and (reviewed.was_open or reviewed.at < ended)
        return not has_ended_since and reviewed.at >= max(self.refused.values(), default=0)

    @cached_property
    def assignment(self) -> str | None:
        """Return what it was played for, even if it no longer counts."""
        aside = self.notes.set_aside
        return aside.assignment if aside else self.session.assignment

    @cached_property
    def takes_mark(self) -> bool:
        return bool((self.session.assessed or self.assignment) and self.summary.tally.turns)

    @cached_property
    def result(self) -> str:
        mark = self.notes.standing_mark(self.session)
        return mark.result if mark else ""

    def rubric(self, task: Assignment | None) -> Sequence[Criterion]:
        """A mark keeps the rubric that it was given under, unless only the wording has changed."""
        now = task.rubric if task else []
        then = self.notes.mark.scores if self.notes.mark else []
        is_same = [(c.id, c.top) for c in now] == [(c.id, c.top) for c in then]
        return now if is_same or not then else then

    @cached_property
    def has_unsent_mark(self) -> bool:
        return bool(self.result and self.notes.mark and not self.notes.mark.message)

    @cached_property
    def needs_mark(self) -> bool:
        return (
            self.session.assessed
            and self.is_finished
            and not self.result
            and not self.notes.set_aside
        )

    @cached_property
    def awaits_review(self) -> bool:
        return not self.is_reviewed or self.needs_mark

    @cached_property
    def urgency(self) -> tuple[float, ...]:
        cue, dispute, rupture, unsure = (len(self.flags.get(flag, ())) for flag in FLAGS)
        return (
            cue,
            dispute,
            len(self.refused),
            rupture,
            self.needs_mark,
            unsure,
            self.session.started,
        )


@dataclass(frozen=True, eq=False)
class Trainee:
    """Replaced whenever the person's records change, so what is worked out from one stays true."""

    id: str
    chat_name: str
    language: str
    accounts: list[Address]
    arrangements: Arrangements
    entries: list[Entry]
    checks: list[Check]
    shared: list[Worksheet]
    is_member: bool

    @property
    def name(self) -> str:
        return self.arrangements.name or self.chat_name

    @property
    def code(self) -> str:
        return trainee_code(self.id)

    @property
    def address(self) -> Address | None:
        """Where they last wrote from."""
        return self.accounts[-1] if self.accounts else None

    def attempt(self, assignment: Assignment) -> Entry | None:
        """Return the session that counts: the last one marked, the first finished, or the latest."""
        own = [entry for entry in self.entries if entry.session.assignment == assignment.id]
        finished = [entry for entry in own if entry.is_finished]
        marked = [(e.notes.mark.at, e) for e in finished if e.notes.mark and e.result]
        if marked:
            return max(marked, key=lambda pair: pair[0])[1]
        return next(iter(finished or own[-1:]), None)

    def status(self, assignment: Assignment) -> str:
        entry = self.attempt(assignment)
        if entry is None or not entry.is_finished:
            return "started" if entry else "not started"
        is_late = self.arrangements.applied_to(assignment).is_late(entry.session.ended or 0)
        return "late" if is_late else "finished"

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
