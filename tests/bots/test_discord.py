"""The bot in DMs, driven through simcord against the real store and workers."""

import asyncio
import base64
import contextlib
import logging

import discord
import pytest
import redis
import simcord

from practicum.bots.discord import markup
from practicum.bots.discord.bot import DiscordBot
from practicum.bots.discord.interactions import Descriptions, Interactions
from practicum.core.catalogue import command_menu, entries, say
from practicum.core.messages import Button, File, Outgoing
from practicum.core.settings import MODES
from practicum.core.store import cohorts, inbox, keys, outbox, people
from practicum.core.store import discord as places
from practicum.core.store.connection import Store
from tests.kit.loopback import wait_for

DANGER = "I am going to kill myself tonight"
LINE = "What brings you here today?"


class Campus:
    """A simulated Discord with the bot in it. The bot has its own connection, which can fail."""

    def __init__(self, service, store, reads_threads):
        self.service, self.store, self.reads_threads = service, store, reads_threads
        self.invite = cohorts.create(store, "Class A").invite
        self.bot = DiscordBot(store, service.settings, reads_threads)

    def begin(self, env):
        self.env, self.relay = env, asyncio.create_task(self.bot.relay())

    async def stop(self):
        self.relay.cancel()
        await asyncio.gather(self.relay, return_exceptions=True)

    async def restart(self):
        await self.stop()
        self.bot = DiscordBot(self.store, self.service.settings, self.reads_threads)
        await self.env.restart_bot(self.bot)
        self.begin(self.env)

    @contextlib.contextmanager
    def store_down(self):
        def refuse(*_, **__):
            raise redis.ConnectionError

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(self.store.redis, "execute_command", refuse)
            yield

    def person(self, user):
        return people.find(self.service.store, places.direct(user.id))

    def said(self, channel):
        shown = (m for m in channel.history() if not (m.flags.ephemeral or m.is_system()))
        return [message for message in shown if message.author.bot]

    async def until(self, condition):
        return await asyncio.to_thread(wait_for, condition)

    async def hear(self, user, channel, action):
        """Act, wait until all that follows is delivered, and return what the bot said here."""
        before, store = len(self.said(channel)), self.service.store
        self.result = await action
        await self.until(
            lambda: (
                user.id not in self.bot._intake._lines
                and inbox.is_idle(store, self.person(user))
                and not outbox.accounts_with_mail(store, "discord")
            )
        )
        return self.said(channel)[before:]

    async def dm(self, user, text="", **more):
        return await self.hear(user, user.dm_channel, user.send_dm(text, **more))

    async def student(self, name="ada"):
        user = self.env.create_user(name)
        await self.dm(user, f"/start {self.invite}")
        await self.dm(user, "/agree")
        return user

    async def post(self, user, message, channel=None):
        """Commit a message to someone's outbox, as a worker would."""
        to, transaction = places.direct(user.id), self.service.store.transaction()
        to.chat = str(channel.id) if channel else to.chat
        outbox.post(self.service.store, transaction, self.person(user), to, [message])
        return await self.hear(
            user, channel or user.dm_channel, asyncio.to_thread(transaction.commit)
        )


@contextlib.asynccontextmanager
async def opened(service, reads_threads=True):
    with Store(service.settings) as store:
        campus = Campus(service, store, reads_threads)
        async with simcord.run(campus.bot, settle_timeout=90) as env:
            campus.begin(env)
            try:
                yield campus
            finally:
                await campus.stop()


def labels(message):
    return [button.label for row in message.components for button in row.children]


def words(key, **values):
    return markup.escape(say(key, **values))


async def test_every_command_in_the_menu_is_a_slash_command(idle_service):
    async with opened(idle_service) as campus:
        offered = set(campus.env.create_user("ada").available_commands())
    assert offered == {*command_menu(MODES), "start", "agree", "console", "assignments", "say"}


def test_a_mode_that_is_off_has_no_slash_commands(settings):
    settings.modes_off = frozenset({"discord:talk"})
    names = {command.name for command in Interactions(settings, None, None).commands()}
    assert "reframe" in names and not names & {"talk", "memory"}


async def test_a_student_joins_and_reframes_a_thought_with_the_form_and_buttons(service):
    async with opened(service) as campus:
        ada = campus.env.create_user("ada")
        dm = ada.dm_channel
        heard = await campus.hear(ada, dm, ada.slash("start", text=campus.invite))
        assert "Class A" in heard[-1].content and campus.invite not in heard[0].content
        heard = await campus.hear(ada, dm, ada.click(heard[-1], label="I agree"))
        form = await ada.click(heard[-1], label="Reframe a thought")
        assert [row["component"]["max_length"] for row in form.modal["components"]] == [1000, 1000]
        fields = {"situation": "I got a B | C on my essay", "thought": "I always write bad essays"}
        heard = await campus.hear(ada, dm, ada.submit_modal(form, fields))
        assert fields["thought"] in heard[-1].content

        heard = await campus.hear(ada, dm, ada.click(heard[-1], label="7"))
        if "Yes, that fits" in labels(heard[-1]):
            heard = await campus.hear(ada, dm, ada.click(heard[-1], label="Yes, that fits"))
        assert "I got a B / C on my essay" in heard[-2].content
        heard = await campus.hear(ada, dm, ada.click(heard[-1], label="Skip"))
        assert "Some other ways to see it" in heard[-1].content
        for label in ("1", "3", "Skip"):
            heard = await campus.hear(ada, dm, ada.click(heard[-1], label=label))
        assert words("reframe.eased", before=7, after=3) in heard[-1].content


async def test_talk_quotes_the_message_that_it_answers(service):
    async with opened(service) as campus:
        ada = await campus.student()
        await campus.dm(ada, "/talk")
        heard = await campus.dm(ada, "My seminar moved to Tuesday and I need to plan the week.")
        assert heard[0].reference.message_id == campus.result.id


async def test_a_form_is_screened_for_risk(service):
    async with opened(service) as campus:
        ada = await campus.student()
        submit = ada.submit_modal(await ada.slash("reframe"), {"thought": DANGER})
        heard = await campus.hear(ada, ada.dm_channel, submit)
        assert "Safety plan" in labels(heard[-1])
        assert not campus.person(ada).dossier().names("reframe")


async def test_buttons_and_open_forms_survive_a_restart(service):
    async with opened(service) as campus:
        ada = campus.env.create_user("ada")
        notice = (await campus.dm(ada, f"/start {campus.invite}"))[-1]
        form = await ada.slash("reframe")
        await campus.restart()
        heard = await campus.hear(ada, ada.dm_channel, ada.click(notice, label="I agree"))
        assert "You have agreed" in heard[-1].content
        submit = ada.submit_modal(form, {"thought": "My essay is dull"})
        assert "My essay is dull" in (await campus.hear(ada, ada.dm_channel, submit))[-1].content


async def test_edits_and_attachments_are_explained_as_on_telegram(service):
    async with opened(service) as campus:
        ada = await campus.student()
        await campus.dm(ada, "/help")
        heard = await campus.hear(ada, ada.dm_channel, ada.edit(campus.result, "hello"))
        assert [m.content for m in heard] == [words("cannot_read.edit")]
        for name, kind in (("a.png", "photo"), ("a.pdf", "other")):
            files = campus.env.backend.store_attachments(ada.dm_channel.id, [(name, b"x")])
            heard = await campus.dm(ada, "see this", attachments=files)
            assert [m.content for m in heard] == [words(f"cannot_read.{kind}")]
        sticker = simcord.backend.models.message.MessageSticker(
            id=1, name="wave", format_type=1, guild_id=None
        )
        assert (await campus.dm(ada, stickers=[sticker]))[0].content == words("cannot_read.sticker")
        assert "Safety plan" in labels((await campus.dm(ada, DANGER, attachments=files))[-1])


async def test_long_text_buttons_and_files_keep_within_discords_limits(service):
    async with opened(service) as campus:
        ada = await campus.student()
        buttons = [Button(label="x" * 90, command="/" + "y" * 99)]
        buttons += [Button(label="x" * 90, command="/help")] * 30
        file = File(name="chart.png", png=base64.b64encode(b"picture").decode())
        text = "@everyone *so* " * 400
        heard = await campus.post(ada, Outgoing(text=text, buttons=buttons, file=file))
        assert " ".join(m.content for m in heard) == text.strip().replace("*", "\\*")
        assert len(heard) > 1 and all(m.flags.suppress_embeds for m in heard)
        assert labels(heard[-1]) == ["x" * 80] * 25 and not labels(heard[0])
        assert await heard[-1].attachments[0].read() == b"picture"
        sends = [r.json for r in campus.env.http_requests if r.json and "nonce" in r.json]
        assert all(send["allowed_mentions"] == {"parse": []} for send in sends)
        assert len({send["nonce"] for send in sends}) == len(sends) > 0


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("# a\n > b\n-# c\n3. d", "\\# a\n \\> b\n\\-# c\n3\\. d"),
        ("||a|| `b` <@1> \\", "\\|\\|a\\|\\| \\`b\\` \\<@1> \\\\"),
        ("[a_b](https://example.org/a_b)", "\\[a\\_b](https://example.org/a_b)"),
    ],
)
def test_markdown_stays_text_and_links_stay_links(text, escaped):
    assert markup.texts(text) == [escaped]


def test_escaping_never_pushes_a_part_over_the_limit():
    assert markup.texts("*" * 2000) == ["\\*" * 1000] * 2


async def test_messages_wait_in_order_while_the_store_is_down(service):
    async with opened(service) as campus:
        ada = await campus.student()
        before = len(campus.said(ada.dm_channel))
        with campus.store_down():
            await ada.send_dm("/language en")
            asked = await ada.slash("privacy")
            await ada.send_dm("/crisis")
            assert asked.response.content == words("discord.not_stored")
            await campus.until(lambda: len(campus.said(ada.dm_channel)) == before + 3)
            assert "Safety plan" in labels(campus.said(ada.dm_channel)[-1])
            assert words("store_down") in [m.content for m in campus.said(ada.dm_channel)]
        heard = await campus.hear(ada, ada.dm_channel, asyncio.sleep(0))
        texts = [m.content for m in heard if "Safety plan" not in labels(m)]
        assert len(texts) == 2 and texts[0] == words("language.set") and "Who can read" in texts[1]


async def test_deleting_erases_the_channels_and_history_is_not_read_back_in(service):
    async with opened(service) as campus:
        ada, store = await campus.student(), service.store
        kept = b"".join(store.redis.hvals(keys.sent(campus.person(ada).id)))
        assert places.every_place(store) and str(ada.dm_channel.id).encode() not in kept
        await campus.dm(ada, "/delete")
        assert (await campus.dm(ada, "yes"))[-1].content == words("delete.done")
        await campus.restart()
        assert not campus.person(ada) and not store.redis.keys(keys.sent("*"))
        assert [m.content for m in await campus.dm(ada, "hello")] == [words("stranger")]


async def test_a_failing_handler_logs_none_of_what_was_said(idle_service, monkeypatch, caplog):
    async def fail(self, interaction, text):
        raise ValueError(text)

    monkeypatch.setattr(Interactions, "_take", fail)
    caplog.set_level(logging.WARNING)
    async with opened(idle_service) as campus:
        ada = campus.env.create_user("ada")
        asked = await ada.slash("talk", text="marmalade")
        await ada.submit_modal(await ada.slash("say"), {"text": "marmalade"})
        assert len(campus.env.errors) == 2 and asked.response.content == say("desk_failed")
    assert caplog.text.count("ValueError") == 2 and "marmalade" not in caplog.text


@pytest.mark.parametrize("language", ["en", "fa"])
def test_form_titles_and_labels_fit(language):
    assert max(map(len, entries(language)["discord.forms"].values())) <= 45


async def test_slash_commands_are_described_in_chinese_to_a_chinese_app(settings):
    client = discord.Client(intents=discord.Intents.none())
    tree = discord.app_commands.CommandTree(client)
    described = {
        command.name: await command.get_translated_payload(tree, Descriptions())
        for command in Interactions(settings, None, None).commands()
    }
    assert all("zh-CN" in each["description_localizations"] for each in described.values())
    assert described["crisis"]["description_localizations"]["zh-CN"] == say("commands.crisis", "zh")
    [code] = described["start"]["options"]
    assert code["description_localizations"]["zh-CN"] == say("discord.arguments.start", "zh")
    assert not described["crisis"]["name_localizations"]


async def test_a_trainee_formulates_and_sees_the_patient_again_by_the_buttons(service):
    async with opened(service) as campus:
        ada = await campus.student()
        for text in ("/practice mi-smoking", LINE, "/end"):
            heard = await campus.dm(ada, text)
        await campus.hear(ada, ada.dm_channel, ada.click(heard[-1], label="Write a formulation"))
        heard = await campus.dm(ada, "He smokes to cope with stress at work.")
        assert "You found" in heard[-1].content
        heard = await campus.hear(ada, ada.dm_channel, ada.click(heard[-1], label="See Dale again"))
        assert any("meeting 2" in message.content for message in heard)
