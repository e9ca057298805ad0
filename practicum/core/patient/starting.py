"""`/practice`, the command: choosing a case or an assignment, and opening its session."""

from collections.abc import Mapping
from dataclasses import dataclass

from practicum.core.catalogue import button, say
from practicum.core.cohort import Assignment, Cohort
from practicum.core.language import excerpt
from practicum.core.messages import Button, Outgoing
from practicum.core.mode import Visit
from practicum.core.patient import coursework
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.feedback.progress import Progress
from practicum.core.patient.roleplay import RolePlay
from practicum.core.patient.session import Session


def has_moved(visit: Visit, session: Session) -> bool:
    """Say whether more turns in it would reach the supervisors of some other cohort, or none."""
    return session.cohort != (visit.cohort.id if visit.cohort else None)


@dataclass
class Start:
    visit: Visit
    standing: Progress
    cases: Mapping[str, Scenario]

    def answer(self) -> list[Outgoing]:
        handle, *options = self.visit.message.argument.lower().split() or [""]
        name, current = handle.partition(":")[0], self._current()
        given_back = next((p for p in self._given_back() if _is_meant(p.session, handle)), None)
        if name not in self.cases and not given_back:
            if self.visit.cohort and name in self.visit.cohort.withdrawn:
                return [Outgoing(text=say("practice.withdrawn", case=name))]
            return [self._menu(name)]
        if current and given_back and current.session.number == given_back.session.number:
            return [Outgoing(text=_resume(current))]
        if current and self._is_being_assessed(current.session):
            text = say("practice.assessed_open", title=current.session.title)
            buttons = [button("hand_in", "/end")]
            return [Outgoing(text=f"{text}\n\n{_resume(current)}", buttons=buttons)]
        if given_back:
            closed = self._close(current)
            self.standing.current, self.standing.checking = given_back.session.number, None
            return [*closed, Outgoing(text=_resume(given_back))]
        cohort, wants_assessed = self._cohort(), "assessed" in options
        choices = self._choices(cohort, handle, wants_assessed) if cohort else []
        if handle != name and not choices:
            again = Button(label=name, command=f"/practice {name}")
            return [Outgoing(text=say("course.not_open", case=name), buttons=[again])]
        if cohort and len(choices) > 1:
            text = coursework.listed(cohort, "which", choices, self.visit.language)
            return [Outgoing(text=text, buttons=[task.button for task in choices])]
        task = next(iter(choices), None)
        assessed = wants_assessed or (task.assessed if task else bool(cohort and cohort.assessed))
        closed, self.standing.checking = self._close(current), None
        play = RolePlay.begin(self.visit, self.standing, self.cases[name], assessed, task)
        opening = play.introduction()
        if task:
            opening[0].text += "\n\n" + coursework.terms(task)
        return closed + opening

    def _cohort(self) -> Cohort | None:
        cohort = self.visit.cohort
        return coursework.arranged(self.visit.dossier, cohort) if cohort else None

    def _current(self) -> RolePlay | None:
        session = self.visit.dossier.get(f"session:{self.standing.current}", Session)
        return RolePlay(self.visit.dossier, session) if session else None

    def _is_being_assessed(self, session: Session) -> bool:
        return session.assessed and bool(session.line) and not has_moved(self.visit, session)

    def _given_back(self) -> list[RolePlay]:
        dossier, names = self.visit.dossier, [f"session:{n}" for n in self.standing.reopened]
        unended = (s for s in dossier.get_all(names, Session) if not s.ended)
        return [RolePlay(dossier, s) for s in unended if not has_moved(self.visit, s)]

    def _choices(self, cohort: Cohort, handle: str, wants_assessed: bool) -> list[Assignment]:
        name = handle.partition(":")[0]
        choices = cohort.choices(name, self.standing.handed_in, self.visit.message.at)
        if handle != name:
            return [task for task in choices if task.handle == handle]
        return [task for task in choices if task.assessed and wants_assessed] or choices

    def _close(self, play: RolePlay | None) -> list[Outgoing]:
        if play is None:
            return []
        task = self.visit.cohort and self.visit.cohort.assignment(play.session.assignment)
        if task and task.assessed and not play.session.assessed:
            play.session.assignment = None  # it became a test since, and this was no attempt at one
        play.close(self.standing)
        text = say("practice.closed_previous", title=play.session.title)
        return [Outgoing(text=text)] * bool(play.session.line)

    def _menu(self, unknown: str) -> Outgoing:
        cases = sorted(self.cases.values(), key=lambda s: (s.pack.title, s.case.id))
        parts = [say("practice.unknown_case", name=excerpt(unknown, 40))] * bool(unknown)
        if (play := self._current()) and not has_moved(self.visit, play.session):
            parts.append(_resume(play))
        waiting = (
            p.session for p in self._given_back() if p.session.number != self.standing.current
        )
        parts += [say("practice.given_back", title=s.title, case=s.case) for s in waiting]
        if (cohort := self._cohort()) and (to_do := cohort.to_do(self.standing.handed_in)):
            parts.append(coursework.listed(cohort, "to_do", to_do, "en"))
        parts.append(say("practice.menu"))
        for pack in dict.fromkeys(scenario.pack.title for scenario in cases):
            rows = [
                f"/practice {s.case.id} – {s.case.title}" for s in cases if s.pack.title == pack
            ]
            parts.append("\n".join([pack, *rows]))
        buttons = [Button(label=s.case.id, command=f"/practice {s.case.id}") for s in cases]
        return Outgoing(text="\n\n".join(parts), buttons=buttons)


def _is_meant(session: Session, handle: str) -> bool:
    name, _, assignment = handle.partition(":")
    return session.case == name and (session.assignment or "").startswith(assignment)


def _resume(play: RolePlay) -> str:
    return say("practice.resume", patient=play.scenario.case.persona.name, line=play.last_line)
