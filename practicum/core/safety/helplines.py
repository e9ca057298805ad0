"""The text of an offer of help. It needs no model and no store."""

from practicum.core.catalogue import button, entry, say
from practicum.core.messages import Outgoing
from practicum.core.settings import Settings


def contacts(settings: Settings, language: str, country: str | None, locale: str) -> str:
    """List the person's own country's lines, or else the operator's, and the institution's contact."""
    known = entry("helplines")
    region = locale.replace("_", "-").partition("-")[2][:2]
    guesses = (country, settings.country, region, "ir" if language == "fa" else None)
    code = next((guess.lower() for guess in guesses if guess), "")
    code = "gb" if code == "uk" else code
    lines = [say(f"helplines.{code}" if code in known else "crisis.lines_anywhere", language)]
    if settings.institution_contact:
        lines.append(say("crisis.institution", language, contact=settings.institution_contact))
    lines.append(say("crisis.elsewhere", language))
    return "\n".join(f"• {line}" for line in lines)


def offer(kind: str, imminent: bool, lines: str, language: str, alerted: bool = False) -> Outgoing:
    parts = [say(f"crisis.open.{kind}", language)]
    if imminent and kind != "overdose":
        parts.append(say("crisis.now", language))
    parts += [lines, say("crisis.alerted" if alerted else "crisis.unwatched", language)]
    parts.append(say("crisis.tools", language))
    buttons = [button(name, f"/{name}", language) for name in ("ground", "plan", "resume")]
    return Outgoing(kind="crisis", text="\n\n".join(parts), buttons=buttons)
