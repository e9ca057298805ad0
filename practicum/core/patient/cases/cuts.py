"""Finding text that a `#` cuts short. YAML takes the rest for a comment, and says nothing."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from practicum.core.language import excerpt
from practicum.core.patient.cases.yamlfile import Document, Place, Problem

_NOT_PROSE = frozenset(
    "format id pack stage stages start trust threshold top_k sampling debrief client_carry "
    "counsellor_carry when while unless never steps then level effect speaker manner skills "
    "any goal".split()
)
_REST = re.compile(r"(?P<gap>[ \t]*)(?P<same>#.*)|[ \t]*\n(?P<indent> +)(?P<next>#\S.*)")
SHOWN_CHARACTERS = 40


def warnings(document: Document) -> list[Problem]:
    found = []
    for place, node in _unquoted(document.root, ()):
        if lost := _lost(document.text, node):
            cause = (
                f"the text stops at '#', so “{excerpt(lost, SHOWN_CHARACTERS)}” is left out. "
                "Put quotation marks around the whole text, or, if that is a comment, "
                "two spaces before the '#' and one after it"
            )
            found.append(Problem(document.name, node.end_mark.line + 1, cause, place))
    return found


def _unquoted(node: Any, place: Place) -> Iterator[tuple[Place, Any]]:
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            if (name := str(key.value).lower()) not in _NOT_PROSE:
                yield from _unquoted(value, (*place, name))
    elif isinstance(node, yaml.SequenceNode):
        for index, item in enumerate([] if place[-1] == "states" else node.value):
            yield from _unquoted(item, (*place, index))
    elif not node.style:
        yield place, node


def _lost(text: str, node: Any) -> str | None:
    rest = _REST.match(text, node.end_mark.index)
    if not rest:
        return None
    if rest["same"]:
        is_meant = len(rest["gap"]) > 1 and rest["same"].startswith("# ")
        return None if is_meant else rest["same"]
    first = text[node.start_mark.index - node.start_mark.column : node.start_mark.index]
    return rest["next"] if len(rest["indent"]) > len(first) - len(first.lstrip()) else None
