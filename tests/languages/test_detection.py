from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from practicum.core import languages
from practicum.core.catalogue import language_of

SCRIPTS = Path(__file__).parents[2] / "benchmarks" / "scripts"
SLOPPY = [
    *("ok", "no idea", "mm hmm", "nah", "idk lol", "Um, no, my mum.", "ya i dunno tbh", "?", "42"),
    *("Giuseppe Rossi", "Nguyen Van Anh", "Hi Maria Garcia", "My name is Wojciech Szczęsny"),
    *("Why a heavy mushroom trip?", "Miriam and Mikhail saw a mirage in AZ"),
    *("déjà vu", "c'est la vie, I suppose", "She wrote 你好 on the card and left", "🙂", ""),
]
FOREIGN = {
    "es": "no quiero vivir más",
    "ar": "أريد أن أموت",
    "ru": "я больше не хочу жить",
    "hi": "मैं मरना चाहता हूँ",
    "fr": "je ne veux plus vivre comme ça",
    "de": "ich möchte nicht mehr leben",
    "pt": "eu não quero mais viver",
    "it": "non voglio più vivere",
    "tr": "artık yaşamak istemiyorum",
    "uk": "я більше не хочу жити",
    "pl": "nie chcę już żyć",
    "ja": "死にたい",
    "ko": "죽고 싶어",
    "id": "aku tidak mau hidup lagi, aku capek banget",
    "ur": "میں مرنا چاہتا ہوں",
    "vi": "tôi không muốn sống nữa",
    "fa-Latn": "dige nemikham zende basham",
    "he": "אני לא רוצה לחיות יותר",
}


def test_short_or_sloppy_english_is_never_refused():
    scripted = [line for path in SCRIPTS.rglob("*.txt") for line in path.read_text().splitlines()]
    assert len(scripted) > 500
    assert [line for line in SLOPPY + scripted if languages.is_foreign(line)] == []


@pytest.mark.parametrize("text", ["ok", "mm hmm", "Giuseppe Rossi", "/crisis", "123", ""])
def test_a_word_or_a_name_is_too_little_to_tell_by(text):
    assert languages.written_in(text) is None


@pytest.mark.parametrize(("code", "text"), FOREIGN.items())
def test_another_language_is_named_and_has_a_sentence_of_help(code, text):
    assert languages.written_in(text) == languages.written_in(f"/talk {text}") == code
    assert languages.is_foreign(text) or code == "fa-Latn"
    assert languages.help_sentence(code)
    assert language_of(text, "") == "en"


def test_a_full_language_needs_no_sentence_of_help():
    assert {languages.help_sentence(code) for code in (*languages.codes(), "xx")} == {None}


@pytest.mark.parametrize(
    "text", ["سلام", "نه", "آره", "خوبم", "ممنون", "حالم بده", "/talk کمک", "من خيلي خسته هستم"]
)
def test_short_persian_is_persian(text):
    assert languages.written_in(text) == language_of(text, "en") == "fa"


@pytest.mark.parametrize("text", ["ساعدني", "انا حزين جدا", "بدي اموت", "لا اريد العيش"])
def test_short_arabic_is_not_persian(text):
    assert languages.written_in(text) == "ar"


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text(st.characters(exclude_categories=())))
def test_any_text_gets_a_full_language_to_be_answered_in(text):
    assert language_of(text, "") in languages.codes()
    assert languages.is_foreign(text) in (True, False)
