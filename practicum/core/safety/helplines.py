"""The text of an offer of help. It needs no model and no store."""

from practicum.core import languages
from practicum.core.catalogue import command_buttons, entry, say
from practicum.core.messages import Outgoing
from practicum.core.settings import Settings


def country(text: str) -> str | None:
    return text.lower() if len(text) == 2 and text.isascii() and text.isalpha() else None


def contacts(
    settings: Settings,
    language: str,
    country: str | None,
    locale: str,
    written_in: str | None = None,
) -> str:
    """List the person's own country's lines, or else the operator's, and the institution's contact.

    Someone who wrote in a language that has no menus gets one sentence in it, above the list.
    """
    known = entry("helplines")
    region = locale.replace("_", "-").rpartition("-")[2] if len(locale) > 3 else ""
    guesses = (country, settings.country, region, languages.get(language).country)
    code = next((guess.lower() for guess in guesses if guess and len(guess) == 2), "")
    code = "gb" if code == "uk" else code
    lines = [say(f"helplines.{code}" if code in known else "crisis.lines_anywhere", language)]
    if settings.institution_contact:
        lines.append(say("crisis.institution", language, contact=settings.institution_contact))
    lines.append(say("crisis.elsewhere", language))
    sentence = languages.help_sentence(written_in) if written_in else None
    return "\n".join([*filter(None, [sentence]), *(f"• {line}" for line in lines)])


def offer(kind: str, imminent: bool, lines: str, language: str, alerted: bool = False) -> Outgoing:
    parts = [say(f"crisis.open.{kind}", language)]
    if imminent and kind != "overdose":
        parts.append(say("crisis.now", language))
    parts += [lines, say("crisis.alerted" if alerted else "crisis.unwatched", language)]
    parts.append(say("crisis.tools", language))
    buttons = command_buttons(language, "ground", "plan", "resume")
    return Outgoing(kind="crisis", text="\n\n".join(parts), buttons=buttons)
