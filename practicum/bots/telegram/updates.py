"""Telegram's updates, as platform-neutral messages."""

from typing import Any

from telegram import Message, Update

from practicum.core.messages import Address, Incoming

PLATFORM = "telegram"
KINDS = [Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY]


def incoming(update: Update) -> Incoming | None:
    """Return what a person said, in any kind of chat, or None for anything else."""
    user, chat, message = update.effective_user, update.effective_chat, update.effective_message
    if user is None or user.is_bot:
        return None
    fields: dict[str, Any]
    if update.callback_query:
        fields = {"text": update.callback_query.data or ""}
    elif message and (kind := _kind(message)):
        fields = {
            "kind": "edit" if update.edited_message else kind,
            "text": message.text or message.caption or "",
            "ref": str(message.message_id),
        }
    else:
        return None
    address = Address(platform=PLATFORM, user=str(user.id), chat=str(chat.id if chat else user.id))
    return Incoming(
        id=f"{user.id}:{update.update_id}",
        address=address,
        name=user.full_name,
        locale=user.language_code or "",
        **fields,
    )


def is_private(update: Update) -> bool:
    return update.effective_chat is None or update.effective_chat.type == "private"


def _kind(message: Message) -> str | None:
    if message.text:
        return "text"
    if message.sticker:
        return "sticker"
    if message.photo or message.animation:
        return "photo"
    if message.voice or message.audio or message.video or message.video_note:
        return "voice"
    return "other" if message.effective_attachment or message.caption else None
