"""The doctor's checks on the bots' tokens. They read no update, so a running bot is undisturbed."""

import asyncio
from collections.abc import Iterator

import aiohttp
from discord import ApplicationFlags, HTTPException, LoginFailure, Permissions
from discord.http import HTTPClient
from discord.utils import oauth_url
from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from practicum.bots.discord.threads import PERMISSIONS
from practicum.cli.doctor.finding import Finding
from practicum.core.errors import PracticumError
from practicum.core.settings import Settings

PATIENCE_SECONDS = 20


def telegram(settings: Settings) -> Iterator[Finding]:
    if settings.telegram_bot_token is None:
        yield Finding("telegram", "skip", "TELEGRAM_BOT_TOKEN is not set.")
        return
    token = settings.telegram_bot_token.get_secret_value().strip()
    try:
        yield from asyncio.run(_ask_telegram(token, settings))
    except InvalidToken:
        raise PracticumError(
            "Telegram refused TELEGRAM_BOT_TOKEN. Copy the token again from @BotFather."
        ) from None
    except (TelegramError, TypeError, ValueError):
        raise PracticumError(
            "Telegram is unreachable. Check the network and TELEGRAM_API_URL."
        ) from None


async def _ask_telegram(token: str, settings: Settings) -> list[Finding]:
    async with Bot(token, base_url=settings.telegram_api_url.rstrip("/") + "/bot") as bot:
        found = [Finding("telegram", "ok", f"The token is that of @{bot.username}.")]
        if settings.telegram_webhook_url:
            webhook = await bot.get_webhook_info()
            if webhook.url != settings.telegram_webhook_url:
                detail = "The webhook is not registered."
                found.append(Finding("telegram", "warn", detail, "Start `practicum bot telegram`."))
            elif webhook.last_error_date and webhook.pending_update_count:
                detail = f"The webhook is failing, and {webhook.pending_update_count} updates wait."
                fix = "Have TELEGRAM_WEBHOOK_URL forwarded, over HTTPS, to TELEGRAM_WEBHOOK_PORT."
                found.append(Finding("telegram", "fail", detail, fix))
    return found


def discord(settings: Settings) -> Iterator[Finding]:
    if settings.discord_bot_token is None:
        yield Finding("discord", "skip", "DISCORD_BOT_TOKEN is not set.")
        return
    token = settings.discord_bot_token.get_secret_value().strip()
    try:
        yield from asyncio.run(asyncio.wait_for(_ask_discord(token), PATIENCE_SECONDS))
    except (LoginFailure, ValueError):
        raise PracticumError(
            "Discord refused DISCORD_BOT_TOKEN. Reset it under Bot in the Developer Portal."
        ) from None
    except (HTTPException, aiohttp.ClientError, OSError):
        raise PracticumError("Discord is unreachable. Check the network, and try again.") from None


async def _ask_discord(token: str) -> list[Finding]:
    client = HTTPClient(asyncio.get_running_loop())
    try:
        user = await client.static_login(token)
        application = await client.application_info()
        servers = await client.get_guilds(200)
    finally:
        await client.close()
    found = [Finding("discord", "ok", f"The token is that of {user['username']}.")]
    flags = ApplicationFlags._from_value(application.get("flags", 0))
    if not (flags.gateway_message_content or flags.gateway_message_content_limited):
        detail = (
            "The message content intent is off, so in threads people must use the Reply button."
        )
        fix = "Switch on Message Content Intent under Bot in the Developer Portal."
        found.append(Finding("discord", "warn", detail, fix))
    invite = f"Open {oauth_url(application['id'], permissions=PERMISSIONS)}"
    if not servers:
        found.append(Finding("discord", "warn", "The bot is in no server.", invite))
    for server in servers:
        held = Permissions(int(server.get("permissions", 0)))
        missing = [name for name, needed in PERMISSIONS if needed and not getattr(held, name)]
        if missing and not held.administrator:
            names = ", ".join(name.replace("_", " ") for name in missing)
            detail = f"In {server['name']}, the bot lacks: {names}."
            found.append(Finding("discord", "fail", detail, invite))
    return found
