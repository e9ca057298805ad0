"""Finding a person's words in what a platform sends.

Every string counts unless its field is known to hold something else, so that a kind of message
which a platform adds tomorrow is screened too.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from practicum.core.messages import Incoming

MAX_READ_CHARACTERS = 64_000
"""For a message's text and all that it encloses, together."""

Fields = dict[str, Any]

_FILE_NAMES = ("file_name", "filename")
_NOT_WORDS = re.compile(r"(?:^|_)(?:ids?|type|url|entities|timestamp)$")
_TOKEN = re.compile(r"(?=.*[\d/])[!-~]{16,}")
"""An address, a date or a digest."""
# A star inside a word is left, since people write "k*ll" to get past filters.
_MARKED = [
    re.compile(r"(?<![A-Za-z0-9*])(\*{1,3})(?=\S)([^*]++)(?<=\S)\1(?![A-Za-z0-9*])"),
    re.compile(r"(?<![\w/=-])(_{1,3})([^_]++)\1(?![\w-])"),
    re.compile(r"(\|\|)([^|]++)\1"),
    re.compile(r"(~~)([^~]++)\1"),
    re.compile(r"(`{1,3})([^`]++)\1"),
]


def fields(value: object) -> Fields:
    return value if isinstance(value, dict) else {}


def records(value: object) -> list[Fields]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def string(value: object) -> str:
    return value if isinstance(value, str) else ""


def number(value: object) -> int:
    """Read an id or a size, which may come as digits. Anything else is 0."""
    return int(str(value)) if re.fullmatch(r"-?[0-9]{1,20}", _scalar(value)) else 0


def lines(texts: Iterable[str]) -> str:
    return "\n".join(dict.fromkeys(text for text in texts if text.strip()))


def unmarked(markdown: str) -> str:
    """Take out bold, italics, spoilers and the like, which would break up a phrase."""
    for pattern in _MARKED * 2:  # once more for a mark inside one of its own kind
        markdown = pattern.sub(r"\2", markdown)
    return markdown


def found_in(payload: object, skipped: Collection[str]) -> str:
    """Return the words at any depth, a field to a line, apart from the `skipped` fields."""
    return lines(_strings(payload, skipped))


def bounded(message: Incoming) -> Incoming:
    """Cut what is over the limit from the middle, and mark the message so that the person is told."""
    if len(message.text) + len(message.enclosed) <= MAX_READ_CHARACTERS:
        return message
    room = max(MAX_READ_CHARACTERS - len(message.enclosed), MAX_READ_CHARACTERS // 2)
    text = _ends(message.text, room)
    enclosed = _ends(message.enclosed, MAX_READ_CHARACTERS - len(text))
    return message.model_copy(update={"text": text, "enclosed": enclosed, "kind": "too_big"})


def _ends(text: str, limit: int) -> str:
    half = (limit - 1) // 2
    return text if len(text) <= limit else f"{text[:half]}\n{text[len(text) - half :]}"[:limit]


def _scalar(value: object) -> str:
    return str(value) if isinstance(value, int | str) else ""


def _strings(payload: object, skipped: Collection[str]) -> Iterator[str]:
    stack: list[tuple[str, object]] = [("", payload)]
    while stack:
        name, value = stack.pop()
        if name in skipped or _NOT_WORDS.search(name):
            continue
        if isinstance(value, dict):
            stack += reversed(value.items())
        elif isinstance(value, list):
            stack += ((name, item) for item in reversed(value))
        elif isinstance(value, str) and name in _FILE_NAMES:
            yield re.sub(r"[_.-]+", " ", value.rpartition(".")[0] or value)
        elif isinstance(value, str) and not _TOKEN.fullmatch(value):
            yield value
