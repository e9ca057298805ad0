"""Finding the facts in one message. Nothing is believed that the person did not write."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date

from practicum.core.language import normalise
from practicum.core.memory import dates, people
from practicum.core.memory.facts import PARTS, Fact
from practicum.core.memory.marked import Marked, Span
from practicum.core.memory.people import WRITER, Person
from practicum.core.memory.terms import terms

MOST_FACTS = 50
"""No more are taken from one message, since each is later compared with all the others."""
_TIMES = ("past", "future")
_PEOPLE = ("who", "named")
_OWN_ONLY = ("helps",)


@dataclass(frozen=True)
class Question:
    """Something that the person asks to be reminded of."""

    topic: str
    person: Person
    words: str
    sentence: str


@dataclass
class Heard:
    facts: list[Fact] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    plan: str = ""
    """One small thing that they have just resolved to do."""


def extract(text: str, at: float) -> list[Fact]:
    return hear(text, at).facts


def hear(text: str, at: float, before: Sequence[Fact] = ()) -> Heard:
    """`before` holds the facts of the last message, to which "she" or "I was joking" may point."""
    marked, heard = Marked(text), Heard()
    reader = _Reader(marked, at, [fact for fact in before if not fact.ended])
    for span in marked.spans:
        if span.has("asked") or span.kind == "all":
            heard.questions.append(reader.question(span))
        elif span.kind == "plan":
            heard.plan = heard.plan or span.text * (not span.has("ended"))
        else:
            heard.facts += reader.facts(span)
    asked = {marked.sentence(span) for span in marked.spans if span.has("asked")}
    heard.facts = [
        fact for fact in heard.facts if fact.quote not in asked or fact.topic != "exists"
    ]
    del heard.facts[MOST_FACTS:]
    return heard


@dataclass
class _Reader:
    marked: Marked
    at: float
    before: Sequence[Fact]

    def question(self, span: Span) -> Question:
        asked = span.text, self.marked.sentence(span)
        if span.kind in _PEOPLE:
            return Question("exists", self._mentioned(span), *asked)
        person = self._person(span) or WRITER
        return Question("event" if span.kind in _TIMES else span.kind, person, *asked)

    def facts(self, span: Span) -> Iterator[Fact]:
        said = Fact(
            topic=span.kind,
            value=normalise(span.text),
            quote=self.marked.sentence(span),
            at=self.at,
            unsure=span.has("unsure"),
            ended=span.has("ended"),
        )

        def changed(**fields: object) -> Fact:
            return said.model_copy(update=fields)

        if span.kind == "last":
            yield from (fact.model_copy(update={"ended": True}) for fact in self.before)
        elif span.kind in ("short", "long"):
            yield changed(topic="length", value=span.kind, ended=False, unsure=False)
        elif span.kind in ("questions", "advice"):
            yield changed(value="no" if said.ended else "yes", ended=False, unsure=False)
        elif span.kind == "who":
            # "My dad died" is told by its event, and "my uncle is no doctor" tells nothing.
            quote = said.quote
            others = [
                s for s in self.marked.spans if s != span and self.marked.sentence(s) == quote
            ]
            is_told = any(s.kind == "event" or s.has("ended") for s in others) and not said.ended
            if not is_told and (person := self._mentioned(span)).relation:
                yield changed(topic="exists", unsure=False).of(person)
        elif span.kind == "event":
            times = [time for time in self.marked.beside(span, _TIMES) if not time.has("ended")]
            value = self.marked.clause([span, *times[:1]])
            yield changed(value=value, subject=span.text, date=self._date(times))
        elif span.kind in _TIMES:
            yield from self._moved(span, said)
        elif (
            span.kind in PARTS
            and _says_something(span)
            and (whose := self._person(span)) is not None
        ):
            is_odd = span.kind in _OWN_ONLY and whose != WRITER
            yield changed(topic="note", value=said.quote) if is_odd else said.of(whose)

    def _moved(self, span: Span, said: Fact) -> Iterator[Fact]:
        """Read "sorry, it's on Thursday" as a new date for the event just told."""
        event = next((fact for fact in self.before if fact.topic == "event"), None)
        is_alone = not any(other.kind == "event" for other in self.marked.spans)
        if event and is_alone and not said.ended and (when := self._date([span])):
            yield event.model_copy(update={"ended": True})
            fields = {"value": f"{event.subject}: {span.text}", "quote": said.quote, "date": when}
            yield event.model_copy(update=fields | {"at": self.at})

    def _date(self, times: Sequence[Span]) -> str:
        today = date.fromtimestamp(self.at)
        return next((dates.resolve(t.text, today, t.kind == "future") for t in times), "")

    def _person(self, span: Span) -> Person | None:
        """Return whom a span is about, unless that is someone whom nothing identifies."""
        if not span.has("theirs"):
            return WRITER
        if mention := self.marked.owner(span, _PEOPLE):
            person = self._mentioned(mention, span)
        elif earlier := [fact.person for fact in self.before if fact.about]:
            person = earlier[-1]
        else:
            return None
        is_naming = span.kind == "name" and not span.has("asked")
        return person._replace(called=span.text) if is_naming else person

    def _mentioned(self, mention: Span, near: Span | None = None) -> Person:
        if mention.kind == "named":
            for other in self.marked.spans:
                if (other.kind, other.text) == ("name", mention.text) and other.has("theirs"):
                    owner = self.marked.owner(other, ("who",))
                    return self._mentioned(owner, other) if owner else Person(called=mention.text)
            return Person(called=mention.text)
        person = people.described(mention.text)
        if not person.relation:  # "the other one"
            others = [s for s in self.marked.spans if s.kind == "who" and s.end <= mention.start]
            relations = [r for s in others if (r := people.described(s.text).relation)]
            person = person._replace(relation=relations[-1] if relations else mention.text.lower())
        names = [
            other
            for other in self.marked.spans
            if other.kind == "name"
            and other.has("theirs")
            and not (other.has("ended") or other.has("asked"))
            and self.marked.owner(other, _PEOPLE) == mention
        ]
        passed = [name for name in names if near and name.start <= near.start]
        return person._replace(called=(passed[-1:] or names)[0].text if names else "")


def _says_something(span: Span) -> bool:
    """A stray "my" or "it" is no value, though "there" can be what has ended."""
    return bool(terms(span.text)) or span.has("ended") or span.kind == "name"
