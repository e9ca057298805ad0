"""A round through each front-end's own library, with no model worker alive."""

import json
import time

from practicum.core.store import cohorts
from practicum.workers import housekeeping
from tests.bots.test_discord import opened
from tests.kit.loopback import wait_for
from tests.kit.service import running


def test_in_telegram_with_a_reminder(desk, bot_env, telegram, tmp_path, good):
    with running("bot telegram", bot_env, tmp_path / "bot.log"):
        telegram.ask(7, f"/start {cohorts.create(desk.store, 'Autumn').invite}")
        assert "/drill" in telegram.ask(7, "/agree")[0]["buttons"]
        telegram.ask(7, "/drill asking_suicide", answers=2, field="callback_query")
        [feedback] = telegram.ask(7, good(desk.user("7", "telegram").person))
        assert "That passes" in feedback["text"]
        [following] = telegram.ask(7, feedback["buttons"][0], field="callback_query")
        assert "What do you say?" in following["text"]
        telegram.ask(7, "/reminders on")
        housekeeping.send_reminders(desk.store, desk.settings, desk.router, time.time() + 1e6)
        wait_for(lambda: "due for practice" in telegram.sent[7][-1]["text"])
    assert "drill" in {c["command"] for c in telegram.called("setMyCommands")[0]["commands"]}
    assert telegram.refusals == []


async def test_in_discord(desk, good):
    async with opened(desk) as campus:
        ada = await campus.student()
        dm = ada.dm_channel
        heard = await campus.hear(ada, dm, ada.slash("drill", text="list"))
        await campus.hear(ada, dm, ada.click(heard[-1], label="Open questions"))
        heard = await campus.dm(ada, "Is it bad?")
        assert "closed question" in heard[-1].content
        heard = await campus.dm(ada, good(campus.person(ada)))
        assert "That passes" in heard[-1].content
        heard = await campus.hear(ada, dm, ada.click(heard[-1], label="Next statement"))
        assert "What do you say" in heard[-1].content


def test_in_the_terminal(desk, practicum):
    lines = "/agree\n/drill asking_means\nDo you have the means to do it?\n"
    events = [json.loads(x) for x in practicum("chat", "--json", stdin=lines).stdout.splitlines()]
    assert any("That passes" in event.get("text", "") for event in events)
