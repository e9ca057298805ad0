"""Finding a language: by its code, its name, a locale or a script."""

import re
from functools import cache
from pathlib import Path

from practicum.core.language import main_script, normalise, words
from practicum.core.languages.language import PROPERTIES, Language, Phrase, Word, read_yaml

DEFAULT = "en"
FOLDER = Path(__file__).parent


def every() -> tuple[Language, ...]:
    """List the full languages, English first."""
    return tuple(_installed(FOLDER).values())


def codes() -> tuple[str, ...]:
    return tuple(_installed(FOLDER))


def get(code: str) -> Language:
    """Return the full language with this code, or English."""
    installed = _installed(FOLDER)
    return installed.get(code) or installed[DEFAULT]


def for_locale(locale: str) -> Language | None:
    """Read a platform's tag, such as `fa`, `zh-hans` or `en_GB`."""
    return _installed(FOLDER).get(re.split("[-_]", locale.lower())[0])


def named(word: str) -> Language | None:
    wanted = words(word)
    found = (language for language in every() if wanted in map(words, language.names))
    return next(found, None) or for_locale(word.strip())


def means(text: str, word: Word) -> bool:
    """Say whether the whole text is just that word, in any full language."""
    return tuple(words(text)) in _spellings(FOLDER, word)


def find(phrase: Phrase, text: str) -> re.Match[str] | None:
    """Look for a kind of phrase in any full language, since people mix them."""
    plain = normalise(text)
    return next(filter(None, (language.find(phrase, plain) for language in every())), None)


def by_script(text: str) -> Language | None:
    """Return the first full language that uses the script of most of the text's letters."""
    script = main_script(text)
    return next((language for language in every() if language.script == script), None)


def help_sentence(code: str) -> str | None:
    """Return the sentence that goes above the helplines, for a language with no menus."""
    return None if code in codes() else _help_sentences().get(code)


@cache
def _installed(folder: Path) -> dict[str, Language]:
    found = [Language.load(path.parent) for path in folder.glob(f"*/{PROPERTIES}")]
    found.sort(key=lambda language: (language.code != DEFAULT, language.code))
    return {language.code: language for language in found}


@cache
def _spellings(folder: Path, word: Word) -> frozenset[tuple[str, ...]]:
    return frozenset(
        tuple(words(spelling))
        for language in _installed(folder).values()
        for spelling in language.words.get(word, ())
    )


@cache
def _help_sentences() -> dict[str, str]:
    return dict(read_yaml(Path(__file__).with_name("help_sentences.yaml")))
