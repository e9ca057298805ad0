"""Asking a language model for whole-number ratings."""

import json
import re
from collections.abc import Mapping

from practicum.core.models.chat import ChatModel, Line, Request

TOKENS_PER_RATING = 14


def rate(
    model: ChatModel, system: str, message: str, tops: Mapping[str, int]
) -> dict[str, int] | None:
    """Return a rating from 0 to its top for each name, or None if the answer holds none."""
    schema = {
        "type": "object",
        "properties": {name: {"enum": list(range(top + 1))} for name, top in tops.items()},
        "required": list(tops),
        "additionalProperties": False,
    }
    lines: list[Line] = [
        {"role": "system", "content": system},
        {"role": "user", "content": message},
    ]
    answer = model.complete(Request(lines, TOKENS_PER_RATING * len(tops), 0, schema=schema))
    try:
        given = json.loads(re.findall(r"\{[^{}]*\}", answer)[-1])
        ratings = {name: min(max(int(given.get(name, 0)), 0), top) for name, top in tops.items()}
    except (ValueError, TypeError, IndexError, OverflowError):
        return None
    return ratings if given.keys() & tops.keys() else None
