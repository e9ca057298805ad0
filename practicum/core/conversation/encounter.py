"""One message at the desk: everything that was read for it, and everything that it changes."""

from dataclasses import dataclass, field
from functools import cached_property, partial

from practicum.core.catalogue import button, say
from practicum.core.conversation import consent
from practicum.core.conversation.profile import KEY, Profile, Terms
from practicum.core.conversation.router import Router
from practicum.core.dossier import Dossier
from practicum.core.messages import Incoming, Outgoing
from practicum.core.mode import Visit
from practicum.core.safety import helplines
from practicum.core.safety.care import Care
from practicum.core.settings import Settings
from practicum.core.store import cohorts, editions, presence
from practicum.core.store.connection import Store
from practicum.core.store.inbox import Inbox
from practicum.core.store.people import Person
from practicum.core.store.transaction import Transaction


@dataclass
class Encounter:
    settings: Settings
    router: Router
    person: Person
    message: Incoming
    transaction: Transaction
    dossier: Dossier
    answers: list[Outgoing] = field(default_factory=list)
    alerted: bool = False
    gone: bool = False
    """The person was erased or joined to another, so there is nothing left to save."""

    @property
    def store(self) -> Store:
        return self.person.store

    @cached_property
    def profile(self) -> Profile:
        return self.dossier.open(KEY, Profile)

    @cached_property
    def terms(self) -> Terms:
        return consent.current_terms(self.settings, presence.uses_remote_model(self.store))

    @cached_property
    def care(self) -> Care:
        profile = self.profile
        lines = helplines.contacts(
            self.settings, profile.language, profile.country, self.message.locale
        )
        return Care(profile.attention, profile.language, lines)

    @cached_property
    def waiting(self) -> list[Incoming]:
        """The person's messages that are with the model, or waiting for it."""
        return Inbox(self.person, "model").read()

    @property
    def is_local(self) -> bool:
        return self.message.address.platform == "terminal"

    @property
    def is_enrolled(self) -> bool:
        return self.is_local or self.profile.cohort is not None

    def tell(self, key: str, *commands: str, **values: object) -> None:
        language = self.profile.language
        buttons = [button(command, f"/{command}", language) for command in commands]
        self.answers.append(Outgoing(text=say(key, language, **values), buttons=buttons))

    def cancel_waiting(self) -> list[Incoming]:
        cancelled, self.waiting = self.waiting, []
        Inbox(self.person, "model").cancel(self.transaction)
        return cancelled


def visit_for(person: Person, dossier: Dossier, profile: Profile, message: Incoming) -> Visit:
    cohort = cohorts.get(person.store, profile.cohort)
    if cohort and message.command == "practice":
        cohorts.put_on_roll(person, cohort)
    return Visit(
        message,
        dossier,
        language=profile.language,
        cohort=cohort,
        editions=partial(editions.latest, person.store, cohort),
        fixed_level=profile.level or (cohort.level if cohort else None),
        after_crisis=profile.attention.messages_left > 0,
    )
