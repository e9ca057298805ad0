"""Asking a language model for whole-number ratings, or for a choice."""

import json
import re
from collections.abc import Mapping, Sequence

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


def choose(model: ChatModel, system: str, message: str, options: Sequence[str]) -> str | None:
    """Return the option that the model picks, or None if it names none."""
    schema = {
        "type": "object",
        "properties": {"answer": {"enum": list(options)}},
        "required": ["answer"],
        "additionalProperties": False,
    }
    lines: list[Line] = [
        {"role": "system", "content": system},
        {"role": "user", "content": message},
    ]
    answer = model.complete(Request(lines, 2 * TOKENS_PER_RATING, 0, schema=schema))
    names = "|".join(re.escape(option).replace("_", "[_ -]") for option in options)
    found = re.findall(rf"(?<![\w'])(?:{names})(?![\w'])", answer.rpartition("</think>")[2], re.I)
    spelled = {option.lower(): option for option in options}
    return spelled.get(re.sub("[ -]", "_", found[0].lower())) if found else None
