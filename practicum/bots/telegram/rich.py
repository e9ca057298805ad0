"""A rich message as the plain text that its reader sees."""

import re

from practicum.bots.words import Fields, fields

_AROUND = {
    "label": ("", " "),
    "summary": ("", "\n"),
    "text": ("", ""),
    "expression": ("", ""),
    "alternative_text": ("", ""),
    "blocks": ("", ""),
    "items": ("", ""),
    "cells": ("", ""),
    "caption": ("\n", "\n"),
    "credit": ("\n", "\n"),
}
"""The fields that are shown, in the order in which they are, and what sets each apart."""
_AFTER_EACH = {"blocks": "\n", "items": "\n", "cells": "\n", "row": " "}


def plain(message: object) -> tuple[str, Fields]:
    """Return the text, and under their names all the other fields, such as the blocks' pictures."""
    pieces: list[str] = []
    rest: Fields = {}
    stack: list[tuple[str, object]] = [("", message)]
    while stack:
        name, value = stack.pop()
        inside: list[tuple[str, object]] = []
        if isinstance(value, str):
            pieces.append(value)
        elif isinstance(value, list):
            for item in value:
                inside += [("row" if name == "cells" else "", item), ("", _AFTER_EACH.get(name))]
        for field, (before, after) in _AROUND.items():
            if field in fields(value):
                inside += [("", before), (field, fields(value)[field]), ("", after)]
        for field, other in fields(value).items():
            if field not in _AROUND:
                rest.setdefault(field, []).append(other)
        stack += reversed(inside)
    text = "\n".join(line.rstrip() for line in "".join(pieces).split("\n"))
    return re.sub(r"\n+", "\n", text).strip(), rest
