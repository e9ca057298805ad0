"""A stalled file never keeps a crisis waiting. The bots run here, so that files get an hour."""

import asyncio
import contextlib
import threading

import discord
import pytest
import yarl
from pydantic import SecretStr

from practicum.bots import attachments
from practicum.bots.discord import bot as discord_bot
from practicum.bots.telegram import files
from practicum.bots.telegram.bot import TelegramBot
from practicum.bots.telegram.polling import BATCH
from tests.bots.test_telegram_words import W
from tests.kit import discord_server, telegram_server
from tests.kit.loopback import wait_for


@pytest.fixture
def stall(monkeypatch):
    for module in (attachments, files):
        monkeypatch.setattr(module, "FETCH_SECONDS", 3600)
    yield (gate := threading.Event())
    gate.set()


@contextlib.asynccontextmanager
async def started(work):
    task = asyncio.create_task(work)
    try:
        yield
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)


async def helped(server, user):
    await asyncio.to_thread(
        wait_for, lambda: any("findahelpline" in sent["text"] for sent in server.sent[user])
    )


@pytest.mark.parametrize(("user", "between"), [(7, 0), (8, BATCH)])
async def test_on_telegram_behind_ones_own_file_or_a_full_batch(
    service, telegram, stall, user, between
):
    pointed = {
        "telegram_api_url": telegram.url,
        "telegram_bot_token": SecretStr(telegram_server.TOKEN),
    }
    telegram.write(7, document=telegram.document("a.txt", lambda: stall.wait() and None))
    for _ in range(between):
        telegram.write(9, pinned_message={})
    telegram.write(user, W)
    async with started(
        TelegramBot(service.store, service.settings.model_copy(update=pointed)).run()
    ):
        await helped(telegram, user)
    assert telegram.called("getFile")


async def test_on_discord_behind_ones_own_file(service, stall, monkeypatch):
    settings = service.settings.model_copy(
        update={"discord_bot_token": SecretStr(discord_server.TOKEN)}
    )
    with discord_server.DiscordServer() as server:
        monkeypatch.setattr(discord.http.Route, "BASE", f"{server.url}/api")
        gateway = yarl.URL(server.gateway)
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        async with started(discord_bot.serve(service.store, settings)):
            await asyncio.to_thread(wait_for, lambda: server.sessions)
            server.write(7, attachments=[server.attachment("a.txt", lambda: stall.wait() and None)])
            server.write(7, W)
            await helped(server, 7)
        assert server.sent[7]
        stall.set()
