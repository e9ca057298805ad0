import pytest

from practicum.core.language import normalise, sentences


@pytest.mark.parametrize(
    "parts",
    [
        ["今天很累。", "你呢？", "真的吗？！", "我不知道"],
        ["他说：“别走。”", "我还是走了。"],
        ["मैं थक गया हूँ।", "नींद नहीं आती।"],
    ],
)
def test_chinese_and_hindi_marks_end_a_sentence_with_or_without_a_space(parts):
    assert sentences("".join(parts)) == sentences(" ".join(parts)) == parts


def test_chinese_still_splits_once_it_is_normalised():
    assert sentences(normalise("你好吗？我很累！再见")) == ["你好吗?", "我很累!", "再见"]


def test_a_mark_inside_a_word_ends_nothing():
    assert sentences("See example.org/?q=1 now. 3.5 hours") == [
        "See example.org/?q=1 now.",
        "3.5 hours",
    ]
