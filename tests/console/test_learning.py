import json

import pytest

from practicum.core.errors import PracticumError
from practicum.core.patient import records
from practicum.core.patient.feedback.notes import Correction
from practicum.core.store import keys
from practicum.core.teaching import learning, supervision

THINGS = (
    *(
        "the yard",
        "your cough",
        "your wife",
        "the doctor",
        "the lorry",
        "your mornings",
        "the cost",
    ),
    *("your mates", "your chest", "the winter", "your tea break", "the traffic", "your weekends"),
    *("the deliveries", "your breathing", "the nagging", "the packet", "your shift", "the cab"),
    *("your sleep", "your evenings", "this appointment", "the early starts", "your lunch"),
)
UNSEEN = "Let's park the holiday for now and come back to it."
HOUSE_RULE = "agenda", "autonomy"
"""This course counts parking a subject as both of these, which the shipped judge does not."""


def correct(school, user, moves):
    for session in records.sessions(user.person.dossier()):
        given = [
            Correction(by="Dr Own", turn=turn.id, moves=list(moves))
            for turn in session.turns(user.person.dossier())
        ]
        supervision.annotate(
            school.store,
            user.person.id,
            session,
            lambda notes, given=given: notes.corrections.extend(given),
        )


def reading(user):
    user.hear("/practice mi-smoking", UNSEEN)
    dossier = user.person.dossier()
    return records.sessions(dossier)[-1].turns(dossier)[0]


@pytest.fixture
def corrected(school):
    user = school.trainee("ada", *(f"Let's park {x} for now and come back to it." for x in THINGS))
    correct(school, user, HOUSE_RULE)
    return user


def test_a_lesson_needs_leave_changes_only_new_turns_and_can_be_rolled_back(
    school, corrected, practicum
):
    with pytest.raises(PracticumError, match="/learning on"):
        learning.learn(school.store)
    other = school.trainee("bo")
    before = reading(other)
    assert not set(HOUSE_RULE) <= set(before.moves)
    corrected.say("/learning on")

    result = practicum("learn")

    assert result.returncode == 0 and "Adopted as lesson" in result.stdout
    assert set(HOUSE_RULE) <= set(reading(other).moves)
    assert school.transcript(other).turns[0] == before
    labelled = practicum("label", "counsellor", "-", stdin=json.dumps({"text": UNSEEN}))
    assert json.loads(labelled.stdout)["propositions"]["autonomy"] > 0.5
    page = school.own.get("/observer").text
    [(run, _)] = learning.Learned(school.store).history()
    assert "In use" in page and f"{run.agreement[1]:.0%}" in page
    assert not learning.learn(school.store).adopted  # it cannot beat itself

    assert "rolled back" in practicum("learn", "--rollback").stdout
    assert reading(other).moves == before.moves
    assert "nothing to roll back" in practicum("learn", "--rollback").stderr


@pytest.mark.parametrize("leaving", [("/delete", "yes"), ("/learning off", "/learning on")])
def test_a_lesson_is_forgotten_with_anyone_behind_it(school, corrected, leaving):
    corrected.say("/learning on")
    run, other = learning.learn(school.store), school.trainee("bo")
    assert reading(other).trace.observation.lesson == run.id
    assert b"weight" not in school.store.redis.hget(keys.LESSON_WEIGHTS, run.id)

    corrected.hear(*leaving)

    assert reading(other).trace.observation.lesson is None
    assert "Forgotten" in school.own.get("/observer").text


def test_corrections_that_would_blind_it_to_harm_are_not_adopted(school):
    lines = [f"It is your own stupid fault about {x}, and you should be ashamed." for x in THINGS]
    lines += [f"You have only yourself to blame for {x}." for x in THINGS[:10]]
    user = school.trainee("ada", *lines, "/learning on")
    correct(school, user, ["empathy"])
    run = learning.learn(school.store)
    assert not run.adopted or "blaming" in reading_of_blame(school)


def reading_of_blame(school):
    user = school.trainee("bo", "You brought this illness on yourself, and you are a disgrace.")
    return school.transcript(user).turns[0].moves
