"""Receiving updates by webhook. Telegram gets its 200 only once the store has the update."""

import asyncio
import hmac
from collections.abc import Awaitable, Callable

from aiohttp import web
from telegram import Bot, Update
from telegram.error import TelegramError

from practicum.bots.telegram.updates import KINDS
from practicum.core.errors import PracticumError
from practicum.core.settings import Settings
from practicum.core.store.connection import Store

MAX_BODY_BYTES = 1_000_000


async def serve(
    bot: Bot, store: Store, settings: Settings, take: Callable[[Update], Awaitable[bool]]
) -> None:
    given = settings.telegram_webhook_secret
    secret = given.get_secret_value() if given else store.vault.digest("webhook")

    async def receive(request: web.Request) -> web.Response:
        claimed = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not hmac.compare_digest(claimed.encode(errors="replace"), secret.encode()):
            return web.Response(status=403)
        try:
            update = Update.de_json(await request.json(), bot)
        except (ValueError, TypeError, AttributeError, KeyError, RecursionError):
            return web.Response(status=400)
        return web.Response(status=200 if await take(update) else 503)

    application = web.Application(client_max_size=MAX_BODY_BYTES)
    application.router.add_post("/{path:.*}", receive)
    runner = web.AppRunner(application, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, settings.listen, settings.telegram_webhook_port).start()
        # One connection keeps each person's messages in order.
        await bot.set_webhook(
            str(settings.telegram_webhook_url),
            max_connections=1,
            allowed_updates=KINDS,
            secret_token=secret,
        )
        await asyncio.Event().wait()
    except OSError as error:
        raise PracticumError(
            f"Cannot listen for Telegram: {error.strerror}. Change TELEGRAM_WEBHOOK_PORT."
        ) from None
    except TelegramError:
        raise PracticumError(
            "Telegram refused TELEGRAM_WEBHOOK_URL. It must be a public HTTPS address."
        ) from None
    finally:
        await runner.cleanup()
