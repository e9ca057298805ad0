"""The notice, and whether a person has agreed to it as it now stands."""

from practicum.core.catalogue import button, say
from practicum.core.messages import Outgoing
from practicum.core.profile import Profile, Terms
from practicum.core.settings import Settings

NOTICE_VERSION = 1
"""Raise this when the notice changes in substance: everyone is then asked again."""
REMINDER_SECONDS = 3 * 3600 - 600


def current_terms(settings: Settings, remote_model: bool) -> Terms:
    return Terms(
        version=NOTICE_VERSION,
        remote_model=remote_model or settings.llm_url is not None,
        on_call=settings.on_call is not None,
        retention_days=settings.retention_days,
        minimum_age=settings.minimum_age,
        remote_speech=settings.transcription_url is not None,
    )


def covers(told: Terms | None, now: Terms) -> bool:
    """Say whether what someone was told still holds. A change in their favour needs no new consent."""
    return (
        told is not None
        and told.version == now.version
        and told.remote_model >= now.remote_model
        and told.remote_speech >= now.remote_speech
        and told.retention_days >= now.retention_days
        and told.minimum_age >= now.minimum_age
    )


def has_agreed(profile: Profile, terms: Terms) -> bool:
    return covers(profile.consent.terms if profile.consent else None, terms)


def privacy(terms: Terms, settings: Settings, language: str) -> str:
    extras = [
        say("notice.remote" if terms.remote_model else "notice.local", language),
        say("notice.on_call" if terms.on_call else "notice.no_on_call", language),
    ]
    if terms.remote_speech:
        extras.insert(0, say("notice.remote_speech", language))
    if settings.privacy_url:
        extras.append(say("notice.policy", language, url=settings.privacy_url))
    listed = "\n".join(f"• {extra}" for extra in extras)
    return say("notice.body", language, extras=listed, days=terms.retention_days)


def notice(profile: Profile, terms: Terms, settings: Settings) -> Outgoing:
    language = profile.language
    parts = [say("notice.changed", language)] * (profile.consent is not None)
    parts += [
        privacy(terms, settings, language),
        say("notice.agree", language, age=terms.minimum_age),
    ]
    return Outgoing(text="\n\n".join(parts), buttons=[button("agree", "/agree", language)])
