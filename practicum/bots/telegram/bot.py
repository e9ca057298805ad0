"""The Telegram bot. It confirms an update only after the store has it."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Sequence

from telegram import Bot, BotCommand, Update
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError
from telegram.request import HTTPXRequest

from practicum.bots.courier import Courier, UndeliverableError
from practicum.bots.reception import Reception
from practicum.bots.telegram import updates
from practicum.bots.telegram.sender import TelegramSender, seconds_to_wait
from practicum.core import languages, logs
from practicum.core.catalogue import command_menu, language_of, say
from practicum.core.errors import PracticumError
from practicum.core.messages import Incoming, Outgoing
from practicum.core.safety import first_aid
from practicum.core.settings import Settings
from practicum.core.store import cohorts
from practicum.core.store.connection import Store

log = logging.getLogger(__name__)

LONG_POLL_SECONDS = 25
RETRY_SECONDS = 1.0
GROUP_GAP_SECONDS = 5
_WRONG_TOKEN = "Telegram refused TELEGRAM_BOT_TOKEN. Copy the token again from @BotFather."


class TelegramBot:
    def __init__(self, store: Store, settings: Settings) -> None:
        if settings.telegram_bot_token is None:
            raise PracticumError("TELEGRAM_BOT_TOKEN is not set. Get a token from @BotFather.")
        self._store, self._settings = store, settings
        self.bot = Bot(
            settings.telegram_bot_token.get_secret_value().strip(),
            base_url=settings.telegram_api_url.rstrip("/") + "/bot",
            request=HTTPXRequest(connection_pool_size=32, read_timeout=15, pool_timeout=30),
        )
        self._sender = TelegramSender(self.bot, paced=settings.send_limit)
        self._reception = Reception(store, settings, self._sender, self._sender.send_now)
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
                await self._poll()
        finally:
            courier.cancel()
            await self.bot.shutdown()

    async def take(self, update: Update) -> bool:
        """Say whether Telegram may forget this update."""
        message = updates.incoming(update)
        if message and not updates.is_private(update):
            self._aside(self._point_to_private(message))
        elif message and not await self._reception.take(message):
            return False
        if update.callback_query:
            self._aside(self.bot.answer_callback_query(update.callback_query.id))
        return True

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
            if not self._settings.telegram_webhook_url:
                await self.bot.delete_webhook(drop_pending_updates=False)
        for language in languages.codes():
            menu = command_menu(self._settings.modes_on(updates.PLATFORM), language)
            with contextlib.suppress(Exception):
                await self.bot.set_my_commands(
                    [BotCommand(*entry) for entry in menu.items()],
                    language_code=None if language == languages.DEFAULT else language,
                )

    async def _poll(self) -> None:
        offset, complaint = None, ""
        while True:
            try:
                batch = await self.bot.get_updates(
                    offset, timeout=LONG_POLL_SECONDS, allowed_updates=updates.KINDS
                )
            except InvalidToken:
                raise PracticumError(_WRONG_TOKEN) from None
            except RetryAfter as error:
                await asyncio.sleep(seconds_to_wait(error))
            except Exception as error:
                if complaint != (complaint := _explain(error)):
                    log.error("%s", complaint)
                await asyncio.sleep(RETRY_SECONDS)
            else:
                offset, complaint = await self._take_batch(batch), ""

    async def _take_batch(self, batch: Sequence[Update]) -> int | None:
        """Return the next offset. After an empty batch there is none: ids may restart lower."""
        for position, update in enumerate(batch):
            if not await self.take(update):
                # Later updates wait their turn, but a crisis among them must not.
                for later in filter(updates.is_private, batch[position + 1 :]):
                    if message := updates.incoming(later):
                        await self._reception.answer_without_store(message)
                await asyncio.sleep(RETRY_SECONDS)
                return update.update_id
        return batch[-1].update_id + 1 if batch else None

    async def _point_to_private(self, message: Incoming) -> None:
        """Nothing from a group is stored, and nothing personal is said in one."""
        chat, now = message.address.chat, time.monotonic()
        if help_ := first_aid.answer(message, self._settings):
            private = message.address.model_copy(update={"chat": message.address.user})
            with contextlib.suppress(UndeliverableError):  # they may never have opened that chat
                await self._sender.send_now(private, help_.model_copy(update={"quote": None}))
        self._pointed_at = {
            c: at for c, at in self._pointed_at.items() if now - at < GROUP_GAP_SECONDS
        }
        if chat not in self._pointed_at:
            self._pointed_at[chat] = now
            text = say("group", language_of(message.text, message.locale), link=self.bot.link)
            await self._sender.send_now(message.address, Outgoing(text=text))

    def _aside(self, work: Awaitable[object]) -> None:
        async def attempt() -> None:
            with contextlib.suppress(TelegramError, UndeliverableError):
                await work

        task = asyncio.create_task(attempt())
        self._asides.add(task)
        task.add_done_callback(self._asides.discard)


def _explain(error: Exception) -> str:
    if isinstance(error, Conflict):
        return "Another program is reading this bot's updates. Stop it, or use another token."
    if isinstance(error, TelegramError):
        return f"Telegram did not answer ({type(error).__name__}). Still trying."
    return f"Telegram's answer was unreadable ({logs.describe(error)}). Still trying."
