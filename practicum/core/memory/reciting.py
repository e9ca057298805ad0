"""Answering "do you remember…?" from the person's own words. A small model would guess."""

import re
from collections.abc import Sequence

from practicum.core.catalogue import say
from practicum.core.language import excerpt, is_persian, normalise, sentences
from practicum.core.memory import english, persian, recall
from practicum.core.memory.facts import Fact

MAX_QUESTION = 200
MAX_QUOTE = 240
MOST_SENTENCES = 24
CLOSE = 0.3
"""The least cosine at which a sentence that shares no word with the question answers it."""
_ASKS = re.compile(
    r"\b(?:(?:do|can) you (?:still )?(?:remember|recall)|remind me|what do you (?:know|remember)"
    r"|(?:do you (?:still )?know|can you tell me) (?:(?:what|where|who|how old|(?:which|what) \w+|\w+ about) )?(?:my|me|i(?! (?:should|can|could)))"
    r"|what(?:'s| is| was| are) my|who(?:'s| is) my|where (?:do|does|did) (?:i|my)|how old (?:am i|is my)|what (?:do|does) (?:i|my \w+) (?:do|study)"
    r"|what (?:job|work) do i|what did i (?:say|tell you)|(?:what|which|who|where) [\w ]{0,25}?did i (?:say|tell you|mention))\b|یادت|یادتون|یادتان|میدونی|اسم .{0,12}(?:چیه|چیست|چی بود)|شغل.{0,6} (?:چیه|چیست|چی بود)|کجا (?:زندگی|کار) میکنم|چند سالمه",
    re.I,
)
_TOPICS = {
    "name": r"\bname\b|\bcalled\b|\bwho(?:'s| is) my|اسم|نام",
    "job": r"\bjob\b|for (?:a living|work)|\b(?:i|my \w+) (?:do|does|work)\b(?! (?:about|now|if|when|to|with|wrong|next))|occupation|profession|شغل|کارم|کار میکن",
    "home": r"\blives?\b|زندگی میکن",
    "age": r"how old|my age|چند سال",
    "study": r"\b(?:study|studying|major|degree|subject|course)\b|رشته",
}
_EVERYTHING = re.compile(
    r"(?:know|remember) about me\b|(?:remember|know) (?:me|who i am)\b|از من|درباره (?:ی )?من", re.I
)
_ASKS_WHAT_WAS_SAID = re.compile(
    r"(?:what|which|who|where|when)\b[\w' ]{0,40}?\b(?:did i (?:\w+ )?(?:say|tell you|mention)|i (?:said|told you|mentioned))\b"
    r"(?! (?:wrong|to|that (?:made|upset|was)|it|was (?:wrong|stupid))\b)"
    r"|(?:(?:do|can) you (?:remember|recall)|(?:can you )?remind me),? (?:what|which|who|where|when|why)\b"
    r"|.*(?:چی|چه|کدام|کدوم|کجا).{0,30}(?:گفته بودم|بهت گفتم|به شما گفتم)",
    re.I,
)
_ASKING_WORDS = frozenset(
    recall.terms("say said tell told mention remember recall remind earlier گفته بودم گفتم")
)


def recite(text: str, known: list[Fact], language: str, is_on: bool) -> str | None:
    """Answer a question that the facts can settle."""
    text = normalise(text)
    if len(text) > MAX_QUESTION or not (asking := _ASKS.search(text)):
        return None
    question = text[max(text.rfind(". ", 0, asking.start()), 0) :]
    people = [g.relation(m["who"]) for g in (english, persian) for m in g.OWNER.finditer(question)]
    topics = {topic for topic, pattern in _TOPICS.items() if re.search(pattern, question, re.I)}
    topics |= {"workplace"} if "job" in topics else set()
    if _EVERYTHING.search(question):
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
    elif people and re.search(r"remember|recall|did i|یاد", question, re.I):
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
    is_question = last.endswith(("?", "؟")) or last.lower().startswith("remind me")
    return len(text) <= MAX_QUESTION and is_question and bool(_ASKS_WHAT_WAS_SAID.match(last))


def quote(text: str, turns: Sequence[str], outdated: Sequence[Fact], language: str) -> str | None:
    """Say back the earlier sentence that best answers the question, if any does."""
    question = sentences(text)[-1]
    wanted, vector = set(recall.terms(question)) - _ASKING_WORDS, recall.embed(question)
    said = [
        sentence
        for turn in turns
        for sentence in sentences(turn)
        if not sentence.endswith(("?", "؟"))
        and is_persian(sentence) == is_persian(question)
        and not any(normalise(fact.quote) in normalise(sentence) for fact in outdated)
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
