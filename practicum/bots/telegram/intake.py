"""Storing each person's messages in order, while nobody waits for anyone else's file."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field

from practicum.bots import attachments, sounds
from practicum.bots.attachments import TextFile
from practicum.bots.reception import Reception
from practicum.bots.sounds import SoundFile
from practicum.core import logs
from practicum.core.messages import Incoming
from practicum.core.safety import first_aid
from practicum.core.settings import Settings

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0


@dataclass
class Arrival:
    id: str
    message: asyncio.Task[Incoming]
    hurry: asyncio.Event
    is_stored: bool = False
    tried: asyncio.Event = field(default_factory=asyncio.Event)
    """Set once it is stored, or the store has refused it."""


class Intake:
    def __init__(self, reception: Reception, settings: Settings) -> None:
        self._reception, self._settings = reception, settings
        self._lines: dict[str, list[Arrival]] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._complaint = ""

    def add(
        self, message: Incoming, files: Sequence[TextFile], spoken: Sequence[SoundFile] = ()
    ) -> Arrival:
        user = message.address.user
        line = self._lines.setdefault(user, [])
        if offered_before := next((a for a in line if a.id == message.id), None):
            offered_before.tried.clear()
            return offered_before
        hurry = asyncio.Event()

        async def whole() -> Incoming:
            return await sounds.read(await attachments.read(message, files, hurry), spoken, hurry)

        line.append(Arrival(message.id, asyncio.create_task(whole()), hurry))
        is_fetching = files or spoken or any(not earlier.message.done() for earlier in line[:-1])
        if is_fetching and first_aid.answer(message, self._settings):
            for arrival in line:
                arrival.hurry.set()
        if user not in self._tasks:
            self._tasks[user] = asyncio.create_task(self._serve(user, line))
        return line[-1]

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    async def _serve(self, user: str, line: list[Arrival]) -> None:
        while line:
            if await self._store(line[0]):
                line[0].is_stored = True
                line.pop(0).tried.set()
                continue
            for arrival in list(line):  # later messages wait their turn, but a crisis must not
                if arrival.message.done():
                    await self._reception.answer_without_store(arrival.message.result())
                arrival.tried.set()
            await asyncio.sleep(RETRY_SECONDS)
        del self._lines[user], self._tasks[user]

    async def _store(self, arrival: Arrival) -> bool:
        message = await arrival.message
        try:
            return await self._reception.take(message)
        except Exception as error:
            if self._complaint != (reason := logs.describe(error)):
                log.error("A message from Telegram is waiting (%s). Still trying.", reason)
            self._complaint = reason
            return False
