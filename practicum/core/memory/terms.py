"""The words of a text that help a search, without their endings."""

from functools import cache, lru_cache

import snowballstemmer

from practicum.core import languages
from practicum.core.language import words


def terms(text: str) -> list[str]:
    common = _common()
    return [_stem(word.removesuffix("'s")) for word in words(text) if word not in common]


def shared(first: str, second: str) -> int:
    return len(set(terms(first)) & set(terms(second)))


@cache
def _common() -> frozenset[str]:
    return frozenset(word for each in languages.every() for word in each.common.split())


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    if word.isascii():
        return str(snowballstemmer.stemmer("english").stemWord(word))
    language = languages.by_script(word)
    ending = language and language.find("ending", word)
    return word[: ending.start()] if ending else word
