"""Discord's voice messages. The library reads them, and has no call that sends one."""

import base64
import hashlib
import io
from functools import partial
from typing import Any

import discord
import httpx
from discord.http import handle_message_parameters

from practicum.bots import sounds
from practicum.bots.sounds import SoundFile
from practicum.bots.words import Fields, number, string
from practicum.core.messages import MAX_NOTE_BYTES, VoiceNote


def is_sound(file: Fields) -> bool:
    named = sounds.is_sound(string(file.get("filename")), string(file.get("content_type")))
    return named or bool(file.get("waveform"))


def sound_file(file: Fields, client: discord.Client) -> SoundFile:
    size, url = number(file.get("size")), string(file.get("url"))
    fetch = _start_of if size > MAX_NOTE_BYTES else client.http.get_from_cdn
    return SoundFile(size, partial(fetch, url))


async def _start_of(url: str) -> bytes:
    async with httpx.AsyncClient(timeout=sounds.FETCH_SECONDS) as client:
        return await sounds.start_of(client, url, MAX_NOTE_BYTES)


class _VoiceFile(discord.File):
    def __init__(self, note: VoiceNote) -> None:
        super().__init__(io.BytesIO(base64.b64decode(note.ogg)), filename="voice-message.ogg")
        self._note = note

    def to_dict(self, index: int) -> dict[str, Any]:
        more = {"duration_secs": self._note.seconds, "waveform": self._note.waveform}
        return super().to_dict(index) | more


async def send(client: discord.Client, channel: int, name: str, note: VoiceNote) -> None:
    """Discord takes no text with one, and wants the file marked as audio."""
    nonce = hashlib.sha256(name.encode()).hexdigest()[:25]
    flags = discord.MessageFlags(voice=True)
    with handle_message_parameters(file=_VoiceFile(note), flags=flags, nonce=nonce) as parameters:
        for part in parameters.multipart or []:
            if "filename" in part:
                part["content_type"] = "audio/ogg"
        await client.http.send_message(channel, params=parameters)
