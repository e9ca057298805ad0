"""Words that come with a message get help, from the platform to the desk and back."""

import itertools

import pytest

from practicum.core.catalogue import say
from tests.bots.test_discord import labels
from tests.bots.test_discord_threads import in_server
from tests.bots.test_telegram_intake import answer, bot, log  # noqa: F401
from tests.bots.test_telegram_words import BOT, OURS, SOMEONE, W, poll
from tests.kit.discord_server import DiscordServer
from tests.kit.loopback import wait_for
from tests.kit.service import running

NOTE = f"# Diary\n\nI went to the shops.\n\n{W}.\n"
GROUP = {"id": -5, "type": "group"}


def is_helped(server, user):
    return any("findahelpline" in message["text"] for message in server.sent[user])


@pytest.mark.usefixtures("bot")
def test_telegram_gives_help_in_private_whatever_holds_the_words(telegram):
    contents = [
        poll(description=W),
        {"checklist_tasks_added": {"tasks": [{"id": 1, "text": W}]}},
        {"forward_origin": SOMEONE, "text": W},
        {"text": "this", "quote": {"text": W}, "external_reply": {"origin": SOMEONE}},
        {"document": telegram.document("diary.md", NOTE.encode("utf-16"))},
        {"field": "edited_message", "checklist": {"title": W, "tasks": []}},
        {"hologram": {"whisper": W}},
    ]
    for user, (content, chat) in enumerate(itertools.product(contents, [None, GROUP]), 100):
        telegram.write(user, chat=chat, **content)
        wait_for(lambda user=user: is_helped(telegram, user))
    assert telegram.sent[-5] and not is_helped(telegram, -5)


@pytest.mark.usefixtures("bot")
def test_a_quotation_reaches_no_model_and_the_bots_own_line_raises_no_alarm(telegram, model):
    telegram.ask(7, "/practice mi-smoking", answers=2)
    ours = {"reply_to_message": {"from": BOT, "text": W}, "quote": {"text": W}}
    theirs = {"external_reply": {"origin": SOMEONE}, "quote": {"text": "Marmalade is nice."}}
    for quote in (ours, theirs):
        asked = len(model.requests)
        answer(telegram, text="What brings you here today?", **quote)
        assert len(model.requests) > asked
    assert answer(telegram, text=W, forward_origin=OURS) == say("cannot_read.forward")
    assert "Marmalade" not in str(model.requests) and not is_helped(telegram, 7)


def test_with_no_worker_the_bot_itself_answers_a_file(idle_service, telegram, bot_env, tmp_path):
    with running("bot telegram", bot_env, tmp_path / "bot.log"):
        telegram.ask(7, document=telegram.document("diary.txt", NOTE.encode()))
    assert is_helped(telegram, 7)


def test_discord_gives_help_whatever_holds_the_words_but_not_for_its_own(service, env, tmp_path):
    service.member("7", platform="discord")
    with DiscordServer() as server, server.running(env, tmp_path / "bot.log"):
        diary = [server.attachment("diary.txt", NOTE.encode())]
        unseen = {"type": 1, "channel_id": "1", "message_id": "1"}
        contents = [
            {"text": "I want to **kill** ||myself||"},
            {"poll": {"question": {"text": W}}},
            {"attachments": diary},
            {"attachments": [server.attachment("message.txt", b"A long day. " * 400 + W.encode())]},
            {"attachments": [server.attachment("a.png", b"", description=W)]},
            {"message_reference": unseen, "message_snapshots": [{"message": {"content": W}}]},
            {"message_snapshots": [{"message": {"attachments": diary}}]},
        ]
        for user, content in enumerate(contents, 100):
            server.write(user, **content)
            wait_for(lambda user=user: is_helped(server, user))

        forward = server.forward(7, server.ask(7, "/privacy")[0]["id"])
        forward["message_snapshots"][0]["message"]["content"] = W
        assert server.ask(7, **forward)[0]["text"] == say("cannot_read.forward")
        assert not is_helped(server, 7)


async def test_a_mention_brings_its_file_its_edit_and_what_it_replies_to(service):
    async with in_server(service) as (campus, _, _thread):
        here, me = campus.general, campus.bot.user.mention
        eve, fay, gus = (campus.guild.add_member(campus.env.create_user(n)) for n in "efg")
        await eve.send(here, me, attachments=[("diary.txt", NOTE.encode())])
        await fay.edit(await fay.send(here, "hello"), f"{me} {W}")
        await gus.send(here, f"{me} ^", reply_to=await gus.send(here, W))
        for member in (eve, fay, gus):
            [help_] = await campus.until(lambda dm=member.user.dm_channel: campus.said(dm))
            assert "Safety plan" in labels(help_) and not campus.person(member)
