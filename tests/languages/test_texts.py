"""A missing text would silently be said in English, and a wrong placeholder would fail a turn."""

import re
import string

import pytest

from practicum.core import languages
from practicum.core.languages.language import read_yaml

FILES = ("service", "safety", "course", "discord", "talk", "voice")
# For supervisors, models or the terminal, or not words at all.
ENGLISH_ONLY = (
    "terminal.",
    "help_groups",
    "export.file",
    "crisis.alert.",
    "course.export",
    "discord.thread.name",
    "discord.commands",
    "discord.argument",
    "talk.instructions",
    "talk.export",
    "memory.export",
    "memory.relations",
    "memory.ranks",
)
ENGLISH = languages.get("en")
OTHERS = [code for code in languages.codes() if code != "en"]


def texts(code):
    sections = {key for name in FILES for key in read_yaml(ENGLISH.folder / f"{name}.yaml")}
    return {
        key: value if isinstance(value, list) else [value]
        for key, value in languages.get(code).texts.items()
        if not isinstance(value, dict)
        and (code != "en" or key.split(".")[0] in sections)
        and not f"{key}.".startswith(ENGLISH_ONLY)
    }


def placeholders(lines):
    return {name for line in lines for _, name, _, _ in string.Formatter().parse(line) if name}


def commands(lines):
    return set(re.findall(r"(?<![\w/])/[a-z]+\b", " ".join(lines)))


@pytest.mark.parametrize("code", OTHERS)
def test_every_full_language_has_the_same_keys_placeholders_and_commands(code):
    english, theirs = texts("en"), texts(code)
    assert sorted(english.keys() ^ theirs.keys()) == []
    assert [k for k in english if placeholders(english[k]) != placeholders(theirs[k])] == []
    assert [k for k in english if commands(english[k]) - commands(theirs[k])] == []


@pytest.mark.parametrize("code", OTHERS)
def test_no_helpline_number_is_lost_in_translation(code):
    theirs = texts(code)
    for key, [line] in ((k, v) for k, v in texts("en").items() if k.startswith("helplines.")):
        numbers = set(re.findall(r"\d+", line.replace(" ", "")))
        assert numbers <= set(re.findall(r"\d+", theirs[key][0].replace(" ", ""))), key


@pytest.mark.parametrize("code", languages.codes())
def test_the_word_that_a_language_asks_for_is_the_one_that_confirms_erasing(code):
    for key in ("delete.confirm", "memory.confirm"):
        [word] = re.findall(r'["«“](\w+)["»”]', texts(code)[key][0])
        assert languages.means(word, "yes")
