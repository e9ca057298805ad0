"""What the desk keeps about a person."""

from practicum.core.messages import Address
from practicum.core.record import Record
from practicum.core.safety.care import Attention

KEY = "profile"


class Terms(Record):
    """What a notice told the person."""

    version: int
    remote_model: bool
    on_call: bool
    retention_days: int
    minimum_age: int


class Consent(Record):
    terms: Terms
    at: float


class Recent(Record):
    text: str
    at: float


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
