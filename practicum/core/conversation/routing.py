"""The last step of a decision: refusing a message, answering it at the desk, or queueing it."""

from dataclasses import replace

from practicum.core.conversation import consent
from practicum.core.conversation.decision import Decision, HandToMode
from practicum.core.conversation.reading import GIVES_WAY, Errand, Reading, State
from practicum.core.effects import Enqueue
from practicum.core.messages import MAX_CHARACTERS, as_message
from practicum.core.mode import Effort

MAX_WAITING = 10


def refusal(reading: Reading) -> str | None:
    """Name the text that says why this cannot go to any mode."""
    if reading.attachment:
        return f"cannot_read.{reading.attachment}"
    if len(reading.message.text) > MAX_CHARACTERS:
        return "too_long"
    if not reading.message.text.strip():
        return "cannot_read.other"
    return "unknown_command" if reading.is_unknown_command else None


def route(reading: Reading, state: State, decision: Decision) -> Decision:
    message = reading.message
    if message.note and message.kind == "voice":
        return decision  # `voice.acknowledge` says why it is no turn
    if key := refusal(reading):
        helps = ["help"] * (key == "unknown_command")
        return decision.tell(
            key, *helps, quote=message.ref, length=len(message.text), limit=MAX_CHARACTERS
        )
    if message.at - decision.profile.reminded >= consent.REMINDER_SECONDS:
        decision = decision.change(reminded=message.at).tell("reminder")
    is_open = decision.profile.attention.stage == "none"
    errand = reading.errand or (state.held if is_open else None)
    if errand is None:
        return decision.tell("pause.nothing_held")
    if errand.mode and state.settings.is_off(errand.mode, as_message(errand.mail)):
        return decision.tell("mode_off", mode=errand.mode)
    if errand is state.held or errand.enters or errand.command in ("", "end"):
        decision = decision.attend(held="")
    if errand.command == "end":
        decision = decision.change(recent=[])  # or the conversation's last words would outlive it
    return _hand_over(errand, reading, state, decision)


def refuse_flood(reading: Reading, decision: Decision) -> Decision:
    """Say it once: answering every message of a flood would be a flood."""
    if decision.profile.flooding:
        return decision
    return decision.change(flooding=True).tell("too_fast", quote=reading.message.ref)


def _hand_over(errand: Errand, reading: Reading, state: State, decision: Decision) -> Decision:
    if state.has_failed_turn and _is_retry(errand) and any(map(_is_retry, state.waiting)):
        return decision.tell("queue.already_resent")
    if _is_retry(errand) and any(as_message(each.mail).note for each in state.waiting):
        errand = replace(errand, effort=Effort.WRITE)  # the note to take back is still on its way
    if errand.effort is Effort.READ or (errand.effort is Effort.WRITE and not state.waiting):
        return decision.do(HandToMode(errand.mail))
    if len(state.waiting) >= MAX_WAITING:
        return refuse_flood(reading, decision)
    decision = decision.do(Enqueue(errand.mail))
    if state.waiting:
        is_writing = any(waiting.command != GIVES_WAY for waiting in state.waiting)
        is_quick = errand.effort is Effort.WRITE and errand.command and is_writing
        return decision.tell("queue.after_reply") if is_quick else decision
    if not state.workers:
        return decision if reading.message.address.is_local else decision.tell("queue.no_worker")
    place = state.queue - state.workers + 1
    return decision.tell("queue.place", place=place) if place > 0 else decision


def _is_retry(errand: Errand) -> bool:
    return errand.command == "retry" and not as_message(errand.mail).argument
