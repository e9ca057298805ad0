"""What the conversation asks of a mode, and what it hands it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Protocol, runtime_checkable

from practicum.core.cohort import Cohort
from practicum.core.dossier import Dossier
from practicum.core.effects import Alert
from practicum.core.errors import ModelError
from practicum.core.messages import Incoming, Outgoing, Task
from practicum.core.models.chat import ChatModel


class Effort(Enum):
    READ = auto()
    """Changes nothing, so it is answered at once, even while a reply is being written."""
    WRITE = auto()
    """Needs no language model, but must follow the person's earlier messages."""
    MODEL = auto()


@dataclass
class Visit:
    """One message, with everything that a mode may use to answer it."""

    message: Incoming
    dossier: Dossier
    language: str = "en"
    cohort: Cohort | None = None
    editions: Callable[[], Sequence[str]] = tuple
    """Fetches the text of each case that was published to the cohort."""
    fixed_level: int | None = None
    after_crisis: bool = False
    model: ChatModel | None = None
    cancelled: Callable[[], bool] = field(default=lambda: False)
    preview: Callable[[str], None] = field(default=lambda _text: None)
    """Shows checked words of a reply that is not finished, where the platform can."""
    follow_up: str | None = None
    """A command that the mode sends itself, to carry on after others have had a turn."""
    confirm: str | None = None
    """A command that the mode wants sent back if the person's next message is "yes"."""
    task: Task | None = None
    """Set when the service asks for this, and the person did not type it."""
    withdrawal: str | None = None
    """After deleting or withdrawing something: a command that does the same again, and holds none
    of the person's words. It runs after any earlier messages, and on an older backup."""
    after_advice: bool = False
    """Whether the screen found a danger to health in this message, or in one shortly before."""
    is_in_the_way: Callable[[], bool] = field(default=lambda: False)
    """Says whether anyone's message now waits for this worker, so that optional work can stop."""

    @property
    def speaker(self) -> ChatModel:
        if self.model is None:
            raise ModelError("This worker holds no language model.")
        return self.model


class Mode(Protocol):
    name: str
    """Also the command that enters the mode."""
    commands: frozenset[str]
    entering: frozenset[str]
    """The commands after which plain text comes to this mode."""

    def effort(self, visit: Visit) -> Effort: ...

    def respond(self, visit: Visit) -> list[Outgoing]: ...

    def is_open(self, dossier: Dossier) -> bool:
        """Say whether plain text should come to this mode."""

    def withhold(self, dossier: Dossier, since: float) -> None:
        """Keep what the person wrote since then away from supervisors: it was a disclosure."""

    def export(self, dossier: Dossier) -> str:
        """Describe everything that the mode holds about the person."""

    def expire(self, dossier: Dossier, before: float) -> None:
        """Delete what was last touched before then."""


@runtime_checkable
class HoldsData(Protocol):
    """A mode with commands for seeing, deleting or withdrawing what it holds."""

    def is_right(self, message: Incoming) -> bool:
        """Say whether this is one. It is then done at once, with no model, whoever asks."""


@runtime_checkable
class OffersChoices(Protocol):
    def is_choice(self, message: Incoming) -> bool:
        """Say whether a command's argument only names one of the mode's own choices."""


@runtime_checkable
class Reports(Protocol):
    def report(self, visit: Visit) -> list[Outgoing]:
        """Return what the mode adds to `/progress`."""


@runtime_checkable
class Reminds(Protocol):
    def remind(self, dossier: Dossier, now: float) -> Alert | None:
        """Return a reminder that the person asked for and is now due, and note it as sent."""


@runtime_checkable
class FollowsUp(Protocol):
    follow_ups: frozenset[str]
    """Those of the mode's commands that only it may send."""
