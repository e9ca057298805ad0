"""What the console writes to a person's records, or sends to their chat."""

import time
from collections.abc import Callable, Iterable
from typing import Literal

from practicum.core import profile as profiles
from practicum.core.catalogue import say
from practicum.core.cohort import Arrangements, Cohort
from practicum.core.dossier import Dossier
from practicum.core.errors import PracticumError
from practicum.core.messages import Outgoing, Task
from practicum.core.patient.feedback import notes
from practicum.core.patient.feedback.notes import Notes, View
from practicum.core.patient.session import Session
from practicum.core.profile import Activity, Profile
from practicum.core.store import inbox, members, monitoring, people
from practicum.core.store.connection import Store
from practicum.core.store.outbox import Letter
from practicum.core.teaching.trainee import Trainee

VIEW_SECONDS = 3600
"""The same look is logged once in this long."""


def annotate(
    store: Store, person: str, session: Session, change: Callable[[Notes], Letter | None]
) -> None:
    """Change the notes on a session, and send any word of it in the same commit."""

    def write(dossier: Dossier) -> list[Letter]:
        if dossier.get(session.key, Session) is None:
            raise PracticumError("That session has been deleted.")
        added = notes.on(dossier, session)
        letter = change(added)
        dossier.put(notes.key(session), added)
        return [letter] if letter else []

    members.change(store, person, write)


def arrange(
    store: Store,
    cohort: Cohort,
    trainee: Trainee,
    change: Callable[[Arrangements], Outgoing | None],
) -> None:
    def write(dossier: Dossier) -> list[Letter]:
        arranged = dossier.open(Arrangements.key(cohort.id), Arrangements)
        message, arranged.at = change(arranged), time.time()
        dossier.put(Arrangements.key(cohort.id), arranged)
        return [Letter(to=trainee.address, message=message)] if message and trainee.address else []

    members.change(store, trainee.id, write)


def tell(store: Store, trainees: Iterable[Trainee], compose: Callable[[Trainee], Outgoing]) -> None:
    for trainee in trainees:
        if trainee.address:
            members.send(store, trainee.id, Letter(to=trainee.address, message=compose(trainee)))


def remove_member(store: Store, cohort: Cohort, person: str) -> None:
    def write(dossier: Dossier) -> list[Letter]:
        profile = dossier.open(profiles.KEY, Profile)
        if profile.cohort != cohort.id:
            return []
        profile.cohort = None
        dossier.put(profiles.KEY, profile)
        told = Outgoing(text=say("course.removed", profile.language, cohort=cohort.name))
        return [Letter(to=profile.accounts[-1], message=told)]

    members.change(store, person, write, leaving=cohort.id)


def log_view(store: Store, persons: Iterable[str], view: View) -> None:
    look = store.vault.digest("view", view.by, view.what, view.cohort)[:12]
    name = f"{notes.VIEWS}{int(view.at // VIEW_SECONDS)}:{look}"
    members.log_view(store, persons, name, view, view.at)


def failure_id(store: Store, person: str) -> str:
    """Name a failed turn without its person's id, which would show who was using `/talk`."""
    return store.vault.digest("failure", person)[:12]


def retry(store: Store, failure: str) -> Literal["retried", "settled", "not_now"]:
    """Ask for a failed turn to be tried again. It stays listed until a turn succeeds."""
    failed = (person for person, _ in monitoring.failed_turns(store))
    person = next((each for each in failed if failure_id(store, each) == failure), "")
    owner = people.load(store, person)
    if owner is None:
        return "settled"
    dossier = owner.dossier()
    if not dossier.open(profiles.ACTIVITY, Activity).unanswered:
        monitoring.dismiss_failure(store, person)
        return "settled"
    profile = dossier.open(profiles.KEY, Profile)
    if profile.attention.stage != "none":
        return "not_now"
    inbox.submit(owner, Task(purpose="retry", address=profile.accounts[-1], text="/retry"))
    return "retried"
