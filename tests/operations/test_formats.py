import shutil

import pytest

from practicum.core.memory.bank import Memory, Page
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.feedback.notes import Notes, View
from practicum.core.patient.feedback.progress import Progress
from practicum.core.patient.feedback.summary import Summary
from practicum.core.patient.session import Session, Turn
from practicum.core.profile import Activity, Profile
from practicum.core.record import FORMAT_VERSION
from practicum.core.reframe.worksheet import Shelf, Worksheet
from practicum.core.store import cards, cohorts, keys, people, staff
from practicum.core.support.thread import Thread
from tests.fixtures.make import COMMENT, RETENTION_DAYS, SUPERVISOR, UNANSWERED
from tests.kit.service import Service
from tests.operations.outside import ROOT

FIXTURE = ROOT / "tests" / "fixtures" / "format-1"
KINDS = {
    "profile": Profile,
    "activity": Activity,
    "practice": Progress,
    "case:": Scenario,
    "session:": Session,
    "turn:": Turn,
    "summary:": Summary,
    "notes:": Notes,
    "view:": View,
    "reframing": Shelf,
    "sheet:": Worksheet,
    "talk": Thread,
    "memory": Memory,
    "memory:": Page,
}


@pytest.fixture
def restored(settings, cli):
    shutil.copy(FIXTURE / "throwaway.key", settings.key_file)
    assert "Restored 3 people" in cli("restore", FIXTURE / "store.backup").out
    with Service(settings.model_copy(update={"retention_days": RETENTION_DAYS})) as service:
        yield service


def test_every_record_of_format_1_opens(restored):
    opened = set()
    for person in restored.store.redis.hkeys(keys.PERSON_KEYS):
        dossier = people.load(restored.store, person.decode()).dossier()
        for name in dossier.names():
            kind = "".join(name.partition(":")[:2])
            assert dossier.get(name, KINDS[kind])
            opened.add(kind)
    assert opened == set(KINDS)
    [cohort] = cohorts.every(restored.store)
    assert cohorts.invited_by(restored.store, cohort.invite).name == "Class A"
    assert restored.store.redis.scard(keys.ERASED) == 1


def test_a_supervisors_work_in_format_1_is_still_there(restored):
    store, trainee = restored.store, restored.user("trainee", "telegram")
    [cohort] = cohorts.every(store)
    assert staff.named(store, SUPERVISOR).reaches(cohort)
    assert trainee.person.dossier().get("notes:1", Notes).comments[0].text == COMMENT
    assert cards.get(store, "another").results["role"].passed
    restored.start()
    menu = trainee.hear("/agree", "/practice")
    assert "our-own" in menu and "2023-12-01" in menu


def test_every_conversation_of_format_1_carries_on(restored, model):
    trainee, student, talker = users = [
        restored.user("trainee", "telegram"),
        restored.user("student", "discord"),
        restored.user("talker", "telegram"),
    ]
    assert "/practice" in trainee.read()[-1].text
    restored.start()
    assert "reply" in [answer.kind for answer in trainee.settle()]
    assert "enjoy about smoking" in model.prompts()[0] and UNANSWERED in model.prompts()[0]

    for user in users:
        user.say("/agree")  # as everyone would, if the notice has changed since
    assert "reply" in [answer.kind for answer in trainee.say("What would you like to change?")]
    assert "What brings you here" in trainee.say("/export")[-1].file.text

    sheet = student.person.dossier().get("sheet:1", Worksheet)
    student.hear("1", "3", "stop")
    assert sheet.options[0] in student.hear("/journal 1")

    assert "reply" in [answer.kind for answer in talker.say("The weekend was quiet.")]
    assert any("Dana" in fact.text for fact in talker.say("/memory")[-1].facts)


def test_a_store_in_a_newer_format_is_refused_by_every_command(store, cli):
    cli("backup", "saved")
    store.redis.hset(keys.META, "format", FORMAT_VERSION + 1)
    for command in ("cohort list", "backup", "restore saved --yes", "health"):
        assert cli(*command.split()).error == (
            f"The data is in format {FORMAT_VERSION + 1}, and this Practicum reads up to "
            f"{FORMAT_VERSION}. Upgrade it."
        )
    assert int(store.redis.hget(keys.META, "format")) == FORMAT_VERSION + 1
