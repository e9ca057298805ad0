"""`/memory` and `/forget`, and answering "do you remember…?" from the facts themselves."""

import re
from collections.abc import Callable

from practicum.core.catalogue import button, entry, say
from practicum.core.language import normalise
from practicum.core.memory import english, persian
from practicum.core.memory.bank import Bank
from practicum.core.memory.facts import Fact
from practicum.core.messages import Outgoing, Remembered
from practicum.core.mode import Visit

Scrub = Callable[[Callable[[str], bool]], None]
"""Removes from the open conversation whatever passes the test."""

_ASKS = re.compile(
    r"\b(?:do you (?:still )?(?:remember|know|recall)|can you (?:remember|recall|remind me|tell me)|remind me|what do you (?:know|remember)"
    r"|what(?:'s| is| was| are) my|who(?:'s| is) my|where (?:do|does|did) (?:i|my)|how old (?:am i|is my)|what (?:do|does) (?:i|my \w+) (?:do|study)"
    r"|what (?:job|work) do i|what did i (?:say|tell you))\b|یادت|یادتون|یادتان|میدونی|اسم .{0,12}(?:چیه|چیست|چی بود)|شغل.{0,6} (?:چیه|چیست|چی بود)|کجا (?:زندگی|کار) میکنم|چند سالمه",
    re.I,
)
_TOPICS = {
    "name": r"\bname\b|\bcalled\b|\bwho(?:'s| is) my|اسم|نام",
    "job": r"\bjob\b|for (?:a living|work)|\b(?:i|my \w+) (?:do|does|work)\b(?! (?:about|now|if|when|to|with|wrong|next))|occupation|profession|شغل|کارم|کار میکن",
    "home": r"\blives?\b|زندگی میکن",
    "age": r"how old|my age|چند سال",
    "study": r"\b(?:study|studying|major|degree)\b|رشته",
}
_EVERYTHING = re.compile(
    r"(?:know|remember) about me\b|(?:remember|know) (?:me|who i am)\b|از من|درباره (?:ی )?من", re.I
)


def show(visit: Visit, bank: Bank) -> Outgoing:
    language, memory = visit.language, bank.memory
    choice = normalise(visit.message.argument).lower().split()
    if choice in (["on"], ["off"], ["روشن"], ["خاموش"]):
        memory.on = choice[0] in ("on", "روشن")
        bank.save()
        return Outgoing(
            text=say("memory.turned_on" if memory.on else "memory.turned_off", language),
            facts=_as_data(bank, language),
        )
    if choice in (["reframe", "on"], ["reframe", "off"]):
        memory.for_reframing = choice[1] == "on"
        bank.save()
        return Outgoing(text=say(f"memory.reframe_{choice[1]}", language))
    lines, part = [], ""
    for number, fact in enumerate(bank.believed(), 1):
        if fact.part != part:
            part = fact.part
            lines += ["", say(f"memory.parts.{part}", language)]
        lines.append(f"{number}. {fact.told(language)}")
    emotions, themes = bank.recurring()
    if names := [say(f"talk.emotions.{e}", language) for e in emotions] + [
        say(f"talk.themes.{t}", language) for t in themes
    ]:
        lines += ["", say("memory.recurring", language, names=", ".join(names))]
    status = say("memory.is_on" if memory.on else "memory.is_off", language)
    lines += (
        ["", say("memory.usage", language)]
        if lines
        else [say("memory.nothing", language)] * memory.on
    )
    buttons = [] if memory.on else [button("remember", "/memory on", language)]
    return Outgoing(
        text="\n".join([status, *lines]), buttons=buttons, facts=_as_data(bank, language)
    )


def forget(visit: Visit, bank: Bank, scrub: Scrub) -> Outgoing:
    language, asked = (
        visit.language,
        normalise(visit.message.argument).lower().replace(",", " ").split(),
    )
    if only_asks(visit):
        visit.confirm = "/forget all"
        buttons = [button("erase", "yes", language), button("keep", "no", language)]
        return Outgoing(text=say("memory.confirm", language), buttons=buttons)
    if asked == ["all"]:
        bank.forget_all()
        scrub(lambda _text: True)
        return Outgoing(text=say("memory.all_forgotten", language))
    numbered = {str(number): fact for number, fact in enumerate(bank.believed(), 1)}
    if not asked or not all(word in numbered for word in asked):
        return Outgoing(text=say("memory.which", language))
    for word in asked:
        scrub(bank.forget(numbered[word], visit.message.at))
    return Outgoing(text=say("memory.forgotten", language, numbers=", ".join(asked)))


def only_asks(visit: Visit) -> bool:
    return visit.message.argument.lower() in ("all", "همه") and visit.message.kind != "internal"


def recite(text: str, known: list[Fact], language: str, is_on: bool) -> str | None:
    """Answer a question about what is remembered. A small model would guess."""
    text = normalise(text)
    if len(text) > 200 or not (asking := _ASKS.search(text)):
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
        return say("memory.unknown" if is_on else "memory.unknown_off", language)
    return " ".join([say("memory.told_me", language), *(fact.told(language) for fact in found)])


def export(bank: Bank) -> str:
    rows = [f'{fact.told()} ("{fact.quote}")' for fact in bank.believed()]
    turns = [episode.text for episode in [*bank.episodes(), *bank.memory.buffer]]
    return "\n".join([entry("memory.export"), *rows, "", *turns]) if rows or turns else ""


def _as_data(bank: Bank, language: str) -> list[Remembered]:
    return [Remembered(text=fact.told(language), quote=fact.quote) for fact in bank.believed()]
