"""Fetching the sound that comes with a message, within a size and a time. A bot never decodes it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

import httpx

from practicum.bots import attachments
from practicum.core import logs
from practicum.core.messages import MAX_NOTE_BYTES, Incoming, Note, NoteFault

log = logging.getLogger(__name__)

FETCH_SECONDS = 20.0
_ENDINGS = tuple(f".{e}" for e in "ogg oga opus mp3 m4a aac wav flac amr webm mp4 mov".split())


@dataclass(frozen=True)
class SoundFile:
    size: int
    """In bytes, as the platform states it. 0 if it does not."""
    fetch: Callable[[], Awaitable[bytes]]


def is_sound(name: str, media_type: str) -> bool:
    return media_type.startswith(("audio/", "video/")) or name.lower().endswith(_ENDINGS)


def note_of(files: Sequence[bytes], fault: NoteFault | None = None) -> Note:
    """Keep the start of what is too big, so that it can still be screened."""
    kept, room = [], MAX_NOTE_BYTES
    for file in files:
        kept += [file[:room]] * (room > 0)
        room -= len(file)
    return Note(files=kept, fault="too_big" if room < 0 else fault)


async def read(message: Incoming, files: Sequence[SoundFile], hurry: asyncio.Event) -> Incoming:
    """Add the sound to the message. If some cannot be had, the note's fault says why."""
    if not files:
        return message
    room, fetches = MAX_NOTE_BYTES, []
    for file in files:
        if room >= 0:
            fetches.append(asyncio.create_task(_fetch(file)))
        room -= file.size
    await attachments.wait(fetches, hurry, FETCH_SECONDS)
    found = [task.result() if task.done() and not task.cancelled() else None for task in fetches]
    fault: NoteFault | None = "too_big" if room < 0 else "not_fetched" if None in found else None
    note = note_of([data for data in found if data is not None], fault)
    return message.model_copy(update={"note": note})


async def start_of(client: httpx.AsyncClient, url: str, limit: int) -> bytes:
    """Stop soon after the limit, which the platforms' libraries cannot."""
    data = bytearray()
    async with client.stream("GET", url) as file:
        async for chunk in file.raise_for_status().aiter_bytes():
            data += chunk
            if len(data) > limit:
                break
    return bytes(data)


async def _fetch(file: SoundFile) -> bytes | None:
    try:
        return await file.fetch()
    except Exception as error:  # its own words may hold the file's address, and so the token
        log.warning("A voice note could not be fetched: %s", logs.describe(error))
        return None
