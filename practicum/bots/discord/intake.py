"""Storing each person's messages in order: those that the bot missed, then the live ones.

Discord offers nothing twice, so whatever the store cannot take yet waits here.
"""

import asyncio
import contextlib
import logging
from collections.abc import Coroutine
from dataclasses import dataclass, field
from typing import Any

import discord

from practicum.bots.discord import updates
from practicum.bots.discord.sender import DiscordSender
from practicum.bots.discord.threads import Threads
from practicum.bots.reception import Reception
from practicum.core import logs
from practicum.core.catalogue import language_of, say
from practicum.core.messages import Incoming, Outgoing
from practicum.core.settings import Settings
from practicum.core.store import discord as places
from practicum.core.store.connection import Store
from practicum.core.store.discord import Place
from practicum.core.store.errors import OutageError

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0
CATCH_UP_GAP_SECONDS = 0.05
"""Reading history for one person after another leaves most of Discord's rate limit to replies."""


@dataclass
class Arrival:
    message: Incoming
    place: Place | None
    order: int
    """The id of the message or interaction. Discord's ids grow with time."""
    in_history: bool = False
    is_blank: bool = False
    is_stored: bool = False
    tried: asyncio.Event = field(default_factory=asyncio.Event)


class Intake:
    def __init__(
        self,
        client: discord.Client,
        store: Store,
        settings: Settings,
        sender: DiscordSender,
        threads: Threads,
    ) -> None:
        self._client, self._store, self._sender, self._threads = client, store, sender, threads
        self._reception = Reception(store, settings, sender, sender.send_now)
        self._lines: dict[int, list[Arrival]] = {}
        self._caught_up: set[int] = set()
        self._work: asyncio.Queue[int | None] = asyncio.Queue()
        """Users whose line needs serving. None asks for a sweep of everyone's history."""
        self._tasks: set[asyncio.Task[None]] = set()
        self._complaint = ""

    async def run(self) -> None:
        try:
            while True:
                user = await self._work.get()
                self._start(self._sweep() if user is None else self._serve(user))
        finally:
            for task in self._tasks:
                task.cancel()

    def catch_up(self) -> None:
        """A new gateway session replays nothing, so read what came before it."""
        self._caught_up = set()
        self._work.put_nowait(None)

    def add(self, arrival: Arrival) -> None:
        self._line(int(arrival.message.address.user)).append(arrival)

    def hear(self, message: discord.Message, place: Place, *, edited: bool = False) -> None:
        if not (edited and updates.is_blank(message)):
            self.add(self._arrival(message, place, edited))

    def _arrival(self, message: discord.Message, place: Place, edited: bool = False) -> Arrival:
        bot = self._client.user.id if self._client.user else 0
        return Arrival(
            updates.incoming(message, place, bot, edited=edited),
            None if edited else place,
            message.id,
            in_history=not edited,
            is_blank=place.guild is not None and updates.is_blank(message),
        )

    def _line(self, user: int) -> list[Arrival]:
        if user not in self._lines:
            self._lines[user] = []
            self._work.put_nowait(user)
        return self._lines[user]

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _sweep(self) -> None:
        while True:
            try:
                known = await asyncio.to_thread(places.every_place, self._store)
                break
            except Exception as error:
                self._complain(error)
                await asyncio.sleep(RETRY_SECONDS)
        for user in dict.fromkeys(p.user for p in sorted(known, key=lambda p: -p.cursor)):
            self._line(user)
            await asyncio.sleep(CATCH_UP_GAP_SECONDS)

    async def _serve(self, user: int) -> None:
        line = self._lines[user]
        while line or user not in self._caught_up:
            try:
                if user not in self._caught_up:
                    await self._read_history(user, line)
                elif await self._store_one(line[0]):
                    line.pop(0)
                    self._complaint = ""
                else:
                    await self._hold(line)
            except Exception as error:
                self._complain(error)
                await self._hold(line)
        del self._lines[user]

    async def _hold(self, line: list[Arrival]) -> None:
        """Later messages wait their turn, but a crisis among them must not."""
        for arrival in list(line):
            if not arrival.is_stored:
                await self._reception.answer_without_store(arrival.message)
            arrival.tried.set()
        await asyncio.sleep(RETRY_SECONDS)

    async def _store_one(self, arrival: Arrival) -> bool:
        place = arrival.place
        if not arrival.is_stored:
            if place:  # first, so that a crash after any message leaves its channel known
                await asyncio.to_thread(places.watch, self._store, place, create=True)
            if not arrival.is_blank and not await self._reception.take(arrival.message):
                return False
            arrival.is_stored = True
            arrival.tried.set()
            self._start(self._remark(arrival))
        if place and arrival.in_history:
            await asyncio.to_thread(places.advance, self._store, place, arrival.order)
        return True

    async def _remark(self, arrival: Arrival) -> None:
        """Say why a message typed in a thread gets no answer there."""
        message, place = arrival.message, arrival.place
        if place and arrival.in_history and (arrival.is_blank or message.address != place.address):
            key = "discord.thread.unread" if arrival.is_blank else "discord.dm.coming"
            text = say(key, language_of(message.text, ""))
            with contextlib.suppress(Exception):  # nothing depends on it
                await self._sender.send_now(
                    place.address, Outgoing(id=message.id, text=text, quote=message.ref)
                )

    async def _read_history(self, user: int, line: list[Arrival]) -> None:
        caught_up = self._caught_up  # a new session meanwhile replaces it, and needs a new reading
        missed = [
            arrival
            for place in await asyncio.to_thread(places.places_of, self._store, user)
            for arrival in await self._missed(place)
        ]
        waiting = {arrival.message.id for arrival in line}
        line += [arrival for arrival in missed if arrival.message.id not in waiting]
        line.sort(key=lambda arrival: arrival.order)
        caught_up.add(user)

    async def _missed(self, place: Place) -> list[Arrival]:
        channel, found = self._client.get_partial_messageable(place.channel), []
        try:
            async for message in channel.history(limit=None, after=discord.Object(place.cursor)):
                if message.author.id == place.user and updates.is_from_person(message):
                    found.append(self._arrival(message, place))
                    # Or a long absence would make a few messages look like a flood.
                    found[-1].message.at = message.created_at.timestamp()
        except discord.NotFound:
            self._threads.drop(place)
            await asyncio.to_thread(places.forget, self._store, place)
        except discord.Forbidden:
            log.warning("Discord hid a thread's history. Give the bot Read Message History.")
        return found

    def _complain(self, error: Exception) -> None:
        reason = (
            str(self._store.explain(error))
            if isinstance(error, OutageError)
            else f"Messages from Discord are waiting ({logs.describe(error)}). Still trying."
        )
        if reason != self._complaint:
            log.error("%s", reason)
        self._complaint = reason
