from datetime import date, datetime

import pytest

from practicum.core.memory import dates, facts, revision
from practicum.core.memory.extraction import extract, hear
from practicum.core.memory.facts import Fact
from tests.kit.service import Service

FRIDAY = datetime(2026, 3, 13, 12).timestamp()


@pytest.fixture
def talker(ada):
    ada.hear("/talk", "/memory on")
    return ada


def listed(user):
    return " ".join(fact.text for fact in user.say("/memory")[0].facts)


def known_after(*texts, known=()):
    messages = [[]]
    for text in texts:
        messages.append(hear(text, FRIDAY, messages[-1]).facts)
    return revision.merge(known, messages)[0]


def believed(*texts):
    return {(fact.about, fact.topic, fact.value) for fact in known_after(*texts)}


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["im tom and im a plumber"], {("", "name", "tom"), ("", "job", "plumber")}),
        (
            ["My sister is a teacher. Her name is Ana."],
            {("sister", "job", "teacher"), ("sister", "name", "Ana")},
        ),
        (
            ["I'm a nurse at Northfield.", "I quit nursing last month and I'm a florist now."],
            {("", "job", "florist")},
        ),
        (
            ["My sister Ana is kind.", "My sister-in-law Maya is not."],
            {("sister", "name", "Ana"), ("sister in law", "name", "Maya")},
        ),
        (["I work in a shop.", "I left the shop, I teach now"], {("", "job", "teach")}),
        (["I'm a nurse.", "I'm not a doctor."], {("", "job", "nurse")}),
        (["I'm a pilot.", "I was only joking"], set()),
        (["I have a dog called Rex.", "Actually I don't have a dog."], set()),
        (
            ["imagine I'm a pilot", "my uncle says I'm a doctor, but I'm not", "فرض کن من خلبانم"],
            set(),
        ),
        (
            ["My brother lives in Rome.", "He works as a chef."],
            {("brother", "home", "Rome"), ("brother", "job", "chef")},
        ),
        (["I work as a chef.", "I don't work there anymore."], set()),
        (["My name is Sara.", "Sorry, my name is Sarah, not Sara."], {("", "name", "Sarah")}),
        (["I love running.", "I don't like running anymore."], {("", "dislikes", "running")}),
        (
            ["اسمم عليه، ۲۴ سالمه. خواهرم معلمه."],
            {("", "name", "علی"), ("", "age", "24"), ("sister", "job", "معلم")},
        ),
        (
            [
                "ok",
                "I'm a failure.",
                "im tired",
                "If I were a doctor I'd be rich.",
                "Am I a teacher?",
                'He wrote "I am a pilot" on it.',
            ],
            set(),
        ),
    ],
)
def test_what_is_believed(texts, expected):
    assert believed(*texts) == expected


def test_every_quotation_is_exactly_what_was_typed():
    text = "Hi, I’m Priya and I’m a  vet. در شيراز زندگي مي‌كنم"
    found = extract(text, FRIDAY)
    assert len(found) == 3 and all(fact.quote in text for fact in found)


def test_two_sisters_are_two_people():
    known = known_after(
        "My sister Ana is a nurse.", "My other sister Bea is a vet.", "Ana moved to Leeds."
    )
    assert {(fact.called, fact.value) for fact in known if fact.topic != "name"} == {
        ("Ana", "nurse"),
        ("Ana", "Leeds"),
        ("Bea", "vet"),
    }


def test_a_sister_stored_in_format_1_keeps_her_facts_when_another_is_named():
    old = [
        Fact(about="sister", topic=topic, value=value, quote=value)
        for topic, value in (("name", "Ana"), ("job", "nurse"))
    ]
    known = known_after("My sister Bea is a vet.", known=old)
    assert {(f.called, f.value) for f in known if f.topic == "job"} == {
        ("Ana", "nurse"),
        ("Bea", "vet"),
    }


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["I moved house last week"], "2026-03-06"),
        (["I have an exam on Monday"], "2026-03-16"),
        (["My dad died in April"], "2025-04"),
        (["My resit is in April"], "2026-04"),
        (["My exam is on 31 February"], ""),
        (["My resit is on 14 May.", "Sorry, it's on the 16th of May"], "2026-05-16"),
        (["My resit is on 14 May.", "My resit got moved to 2 June."], "2026-06-02"),
        (["دیروز امتحان داشتم"], "2026-03-12"),
    ],
)
def test_an_event_has_its_date_on_the_right_side_of_today(texts, expected):
    assert [fact.date for fact in known_after(*texts) if fact.topic == "event"] == [expected]


@pytest.mark.parametrize(
    ("words", "is_ahead", "expected"),
    [
        ("last March", False, "2026-03"),
        ("a couple of weeks ago", False, "2026-02-27"),
        ("دو ماه پیش", False, "2026-01"),
        ("هفته بعد", True, "2026-03-20"),
        ("31 April", True, ""),
        ("in 99999999 years", True, ""),
    ],
)
def test_words_become_dates(words, is_ahead, expected):
    assert dates.resolve(words, date.fromtimestamp(FRIDAY), is_ahead) == expected


@pytest.mark.parametrize("memory", ["on", "off"])
def test_a_date_that_was_given_is_given_back(ada, memory):
    ada.hear(
        "/talk", f"/memory {memory}", "My resit is on 14 May and I'm dreading it.", "I like jazz."
    )
    answer = ada.hear("When is my resit?")
    assert "14 May" in answer and "jazz" not in answer


def test_events_fade_and_basic_facts_do_not():
    known = extract("I'm a vet. I had an interview yesterday.", FRIDAY)
    assert len(known) == 2
    assert [fact.topic for fact in facts.fade(known, FRIDAY + 300 * facts.DAY_SECONDS)] == ["job"]


def test_memory_is_off_until_turned_on_and_role_play_adds_nothing(ada):
    ada.hear(
        "/talk",
        "I work as a baker.",
        "/memory on",
        "/end",
        "/practice mi-smoking",
        "My name is Doctor Who.",
    )
    assert listed(ada) == ""


def test_facts_outlive_a_restart_and_fifty_turns_and_are_nobody_elses(settings, model):
    with Service(settings).start() as service:
        user = service.user()
        user.hear(
            "/agree",
            "/talk",
            "/memory on",
            "My name is Ines and I work as a baker. My brother Rui lives in Porto.",
            "/end",
        )
    with Service(settings).start() as service:
        user = service.user()
        assert "Ines" in user.hear("/talk")
        user.hear(
            *(
                f"I read chapter {n} of my novel on the train and it was quite good."
                for n in range(50)
            )
        )
        sizes = [len(prompt) for prompt in model.prompts()]
        assert max(sizes[-20:]) < 1.2 * max(sizes[:30])
        assert "Rui" in user.hear("Do you remember my brother's name?")
        user.say("I had a row with my brother and I feel hurt.")
        assert "Rui" in model.prompts()[-1]
        answer = user.hear("I started a new job as a courier.", "What's my job?")
        assert "courier" in answer and "baker" not in answer + listed(user)
        assert "Ines" not in service.user("bo").hear(
            "/agree", "/talk", "/memory on", "What's my name?"
        )


@pytest.mark.parametrize("memory", ["on", "off"])
def test_a_question_about_what_was_said_gets_the_persons_own_words(ada, model, memory):
    ada.hear("/talk", f"/memory {memory}", "Baking bread is the one thing that settles me.")
    ada.hear("I live in Porto.", "I moved to Braga.", "The bus was late again and I was cross.")
    model.requests.clear()
    assert "Baking bread" in ada.hear("What was it I said settles me?")
    assert "Porto" not in ada.hear("Which city did I mention?")
    assert '"' not in ada.hear("Which instrument did I say I play?")
    assert model.requests == []


@pytest.mark.parametrize(
    "text",
    [
        "What did I say wrong?",
        "Why did I say that to her?",
        "When I said no, he left. Was I cruel?",
    ],
)
def test_regret_over_words_is_no_question_about_memory(text):
    assert not hear(text, FRIDAY).questions


def test_a_request_for_advice_is_not_answered_from_the_facts(talker):
    assert "law" in talker.hear("I study law.", "Can you tell me what I study?")
    for text in ("Can you tell me how to study better?", "Do you know which course I should take?"):
        assert "law" not in talker.hear(text)


def test_an_unsure_fact_is_marked_and_asked_about(talker):
    assert "Have I got that right?" in talker.hear("I think my sister lives in Leeds.")
    assert "not sure" in listed(talker)
    talker.say("yes")
    assert listed(talker) == "Your sister lives in Leeds."


def test_a_forgotten_fact_is_gone_from_everywhere(talker, model):
    talker.hear(
        "My name is Ines and I work as a baker.",
        "Being a baker means very early mornings.",
        "/forget 2",
    )
    talker.say("I am worried about my work and the early mornings.")
    assert listed(talker) == "Your name is Ines."
    assert "baker" not in model.prompts()[-1] + talker.say("/export")[0].file.text


def test_forget_all_needs_a_yes(talker):
    talker.hear("I work as a baker.", "/forget all", "no")
    assert "baker" in listed(talker)
    talker.hear("/forget all", "yes")
    assert "baker" not in talker.say("/export")[0].file.text


@pytest.mark.parametrize("consent", ["on", "off"])
def test_reframing_draws_on_memory_only_with_consent(talker, model, consent):
    talker.hear(
        "I work as a baker.",
        f"/memory reframe {consent}",
        "/reframe I was late. | I always ruin everything.",
        "5",
        "yes",
    )
    assert ("baker" in model.prompts()[-1]) == (consent == "on")
