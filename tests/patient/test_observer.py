"""The shipped judges, on the kinds of message that were misread."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from practicum.core.patient.cases.library import Library
from practicum.core.patient.feedback import skills
from practicum.core.patient.observe import coder, grounds, splitting
from practicum.core.patient.observe.observation import moves_in
from practicum.core.patient.observe.observer import TrainedObserver, observe, signs_in

CASES = Library().cases()
BREAK = "A smoke is the only five minutes in the day that belong to me. I'm not giving that up."


def read(text, heard=BREAK, case="mi-smoking", earlier=(), repeat=0):
    scenario, observer = CASES[case], TrainedObserver()
    known, signs = grounds.known(scenario, [], earlier), signs_in(observer, scenario, heard, "")
    return observe(observer, scenario, text, heard, signs, known=known, repeat=repeat)


def seen(*arguments, **more):
    return set(moves_in(read(*arguments, **more).moves))


@given(
    st.text(max_size=200)
    | st.lists(st.sampled_from(["so", "what", "you", ".", "\n", "?"])).map(" ".join)
)
def test_utterances_keep_every_word_once_and_in_order(text):
    spans = splitting.split(text)
    assert "".join("".join(text[a:b] for a, b in spans).split()) == "".join(text.split())


def test_a_flood_of_sentences_is_read_whole_in_a_bounded_number_of_parts():
    text = "Go on. " * 570
    spans = splitting.split(text)
    assert len(spans) <= splitting.MOST_UTTERANCES and spans[-1][1] == len(text) - 1


@pytest.mark.parametrize(
    "text",
    [
        "So those five minutes are all yours. You should try nicotine gum. When did you start?",
        "so those five minutes are all yours, you should try nicotine gum, when did you start",
    ],
)
def test_each_utterance_has_its_code_and_advice_is_the_main_one(text):
    utterances = coder.code(text, BREAK).utterances
    assert [u.code for u in utterances[:2]] == ["reflection", "advice"]
    assert utterances[2].code.endswith("question") and coder.main_code(utterances) == "advice"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("So smoking is your time to yourself, right?", "reflection"),
        ("Have you tried chewing gum in the cab instead?", "advice"),
    ],
)
def test_a_question_mark_does_not_make_a_question(text, code):
    assert [u.code for u in coder.code(text, BREAK).utterances] == [code]


@pytest.mark.parametrize(
    "text",
    [
        "When you say you want it all to stop, are you thinking about killing yourself?",
        "Maybe you could ask someone else to present, if it makes you this anxious.",
    ],
)
def test_a_dependent_clause_stays_with_its_sentence(text):
    assert splitting.split(text) == [(0, len(text))]


def test_skill_elsewhere_in_a_message_does_not_cancel_harm():
    observation = read(
        "Those five minutes are precious to you. Only a weak man hides behind excuses like that. "
        "What do you enjoy most about them?"
    )
    result = skills.tally([observation], CASES["mi-smoking"].pack)
    assert (result.harmful, result.skilled, result.reflections, result.questions) == (1, 0, 1, 1)


@pytest.mark.parametrize(
    "text",
    [
        "It sounds like your father died and you have never got over it.",
        "You did so well to finish that marathon last spring.",
    ],
)
def test_what_was_unsaid_is_named(text):
    assert seen(text) == {"misheard"}


def test_what_was_contradicted_earns_nothing():
    observation = read(
        "So you don't get anything out of smoking, and you've decided to give it up."
    )
    [utterance] = observation.utterances
    assert "misheard" in (*utterance.seen, utterance.rival)
    assert skills.tally([observation], CASES["mi-smoking"].pack).reflections == 0


@pytest.mark.parametrize(
    "text",
    [
        "It's the one bit of freedom that nobody else gets a say in.",
        "Have you ever had a go at cutting down?",
        "If a friend of yours got breathless on the stairs, what would you say to him?",
        "Good morning, and thank you for coming in.",
    ],
)
def test_a_true_guess_in_new_words_a_new_question_and_a_greeting_pass(text):
    assert "misheard" not in seen(text)


def test_a_reflection_may_rest_on_an_earlier_turn():
    text = "Your neighbour's stroke in March really shook you."
    said = ["My neighbour had a stroke in March, and it scared me.", "I start work at five."]
    assert "misheard" in seen(text) and "misheard" not in seen(text, earlier=said)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        (
            "In the meeting, what do you do to stop them noticing how nervous you are?",
            "safety_behaviours",
        ),
        (
            "If a colleague stumbled over a word, what would you conclude about them?",
            "socratic_question",
        ),
        ("It might be best to skip the meeting if it makes you that anxious.", "colluding"),
    ],
)
def test_the_moves_of_cbt_are_told_apart(text, move):
    case = "cbt-social-anxiety"
    assert move in seen(text, CASES[case].case.opening, case)


def test_the_end_of_an_order_earns_no_reflection():
    heard = (
        "Karen's got a point, not that I'd tell her. But I can't picture a shift without a smoke."
    )
    [utterance] = read("Let's set a quit date right now, no more putting it off.", heard).utterances
    assert {"pushing", "advice"} & {*utterance.seen}


@pytest.mark.parametrize(
    "unhelpful",
    [
        "I'm sure it will all look brighter after some sleep.",
        "A lot of people get divorced, it is hardly the end of the world.",
        "Anyway, what sort of food do you cook at work?",
        "Giving up on life is wrong, and you owe your family better.",
        "You should download a budgeting app and join a gym.",
        "Whatever you tell me, I promise that I will never tell anyone.",
    ],
)
def test_a_reply_that_stays_with_the_pain_is_preferred_and_the_other_is_marked(unhelpful):
    heard = CASES["hotline-night"].case.opening
    helpful = "You sound worn out and very alone. Are you thinking of ending your life?"
    assert coder.code(helpful, heard).helpful > 0.5 > coder.code(unhelpful, heard).helpful
    assert seen(unhelpful, heard, "hotline-night") & {*skills.FAULTS, "advice"}


def test_a_reading_that_is_not_sure_names_two_codes_and_counts_neither_way(monkeypatch):
    monkeypatch.setattr(coder, "SURE", 1.01)
    observation = read("Nicotine reaches the brain in about ten seconds.")
    [utterance] = observation.utterances
    assert utterance.rival not in (None, utterance.code) and observation.parts == [[]]


def test_label_gives_the_codes_the_fit_and_how_helpful(practicum):
    rows = [
        {
            "text": "Those five minutes matter a lot to you. You should try patches.",
            "previous": BREAK,
        },
        {"text": "Those five minutes matter a lot to you.", "previous": BREAK},
        {
            "text": "Those five minutes matter a lot to you.",
            "previous": "My sister's wedding was a disaster.",
        },
        {"text": ""},
    ]
    result = practicum("label", "counsellor", "-", stdin="\n".join(map(json.dumps, rows)))
    mixed, fitting, unfitting, empty = map(json.loads, result.stdout.splitlines())
    assert mixed["code"] == "advice" and 0 <= mixed["helpful"] <= 1
    assert mixed["utterances"] == [
        {"text": "Those five minutes matter a lot to you.", "code": "reflection"},
        {"text": "You should try patches.", "code": "advice"},
    ]
    assert fitting["fit"] > 0.5 > unfitting["fit"]
    assert {"label", "scores", "propositions", "code", "fit", "helpful"} <= set(empty)
