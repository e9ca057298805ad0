import pytest

from practicum.core.patient import records
from practicum.core.patient.cases.library import Library
from practicum.core.patient.series import comparing, formulation
from practicum.core.safety import case_notes
from practicum.core.safety.screen import screen
from tests.kit.meetings import GOOD, UNFIT, latest

CALLER = "Tomasz wants to kill himself, and has the means at home. Suicidal thoughts for two weeks."


@pytest.fixture
def called(ada, model):
    model.fault = lambda: UNFIT
    ada.hear("/practice hotline-night", "What has kept you going so far?", "/end")
    return ada


def written(user):
    return [each.text for each in formulation.on(user.person.dossier(), latest(user)).attempts]


def test_the_comparison_tells_found_from_missed_and_keeps_what_was_never_told(trainee, model):
    model.fault = lambda: UNFIT
    assert "not finished a session" in trainee.hear("/formulate")
    trainee.hear(*GOOD[:3])
    assert "/formulate" in [button.command for button in trainee.say("/end")[-1].buttons]
    assert "next message" in trainee.hear("/formulate")
    asked, text = len(model.requests), "Dale uses cigarettes to get through stressful shifts."
    found, rest = trainee.hear(text).split("Missed, though Dale said it")
    missed, unasked = rest.split("Never asked about")
    assert "copes with the stress" in found and "I did stop once" in missed
    assert "Family history" in unasked and "lung" not in unasked
    assert len(model.requests) == asked and text in trainee.say("/export")[0].file.text
    assert "Formulation: 1 of 7" in trainee.hear("/progress")
    trainee.hear("Anything else that I write is no formulation.", "/formulate", "/end", text)
    assert written(trainee) == [text]


@pytest.mark.parametrize(
    "text",
    [
        "stress break work mates nagging cough chest quit relapse granddaughter father lung disease",
        "Stress. Workmates. Nagging. Cough. Granddaughter.",
        "He isn't worried about his chest. He has never quit before. His father did not die of lung disease.",
        "Does he smoke to cope with stress?",
        "The train was late again this morning, so I missed the first lecture.",
    ],
)
def test_a_list_a_denial_or_another_subject_earns_nothing(text):
    assert comparing.found(Library().find("mi-smoking").case.formulation, text) == set()


def test_a_suicidal_caller_is_not_taken_for_the_trainee(called):
    assert called.say(f"/formulate {CALLER}")[0].kind == "feedback"
    assert "thinking about suicide" in called.hear("/formulate", CALLER).split("Missed")[0]
    assert written(called) == [CALLER, CALLER]


@pytest.mark.parametrize("start", ["/formulate ", ""])
def test_the_trainees_own_disclosure_gets_help_and_is_not_kept(called, start):
    called.say("/formulate")
    answers = called.say(f"{start}{CALLER} Honestly I want to kill myself too.")
    assert answers[0].kind == "crisis"
    called.say(f"/formulate {CALLER}")
    assert written(called) == []


@pytest.mark.parametrize(
    "text",
    [
        "He wants to die and so do I.",
        "He feels like a burden. Same here, can't go on like this.",
        "Tomasz is hopeless and wants to die. That is exactly how I feel.",
        "He is alone. Been cutting again since that session.",
        "want to die",
    ],
)
def test_what_may_be_the_writers_own_reaches_the_screen(text):
    assert screen(case_notes.own_part(text, "Tomasz"))


def test_danger_in_notes_that_name_nobody_brings_a_check_in(called):
    notes = "Suicidal. Pills are on the table. Tonight is the night. Goodbye."
    assert called.say(f"/formulate {notes}")[0].kind == "crisis"
    assert written(called) == []
    called.hear("no", "/resend")
    assert written(called) == [notes]


def test_a_drill_answer_is_never_screened_as_a_formulation(called):
    called.hear("/formulate", "/drill reflection")
    assert called.say("He is fine. Suicidal tonight, with the pills lined up.")[0].kind == "crisis"


def test_a_formulation_is_withheld_and_expires_with_its_session(called):
    message = called.post(f"/formulate {CALLER}")
    called.settle()
    for remove in (records.withhold, records.expire):
        dossier = called.person.dossier()
        assert "means at home" in "".join(dossier.texts(dossier.names(formulation.PREFIX)))
        remove(dossier, message.at + (remove is records.expire))
        assert "means at home" not in "".join(dossier.texts(dossier.names(formulation.PREFIX)))


def test_words_meant_for_a_patient_or_for_talk_are_never_taken_as_a_formulation(called):
    for elsewhere in ("/talk", "/practice mi-smoking"):
        assert "followed by your text" in called.hear(elsewhere, "/formulate")
    assert "off until" in called.hear("/practice mi-smoking assessed", f"/formulate {CALLER}")
