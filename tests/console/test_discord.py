"""What a supervisor sends, through the real Discord library."""

import asyncio

from practicum.core.store import cohorts
from practicum.core.teaching.roster import Roster
from tests.bots.test_discord import opened


async def test_a_nudge_and_a_comment_arrive_and_a_refusal_is_shown(school):
    task = school.assign()
    with cohorts.changing(school.store, school.cohort_id) as (cohort, _):
        cohort.name = "On Discord"
    async with opened(school.service) as campus:
        campus.invite = cohort.invite
        ada = await campus.student()

        def send(path, **fields):
            action = asyncio.to_thread(school.own.send_form, path, **fields)
            return campus.hear(ada, ada.dm_channel, action)

        [nudge] = await send(f"{school.home}/assignments/{task.id}/nudge")
        assert "you have not started this yet" in nudge.content
        await campus.hear(ada, ada.dm_channel, ada.click(nudge, label=task.button.label))
        await campus.dm(ada, "What do you enjoy about smoking?")

        person = campus.person(ada).id
        transcript = Roster(school.store).transcript(school.cohort_id, person, 1)
        assert transcript.entry.session.assignment == task.id
        page, [turn] = f"{school.home}/trainees/{person}/sessions/1", transcript.turns
        [comment] = await send(f"{page}/turns/{turn.id}/comment", text="Good. @everyone **see**")
        assert "Good." in comment.content and r"\*\*see\*\*" in comment.content
        assert turn.ref.endswith(f"/{comment.reference.message_id}")
        assert ">Delivered<" in school.own.get(page).text

        campus.env.inject_error("POST", "/channels/*/messages", status=403, code=50007, times=None)
        assert await send(f"{page}/turns/{turn.id}/comment", text="Unheard.") == []
        assert ">Not delivered<" in school.own.get(page).text
