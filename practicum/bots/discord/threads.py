"""Private threads: whose each one is, and opening one."""

import asyncio
import contextlib
import logging
from typing import Final
from weakref import WeakValueDictionary

import discord

from practicum.core.catalogue import say
from practicum.core.store import discord as places
from practicum.core.store.connection import Store
from practicum.core.store.discord import Place

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    create_private_threads=True,
    send_messages_in_threads=True,
    read_message_history=True,
    attach_files=True,
)
ARCHIVE_MINUTES: Final = 10080


class NoThreadError(Exception):
    """Its message tells the person why, in their language."""


class Threads:
    """Owners are kept in memory too, so that a thread is still heard while the store is down."""

    def __init__(self, client: discord.Client, store: Store, reads_threads: bool) -> None:
        self._client, self._store, self.are_read = client, store, reads_threads
        self._places: dict[int, Place] = {}
        self._empty: dict[int, int] = {}
        """Channel → a thread that took nobody. The bot may not delete it, so it is tried again."""
        self._opening: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def load(self) -> None:
        found = await asyncio.to_thread(places.every_place, self._store)
        self._places = {place.channel: place for place in found if place.guild}

    def own_place(self, user: int, channel: int, guild: int | None, now: int) -> Place | None:
        """Return this channel if it is the user's DM or thread. `now` is the event's id."""
        if guild is None:
            return Place(user=user, channel=channel, cursor=now - 1)
        place = self._places.get(channel)
        if place is None or place.user != user:
            return None
        return place.model_copy(update={"cursor": now - 1})

    def of(self, user: int) -> list[Place]:
        """List someone's threads, the newest first."""
        found = (place for place in self._places.values() if place.user == user)
        return sorted(found, key=lambda place: -place.channel)

    def is_thread(self, channel: int) -> bool:
        return channel in self._places

    def drop(self, place: Place) -> None:
        self._places.pop(place.channel, None)

    async def drop_erased(self, user: int) -> list[Place]:
        kept = await asyncio.to_thread(places.places_of, self._store, user)
        erased = [p for p in self.of(user) if all(p.channel != k.channel for k in kept)]
        for place in erased:
            self.drop(place)
        return erased

    async def open(self, interaction: discord.Interaction, language: str) -> Place:
        """Return the user's thread in this server, making it if they have none."""
        user = interaction.user.id
        async with self._opening.setdefault(user, asyncio.Lock()):
            try:
                for place in self.of(user):
                    if place.guild == interaction.guild_id and await self._reopen(place, language):
                        return place.model_copy(update={"cursor": interaction.id})
                return await self._create(interaction, language)
            except (discord.HTTPException, OSError):
                raise NoThreadError(say("discord.no_thread.refused", language)) from None

    async def _reopen(self, place: Place, language: str) -> bool:
        with contextlib.suppress(discord.NotFound, discord.Forbidden):
            thread = await self._client.fetch_channel(place.channel)
            if isinstance(thread, discord.Thread) and not thread.locked:
                if thread.archived:
                    await _unarchive(thread, language)
                await thread.add_user(discord.Object(place.user))  # they may have left it
                return True
        return False

    async def _create(self, interaction: discord.Interaction, language: str) -> Place:
        here = interaction.channel
        parent = here.parent if isinstance(here, discord.Thread) else here
        if not isinstance(parent, discord.TextChannel) or parent.is_news():
            raise NoThreadError(say("discord.no_thread.channel", language))
        granted = interaction.app_permissions
        if missing := [name for name, on in PERMISSIONS if on and not getattr(granted, name)]:
            names = ", ".join(name.replace("_", " ").title() for name in missing)
            raise NoThreadError(say("discord.no_thread.permission", language, names=names))
        if not interaction.permissions.send_messages_in_threads:
            raise NoThreadError(say("discord.no_thread.member", language))
        empty = parent.get_thread(self._empty.pop(parent.id, 0))
        thread = empty or await parent.create_thread(
            name=say("discord.thread.name"),
            type=discord.ChannelType.private_thread,
            invitable=False,
            auto_archive_duration=ARCHIVE_MINUTES,
        )
        try:
            await thread.add_user(interaction.user)
        except discord.Forbidden:
            self._empty[parent.id] = thread.id
            if granted.manage_threads:
                raise
            # In a thread that is not invitable, Discord may keep this for moderators.
            log.warning("Discord would not add a person to a thread. Give the bot Manage Threads.")
            reason = say("discord.no_thread.permission", language, names="Manage Threads")
            raise NoThreadError(reason) from None
        lines = ["welcome"] + ["use_form"] * (not self.are_read)
        await thread.send("\n\n".join(say(f"discord.thread.{key}", language) for key in lines))
        place = Place(
            user=interaction.user.id, channel=thread.id, guild=parent.guild.id, cursor=thread.id
        )
        self._places[thread.id] = place
        return place


async def _unarchive(thread: discord.Thread, language: str) -> None:
    """Asking needs Send Messages, which the bot is not given. Writing there does the same."""
    try:
        await thread.edit(archived=False)
    except discord.Forbidden:
        await thread.send(say("discord.thread.reopened", language))
