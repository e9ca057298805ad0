"""Spoken English as it would have been typed: without hesitations and stumbles."""

import re

_SOUND = r"(?<![\w'-])(?:u+[hm]+|(?-i:[Ee]r)m?|erm+|a+h+|e+h+|h+m+|mm+)(?![\w'-])"
_PAUSE = r"(?:,|\.{3}|…)"
# These are fillers only where they are set apart: "you know, he left" but "do you know him".
_ASIDE = r"(?:you know|i mean|like)"
_HESITATION = re.compile(rf"(?:{_PAUSE} ?)?{_SOUND}{_PAUSE}?", re.I)
_ASIDES = re.compile(rf"(?:^|(?<=[.?!] )|{_PAUSE} )(?:{_ASIDE}{_PAUSE} )+", re.I)
_SMALL = r"(?!no\b|yes|had|ha\b)(?:[a-z]{1,3}|i'm|i've|you're|it's|they|what|when|your)"
# "You" and "it" may end one clause and begin the next: "When I asked you, you said no."
_STUMBLE = re.compile(rf"(?<![\w'-])(?!(?<=\w )(?:you|it), )({_SMALL})(?:[,-]? \1(?![\w']))+", re.I)
_SPACE_BEFORE_MARK = re.compile(r" ([,.?!])")
_LONE_MARK = re.compile(r"(?:^|(?<=[.?!]) )[,.?!]+")
_SENTENCE_START = re.compile(r"(?:^|(?<=[.?!] ))[a-z]")


def without_fillers(text: str) -> str:
    """A line that is nothing else, such as "Hmm.", stays: it tells the patient to go on."""
    spaced = " ".join(text.split())
    plain = " ".join(_HESITATION.sub(" ", _ASIDES.sub(" ", spaced)).split())
    plain = _STUMBLE.sub(r"\1", plain)
    if plain == spaced or not any(map(str.isalnum, plain)):
        return spaced
    plain = _SPACE_BEFORE_MARK.sub(r"\1", _LONE_MARK.sub("", plain)).strip()
    is_written = spaced[0].isupper()
    return _SENTENCE_START.sub(lambda found: found[0].upper(), plain) if is_written else plain
