"""Answering "do you remember…?" from the person's own words. A small model would guess."""

import re
from collections.abc import Sequence

from practicum.core.catalogue import say
from practicum.core.language import excerpt, is_latin, is_question, normalise, sentences
from practicum.core.memory import grammar, recall
from practicum.core.memory.facts import Fact

MAX_QUESTION = 200
MAX_QUOTE = 240
MOST_SENTENCES = 24
CLOSE = 0.3
"""The least cosine at which a sentence that shares no word with the question answers it."""
_ASKING_WORDS = frozenset(term for each in grammar.every() for term in recall.terms(each.TELLING))


def recite(text: str, known: list[Fact], language: str, is_on: bool) -> str | None:
    """Answer a question that the facts can settle."""
    text, grammars = normalise(text), grammar.every()
    askings = (match.start() for g in grammars if (match := g.ASKS.search(text)))
    if len(text) > MAX_QUESTION or (asking := min(askings, default=None)) is None:
        return None
    question = text[max(text.rfind(". ", 0, asking), 0) :]
    people = [g.relation(m["who"]) for g in grammars for m in g.OWNER.finditer(question)]
    topics = {
        topic for g in grammars for topic, asks in g.ASKS_ABOUT.items() if asks.search(question)
    }
    topics |= {"workplace"} if "job" in topics else set()
    if any(g.ASKS_EVERYTHING.search(question) for g in grammars):
        found = known[:6]
    elif topics:
        about = {
            *people,
            *(
                [""]
                if not people
                or re.search(r"\bmy (?:name|job|age)|\bi (?:do|work|live)", question, re.I)
                else []
            ),
        }
        found = [fact for fact in known if fact.about in about and fact.topic in topics]
    elif people and any(g.REMEMBERING.search(question) for g in grammars):
        found = [fact for fact in known if fact.about in people]
        if not found:
            return None  # a past turn may hold it
    else:
        return None
    if not found:
        return unknown(language, is_on)
    return " ".join([say("memory.told_me", language), *(fact.told(language) for fact in found)])


def asks_what_was_said(text: str) -> bool:
    last = (sentences(normalise(text)) or [""])[-1]
    is_asked = is_question(last) or last.lower().startswith("remind me")
    return (
        len(text) <= MAX_QUESTION
        and is_asked
        and any(g.ASKS_WHAT_WAS_SAID.match(last) for g in grammar.every())
    )


def quote(text: str, turns: Sequence[str], outdated: Sequence[Fact], language: str) -> str | None:
    """Say back the earlier sentence that best answers the question, if any does."""
    question = sentences(text)[-1]
    wanted, vector = set(recall.terms(question)) - _ASKING_WORDS, recall.embed(question)
    withdrawn = {normalise(fact.quote) for fact in outdated}
    said = [
        sentence
        for turn in turns
        for sentence in sentences(turn)
        if not is_question(sentence)
        and is_latin(sentence) == is_latin(question)
        and not any(map(normalise(sentence).__contains__, withdrawn))
    ]
    shared = {sentence: len(wanted & set(recall.terms(sentence))) for sentence in said}
    likeliest = sorted(shared, key=lambda sentence: -shared[sentence])[:MOST_SENTENCES]
    scores = {s: CLOSE * shared[s] + float(recall.embed(s) @ vector) for s in likeliest}
    best = max(scores, key=lambda sentence: scores[sentence], default=None)
    if best is None or scores[best] < CLOSE:
        return None
    return say("memory.you_said", language, words=excerpt(best, MAX_QUOTE))


def unknown(language: str, is_on: bool) -> str:
    return say("memory.unknown" if is_on else "memory.unknown_off", language)
