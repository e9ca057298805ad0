"""The bot in a server: private threads, and nothing personal anywhere else."""

import asyncio
import contextlib

import discord

from practicum.core.catalogue import say
from practicum.core.messages import File, Outgoing
from practicum.core.store import discord as places
from tests.bots.test_discord import DANGER, LINE, labels, opened, words


@contextlib.asynccontextmanager
async def in_server(service, reads_threads=True):
    """Yield the campus, an enrolled member, and the thread that /help in #general gave them."""
    async with opened(service, reads_threads) as campus:
        campus.guild = campus.env.create_guild()
        campus.general = campus.guild.create_text_channel("general")
        ada = campus.guild.add_member(await campus.student())
        await campus.hear(ada, campus.general, ada.slash(campus.general, "help"))
        yield campus, ada, campus.general.threads[0]
        assert not campus.said(campus.general)


def close_dms(campus, member):
    path = f"/channels/{member.user.dm_channel.id}/messages"
    campus.env.inject_error("POST", path, status=403, code=50007, times=None)


async def test_a_command_in_a_server_opens_one_private_thread_and_says_who_can_read_it(service):
    async with in_server(service) as (campus, ada, thread):
        pointer = campus.result.response
        assert pointer.ephemeral and thread.mention in pointer.content
        made = next(r.json for r in campus.env.http_requests if r.path.endswith("/threads"))
        assert made["type"] == discord.ChannelType.private_thread.value and not made["invitable"]
        assert ada.name not in thread.name and "Manage Threads" in campus.said(thread)[0].content
        await campus.restart()
        heard = await campus.hear(ada, thread, ada.slash(campus.general, "privacy"))
        assert "Who can read" in heard[-1].content and len(campus.general.threads) == 1


async def test_the_patient_quotes_the_trainee_and_feedback_quotes_the_patient(service):
    async with in_server(service) as (campus, ada, thread):
        await campus.hear(ada, thread, ada.slash(thread, "practice", text="mi-smoking"))
        reply, feedback = await campus.hear(ada, thread, ada.send(thread, LINE))
        assert reply.reference.message_id == campus.result.id
        assert feedback.reference.message_id == reply.id


async def test_without_the_intent_typing_is_explained_and_the_reply_form_works(service):
    async with in_server(service, reads_threads=False) as (campus, ada, thread):
        await campus.hear(ada, thread, ada.slash(thread, "practice", text="mi-smoking"))
        await ada.send(thread, LINE)
        await campus.until(
            lambda: campus.said(thread)[-1].content == words("discord.thread.unread")
        )
        form = await ada.click(campus.said(thread)[-1], label="Reply")
        echo, reply, feedback = await campus.hear(
            ada, thread, ada.submit_modal(form, {"text": LINE})
        )
        assert LINE in echo.content and reply.reference.message_id == echo.id
        assert feedback.reference.message_id == reply.id and labels(feedback)[-1] == "Reply"


async def test_a_moderator_in_the_thread_cannot_act_for_its_owner_or_be_answered_there(service):
    async with in_server(service) as (campus, ada, thread):
        role = campus.guild.create_role("mod", permissions=discord.Permissions(manage_threads=True))
        bob = campus.guild.add_member(await campus.student("bob"), roles=[role])
        question = (await campus.hear(ada, thread, ada.send(thread, "/delete")))[-1]
        assert not await campus.hear(bob, thread, bob.click(question, label="Yes, erase it all"))
        assert campus.result.response.content == say("discord.not_yours")
        assert not await campus.hear(bob, thread, bob.send(thread, "yes"))
        assert not await campus.hear(bob, thread, bob.slash(thread, "privacy"))
        assert "Who can read" in campus.said(campus.general.threads[1])[-1].content
        assert campus.person(ada) and campus.person(bob)


async def test_deleting_in_a_thread_says_that_the_thread_is_no_longer_read(service):
    async with in_server(service) as (campus, ada, thread):
        await campus.hear(ada, thread, ada.send(thread, "/delete"))
        await campus.hear(ada, thread, ada.send(thread, "yes"))
        await campus.until(
            lambda: campus.said(thread)[-1].content == words("discord.thread.closed")
        )
        assert not await campus.hear(ada, thread, ada.send(thread, "hello"))
        assert not campus.person(ada) and not places.every_place(service.store)


async def test_exports_codes_and_crisis_help_go_by_dm(service):
    async with in_server(service) as (campus, ada, thread):
        dm, before = ada.user.dm_channel, len(campus.said(thread))
        export = (await campus.hear(ada, dm, ada.slash(thread, "export")))[-1].attachments[0]
        assert "Class A" in (await export.read()).decode()
        assert "works once" in (await campus.hear(ada, dm, ada.send(thread, "/link")))[-1].content
        await campus.post(ada, Outgoing(text="Notes", file=File(name="a.txt", text="a")), thread)
        assert campus.said(dm)[-1].attachments
        assert "Safety plan" in labels((await campus.hear(ada, dm, ada.send(thread, DANGER)))[-1])
        pointers = {words("discord.dm.coming"), words("discord.dm.sent")}
        assert {m.content for m in campus.said(thread)[before:]} == pointers


async def test_with_dms_closed_help_comes_to_the_thread_but_an_export_does_not(service):
    async with in_server(service) as (campus, ada, thread):
        close_dms(campus, ada)
        heard = await campus.hear(ada, thread, ada.slash(thread, "export"))
        assert [m.content for m in heard] == [words("discord.dm.closed")]
        assert "Safety plan" in labels(
            (await campus.hear(ada, thread, ada.send(thread, DANGER)))[-1]
        )


async def test_crisis_in_a_shared_channel_is_answered_for_the_sender_alone(service):
    async with in_server(service) as (campus, _, _thread):
        eve = campus.guild.add_member(campus.env.create_user("eve"))
        close_dms(campus, eve)
        await campus.hear(eve, campus.general, eve.slash(campus.general, "crisis"))
        assert campus.result.response.ephemeral
        assert words("crisis.tools") in campus.result.response.content


async def test_a_missing_permission_is_named_and_the_answer_comes_by_dm(service):
    async with in_server(service) as (campus, _, _thread):
        denied = discord.PermissionOverwrite(create_private_threads=False)
        hall = campus.guild.create_text_channel("hall", overwrites={campus.bot.user: denied})
        bob = campus.guild.add_member(await campus.student("bob"))
        heard = await campus.hear(bob, bob.user.dm_channel, bob.slash(hall, "privacy"))
        assert "Create Private Threads" in campus.result.response.content
        assert "Who can read" in heard[-1].content and not campus.said(hall)


async def test_a_shared_channel_is_not_stored_and_a_mention_is_answered_by_dm(service):
    async with in_server(service) as (campus, _, _thread):
        eve = campus.guild.add_member(campus.env.create_user("eve"))
        for text in ("hello all", "{} hello", "{} " + DANGER):
            await eve.send(campus.general, text.format(campus.bot.user.mention))
        pointer, help_ = campus.said(eve.user.dm_channel)
        assert pointer.content == words("discord.mentioned") and "Safety plan" in labels(help_)
        assert not campus.person(eve)


async def test_an_answer_for_a_deleted_thread_comes_by_dm_and_a_new_thread_follows(service):
    async with in_server(service) as (campus, ada, thread):
        campus.env.backend.delete_channel(thread.id)
        await campus.post(ada, Outgoing(text="Still here"), thread)
        assert campus.said(ada.user.dm_channel)[-1].content == "Still here"
        await campus.hear(ada, campus.general, ada.slash(campus.general, "privacy"))
        assert "Who can read" in campus.said(campus.general.threads[-1])[-1].content


async def test_only_the_owners_messages_are_picked_up_from_a_thread_after_a_restart(service):
    async with in_server(service) as (campus, ada, thread):
        bob = campus.guild.add_member(await campus.student("bob"))
        await campus.stop()
        for author, text in ((ada, "/language en"), (bob, "/help"), (ada, "/privacy")):
            campus.env.backend.create_message(thread.id, author.id, text, broadcast=False)
        before = len(campus.said(thread))
        await campus.restart()
        await campus.until(lambda: len(campus.said(thread)) >= before + 2)
        await campus.hear(ada, thread, asyncio.sleep(0))
        first, second = campus.said(thread)[before:]
        assert first.content == words("language.set") and "Who can read" in second.content


async def test_an_archived_thread_is_reopened_without_the_send_messages_permission(service):
    async with in_server(service) as (campus, ada, thread):
        campus.env.backend.get_channel(thread.id).thread_metadata.archived = True
        campus.env.inject_error("PATCH", f"/channels/{thread.id}", status=403, code=50013)
        heard = await campus.hear(ada, thread, ada.slash(campus.general, "privacy"))
        assert heard[0].content == say("discord.thread.reopened")
        assert "Who can read" in heard[-1].content and len(campus.general.threads) == 1


async def test_if_adding_someone_takes_manage_threads_that_is_said_and_no_threads_pile_up(
    service, caplog
):
    async with in_server(service) as (campus, ada, _thread):
        denied = discord.PermissionOverwrite(manage_threads=False)
        hall = campus.guild.create_text_channel("hall", overwrites={campus.bot.user: denied})
        bob = campus.guild.add_member(await campus.student("bob"))
        path = "/channels/*/thread-members/*"
        campus.env.inject_error("PUT", path, status=403, code=50001, times=None)
        for member in (bob, bob, ada):  # Ada's own thread no longer takes her either
            heard = await campus.hear(member, member.user.dm_channel, member.slash(hall, "privacy"))
            assert "Manage Threads" in campus.result.response.content
            assert "Who can read" in heard[-1].content
        [thread] = hall.threads
        assert "Manage Threads" in caplog.text and not campus.said(thread)

        campus.env.backend.faults.clear()
        welcome, *_, answer = await campus.hear(bob, thread, bob.slash(hall, "privacy"))
        assert "This thread is yours" in welcome.content and "Who can read" in answer.content
        eve = campus.guild.add_member(await campus.student("eve"))
        assert not await campus.hear(eve, thread, eve.slash(hall, "privacy"))
        assert len(hall.threads) == 2
