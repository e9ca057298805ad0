"""What memory needs to know of a language. Its `language.yaml` names the module that has it."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import Protocol, cast

from practicum.core import languages


class Grammar(Protocol):
    # Finding facts.
    CLAUSE_END: re.Pattern[str]
    OPENING: re.Pattern[str]
    UNREAL: re.Pattern[str]
    HEDGE: re.Pattern[str]
    OWNER: re.Pattern[str]
    HAVING: re.Pattern[str]
    PERSONAL: re.Pattern[str]
    EVENT: re.Pattern[str]
    MILESTONE: re.Pattern[str]
    NEW_JOB: re.Pattern[str]
    # Questions about what is remembered.
    ASKS: re.Pattern[str]
    ASKS_ABOUT: dict[str, re.Pattern[str]]
    ASKS_EVERYTHING: re.Pattern[str]
    ASKS_WHAT_WAS_SAID: re.Pattern[str]
    REMEMBERING: re.Pattern[str]
    # Words that do not help a search.
    COMMON: frozenset[str]
    TELLING: str

    def read(self, clause: str, last_person: str) -> Iterator[tuple[str, str, str]]: ...

    def relation(self, name: str) -> str: ...

    def stem(self, word: str) -> str: ...


def every() -> list[Grammar]:
    return [_load(language.grammar) for language in languages.every() if language.grammar]


def of(text: str) -> Grammar:
    """Return the grammar for the text's script. English's finds nothing in a script that has none."""
    language = languages.by_script(text)
    return _load(language.grammar) if language and language.grammar else every()[0]


@cache
def _load(name: str) -> Grammar:
    return cast(Grammar, import_module(f"{__package__}.{name}"))
