"""Joining, agreeing, and the commands that explain or adjust the service."""

from dataclasses import replace

from practicum.core import languages
from practicum.core.catalogue import entry, mode_menu, say
from practicum.core.conversation import consent, responses
from practicum.core.conversation.decision import Decision, Rule
from practicum.core.conversation.reading import Reading, State
from practicum.core.effects import JoinCohort, MarkAgreed
from practicum.core.messages import Address, Button, Outgoing
from practicum.core.profile import Consent
from practicum.core.safety import helplines


def is_admitted(address: Address, state: State, decision: Decision) -> bool:
    return _is_enrolled(address, decision) and consent.has_agreed(decision.profile, state.terms)


def turn_away(reading: Reading, state: State, decision: Decision) -> Decision:
    """Tell someone who is not admitted what is missing."""
    if not _is_enrolled(reading.message.address, decision):
        return decision.tell("stranger")
    notice = consent.notice(decision.profile, state.terms, state.settings)
    return decision.change(shown=state.terms).send(notice)


def _is_enrolled(address: Address, decision: Decision) -> bool:
    return address.is_local or decision.profile.cohort is not None


def _start(reading: Reading, state: State, decision: Decision) -> Decision:
    cohort = state.found.invited_to
    if cohort:
        joining = JoinCohort(cohort.id, leaving=decision.profile.cohort)
        decision = decision.change(cohort=cohort.id).do(joining)
    elif reading.message.argument:
        return decision.tell("bad_invite")
    if is_admitted(reading.message.address, state, decision):
        decision = decision.send(mode_menu("welcome_back", state.modes, decision.language))
    else:
        decision = turn_away(reading, state, decision)
    if cohort is None:
        return decision
    *before, last = decision.messages
    text = f"{say('joined', decision.language, cohort=cohort.name)}\n\n{last.text}"
    return replace(decision, messages=(*before, last.model_copy(update={"text": text})))


def _agree(reading: Reading, state: State, decision: Decision) -> Decision:
    address, terms, at = reading.message.address, state.terms, reading.message.at
    has_read = consent.covers(decision.profile.shown, terms)
    if not (has_read and _is_enrolled(address, decision)):
        if not address.is_local:
            return turn_away(reading, state, decision)
        # A script at the terminal may open with /agree. It still gets the notice.
        decision = _privacy(reading, state, decision.change(shown=terms))
    agreed = Consent(terms=decision.profile.shown or terms, at=at)
    menu = mode_menu("agreed", state.modes, decision.language, age=terms.minimum_age)
    return decision.change(consent=agreed, reminded=at).do(MarkAgreed()).send(menu)


def _help(reading: Reading, state: State, decision: Decision) -> Decision:
    if not _is_enrolled(reading.message.address, decision):
        return decision.tell("stranger")
    language = decision.language
    sections = [
        "\n".join(
            [
                say(f"help.{group}", language),
                *(f"/{n} – {say(f'commands.{n}', language)}" for n in names),
            ]
        )
        for group, names in entry("help_groups").items()
        if group in (*state.modes, "safety", "data")
    ]
    return decision.send(Outgoing(text="\n\n".join([say("help.intro", language), *sections])))


def _privacy(_reading: Reading, state: State, decision: Decision) -> Decision:
    text = consent.privacy(state.terms, state.settings, decision.language)
    return decision.send(Outgoing(text=text))


def _language(reading: Reading, _state: State, decision: Decision) -> Decision:
    if wanted := languages.named(reading.message.argument):
        return decision.change(language=wanted.code, language_chosen=True).tell("language.set")
    buttons = [
        Button(label=say("language.name", code), command=f"/language {code}")
        for code in languages.codes()
    ]
    return decision.send(Outgoing(text=say("language.choose", decision.language), buttons=buttons))


def _country(reading: Reading, state: State, decision: Decision) -> Decision:
    if code := helplines.country(reading.message.argument):
        decision = decision.change(country=code)
        return decision.tell("country.set", lines=responses.contacts(reading, state, decision))
    return decision.tell("country.choose", codes=", ".join(entry("helplines")).upper())


COMMANDS: dict[str, Rule] = {
    "start": _start,
    "agree": _agree,
    "help": _help,
    "privacy": _privacy,
    "language": _language,
    "country": _country,
}
