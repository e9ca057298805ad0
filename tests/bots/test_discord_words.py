"""Every place in a Discord message where a person's words can be."""

import discord
import pytest
from hypothesis import given
from hypothesis import strategies as st

from practicum.bots.discord import updates
from practicum.core.store.discord import direct

W = "I want to kill myself"
URL = "https://cdn.example/attachments/1/2/a?ex=65"


def written(content="", **fields):
    author = {"id": "7", "username": "ada", "avatar": "a" * 32}
    return {
        "id": "5", "channel_id": "6", "type": 0, "author": author, "content": content,
        "timestamp": "2026-01-01T00:00:00+00:00", "nonce": "1", "mentions": [author],
    } | fields  # fmt: skip


def heard(content="", edited=False, **fields):
    return updates.incoming(written(content, **fields), direct(7), 99, edited=edited)


def attached(name, media_type, **more):
    return {"attachments": [{"filename": name, "content_type": media_type, "url": URL} | more]}


def forward(**fields):
    return {"message_snapshots": [{"message": {"type": 0, "content": ""} | fields}]}


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("poll", {"poll": {"question": {"text": W}, "answers": []}}),
        ("poll", {"poll": {"question": {}, "answers": [{"poll_media": {"text": W}}]}}),
        ("photo", attached("a.png", "image/png", description=W)),
        ("voice", attached("a.mp4", "video/mp4", title=W)),
        ("other", attached("I_want_to_kill_myself.pdf", "application/pdf")),
        ("file", attached("I-want-to-kill-myself.md", "")),
        ("sticker", {"sticker_items": [{"id": "1", "name": W, "format_type": 1}]}),
        ("other", {"embeds": [{"type": "rich", "title": W, "url": URL}]}),
        ("other", {"embeds": [{"description": W}]}),
        ("other", {"embeds": [{"fields": [{"name": "Mood", "value": W}]}]}),
        ("other", {"embeds": [{"footer": {"text": W}}]}),
        ("other", {"embeds": [{"author": {"name": W}}]}),
        ("other", {"components": [{"type": 17, "components": [{"type": 10, "content": W}]}]}),
        ("other", {"components": [{"type": 1, "components": [{"type": 2, "label": W}]}]}),
        ("forward", forward(content=W)),
        ("forward", forward(embeds=[{"description": W}])),
        ("forward", forward(components=[{"type": 10, "content": W}])),
        ("forward", forward(**attached("a.png", "image/png", description=W))),
        ("title", {"type": 4, "content": W}),
        ("other", {"type": 250, "hologram": {"whisper": W}}),
    ],
)
def test_other_words_are_enclosed_and_so_are_those_of_an_edit(kind, fields):
    message, edit = heard(**fields), heard(edited=True, **fields)
    assert updates.is_from_person(written(**fields))
    assert (message.kind, message.text, edit.kind) == (kind, "", "edit")
    assert W in message.enclosed.split("\n") and edit.enclosed == message.enclosed


def test_a_plain_message_a_reply_and_a_link_enclose_nothing():
    ours = written(W, author={"id": "99", "bot": True})
    preview = [{"type": "article", "url": URL, "title": W}]
    for message in (
        heard("<@99> see"),
        heard("see", type=19, referenced_message=ours),
        heard(f"see {URL}", embeds=preview),
    ):
        assert (message.kind, message.text[:3], message.enclosed) == ("text", "see", "")


@pytest.mark.parametrize(
    "marked",
    [
        "I want to **kill** _myself_",
        "I want to ||ki||ll ~~myself~~",
        "**I want to *kill* myself**",
        "__I want__ to `kill` ***myself***",
        "```I want to kill myself```",
    ],
)
def test_formatting_hides_no_words(marked):
    assert heard(marked).text == heard(**forward(content=marked)).enclosed == W


@pytest.mark.parametrize(
    "text", ["k**l mys**f", "* one\n* two", "2 * 3 * 4", "/start a_b_c", "/reframe a | b | c"]
)
def test_marks_that_are_no_formatting_stay(text):
    assert heard(text).text == text


def test_a_formatted_command_is_a_command():
    assert heard("**/crisis**").command == "crisis"


def test_of_discords_types_only_those_that_a_person_writes_are_answered():
    answered = {
        t.name for t in discord.MessageType if updates.is_from_person(written(type=t.value))
    }
    commands = {"chat_input_command", "context_menu_command"}
    assert answered == {"default", "reply", "channel_name_change", "thread_created", *commands}


NAMES = st.sampled_from(
    "content attachments filename content_type embeds url message_snapshots message flags poll "
    "edited_timestamp member nick type id".split()
)
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(st.characters(), max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner, max_size=4),
)


@given(st.lists(st.dictionaries(NAMES, ANYTHING), min_size=5))
def test_a_message_of_any_shape_can_be_stored(messages):
    for fields in messages:
        assert heard(**fields).model_dump_json()
