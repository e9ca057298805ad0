import pytest

from practicum.core import languages


@pytest.mark.parametrize("word", ["fa", "FA", "fa-IR", "Persian", " farsi ", "فارسی", "فارسي"])
def test_a_language_is_found_by_its_code_or_any_name(word):
    persian = languages.named(word)
    assert (persian.code, persian.direction, persian.country) == ("fa", "rtl", "ir")


def test_an_unknown_language_has_no_name_and_gets_english():
    assert [languages.named(word) for word in ("", "klingon", "fan", "../en")] == [None] * 4
    assert languages.get("xx").code == languages.codes()[0] == "en"


def test_only_a_whole_plain_yes_is_a_yes():
    assert all(languages.means(text, "yes") for text in ("yes", "Y", "YES!", "بله.", "آره"))
    doubtful = ("yes but wait", "yesterday", "ok", "no", "", "!", "بله ولی")
    assert not any(languages.means(text, "yes") for text in doubtful)


def test_every_language_has_every_word_and_none_means_two_things():
    kinds = ("yes", "no", "skip", "all", "on", "off")
    for language in languages.every():
        for kind in kinds:
            assert language.words[kind]
            for word in language.words[kind]:
                assert [other for other in kinds if languages.means(word, other)] == [kind]


@pytest.mark.parametrize(
    ("code", "asks", "does_not"),
    [("en", "Are you a real person?", "Are you really tired?"), ("fa", "تو رباتی؟", "خسته هستی؟")],
)
def test_a_language_knows_the_question_whether_this_is_an_ai(code, asks, does_not):
    assert languages.get(code).asks_if_ai(asks)
    assert not languages.get(code).asks_if_ai(does_not)
