"""Messages as every platform and every mode sees them."""

import re
import secrets
import time
from typing import ClassVar, Literal

from pydantic import Field, field_validator

from practicum.core.record import Record

MAX_CHARACTERS = 4000
MAX_NOTE_SECONDS = 180
MAX_NOTE_BYTES = 20 * 2**20
# Chinese and Japanese are typed with no spaces, even after a command.
_COMMAND = re.compile(
    r"\s*/([A-Za-z](?a:\w{0,31}))(?a:@\w+)?(?:(?:\s+|(?=[\u3000-\u9fff\uff00-\uffef]))(.*))?",
    re.DOTALL,
)

Kind = Literal[
    "text", "edit", "sticker", "photo", "voice", "forward", "poll", "checklist", "place", "contact",
    "title", "file", "too_big", "not_fetched", "not_text", "other", "internal",
]  # fmt: skip
"""What a person sent. Only `text` can be a turn: the rest are screened, and told why not."""


NoteFault = Literal[
    "too_long", "too_big", "too_many", "not_fetched", "damaged", "failed", "nothing"
]  # fmt: skip
Voice = Literal["woman", "older_woman", "man", "older_man"]


def new_id() -> str:
    return secrets.token_hex(8)


class Address(Record):
    platform: str
    user: str
    chat: str

    @property
    def is_local(self) -> bool:
        return self.platform == "terminal"


class Note(Record):
    """The sound that came with a message: a voice note, an audio file or a video."""

    files: list[bytes] = Field(default=[], exclude=True, repr=False)
    """They are stored apart from the message, and only until they are transcribed."""
    fault: NoteFault | None = None
    heard: str = ""
    """The transcript, word for word."""
    is_late: bool = False
    """A later message could not wait for it, so it is only screened."""


class Speech(Record):
    """How a line sounds when it is said aloud."""

    voice: Voice = "woman"
    pace: float = 1


class Incoming(Record):
    id: str
    """The platform's id for the update. A second message with the same id is dropped."""
    address: Address
    text: str = ""
    kind: Kind = "text"
    enclosed: str = ""
    """Words that came with the message, such as a quotation or a file's. Only the screen reads them."""
    ref: str | None = None
    """The platform's id for the message, by which a reply quotes it."""
    name: str = ""
    locale: str = ""
    seed: int | None = None
    at: float = Field(default_factory=time.time)
    note: Note | None = None

    @field_validator("text", "enclosed", "name", mode="before")
    @classmethod
    def _replace_lone_surrogates(cls, value: str) -> str:
        return value.encode(errors="replace").decode()

    @property
    def command(self) -> str:
        found = _COMMAND.fullmatch(self.text) if self.kind in ("text", "internal") else None
        return found[1].lower() if found else ""

    @property
    def argument(self) -> str:
        found = _COMMAND.fullmatch(self.text)
        return (found[2] or "").strip() if found else ""

    @property
    def words(self) -> str:
        """What tells the writer's language: a command's name does not."""
        return (self.argument if self.command else self.text) or self.enclosed


class Task(Record):
    """Work that the service sets itself. It waits in an inbox like a message, and nobody typed it."""

    purpose: Literal["follow_up", "confirmed", "retry", "withdraw", "withhold", "speak"]
    """A mode's next piece of work; a command that the person said yes to; a supervisor's Retry;
    a deletion or a withdrawn permission, done again; keeping back all that was said since `at`;
    or saying a patient's line aloud."""
    id: str = Field(default_factory=new_id)
    address: Address
    text: str = ""
    """The mode's own name for the work, spelled as a command."""
    ref: str | None = None
    seed: int | None = None
    at: float = Field(default_factory=time.time)
    speech: Speech | None = None

    @classmethod
    def after(cls, message: Incoming, purpose: str, text: str = "") -> "Task":
        kept = message.model_dump(include={"id", "address", "ref", "seed", "at"})
        return cls.model_validate(kept | {"purpose": purpose, "text": text})


Mail = Incoming | Task


def as_message(mail: Mail) -> Incoming:
    """A mode reads a task as a command of the kind `internal`."""
    if isinstance(mail, Incoming):
        return mail
    return Incoming(kind="internal", **mail.model_dump(exclude={"purpose"}))


class Button(Record):
    label: str
    command: str
    """What the person could type instead."""


class File(Record):
    name: str
    text: str | None = None
    png: str | None = None
    """A picture, in base64."""


class VoiceNote(Record):
    ogg: str
    """Ogg/Opus, in base64."""
    seconds: float
    waveform: str
    """Its loudness over time, a byte a point, in base64."""


class Remembered(Record):
    text: str
    quote: str


class Outgoing(Record):
    id: str = Field(default_factory=new_id)
    kind: Literal["reply", "feedback", "notice", "crisis"] = "notice"
    text: str
    source: Literal["model", "authored"] = "authored"
    quote: str | None = None
    """The `ref` of the person's message that this answers."""
    reply_to: str | None = None
    """The `id` of our own message that this follows."""
    buttons: list[Button] = []
    file: File | None = None
    facts: list[Remembered] | None = None
    """What `/memory` lists, for front-ends that want it as data."""
    is_tracked: bool = False
    """A supervisor wrote it, and must learn of it if the platform refuses it."""
    speech: Speech | None = Field(default=None, exclude=True)
    """Set by a mode on a reply that `/voice on` should also say aloud."""
    voice: VoiceNote | None = None
    """Sent in place of the text, where the front-end can."""


class Refusals(Record):
    """The tracked messages that never reached a person."""

    KEY: ClassVar[str] = "refused"
    at: dict[str, float] = {}
    """By the message's id."""
