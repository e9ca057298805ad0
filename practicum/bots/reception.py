"""Taking a message in: store it, show that an answer is coming, and give first aid if need be."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from practicum.bots.courier import Sender
from practicum.core.catalogue import language_of, say
from practicum.core.messages import Address, Incoming, Outgoing
from practicum.core.safety import first_aid
from practicum.core.settings import Settings
from practicum.core.store import inbox, keys, people, presence
from practicum.core.store.connection import Store
from practicum.core.store.errors import OutageError

log = logging.getLogger(__name__)

TYPING_AFTER_SECONDS = 0.4
TYPING_EVERY_SECONDS = 4.0

SendNow = Callable[[Address, Outgoing], Awaitable[object]]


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
        self._tasks: set[asyncio.Task[None]] = set()

    async def take(self, message: Incoming) -> bool:
        """Say whether the message is safely stored. If not, offer it again later."""
        try:
            is_new = await asyncio.to_thread(inbox.accept, self._store, message)
        except OutageError as error:
            if not self._told_of_outage:
                log.error("%s", self._store.explain(error))
            await self.answer_without_store(message)
            return False
        self._told_of_outage.clear()
        if is_new:
            if help_ := first_aid.answer(message, self._settings):
                self._start(self._stand_by(message, help_))
            if message.address.chat not in self._typing:
                self._typing.add(message.address.chat)
                self._start(self._keep_typing(message.address))
        return True

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def answer_without_store(self, message: Incoming) -> None:
        help_ = first_aid.answer(message, self._settings)
        occasion = message.id if help_ else message.address.chat
        if occasion not in self._told_of_outage:
            sorry = Outgoing(text=say("store_down", language_of(message.text, message.locale)))
            with contextlib.suppress(Exception):  # tried again with the next offer
                await self._send_now(message.address, help_ or sorry)
                self._told_of_outage.add(occasion)

    async def _stand_by(self, message: Incoming, help_: Outgoing) -> None:
        await asyncio.sleep(first_aid.PATIENCE_SECONDS)
        try:
            await asyncio.to_thread(first_aid.give, self._store, message, help_)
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
        person = people.find(self._store, address)
        return person is not None and any(
            self._store.redis.exists(keys.inbox(lane, person.id))
            and presence.alive(self._store, lane)
            for lane in keys.LANES
        )
