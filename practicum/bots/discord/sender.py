"""Sending to Discord: to a DM or a thread, whichever is private enough and will take it."""

import asyncio
import base64
import contextlib
import hashlib
import io
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import discord

from practicum.bots import parts, voice_delivery
from practicum.bots.courier import UndeliverableError
from practicum.bots.discord import controls, markup, updates, voice
from practicum.bots.discord.threads import Threads
from practicum.core.catalogue import language_of, say
from practicum.core.messages import Address, File, Outgoing, VoiceNote
from practicum.core.store import discord as places
from practicum.core.store.discord import PLATFORM, Place
from practicum.core.store.drafts import Draft
from practicum.core.store.outbox import Delivery

_REFUSED = (400, 403, 404, 413)
_OPENING_DMS_TOO_FAST = 40003
_CANNOT_QUOTE = (50035, 160002)


@dataclass
class _Part:
    message: Outgoing
    text: str
    quoted: str | None = None
    position: int = 0
    is_last: bool = True


class DiscordSender:
    platform = PLATFORM

    def __init__(self, client: discord.Client, threads: Threads, reads_threads: bool) -> None:
        self._client, self._threads, self._reads_threads = client, threads, reads_threads

    async def send(self, delivery: Delivery) -> None:
        message, to = delivery.message, delivery.to
        if note := message.voice:
            send = partial(self._send_voice, to, message.id, note)
            return await voice_delivery.send_once(delivery, send)
        quoted = message.quote or await asyncio.to_thread(delivery.platform_id, message.reply_to)
        texts = markup.texts(message.text)

        async def send_part(text: str, first: bool, last: bool) -> str:
            # By identity: two parts may read the same, and each needs its own nonce.
            position = next(n for n, other in enumerate(texts) if other is text)
            part = _Part(message, text, quoted if first else None, position, last)
            sent = await self._route(to, part)
            if to.chat == to.user or str(sent.channel.id) != to.chat or not delivery.owner:
                await self._watch(delivery, sent)
            return updates.reference(sent.channel.id, sent.id)

        await parts.send_in_parts(delivery, texts, send_part)
        if delivery.owner is None:  # it may be the last word to someone who has been erased
            for place in await self._threads.drop_erased(int(to.user)):
                await self._mention(place.channel, "thread.closed", message)

    async def send_now(self, to: Address, message: Outgoing) -> None:
        """Send a short message that is in no outbox."""
        await self._route(to, _Part(message, markup.texts(message.text)[0], message.quote))

    async def show_typing(self, to: Address) -> None:
        channel = await self._dm(to) if to.chat == to.user else int(to.chat)
        await self._client.get_partial_messageable(channel).typing()

    async def show_draft(self, draft: Draft) -> None:
        """Show nothing: Discord has no draft, and only committed text may become a message."""

    async def _send_voice(self, to: Address, name: str, note: VoiceNote) -> None:
        if to.chat != to.user:
            with contextlib.suppress(discord.Forbidden):  # a server may not allow voice messages
                return await voice.send(self._client, int(to.chat), name, note)
        await voice.send(self._client, await self._dm(to), name, note)

    async def _route(self, to: Address, part: _Part) -> discord.Message:
        chat, message = int(to.chat), part.message
        is_crisis = message.kind == "crisis"
        is_private = is_crisis or (message.file is not None and message.file.png is None)
        in_thread = self._threads.is_thread(chat)
        if to.chat != to.user and not (is_private and in_thread):
            try:
                return await self._post(chat, part)
            except UndeliverableError:
                if not in_thread:
                    raise
                return await self._post(await self._dm(to), part)  # deleted, locked or hidden
        try:
            sent = await self._post(await self._dm(to), part)
        except UndeliverableError:
            threads = [chat] if in_thread else [p.channel for p in self._threads.of(int(to.user))]
            # Help that a moderator might read is better than none. An alert names someone else.
            if threads and is_crisis and (in_thread or message.buttons):
                return await self._post(threads[0], part)
            if threads:
                await self._mention(threads[0], "dm.closed", message)
            raise
        if in_thread and part.is_last:
            await self._mention(chat, "dm.sent", message)
        return sent

    async def _mention(self, thread: int, key: str, about: Outgoing) -> None:
        """Leave a line in a thread that gives nothing of the message away."""
        text = say(f"discord.{key}", language_of(about.text, ""))
        line = Outgoing(id=f"{about.id}:{key}", text=text)
        with contextlib.suppress(UndeliverableError):
            await self._post(thread, _Part(line, markup.texts(text)[0]))

    async def _watch(self, delivery: Delivery, sent: discord.Message) -> None:
        """The person may answer in a DM that the bot began, and may do so while it is down."""
        if sent.channel.id == await self._dm(delivery.to):
            place = Place(user=int(delivery.to.user), channel=sent.channel.id, cursor=sent.id)
            await asyncio.to_thread(places.watch, delivery.store, place, create=False)

    async def _dm(self, to: Address) -> int:
        try:
            return (await self._client.create_dm(discord.Object(int(to.user)))).id
        except discord.HTTPException as error:
            raise _judged(error) from None

    async def _post(self, channel: int, part: _Part) -> discord.Message:
        message = part.message
        nonce = hashlib.sha256(f"{message.id}:{part.position}:{channel}".encode()).hexdigest()
        options: dict[str, Any] = {"nonce": nonce[:25], "suppress_embeds": True}
        quoted_channel, _, quoted = (part.quoted or "").partition("/")
        if quoted_channel == str(channel):
            options["reference"] = discord.MessageReference(
                message_id=int(quoted), channel_id=channel, fail_if_not_exists=False
            )
        buttons = list(message.buttons)
        if self._threads.is_thread(channel) and not self._reads_threads:
            reply = controls.reply_button(language_of(message.text, ""))
            buttons = [*buttons[: controls.MAX_BUTTONS - 1], reply]
        if part.is_last and buttons:
            options["view"] = controls.view(buttons)
        if part.is_last and message.file:
            options["file"] = _attachment(message.file)
        try:
            return await self._client.get_partial_messageable(channel).send(part.text, **options)
        except discord.HTTPException as error:
            if "reference" in options and error.code in _CANNOT_QUOTE:
                return await self._post(channel, replace(part, quoted=None))
            raise _judged(error) from None


def _judged(error: discord.HTTPException) -> Exception:
    if error.status in _REFUSED and error.code != _OPENING_DMS_TOO_FAST:
        return UndeliverableError(f"Discord's error {error.code}, HTTP {error.status}")
    return error


def _attachment(file: File) -> discord.File:
    content = base64.b64decode(file.png) if file.png else (file.text or "").encode("utf-8-sig")
    return discord.File(io.BytesIO(content), filename=file.name)
