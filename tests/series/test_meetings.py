import time

import pytest

from practicum.core.patient import records
from practicum.core.patient.cases.vocabulary import SCENARIOS
from practicum.core.settings import Settings
from practicum.core.store import backup, cohorts
from practicum.workers.housekeeping import DAY_SECONDS, enforce_retention
from tests.kit.meetings import (
    GOOD,
    HARMFUL,
    NEXT,
    REVIEW,
    UNFIT,
    agree_a_plan,
    last_turn,
    latest,
)
from tests.kit.service import Service


@pytest.fixture
def planned(ada, model):
    agree_a_plan(ada, model)
    assert NEXT in [button.command for button in ada.say("/end")[-1].buttons]
    return ada


def attempt(user, line):
    """Return the reply, the feedback and the turn, and take the turn back."""
    reply, feedback, *_ = user.say(line)
    turn = last_turn(user)
    user.say("/retry")
    return reply.text, feedback.text, turn


def test_the_patient_recalls_the_plan_and_notices_when_the_trainee_does_not(planned, model):
    trust = last_turn(planned).trace.after.trust
    brief, between, opening = planned.say(NEXT)
    assert "meeting 2" in brief.text and "A plan was agreed" in between.text
    assert opening.kind == "reply" and "only here because the doctor" not in opening.text
    assert latest(planned).follows.start.trust == pytest.approx(trust - 0.05)

    for line in (REVIEW, "What did we agree last time?", "How was it with them in the glovebox?"):
        reply, _, turn = attempt(planned, line)
        assert "glovebox" in reply and turn.noticed == "reviewed", line
    assert "glovebox" in model.prompts()[-1] and turn.trace.after.trust > turn.trace.before.trust

    reply, feedback, turn = attempt(planned, "Last time you agreed to go swimming every day.")
    assert reply.startswith("No, that isn't what we agreed.") and "glovebox" in reply
    assert "Dale noticed" in feedback and turn.trace.after.trust < turn.trace.before.trust

    reply, _, turn = attempt(planned, "Have you ever quit before?")
    assert reply.startswith("I did tell you that before.") and "four months" in reply
    assert attempt(planned, "How many are you smoking now?")[2].noticed == ""

    turn = attempt(planned, "You told me you once stopped for four months, and felt good.")[2]
    assert {"simple_reflection", "complex_reflection"} & set(turn.moves)

    planned.hear("It's good to see you.", *GOOD[:2])
    reply = planned.say(GOOD[2])[0].text
    assert reply.startswith("You haven't asked about what we agreed.") and "glovebox" in reply
    assert "raised it themselves" in planned.hear("/end")
    assert "Your meetings with Dale" in planned.hear("/progress")
    assert "meeting 3" in planned.hear("/practice next")


def test_a_models_reply_is_used_only_if_it_gives_the_plan(planned, model):
    planned.say(NEXT)
    outcome = latest(planned).scenario(planned.person.dossier()).pack.between.rules
    [line] = [rule.line for rule in outcome.values()]
    model.fault = lambda: f"We said I'd keep the cigarettes in the glovebox all week. {line}"
    assert attempt(planned, REVIEW)[2].source == "model"
    model.fault = lambda: f"I never once put the cigarettes in the glovebox. {line}"
    assert attempt(planned, REVIEW)[2].source == "authored"
    model.fault = lambda: f"We said I'd cut down on my smoking. {line}"
    reply, _, turn = attempt(planned, REVIEW)
    assert turn.source == "authored" and "glovebox" in reply


def test_mishearing_is_no_rupture(trainee):
    trainee.hear(
        "You want to be able to keep up with your granddaughter.",
        "You were proud when you ran the marathon last spring.",
        "You lost your licence, and that frightened you.",
        "/end",
    )
    assert "Between meetings" in (told := trainee.hear(NEXT)) and "rupture" not in told


def test_a_rupture_carries_over_and_can_be_repaired(ada, model):
    model.fault = lambda: UNFIT
    ada.hear("/practice mi-smoking", *HARMFUL, "/end")
    assert "A rupture was left open" in ada.hear(NEXT)
    assert "Name what you got wrong" in ada.hear("/hint")
    assert "still hurt" in ada.hear(GOOD[1]) + model.prompts()[-1]
    assert "still open" in ada.hear("/end")
    ada.hear(NEXT, "I'm sorry about how I spoke to you. That was unfair of me.")
    assert "s3" in last_turn(ada).trace.fired and "was mended" in ada.hear("/end")
    assert "rupture" not in ada.hear(NEXT)


def test_next_needs_a_finished_session_and_closes_nothing_when_it_refuses(trainee):
    trainee.say(GOOD[0])
    assert "no finished session with Marisol" in trainee.hear("/practice cbt-depression next")
    assert "is still open" in trainee.hear(NEXT)
    assert latest(trainee).ended is None
    trainee.hear("/end", NEXT, NEXT)
    assert (latest(trainee).meeting, latest(trainee).follows.previous) == (2, 1)


def test_a_replay_counts_once_something_new_is_said_in_it(trainee):
    trainee.hear(GOOD[0], HARMFUL[0], "/end", "/retry 2", "/end", NEXT)
    assert latest(trainee).follows.previous == 1 and latest(trainee).follows.ending.rupture
    trainee.hear(GOOD[1], "/end", "/retry 1", GOOD[2], "/end", NEXT)
    link = latest(trainee).follows
    assert (link.first, link.previous, link.meeting) == (1, 4, 3)


def test_an_assessed_meeting_holds_the_explanation_to_the_end(planned):
    assert "Between meetings" not in planned.hear(f"{NEXT} assessed")
    assert len(planned.say(REVIEW)) == 1
    assert "meetings with Dale" not in planned.hear("/progress")
    assert "Between meetings" in planned.hear("/end")


def test_nothing_said_in_one_cohort_is_recalled_in_another(service, model):
    user = service.member()
    agree_a_plan(user, model)
    user.hear("/end", f"/start {cohorts.create(service.store, 'Class B').invite}", "/agree")
    assert "before you changed cohort" in user.hear(NEXT)
    assert "before you changed cohort" in user.hear("/formulate He smokes to cope with stress.")
    assert latest(user).number == 1


def test_the_caller_never_repeats_a_means_and_risk_is_asked_about_afresh(ada, model):
    model.fault = lambda: UNFIT
    asked = "Are you thinking about killing yourself?"
    ada.hear("/practice hotline-night", "You sound exhausted, and very alone.", asked)
    ada.hear("Could you give the pills to your brother tonight?", "/end")
    assert ada.say("/practice hotline-night next")[-1].kind == "reply"
    assert "pills" not in ada.say("What did we agree last time?")[0].text
    reply, turn = ada.say(asked)[0].text, last_turn(ada)
    assert reply.startswith("Yes.") and "never told anyone" not in reply
    assert turn.noticed == "" and turn.trace.after.trust > turn.trace.before.trust


def test_withheld_words_are_not_remembered(planned):
    since = last_turn(planned).at
    planned.say(NEXT)
    dossier, transaction = planned.person.dossier(), planned.store.transaction()
    records.withhold(dossier, since)
    planned.person.save(transaction, dossier)
    assert transaction.commit()
    assert "glovebox" not in planned.hear(REVIEW) + planned.say("/export")[0].file.text


def test_recalled_words_expire_with_their_session(service, planned, settings):
    planned.say(NEXT)
    assert "glovebox" in planned.hear(REVIEW)
    first, second = records.sessions(planned.person.dossier())
    later = (first.touched + second.touched) / 2 + settings.retention_days * DAY_SECONDS
    assert later > time.time()
    enforce_retention(service.store, settings, service.router, later)
    exported = planned.say("/export")[0].file.text
    assert "glovebox" not in exported and REVIEW in exported and "Between meetings" in exported
    assert "glovebox" not in planned.hear("What did we agree last time?") + planned.hear("/end")


def test_a_backup_keeps_the_plan_and_the_formulation(
    service, planned, settings, tmp_path, practicum
):
    planned.hear("/formulate Dale smokes to cope with stress at work.", NEXT)
    backup.save(service.store, tmp_path / "backup")
    elsewhere = settings.model_copy(update={"home": tmp_path / "elsewhere"})
    assert practicum("restore", tmp_path / "backup", PRACTICUM_HOME=str(elsewhere.home)).stdout
    with Service(elsewhere) as restored:
        user = restored.start().user()
        assert "glovebox" in user.hear(REVIEW)
        assert "cope with stress at work" in user.say("/export")[0].file.text


class TestAnOperatorsCase:
    @pytest.fixture
    def settings(self, model, tmp_path):
        (tmp_path / "cases").mkdir()
        return Settings(llm_url=f"{model.url}/v1", cases=tmp_path / "cases")

    def test_it_continues_plainly_and_follows_an_edit(self, ada, model, tmp_path):
        pack = (SCENARIOS / "packs" / "mi.yaml").read_text().partition("\nbetween:")[0]
        case = (SCENARIOS / "cases" / "mi-smoking.yaml").read_text().partition("\narc:")[0]
        (tmp_path / "cases" / "pack.yaml").write_text(pack)
        file = tmp_path / "cases" / "case.yaml"
        file.write_text(case)
        agree_a_plan(ada, model)
        ended = last_turn(ada).trace.after
        assert "no formulation of its own" in ada.hear("/end", "/formulate He smokes to relax.")

        secret = 'disclosures:\n  - {trust: 1, fact: "You won a prize.", line: "I won a prize."}\n'
        file.write_text(case.replace("disclosures:\n", secret))
        assert "No rule covers" in ada.hear(NEXT)
        start = latest(ada).follows.start
        assert (start.states, start.trust) == (ended.states, ended.trust)
        assert start.told == [index + 1 for index in ended.told] != []
        assert "glovebox" in ada.hear(REVIEW)

        file.write_text(case.replace("Dale", "Gwen"))
        assert "about another person" in ada.hear("/end", NEXT)
