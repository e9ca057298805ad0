"""Putting a persona's "you" into the patient's "I"."""

import re

_FORMS = {
    "you're": "I'm",
    "you've": "I've",
    "you'd": "I'd",
    "you'll": "I'll",
    "your": "my",
    "yours": "mine",
    "yourself": "myself",
}
_BE = {"are": "am", "were": "was", "aren't": "am not", "weren't": "wasn't"}
_PREPOSITIONS = "about|at|by|for|from|in|into|of|off|on|onto|over|to|up|with|without|near|against"
_OBJECT = re.compile(
    rf"\s*(?:[.,;:!?]|$|(?:{_PREPOSITIONS}|a|an|the|and|or|but|here|there|home|out|down|back|away"
    r"|that|this|when|because|as|so|after|before|every|last|some|your|\d+|one|two|three|four|five"
    r"|six|seven|eight|nine|ten|\w+ty)\b)"
)
_OPENS_A_CLAUSE = re.compile(
    r"(?:^|[.,;:!?]|\b(?:and|but|so|that|when|since|because|if|while|where|until|though))\s*$", re.I
)
_GOVERNS = re.compile(
    rf"\b(?:{_PREPOSITIONS}|(?:make|keep|let|help|want|find|call|leave|give)s?|made|kept|left|gave) $"
)
_YOU = re.compile(
    r"\byou(?:'(?:re|ve|d|ll)|rself|rs|r)?\b(?:( (?:\w+ly |still |also )?)(are|were)(n't)?\b)?",
    re.I,
)
_READ_BACK = 12


def first_person(text: str) -> str:
    def turned(found: re.Match[str]) -> str:
        word, before = found[0].split()[0], text[max(found.start() - _READ_BACK, 0) : found.start()]
        if form := _FORMS.get(word.lower()):
            return (form.capitalize() if word[0] == "Y" else form) + found[0][len(word) :]
        if found[2]:
            return f"I{found[1]}{_BE[found[2].lower() + (found[3] or '')]}"
        if word[0] == "Y":
            return "I"
        is_object = _GOVERNS.search(before) or _OBJECT.match(text, found.end())
        if _OPENS_A_CLAUSE.search(before):
            is_object = None
        return "me" if is_object else "I"

    text = text.replace("’", "'")
    return _YOU.sub(turned, text)
