"""A remembered fact, and how a new one takes the place of an old."""

from collections.abc import Iterable
from typing import Literal

from practicum.core.catalogue import entry, say
from practicum.core.record import Record

DAY_SECONDS = 24 * 3600
MAX_FACTS = 200
HALF_LIFE_DAYS = {"event": 45, "personal": 120}
"""Basic facts and preferences do not fade."""
FADED = 0.1

Part = Literal["basic", "preference", "personal", "event"]
PARTS: dict[str, Part] = {
    **dict.fromkeys(
        ("name", "age", "job", "workplace", "study", "home", "origin", "exists", "status"), "basic"
    ),
    **dict.fromkeys(("likes", "dislikes", "length", "questions", "advice"), "preference"),
    **dict.fromkeys(("health", "helps", "goal", "note"), "personal"),
    "event": "event",
}
MANY = frozenset({"likes", "dislikes", "health", "helps", "goal", "note", "event"})
"""A subject can have several of these. Any other topic holds one value, and a new one replaces it."""
SEVERAL = frozenset(
    {"friend", "colleague", "coworker", "cousin", "roommate", "flatmate", "housemate"}
)


class Fact(Record):
    topic: str
    value: str
    """Empty when the words only withdraw what was believed, as in "I don't work there any more"."""
    about: str = ""
    """Whom it is about, such as "sister". Empty for the person themselves."""
    quote: str
    at: float = 0
    date: str = ""
    unsure: bool = False

    @property
    def part(self) -> Part:
        return PARTS[self.topic]

    @property
    def slot(self) -> tuple[str, str, str]:
        is_one_of_many = self.topic in MANY or (self.topic == "name" and self.about in SEVERAL)
        topic = "likes" if self.topic == "dislikes" else self.topic
        return self.about, topic, self.value.lower() if is_one_of_many else ""

    def freshness(self, now: float) -> float:
        half_life = HALF_LIFE_DAYS.get(self.part)
        return float(0.5 ** (max(now - self.at, 0) / DAY_SECONDS / half_life)) if half_life else 1.0

    def told(self, language: str = "en") -> str:
        """Say the fact to the person."""
        who = entry("memory.relations", language).get(self.about, self.about)
        known = entry("memory.styles", language).get(f"{self.topic}_{self.value}")
        key = f"memory.{'theirs' if self.about else 'yours'}.{self.topic}"
        text = known or say(key, language, value=self.value, who=who, date=self.date)
        return say("memory.unsure", language, fact=text) if self.unsure else str(text)


def merge(known: list[Fact], found: Iterable[Fact]) -> tuple[list[Fact], list[Fact]]:
    """Return what is now believed, and what has just stopped being so."""
    kept, outdated = list(known), []
    for fact in found:
        rivals = [old for old in kept if _replaces(fact, old)]
        if fact.topic == "exists" and any(old.about == fact.about for old in kept):
            continue
        is_same = [
            old
            for old in rivals
            if (old.topic, old.value.lower()) == (fact.topic, fact.value.lower())
        ]
        if fact.unsure and any(not old.unsure for old in is_same):
            continue
        if fact.unsure:  # a guess waits beside what is known, until it is confirmed
            rivals = [old for old in rivals if old.unsure]
        outdated += [old for old in rivals if old not in is_same and old.topic != "exists"]
        kept = [old for old in kept if old not in rivals] + [fact] * bool(fact.value)
    gone = {fact.quote for fact in outdated}
    return [fact for fact in kept if fact.topic != "event" or fact.quote not in gone], outdated


def _replaces(new: Fact, old: Fact) -> bool:
    if new.about != old.about:
        return False
    if old.topic == "exists":
        return True
    leaves = (
        new.topic in ("job", "workplace") and not new.value and old.topic in ("job", "workplace")
    )
    return new.slot == old.slot or leaves


def fade(facts: list[Fact], now: float) -> list[Fact]:
    alive = [fact for fact in facts if fact.freshness(now) >= FADED]
    weakest = sorted(alive, key=lambda fact: (fact.freshness(now), fact.at))[
        : max(len(alive) - MAX_FACTS, 0)
    ]
    return [fact for fact in alive if fact not in weakest]
