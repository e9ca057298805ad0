"""Each series as a whole, for `/progress` and the console."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from practicum.core.catalogue import say
from practicum.core.dossier import Dossier
from practicum.core.messages import Outgoing
from practicum.core.patient.cases.scenario import BetweenRule, Scenario
from practicum.core.patient.feedback.commentary import spoken
from practicum.core.patient.feedback.progress import Progress, day
from practicum.core.patient.series import account, formulation
from practicum.core.patient.series.formulation import Written
from practicum.core.patient.session import Session
from practicum.core.patient.think.transitions import Mind, first_mind

SHOWN_SERIES, SHOWN_MEETINGS, LATEST_SESSIONS = 3, 6, 30
LAST_TURNS = 5
"""Enough to find one that was not withheld."""


@dataclass(frozen=True)
class Row:
    """One meeting."""

    session: Session
    scenario: Scenario
    start: Mind
    end: Mind
    written: Written | None
    """The first formulation, since any later one was written after reading the comparison."""

    @property
    def between(self) -> BetweenRule | None:
        link = self.session.follows
        return self.scenario.pack.between.rules.get(link.rule or "") if link else None

    @property
    def path(self) -> str:
        return ", ".join(
            f"{spoken(space)} {' → '.join(map(spoken, dict.fromkeys([state, self.end.states[space]])))}"
            for space, state in self.start.states.items()
        )


@dataclass(frozen=True)
class Detail:
    """What a session's page adds to its turns."""

    interval: str = ""
    plan: Sequence[str] = ()
    formulations: Sequence[tuple[Written, str]] = ()
    """Each with its comparison."""


def detail(dossier: Dossier, session: Session) -> Detail:
    written = formulation.on(dossier, session).attempts
    compared = [(each, formulation.comparison(dossier, session, each)) for each in written]
    if session.follows is None:
        return Detail(formulations=compared)
    interval = account.interval(session.scenario(dossier), session.follows)
    return Detail(interval, account.plan_of(dossier, session), compared)


def every(dossier: Dossier, sessions: Iterable[Session]) -> list[list[Row]]:
    """Group the sessions by series, latest last. A lone one counts only if it has a formulation."""
    groups: dict[int, list[Session]] = {}
    for session in sorted(sessions, key=lambda session: session.number):
        first = session.follows.first if session.follows else session.number
        groups[first] = [*groups.pop(first, []), session]
    dossier.texts([formulation.key(group[0]) for group in groups.values()])  # in one round trip
    return [
        [_row(dossier, session) for session in group]
        for group in groups.values()
        if group[-1].follows or formulation.on(dossier, group[0]).attempts
    ]


def add_to(report: Outgoing, dossier: Dossier, standing: Progress) -> Outgoing:
    names = [f"session:{result.session}" for result in standing.results[-LATEST_SESSIONS:]]
    for rows in every(dossier, dossier.get_all(names, Session))[-SHOWN_SERIES:]:
        case = rows[-1].scenario.case
        lines = [say("series.progress.title", patient=case.persona.name, case=case.id)]
        for row in rows[-SHOWN_MEETINGS:]:
            if row.between:
                lines.append(say("series.progress.between", happened=row.between.happened))
            lines.append(_line(row))
        report.text += "\n\n" + "\n".join(lines)
        again = account.next_button(case.id, case.persona.name)
        report.buttons += [again] * (again not in report.buttons)
    return report


def _row(dossier: Dossier, session: Session) -> Row:
    scenario = session.scenario(dossier)
    start = session.follows.start if session.follows else first_mind(scenario)
    turns = [turn for turn in session.turns(dossier, last=LAST_TURNS) if not turn.withheld]
    written = next(iter(formulation.on(dossier, session).attempts), None)
    return Row(session, scenario, start, turns[-1].trace.after if turns else start, written)


def _line(row: Row) -> str:
    session, written = row.session, row.written
    line = say(
        "series.progress.replay" if session.replay_of else "series.progress.meeting",
        meeting=session.meeting,
        day=day(session.started),
        path=row.path,
        start=row.start.trust,
        end=row.end.trust,
    )
    if written:
        count = say("series.progress.formulation", found=written.found, of=len(written.findings))
        return f"{line} {count}"
    return line
