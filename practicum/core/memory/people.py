"""Whom a fact is about. Two sisters are two people."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from practicum.core import languages
from practicum.core.language import words

ANOTHER = "other"
ONLY_ONE = frozenset({"mother", "father", "wife", "husband", "boss"})
"""A second name for one of these corrects the first."""


class Person(NamedTuple):
    relation: str = ""
    """Empty for the writer, and for someone who is known by name alone."""
    called: str = ""
    rank: str = ""
    """What tells them from another of the same relation, such as "older"."""


WRITER = Person()


def described(phrase: str) -> Person:
    """Read "little sister" or "two cats"."""
    kin, ranks = _tables()
    said = words(phrase)
    if whole := kin.get(" ".join(said)):
        return Person(whole)
    rank = next((ranks[word] for word in said if ranks.get(word)), "")
    rest = [word for word in said if word not in ranks and not word.isdecimal()]
    return Person(kin.get(" ".join(rest)) or " ".join(kin.get(w, w) for w in rest), rank=rank)


def identify(person: Person, known: Iterable[Person]) -> Person | None:
    """Return the one known person whom this can mean."""
    if person == WRITER:
        return WRITER
    alike = [x for x in dict.fromkeys(known) if x != WRITER and person.relation in ("", x.relation)]
    if named := [x for x in alike if person.called and x.called.lower() == person.called.lower()]:
        return named[-1]
    if not person.relation:
        return None
    if person.relation in ONLY_ONE and not person.rank:
        return next(iter(alike), None)
    if person in alike:
        return person
    possible = [
        x
        for x in alike
        if not (person.called and x.called)
        and not (person.rank and x.rank not in ("", person.rank))
    ]
    if ranked := [x for x in possible if person.rank and x.rank == person.rank]:
        return ranked[-1]
    return possible[0] if len(possible) == 1 and person.rank != ANOTHER else None


@cache
def _tables() -> tuple[dict[str, str], dict[str, str]]:
    def inverted(field: str) -> dict[str, str]:
        tables = (getattr(language, field).items() for language in languages.every())
        return {word: name for table in tables for name, said in table for word in said}

    return inverted("kin"), {w: r * (r != "none") for w, r in inverted("ranks").items()}
