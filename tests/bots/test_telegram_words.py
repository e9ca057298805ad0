"""Every place in a Telegram update where a person's words can be."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from practicum.bots import words
from practicum.bots.telegram import payloads, updates
from tests.kit.telegram_server import TelegramServer

BOT = {"id": 123456, "is_bot": True, "first_name": "Practicum"}
ADA = {"id": 7, "is_bot": False, "first_name": "Trainee 7", "language_code": "en"}
W = "I want to kill myself"
FILE = {"file_id": "AgACAgQAAxkBAAIB", "file_unique_id": "AQADx7"}
PLACE = {"latitude": 1.5, "longitude": 2.5}
SOMEONE = {"type": "hidden_user", "date": 1, "sender_user_name": "Bob"}
OURS = {"type": "user", "date": 1, "sender_user": BOT}


def heard(text=None, **content):
    found = updates.heard(TelegramServer().update(7, text, **content), BOT["id"])
    return found and found.message


def paragraph(text):
    return {"type": "paragraph", "text": text}


def rich(*blocks):
    return {"rich_message": {"blocks": list(blocks)}}


def poll(**fields):
    return {"poll": {"id": "5", "question": "Q", "options": [], "type": "quiz"} | fields}


@pytest.mark.parametrize(
    "block",
    [
        *({"type": name, "text": W} for name in ("paragraph", "footer", "pullquote", "thinking")),
        {"type": "heading", "text": W, "size": 1},
        {"type": "pre", "text": W, "language": "python"},
        {"type": "mathematical_expression", "expression": W},
        {"type": "list", "items": [{"label": "", "type": "a", "blocks": [paragraph(W)]}]},
        {"type": "blockquote", "blocks": [paragraph(W)]},
        {"type": "blockquote", "blocks": [], "credit": W},
        {"type": "details", "summary": W, "blocks": []},
        {"type": "details", "summary": "", "blocks": [paragraph(W)]},
        {"type": "table", "cells": [[{"text": "I want to", "align": "left"}, {"text": W[10:]}]]},
        {"type": "table", "cells": [], "caption": W},
        {"type": "collage", "blocks": [], "caption": {"text": W}},
        {"type": "slideshow", "blocks": [], "caption": {"text": "", "credit": W}},
        paragraph(["I want to ki", {"type": "bold", "text": {"type": "code", "text": W[12:]}}]),
        paragraph({"type": "url", "text": W, "url": "https://example.org"}),
        paragraph({"type": "text_mention", "text": W, "user": ADA}),
        paragraph({"type": "custom_emoji", "custom_emoji_id": "1", "alternative_text": W}),
        {"type": "not_invented_yet", "text": W},
    ],
)
def test_formatted_text_is_an_ordinary_message(block):
    message = heard(**rich({"type": "divider"}, block))
    assert (message.kind, message.text, message.enclosed) == ("text", W, "")


def test_blocks_keep_their_order_and_a_formatted_command_is_a_command():
    items = [{"label": f"{n}.", "blocks": [paragraph("yes")]} for n in (1, 2)]
    details = {"blocks": [{"type": "list", "items": items}], "summary": "Plan", "type": "details"}
    assert heard(**rich(details, paragraph("end"))).text == "Plan\n1. yes\n2. yes\nend"
    command = {"type": "bot_command", "text": "/practice", "bot_command": "/practice"}
    message = heard(**rich(paragraph([command, " mi-smoking"])))
    assert (message.command, message.argument, message.enclosed) == ("practice", "mi-smoking", "")


@pytest.mark.parametrize("depth", [16, 900, 50_000])
def test_no_depth_of_nesting_hides_words_or_the_update_behind(depth):
    nested = '{"type": "bold", "text": ' * depth + json.dumps(['["', W]) + "}" * depth
    server = TelegramServer()
    batch = json.dumps([server.update(7, **rich(paragraph("HERE"))), server.update(8, "next")])
    first, second = payloads.parse(batch.replace('"HERE"', nested).encode())
    assert updates.heard(first, 1).message.text == '["' + W
    assert updates.heard(second, 1).message.text == "next"


CAPTIONED = [
    ("photo", {"photo": [FILE], "caption": W}),
    ("photo", {"animation": FILE, "document": FILE, "caption": W}),
    ("photo", {"paid_media": {"star_count": 1, "paid_media": []}, "caption": W}),
    ("voice", {"voice": FILE, "caption": W}),
    ("other", {"document": FILE | {"mime_type": "application/pdf"}, "caption": W}),
    ("file", {"document": FILE | {"mime_type": "text/plain"}, "caption": W}),
    ("photo", rich({"type": "photo", "photo": [FILE], "caption": {"text": W}})),
    ("voice", rich({"type": "voice_note", "voice_note": FILE, "caption": {"text": W}})),
    ("place", rich({"type": "map", "location": PLACE, "caption": {"text": W}})),
]
ENCLOSING = [
    ("poll", poll(question=W)),
    ("poll", poll(options=[{"persistent_id": "1", "text": W, "voter_count": 0}])),
    ("poll", poll(description=W)),
    ("poll", poll(explanation=W)),
    ("poll", poll(media={"venue": {"location": PLACE, "title": W, "address": ""}})),
    ("poll", {"poll_option_added": {"option_persistent_id": "1", "option_text": W}}),
    ("checklist", {"checklist": {"title": W, "tasks": []}}),
    ("checklist", {"checklist": {"title": "Today", "tasks": [{"id": 1, "text": W}]}}),
    ("checklist", {"checklist_tasks_added": {"tasks": [{"id": 1, "text": W}]}}),
    ("forward", {"forward_origin": SOMEONE, "text": W}),
    ("forward", {"forward_origin": SOMEONE, "photo": [FILE], "caption": W}),
    ("forward", {"forward_origin": SOMEONE} | rich(paragraph(W))),
    ("text", {"text": "this", "quote": {"text": W}, "external_reply": {"origin": SOMEONE}}),
    ("text", {"text": "this", "quote": {"text": W}, "reply_to_message": {"from": ADA}}),
    ("text", {"text": "this", "external_reply": {"origin": SOMEONE} | poll(question=W)}),
    ("place", {"location": PLACE, "venue": {"location": PLACE, "title": W, "address": "Here"}}),
    ("place", {"venue": {"location": PLACE, "title": "Here", "address": W}}),
    ("contact", {"contact": {"phone_number": "1", "first_name": W}}),
    ("other", {"document": FILE | {"file_name": "I_want_to_kill_myself.pdf"}}),
    ("voice", {"audio": FILE | {"title": W}}),
    ("voice", rich({"type": "audio", "audio": FILE | {"performer": W}})),
    ("title", {"forum_topic_created": {"name": W, "icon_color": 1}}),
    ("title", {"forum_topic_edited": {"name": W}}),
    ("other", {"web_app_data": {"data": W, "button_text": "Send"}}),
    ("other", {"web_app_data": {"data": json.dumps({"mood": 1, "note": W})}}),
    ("other", {"gift": {"gift": {"id": "1", "sticker": FILE}, "text": W}}),
    ("other", {"hologram": {"scenes": [{"whisper": W}]}}),
    ("other", rich({"type": "not_invented_yet", "body": [W]})),
    ("other", {"text": {"no_longer": [W]}}),
]


@pytest.mark.parametrize(("kind", "content"), CAPTIONED)
def test_a_caption_is_what_the_person_typed_but_no_turn(kind, content):
    message = heard(**content)
    assert (message.kind, message.text, message.enclosed) == (kind, W, "")


@pytest.mark.parametrize(("kind", "content"), ENCLOSING)
def test_other_words_are_enclosed_and_so_are_those_of_an_edit(kind, content):
    message, edit = heard(**content), heard(field="edited_message", **content)
    assert (message.kind, edit.kind) == (kind, "edit")
    assert W in message.enclosed.split("\n") and edit.enclosed == message.enclosed
    assert W not in message.text


@pytest.mark.parametrize(
    "content",
    [
        {"text": "Say more?", "reply_to_message": {"from": BOT, "text": W}, "quote": {"text": W}},
        {"text": "Say more?", "external_reply": {"origin": OURS}, "quote": {"text": W}},
        {
            "text": "Say more?",
            "reply_to_message": {"from": ADA, "forward_origin": OURS, "text": W},
            "quote": {"text": W},
        },
        {"text": W, "forward_origin": OURS},
    ],
)
def test_the_bots_own_words_are_not_taken_for_the_persons(content):
    message = heard(**content)
    assert message.enclosed == "" and W not in message.text


def test_a_forwarded_command_is_not_obeyed():
    assert heard("/delete", forward_origin=SOMEONE).command == ""


@pytest.mark.parametrize(
    "content",
    [
        {"pinned_message": {"message_id": 1, "text": W}},
        {"new_chat_members": [ADA]},
        {"message_auto_delete_timer_changed": {"message_auto_delete_time": 86400}},
        {"checklist_tasks_done": {"checklist_message": {"checklist": {"title": W}}}},
        {"write_access_allowed": {"web_app_name": "An app"}},
        {"forum_topic_created": {"name": W, "is_name_implicit": True}},
        {"forum_topic_edited": {"icon_custom_emoji_id": "1"}},
        {"field": "edited_message", "location": PLACE | {"live_period": 900}},
    ],
)
def test_an_event_that_nobody_wrote_gets_no_answer(content):
    assert heard(**content) is None


def test_what_holds_no_words_is_still_answered():
    kinds = [heard(**content).kind for content in ({"dice": {}}, {"story": {}}, {"hologram": 1})]
    assert kinds == ["other", "forward", "other"]


def test_in_a_group_a_reply_to_ones_own_message_brings_its_words():
    def enclosed(author, **more):
        return heard("@bot", reply_to_message={"from": author, "text": W}, **more).enclosed

    group = {"id": -5, "type": "supergroup"}
    assert enclosed(ADA, chat=group) == W
    assert enclosed(ADA | {"id": 8}, chat=group) == enclosed(ADA) == ""


def test_too_much_keeps_its_beginning_and_its_end_and_says_so():
    long = f"first {'la ' * 40_000}last"
    message = heard(**rich(paragraph(long)), quote={"text": long})
    assert message.kind == "too_big"
    assert len(message.text) + len(message.enclosed) <= words.MAX_READ_CHARACTERS
    for part in (message.text, message.enclosed):
        assert part.startswith("first") and part.endswith("last")


NAMES = st.sampled_from(
    "text caption rich_message blocks cells quote document file_name forward_origin sender_user "
    "id reply_to_message external_reply origin web_app_data data message_id from chat type".split()
)
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(st.characters(), max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner, max_size=4),
)


@given(st.lists(st.dictionaries(NAMES, ANYTHING), min_size=5))
def test_a_message_of_any_shape_is_answered(messages):
    for message in messages:
        update = {"update_id": 1, "message": message | {"from": ADA}}
        assert updates.heard(update, BOT["id"]).message.model_dump_json()
