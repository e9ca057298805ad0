"""The Telegram bot. It confirms an update only after the store has it."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable

from telegram import Bot, BotCommand
from telegram.error import InvalidToken, TelegramError
from telegram.request import HTTPXRequest

from practicum.bots import attachments
from practicum.bots.courier import Courier, UndeliverableError
from practicum.bots.reception import Reception
from practicum.bots.telegram import payloads, polling, updates
from practicum.bots.telegram.files import Files
from practicum.bots.telegram.intake import Arrival, Intake
from practicum.bots.telegram.sender import TelegramSender
from practicum.bots.words import Fields
from practicum.core import languages
from practicum.core.catalogue import command_menu, language_of, say
from practicum.core.errors import PracticumError
from practicum.core.messages import Outgoing
from practicum.core.safety import first_aid
from practicum.core.settings import Settings
from practicum.core.store import cohorts
from practicum.core.store.connection import Store

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0
GROUP_GAP_SECONDS = 5
_WRONG_TOKEN = "Telegram refused TELEGRAM_BOT_TOKEN. Copy the token again from @BotFather."


class TelegramBot:
    def __init__(self, store: Store, settings: Settings) -> None:
        if settings.telegram_bot_token is None:
            raise PracticumError("TELEGRAM_BOT_TOKEN is not set. Get a token from @BotFather.")
        self._store, self._settings = store, settings
        token = settings.telegram_bot_token.get_secret_value().strip()
        api_url = settings.telegram_api_url.rstrip("/")
        self.bot = Bot(
            token,
            base_url=f"{api_url}/bot",
            request=HTTPXRequest(connection_pool_size=32, read_timeout=15, pool_timeout=30),
            get_updates_request=payloads.Request(connection_pool_size=1),
        )
        self._files = Files(api_url, token)
        self._sender = TelegramSender(self.bot, paced=settings.send_limit)
        reception = Reception(store, settings, self._sender, self._sender.send_now)
        self._intake = Intake(reception, settings)
        self._pointed_at: dict[str, float] = {}
        self._asides: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        await self._sign_in()
        courier = asyncio.create_task(Courier(self._store, self._sender).run())
        try:
            await self._introduce()
            log.info("Telegram: @%s is listening.", self.bot.username)
            if self._settings.telegram_webhook_url:
                from practicum.bots.telegram import webhook

                await webhook.serve(self.bot, self._store, self._settings, self.take)
            else:
                await polling.serve(self.bot, self.take)
        except InvalidToken:
            raise PracticumError(_WRONG_TOKEN) from None
        finally:
            courier.cancel()
            self._intake.close()
            await self._files.close()
            await self.bot.shutdown()

    def take(self, update: Fields) -> Arrival | None:
        """Telegram may forget the update once this arrival is stored, or at once if there is none."""
        heard = updates.heard(update, self.bot.id)
        if heard is None:
            return None
        if heard.press:
            self._aside(self.bot.answer_callback_query(heard.press))
        if heard.is_private:
            spoken = [self._files.sound(file) for file in heard.sounds]
            return self._intake.add(heard.message, self._files.of(heard.document), spoken)
        self._aside(self._point_to_private(heard))
        return None

    async def _sign_in(self) -> None:
        warned = False
        while True:
            try:
                return await self.bot.initialize()
            except InvalidToken:
                raise PracticumError(_WRONG_TOKEN) from None
            except (TelegramError, TypeError, ValueError):
                if not warned:
                    log.error(
                        "Telegram is unreachable. Check the network and TELEGRAM_API_URL. Still trying."
                    )
                warned = True
                await asyncio.sleep(RETRY_SECONDS)

    async def _introduce(self) -> None:
        """Publish the command menu, and leave the bot's name where invite links are made."""
        with contextlib.suppress(Exception):  # none of this is needed to serve anyone
            cohorts.set_telegram_bot(self._store, self.bot.username)
        for language in languages.codes():
            menu = command_menu(self._settings.modes_on(updates.PLATFORM), language)
            with contextlib.suppress(Exception):
                await self.bot.set_my_commands(
                    [BotCommand(*entry) for entry in menu.items()],
                    language_code=None if language == languages.DEFAULT else language,
                )

    async def _point_to_private(self, heard: updates.Heard) -> None:
        """Nothing from a group is stored, and nothing personal is said in one."""
        files = self._files.of(heard.document)
        message = await attachments.read(heard.message, files, asyncio.Event())
        if help_ := await asyncio.to_thread(first_aid.answer, message, self._settings):
            private = message.address.model_copy(update={"chat": message.address.user})
            with contextlib.suppress(UndeliverableError):  # they may never have opened that chat
                await self._sender.send_now(private, help_.model_copy(update={"quote": None}))
        chat, now = message.address.chat, time.monotonic()
        self._pointed_at = {
            c: at for c, at in self._pointed_at.items() if now - at < GROUP_GAP_SECONDS
        }
        if chat not in self._pointed_at and message.kind != "title":
            self._pointed_at[chat] = now
            text = say("group", language_of(message.words, message.locale), link=self.bot.link)
            await self._sender.send_now(message.address, Outgoing(text=text))

    def _aside(self, work: Awaitable[object]) -> None:
        async def attempt() -> None:
            with contextlib.suppress(TelegramError, UndeliverableError):
                await work

        task = asyncio.create_task(attempt())
        self._asides.add(task)
        task.add_done_callback(self._asides.discard)
