"""The Discord bot. It listens in DMs and in each person's own thread, and nowhere else."""

import asyncio
import contextlib
import logging
import sys
import time
from functools import partial
from typing import Any

import discord
from discord import app_commands

from practicum.bots import words
from practicum.bots.courier import Courier, UndeliverableError
from practicum.bots.discord import controls, updates
from practicum.bots.discord.intake import Intake
from practicum.bots.discord.interactions import Descriptions, Interactions
from practicum.bots.discord.sender import DiscordSender
from practicum.bots.discord.threads import PERMISSIONS, Threads
from practicum.bots.words import Fields, fields, number
from practicum.core import logs
from practicum.core.catalogue import language_of, say
from practicum.core.errors import PracticumError
from practicum.core.messages import Outgoing
from practicum.core.safety import first_aid
from practicum.core.settings import Settings
from practicum.core.store.connection import Store
from practicum.core.store.discord import direct
from practicum.core.store.errors import OutageError

log = logging.getLogger(__name__)

MAX_BACK_OFF_SECONDS = 300
"""Discord resets a token that signs in 1000 times in a day."""
_AUTHENTICATION_FAILED = 4004
_WHERE = "the Bot page at discord.com/developers/applications"
_WRONG_TOKEN = f"Discord refused DISCORD_BOT_TOKEN. Reset the token on {_WHERE}, and copy it again."
_NO_INTENT = (
    "Discord: the Message Content intent is off, so in threads people use the Reply button. "
    f"To let them type, turn it on, on {_WHERE}, and restart."
)


class _Tree(app_commands.CommandTree[discord.Client]):
    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        log.error("A slash command failed: %s", logs.describe(error.__cause__ or error))
        with contextlib.suppress(discord.HTTPException):
            respond = interaction.response
            send = interaction.followup.send if respond.is_done() else respond.send_message
            await send(say("desk_failed"), ephemeral=True)


class DiscordBot(discord.Client):
    def __init__(self, store: Store, settings: Settings, reads_threads: bool = True) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True, message_content=reads_threads),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self._store, self._settings = store, settings
        self._threads = Threads(self, store, reads_threads)
        self._sender = DiscordSender(self, self._threads, reads_threads)
        self._intake = Intake(self, store, settings, self._sender, self._threads)
        self._interactions = Interactions(settings, self._intake, self._threads)
        self.tree = _Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in self._interactions.commands():
            self.tree.add_command(command)
        self.add_dynamic_items(controls.CommandButton)
        # The library's own parsers drop the connection at a message that they cannot hold, and
        # it has no public way to replace them.
        self._connection.parsers.update(
            MESSAGE_CREATE=partial(self.dispatch, "written"),
            MESSAGE_UPDATE=partial(self.dispatch, "rewritten"),
        )

    async def relay(self) -> None:
        """Carry messages into the store and out of it, until cancelled."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._intake.run())
            tasks.create_task(Courier(self._store, self._sender).run())

    async def setup_hook(self) -> None:
        await self._threads.load()
        await self.tree.set_translator(Descriptions())
        try:
            await self.tree.sync()
        except discord.HTTPException as error:
            log.error("Discord refused the slash commands (HTTP %s). DMs work.", error.status)

    async def on_connect(self) -> None:
        self._intake.catch_up()
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        log.info("Discord: %s is listening. Add it to a server: %s", self.user, invite)

    async def on_written(self, message: Fields) -> None:
        await self._hear(message, edited=False)

    async def on_rewritten(self, message: Fields) -> None:
        if updates.edited_at(message):  # a link's preview arrives as an update too
            await self._hear(message, edited=True)

    async def on_press(self, interaction: discord.Interaction, command: str) -> None:
        await self._interactions.press(interaction, command)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.modal_submit:
            await self._interactions.submit(interaction)

    async def on_error(self, event: str, /, *_: Any, **__: Any) -> None:
        if error := sys.exception():
            log.error("Discord's %s failed: %s", event, logs.describe(error))

    async def _hear(self, message: Fields, edited: bool) -> None:
        if not updates.is_from_person(message):
            return
        user, channel = updates.author(message), number(message.get("channel_id"))
        guild = number(message.get("guild_id")) or None
        if place := self._threads.own_place(user, channel, guild, number(message.get("id"))):
            self._intake.hear(message, place, edited=edited)
        else:
            await self._answer_aside(message, edited)

    async def _answer_aside(self, message: Fields, edited: bool) -> None:
        """Nothing from a shared channel is stored, and nothing is said in one."""
        me, user = self.user.id if self.user else 0, updates.author(message)
        is_called = updates.mentions(message, me)
        channel = self.get_channel(number(message.get("channel_id")))
        if not is_called and getattr(channel, "owner_id", None) != me:
            return
        said = updates.incoming(message, direct(user), me)
        said = await updates.completed(said, message, self, asyncio.Event(), listens=False)
        # They may call the bot in a reply to what they wrote before.
        if updates.author(earlier := fields(message.get("referenced_message"))) == user:
            said.enclosed = words.lines([said.enclosed, updates.all_words(earlier)])
        said.text, said.ref = said.text.replace(f"<@{me}>", "").strip(), None
        answer = await asyncio.to_thread(first_aid.answer, words.bounded(said), self._settings)
        if answer is None and is_called and not edited:
            answer = Outgoing(text=say("discord.mentioned", language_of(said.words, "")))
        if answer:
            with contextlib.suppress(UndeliverableError):  # their DMs may be closed
                await self._sender.send_now(said.address, answer)


async def serve(store: Store, settings: Settings) -> None:
    if settings.discord_bot_token is None:
        raise PracticumError(f"DISCORD_BOT_TOKEN is not set. Get a token from {_WHERE}.")
    token = settings.discord_bot_token.get_secret_value().strip()
    if not (token.isascii() and token.isprintable()):
        raise PracticumError(_WRONG_TOKEN)
    reads_threads, delay = True, 1
    while True:
        began = time.monotonic()
        try:
            await _connect(DiscordBot(store, settings, reads_threads), token)
        except discord.PrivilegedIntentsRequired:
            log.warning(_NO_INTENT)
            reads_threads = False
        except OutageError as error:
            log.error("%s", await asyncio.to_thread(store.recover, error))
        except PracticumError:
            raise
        except Exception as error:
            code = error.code if isinstance(error, discord.ConnectionClosed) else None
            if isinstance(error, discord.LoginFailure) or code == _AUTHENTICATION_FAILED:
                raise PracticumError(_WRONG_TOKEN) from None
            log.error("Discord could not be joined (%s). Still trying.", logs.describe(error))
        if time.monotonic() - began > MAX_BACK_OFF_SECONDS:
            delay = 1
        await asyncio.sleep(delay)
        delay = min(delay * 2, MAX_BACK_OFF_SECONDS)


async def _connect(bot: DiscordBot, token: str) -> None:
    async with bot:
        await bot.login(token)
        tasks = [asyncio.create_task(bot.relay()), asyncio.create_task(bot.connect())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
