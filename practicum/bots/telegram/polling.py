"""Receiving updates by polling. The offset passes an update only once the store has it."""

import asyncio
import contextlib
import logging
import warnings
from collections.abc import Callable

from telegram import Bot
from telegram.error import Conflict, EndPointNotFound, InvalidToken, RetryAfter, TelegramError

from practicum.bots.telegram.intake import Arrival
from practicum.bots.telegram.sender import seconds_to_wait
from practicum.bots.telegram.updates import KINDS
from practicum.bots.words import Fields, number, records
from practicum.core import logs

log = logging.getLogger(__name__)

LONG_POLL_SECONDS = 25
RETRY_SECONDS = 1.0
LOOK_AHEAD_SECONDS = 0.25
"""While an update is not stored, Telegram is asked this often for the ones behind it."""
BATCH = 100
"""Telegram shows no more than this many updates, counted from the first that is not confirmed."""

Take = Callable[[Fields], Arrival | None]


async def serve(bot: Bot, take: Take) -> None:
    """Poll until cancelled, or until Telegram refuses the token with `InvalidToken`."""
    warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'")  # see `payloads`
    offset, complaint = None, ""
    taken: dict[int, Arrival | None] = {}
    is_unhooked = await _unhook(bot)
    while True:
        try:
            batch = await _fetch(bot, offset)
        except (InvalidToken, EndPointNotFound):
            raise InvalidToken from None
        except RetryAfter as error:
            await asyncio.sleep(seconds_to_wait(error))
        except Exception as error:
            if complaint != (complaint := _explain(error)):
                log.error("%s", complaint)
            await asyncio.sleep(RETRY_SECONDS)
            if isinstance(error, Conflict) and not is_unhooked:
                is_unhooked = await _unhook(bot)
        else:
            taken = {id_: taken[id_] if id_ in taken else take(batch[id_]) for id_ in batch}
            offset, complaint = await _next_offset(taken), ""


async def _fetch(bot: Bot, offset: int | None) -> dict[int, Fields]:
    batch = await bot.do_api_request(
        "getUpdates",
        {"offset": offset, "timeout": LONG_POLL_SECONDS, "allowed_updates": KINDS},
        read_timeout=LONG_POLL_SECONDS + 5,
    )
    if not isinstance(batch, list):
        raise TypeError
    return {number(update.get("update_id")): update for update in records(batch)}


async def _next_offset(taken: dict[int, Arrival | None]) -> int | None:
    """After an empty batch there is none: ids may restart lower."""
    arrivals = {id_: arrival for id_, arrival in taken.items() if arrival}
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(LOOK_AHEAD_SECONDS):
            for arrival in arrivals.values():
                await arrival.tried.wait()
            if not all(arrival.is_stored for arrival in arrivals.values()):
                await asyncio.sleep(LOOK_AHEAD_SECONDS)
    if len(taken) >= BATCH:  # others may be waiting out of sight
        for arrival in arrivals.values():
            arrival.hurry.set()
    waiting = (id_ for id_, arrival in arrivals.items() if not arrival.is_stored)
    return next(waiting, max(taken) + 1 if taken else None)


async def _unhook(bot: Bot) -> bool:
    """Remove a webhook from an earlier run, with which Telegram refuses every poll."""
    try:
        return await bot.delete_webhook(drop_pending_updates=False)
    except RetryAfter as error:
        await asyncio.sleep(seconds_to_wait(error))
    except Exception as error:
        log.debug("A webhook may still be set: %s", logs.describe(error))
    return False


def _explain(error: Exception) -> str:
    if isinstance(error, Conflict) and "webhook" in error.message.lower():
        return "This bot has a webhook, so it cannot poll. Stop whatever else uses its token."
    if isinstance(error, Conflict):
        return "Another program is reading this bot's updates. Stop it, or use another token."
    if isinstance(error, TelegramError):
        return f"Telegram did not answer ({type(error).__name__}). Still trying."
    return f"Telegram's answer was unreadable ({logs.describe(error)}). Still trying."
