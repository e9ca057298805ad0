"""Which language a text is in, by Chromium's detector, CLD2."""

import re
import unicodedata

import pycld2

from practicum.core.language import is_latin, main_script
from practicum.core.languages.registry import DEFAULT, by_script, every, get

_CHARACTERS_READ = 1000
_NOT_WORDS = re.compile(r"(?<!\S)(?:[/@]|<@|https?:)[!-~]*")
# CLD2 has some old codes, and takes casual English for Scots.
_CODES = {"zh-Hant": "zh", "iw": "he", "jw": "jv", "sco": "en", "un": None}


def written_in(text: str) -> str | None:
    """Return the code of the text's language, full or not, or None where that is in doubt."""
    sample = _sample(text)
    if is_latin(sample):
        is_name = sample.istitle()
        return None if is_name else _romanised(sample) or _detect(sample)
    usual = by_script(sample)
    if usual is None or usual.alphabet is None:
        return _detect(sample, bestEffort=True)
    is_all_its_own = is_latin(usual.alphabet.sub("", sample))
    if is_all_its_own and usual.alphabet_decides:
        return usual.code
    if sure := _detect(sample, hintLanguage=usual.code):
        return sure
    return usual.code if is_all_its_own else _detect(sample, bestEffort=True)


def could_be(text: str, code: str) -> bool:
    """Give a full language the benefit of the doubt: people are refused when this says no."""
    sample = _sample(text)
    if main_script(sample) not in (None, get(code).script):
        return False
    without_names = " ".join(word for word in sample.split() if not word.istitle())
    return any(_detect(form, hintLanguage=code) in (None, code) for form in (sample, without_names))


def is_foreign(text: str) -> bool:
    """Say whether text is plainly not English."""
    return not could_be(text, DEFAULT)


def _sample(text: str) -> str:
    """Leave out commands, links and handles, and the control characters that CLD2 refuses."""
    plain = unicodedata.normalize("NFKC", text.lstrip()[:_CHARACTERS_READ])[:_CHARACTERS_READ]
    if not plain.isprintable():
        plain = "".join(character if character.isprintable() else " " for character in plain)
    return _NOT_WORDS.sub("", plain)


def _romanised(sample: str) -> str | None:
    """CLD2 knows each language in its own script only. Two telltale words give one away."""
    for language in every():
        telltale = language.phrases.get("romanised")
        if telltale and len(set(telltale.findall(sample.lower()))) >= 2:
            return f"{language.code}-Latn"
    return None


def _detect(sample: str, **options: str | bool) -> str | None:
    is_reliable, _, ((_, code, _, _), *_) = pycld2.detect(sample, isPlainText=True, **options)
    return _CODES.get(code, code) if is_reliable and not code.startswith("xx") else None
