from practicum.core.transcripts.coding import review
from practicum.core.transcripts.records import Transcript, Utterance


def labels(client, counsellor):
    said = [Utterance("Client", client), Utterance("Counsellor", counsellor)]
    return review(Transcript(said), "session").turns[1].labels


def test_a_question_is_about_a_suicide_plan_only_once_risk_has_come_up():
    advice = "You should try patches. Have you thought about that?"
    assert "asking_plan" not in labels("I smoke to calm down after work.", advice)
    asked = "Have you thought about how you would do it?"
    assert "asking_plan" in labels("I keep thinking about killing myself.", asked)


def test_an_opening_question_is_not_about_reasons_for_living():
    said = [Utterance("Counsellor", "What brings you here today?"), Utterance("Client", "Drink.")]
    assert review(Transcript(said), "session").turns[0].labels == ["open_question"]
