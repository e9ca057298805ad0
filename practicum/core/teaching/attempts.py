"""A supervisor changing whether a session counts as handed in."""

from collections.abc import Callable
from dataclasses import dataclass

from practicum.core.catalogue import button, say
from practicum.core.cohort import Cohort
from practicum.core.dossier import Dossier
from practicum.core.errors import PracticumError
from practicum.core.messages import Outgoing
from practicum.core.patient import coursework
from practicum.core.patient.feedback import notes, progress
from practicum.core.patient.feedback.notes import SetAside
from practicum.core.patient.feedback.progress import Progress
from practicum.core.patient.roleplay import RolePlay
from practicum.core.patient.session import Session
from practicum.core.store import members
from practicum.core.store.connection import Store
from practicum.core.store.outbox import Letter
from practicum.core.teaching.trainee import Trainee


@dataclass(frozen=True)
class Attempt:
    store: Store
    cohort: Cohort
    trainee: Trainee
    number: int
    by: str

    def close(self) -> None:
        """It ends when they last worked on it, so that the supervisor's delay makes nobody late."""

        def change(play: RolePlay, standing: Progress) -> Outgoing:
            if play.session.ended:
                raise PracticumError("That session has already ended.")
            play.close(standing, at=play.last.at if play.last else None)
            return Outgoing(text=self._say("closed", play))

        self._commit(change)

    def reopen(self) -> None:
        def change(play: RolePlay, standing: Progress) -> Outgoing:
            session = play.session
            if not session.ended:
                raise PracticumError("That session is already open.")
            self._check_member()
            play.reopen(standing)
            added = notes.on(play.dossier, session)
            added.reviewed = None
            play.dossier.put(notes.key(session), added)
            task = self.cohort.assignment(session.assignment)
            handle = task.handle if task else session.case
            resume = button("resume", f"/practice {handle}", self.trainee.language)
            return Outgoing(text=self._say("reopened", play, case=handle), buttons=[resume])

        self._commit(change)

    def set_aside(self) -> None:
        """Take it off its assignment. The session and its mark are kept."""

        def change(play: RolePlay, standing: Progress) -> Outgoing:
            session = play.session
            task = coursework.arranged(play.dossier, self.cohort).assignment(session.assignment)
            if task is None:
                raise PracticumError("That session does not count for an assignment.")
            self._check_member()
            if not session.ended:
                play.close(standing)
            session.assignment = None
            play.save()
            for result in standing.results:
                if result.session == session.number:
                    result.assignment = None
            added = notes.on(play.dossier, session)
            added.set_aside = SetAside(by=self.by, assignment=task.id)
            play.dossier.put(notes.key(session), added)
            row = self.cohort.describe(task, self.trainee.language)
            return Outgoing(text=self._say("set_aside", play, row=row), buttons=[task.button])

        self._commit(change)

    def _check_member(self) -> None:
        if not self.trainee.is_member:
            raise PracticumError("They have left this cohort, so they can do no more work in it.")

    def _say(self, key: str, play: RolePlay, **values: object) -> str:
        title = coursework.title_of(play.session, self.cohort)
        return say(f"course.{key}", self.trainee.language, by=self.by, title=title, **values)

    def _commit(self, change: Callable[[RolePlay, Progress], Outgoing]) -> None:
        def write(dossier: Dossier) -> list[Letter]:
            session = dossier.get(f"session:{self.number}", Session)
            if session is None:
                raise PracticumError("That session has been deleted.")
            standing = dossier.open(progress.KEY, Progress)
            message = change(RolePlay(dossier, session), standing)
            dossier.put(progress.KEY, standing)
            address = self.trainee.address
            return [Letter(to=address, message=message)] if address else []

        members.change(self.store, self.trainee.id, write, while_idle=True)
