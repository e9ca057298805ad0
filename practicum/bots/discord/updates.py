"""Discord's messages, as platform-neutral ones."""

import re
from typing import Literal

import discord

from practicum.core.messages import Incoming
from practicum.core.store.discord import Place, direct

DM_COMMANDS = frozenset(
    {"export", "link", "console", "memory", "forget", "journal", "crisis", "ground", "plan"}
)
"""These are answered by DM wherever they are sent: moderators can read a private thread."""

_SPOKEN = (discord.MessageType.default, discord.MessageType.reply)


def is_from_person(message: discord.Message) -> bool:
    return not message.author.bot and message.type in _SPOKEN


def is_blank(message: discord.Message) -> bool:
    """Say whether Discord held the content back, as it does without the message-content intent."""
    others = message.attachments, message.stickers, message.poll, message.message_snapshots
    return not (message.content or any(others))


def incoming(message: discord.Message, place: Place, bot: int, *, edited: bool = False) -> Incoming:
    edit = f":{message.edited_at.timestamp()}" if edited and message.edited_at else ""
    return routed(
        Incoming(
            id=f"{message.id}{edit}",
            address=place.address,
            text=re.sub(rf"^\s*<@!?{bot}>\s*", "", message.content),
            kind="edit" if edited else _kind(message),
            ref=reference(place.channel, message.id),
            name=message.author.display_name,
        ),
        place,
    )


def routed(message: Incoming, place: Place) -> Incoming:
    is_moved = place.guild is not None and message.command in DM_COMMANDS
    return message.model_copy(update={"address": direct(place.user) if is_moved else place.address})


def reference(channel: int, message: int) -> str:
    """Name a message with its channel, since a reply can quote only within one."""
    return f"{channel}/{message}"


def _kind(message: discord.Message) -> Literal["text", "sticker", "photo", "voice", "other"]:
    media = {(file.content_type or "").partition("/")[0] for file in message.attachments}
    if message.flags.voice or media & {"audio", "video"}:
        return "voice"
    if "image" in media:
        return "photo"
    if message.stickers:
        return "sticker"
    return "text" if message.content and not media else "other"
