"""Writing a case as YAML, and changing one without disturbing the rest of its text."""

import difflib
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from practicum.core.catalogue import say
from practicum.core.patient.cases import yamlfile

_BARE = re.compile(r"(?!(?:yes|no|on|off|true|false|null)\Z)[a-z][a-z0-9_.-]*|[01](?:\.\d+)?")
_KEY = re.compile(r"\w[\w .>-]*")
_UNSEEN = re.compile("[\x7f-\xa0\u2028\u2029\ufeff\ufffe\uffff]")
"""JSON leaves these as they are, and YAML or an editor would not."""
_ON_ONE_LINE = ("steps",)


@dataclass(frozen=True)
class Piece:
    text: str
    is_generic: bool = False


def dump(tree: dict[str, Any]) -> str:
    return "\n".join([*_lines(tree), ""])


def _lines(tree: Any) -> Iterator[str]:
    """PyYAML cannot write comments, and the marks on generic lines are comments."""
    if not _is_filled(tree):
        yield _scalar(tree)
    elif isinstance(tree, list):
        for item in tree:
            first, *rest = _lines(item)
            yield f"- {first}"
            yield from (f"  {line}" for line in rest)
    else:
        for key, value in tree.items():
            name = key if _KEY.fullmatch(key) else _scalar(key)
            if _is_filled(value) and key not in _ON_ONE_LINE:
                yield f"{name}:"
                yield from (f"  {line}" for line in _lines(value))
            else:
                yield f"{name}: {_scalar(value)}"


def _is_filled(value: object) -> bool:
    return isinstance(value, dict | list) and bool(value)


def _scalar(value: object) -> str:
    if isinstance(value, Piece):
        return _scalar(value.text) + _mark() * value.is_generic
    if isinstance(value, str) and _BARE.fullmatch(value):
        return value
    return _UNSEEN.sub(lambda c: f"\\u{ord(c[0]):04x}", json.dumps(value, ensure_ascii=False))


def _mark() -> str:
    return f"  # {say('draft.mark')}"


def rewrite(text: str, wanted: dict[str, Any]) -> str:
    """Return text that reads as `wanted`. What has not changed keeps its spelling and comments."""
    document = yamlfile.parse(text, "case")
    if document.data == wanted:
        return text
    root = document.root
    if _can_enter(root, wanted):
        inner = _Source(text).block(root, document.data, wanted)
        changed = text[: root.start_mark.index] + inner + text[_Source(text).line_end(root) :]
        try:
            if yamlfile.parse(changed, "case").data == wanted:
                return changed
        except yamlfile.ScenarioError:
            pass  # a layout as rare as `? key`: the values matter more than the comments
    return dump(wanted)


def _can_enter(node: Any, wanted: object) -> bool:
    kind = dict if isinstance(node, yaml.MappingNode) else list
    return _is_block(node) and isinstance(wanted, kind) and bool(wanted)


def _is_block(node: Any) -> bool:
    return isinstance(node, yaml.CollectionNode) and not node.flow_style


@dataclass(frozen=True)
class _Source:
    text: str

    def end(self, node: Any) -> int:
        while _is_block(node):
            node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        end: int = node.end_mark.index
        while self.text[end - 1].isspace():
            end -= 1
        return end

    def line_end(self, node: Any) -> int:
        found = self.text.find("\n", self.end(node))
        return len(self.text) if found < 0 else found

    def block(self, node: Any, old: Any, new: Any) -> str:
        """Write a list or a mapping again, each entry with the comments that stood above it."""
        text, indent = self.text, "\n" + " " * node.start_mark.column
        entries: list[tuple[int | None, Any, Any]]
        if isinstance(new, dict):
            spans = [(key.start_mark.index, value) for key, value in node.value]
            places = {key: at for at, key in enumerate(old)}
            entries = [(places.get(key), value, {key: value}) for key, value in new.items()]
            old = list(old.values())
        else:
            spans = [(text.rfind("-", 0, item.start_mark.index), item) for item in node.value]
            entries = [(at, item, [item]) for at, item in zip(_origins(old, new), new, strict=True)]
        parts = []
        for at, value, whole in entries:
            written = indent.join(_lines(whole))
            if at is None:
                parts.append(indent + written)
                continue
            start, inner = spans[at]
            above = text[self.line_end(spans[at - 1][1]) : start] if at else indent
            if value == old[at]:
                written = text[start : self.line_end(inner)]
            elif _can_enter(inner, value):
                written = text[start : inner.start_mark.index] + self.block(inner, old[at], value)
            else:
                written += text[self.end(inner) : self.line_end(inner)].removesuffix(_mark())
            parts.append(above + written)
        return "".join(parts).lstrip()


def _origins(old: list[Any], new: list[Any]) -> list[int | None]:
    """Say which of the old items each new one is, or takes the place of."""
    origins: list[int | None] = [None] * len(new)
    matcher = difflib.SequenceMatcher(None, [*map(repr, old)], [*map(repr, new)])
    for _, first, last, start, end in matcher.get_opcodes():
        for was, now in zip(range(first, last), range(start, end), strict=False):
            origins[now] = was
    return origins
