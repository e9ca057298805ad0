"""Slash commands, button presses and forms. Discord wants each acknowledged in three seconds."""

import contextlib
from typing import Any

import discord
from discord import app_commands

from practicum.bots.discord import controls, markup, updates
from practicum.bots.discord.intake import Arrival, Intake
from practicum.bots.discord.threads import NoThreadError, Threads
from practicum.core import languages
from practicum.core.catalogue import command_menu, entry, language_of, say
from practicum.core.messages import Incoming
from practicum.core.safety import first_aid
from practicum.core.settings import Settings
from practicum.core.store.discord import PLATFORM, Place, direct

DESCRIPTION_CHARACTERS = 100
_UNANSWERED = (discord.HTTPException, OSError)


class Descriptions(app_commands.Translator):
    """Describes the slash commands in each of Discord's locales that is a full language."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language, where = (
            languages.for_locale(locale.value),
            app_commands.TranslationContextLocation,
        )
        if context.location is where.command_description:
            keys = f"discord.commands.{context.data.name}", f"commands.{context.data.name}"
        elif context.location is where.parameter_description:
            keys = f"discord.arguments.{context.data.command.name}", "discord.argument"
        else:
            return None
        texts = language.texts if language and language.code != languages.DEFAULT else {}
        return next((texts[key][:DESCRIPTION_CHARACTERS] for key in keys if key in texts), None)


class Interactions:
    def __init__(self, settings: Settings, intake: Intake, threads: Threads) -> None:
        self._settings, self._intake, self._threads = settings, intake, threads

    def commands(self) -> list[app_commands.Command[Any, ..., None]]:
        menu = entry("discord.commands") | command_menu(self._settings.modes_on(PLATFORM))
        return [self._command(name, description) for name, description in menu.items()]

    async def press(self, interaction: discord.Interaction, command: str) -> None:
        language = language_of(
            interaction.message.content if interaction.message else "", interaction.locale.value
        )
        if self._own_place(interaction) is None:
            await interaction.response.send_message(
                say("discord.not_yours", language), ephemeral=True
            )
        elif command in controls.FORMS:
            await interaction.response.send_modal(controls.form(command, language))
        else:
            await self._take(interaction, command)

    async def submit(self, interaction: discord.Interaction) -> None:
        if (text := controls.submitted(interaction)) is not None:
            await self._take(interaction, text)

    def _command(self, name: str, description: str) -> app_commands.Command[Any, ..., None]:
        @app_commands.describe(text=entry("discord.arguments").get(name, say("discord.argument")))
        async def run(interaction: discord.Interaction, text: str = "") -> None:
            command = f"/{name}"
            if command in controls.FORMS and not text.strip():
                await interaction.response.send_modal(
                    controls.form(command, language_of("", interaction.locale.value))
                )
            else:
                await self._take(
                    interaction, text if command == controls.SAY else f"{command} {text}".strip()
                )

        return app_commands.Command(
            name=name, description=description[:DESCRIPTION_CHARACTERS], callback=run
        )

    def _own_place(self, interaction: discord.Interaction) -> Place | None:
        return self._threads.own_place(
            interaction.user.id, interaction.channel_id or 0, interaction.guild_id, interaction.id
        )

    async def _take(self, interaction: discord.Interaction, text: str) -> None:
        user, language = interaction.user, language_of(text, interaction.locale.value)
        message = Incoming(
            id=str(interaction.id),
            address=direct(user.id),
            text=text,
            name=user.display_name,
            locale=interaction.locale.value,
        )
        place, help_ = self._own_place(interaction), first_aid.answer(message, self._settings)
        in_server = interaction.guild_id is not None
        by_dm = in_server and (help_ is not None or message.command in updates.DM_COMMANDS)
        # Others see an answer unless it is ephemeral, and that is fixed when it is deferred.
        is_shown = place is not None and not by_dm
        is_press = interaction.type is discord.InteractionType.component
        with contextlib.suppress(*_UNANSWERED):  # too late to acknowledge is not too late to store
            deferred = await interaction.response.defer(
                ephemeral=not is_shown, thinking=not (is_press and is_shown)
            )
            if place and is_shown and not is_press and deferred and deferred.message_id:
                message.ref = updates.reference(place.channel, deferred.message_id)

        if by_dm:
            place, receipt = None, say("discord.dm.coming", language)
        elif place:
            receipt = "" if is_press else _echo(message, language)
        else:
            place, receipt = await self._find_place(interaction, language)
        arrival = Arrival(
            updates.routed(message, place) if place else message, place, interaction.id
        )
        self._intake.add(arrival)
        await arrival.tried.wait()

        if not arrival.is_stored:
            receipt = markup.escape(say("discord.not_stored", language))
        if help_ and in_server:  # their DMs may be closed, and this reaches them regardless
            receipt = markup.texts(f"{help_.text}\n\n{receipt}")[0]
        with contextlib.suppress(*_UNANSWERED):
            if not (is_press and is_shown):
                await interaction.edit_original_response(content=receipt)
            elif receipt:
                await interaction.followup.send(receipt, ephemeral=True)

    async def _find_place(
        self, interaction: discord.Interaction, language: str
    ) -> tuple[Place | None, str]:
        """Move from a shared channel to the person's thread, or else their DM, and say where."""
        try:
            place = await self._threads.open(interaction, language)
        except NoThreadError as reason:
            return None, f"{reason} {say('discord.dm.coming', language)}"
        return place, say("discord.thread.pointer", language, thread=f"<#{place.channel}>")


def _echo(message: Incoming, language: str) -> str:
    """Show what was sent, for the reply to quote. A command's argument may be a code."""
    said = f"/{message.command}" if message.command else message.text
    return markup.texts(say("discord.echo", language, text=said))[0]
