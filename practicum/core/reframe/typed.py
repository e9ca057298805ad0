"""Reading the short answers that a student types."""

import re

YES = set("yes y yeah yep both ok okay sure right correct confirm true".split())
UNDECIDED = {"skip", "maybe", "perhaps"}
NO = {"no", "n", "nope", "none", "neither", "not", "reject", "nah"}
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split()
_ORDINALS = {"first": "1", "second": "2", "third": "3"}
LABELLED = re.compile(
    r"(?:(?P<label>fact|belief)\s*:|(?P<lead>off|own)\b\W*)\s*(?P<rest>.+)", re.I | re.S
)


def number_in(word: str, low: int, high: int) -> int | None:
    """Read the first number in an answer such as "7", "about seven" or "7/10"."""
    for part in word.split():
        part = _ORDINALS.get(
            part, str(_NUMBER_WORDS.index(part)) if part in _NUMBER_WORDS else part
        )
        if part.isdecimal():
            return int(part) if len(part) < 4 and low <= int(part) <= high else None
    return None
