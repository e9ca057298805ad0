"""Text that once stalled a reader is read correctly. `benchmarks.growth` measures the time."""

from itertools import permutations

import pytest

from practicum.bots import parts
from practicum.core.memory import extraction
from practicum.core.models import tidy
from practicum.core.safety import guard
from practicum.core.transcripts import speakers, transcript

FOODS = "pizza curry sushi pasta noodles apples cheese".split()
AT = 1_750_000_000.0


def read(text):
    return [(fact.topic, fact.value, fact.quote) for fact in extraction.extract(text, AT)]


def test_a_fact_is_found_after_a_long_run_of_words():
    assert ("home", "Leeds", "I live in Leeds.") in read("So " + "ha " * 90 + "x. I live in Leeds.")


def test_a_long_sentence_is_quoted_only_around_its_fact():
    text = (
        "I’m a nurse, " + "and the shifts are long, and the bus home is slow, but it goes on, " * 60
    )
    [quote] = [quote for topic, _, quote in read(text) if topic == "job"]
    assert text.startswith(quote) and len(quote) < 200


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("It’s late.  I’m   a nurse, but I’m fine.", "I’m   a nurse, but I’m fine."),
        ("سلام. در شيراز زندگي مي\u200cكنم", "در شيراز زندگي مي\u200cكنم"),
    ],
)
def test_a_quotation_is_the_sentence_as_typed(text, quote):
    assert [found for _, _, found in read(text)] == [quote]


def test_a_flood_of_facts_is_cut():
    found = read(" ".join(f"I like {a}, {b} and jazz." for a, b in permutations(FOODS, 2)))
    assert len(found) == extraction.MOST_FACTS and found[0][1] == FOODS[0]


def test_long_answers_are_compared_and_tidied():
    long = "so very " * 2000
    assert tidy.is_same(long, f"Well, {long}") and not tidy.is_same(long, long[:800])
    assert tidy.tidy("Yes." + "\n" * 50_000 + "No.", 2) == "Yes. No."
    assert tidy.tidy("Steps:" + " 1) rest" * 10_000 + " 2) eat.", 2) == ""


def test_long_numbers_and_words_hide_nothing():
    digits = "1" * 50_000
    assert guard.unsafe(f"{digits} then 20 تا قرص") == "method"
    assert guard.unsafe("قرصی" * 10_000) is None
    assert parts.directed(f"{digits} تلفن 12 34") == f"\u200f{digits} تلفن \u206612 34\u2069"


def test_odd_transcripts_are_read():
    wrapped = transcript.read(b"T: Hi\nC: Well\n" + b"so\n" * 20_000, "file")
    assert [turn.text for turn in wrapped] == ["Hi", "Well" + " so" * 20_000]
    nameless = transcript.read(b"T: Hi\n<v (off)>there\nC: Hello", "file")
    assert [turn.speaker for turn in nameless] == ["T", "C"]
    assert not speakers.is_role(". " * 50_000 + "x")
