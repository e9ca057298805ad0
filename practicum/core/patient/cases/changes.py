"""What differs between two versions of a case, and how two people's changes go together."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from practicum.core.patient.cases.yamlfile import Place


@dataclass(frozen=True)
class Change:
    place: Place
    removed: list[str]
    added: list[str]


def between(old: Any, new: Any, place: Place = ()) -> Iterator[Change]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from between(old.get(key), new.get(key), (*place, key))
        return
    before, after = _items(old), _items(new)
    removed, added = [x for x in before if x not in after], [x for x in after if x not in before]
    yield Change(place, [*map(_spell, removed)], [*map(_spell, added)])


def merge(base: Any, theirs: Any, mine: Any) -> Any:
    """Take both sides' changes. Where both changed the same text, mine stays."""
    if mine == base:
        return theirs
    if theirs in (base, mine):
        return mine
    if isinstance(theirs, dict) and isinstance(mine, dict):
        base = base if isinstance(base, dict) else {}
        both = {key: merge(base.get(key), theirs.get(key), mine.get(key)) for key in mine | theirs}
        return {key: value for key, value in both.items() if value is not None}
    if isinstance(theirs, list) and isinstance(mine, list):
        base = _items(base)
        kept = [item for item in mine if item in theirs or item not in base]
        return kept + [item for item in theirs if item not in base and item not in mine]
    return mine


def _items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] * bool(value)


def _spell(value: Any) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key}: {_spell(inner)}" for key, inner in value.items())
    return ", ".join(map(_spell, value)) if isinstance(value, list) else str(value)
