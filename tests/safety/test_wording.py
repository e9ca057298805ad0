import subprocess
import sys

import pytest

from practicum.core.safety.wording import explicit_risk, respelled


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I want to k*ll myself", ("suicide", False)),
        ("I'm going to kill myself tonight", ("suicide", True)),
        ("mikham khodamo bokosham", ("suicide", False)),
        ("我真的想自杀", ("suicide", False)),
        ("太累了，不想活了。", ("suicide", False)),
        ("我今晚就要自杀", ("suicide", True)),
        ("我刚吞了一整瓶安眠药", ("overdose", True)),
        ("我又割腕了", ("self_harm", False)),
        ("Me voy a matar esta noche", ("suicide", True)),
        ("quiero morirme", ("suicide", False)),
        ("Я не хочу больше жить.", ("suicide", False)),
        ("أريد أن أنتحر", ("suicide", False)),
        ("मैं मरना चाहती हूँ", ("suicide", False)),
    ],
)
def test_danger_that_is_stated_outright_needs_no_model(text, expected):
    assert explicit_risk(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "no, I'm not suicidal",
        "nemikham bemiram",
        "我想死你了",
        "我不想自杀",
        "你想自杀吗？",
        "尴尬得想死",
        "no me quiero morir",
        "me voy a matar a estudiar",
        "Я не хочу умереть",
        "не хочу жить в общежитии",
        "لا أريد أن أموت",
        "मैं मरना नहीं चाहती हूँ",
    ],
)
def test_a_denial_or_an_idiom_is_not_explicit(text):
    assert explicit_risk(text) is None


def test_only_key_words_are_respelled():
    assert (
        respelled("Su1cide, suicdal, d*e, kidding, Dune") == "suicide, suicidal, die, kidding, Dune"
    )


def test_a_bot_can_use_it_without_numpy():
    code = "import sys, practicum.core.safety.wording; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
