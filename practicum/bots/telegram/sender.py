"""Sending to Telegram within its limits. No parse mode is used, so that text stays text."""

import asyncio
import base64
import time
import warnings
import zlib
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial
from typing import Any

from telegram import (
    Bot,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    LinkPreviewOptions,
    Message,
    ReplyParameters,
)
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter

from practicum.bots import parts, voice_delivery
from practicum.bots.courier import UndeliverableError
from practicum.bots.telegram.updates import PLATFORM
from practicum.core.messages import Address, Button, Outgoing, VoiceNote
from practicum.core.store.drafts import Draft
from practicum.core.store.outbox import Delivery

TEXT_UNITS = 4096
CAPTION_UNITS = 1024
CALLBACK_BYTES = 64
ROW_CHARACTERS = 30
CHAT_GAP_SECONDS = 1.02
OVERALL_GAP_SECONDS = 1 / 28


class TelegramSender:
    platform = PLATFORM

    def __init__(self, bot: Bot, paced: bool = True) -> None:
        self._bot, self._paced = bot, paced
        self._free_at: dict[str, float] = {}
        self._all_free_at = 0.0
        self._quiet_until: dict[str, float] = {}

    async def send(self, delivery: Delivery) -> None:
        message = delivery.message
        quoted = message.quote or await asyncio.to_thread(delivery.platform_id, message.reply_to)
        if note := message.voice:
            send = partial(self._send_voice, delivery.to, note, quoted)
            return await voice_delivery.send_once(delivery, send)
        send_part = partial(self._send_part, delivery.to, message, quoted)
        await parts.send_in_parts(delivery, _texts(message), send_part)

    async def send_now(self, to: Address, message: Outgoing) -> None:
        """Send a short message that is in no outbox."""
        await self._send_part(to, message, message.quote, _texts(message)[0], True, True)

    async def show_typing(self, to: Address) -> None:
        await self._show(to.chat, partial(self._bot.send_chat_action, int(to.chat), "typing"))

    async def show_draft(self, draft: Draft) -> None:
        draft_id = zlib.crc32(draft.id.encode()) % 2**30 + 1
        chat, text = draft.to.chat, parts.directed(draft.text)
        await self._show(chat, partial(self._bot.send_message_draft, int(chat), draft_id, text))

    async def _show(self, chat: str, call: Callable[[], Awaitable[object]]) -> None:
        """Leave out a sign of progress while Telegram wants quiet: later it would be stale."""
        if time.monotonic() >= self._quiet_until.get(chat, 0):
            try:
                await call()
            except RetryAfter as error:
                self._keep_quiet(chat, error)

    def _keep_quiet(self, chat: str, error: RetryAfter) -> None:
        now = time.monotonic()
        self._quiet_until = {c: at for c, at in self._quiet_until.items() if at > now}
        self._quiet_until[chat] = max(self._quiet_until.get(chat, 0), now + seconds_to_wait(error))

    async def _send_voice(self, to: Address, note: VoiceNote, quoted: str | None) -> None:
        answers = ReplyParameters(int(quoted), allow_sending_without_reply=True) if quoted else None
        call = partial(
            self._bot.send_voice,
            int(to.chat),
            base64.b64decode(note.ogg),
            duration=timedelta(seconds=max(round(note.seconds), 1)),
            filename="voice.ogg",
            reply_parameters=answers,
        )
        await self._call(to.chat, call, urgent=False)

    async def _send_part(
        self, to: Address, message: Outgoing, quoted: str | None, text: str, first: bool, last: bool
    ) -> str:
        options: dict[str, Any] = {"chat_id": int(to.chat)}
        if first and quoted:
            options["reply_parameters"] = ReplyParameters(
                int(quoted), allow_sending_without_reply=True
            )
        if last and message.buttons:
            options["reply_markup"] = _keyboard(message.buttons)
        file = message.file if last else None
        call: Callable[[], Awaitable[Message]]
        if file and file.png:
            call = partial(
                self._bot.send_photo, photo=base64.b64decode(file.png), caption=text, **options
            )
        elif file:
            content = (file.text or "").encode("utf-8-sig")
            call = partial(
                self._bot.send_document,
                document=content,
                filename=file.name,
                caption=text,
                **options,
            )
        else:
            no_preview = LinkPreviewOptions(is_disabled=True)
            call = partial(
                self._bot.send_message, text=text, link_preview_options=no_preview, **options
            )
        return str((await self._call(to.chat, call, urgent=message.kind == "crisis")).message_id)

    async def _call(
        self, chat: str, call: Callable[[], Awaitable[Message]], urgent: bool
    ) -> Message:
        while True:
            if self._paced and not urgent:
                await self._wait_turn(chat)
            try:
                return await call()
            except RetryAfter as error:
                self._keep_quiet(chat, error)
                await asyncio.sleep(seconds_to_wait(error))
            except (Forbidden, BadRequest, ChatMigrated) as error:
                raise UndeliverableError(type(error).__name__) from None
            finally:
                now = time.monotonic()
                self._free_at = {c: at for c, at in self._free_at.items() if at > now}
                self._free_at[chat] = now + CHAT_GAP_SECONDS

    async def _wait_turn(self, chat: str) -> None:
        await asyncio.sleep(self._free_at.get(chat, 0) - time.monotonic())
        slot = max(self._all_free_at, time.monotonic())
        self._all_free_at = slot + OVERALL_GAP_SECONDS
        await asyncio.sleep(slot - time.monotonic())


def seconds_to_wait(error: RetryAfter) -> float:
    with warnings.catch_warnings(action="ignore"):  # the attribute's type is changing
        wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else float(wait)


def _texts(message: Outgoing) -> list[str]:
    return parts.split(
        parts.directed(message.text), CAPTION_UNITS if message.file else TEXT_UNITS
    ) or ["…"]


def _keyboard(buttons: list[Button]) -> InlineKeyboardMarkup:
    """Fill each row up to what a phone shows without cutting labels short."""
    rows: list[list[InlineKeyboardButton]] = []
    for button in buttons:
        if len(button.command.encode()) > CALLBACK_BYTES:
            continue
        used = sum(len(key.text) + 4 for key in rows[-1]) if rows else ROW_CHARACTERS
        if used + len(button.label) + 2 > ROW_CHARACTERS - 3:
            rows.append([])
        rows[-1].append(InlineKeyboardButton(button.label, callback_data=button.command))
    return InlineKeyboardMarkup(rows)
