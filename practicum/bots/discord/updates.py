"""Discord's messages, as platform-neutral ones.

They are read from Discord's own JSON, because the library's types leave out what is newer than
they are, and raise at what they do not expect.
"""

import asyncio
import contextlib
import re
from datetime import datetime
from functools import partial

import discord

from practicum.bots import attachments, sounds, words
from practicum.bots.attachments import TextFile
from practicum.bots.discord import voice
from practicum.bots.words import Fields, fields, number, records, string
from practicum.core.messages import Address, Incoming, Kind
from practicum.core.store.discord import Place, direct

DM_COMMANDS = frozenset(
    {"export", "link", "console", "memory", "forget", "journal", "crisis", "ground", "plan"}
)
"""These are answered by DM wherever they are sent: moderators can read a private thread."""
LONG_MESSAGE = "message.txt"
"""Discord sends what someone typed as a file of this name, when it is over 2000 characters."""
NAME_CHARACTERS = 200

_THREAD_NAMES = (4, 18)
_SERVICE = frozenset({1, 2, 3, *range(5, 18), 21, 22, *range(24, 33),
                      *range(36, 40), 44, 46, 63})  # fmt: skip
"""The types of message that Discord writes in someone's name, such as a pin or a poll's result."""
_VOICE_FLAG = 1 << 13
_NOT_SAID = frozenset({
    "mentions", "mention_roles", "mention_channels", "reactions", "nonce", "thread", "call",
    "message_reference", "referenced_message", "interaction", "interaction_metadata", "resolved",
    "application", "activity", "waveform", "emoji", "expiry", "provider", "clip_participants",
})  # fmt: skip


def author(message: Fields) -> int:
    return number(fields(message.get("author")).get("id"))


def is_from_person(message: Fields) -> bool:
    is_program = any(fields(message.get("author")).get(flag) for flag in ("bot", "system"))
    return bool(author(message)) and not is_program and number(message.get("type")) not in _SERVICE


def mentions(message: Fields, bot: int) -> bool:
    return bool(re.search(rf"<@!?{bot}>", string(message.get("content"))))


def edited_at(message: Fields) -> datetime | None:
    try:
        return datetime.fromisoformat(string(message.get("edited_timestamp")))
    except ValueError:
        return None


def incoming(message: Fields, address: Address, bot: int, *, edited: bool = False) -> Incoming:
    """Read all that needs no further request. `completed` reads the rest."""
    edit, id_ = edited_at(message), number(message.get("id"))
    text = re.sub(rf"^\s*<@!?{bot}>\s*", "", _content(message))
    kind, enclosed = _kind(message), _beside_content(message)
    if kind == "title":
        text, enclosed = "", words.lines([text, enclosed])
    user, member = fields(message.get("author")), fields(message.get("member"))
    name = string(member.get("nick") or user.get("global_name") or user.get("username"))
    return words.bounded(
        Incoming(
            id=f"{id_}:{edit.timestamp()}" if edit else str(id_),
            address=address,
            text=text,
            enclosed=words.lines([enclosed, *map(all_words, _forwarded(message))]),
            kind="edit" if edited else kind,
            ref=reference(number(message.get("channel_id")), id_),
            name=name[:NAME_CHARACTERS],
        )
    )


async def completed(
    said: Incoming,
    message: Fields,
    client: discord.Client,
    hurry: asyncio.Event,
    *,
    listens: bool = True,
) -> Incoming:
    """Add any sound and the words of text files, and take away a forward of the bot's own."""
    if _forwarded(message) and await _forwards_ours(message, client):
        return words.bounded(said.model_copy(update={"enclosed": _beside_content(message)}))
    files = [
        TextFile(
            number(file.get("size")),
            partial(client.http.get_from_cdn, string(file.get("url"))),
            is_typed=source is message and _is_long_message(message),
        )
        for source in (message, *_forwarded(message))
        for file in records(source.get("attachments"))
        if _is_text(file)
    ]
    spoken = [
        voice.sound_file(file, client)
        for source in (message, *_forwarded(message))
        for file in records(source.get("attachments"))
        if listens and voice.is_sound(file)
    ]
    return await sounds.read(await attachments.read(said, files, hurry), spoken, hurry)


def is_complete(message: Fields) -> bool:
    """Say whether `completed` would add nothing."""
    files = records(message.get("attachments"))
    return not (_forwarded(message) or any(_is_text(f) or voice.is_sound(f) for f in files))


def all_words(message: Fields) -> str:
    return words.lines([_content(message), _beside_content(message)])


def routed(message: Incoming, place: Place) -> Incoming:
    is_moved = place.guild is not None and message.command in DM_COMMANDS
    return message.model_copy(update={"address": direct(place.user) if is_moved else place.address})


def reference(channel: int, message: int) -> str:
    """Name a message with its channel, since a reply can quote only within one."""
    return f"{channel}/{message}"


def _content(message: Fields) -> str:
    return words.unmarked(string(message.get("content")))


def _beside_content(message: Fields) -> str:
    apart = ("content", "author", "member", "message_snapshots")
    rest = {name: value for name, value in message.items() if name not in apart}
    # A link's preview is the linked page's words, and Discord adds most previews only later.
    content = string(message.get("content"))
    rest["embeds"] = [
        embed
        for embed in records(message.get("embeds"))
        if not (url := string(embed.get("url"))) or url not in content
    ]
    if _is_long_message(message):
        del rest["attachments"]
    return words.unmarked(words.found_in(rest, _NOT_SAID))


def _forwarded(message: Fields) -> list[Fields]:
    return [fields(each.get("message")) for each in records(message.get("message_snapshots"))]


async def _forwards_ours(message: Fields, client: discord.Client) -> bool:
    """A forward does not name its author. Where the bot cannot look that up, it is screened."""
    source = fields(message.get("message_reference"))
    channel, id_ = number(source.get("channel_id")), number(source.get("message_id"))
    with contextlib.suppress(Exception):
        async with asyncio.timeout(attachments.HURRIED_SECONDS):
            original = fields(await client.http.get_message(channel, id_))
        return client.user is not None and author(original) == client.user.id
    return False


def _is_text(file: Fields) -> bool:
    return attachments.is_text(string(file.get("filename")), string(file.get("content_type")))


def _is_long_message(message: Fields) -> bool:
    files = records(message.get("attachments"))
    return len(files) == 1 and files[0].get("filename") == LONG_MESSAGE


def _kind(message: Fields) -> Kind:
    files = records(message.get("attachments"))
    media = {string(file.get("content_type")).partition("/")[0] for file in files}
    signs: dict[Kind, object] = {
        "title": message.get("type") in _THREAD_NAMES,
        "forward": _forwarded(message),
        "voice": number(message.get("flags")) & _VOICE_FLAG or any(map(voice.is_sound, files)),
        "photo": "image" in media,
        "sticker": message.get("sticker_items"),
        "poll": message.get("poll"),
        "text": _is_long_message(message) or (string(message.get("content")) and not files),
        "file": files and all(map(_is_text, files)),
    }
    return next((kind for kind, sign in signs.items() if sign), "other")
