"""Answering "when is my resit?" from the person's own words. A small model would guess."""

from collections.abc import Sequence

from practicum.core.catalogue import say
from practicum.core.language import excerpt, is_latin, is_question, normalise, sentences
from practicum.core.memory import recall
from practicum.core.memory.extraction import Question
from practicum.core.memory.facts import STYLES, Fact
from practicum.core.memory.terms import shared

MAX_QUOTE = 240
MOST_FACTS = 8
MOST_SENTENCES = 24
CLOSE = 0.4
"""The least cosine at which a sentence that shares no word with the question answers it."""
_ANSWERS = {
    "job": ("job", "workplace"),
    "workplace": ("workplace", "job"),
    "study": ("study", "school"),
    "school": ("school", "study"),
    "does": ("does", "likes"),
    "likes": ("likes", "does"),
}
_BY_WORDS = ("event", "has", "trait", "note")
"""Asked for one of these, any other of its topic is no answer."""


def recite(questions: Sequence[Question], known: Sequence[Fact], language: str) -> str | None:
    """Answer from the facts, if they can."""
    found = [fact.told(language) for asked in questions for fact in _answering(asked, known)]
    told = list(dict.fromkeys(found))[:MOST_FACTS]
    return " ".join([say("memory.told_me", language), *told]) if told else None


def _answering(asked: Question, known: Sequence[Fact]) -> list[Fact]:
    if asked.topic == "all":
        return [fact for fact in known if fact.topic not in STYLES]
    theirs = [fact for fact in known if _is_about(fact, asked)]
    if asked.topic == "exists":
        return theirs
    among = known if asked.topic == "event" else theirs
    overlaps = [shared(asked.words, fact.value) for fact in among]
    if asked.topic in _BY_WORDS:
        return [fact for fact, n in zip(among, overlaps, strict=True) if n == max(overlaps) > 0]
    return [fact for fact in theirs if fact.topic in _ANSWERS.get(asked.topic, (asked.topic,))]


def _is_about(fact: Fact, asked: Question) -> bool:
    person = asked.person
    if person.called:
        return fact.called.lower() == person.called.lower()
    return fact.about == person.relation and person.rank in ("", fact.rank)


def quote(
    questions: Sequence[Question], turns: Sequence[str], outdated: Sequence[Fact], language: str
) -> str | None:
    """Say back the earlier sentence that best answers the question, if any does."""
    wanted = " ".join(f"{q.person.relation} {q.person.called} {q.words}" for q in questions).strip()
    vector, withdrawn = recall.embed(questions[-1].sentence), {normalise(f.quote) for f in outdated}
    said = [
        sentence
        for turn in turns
        for sentence in sentences(turn)
        if not is_question(sentence)
        and is_latin(sentence) == is_latin(questions[-1].sentence)
        and not any(map(normalise(sentence).__contains__, withdrawn))
    ]
    overlaps = {sentence: shared(wanted, sentence) for sentence in said}
    likeliest = sorted(overlaps, key=lambda sentence: -overlaps[sentence])[:MOST_SENTENCES]
    scores = {s: CLOSE * overlaps[s] + float(recall.embed(s) @ vector) for s in likeliest}
    best = max(scores, key=lambda sentence: scores[sentence], default=None)
    if best is None or scores[best] < CLOSE:
        return None
    return say("memory.you_said", language, words=excerpt(best, MAX_QUOTE))


def unknown(language: str, is_on: bool) -> str:
    return say("memory.unknown" if is_on else "memory.unknown_off", language)
