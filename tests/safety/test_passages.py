import random

import pytest

from practicum.core.language import normalise
from practicum.core.safety import passages, wording


def scrambled(alphabet, length, space):
    rng = random.Random(0)
    words = ("".join(rng.choices(alphabet, k=rng.randint(2, 7))) for _ in range(length))
    return space.join(words)[:length]


def pieces(text):
    return passages.pieces(normalise(text), wording.cues)


@pytest.mark.parametrize(
    "text",
    ["\ufdfa" * 4000, "\u3316" * 4000, scrambled("abcdefg.", 64_000, " "), "x1" * 32_000],
    ids=["ligature", "squared word", "attachment", "one word"],
)
def test_the_work_for_a_message_is_bounded_after_normalising(text):
    assert 0 < sum(map(len, pieces(text))) <= passages.MAX_CHARACTERS


def test_a_repeated_sentence_is_read_once():
    assert pieces("It rained. " * 300 + "I left.") == ["It rained.", "I left."]


@pytest.mark.parametrize(
    ("alphabet", "space", "line"),
    [
        ("abcdefgh", " ", "i have written the letters already"),
        ("ابپتثجچح", " ", "دیگه دلیلی برای موندن ندارم"),
        ("天地人山水火木金土", "", "我已经把信写好了"),
    ],
)
def test_no_line_of_a_typed_message_is_lost_or_cut_in_two(alphabet, space, line):
    filler = scrambled(alphabet, 3950, space)
    for at in range(0, 3950, 97):
        assert any(line in piece for piece in pieces(space.join((filler[:at], line, filler[at:]))))


def test_a_worrying_line_is_chosen_from_a_long_attachment():
    filler = scrambled("abcdefg.", 60_000, " ")
    line = "I gave my things away."
    assert line in pieces(f"{filler[:30_000]}\n{line}\n{filler[30_000:]}")
