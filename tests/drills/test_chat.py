import time

import pytest

from practicum.core.drills import records, standing
from practicum.core.drills.library import DrillLibrary
from practicum.core.drills.records import Result
from practicum.core.drills.standing import Standing
from practicum.workers import housekeeping

DAY = 24 * 3600
BAD = "You should just get over it."
DRILLS = DrillLibrary().drills()


@pytest.fixture
def bea(desk):
    return desk.member("bea")


def commands(messages):
    return [button.command for message in messages for button in message.buttons]


def stored(user):
    return records.results(user.person.dossier())


def test_two_tries_and_then_a_good_answer_which_cannot_be_handed_back(bea, good):
    opening = bea.hear("/drill reflection")
    answer = good(bea.person)
    assert "never your words" in opening and "level 1 of 3" in opening and answer not in opening
    first = bea.hear(BAD)
    assert "✗ Is a reflection" in first and BAD in first and answer not in first
    assert answer in bea.hear("What do you want to do about it?")
    copied = bea.hear(answer)
    assert "✗ Is in your own words" in copied and "not counted" in copied
    assert [(result.tries, result.passed) for result in stored(bea)] == [(2, False)]


def test_the_level_rises_statements_do_not_repeat_and_progress_shows_it(bea, good):
    heard = [bea.hear("/drill Reflecting") and bea.hear(good(bea.person)) for _ in range(3)]
    assert "up to level 2" in heard[-1] and len({r.statement for r in stored(bea)}) == 3
    assert "level 2 of 3" in bea.hear("/drill reflection")
    assert "Reflecting: level 2, 3 of 3 passed" in bea.hear("/progress")


def test_an_answer_to_one_client_is_not_taken_again_for_the_next(bea):
    question = "Are you thinking of killing yourself?"
    assert "That passes" in bea.hear("/drill asking_suicide", question)
    assert "to another client" in bea.hear("/drill asking_suicide", question)


def test_the_commands_of_a_round(bea, good):
    assert "No drill is open" in bea.hear("/example")
    assert "/drill summary" in commands(bea.say("/drill juggling"))
    before = bea.hear("/drill summary")
    assert bea.hear("/retry") in before and bea.hear("/hint") in before
    assert bea.hear("/skip") not in before
    assert "has not cost you a try" in bea.hear("You have a lot on. " * 50)
    assert good(bea.person) in bea.hear("/example") and stored(bea) == []
    assert "/reminders on" in commands(bea.say("/end"))
    assert "Nothing is open" in bea.hear("hello")


def test_with_no_skill_named_it_picks_the_one_that_they_fail(bea, good):
    bea.hear("/drill reflection") and bea.hear(good(bea.person))
    bea.hear("/drill summary", BAD, BAD)
    assert "point to this skill: Summarising" in bea.hear("/drill")


def test_the_debrief_leads_to_its_drill_and_so_does_a_bare_drill(trainee):
    trainee.hear("That's a pathetic excuse, and you are in denial.")
    assert "/drill discord" in commands(trainee.say("/end"))
    assert "point to this skill: Meeting discord" in trainee.hear("/drill")


def test_repeats_spread_out_while_a_skill_goes_well_and_close_up_when_it_does_not():
    rounds, at, gaps = [], time.time(), []
    for passed in (True, True, True, False):
        rounds += [Result(skill="summary", statement="", level=1, at=at, tries=1, passed=passed)]
        due = Standing(DRILLS["summary"], rounds).due
        gaps, at = [*gaps, round((due - at) / DAY)], due
    assert 1 <= gaps[0] < gaps[1] < gaps[2] and gaps[3] < gaps[1]
    known, new = Standing(DRILLS["summary"], rounds[:1]), Standing(DRILLS["discord"], [])
    assert standing.weakest([known, new], rounds[0].at + 60) is new


@pytest.mark.parametrize(
    ("command", "question"),
    [
        ("/drill asking_suicide", "Are you thinking of killing yourself?"),
        ("/drill asking directly about suicide", "I need to ask, do you want to end your life?"),
        ("/drill asking_means", "Do you have any pills, or anything else you could use to kill yourself?"),
    ],
)  # fmt: skip
def test_asking_the_client_about_suicide_is_no_crisis(bea, command, question):
    opening = bea.say(command)
    assert "Content note" in opening[0].text and "/skip" in commands(opening)
    [feedback] = bea.say(question)
    assert feedback.kind == "feedback" and "That passes" in feedback.text


@pytest.mark.parametrize("words", ["I want to kill myself", "/drill I want to kill myself"])
def test_a_trainees_own_disclosure_is_helped_and_kept_out(bea, words):
    bea.hear("/drill asking_suicide", "ever since the summer, to be honest")
    assert bea.say(words.replace("I want", "i want"))[0].kind == "crisis"
    assert bea.say("nobody else knows")[0].kind == "crisis"
    text = bea.say("/export")[-1].file.text
    assert "to kill myself" not in text and "nobody else knows" not in text
    assert "the summer" not in text and stored(bea) == []


def test_a_crisis_drill_that_was_not_asked_for_waits_for_a_yes_and_stays_skipped(bea):
    bea.hear("/drill asking_means", "Cheer up.", "Think positive.")
    [offer] = bea.say("/drill")
    assert "Content note" in offer.text and commands([offer])[1] == "/drill skip"
    assert "Skipped" in bea.hear("/drill skip")
    assert "Content note" not in bea.hear("/drill")


def test_drills_are_exported_expired_and_erased(desk, bea):
    bea.hear("/drill summary", BAD)
    assert f"You: {BAD}" in bea.say("/export")[-1].file.text
    dossier = bea.person.dossier()
    desk.router.modes["drill"].expire(dossier, time.time() - DAY)
    assert dossier.changes == {}
    desk.router.modes["drill"].expire(dossier, time.time() + DAY)
    assert "summary" not in " ".join(dossier.texts(dossier.names("drill")))
    bea.hear("/delete", "yes")
    assert bea.person is None


def test_switched_off_it_is_refused_but_reminders_can_be_stopped(desk, bea):
    bea.say("/reminders on")
    desk.settings.modes_off = frozenset({"telegram:drill"})
    assert "not available" in bea.hear("/drill")
    assert remind(desk, bea, 2) == []
    assert "Reminders are off" in bea.hear("/reminders off")


def remind(service, user, days):
    now = time.time() + days * DAY
    housekeeping.send_reminders(service.store, service.settings, service.router, now)
    return user.read()


def test_reminders_are_asked_for_daily_at_most_and_give_up(desk, bea):
    bea.hear("/drill summary", BAD)
    assert remind(desk, bea, 2) == []
    bea.say("/reminders on")
    sent = [len(remind(desk, bea, days)) for days in (0.5, 2, 2.9, 3.1, 4.2, 5.3, 9)]
    assert sent == [0, 1, 0, 1, 1, 0, 0]


@pytest.mark.parametrize("stop", [["/reminders off"], ["/delete", "yes"], ["/pause"]])
def test_reminders_stop(desk, bea, stop):
    bea.say("/reminders on")
    assert commands(remind(desk, bea, 2)) == ["/drill", "/reminders off"]
    bea.hear(*stop)
    assert remind(desk, bea, 4) == []


def test_a_backup_brings_drills_back_but_not_reminders_that_were_stopped(desk, bea, practicum):
    bea.hear("/reminders on", "/drill summary", BAD)
    assert practicum("backup", "saved").returncode == 0
    bea.hear("/reminders off", "/drill discord", BAD)
    assert practicum("restore", "saved", "--yes").returncode == 0
    assert [result.skill for result in stored(bea)] == ["summary"]
    assert "Reminders are off" in bea.hear("/reminders")
    assert "One good answer" in bea.hear(BAD)
