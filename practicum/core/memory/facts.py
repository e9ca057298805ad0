"""A remembered fact, and how it fades."""

from typing import Literal

from practicum.core.catalogue import entry, say
from practicum.core.memory.people import Person
from practicum.core.record import Record

DAY_SECONDS = 24 * 3600
MAX_FACTS = 200
HALF_LIFE_DAYS = {"event": 45, "personal": 120}
"""Basic facts and preferences do not fade."""
FADED = 0.1

Part = Literal["basic", "preference", "personal", "event"]
STYLES = ("length", "questions", "advice")
PARTS: dict[str, Part] = {
    **dict.fromkeys(("name", "age", "job", "workplace", "study", "school"), "basic"),
    **dict.fromkeys(("home", "origin", "exists", "status", "trait", "has"), "basic"),
    **dict.fromkeys(("likes", "dislikes", "does", *STYLES), "preference"),
    **dict.fromkeys(("health", "helps", "goal", "note"), "personal"),
    "event": "event",
}
MANY = frozenset("likes dislikes does trait has health helps goal note event".split())
"""A person can have several of these. In any other topic, a later message replaces an earlier."""


class Fact(Record):
    topic: str
    value: str
    about: str = ""
    """The relation of the one whom it is about, such as "sister". Empty for the writer."""
    called: str = ""
    rank: str = ""
    quote: str
    at: float = 0
    date: str = ""
    subject: str = ""
    """The word for an event, such as "resit". Its value is the whole clause."""
    unsure: bool = False
    ended: bool = False
    """Whether the words only withdraw what was believed, as in "I left the shop"."""

    @property
    def part(self) -> Part:
        return PARTS[self.topic]

    @property
    def person(self) -> Person:
        return Person(self.about, self.called, self.rank)

    def of(self, person: Person) -> "Fact":
        fields = {"about": person.relation, "called": person.called, "rank": person.rank}
        return self.model_copy(update=fields)

    @property
    def slot(self) -> tuple[Person, str, str]:
        topic = "likes" if self.topic == "dislikes" else self.topic
        return self.person, topic, self.value.lower() if self.topic in MANY else ""

    def freshness(self, now: float) -> float:
        half_life = HALF_LIFE_DAYS.get(self.part)
        return float(0.5 ** (max(now - self.at, 0) / DAY_SECONDS / half_life)) if half_life else 1.0

    def told(self, language: str = "en") -> str:
        """Say the fact to the person."""
        who = say(
            "memory.who",
            language,
            relation=entry("memory.relations", language).get(self.about, self.about),
            rank=entry("memory.ranks", language).get(self.rank, self.rank),
            name=self.called * (self.topic != "name"),
        )
        known = entry("memory.styles", language).get(f"{self.topic}_{self.value}")
        topic = "note" if self.topic == "event" and not self.date else self.topic
        key = f"memory.{'theirs' if self.about else 'yours'}.{topic}"
        who = " ".join(who.split())
        text = known or say(key, language, value=self.value, who=who, date=self.date)
        return say("memory.unsure", language, fact=text) if self.unsure else str(text)


def fade(facts: list[Fact], now: float) -> list[Fact]:
    alive = [fact for fact in facts if fact.freshness(now) >= FADED]
    weakest = sorted(alive, key=lambda fact: (fact.freshness(now), fact.at))[
        : max(len(alive) - MAX_FACTS, 0)
    ]
    return [fact for fact in alive if fact not in weakest]
