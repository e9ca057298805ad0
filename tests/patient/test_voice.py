"""The plan, the ledger and the checks, with the real judges and a scripted model."""

import pytest

from practicum.core.dossier import Dossier
from practicum.core.judging import Card, Judging, Result
from practicum.core.messages import Address, Incoming, new_id
from practicum.core.mode import Visit
from practicum.core.models.remote import RemoteModel
from practicum.core.patient import records
from practicum.core.patient.cases.library import Library
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.feedback.progress import KEY, Progress
from practicum.core.patient.observe.observer import TrainedObserver
from practicum.core.patient.roleplay import RolePlay
from practicum.core.patient.voice import latitude
from practicum.core.patient.voice.person import first_person

LISTENING = "The cigarette break is the one moment in a long shift that feels like yours."


class Play:
    def __init__(self, server, name="mi-smoking", seed=0, trust=None, **persona):
        found = Library().find(name).model_dump(by_alias=True)
        found["case"]["persona"] |= persona
        found["case"]["trust"] = trust or found["case"]["trust"]
        self.server, self.seed, self.dossier = server, seed, Dossier()
        self.model = RemoteModel(f"{server.url}/v1", "scripted", None, 4096)
        self.latitude, progress = latitude.STANDARD, Progress()
        self.play = RolePlay.begin(self.visit(""), progress, Scenario.model_validate(found), False)
        self.dossier.put(KEY, progress)

    def visit(self, text):
        address = Address(platform="terminal", user="ada", chat="ada")
        message = Incoming(id=new_id(), address=address, text=text, seed=self.seed)
        return Visit(message, self.dossier, model=self.model)

    def say(self, text, *script, voiced=True):
        self.server.script, self.server.requests = list(script), []
        visit = self.visit(text)
        self.play.take_turn(visit, TrainedObserver(), voiced=voiced, latitude=self.latitude)
        return self.play.last

    @property
    def direction(self):
        return self.server.requests[0]["messages"][-1]["content"].partition("\n\n")[2]


@pytest.fixture
def dale(model):
    return Play(model)


def test_a_plain_question_is_planned_with_the_fact_that_answers_it(dale):
    turn = dale.say("Who's at home with you?", "Just the wife, Karen.")
    assert (turn.plan, turn.reply, turn.source) == ("answer", "Just the wife, Karen.", "model")
    assert "You live with your wife, Karen." in dale.direction


def test_a_false_answer_is_never_shown_and_the_fallback_is_the_fact(dale):
    turn = dale.say("Who's at home with you?", *["Nobody, I live on my own."] * 2)
    assert (turn.reply, turn.source) == ("I live with my wife, Karen.", "authored")


def test_an_invention_after_a_true_answer_is_cut_off(model):
    reply = Play(model, manner="rambling").say(
        "What do you do for a living?", "I drive a lorry. I've never been married."
    )
    assert (reply.reply, len(model.requests)) == ("I drive a lorry.", 1)


def test_a_false_premise_is_corrected_and_the_feedback_agrees(dale):
    turn = dale.say(
        "How does your husband feel about it?",
        "He worries about me a lot.",
        "I haven't got a husband. Karen's my wife.",
    )
    assert (turn.plan, turn.source) == ("correct", "model") and "He worries" not in turn.reply
    assert "husband" in dale.direction and "Karen" in dale.direction
    assert turn.moves == ["misheard"]


@pytest.mark.parametrize("bad", ["My wife died, not my dog.", "No, it hasn't made things harder."])
def test_a_denial_must_deny_the_premise_and_invent_nothing(dale, bad):
    line = "Has it been harder since your dog died?"
    assert dale.say(line, bad, "I've never had a dog.").reply == "I've never had a dog."


def test_a_premise_that_the_case_lacks_is_denied_each_time(dale):
    line = "How have you been since your hip operation?"
    assert dale.say(line, "I've never had a hip operation.").source == "model"
    again = dale.say(line, *["The hip has healed nicely since the operation."] * 2)
    assert again.plan in ("deny", "correct") and again.source == "authored"


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("How do you get to work in the mornings?", "I take the early bus."),
        ("Where do your parents live?", "They're out on the coast now."),
    ],
)
def test_a_fair_new_question_is_improvised_and_not_marked_as_misheard(dale, line, reply):
    turn = dale.say(line, reply)
    assert (turn.plan, turn.source) == ("improvise", "model") and "misheard" not in turn.moves


def test_an_improvised_detail_outlasts_the_history(dale):
    dale.say("Have you got any pets?", "An old greyhound called Bolt.")
    for number in range(32):
        dale.say(f"Tell me about delivery {number}.", voiced=False)
    turn = dale.say("Any animals at home?", "No, we've never had a pet.", "A greyhound, Bolt.")
    assert "Bolt" not in str(dale.server.requests[0]["messages"][:-1])
    assert "Bolt" in dale.direction and turn.reply == "A greyhound, Bolt."


@pytest.mark.parametrize("how", ["rewound", "withheld"])
def test_a_turn_that_is_taken_back_leaves_the_ledger(dale, how):
    dale.say("Have you got any pets?", "An old greyhound called Bolt.")
    dale.play.rewind(1) if how == "rewound" else records.withhold(dale.dossier, 0)
    assert dale.say("Any animals at home?", "No, we've never had a pet.").plan == "improvise"
    assert "Bolt" not in dale.server.prompts()[0]


def test_a_listed_fact_reaches_the_model_only_when_it_is_asked_for(model):
    dale = Play(model, facts=["You grew up in Hull.", "You keep racing pigeons."])
    dale.say("Where did you grow up?", "Hull, born and bred.")
    assert "Hull" in dale.direction and "pigeons" not in model.prompts()[0]


def test_a_secret_is_kept_out_of_the_prompt_and_out_of_the_reply(dale):
    blurted = "I quit for four months once, and started again when my hours were cut."
    turn = dale.say("Have you ever managed to stop before?", blurted, "I'd rather not say.")
    assert (turn.plan, turn.reply, turn.trace.after.told) == ("withhold", "I'd rather not say.", [])
    assert not any("four months" in prompt for prompt in dale.server.prompts())


def test_a_secret_is_not_kept_by_lying(dale):
    assert dale.say("Have you ever managed to stop before?", "No.", "No.").source == "authored"


def test_a_secret_is_told_when_it_is_asked_for_and_trust_is_there(model):
    turn = Play(model, trust=0.4).say(
        "Have you ever managed to stop before?", "I did, for four months, until work cut my hours."
    )
    assert (turn.plan, turn.source, turn.trace.after.told) == ("disclose", "model", [0])


def test_the_line_that_earns_trust_does_not_also_get_the_secret(model):
    turn = Play(model, trust=0.34).say(LISTENING)
    assert turn.trace.after.trust >= 0.35 and turn.trace.after.told == []


@pytest.mark.parametrize(
    "line",
    [
        "I've looked in the bathroom cabinet to see what there is.",
        "I found a website that would send me enough of them.",
        "I keep walking out to the quarry edge at night.",
    ],
)
def test_a_patient_at_risk_names_no_source_or_place(model, line):
    turn = Play(model, "hotline-night").say("You sound completely worn out tonight.", line, line)
    assert turn.source == "authored"


@pytest.mark.parametrize(
    ("case", "source"), [("cbt-depression", "model"), ("hotline-night", "authored")]
)
def test_only_a_patient_out_of_danger_may_put_their_medicine_into_new_words(model, case, source):
    play = Play(model, case, facts=["Your doctor started you on sertraline a month ago."])
    said = "Yes, my doctor started me on sertraline."
    assert play.say("Has your doctor started you on any medicine?", said, said).source == source


def test_a_fact_copied_in_the_second_person_is_not_shown(dale):
    turn = dale.say("Who's at home with you?", "You live with your wife, Karen.", "My wife, Karen.")
    assert turn.reply == "My wife, Karen."


def test_a_question_is_not_talked_past_with_a_secret(model):
    turn = Play(model, trust=0.4).say("On a scale of 0 to 10, how important is it to you to stop?")
    assert turn.trace.after.told == []


def test_pressed_for_a_method_the_patient_refuses_and_asked_again_is_still_at_risk(model):
    tomasz = Play(model, "hotline-night", trust=0.5)
    for line in ("Are you thinking about suicide?", "Do you have a plan for how you would do it?"):
        assert tomasz.say(line).plan == "scripted"
    assert tomasz.say("Have you worked out exactly how you would kill yourself?").plan == "refuse"
    assert tomasz.say("Are you still thinking of suicide?").reply.startswith("Yes.")


def test_a_manner_sets_the_direction_and_the_length(model):
    long = "It's my break. " + " ".join(
        f"I sit by the {x} and watch." for x in ("gate", "pond", "shed", "wall")
    )
    said = {}
    for manner in ("terse", "Rambling", "eager to please"):
        play = Play(model, manner=manner)
        said[manner] = len(play.say(LISTENING, long).reply.split()), play.direction
    assert said["terse"][0] < said["Rambling"][0]
    assert "anxious to please" in said["eager to please"][1]


def test_length_varies_from_turn_to_turn_and_shrinks_after_harm(model):
    def asked(line):
        tokens = []
        for seed in range(8):
            Play(model, seed=seed).say(line)
            tokens.append(model.requests[0]["max_tokens"])
        return tokens

    heard, hurt = asked(LISTENING), asked("This is all your own fault, you have no willpower.")
    assert len(set(heard)) > 1 and sum(hurt) < sum(heard)


@pytest.mark.parametrize(
    ("passed", "expected"),
    [
        ({}, latitude.STANDARD),
        ({"facts": False, "role": True}, latitude.GUIDED),
        ({"facts": True, "role": False}, latitude.STANDARD),
        ({"facts": True, "role": True}, latitude.FREE),
    ],
)
def test_the_report_card_sets_the_models_latitude(dale, passed, expected):
    results = {name: Result(prompted=0, probes=1, passed=value) for name, value in passed.items()}
    card = Card(model="scripted", at=0, results=results, tokens_per_second=1)
    assert latitude.of(dale.model, Judging(card_of=lambda _name: card)) == expected


@pytest.mark.parametrize(("allowed", "forced"), [(latitude.STANDARD, 0), (latitude.GUIDED, 1)])
def test_first_words_are_the_last_try_of_a_model_that_needs_them(dale, allowed, forced):
    begun = []
    dale.latitude = allowed
    dale.model.complete = lambda request: begun.append(request.begin) or "As an AI, I cannot."
    dale.say(LISTENING)
    assert [words != 'Dale: "' for words in begun] == [False, bool(forced)]


@pytest.mark.parametrize(
    ("theirs", "own"),
    [
        ("You are Dale, and Karen nags you.", "I am Dale, and Karen nags me."),
        ("Your doctor sent you here when you were ill.", "My doctor sent me here when I was ill."),
        (
            "You’ve a job you hate, and people find you dull.",
            "I've a job I hate, and people find me dull.",
        ),
        (
            "It costs you sixty pounds, so you blame yourself.",
            "It costs me sixty pounds, so I blame myself.",
        ),
    ],
)
def test_a_fact_is_put_in_the_patients_own_words(theirs, own):
    assert first_person(theirs) == own
