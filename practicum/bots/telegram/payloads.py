"""Telegram's JSON, read as it is.

The library's own types leave out what is newer than they are, and one update that they cannot
hold fails the whole batch.
"""

import json
import re
from typing import Any

from telegram.error import TelegramError
from telegram.request import HTTPXRequest

from practicum.bots.words import Fields

MAX_DEPTH = 200
"""Below this, JSON that is too deep for Python keeps its words and loses its layout."""
_PIECE = re.compile(r'("(?:[^"\\]|\\.)*+")(\s*:)?|[\[\]{}]|[^"\[\]{}]+', re.DOTALL)


class Request(HTTPXRequest):
    @staticmethod
    def parse_json_payload(payload: bytes) -> Fields:
        try:
            answer: Fields = parse(payload)
        except ValueError:  # the library expects its own error for a proxy's error page
            raise TelegramError("Invalid server response") from None
        return answer


def parse(payload: bytes) -> Any:
    text = payload.decode(errors="replace")
    try:
        return json.loads(text)
    except RecursionError:
        return json.loads(_flattened(text))


def _flattened(text: str) -> str:
    """Replace whatever lies below `MAX_DEPTH` with a list of its strings."""
    kept: list[str] = []
    deep: list[str] = []
    depth, field, position = 0, "", 0
    while found := _PIECE.match(text, position):
        piece, position = found[0], found.end()
        depth += piece in ("[", "{")
        if depth <= MAX_DEPTH:
            kept.append(piece)
        elif found[1] and not found[2] and field != '"type"':
            deep.append(piece)
        if piece.strip():
            field = found[1] if found[2] else ""
        if piece in ("]", "}") and (depth := depth - 1) == MAX_DEPTH:
            kept.append(f"[{','.join(deep)}]")
            deep = []
    return "".join(kept)
