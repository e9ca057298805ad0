"""What a turn asks of the store. These are data: `store.commit` applies all of them, or none."""

from dataclasses import dataclass

from practicum.core.dossier import Dossier
from practicum.core.messages import Address, Mail, Outgoing, Task
from practicum.core.profile import Profile


@dataclass(frozen=True)
class Enqueue:
    """Put this in the person's model inbox."""

    mail: Mail


@dataclass(frozen=True)
class CancelWaiting:
    """Empty the model inbox, and drop the reply in flight."""


@dataclass(frozen=True)
class RestartReply:
    """Begin the reply in flight again, because the records that it read have changed."""


@dataclass(frozen=True)
class Alert:
    """Write to someone else. It must hold none of the person's words."""

    to: Address
    message: Outgoing


@dataclass(frozen=True)
class CountReferral:
    kind: str


@dataclass(frozen=True)
class CountTurn:
    seconds: float
    failed: bool


@dataclass(frozen=True)
class CountPatientReply:
    is_authored: bool


@dataclass(frozen=True)
class CountNote:
    failed: bool


@dataclass(frozen=True)
class Speak:
    """Have a reply said aloud, if any worker can."""

    line: Task


@dataclass(frozen=True)
class MarkHeard:
    at: float


@dataclass(frozen=True)
class MarkAgreed:
    pass


@dataclass(frozen=True)
class JoinCohort:
    cohort: str
    leaving: str | None


@dataclass(frozen=True)
class PutOnRoll:
    """Keep a trainee's sessions within reach of this cohort after they move to another."""

    cohort: str


@dataclass(frozen=True)
class NoteWithdrawal:
    """Keep this, to be done again on any older backup."""

    task: Task


@dataclass(frozen=True)
class Erase:
    profile: Profile


@dataclass(frozen=True)
class OfferLink:
    code: str


@dataclass(frozen=True)
class Partner:
    """Whoever offered a link code, as they were when it was looked up."""

    id: str
    revision: int
    profile: Profile


@dataclass(frozen=True)
class MergeInto:
    """Use up the code, erase this person, and give their accounts and mail to the partner."""

    code: str
    partner: Partner
    profile: Profile
    notice: str


@dataclass(frozen=True)
class ConnectSupervisor:
    code: str
    supervisor: str


@dataclass(frozen=True)
class OfferSignIn:
    token: str
    supervisor: str


Effect = (
    Enqueue
    | CancelWaiting
    | RestartReply
    | Alert
    | CountReferral
    | CountTurn
    | CountPatientReply
    | CountNote
    | Speak
    | MarkHeard
    | MarkAgreed
    | JoinCohort
    | PutOnRoll
    | NoteWithdrawal
    | Erase
    | OfferLink
    | MergeInto
    | ConnectSupervisor
    | OfferSignIn
)


@dataclass(frozen=True)
class Outcome:
    """Everything that one turn commits."""

    mail: Mail
    dossier: Dossier
    messages: tuple[Outgoing, ...] = ()
    effects: tuple[Effect, ...] = ()
    taken: int = 1
    """How many of the inbox's entries it answers."""
