"""Telegram's updates, as platform-neutral messages."""

import contextlib
import logging
from dataclasses import dataclass, field
from typing import Any

from practicum.bots import attachments, sounds, words
from practicum.bots.telegram import payloads, rich
from practicum.bots.words import Fields, fields, number, records, string
from practicum.core.messages import Address, Incoming, Kind

log = logging.getLogger(__name__)

PLATFORM = "telegram"
KINDS = ["message", "edited_message", "callback_query"]
NAME_CHARACTERS = 200

_SOUNDS = ("voice", "voice_note", "audio", "video", "video_note")
_KIND_OF_FIELD: dict[str, Kind] = {
    "forward_origin": "forward",
    "story": "forward",
    "sticker": "sticker",
    **dict.fromkeys(["photo", "live_photo", "animation", "paid_media"], "photo"),
    **dict.fromkeys(_SOUNDS, "voice"),
    **dict.fromkeys(["poll", "poll_option_added"], "poll"),
    **dict.fromkeys(["checklist", "checklist_tasks_added"], "checklist"),
    **dict.fromkeys(["venue", "location"], "place"),
    **dict.fromkeys(["contact", "users_shared", "chat_shared"], "contact"),
    **dict.fromkeys(["new_chat_title", "forum_topic_created", "forum_topic_edited"], "title"),
}
_SERVICE = frozenset({
    "boost_added", "channel_chat_created", "chat_background_set", "chat_owner_changed",
    "chat_owner_left", "checklist_tasks_done", "connected_website", "delete_chat_photo",
    "direct_message_price_changed", "forum_topic_closed", "forum_topic_reopened",
    "general_forum_topic_hidden", "general_forum_topic_unhidden", "giveaway_completed",
    "giveaway_created", "group_chat_created", "left_chat_member", "managed_bot_created",
    "message_auto_delete_timer_changed", "migrate_from_chat_id", "migrate_to_chat_id",
    "new_chat_members", "new_chat_photo", "paid_message_price_changed", "pinned_message",
    "poll_option_deleted", "proximity_alert_triggered", "refunded_payment", "successful_payment",
    "suggested_post_approval_failed", "suggested_post_approved", "suggested_post_paid",
    "suggested_post_refunded", "supergroup_chat_created", "video_chat_ended",
    "video_chat_participants_invited", "video_chat_scheduled", "video_chat_started",
    "write_access_allowed",
})  # fmt: skip
"""Events in a chat that hold no words of the sender's."""
_NOT_SAID = _SERVICE | {
    # Who and where
    "from", "chat", "user", "users", "origin", "forward_origin", "forward_from",
    "forward_from_chat", "forward_sender_name", "forward_signature", "sender_chat", "sender_tag",
    "sender_business_bot", "author_signature", "via_bot", "guest_bot_caller_user",
    "guest_bot_caller_chat", "direct_messages_topic", "added_by_user", "added_by_chat",
    "completed_by_user", "completed_by_chat", "chats", "winners", "publisher_chat",
    # Earlier messages, which were read when they came
    "reply_to_message", "reply_to_story", "checklist_message", "poll_message",
    "suggested_post_message",
    # Codes and layout
    "sticker", "passport_data", "suggested_post_info", "qualities", "callback_data", "currency",
    "country_codes", "phone_number", "align", "valign", "language", "date_time_format",
    "email_address", "bank_card_number", "username", "hashtag", "cashtag", "bot_command",
    "anchor_name", "reference_name",
}  # fmt: skip


@dataclass(frozen=True)
class Heard:
    message: Incoming
    is_private: bool
    document: Fields = field(default_factory=dict)
    """A text file whose words are still to be fetched."""
    press: str = ""
    """The id of a button's press, which Telegram wants acknowledged."""
    sounds: list[Fields] = field(default_factory=list)
    """Voice notes, audio files and videos, still to be fetched."""


def heard(update: Fields, bot: int) -> Heard | None:
    """Return what a person said, in any kind of chat, or None for anything else."""
    is_edit, press = "edited_message" in update, fields(update.get("callback_query"))
    message = fields(update.get("message") or update.get("edited_message") or press.get("message"))
    sender, chat = fields((press or message).get("from")), fields(message.get("chat"))
    is_private = chat.get("type", "private") == "private"
    user = number(sender.get("id")) or (number(chat.get("id")) if is_private else 0)
    if not user and is_private and any(kind in update for kind in KINDS):
        log.warning("Telegram sent a message with no sender, so nobody could be answered.")
    if not user or sender.get("is_bot") is True:
        return None
    content: dict[str, Any] | None = {"text": string(press.get("data"))}
    if not press and (content := _content(message, bot, is_edit)) and not is_private:
        content["enclosed"] = words.lines([content["enclosed"], _own_earlier_words(message, bot)])
    if content is None:
        return None
    name = f"{string(sender.get('first_name'))} {string(sender.get('last_name'))}"
    locale = string(sender.get("language_code"))
    incoming = Incoming(
        id=f"{user}:{number(update.get('update_id'))}",
        address=Address(
            platform=PLATFORM, user=str(user), chat=str(number(chat.get("id")) or user)
        ),
        name=name.strip()[:NAME_CHARACTERS],
        locale=locale[:NAME_CHARACTERS] if locale.isascii() else "",
        **content,
    )
    document = {} if _is_ours(message, bot) else _text_file(message)
    spoken = [] if press or _is_ours(message, bot) else _sound_files(message)
    return Heard(words.bounded(incoming), is_private, document, string(press.get("id")), spoken)


def _content(message: Fields, bot: int, is_edit: bool) -> dict[str, Any] | None:
    rest = dict(message)
    formatted, blocks = rich.plain(rest.pop("rich_message", None))
    typed = [rest.pop(name) for name in ("text", "caption") if isinstance(rest.get(name), str)]
    text = words.lines([*typed, formatted])
    if _is_ours(fields(message.get("reply_to_message")) or message.get("external_reply"), bot):
        rest.pop("quote", None)
        rest.pop("external_reply", None)
    if data := string(fields(rest.get("web_app_data")).get("data")):
        with contextlib.suppress(ValueError):  # as JSON, its words would read as quotations
            rest["web_app_data"] = rest["web_app_data"] | {"data": payloads.parse(data.encode())}
    enclosed = words.found_in([rest, blocks], _NOT_SAID)

    kind = _kind(message, blocks, has_text=bool(text))
    if not text and _is_event(message, kind, enclosed, is_edit):
        return None
    if kind == "forward":
        text, enclosed = "", "" if _is_ours(message, bot) else words.lines([text, enclosed])
    ref = str(number(message.get("message_id")) or "") or None
    return {"kind": "edit" if is_edit else kind, "text": text, "enclosed": enclosed, "ref": ref}


def _kind(message: Fields, blocks: Fields, has_text: bool) -> Kind:
    for name, kind in _KIND_OF_FIELD.items():
        if name in message or name in blocks:
            return kind
    if _text_file(message):
        return "file"
    if _sound_files(message):
        return "voice"
    return "text" if has_text and "caption" not in message else "other"


def _is_event(message: Fields, kind: Kind, enclosed: str, is_edit: bool) -> bool:
    if kind == "title":  # a topic's new icon, or the name that Telegram takes from a message
        return not enclosed or "is_name_implicit" in fields(message.get("forum_topic_created"))
    if kind == "place":  # a live location moves by edits
        return is_edit and not enclosed
    return not _SERVICE.isdisjoint(message)


def _is_ours(message: object, bot: int) -> bool:
    """Say whether the bot wrote this: its patient's lines and its helplines are nobody's danger."""
    found = fields(message)
    origin = fields(found.get("forward_origin") or found.get("origin"))
    return number(fields(origin.get("sender_user") or found.get("from")).get("id")) == bot


def _own_earlier_words(message: Fields, bot: int) -> str:
    """In a group the bot may first see someone's words when they call it in a reply to them."""
    earlier = fields(message.get("reply_to_message"))
    if earlier.get("from") == message.get("from") and (content := _content(earlier, bot, False)):
        return words.lines([content["text"], content["enclosed"]])
    return ""


def _sound_files(message: Fields) -> list[Fields]:
    _, blocks = rich.plain(message.get("rich_message"))
    found = [x for name in _SOUNDS for x in (message.get(name), *blocks.get(name, []))]
    document = fields(message.get("document"))
    name, media_type = string(document.get("file_name")), string(document.get("mime_type"))
    # A GIF comes as a silent video file.
    is_sound = sounds.is_sound(name, media_type) and "animation" not in message
    return records([*found, *[document] * is_sound])


def _text_file(message: Fields) -> Fields:
    document = fields(message.get("document"))
    name, media_type = string(document.get("file_name")), string(document.get("mime_type"))
    return document if attachments.is_text(name, media_type) else {}
