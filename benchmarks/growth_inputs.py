"""Long inputs that make a reader of text work hardest: one short piece, many times over."""

import random
import re
from collections.abc import Iterator
from functools import cache
from re import _compiler, _parser
from typing import Any, NamedTuple

_ALPHABET = "aAe1 \n.,'-_!س"
_REPEATS = ("MAX_REPEAT", "MIN_REPEAT", "POSSESSIVE_REPEAT")
_ENDS = ("x.", "\x01", "!?", " ~ z")
COUNTER = "\ue000"
"""Stands for a word that differs in each copy of a piece."""


class Pump(NamedTuple):
    start: str
    piece: str
    end: str = "x."

    def text(self, length: int) -> str:
        copies = range(max(length // len(self.piece.replace(COUNTER, "abc")), 1))
        if COUNTER not in self.piece:
            return self.start + self.piece * len(copies) + self.end
        middle = "".join(self.piece.replace(COUNTER, _word(number)) for number in copies)
        return self.start + middle + self.end

    def __str__(self) -> str:
        return f"{self.start!r} + {self.piece!r} * n + {self.end!r}"


GENERAL = [
    Pump("I am ", "Aa "),
    Pump("I’m a nurse ", "that’s tired "),
    Pump("", f"I’ve a dog called X{COUNTER}, "),
    Pump("", f"I like {COUNTER}. "),
    Pump("", f"{COUNTER} "),
    Pump("", "I feel so "),
    Pump("", "\ufdfa"),
    Pump("a", "\u0301\u0316"),
    Pump("", "من خیلي خسته\u200cام و "),
    Pump("", "now I work as a cook and "),
    Pump("", f"X{COUNTER}: Hi.\n"),
    Pump("T: Hi\nC: Hi\n", "and so\n"),
    Pump("speaker,text\nT,Hi\n", ",more\n", ""),
    Pump("speaker,text", f",{COUNTER}", "\nT,Hi\nC,Hi"),
    *(Pump("a", piece) for piece in "a1 \n.,'\"*(<{@/-😀س"),
    *(Pump("", piece) for piece in ("a ", "a. ", "a, ", "a\n", "1 ", "a*", " 'a", "ay", "<think>")),
]


def pumps(pattern: re.Pattern[str], rng: random.Random) -> list[Pump]:
    """Reach each repeat in the pattern, and then repeat its body, the way to it, or half a match."""
    tree, found = _parser.parse(pattern.pattern, pattern.flags), []
    for _ in range(4):
        for way, body in _repeats(tree, "", rng):
            end = rng.choice(_ENDS)
            found += [Pump(way, body, end), Pump("", way + body, end), Pump("", f"{way} ", end)]
    for _ in range(20):
        match = _sample(tree, rng)
        piece = match[: rng.randint(1, len(match) + 1)] + rng.choice(("", " "))
        found.append(Pump("", piece, rng.choice(_ENDS)))
    found = [pump for pump in dict.fromkeys(found) if pump.piece]
    rng.shuffle(found)
    return found


def _repeats(tree: Any, way: str, rng: random.Random) -> Iterator[tuple[str, str]]:
    for node in tree:
        operation, value = node
        if operation.name in _REPEATS and value[1] > 3:
            yield way, "".join(_sample(value[2], rng) for _ in range(rng.randint(1, 2)))
        for inner in _inside(node):
            yield from _repeats(inner, way, rng)
        way += _sample([node], rng)


def _inside(node: Any) -> list[Any]:
    operation, value = node
    if operation.name == "BRANCH":
        return value[1]
    if operation.name == "ATOMIC_GROUP":
        return [value]
    has_body = operation.name in (*_REPEATS, "SUBPATTERN", "ASSERT", "ASSERT_NOT")
    return [value[-1]] if has_body else []


def _sample(tree: Any, rng: random.Random) -> str:
    text = ""
    for node in tree:
        name, value = node[0].name, node[1]
        if name == "LITERAL":
            text += chr(value)
        elif name in ("IN", "ANY", "NOT_LITERAL"):
            text += rng.choice(_members(node[0], tuple(value) if name == "IN" else value))
        elif name in _REPEATS:
            count = min(value[0] + rng.randint(0, 1), value[1])
            text += "".join(_sample(value[2], rng) for _ in range(count))
        elif name in ("BRANCH", "SUBPATTERN", "ATOMIC_GROUP"):
            text += _sample(rng.choice(_inside(node)), rng)
    return text


@cache
def _members(operation: Any, value: Any) -> list[str]:
    items = value if operation.name == "IN" else ()
    named = [chr(v if kind.name == "LITERAL" else v[0]) for kind, v in items if _is_named(kind)]
    one = _compiler.compile(_parser.SubPattern(_parser.State(), [(operation, value)]))
    return [character for character in [*_ALPHABET, *named[:12]] if one.match(character)] or ["~"]


def _is_named(kind: Any) -> bool:
    return kind.name in ("LITERAL", "RANGE")


def _word(number: int) -> str:
    return "".join(chr(ord("a") + number // 26**place % 26) for place in range(3))
