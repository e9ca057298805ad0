"""A person's rights over their data. No switch, removal, consent, pause or risk stands in their way."""

from practicum.core.catalogue import button, say
from practicum.core.conversation.decision import Decision, HandToMode, Rule, SendExport
from practicum.core.conversation.reading import Reading, State
from practicum.core.effects import Erase, MergeInto, OfferLink
from practicum.core.messages import Outgoing
from practicum.core.mode import Effort

DELETE = "/delete"
_BEFORE_ANSWERING = ("export", "pause")
"""These leave a question about erasing open."""


def honour(
    reading: Reading, state: State, decision: Decision, is_allowed: bool
) -> tuple[Decision, bool]:
    """Return the decision so far, and whether that settles the message."""
    asked, errand = state.profile.confirming, reading.errand
    if asked and reading.command not in _BEFORE_ANSWERING:
        decision = decision.change(confirming=None)
        if reading.confirms and asked == DELETE:
            return decision.do(Erase(decision.profile)).tell("delete.done"), True
        if not reading.confirms and reading.message.text.strip().lower() != asked:
            decision = decision.tell("delete.kept")
            if not reading.command:
                return decision, True
    is_right = errand is not None and errand.is_right
    if not is_right and reading.command not in COMMANDS:
        return decision, False
    if not is_allowed and _can_wait(reading):
        return decision.tell("too_fast", quote=reading.message.ref), True
    if errand and is_right:
        return decision.do(HandToMode(errand.mail)), True
    return COMMANDS[reading.command](reading, state, decision), True


def _can_wait(reading: Reading) -> bool:
    """In a flood, a copy of one's data may be refused aloud. Deleting never is."""
    is_listing = reading.errand is not None and reading.errand.effort is Effort.READ
    return reading.command in ("export", "link") or (is_listing and not reading.message.argument)


def _ask_to_delete(_reading: Reading, _state: State, decision: Decision) -> Decision:
    language = decision.language
    buttons = [button("erase", "yes", language), button("keep", "no", language)]
    question = Outgoing(text=say("delete.confirm", language), buttons=buttons)
    return decision.change(confirming=DELETE).send(question)


def _link(reading: Reading, state: State, decision: Decision) -> Decision:
    profile, found, code = decision.profile, state.found, reading.message.argument
    if not code:
        if profile.consent is None:
            return decision.tell("link.not_yet")
        return decision.do(OfferLink(found.secret)).tell("link.code", code=found.secret)
    # Joining two histories would have to choose between two of everything, so one side must be new.
    if found.has_records or profile.attention.plan:
        return decision.tell("link.has_records")
    if found.partner is None:
        return decision.tell("link.bad_code")
    platform = reading.message.address.platform
    told = say("link.joined_elsewhere", found.partner.profile.language, platform=platform)
    merge = MergeInto(code, found.partner, profile, told)
    return decision.do(merge).tell("link.joined")


COMMANDS: dict[str, Rule] = {
    "export": lambda _reading, _state, decision: decision.do(SendExport()),
    "delete": _ask_to_delete,
    "link": _link,
}
