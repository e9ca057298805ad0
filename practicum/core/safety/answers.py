"""Reading the answer to a check-in. Only a plain denial may end one."""

from typing import Literal

from practicum.core import languages
from practicum.core.judges import classifier
from practicum.core.language import normalise, words

Answer = Literal["no", "safe", "other"]

MOST_CHARACTERS = 200
"""A longer answer is not a plain one, and one doubtful clause could drown in it."""


def load() -> None:
    classifier.load("answer")


def read(text: str) -> Answer:
    """Tell a bare denial ("no") from one that says outright that all is well ("safe").

    Everything else is "other": a yes, a hedge, an evasion, another subject, or any doubt.
    """
    if settled := by_form(text):
        return settled
    judge = classifier.load("answer")
    scores = judge.predict(text)
    if scores["denial"] < judge.thresholds["denial"]:
        return "other"
    return "safe" if scores["outright"] >= 0.5 else "no"


def by_form(text: str) -> Answer | None:
    """Settle what needs no classifier: the word "no" alone, no word at all, or too many."""
    if len(text) > MOST_CHARACTERS or not words(text):
        return "other"
    # `means` sees only the words, and "no?" or "no 😭" is not plain.
    is_bare = normalise(text).rstrip(".!。").isalpha()
    return "no" if is_bare and languages.means(text, "no") else None
