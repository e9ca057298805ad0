"""What a case says where its author has said nothing. It fits any patient of a curriculum."""

import re
import unicodedata
from collections.abc import Callable
from itertools import count
from typing import Any

from practicum.core.catalogue import entry, say
from practicum.core.patient.cases.scenario import Pack

ID_CHARACTERS = 36
"""Leaves room for a number."""


def has(pack: str) -> bool:
    return pack in entry("draft.packs")


def of(pack: Pack) -> dict[str, Any]:
    """An operator's own pack has no stock."""
    found: dict[str, Any] = entry("draft.packs").get(pack.id, {})
    return found


def start(pack: Pack, space: str) -> str:
    states = pack.spaces[space].states
    usual = of(pack).get("start", {}).get(space)
    return str(usual) if usual in states else states[0]


def portrayal(pack: Pack, space: str, state: str) -> dict[str, Any]:
    """Any pack that names a state as a built-in pack does may borrow its lines."""
    packs = [of(pack), *entry("draft.packs").values()]
    found = (each.get("states", {}).get(space, {}).get(state) for each in packs)
    return next(filter(None, found), {})


def answers(pack: Pack) -> dict[str, dict[str, str]]:
    """Return the word-for-word answers to questions about risk, by their condition."""
    found = of(pack).get("disclosures", [])
    return {condition(each): {key: str(x) for key, x in each.items()} for each in found}


def condition(disclosure: dict[str, Any]) -> str:
    return "-".join(str(disclosure[key]).lower() for key in ("when", "while") if key in disclosure)


def fact_of(line: str, most: int) -> str:
    fact = say("draft.secret.fact", line=line)
    return fact if line and len(fact) <= most else line


def free_id(pack: str, name: str, is_taken: Callable[[str], bool]) -> str:
    plain = unicodedata.normalize("NFKD", name.lower()).encode("ascii", "ignore").decode()
    base = "-".join([pack, *(re.findall("[a-z]+", plain) or ["case"])])[:ID_CHARACTERS]
    ids = (base if number == 1 else f"{base}-{number}" for number in count(1))
    return next(candidate for candidate in ids if not is_taken(candidate))
