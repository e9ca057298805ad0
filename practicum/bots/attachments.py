"""Fetching the text files that come with a message, within a size and a time."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any

from practicum.bots import words
from practicum.core import logs, textfile
from practicum.core.messages import Incoming, Kind

log = logging.getLogger(__name__)

MAX_BYTES = 256_000
"""For all of one message's files together."""
FETCH_SECONDS = 10.0
HURRIED_SECONDS = 2.0


@dataclass(frozen=True)
class TextFile:
    size: int
    """In bytes, as the platform states it. 0 if it does not."""
    fetch: Callable[[], Awaitable[bytes]]
    is_typed: bool = False
    """The platform made the file out of a long message."""


def is_text(name: str, media_type: str) -> bool:
    return media_type.startswith("text/") or name.lower().endswith((".txt", ".md", ".markdown"))


async def read(message: Incoming, files: Sequence[TextFile], hurry: asyncio.Event) -> Incoming:
    """Add the files' words to the message. If some cannot be had, its kind says why.

    Whoever is kept waiting can set `hurry`, which leaves the files `HURRIED_SECONDS` more.
    """
    if not files:
        return message
    room, fetches = MAX_BYTES, []
    for file in files:
        if file.size <= room:
            room -= file.size
            fetches.append((file, asyncio.create_task(_read_one(file))))
    await wait([task for _, task in fetches], hurry, FETCH_SECONDS)

    typed, enclosed = [message.text], [message.enclosed]
    kind: Kind = message.kind if len(fetches) == len(files) else "too_big"
    for file, task in fetches:
        text, fault = task.result() if task.done() and not task.cancelled() else ("", "not_fetched")
        (typed if file.is_typed else enclosed).append(text)
        kind = fault or kind
    update = {"text": words.lines(typed), "enclosed": words.lines(enclosed), "kind": kind}
    return words.bounded(Incoming.model_validate(message.model_dump() | update))


async def wait(fetches: Sequence[asyncio.Task[Any]], hurry: asyncio.Event, seconds: float) -> None:
    everything = asyncio.gather(*fetches, return_exceptions=True)
    ends: list[asyncio.Future[Any]] = [everything, asyncio.create_task(hurry.wait())]
    try:
        patience = seconds - HURRIED_SECONDS
        await asyncio.wait(ends, timeout=patience, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.wait([everything], timeout=HURRIED_SECONDS)
    finally:
        for task in [*fetches, ends[1]]:
            task.cancel()


async def _read_one(file: TextFile) -> tuple[str, Kind | None]:
    try:
        data = await file.fetch()
    except Exception as error:  # its own words may hold the file's address, and so the token
        log.warning("A file could not be fetched: %s", logs.describe(error))
        return "", "not_fetched"
    if len(data) > MAX_BYTES:
        return "", "too_big"
    try:
        text = await asyncio.to_thread(textfile.decode, data, "The file")
    except Exception:  # whatever the bytes do to the decoder, the message must go on
        return "", "not_text"
    return await asyncio.to_thread(words.unmarked, text), None
