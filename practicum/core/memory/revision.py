"""How what a message says takes the place of what was believed."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date

from practicum.core import languages
from practicum.core.language import words
from practicum.core.memory import people
from practicum.core.memory.facts import MANY, Fact
from practicum.core.memory.terms import terms

WORK = frozenset({"job", "workplace"})
_KINDRED = (
    WORK,
    {"study", "school"},
    {"likes", "dislikes", "does", "helps"},
    {"has", "trait", "health"},
    {"home", "origin"},
)
"""A fact may be withdrawn under a neighbouring topic's name."""
_HAS_ONE_VALUE = frozenset({"name", "age", "length", "questions", "advice"})


def merge(
    known: Sequence[Fact], messages: Iterable[Sequence[Fact]]
) -> tuple[list[Fact], list[Fact]]:
    """Return what is believed after these messages' facts, and what has stopped being so."""
    kept, outdated = _with_names(known), []
    for message in messages:
        fresh: list[Fact] = []
        for fact in sorted(message, key=lambda fact: not fact.ended):
            fact, kept, fresh = _placed(fact, kept, fresh)
            if fact.ended:
                gone = _withdrawn(fact, kept)
            elif _adds_nothing(fact, [*kept, *fresh]):
                continue
            else:
                gone = [old for old in kept if _replaces(fact, old)]
                twin = fact.topic in _HAS_ONE_VALUE
                fresh = [
                    f for f in fresh if not ((twin or _is_same(f, fact)) and f.slot == fact.slot)
                ]
                fresh = [f for f in fresh if (f.topic, f.person) != ("exists", fact.person)] + [
                    fact
                ]
            kept = [old for old in kept if old not in gone]
            outdated += [
                old
                for old in gone
                if fact.ended or not (_is_same(old, fact) or old.topic == "exists")
            ]
        kept += fresh
    stale = {fact.quote for fact in outdated}
    # A fact that came in the same breath as an outdated one keeps only its own words.
    return [
        f.model_copy(update={"quote": f.value}) if f.quote in stale else f for f in kept
    ], outdated


def _with_names(known: Sequence[Fact]) -> list[Fact]:
    """In store format 1, a relative's name was one fact among the others."""
    names = defaultdict(list)
    for fact in known:
        if fact.topic == "name" and fact.about and not fact.called:
            names[fact.person].append(fact.value)

    def named(fact: Fact) -> Fact:
        theirs = names.get(fact.person, [])
        name = fact.value if fact.topic == "name" else theirs[0] if len(theirs) == 1 else ""
        return fact.of(fact.person._replace(called=name)) if theirs else fact

    return [named(fact) for fact in known]


def _placed(fact: Fact, kept: list[Fact], fresh: list[Fact]) -> tuple[Fact, list[Fact], list[Fact]]:
    """Join the fact to the person whom it means, and give their other facts what it adds."""
    said = fact.person
    meant = people.identify(said, (known.person for known in (*kept, *fresh)))
    if meant is None:
        if said.relation:
            return fact, kept, fresh
        quoted = {"topic": "note", "value": fact.quote}
        return fact.of(people.WRITER).model_copy(update=quoted), kept, fresh
    whole = meant
    if not fact.ended:
        whole = meant._replace(called=said.called or meant.called, rank=said.rank or meant.rank)
    elif fact.topic == "name":
        whole = meant._replace(called="") if meant.called.lower() == fact.value.lower() else meant
    kept, fresh = ([f.of(whole) if f.person == meant else f for f in x] for x in (kept, fresh))
    return fact.of(whole), kept, fresh


def _adds_nothing(fact: Fact, known: Sequence[Fact]) -> bool:
    theirs = [old for old in known if old.person == fact.person]
    if fact.topic == "exists":
        return bool(theirs)
    if fact.topic in WORK and _is_any_work(fact.value):
        return True
    return fact.unsure and any(_is_same(old, fact) and not old.unsure for old in theirs)


def _is_same(one: Fact, other: Fact) -> bool:
    return (one.topic, one.value.lower()) == (other.topic, other.value.lower())


def _replaces(new: Fact, old: Fact) -> bool:
    # A guess waits beside what is known, until it is confirmed.
    if new.person != old.person or (new.unsure and not old.unsure and old.topic != "exists"):
        return False
    if old.topic == "exists" or new.slot == old.slot:
        return True
    if new.topic == old.topic == "event":
        today = date.fromtimestamp(new.at).isoformat()
        is_moved = new.date >= today[: len(new.date)] and old.date >= today[: len(old.date)]
        return bool(new.date and is_moved and set(terms(new.subject)) == set(terms(old.subject)))
    return new.topic in MANY and new.slot[1] == old.slot[1] and terms(new.value) == terms(old.value)


def _withdrawn(ending: Fact, known: Sequence[Fact]) -> list[Fact]:
    """Denying one job leaves another alone, and leaving a job takes its workplace with it."""
    theirs = [old for old in known if old.person == ending.person]
    if ending.topic == "exists":
        return theirs
    topics = next((group for group in _KINDRED if ending.topic in group), {ending.topic})
    named = set(terms(ending.subject or ending.value))
    gone = [
        old
        for old in theirs
        if old.topic in topics
        and (_is_same(old, ending) or _overlaps(named, set(terms(old.subject or old.value))))
    ]
    if ending.topic in WORK and (gone or _is_any_work(ending.value)):
        quotes = {old.quote for old in gone}
        is_only_job = sum(old.topic == "job" for old in theirs) <= 1
        return [
            f for f in theirs if f.topic in WORK and (is_only_job or f.quote in quotes or not gone)
        ]
    return (
        gone
        if named
        else gone or [f for f in theirs if f.topic == ending.topic and f.topic not in MANY]
    )


def _overlaps(one: set[str], other: set[str]) -> bool:
    return bool(one and other) and (one <= other or other <= one)


def _is_any_work(value: str) -> bool:
    """Say whether the words mean whatever work a person has, and name none."""
    said = [word for word in words(value) if word not in ("my", "the", "that", "old")]
    return any(" ".join(said) in language.work for language in languages.every())
