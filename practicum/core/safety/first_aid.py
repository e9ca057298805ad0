"""The answer that a front-end gives by itself when no worker does."""

from collections.abc import Iterable

from practicum.core import languages
from practicum.core.catalogue import language_of, say
from practicum.core.fillers import without_fillers
from practicum.core.messages import Incoming, Outgoing
from practicum.core.profile import Profile
from practicum.core.safety import helplines, wording
from practicum.core.settings import Settings

PATIENCE_SECONDS = 0.6
"""How long a front-end waits for the desk before it answers a crisis itself."""


def stated(message: Incoming) -> tuple[str, bool] | None:
    """Return the kind of help that is plainly wanted, and whether the danger is imminent."""
    found = wording.explicit_risk(message.text) or wording.explicit_risk(message.enclosed)
    return found or (("asked_for", False) if message.command == "crisis" else None)


def answer(
    message: Incoming, settings: Settings, profile: Profile | None = None
) -> Outgoing | None:
    """Return help for `/crisis` or explicit wording. This needs no store and no classifier."""
    if (found := stated(message)) is None:
        return None
    profile, written_in = profile or Profile(), languages.written_in(message.words)
    language = language_for(message, profile)
    lines = helplines.contacts(settings, language, profile.country, message.locale, written_in)
    return helplines.offer(*found, lines, language).model_copy(update={"quote": message.ref})


def for_unheard(
    why: str, message: Incoming, settings: Settings, profile: Profile | None = None
) -> Outgoing:
    """Nobody knows yet what a voice note says, so its sender gets the helplines."""
    profile = profile or Profile()
    language = language_for(message, profile)
    lines = helplines.contacts(settings, language, profile.country, message.locale)
    parts = [say(f"voice.unheard.{why}", language), say("voice.if_urgent", language, lines=lines)]
    return Outgoing(text="\n\n".join(parts), quote=message.ref)


def with_transcript(message: Incoming, heard: str) -> Incoming:
    return message.model_copy(update={"text": heard, "enclosed": without_fillers(heard)})


def language_for(message: Incoming, profile: Profile) -> str:
    written_in = languages.written_in(message.words)
    is_known = profile.language_chosen or (profile.accounts and written_in not in languages.codes())
    return profile.language if is_known else language_of(message.words, message.locale)


def as_chosen(profile: Profile, unread: Iterable[Incoming]) -> Profile:
    """Apply any `/country` and `/language` that the desk has not got to."""
    for message in unread:
        if message.command == "country" and (code := helplines.country(message.argument)):
            profile = profile.model_copy(update={"country": code})
        elif message.command == "language" and (named := languages.named(message.argument)):
            profile = profile.model_copy(update={"language": named.code, "language_chosen": True})
    return profile
