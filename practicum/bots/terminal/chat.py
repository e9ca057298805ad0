"""A conversation from the terminal, through the same inbox and outbox as any other."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from practicum.bots import sounds
from practicum.bots.reception import give_first_aid
from practicum.core.catalogue import say
from practicum.core.messages import MAX_NOTE_BYTES, Address, Incoming, Note, Outgoing, new_id
from practicum.core.safety import first_aid
from practicum.core.settings import Settings
from practicum.core.store import inbox, outbox, people
from practicum.core.store.announcements import Listener
from practicum.core.store.connection import Store
from practicum.core.store.drafts import Draft

PLATFORM = "terminal"
LISTEN_SECONDS = 0.02
CHECK_WORKERS_SECONDS = 2


@dataclass
class Chat:
    store: Store
    settings: Settings
    user: str
    seed: int | None = None
    ensure_workers: Callable[[], None] = lambda: None
    ensure_hearing: Callable[[], None] = lambda: None

    @property
    def address(self) -> Address:
        return Address(platform=PLATFORM, user=self.user, chat=self.user)

    def send(self, text: str, preview: Callable[[str], None] | None = None) -> Iterator[Outgoing]:
        """Yield each answer as it is committed, until all the work for this text is done."""
        store = self.store
        message = Incoming(
            id=new_id(),
            address=self.address,
            text=text,
            ref=new_id(),
            name=self.user,
            seed=self.seed,
        )
        if message.command == "attach":
            try:
                message = _attached(message)
                self.ensure_hearing()
            except (OSError, ValueError, RuntimeError) as error:
                reason = getattr(error, "strerror", None) or "that is not a path"
                key = "attach_failed" if message.argument else "attach_what"
                yield Outgoing(text=say(f"terminal.{key}", path=message.argument, reason=reason))
                if len(message.argument.split()) < 2:
                    return
                # It may be a sentence, and every refusal is screened.
                message = message.model_copy(
                    update={"kind": "voice", "note": Note(fault="not_fetched")}
                )
        is_waiting = True
        with Listener(store, PLATFORM) as listener:
            listener.subscribe()
            inbox.accept(store, message)
            sent = checked = time.monotonic()
            while True:
                is_done = inbox.is_idle(store, people.find(store, self.address))
                yield from self.unread()
                if is_done:
                    return
                heard = listener.next(LISTEN_SECONDS)
                if preview and isinstance(heard, Draft) and heard.id == message.id:
                    preview(heard.text)
                if is_waiting and time.monotonic() - sent > first_aid.PATIENCE_SECONDS:
                    give_first_aid(store, self.settings, message)
                    is_waiting = False
                if time.monotonic() - checked > CHECK_WORKERS_SECONDS:
                    checked = time.monotonic()
                    self.ensure_workers()
                    if message.note and message.note.files:
                        self.ensure_hearing()

    def unread(self) -> Iterator[Outgoing]:
        """A message is acknowledged only after it has been shown."""
        account = self.store.account(self.address)
        while delivery := outbox.next_delivery(self.store, PLATFORM, account):
            yield delivery.message
            delivery.acknowledge()


def _attached(message: Incoming) -> Incoming:
    """Read a path as it is typed, quoted, or dropped on the window with its spaces escaped."""
    typed = message.argument
    spellings = [typed, typed.strip("'\""), typed.replace("\\ ", " ")]
    paths = [Path(spelling).expanduser() for spelling in spellings]
    with next((path for path in paths if path.is_file()), paths[0]).open("rb") as file:
        note = sounds.note_of([file.read(MAX_NOTE_BYTES + 1)])
    return message.model_copy(update={"kind": "voice", "text": "", "note": note})
