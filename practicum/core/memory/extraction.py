"""Finding the facts in one message. Nothing is believed that the person did not write."""

import json
import re
from bisect import bisect_right
from datetime import date
from functools import cached_property
from itertools import accumulate

from practicum.core.catalogue import say
from practicum.core.language import excerpt, is_question, normalise, sentences
from practicum.core.memory import dates, english
from practicum.core.memory import grammar as grammars
from practicum.core.memory.facts import Fact
from practicum.core.models.chat import ChatModel, Line, Request
from practicum.core.safety.wording import unquoted

MAX_CLAUSE = 300
MOST_FACTS = 50
"""No more are taken from one message, since each is later compared with all the others."""
PROMPTED_TOKENS = 200
_PROMPTED_TOPICS = [
    "name",
    "age",
    "job",
    "study",
    "home",
    "likes",
    "dislikes",
    "health",
    "goal",
    "note",
]
_CORRECTED = re.compile(r",? (?:and )?not (?:an? |in |at )?[\w'-]+(?: \w+)?[.!]?$", re.I)


def extract(text: str, at: float) -> list[Fact]:
    found: list[Fact] = []
    last_person, typed = "", _Typed(text)
    for sentence in sentences(normalise(text)):
        grammar = grammars.of(sentence)
        parts = grammar.CLAUSE_END.split(sentence)
        is_new_job = bool(grammar.NEW_JOB.search(sentence))
        for position, part in enumerate(parts):
            if len(found) >= MOST_FACTS:
                break
            clause = grammar.OPENING.sub("", unquoted(part)[:MAX_CLAUSE].strip())
            is_asked = position == len(parts) - 1 and is_question(clause)
            readings = list(grammar.read(_CORRECTED.sub("", clause), last_person))
            if grammar.UNREAL.search(clause) or is_asked:
                readings = [r for r in readings if r[1] in ("length", "questions", "advice")]
            elif event := _event(clause, at, grammar):
                found.append(event.model_copy(update={"quote": typed.quote(part)}))
            unsure = bool(grammar.HEDGE.search(clause))
            quote = typed.quote(part) if readings else ""
            if (
                not unsure
                and is_new_job
                and not any(f.topic in ("job", "workplace") and not f.about for f in found)
            ):
                # A new job ends the old one, and the old workplace with it.
                readings = [("", "job", "")] * any(
                    r[0] == "" and r[1] in ("job", "workplace") for r in readings
                ) + readings
            found += [
                Fact(about=who, topic=topic, value=value, quote=quote, at=at, unsure=unsure)
                for who, topic, value in readings
            ]
            if person := grammar.OWNER.search(clause) or grammar.HAVING.search(clause):
                last_person = grammar.relation(person["who"])
    if any(fact.topic == "job" and fact.value for fact in found):
        # Leaving one job for another is told by the new job. The old one must not linger in an event.
        leaving = {f.quote for f in found if f.topic == "job" and not f.value} - {
            f.quote for f in found if f.topic == "job" and f.value
        }
        found = [fact for fact in found if fact.topic != "event" or fact.quote not in leaving]
    return found[:MOST_FACTS]


def prompted(judge: ChatModel, text: str, at: float) -> list[Fact]:
    """The paper's way. What the model gives is kept only where it is a span of the message."""
    fact = {
        "type": "object",
        "properties": {
            "about": {"type": "string"},
            "topic": {"enum": _PROMPTED_TOPICS},
            "value": {"type": "string"},
        },
        "required": ["about", "topic", "value"],
    }
    schema = {
        "type": "object",
        "properties": {"facts": {"type": "array", "items": fact, "maxItems": 4}},
        "required": ["facts"],
    }
    lines: list[Line] = [
        {"role": "system", "content": say("prompts.memory", topics=", ".join(_PROMPTED_TOPICS))},
        {"role": "user", "content": excerpt(text, 1200)},
    ]
    answer = judge.complete(Request(lines, PROMPTED_TOKENS, 0, schema=schema))
    try:
        given = json.loads(answer[answer.index("{") : answer.rindex("}") + 1])["facts"]
        triples = [
            (item["about"].lower().removeprefix("my "), item["topic"], item["value"].strip())
            for item in given
        ]
    except (ValueError, LookupError, TypeError, AttributeError):
        return []
    found = []
    for about, topic, value in triples:
        about = "" if about in ("me", "i", "self", "writer", "user") else about
        quote = next(
            (
                s
                for s in sentences(text)
                if value and value.lower() in s.lower() and about in s.lower()
            ),
            None,
        )
        if quote and topic in _PROMPTED_TOPICS:
            found.append(
                Fact(
                    about=english.relation(about),
                    topic=topic,
                    value=value,
                    quote=excerpt(quote, MAX_CLAUSE),
                    at=at,
                )
            )
    return found


def _event(clause: str, at: float, grammar: grammars.Grammar) -> Fact | None:
    is_personal = grammar.PERSONAL.search(clause)
    when = dates.find(clause, date.fromtimestamp(at))
    if not is_personal or not (
        grammar.MILESTONE.search(clause) or (when and grammar.EVENT.search(clause))
    ):
        return None
    what = " ".join((clause.replace(when[1], " ") if when else clause).split()).strip(" ,.!")
    return Fact(
        topic="event" if when else "note",
        value=excerpt(what, 140),
        quote=clause,
        at=at,
        date=when[0] if when else "",
    )


class _Typed:
    """Finds a normalised clause in the message, so that a quotation is exactly what was typed."""

    def __init__(self, text: str) -> None:
        self._text = text

    def quote(self, clause: str) -> str:
        if clause in self._text:
            return clause[:MAX_CLAUSE]
        words, starts, letters = self._index
        wanted = "".join(clause.strip(" ,.،").split())[:MAX_CLAUSE]
        at = next((at for at in starts if letters.startswith(wanted, at)), letters.find(wanted))
        if at < 0:
            return clause[:MAX_CLAUSE]
        first, last = (words[bisect_right(starts, n) - 1] for n in (at, at + len(wanted) - 1))
        return self._text[first.start() : last.end()][:MAX_CLAUSE]

    @cached_property
    def _index(self) -> tuple[list[re.Match[str]], list[int], str]:
        """The typed words, and where each starts in the normalised message without its spaces.

        Spaces are left out because normalising adds some and removes others.
        """
        words = list(re.finditer(r"\S+", self._text))
        spelled = ["".join(normalise(word[0]).split()) for word in words]
        return words, [0, *accumulate(map(len, spelled[:-1]))], "".join(spelled)
