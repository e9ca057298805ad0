"""Sending a long message in parts, so that a restart resumes after the last part sent."""

import asyncio
import re
from collections.abc import Awaitable, Callable

from practicum.core import languages
from practicum.core.store.errors import OutageError
from practicum.core.store.outbox import Delivery

RECORD_AGAIN_SECONDS = 0.5
_BREAKS = ("\n\n", "\n", ". ", " ")
_COMMAND = re.compile(r"(?<![\w/.])/[a-z]+(?: [A-Za-z0-9_:-]+\b)?")
_ASCII = re.compile(r"[ -~]+")
_NUMBER = re.compile(r"(?<!\d)\d+(?: \d+)+")

SendPart = Callable[[str, bool, bool], Awaitable[str]]
"""Takes the text and whether it is the first and the last part. Returns the platform's id."""


def units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def split(text: str, limit: int) -> list[str]:
    """Cut at the largest break that leaves each part within `limit` UTF-16 units."""
    parts = []
    while units(text) > limit:
        end = limit
        while (excess := units(text[:end]) - limit) > 0:
            end -= (excess + 1) // 2
        breaks = (text.rfind(mark, end // 2, end) + len(mark) for mark in _BREAKS)
        end = next((found for found in breaks if found > max(end // 2, 2)), end)
        parts.append(text[:end])
        text = text[end:]
    return [part.strip() for part in [*parts, text] if part.strip()]


def directed(text: str) -> str:
    """Keep commands and phone numbers left to right inside right-to-left lines."""
    lines = []
    for line in text.split("\n"):
        language = languages.by_script(_ASCII.sub("", line))
        if language and language.direction == "rtl":
            line = _NUMBER.sub("\u2066\\g<0>\u2069", _COMMAND.sub("\u200e\\g<0>\u200f", line))
            line = "\u200f" + line
        lines.append(line)
    return "\n".join(lines)


async def send_in_parts(delivery: Delivery, texts: list[str], send: SendPart) -> None:
    for index, text in enumerate(texts):
        name = delivery.message.id + (f":{index}" if index else "")
        is_last = index == len(texts) - 1
        if len(texts) == 1 or not await asyncio.to_thread(delivery.platform_id, name):
            await asyncio.to_thread(delivery.begin, name)
            sent = await send(text, index == 0, is_last)
            await _record(delivery, name, sent, is_last)
        elif is_last:
            await asyncio.to_thread(delivery.acknowledge)


async def _record(delivery: Delivery, name: str, sent: str, done: bool) -> None:
    """Outwait a store that is down: giving up here would send the part a second time."""
    while True:
        try:
            return await asyncio.to_thread(delivery.record, name, sent, done=done)
        except OutageError:
            await asyncio.sleep(RECORD_AGAIN_SECONDS)
