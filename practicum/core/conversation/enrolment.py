"""Joining, agreeing, and the commands that explain or adjust the service."""

from collections.abc import Callable

from practicum.core.catalogue import LANGUAGES, entry, say
from practicum.core.conversation import consent
from practicum.core.conversation.encounter import Encounter
from practicum.core.conversation.profile import Consent
from practicum.core.messages import Button, Outgoing
from practicum.core.store import cohorts, keys

_LANGUAGE_NAMES = {"english": "en", "persian": "fa", "farsi": "fa", "فارسی": "fa", "انگلیسی": "en"}


def admits(encounter: Encounter) -> bool:
    """Say whether the person may use a mode. If not, tell them what is missing."""
    if not encounter.is_enrolled:
        encounter.tell("stranger")
    elif not consent.has_agreed(encounter.profile, encounter.terms):
        encounter.answers.append(
            consent.notice(encounter.profile, encounter.terms, encounter.settings)
        )
    else:
        return True
    return False


def _start(encounter: Encounter) -> None:
    profile, code = encounter.profile, encounter.message.argument
    if code:
        cohort = cohorts.invited_by(encounter.store, code)
        if cohort is None:
            return encounter.tell("bad_invite")
        if profile.cohort:
            encounter.transaction.do("SREM", keys.members(profile.cohort), encounter.person.id)
        encounter.transaction.do("SADD", keys.members(cohort.id), encounter.person.id)
        profile.cohort = cohort.id
    if admits(encounter):
        encounter.answers.append(encounter.router.menu("welcome_back", profile.language))
    if code and cohort:
        joined = say("joined", profile.language, cohort=cohort.name)
        encounter.answers[0].text = f"{joined}\n\n{encounter.answers[0].text}"
    return None


def _agree(encounter: Encounter) -> None:
    profile, terms = encounter.profile, encounter.terms
    if not encounter.is_enrolled or not consent.covers(profile.shown, terms):
        if not encounter.is_local:
            admits(encounter)
            return
        # A script at the terminal may open with /agree. It still gets the notice.
        profile.shown = terms
        encounter.answers.append(
            Outgoing(text=consent.privacy(terms, encounter.settings, profile.language))
        )
    profile.consent = Consent(terms=profile.shown or terms, at=encounter.message.at)
    profile.reminded = encounter.message.at
    encounter.transaction.do("ZREM", keys.STRANGERS, encounter.person.id)
    encounter.answers.append(
        encounter.router.menu("agreed", profile.language, age=terms.minimum_age)
    )


def _help(encounter: Encounter) -> None:
    if not encounter.is_enrolled:
        return encounter.tell("stranger")
    language = encounter.profile.language
    sections = [
        "\n".join(
            [
                say(f"help.{group}", language),
                *(f"/{n} – {say(f'commands.{n}', language)}" for n in names),
            ]
        )
        for group, names in entry("help_groups").items()
        if group in encounter.router.modes or group in ("safety", "data")
    ]
    encounter.answers.append(Outgoing(text="\n\n".join([say("help.intro", language), *sections])))
    return None


def _privacy(encounter: Encounter) -> None:
    profile = encounter.profile
    encounter.answers.append(
        Outgoing(text=consent.privacy(encounter.terms, encounter.settings, profile.language))
    )


def _language(encounter: Encounter) -> None:
    wanted = encounter.message.argument.lower()
    wanted = _LANGUAGE_NAMES.get(wanted, wanted)
    if wanted in LANGUAGES:
        encounter.profile.language, encounter.profile.language_chosen = wanted, True
        return encounter.tell("language.set")
    encounter.tell("language.choose")
    encounter.answers[-1].buttons = [
        Button(label=say("language.name", x), command=f"/language {x}") for x in LANGUAGES
    ]
    return None


def _country(encounter: Encounter) -> None:
    code = encounter.message.argument.lower()
    if len(code) == 2 and code.isascii() and code.isalpha():
        encounter.profile.country = code
        encounter.tell("country.set", lines=encounter.care.lines)
    else:
        encounter.tell("country.choose", codes=", ".join(entry("helplines")).upper())


COMMANDS: dict[str, Callable[[Encounter], None]] = {
    "start": _start,
    "agree": _agree,
    "help": _help,
    "privacy": _privacy,
    "language": _language,
    "country": _country,
}
