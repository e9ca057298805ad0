"""`/memory` and `/forget`."""

from collections.abc import Callable

from practicum.core import languages
from practicum.core.catalogue import button, entry, say
from practicum.core.language import normalise
from practicum.core.memory.bank import Bank
from practicum.core.messages import Incoming, Outgoing, Remembered
from practicum.core.mode import Visit

FORGET_ALL = "/forget all"
Scrub = Callable[[Callable[[str], bool]], None]
"""Removes from the open conversation whatever passes the test."""


def show(visit: Visit, bank: Bank) -> Outgoing:
    language, memory = visit.language, bank.memory
    choice = normalise(visit.message.argument).lower().split()
    is_on = languages.means(visit.message.argument, "on")
    if is_on or languages.means(visit.message.argument, "off"):
        memory.on = is_on
        bank.save()
        visit.withdrawal = None if memory.on else "/memory off"
        return Outgoing(
            text=say("memory.turned_on" if memory.on else "memory.turned_off", language),
            facts=_as_data(bank, language),
        )
    if choice in (["reframe", "on"], ["reframe", "off"]):
        memory.for_reframing = choice[1] == "on"
        bank.save()
        visit.withdrawal = None if memory.for_reframing else "/memory reframe off"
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
    language, argument = visit.language, visit.message.argument
    if only_asks(visit):
        visit.confirm = FORGET_ALL
        buttons = [button("erase", "yes", language), button("keep", "no", language)]
        return Outgoing(text=say("memory.confirm", language), buttons=buttons)
    if visit.message.text == FORGET_ALL:
        bank.forget_all()
        scrub(lambda _text: True)
        visit.withdrawal = FORGET_ALL
        return Outgoing(text=say("memory.all_forgotten", language))
    if visit.task:
        asked, facts = [], [fact for mark in argument.split() for fact in bank.take_marked(mark)]
    else:
        asked = normalise(argument).replace(",", " ").split()
        numbered = {str(number): fact for number, fact in enumerate(bank.believed(), 1)}
        if not asked or not all(word in numbered for word in asked):
            return Outgoing(text=say("memory.which", language))
        facts = [numbered[word] for word in dict.fromkeys(asked)]
        visit.withdrawal = " ".join(["/forget", *map(bank.mark, facts)])
    for fact in facts:
        scrub(bank.forget(fact, visit.message.at))
    return Outgoing(text=say("memory.forgotten", language, numbers=", ".join(asked)))


def only_asks(visit: Visit) -> bool:
    return languages.means(visit.message.argument, "all") and visit.task is None


def is_right(message: Incoming) -> bool:
    """Everything here is the person's to ask for at any time, except that more be remembered."""
    choice = normalise(message.argument).lower()
    turns_on = languages.means(choice.removeprefix("reframe "), "on")
    return message.command == "forget" or (message.command == "memory" and not turns_on)


def export(bank: Bank) -> str:
    rows = [f'{fact.told()} ("{fact.quote}")' for fact in bank.believed()]
    turns = [episode.text for episode in [*bank.episodes(), *bank.memory.buffer]]
    return "\n".join([entry("memory.export"), *rows, "", *turns]) if rows or turns else ""


def _as_data(bank: Bank, language: str) -> list[Remembered]:
    return [Remembered(text=fact.told(language), quote=fact.quote) for fact in bank.believed()]
