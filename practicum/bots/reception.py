"""Taking a message in: store it, show that an answer is coming, and give first aid if need be."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any

from practicum.bots.courier import Sender
from practicum.core.catalogue import language_of, say
from practicum.core.messages import Address, Incoming, Note, Outgoing
from practicum.core.profile import Profile
from practicum.core.safety import first_aid
from practicum.core.settings import Settings
from practicum.core.store import first_aid as stored_aid
from practicum.core.store import inbox, people, presence, voice_notes
from practicum.core.store.connection import Store
from practicum.core.store.errors import OutageError

log = logging.getLogger(__name__)

TYPING_AFTER_SECONDS = 0.4
TYPING_EVERY_SECONDS = 4.0
WATCH_NOTE_SECONDS = 3.0

SendNow = Callable[[Address, Outgoing], Awaitable[object]]


def give_first_aid(store: Store, settings: Settings, message: Incoming) -> None:
    """Answer explicit wording that the desk has not got to, as the person's settings would have it."""

    def compose(profile: Profile, unread: Sequence[Incoming]) -> Outgoing | None:
        stored = next(each for each in unread if each.id == message.id)
        if (stored.text, stored.enclosed) != (message.text, message.enclosed):
            return None  # the desk has answered a voice note's caption, and left the note
        return first_aid.answer(message, settings, first_aid.as_chosen(profile, unread))

    stored_aid.give(store, message, compose)


def watch_note(store: Store, settings: Settings, message: Incoming) -> bool:
    """With no desk to do so, say that a voice note is unheard. Return whether to look again."""
    if (person := people.find(store, message.address)) is None:
        return False
    for index, (sealed, mail) in enumerate(inbox.Inbox(person, "desk").entries()):
        if mail.id == message.id and not (entry := voice_notes.entry(person, sealed, mail)).is_told:
            if not presence.alive(store, "desk"):
                word = first_aid.for_unheard("no_worker", message, settings, person.profile())
                voice_notes.tell(person, index, entry, word)
            return True
    return False


class Reception:
    def __init__(self, store: Store, settings: Settings, sender: Sender, send_now: SendNow) -> None:
        self._store, self._settings, self._sender, self._send_now = (
            store,
            settings,
            sender,
            send_now,
        )
        self._typing: set[str] = set()
        self._told_of_outage: set[str] = set()
        self._chosen: dict[str, Profile] = {}
        """Each user's `/country` and `/language` since this process began, for when the store is down."""
        self._tasks: set[asyncio.Task[None]] = set()

    async def take(self, message: Incoming) -> bool:
        """Say whether the message is safely stored. If not, offer it again later."""
        if message.command in ("country", "language"):
            before = self._chosen.get(message.address.user, Profile())
            self._chosen[message.address.user] = first_aid.as_chosen(before, [message])
        try:
            is_new = await asyncio.to_thread(inbox.accept, self._store, message)
        except OutageError as error:
            if not self._told_of_outage:
                log.error("%s", self._store.explain(error))
            await self.answer_without_store(message)
            return False
        self._told_of_outage.clear()
        if is_new:
            if message.note:  # the sound is stored, and need not be held here as well
                message = message.model_copy(update={"note": Note()})
            self._start(self._stand_by(message))
            if message.address.chat not in self._typing:
                self._typing.add(message.address.chat)
                self._start(self._keep_typing(message.address))
        return True

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def answer_without_store(self, message: Incoming) -> None:
        chosen = self._chosen.get(message.address.user)
        help_ = await asyncio.to_thread(first_aid.answer, message, self._settings, chosen)
        if message.note and not help_:
            help_ = first_aid.for_unheard("no_worker", message, self._settings, chosen)
        occasion = message.id if help_ else message.address.chat
        if occasion not in self._told_of_outage:
            sorry = Outgoing(text=say("store_down", language_of(message.text, message.locale)))
            with contextlib.suppress(Exception):  # tried again with the next offer
                await self._send_now(message.address, help_ or sorry)
                self._told_of_outage.add(occasion)

    async def _stand_by(self, message: Incoming) -> None:
        await asyncio.sleep(first_aid.PATIENCE_SECONDS)
        if await asyncio.to_thread(first_aid.stated, message):
            try:
                await asyncio.to_thread(give_first_aid, self._store, self._settings, message)
            except OutageError:
                await self.answer_without_store(message)
        try:
            while message.note:
                if not await asyncio.to_thread(watch_note, self._store, self._settings, message):
                    break
                await asyncio.sleep(WATCH_NOTE_SECONDS)
        except OutageError:
            await self.answer_without_store(message)

    async def _keep_typing(self, address: Address) -> None:
        with contextlib.suppress(Exception):  # a courtesy, and never a reason to fail
            await asyncio.sleep(TYPING_AFTER_SECONDS)
            while await asyncio.to_thread(self._is_being_answered, address):
                await self._sender.show_typing(address)
                await asyncio.sleep(TYPING_EVERY_SECONDS)
        self._typing.discard(address.chat)

    def _is_being_answered(self, address: Address) -> bool:
        return inbox.is_being_answered(self._store, people.find(self._store, address))
