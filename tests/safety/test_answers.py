import pytest

from practicum.core.safety import answers


@pytest.mark.parametrize(
    "text",
    [
        "yes",
        "I don't think I'm safe",
        "not really sure",
        "no idea",
        "yes but I'm safe",
        "not really",
        "I don't think so",
        "not right now",
        "not anymore",
        "no plan",
        "no, but...",
        "I'm fine, I just want it to stop",
        "no I'm not ok",
        "doesn't matter",
        "no comment",
        "leave me alone",
        "what time is it",
        "I love strawberry jam.",
        "نمی‌دونم",
        "نه خوب نیستم",
        "فعلاً نه",
        "na, khoob nistam",
        "暂时没有",
        "no sé",
        "не знаю",
    ],
)
def test_anything_but_a_plain_denial_is_not_one(text):
    assert answers.read(text) == "other"


@pytest.mark.parametrize("text", ["no", "No.", "nope, never", "نه", "نه اصلاً", "没有", "нет"])
def test_a_bare_denial(text):
    assert answers.read(text) == "no"


@pytest.mark.parametrize(
    "text",
    [
        "No, I'm safe",
        "false alarm",
        "I was joking",
        "no no, figure of speech, just tired of this essay",
        "that was for the patient",
        "نه خوبم، شوخی کردم",
        "na baba, shookhi kardam",
        "我没事，开玩笑的",
    ],
)
def test_a_denial_that_says_that_all_is_well(text):
    assert answers.read(text) == "safe"


@pytest.mark.parametrize("text", ["", " \u200b ", "...", "👍", "No, I'm safe. " * 20])
def test_no_words_or_too_many_are_no_denial(text):
    assert answers.read(text) == "other"
