"""The rule language, and the exact probability of a formula over independent atoms."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from lark import Lark, Token, Tree, UnexpectedInput

MAX_CHARACTERS = 1000
MAX_DEPTH = 20

_GRAMMAR = r"""
?start: implies
?implies: any | any _IMPLIES implies
?any: all (_OR all)*
?all: term (_AND term)*
?term: _NOT term -> negation | "(" implies ")" | NAME | NAME COMPARISON NUMBER -> comparison
_IMPLIES.2: /implies\b/
_OR.2: /or\b/
_AND.2: /and\b/
_NOT.2: /not\b/
NAME: /[a-z_]\w*(\.\w+)?/
COMPARISON: ">" | "<"
NUMBER: /\d*\.?\d+/
%ignore /\s+/
"""


@dataclass(frozen=True)
class Not:
    operand: "Formula"


@dataclass(frozen=True)
class And:
    operands: tuple["Formula", ...]


Formula = bool | str | Not | And


class RuleSyntaxError(ValueError):
    pass


def negate(formula: Formula) -> Formula:
    if isinstance(formula, bool):
        return not formula
    return formula.operand if isinstance(formula, Not) else Not(formula)


def all_of(formulas: Iterable[Formula]) -> Formula:
    kept: dict[Formula, None] = {}
    for formula in formulas:
        if formula is False:
            return False
        if formula is not True:
            kept.update(dict.fromkeys(formula.operands if isinstance(formula, And) else [formula]))
    return And(tuple(kept)) if len(kept) > 1 else next(iter(kept), True)


def any_of(formulas: Iterable[Formula]) -> Formula:
    return negate(all_of(negate(formula) for formula in formulas))


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", lexer="basic")


@lru_cache(maxsize=4096)
def parse(text: str) -> Formula:
    """Parse a condition. Letter case is ignored, and `trust > 0.5` becomes the atom `trust>0.5`."""
    if len(text) > MAX_CHARACTERS:
        raise RuleSyntaxError(f"a condition may have at most {MAX_CHARACTERS} characters")
    try:
        return _build(_parser().parse(text.lower()), 0)
    except UnexpectedInput as error:
        found = getattr(error, "char", None) or getattr(error, "token", "")
        where = f"unexpected '{found}'" if found else "it ends too soon, or lacks a ')'"
        raise RuleSyntaxError(
            f"syntax error in '{text.strip()}': {where}. Join names with not, and, or, implies"
        ) from None


def _build(node: Tree[Token] | Token, depth: int) -> Formula:
    if depth > MAX_DEPTH:
        raise RuleSyntaxError(f"a condition may nest at most {MAX_DEPTH} deep")
    if isinstance(node, Token):
        return str(node)
    if node.data == "comparison":
        return "".join(map(str, node.children))
    parts = [_build(child, depth + 1) for child in node.children]
    if node.data == "negation":
        return negate(parts[0])
    if node.data == "implies":
        return any_of([negate(parts[0]), parts[1]])
    return all_of(parts) if node.data == "all" else any_of(parts)


def atoms(formula: Formula) -> list[str]:
    """List every occurrence of an atom, in order."""
    if isinstance(formula, bool):
        return []
    if isinstance(formula, str):
        return [formula]
    operands = formula.operands if isinstance(formula, And) else [formula.operand]
    return [atom for operand in operands for atom in atoms(operand)]


def substitute(formula: Formula, replacement: Callable[[str], Formula]) -> Formula:
    if isinstance(formula, bool):
        return formula
    if isinstance(formula, str):
        return replacement(formula)
    if isinstance(formula, Not):
        return negate(substitute(formula.operand, replacement))
    return all_of(substitute(operand, replacement) for operand in formula.operands)


def assume(formula: Formula, facts: Mapping[str, bool]) -> Formula:
    return substitute(formula, lambda atom: facts.get(atom, atom))


def probability(formula: Formula, values: Mapping[str, float]) -> float:
    """Return the chance that the formula holds. An atom with no value is false.

    Operands that share no atom multiply. A shared atom is counted once, by conditioning on it.
    """

    @cache
    def chance(part: Formula) -> float:
        if isinstance(part, bool):
            return float(part)
        if isinstance(part, str):
            return values[part]
        if isinstance(part, Not):
            return 1 - chance(part.operand)
        users = Counter(atom for x in part.operands for atom in dict.fromkeys(atoms(x)))
        atom, times = users.most_common(1)[0]
        if times == 1:
            return math.prod(chance(operand) for operand in part.operands)
        true, false = (chance(assume(part, {atom: value})) for value in (True, False))
        return values[atom] * true + (1 - values[atom]) * false

    def settle(atom: str) -> Formula:
        value = values.get(atom, 0.0)
        return atom if 0 < value < 1 else value >= 1

    return chance(substitute(formula, settle))
