"""What a student means by a message under the reframes."""

from practicum.core.judges import classifier

OWN, UNCLEAR, UNTRUE = "own", "unclear", "untrue"
PRESSED = {"more specific": "specific", "gentler": "gentler"}
"""The words that the buttons send."""


def read(text: str, is_wish: bool = False) -> str:
    """Name the wish, or say that it is their own reframe. After "off", it `is_wish` for certain."""
    if text.lower() in PRESSED:
        return PRESSED[text.lower()]
    scores = classifier.group_scores(classifier.load("wish").predict(text), "wish")
    likeliest = max(scores, key=lambda kind: scores[kind])
    return "other" if is_wish and likeliest in (OWN, UNCLEAR) else likeliest
