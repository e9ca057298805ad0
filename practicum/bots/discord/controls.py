"""Buttons and forms. All that they mean is in their ids, so they outlive the process."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, Self

import discord
from discord import ui

from practicum.core.catalogue import say
from practicum.core.messages import MAX_CHARACTERS, Button

ID_CHARACTERS = 100
LABEL_CHARACTERS = 80
MAX_BUTTONS = 25
REFRAME_FIELD_CHARACTERS = 1000
SAY = "/say"
FORMS = (SAY, "/reframe")
"""The commands that open a form when they have no argument."""


class CommandButton(
    ui.DynamicItem[ui.Button[ui.View]], template=r"do:(?P<position>\d+):(?P<command>[\s\S]+)"
):
    def __init__(self, position: int, label: str, command: str) -> None:
        # The position keeps ids apart when two buttons do the same thing.
        super().__init__(ui.Button(label=label, custom_id=f"do:{position}:{command}"))
        self.command = command

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction, item: ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(int(match["position"]), "", match["command"])

    async def callback(self, interaction: discord.Interaction) -> None:
        interaction.client.dispatch("press", interaction, self.command)


def reply_button(language: str) -> Button:
    return Button(label=say("discord.reply", language), command=SAY)


def view(buttons: Sequence[Button]) -> ui.View:
    """Lay out as many buttons as Discord takes. Whatever is left out can be typed."""
    rows = ui.View(timeout=None)
    fitting = [b for b in buttons if len(f"do:00:{b.command}") <= ID_CHARACTERS]
    for position, button in enumerate(fitting[:MAX_BUTTONS]):
        rows.add_item(CommandButton(position, button.label[:LABEL_CHARACTERS], button.command))
    return rows


def form(command: str, language: str) -> ui.Modal:
    name = command.removeprefix("/")
    modal = ui.Modal(title=say(f"discord.forms.{name}", language), custom_id=command)
    for field in ("text",) if command == SAY else ("situation", "thought"):
        box: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=field,
            style=discord.TextStyle.paragraph,
            required=field != "situation",
            max_length=MAX_CHARACTERS if command == SAY else REFRAME_FIELD_CHARACTERS,
        )
        modal.add_item(ui.Label(text=say(f"discord.forms.{field}", language), component=box))
    modal.stop()  # so that the library keeps nothing: `submitted` reads the answer
    return modal


def submitted(interaction: discord.Interaction) -> str | None:
    """Return a filled-in form as the message that the person could have typed."""
    data: Any = interaction.data or {}
    if data.get("custom_id") not in FORMS:
        return None
    values = dict(_values(data.get("components", [])))
    if data["custom_id"] == SAY:
        return values.get("text", "")
    situation = values.get("situation", "").replace("|", "/")
    return f"/reframe {situation} | {values.get('thought', '')}"


def _values(components: list[Any]) -> Iterator[tuple[str, str]]:
    for component in components:
        if "custom_id" in component:
            yield component["custom_id"], component.get("value") or ""
        elif "component" in component:
            yield from _values([component["component"]])
        else:
            yield from _values(component.get("components", []))
