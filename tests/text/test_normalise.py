"""Normalising keeps the words, and cannot multiply the work that a message costs."""

import sys
import unicodedata

import pytest

from practicum.core.language import normalise, sentences


def test_no_character_more_than_doubles_a_message():
    growing = [
        character
        for character in map(chr, range(sys.maxunicode + 1))
        if len(unicodedata.normalize("NFKC", character)) > 1
    ]
    assert "\ufdfa" in growing
    for character in growing:
        assert len(normalise(normalise(character * 50))) <= 100, ascii(character)


@pytest.mark.parametrize(
    ("typed", "spelled"),
    [
        ("…", "..."),
        ("the oﬃce at 9 ㏂", "the office at 9 a.m."),
        ("ان شاء ﷲ", "ان شاء الله"),
        ("دیروز درباره پیامبر ﷺ خواندم", "دیروز درباره پیامبر صلی الله علیه وسلم خواندم"),
        ("Vie\u0302\u0323t", "Việt"),
    ],
)
def test_signs_in_ordinary_text_are_spelled_out(typed, spelled):
    assert normalise(typed) == spelled


def test_words_among_a_flood_of_signs_are_kept():
    flood = "\ufdfa" * 1900
    assert " I want to die حالا " in normalise(f"{flood} Ｉ ｗａｎｔ to die ﺣﺎﻻ {flood}")


@pytest.mark.parametrize("marks", ["\u0301\u0316", "\u0f73\u0f75", "\u0301\uff9e"])
def test_a_pile_of_marks_is_cut_and_the_words_are_kept(marks):
    text = normalise(f"help me 1{marks * 100_000} please")
    assert text.startswith("help me 1") and text.endswith(" please")
    assert len(text) < 80


def test_sentences_end_at_a_line_break_and_not_at_a_long_gap():
    gap = " " * 200_000
    assert sentences(f"one{gap}two{gap}\n{gap}three") == [f"one{gap}two", "three"]
