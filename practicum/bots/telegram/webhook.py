"""Receiving updates by webhook. Telegram gets its 200 only once the store has the update."""

import asyncio
import hmac
import logging

from aiohttp import web
from telegram import Bot
from telegram.error import BadRequest, NetworkError, RetryAfter, TelegramError

from practicum.bots.telegram import payloads
from practicum.bots.telegram.polling import RETRY_SECONDS, Take
from practicum.bots.telegram.sender import seconds_to_wait
from practicum.bots.telegram.updates import KINDS
from practicum.bots.words import fields
from practicum.core.errors import PracticumError
from practicum.core.settings import Settings
from practicum.core.store.connection import Store

log = logging.getLogger(__name__)

MAX_BODY_BYTES = 16_000_000
CONNECTIONS = 40
"""An update holds one while its file is fetched. Telegram sends a chat's messages one at a time."""


async def serve(bot: Bot, store: Store, settings: Settings, take: Take) -> None:
    given = settings.telegram_webhook_secret
    secret = given.get_secret_value() if given else store.vault.digest("webhook")

    async def receive(request: web.Request) -> web.Response:
        claimed = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not hmac.compare_digest(claimed.encode(errors="replace"), secret.encode()):
            return web.Response(status=403)
        try:
            update = fields(payloads.parse(await request.read()))
        except ValueError:
            update = {}
        if not isinstance(update.get("update_id"), int):
            log.warning("The webhook was sent something that is not an update.")
            return web.Response(status=400)
        if arrival := take(update):
            await arrival.tried.wait()
        return web.Response(status=503 if arrival and not arrival.is_stored else 200)

    application = web.Application(client_max_size=MAX_BODY_BYTES)
    application.router.add_post("/{path:.*}", receive)
    runner = web.AppRunner(application, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, settings.listen, settings.telegram_webhook_port).start()
        await _register(bot, str(settings.telegram_webhook_url), secret)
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


async def _register(bot: Bot, url: str, secret: str) -> None:
    warned = False
    while True:
        try:
            await bot.set_webhook(
                url, max_connections=CONNECTIONS, allowed_updates=KINDS, secret_token=secret
            )
            return
        except RetryAfter as error:
            await asyncio.sleep(seconds_to_wait(error))
        except BadRequest:
            raise
        except NetworkError:
            if not warned:
                log.error("Telegram did not answer when given the webhook. Still trying.")
            warned = True
            await asyncio.sleep(RETRY_SECONDS)
