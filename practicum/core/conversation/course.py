"""The chat's side of a course: assignments, and a supervisor's sign-in link."""

from practicum.core.catalogue import say
from practicum.core.cohort import SIGN_IN_MINUTES, sign_in_link
from practicum.core.conversation import enrolment
from practicum.core.conversation.decision import Decision, Rule
from practicum.core.conversation.reading import Reading, State
from practicum.core.effects import ConnectSupervisor, OfferSignIn


def _assignments(reading: Reading, state: State, decision: Decision) -> Decision:
    if not enrolment.is_admitted(reading.message.address, state, decision):
        return enrolment.turn_away(reading, state, decision)
    if state.found.coursework is None:
        return decision.tell("course.none")
    listing = state.found.coursework.listing(decision.language)
    code = say("course.code", decision.language, code=state.found.trainee_code)
    return decision.send(listing.model_copy(update={"text": f"{listing.text}\n\n{code}"}))


def _console(reading: Reading, state: State, decision: Decision) -> Decision:
    found, code = state.found, reading.message.argument
    if found.supervisor is None:
        return decision.tell("course.console.bad_code" if code else "course.console.unknown")
    supervisor, name = found.supervisor
    if code:
        connect = ConnectSupervisor(code, supervisor)
        return decision.do(connect).tell("course.console.connected", name=name)
    if found.console is None:
        return decision.tell("course.console.not_running")
    link = sign_in_link(found.console, found.secret)
    decision = decision.do(OfferSignIn(found.secret, supervisor))
    return decision.tell("course.console.link", link=link, minutes=SIGN_IN_MINUTES)


COMMANDS: dict[str, Rule] = {"assignments": _assignments, "console": _console}
