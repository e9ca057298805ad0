"""Which language a text is in, by Chromium's detector, CLD2."""

import unicodedata

import pycld2

from practicum.core.languages.registry import DEFAULT, by_script, get, main_script

_CHARACTERS_READ = 1000
# CLD2 has some old codes, and takes casual English for Scots.
_CODES = {"zh-Hant": "zh", "iw": "he", "jw": "jv", "sco": "en", "un": None}


def written_in(text: str) -> str | None:
    """Return the code of the text's language, full or not, or None where that is in doubt."""
    sample = _sample(text)
    usual = by_script(sample)
    if usual is None:
        return _detect(sample, bestEffort=True)
    if usual.alphabet is None:
        is_name = sample.istitle()
        return None if is_name else _detect(sample, hintLanguageHTTPHeaders=usual.code)
    if sure := _detect(sample, hintLanguage=usual.code):
        return sure
    # The text is too short for statistics, but it may have letters that this language lacks.
    strange = main_script(usual.alphabet.sub("", sample)) not in (None, get(DEFAULT).script)
    return _detect(sample, bestEffort=True) if strange else usual.code


def is_foreign(text: str) -> bool:
    """Say whether text is plainly not English. People are refused on this, so doubt is English."""
    sample = _sample(text)
    if main_script(sample) not in (None, get(DEFAULT).script):
        return True
    without_names = " ".join(word for word in sample.split() if not word.istitle())
    return _detect(without_names, hintLanguage=DEFAULT) not in (None, DEFAULT)


def _sample(text: str) -> str:
    """Leave out commands, links and handles, and the control characters that CLD2 refuses."""
    plain = unicodedata.normalize("NFKC", text.lstrip()[:_CHARACTERS_READ])[:_CHARACTERS_READ]
    if not plain.isprintable():
        plain = "".join(character if character.isprintable() else " " for character in plain)
    return " ".join(w for w in plain.split() if not w.startswith(("/", "@", "<@", "http")))


def _detect(sample: str, **options: str | bool) -> str | None:
    is_reliable, _, ((_, code, _, _), *_) = pycld2.detect(sample, isPlainText=True, **options)
    return _CODES.get(code, code) if is_reliable and not code.startswith("xx") else None
