"""Deciding what a message leads to. Nothing here, or in the rules that it calls, reads or writes."""

from dataclasses import replace

from practicum.core import languages
from practicum.core.catalogue import language_of
from practicum.core.conversation import (
    course,
    dialogue,
    enrolment,
    responses,
    rights,
    routing,
    voice,
)
from practicum.core.conversation.decision import Decision, HandToMode
from practicum.core.conversation.reading import Reading, State
from practicum.core.effects import CancelWaiting, CountReferral, Enqueue, MarkHeard
from practicum.core.language import excerpt
from practicum.core.messages import Task

BURST_MESSAGES = 15
MESSAGES_PER_SECOND = 1.0
NAME_CHARACTERS = 80
_COMMANDS = enrolment.COMMANDS | course.COMMANDS | voice.COMMANDS
DESK_COMMANDS = frozenset({*_COMMANDS, *rights.COMMANDS, *dialogue.COMMANDS, "resend"})


def decide(reading: Reading, state: State) -> Decision:
    """The order of precedence: risk, rights, the rate limit, consent and commands, then the mode."""
    if (note := reading.message.note) and note.is_late and not reading.risk:
        # It was said before whatever is open now, so it can answer none of that.
        return voice.acknowledge(reading, state, Decision(state.profile))
    decision, is_allowed = _spend_allowance(reading, state, _recognise(reading, state))
    decision, passed = dialogue.step(reading, state, decision, is_allowed)
    if CancelWaiting() in decision.effects:
        state = replace(state, waiting=())
    decision, is_settled = rights.honour(reading, state, decision, is_allowed)
    if passed and not is_settled:
        decision = _serve(passed, state, decision, is_allowed)
    return _after_first_aid(state, voice.acknowledge(reading, state, decision))


def decide_task(task: Task, state: State) -> Decision:
    decision = Decision(state.profile)
    if task.purpose != "retry":
        return decision.do(HandToMode(task))
    # The person may have retried, paused or been removed since the supervisor pressed the button.
    is_wanted = state.has_failed_turn and not state.waiting
    is_welcome = state.profile.attention.stage == "none" and enrolment.is_admitted(
        task.address, state, decision
    )
    return decision.do(Enqueue(task)) if is_wanted and is_welcome else decision


def _serve(reading: Reading, state: State, decision: Decision, is_allowed: bool) -> Decision:
    if not is_allowed:
        return routing.refuse_flood(reading, decision)
    if reading.command in _COMMANDS:
        return _COMMANDS[reading.command](reading, state, decision)
    if reading.asks_if_ai:
        return decision.tell("is_ai")
    if not enrolment.is_admitted(reading.message.address, state, decision):
        return enrolment.turn_away(reading, state, decision)
    return routing.route(reading, state, decision)


def _recognise(reading: Reading, state: State) -> Decision:
    profile, message, address = state.profile, reading.message, reading.message.address
    others = [
        a for a in profile.accounts if (a.platform, a.user) != (address.platform, address.user)
    ]
    language = profile.language
    if not profile.language_chosen:
        if not profile.accounts:
            language = language_of(message.words, message.locale)
        # The modes that are in English only take English after a command, whoever sends it.
        elif reading.language in languages.codes() and not (
            reading.command and reading.language == "en"
        ):
            language = reading.language
    name = excerpt(message.name, NAME_CHARACTERS) or profile.name
    decision = Decision(profile).change(accounts=[*others, address], name=name, language=language)
    return decision.do(MarkHeard(message.at))


def _spend_allowance(reading: Reading, state: State, decision: Decision) -> tuple[Decision, bool]:
    """A token bucket. The terminal sends a line only once the last is answered, and needs none."""
    profile, message = decision.profile, reading.message
    earned = max(message.at - profile.allowance_at, 0) * MESSAGES_PER_SECOND
    allowance = min(profile.allowance + earned, BURST_MESSAGES)
    has_one = allowance >= 1
    decision = decision.change(allowance=allowance - has_one, allowance_at=message.at)
    if allowance - 1 > BURST_MESSAGES / 2 and not state.waiting:
        decision = decision.change(flooding=False)
    return decision, has_one or message.address.is_local


def _after_first_aid(state: State, decision: Decision) -> Decision:
    """Leave out only what the front-end has said word for word. It has counted the referral."""
    if state.first_aid is None:
        return decision
    return replace(
        decision,
        messages=tuple(m for m in decision.messages if m.text != state.first_aid),
        effects=tuple(
            effect
            for effect in decision.effects
            if not isinstance(effect, CountReferral) or effect.kind == responses.ALERTS
        ),
    )
