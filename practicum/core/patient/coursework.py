"""A trainee's assignments, as they stand for that one person."""

from dataclasses import dataclass

from practicum.core.catalogue import say
from practicum.core.cohort import Arrangements, Assignment, Cohort
from practicum.core.dossier import Dossier
from practicum.core.messages import Outgoing
from practicum.core.patient.feedback import progress
from practicum.core.patient.feedback.notes import Mark, Notes
from practicum.core.patient.feedback.progress import Progress, Result
from practicum.core.patient.session import Session

SHOWN_MARKS = 10


@dataclass(frozen=True)
class Coursework:
    cohort: Cohort
    """With the trainee's own due dates."""
    handed_in: set[str]
    marks: list[tuple[str, Mark]]
    """The latest that were sent to them, each with what it was for."""

    def listing(self, language: str) -> Outgoing:
        cohort, to_do = self.cohort, self.cohort.to_do(self.handed_in)
        done = [assignment for assignment in cohort.assignments if assignment not in to_do]
        parts = [
            listed(cohort, name, group, language)
            for name, group in (("to_do", to_do), ("done", done))
            if group
        ]
        parts = parts or [say("course.none", language)]
        parts += [marked(title, mark, language) for title, mark in self.marks]
        return Outgoing(text="\n\n".join(parts), buttons=[task.button for task in to_do])


def of(dossier: Dossier, cohort: Cohort) -> Coursework:
    standing = dossier.open(progress.KEY, Progress)
    dossier.texts([f"notes:{result.session}" for result in standing.results])  # in one round trip
    marks = [found for result in standing.results if (found := _mark(dossier, cohort, result))]
    return Coursework(arranged(dossier, cohort), standing.handed_in, marks[-SHOWN_MARKS:])


def arranged(dossier: Dossier, cohort: Cohort) -> Cohort:
    return cohort.arranged(dossier.open(Arrangements.key(cohort.id), Arrangements))


def listed(cohort: Cohort, heading: str, assignments: list[Assignment], language: str) -> str:
    rows = (cohort.describe(assignment, language) for assignment in assignments)
    return "\n".join([say(f"course.{heading}", language), *rows])


def title_of(session: Session, cohort: Cohort) -> str:
    task = cohort.once_set(session.assignment)
    return task.label if task else session.title


def marked(title: str, mark: Mark, language: str) -> str:
    key = "course.marked" if mark.result else "course.remarked"
    return say(
        key, language, by=mark.by, title=title, mark=mark.result, remark=mark.account(language)
    )


def terms(task: Assignment) -> str:
    """Tell someone who begins an assignment what it is, and what it is marked on."""
    parts = [say("course.counts_for", day=task.due.isoformat())]
    rows = [
        say("course.criterion", name=c.name, top=f"{c.top:g}", guide=c.guide) for c in task.rubric
    ]
    parts += ["\n".join([say("course.rubric"), *rows])] * bool(rows)
    return "\n\n".join(parts)


def _mark(dossier: Dossier, cohort: Cohort, result: Result) -> tuple[str, Mark] | None:
    added = dossier.open(f"notes:{result.session}", Notes)
    is_sent = added.mark and added.mark.message and not added.set_aside
    session = dossier.get(f"session:{result.session}", Session) if is_sent else None
    mark = session and added.standing_mark(session)
    return (title_of(session, cohort), mark) if session and mark else None
