"""Everything that the console writes to a person's records or sends to their chat."""

from collections.abc import Callable, Iterable
from typing import Literal

from practicum.core import profile as profiles
from practicum.core.catalogue import say
from practicum.core.cohort import Cohort
from practicum.core.dossier import Dossier
from practicum.core.errors import PracticumError
from practicum.core.messages import Address, Outgoing, Task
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
    store: Store,
    person: str,
    session: Session,
    change: Callable[[Notes], None],
    letter: tuple[Address, Outgoing] | None = None,
) -> None:
    """Change the notes on a session, and send the trainee word of it in the same commit."""

    def write(dossier: Dossier) -> list[Letter]:
        if dossier.get(session.key, Session) is None:
            raise PracticumError("That session has been deleted.")
        added = notes.on(dossier, session)
        change(added)
        dossier.put(notes.key(session), added)
        return [Letter(to=letter[0], message=letter[1])] if letter else []

    members.change(store, person, write)


def tell(store: Store, trainees: Iterable[Trainee], compose: Callable[[str], Outgoing]) -> None:
    """Send each trainee a message, composed for their language."""
    for trainee in trainees:
        if trainee.address:
            letter = Letter(to=trainee.address, message=compose(trainee.language))
            members.send(store, trainee.id, letter)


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
