"""Storing each person's messages in order: those that the bot missed, then the live ones.

Discord offers nothing twice, so whatever the store cannot take yet waits here.
"""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Coroutine
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

import discord
from discord.utils import snowflake_time, time_snowflake, utcnow

from practicum.bots.discord import updates
from practicum.bots.discord.sender import DiscordSender
from practicum.bots.discord.threads import Threads
from practicum.bots.reception import Reception
from practicum.bots.words import Fields, number, records
from practicum.core import logs
from practicum.core.catalogue import language_of, say
from practicum.core.messages import Incoming, Outgoing
from practicum.core.safety import first_aid
from practicum.core.settings import Settings
from practicum.core.store import discord as places
from practicum.core.store.connection import Store
from practicum.core.store.discord import Place
from practicum.core.store.errors import OutageError

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0
CATCH_UP_GAP_SECONDS = 0.05
"""Reading history for one person after another leaves most of Discord's rate limit to replies."""
PAGE = 100
EDITABLE = timedelta(hours=1)
"""Messages this much older than someone's last are looked at again for edits that were missed."""
EDITS_REMEMBERED = timedelta(days=2)
"""The store knows for longer than this that it has had an edit, and so answers none twice."""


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
    fetching: asyncio.Task[None] | None = None
    """It completes `message` with what has to be asked of Discord, such as a file."""
    hurry: asyncio.Event = field(default_factory=asyncio.Event)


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
        self._settings = settings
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
        line = self._line(int(arrival.message.address.user))
        line.append(arrival)
        self._hurry_for(arrival, line)

    def hear(self, message: Fields, place: Place, *, edited: bool = False) -> None:
        arrival = self._arrival(message, place, edited)
        if not (edited and arrival.is_blank):
            self.add(arrival)

    def _arrival(self, message: Fields, place: Place, edited: bool = False) -> Arrival:
        bot = self._client.user.id if self._client.user else 0
        said = updates.incoming(message, place.address, bot, edited=edited)
        edit = updates.edited_at(message) if edited else None
        is_withheld = place.guild is not None and not self._threads.are_read
        arrival = Arrival(
            updates.routed(said, place),
            None if edited else place,
            time_snowflake(edit, high=True) if edit else number(message.get("id")),
            in_history=not edited,
            is_blank=is_withheld and not (said.text or said.enclosed or message.get("attachments")),
        )

        async def complete() -> None:
            whole = await updates.completed(arrival.message, message, self._client, arrival.hurry)
            arrival.message = updates.routed(whole, place)

        if not updates.is_complete(message):
            arrival.fetching = self._start(complete())
        return arrival

    def _hurry_for(self, arrival: Arrival, line: list[Arrival]) -> None:
        """A crisis must not wait long for a file."""
        slow = [other for other in line if other.fetching and not other.fetching.done()]
        if slow and first_aid.answer(arrival.message, self._settings):
            for other in slow:
                other.hurry.set()

    def _line(self, user: int) -> list[Arrival]:
        if user not in self._lines:
            self._lines[user] = []
            self._work.put_nowait(user)
        return self._lines[user]

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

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
            if not arrival.is_stored and (not arrival.fetching or arrival.fetching.done()):
                await self._reception.answer_without_store(arrival.message)
            arrival.tried.set()
        await asyncio.sleep(RETRY_SECONDS)

    async def _store_one(self, arrival: Arrival) -> bool:
        place = arrival.place
        if not arrival.is_stored:
            if place:  # first, so that a crash after any message leaves its channel known
                await asyncio.to_thread(places.watch, self._store, place, create=True)
            if arrival.fetching:
                await asyncio.wait([arrival.fetching])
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
            text = say(key, language_of(message.words, ""))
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
        for arrival in missed:
            self._hurry_for(arrival, line)
        caught_up.add(user)

    async def _missed(self, place: Place) -> list[Arrival]:
        found, last = [], snowflake_time(place.cursor)
        edits_after = max(last, utcnow() - EDITS_REMEMBERED)
        try:
            async for message in self._history(place.channel, time_snowflake(last - EDITABLE)):
                if updates.author(message) != place.user or not updates.is_from_person(message):
                    continue
                id_, edit = number(message.get("id")), updates.edited_at(message)
                is_new = id_ > place.cursor
                if is_new or (edit and edit > edits_after):
                    arrival = self._arrival(message, place, edited=not is_new)
                    # Or a long absence would make a few messages look like a flood.
                    arrival.message.at = snowflake_time(arrival.order).timestamp()
                    found.append(arrival)
        except discord.NotFound:
            self._threads.drop(place)
            await asyncio.to_thread(places.forget, self._store, place)
        except discord.Forbidden:
            log.warning("Discord hid a thread's history. Give the bot Read Message History.")
        return found

    async def _history(self, channel: int, after: int) -> AsyncIterator[Fields]:
        while True:
            page = records(await self._client.http.logs_from(channel, PAGE, after=max(after, 0)))
            for message in reversed(page):
                yield message
            if len(page) < PAGE:
                return
            after = max(number(message.get("id")) for message in page)

    def _complain(self, error: Exception) -> None:
        reason = (
            str(self._store.explain(error))
            if isinstance(error, OutageError)
            else f"Messages from Discord are waiting ({logs.describe(error)}). Still trying."
        )
        if reason != self._complaint:
            log.error("%s", reason)
        self._complaint = reason
