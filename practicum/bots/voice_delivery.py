"""Sending the patient's voice note. It gets one short try, since text may be waiting behind it."""

import asyncio
from collections.abc import Awaitable, Callable

from practicum.bots.courier import UndeliverableError
from practicum.core.store.outbox import Delivery

SEND_SECONDS = 5


async def send_once(delivery: Delivery, send: Callable[[], Awaitable[object]]) -> None:
    try:
        async with asyncio.timeout(SEND_SECONDS):
            await send()
    except Exception as error:
        raise UndeliverableError(f"a voice note, {type(error).__name__}") from None
    await asyncio.to_thread(delivery.acknowledge)
