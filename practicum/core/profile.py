"""What is kept about a person apart from any mode. The desk owns it, and the router `Activity`."""

from typing import Literal

from practicum.core.messages import Address
from practicum.core.record import Record

KEY = "profile"
ACTIVITY = "activity"
RECENT_SECONDS = 600


class Terms(Record):
    """What a notice told the person."""

    version: int
    remote_model: bool
    on_call: bool
    retention_days: int
    minimum_age: int
    remote_speech: bool = False


class Consent(Record):
    terms: Terms
    at: float


class Recent(Record):
    text: str
    at: float


class Attention(Record):
    """Where the crisis dialogue stands."""

    stage: Literal["none", "asked", "helping", "paused", "planning"] = "none"
    was_paused: bool = False
    """Whether the open check-in came during a pause, which a denial must not end."""
    kind: str = "suicide"
    step: int = 0
    stays: int = 0
    """Harmless messages that have been answered with help since the last sign of risk."""
    messages_left: int = 0
    """For this many more messages, the screen is stricter."""
    advised_at: float = 0.0
    """When the screen last answered a danger to health."""
    held: str = ""
    """What was on its way to a mode when a check-in or a pause stopped it."""
    plan: dict[str, str] = {}
    alerted: float = 0


class Profile(Record):
    name: str = ""
    accounts: list[Address] = []
    cohort: str | None = None
    level: int | None = None
    """The rule level that a supervisor fixed for this person, if any."""
    language: str = "en"
    language_chosen: bool = False
    country: str | None = None
    shown: Terms | None = None
    consent: Consent | None = None
    reminded: float = 0
    confirming: str | None = None
    attention: Attention = Attention()
    recent: list[Recent] = []
    """The last few messages, for finding a disclosure that is spread over several."""
    allowance: float = 0
    allowance_at: float = 0
    flooding: bool = False
    voice_on: bool = False
    has_spoken: bool = False
    """Whether they have been told, after their first voice note, what becomes of one."""


class Activity(Record):
    mode: str | None = None
    unanswered: str = ""
    """The message of a turn that failed, kept for `/retry`."""
    failed_at: float = 0
    resent: bool = False
    """A supervisor sent that message again, so the person's own `/retry` must not take it back."""
