"""Telling scripts apart, and spelling text one way however it was typed."""

import re
import unicodedata
from collections import Counter

_SPELLING = str.maketrans(
    {
        **dict(zip("يىكۀةأإؤ", "ییکههااو", strict=True)),
        **dict(zip("۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩", "0123456789" * 2, strict=True)),
        **dict.fromkeys("‘’ʼ`", "'"),
        **dict.fromkeys("“”«»", '"'),
        "\u200c": " ",
    }
)
_INVISIBLE = re.compile("[\u064b-\u0652\u0640\u00ad\u200b\u200d-\u200f\u202a-\u202e\u2060\ufeff]")
_MARK = "[{}\u0f73\u0f75\u0f81\uff9e\uff9f]".format(
    "".join(filter(unicodedata.combining, map(chr, range(0x20000))))
)
"""A combining mark, or one of the five characters that NFKC turns into marks."""
_PILED_MARKS = re.compile(f"({_MARK}{{30}}){_MARK}+")
_STRETCHED = re.compile(r"([^\W\d])\1{2,}")
_VERB_PREFIX = re.compile(r"\b(ن?می) +(?=[\u0620-\u06d3])")
_SENTENCE_END = re.compile(
    r"(?<=[.!?؟…۔])\s+|(?<=[.!?][\"'])\s+|(?<!\s)[^\S\n]*+\n\s*"
    # Chinese and Hindi need no space after their marks, and `normalise` makes ！ and ？ plain.
    r"|(?<=[。！？।॥])(?![。！？।॥”’」』）\"')])\s*|(?<=[。！？][”’」』）])\s*"
    r"|(?<=[!?])(?=[\u3040-\u30ff\u4e00-\u9fff])"
)
_LETTERS_READ = 1000


def normalise(text: str) -> str:
    """Undo Arabic letter forms, half-spaces, curly quotes, stretched words and invisible marks."""
    text = _INVISIBLE.sub("", _compatible(text)).translate(_SPELLING)
    text = _STRETCHED.sub(r"\1\1", text)
    return _VERB_PREFIX.sub(r"\1", re.sub(r"[^\S\n]+", " ", text)).strip()


def _compatible(text: str) -> str:
    """Apply NFKC, in linear time and without much more than doubling the text."""
    if unicodedata.is_normalized("NFKC", text):
        return text
    # NFKC sorts the marks on a letter in quadratic time. Unicode's own limit for them is 30.
    text = _PILED_MARKS.sub(r"\1", text)
    spelled = unicodedata.normalize("NFKC", text)
    if len(spelled) <= 2 * len(text) + 2:
        return spelled
    # One sign can stand for up to 18 characters. Two keep a ligature such as lam-alef whole.
    shortened = "".join(unicodedata.normalize("NFKC", character)[:2] for character in text)
    return unicodedata.normalize("NFKC", shortened)


def sentences(text: str) -> list[str]:
    return [part for part in _SENTENCE_END.split(text.strip()) if part]


def words(text: str) -> list[str]:
    return re.findall(r"\w+(?:'\w+)?", normalise(text).lower())


def letter_counts(text: str) -> tuple[int, int]:
    """Return how many letters are Latin, and how many are of any other script."""
    letters = [character for character in text if character.isalpha()]
    latin = sum(ord(letter) < 0x250 for letter in letters)
    return latin, len(letters) - latin


def main_script(text: str) -> str | None:
    """Name a script as Unicode does, by the first word of its letters' names."""
    if text.isascii():
        return "LATIN" if text.lower() != text.upper() else None
    scripts: Counter[str] = Counter()
    for letter, count in Counter(unicodedata.normalize("NFKC", text[:_LETTERS_READ])).items():
        if letter.isalpha():
            # One wide letter, as in Chinese, says about as much as three of an alphabet.
            weight = 3 if unicodedata.east_asian_width(letter) == "W" else 1
            scripts[unicodedata.name(letter, "").partition(" ")[0]] += count * weight
    return scripts.most_common(1)[0][0] if scripts else None


def is_latin(text: str) -> bool:
    """Say whether no other script has most of the letters."""
    return main_script(text) in (None, "LATIN")


def is_question(text: str) -> bool:
    return text.endswith(("?", "؟", "？"))


def excerpt(text: str, limit: int) -> str:
    """Shorten text to one line of about `limit` characters, cut between words."""
    line = " ".join(text.split())
    return line if len(line) <= limit else line[:limit].rsplit(" ", 1)[0] + "…"
