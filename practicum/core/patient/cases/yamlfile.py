"""Reading a trainer's YAML with line numbers, and with no guessing.

Every scalar stays text until the schema says otherwise, so `no`, `on` and `1.10` mean themselves.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from practicum.core.errors import PracticumError
from practicum.core.languages.language import TextLoader
from practicum.core.textfile import read_text

MAX_BYTES = 200_000
MAX_DEPTH = 12
_UNQUOTED_HASH = re.compile(r'[^"#]*[^"#\s] #')

Place = tuple[str | int, ...]


class Problem(str):
    """Reads as `file:line: cause`, and keeps its parts for the console."""

    line: int
    cause: str
    place: Place

    def __new__(cls, name: str, line: int, cause: str, place: Place = ()) -> "Problem":
        problem = super().__new__(cls, f"{name}:{line}: {cause}")
        problem.line, problem.cause, problem.place = line, cause, place
        return problem


class ScenarioError(PracticumError):
    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__("\n".join(problems))
        self.problems = list(problems)


@dataclass
class Document:
    name: str
    data: Any = None
    lines: dict[Place, int] = field(default_factory=dict)
    text: str = ""
    root: Any = None

    def problem(self, place: Place, cause: str) -> Problem:
        """Name the file, the line nearest to `place`, and the cause."""
        near = place
        while near and near not in self.lines:
            near = near[:-1]
        return Problem(self.name, self.lines.get(near, 1), cause, place)


def read(path: Path) -> Document:
    return parse(read_text(path, MAX_BYTES), str(path))


def parse(text: str, name: str) -> Document:
    document = Document(name, text=text)
    try:
        _check_shape(text, name)
        found = [node for node in yaml.compose_all(text, TextLoader) if node.value]
    except yaml.MarkedYAMLError as error:
        raise ScenarioError([_explain(error, text, name)]) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise ScenarioError([Problem(name, line, "a control character is not allowed")]) from None
    if len(found) != 1 or not isinstance(found[0], yaml.MappingNode):
        raise ScenarioError([Problem(name, 1, "expected one case or pack, as `key: value` lines")])
    problems: list[Problem] = []
    document.root = found[0]
    document.data = _construct(found[0], (), document, problems)
    if problems:
        raise ScenarioError(problems)
    return document


def _check_shape(text: str, name: str) -> None:
    depth = 0
    for event in yaml.parse(text, TextLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        line = event.start_mark.line + 1 if event.start_mark else 1
        if depth > MAX_DEPTH:
            raise ScenarioError([Problem(name, line, f"nested more than {MAX_DEPTH} deep")])
        if isinstance(event, yaml.AliasEvent):
            raise ScenarioError(
                [Problem(name, line, "aliases (*name) are not read; write the value out")]
            )
        if getattr(event, "tag", None):
            raise ScenarioError(
                [Problem(name, line, "text that starts with '!' needs quotation marks")]
            )


def _explain(error: yaml.MarkedYAMLError, text: str, name: str) -> Problem:
    line = (error.problem_mark.line if error.problem_mark else 0) + 1
    cause = f"YAML syntax error: {error.problem}"
    if re.match(r" *\t", [*text.split("\n"), ""][line - 1]):
        cause += "; indent with spaces, not tabs"
    elif "mapping values" in cause:
        cause += "; put quotation marks around text that holds ': '"
    elif error.context_mark and error.context_mark.line + 1 != line:
        cause += f" ({error.context} that starts on line {error.context_mark.line + 1})"
    if any(_UNQUOTED_HASH.match(near) for near in text.split("\n")[max(line - 2, 0) : line]):
        cause += "; '#' starts a comment, so put quotation marks around text that holds one"
    return Problem(name, line, cause)


def _construct(node: yaml.Node, place: Place, document: Document, problems: list[Problem]) -> Any:
    document.lines.setdefault(place, node.start_mark.line + 1)
    if isinstance(node, yaml.SequenceNode):
        return [_construct(x, (*place, i), document, problems) for i, x in enumerate(node.value)]
    if not isinstance(node, yaml.MappingNode):
        return node.value
    mapping: dict[str, Any] = {}
    for key_node, value in node.value:
        line, inner = key_node.start_mark.line + 1, key_node.value
        key = (
            " -> ".join(map(str.strip, inner.lower().split("->")))
            if isinstance(inner, str)
            else "?"
        )
        if key in mapping:
            first = document.lines[*place, key]
            cause = f"duplicate key '{key}' (first on line {first})"
            problems.append(Problem(document.name, line, cause))
            continue
        document.lines[*place, key] = line
        mapping[key] = _construct(value, (*place, key), document, problems)
    return mapping
