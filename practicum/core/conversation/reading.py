"""What `decide` is given: one reading of a message, and the state that it meets."""

from dataclasses import dataclass
from typing import Literal

from practicum.core.cohort import Cohort
from practicum.core.effects import Partner
from practicum.core.messages import Incoming, Mail
from practicum.core.mode import Effort
from practicum.core.patient.coursework import Coursework
from practicum.core.profile import Profile, Terms
from practicum.core.safety.screen import Risk
from practicum.core.settings import Settings

GIVES_WAY = "better"
"""Nobody asked for practice's better line. It stops when anything else comes, and fails in silence."""
SUPERVISED = "practice"
"""The mode whose words supervisors read."""
AS_COUNSELLOR = (SUPERVISED, "drill")
"""The modes in which a trainee speaks to a made-up client. Their own disclosure stays out of these."""

Answer = Literal["no", "safe", "other"]


@dataclass(frozen=True)
class Errand:
    """What some mail asks of a mode."""

    mail: Mail
    command: str
    mode: str | None
    effort: Effort
    is_right: bool = False
    """It sees, deletes or withdraws the person's own data."""
    enters: bool = False
    is_choice: bool = False
    """Its argument is one of the mode's own names, such as `asking_suicide`, and says nothing."""


@dataclass(frozen=True)
class Reading:
    message: Incoming
    command: str = ""
    is_unknown_command: bool = False
    language: str | None = None
    """What it is written in, where that is plain."""
    attachment: str | None = None
    """The kind of message, unless it is text."""
    risk: Risk | None = None
    answer: Answer = "other"
    """How it reads as an answer to an open check-in."""
    confirms: bool = False
    """Whether it is a plain yes to a request that waits for one."""
    asks_if_ai: bool = False
    errand: Errand | None = None
    """What it asks of a mode: itself, or the command that it confirms."""
    is_case_notes: bool = False
    """All of it is about a simulated patient, so it is no piece of the writer's own disclosure."""


@dataclass(frozen=True)
class Lookups:
    """What the store knows about a command's argument or sender. Only that command's are filled."""

    secret: str = ""
    """A fresh code or token, for a command that hands one out."""
    invited_to: Cohort | None = None
    coursework: Coursework | None = None
    trainee_code: str = ""
    supervisor: tuple[str, str] | None = None
    """An id and a name."""
    console: str | None = None
    partner: Partner | None = None
    has_records: bool = False
    speaker: Literal["local", "remote"] | None = None
    """What would say the patient's lines aloud."""


@dataclass(frozen=True)
class State:
    settings: Settings
    terms: Terms
    profile: Profile
    modes: tuple[str, ...]
    cohort: Cohort | None = None
    open_mode: str | None = None
    waiting: tuple[Errand, ...] = ()
    """What is with the model, or waiting for it."""
    held: Errand | None = None
    has_failed_turn: bool = False
    workers: int = 0
    queue: int = 0
    """How many conversations those model workers have before them."""
    first_aid: str | None = None
    """What the front-end has already said about this message."""
    found: Lookups = Lookups()

    @property
    def next_mode(self) -> str | None:
        """Where plain text will go, once the commands that are waiting have run."""
        moves = [e for e in self.waiting if e.enters or e.command == "end"]
        return (moves[-1].mode if moves[-1].enters else None) if moves else self.open_mode
