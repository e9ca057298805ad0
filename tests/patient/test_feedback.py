import time
from itertools import pairwise

import pytest

from practicum.core.patient import records
from practicum.core.patient.cases.library import Library
from practicum.core.patient.feedback import skills
from practicum.core.patient.observe import coder
from practicum.core.patient.observe.observation import Observation
from tests.kit.loopback import wait_for
from tests.patient.test_practice import SKILLED, turns

LECTURE = "You need to quit smoking right now, or it will kill you."
INVENTED = "It sounds like your father died and you have never got over it."
BETTER = "You didn't ask for this appointment, and you're not interested in giving up smoking."


def sessions(user):
    return records.sessions(user.person.dossier())


def test_feedback_quotes_each_move_and_fits_on_a_phone(trainee):
    text = "You're here because the doctor booked it. You should try patches. When did you start?"
    feedback = trainee.say(text + " I ask everyone that, so please don't mind it." * 20)[1].text
    assert "giving advice: “You should try patches.”" in feedback and "⚠️" in feedback
    assert len(feedback) < 700


def test_the_patient_corrects_an_invention_and_the_feedback_says_so(trainee, model):
    model.script = ["Yes, it has been hard for the whole family."]
    reply, feedback = trainee.say(INVENTED)[:2]
    assert reply.source == "authored" and "whole family" not in reply.text
    assert any(word in reply.text for word in ("never said", "not what", "didn't", "not something"))
    assert "something that was not said" in feedback.text and "✅" not in feedback.text
    assert "something that was not said" in trainee.say(INVENTED.replace("father", "dad"))[1].text


def test_a_better_line_follows_the_feedback_once_the_judges_pass_it(trainee, model):
    invented = "You're still grieving for the brother that you lost in the fire."
    model.script = ["Nobody tells me what to do at my age.", invented, BETTER]
    reply, feedback, better = trainee.say(LECTURE)
    assert (reply.kind, feedback.kind, better.reply_to) == ("reply", "feedback", reply.id)
    assert BETTER in better.text and better.source == "model"
    assert BETTER in trainee.say("/end")[0].text


def test_the_better_line_after_a_risk_cue_asks_about_suicide(ada, model):
    line = "You can't see things getting better. Are you thinking about suicide?"
    ada.say("/practice hotline-night")
    model.script = ["I just feel so tired of everything tonight.", line]
    assert line in ada.say("Don't worry, it will all look better in the morning.")[2].text
    assert isinstance(model.requests[-1]["max_tokens"], int)


def test_no_better_line_is_shown_when_none_passes_or_the_model_fails(trainee, model):
    model.script = ["Nobody tells me what to do at my age.", *["You really must stop now."] * 3]
    assert [message.kind for message in trainee.say(LECTURE)] == ["reply", "feedback"]
    model.script = ["I have heard it all before, you know.", (400, {"error": {"message": "no"}})]
    assert len(trainee.say("That's a pathetic excuse, and you are in denial.")) == 2


def test_a_better_line_delays_neither_this_reply_nor_the_next(trainee, model):
    def endless():
        while True:
            time.sleep(0.05)
            yield "and "

    model.script = ["Nobody tells me what to do at my age.", endless()]
    trainee.post(LECTURE)
    wait_for(lambda: len(model.requests) == 2)
    assert [message.kind for message in trainee.read()] == ["reply", "feedback"]
    assert [message.kind for message in trainee.say(SKILLED[0])] == ["reply", "feedback"]


def test_try_next_moves_on(trainee):
    advice = [trainee.say(line)[1].text.rpartition("Try next:")[2] for line in SKILLED]
    assert all(first != second for first, second in pairwise(advice))


def test_asking_again_for_a_fact_is_not_scolded(trainee):
    question = "How many cigarettes do you smoke on a working day?"
    trainee.hear(question)
    [_, feedback] = trainee.say(question)
    assert "fine to check" in feedback.text and "trusts you less" not in feedback.text


def test_repeating_a_technique_is_not_asking_for_a_fact(ada):
    ada.say("/practice cbt-depression")
    ada.hear("What is the evidence for that thought?")
    feedback = ada.say("What is the evidence for that thought?")[1].text
    assert "Going through the motions" in feedback and "fine to check" not in feedback


def test_easy_reassurance_is_not_also_called_agreeing_with_despair():
    heard = "I can't sleep... I'm sorry."
    [utterance] = coder.code(
        "Don't worry, things always look better in the morning.", heard
    ).utterances
    assert "platitude" in utterance.seen and "colluding" not in utterance.seen


def test_a_risk_cue_that_goes_unanswered_is_named(ada):
    ada.say("/practice hotline-night")
    feedback = ada.say("What do you do for a living?")[1].text
    assert "Missed: They had just hinted at suicide" in feedback and "✅" not in feedback


def test_the_debrief_traces_its_counts_and_offers_the_worst_turn_again(trainee):
    trainee.hear(SKILLED[0], LECTURE, SKILLED[3])
    debrief, picture = trainee.say("/end")
    for part in (
        "✓ Make clear that the choice is his\n   turn 3: “Whether you change",
        "Best moment, turn ",
        f"To redo, turn 2: “{LECTURE}”",
        "blaming): 1 (turn 2)",
        "Skilled turns: 67% of 3 (turns 1, 3)",
    ):
        assert part in debrief.text
    assert picture.buttons[0].command == "/retry 2"


def test_a_cbt_debrief_expects_the_suicide_question_only_after_a_cue(ada, model):
    ada.hear("/practice cbt-social-anxiety", "What went through your mind when you were asked?")
    debrief = ada.say("/end")[0].text
    assert "CTS-R-style" in debrief and "✓ Caught a key thought, turn 1: “What went" in debrief
    assert "✗ Design a small behavioural experiment" in debrief and "suicide" not in debrief
    ada.say("/practice cbt-social-anxiety")
    model.script = ["Sometimes I think everyone would be better off if I was dead."]
    ada.hear("How has your week been?", "What did you have for lunch?")
    assert "✗ Asked about suicide" in ada.say("/end")[0].text


def test_retry_goes_back_to_an_earlier_turn(trainee):
    trainee.hear(*SKILLED[:3], "/retry 2", LECTURE)
    first, *_, again = turns(trainee)
    assert sessions(trainee)[0].line == [1, 4] and again.trace.before == first.trace.after


def test_retry_after_the_debrief_replays_a_copy_and_leaves_an_assessed_session_alone(ada):
    ada.hear("/practice mi-smoking assessed", SKILLED[0], LECTURE, "/end")
    [ended] = sessions(ada)
    assert "replay from turn 2" in ada.hear("/retry 2")
    assert ada.say(SKILLED[3])[1].text.startswith("Turn 2.")
    original, replay = sessions(ada)
    assert original == ended and not replay.assessed
    assert [turn.said for turn in turns(ada)] == [SKILLED[0], SKILLED[3]]


def test_a_disclosure_is_withheld_from_a_replay_and_from_its_original(trainee):
    trainee.hear(SKILLED[0], LECTURE, SKILLED[3], "/end", "/retry 3")
    dossier = trainee.person.dossier()
    records.withhold(dossier, turns(trainee)[1].at)
    assert "will kill you" not in records.export(dossier)


@pytest.mark.parametrize(("questions", "is_mastered"), [(2, True), (5, False)])
def test_nobody_moves_up_with_counts_below_fair(questions, is_mastered):
    pack = Library().pack("mi")
    moves = ["open_question"] * questions + ["complex_reflection"] * 3 + ["affirmation"]
    result = skills.tally([Observation(moves={move: 1}) for move in moves], pack)
    assert skills.has_mastered(result, pack, 1) == is_mastered
