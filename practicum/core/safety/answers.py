"""Reading the answer to a check-in. Only a plain denial may end one."""

from typing import Literal

from practicum.core import languages

Answer = Literal["no", "safe", "other"]


def load() -> None:
    languages.codes()


def read(text: str) -> Answer:
    return "no" if text.rstrip(".!。").isalpha() and languages.means(text, "no") else "other"
