"""The desk's first job: screening a message, and the commands that anyone may use in a crisis."""

from collections.abc import Callable

from practicum.core.catalogue import say
from practicum.core.conversation.encounter import Encounter
from practicum.core.conversation.profile import Recent
from practicum.core.messages import MAX_CHARACTERS, Address, Incoming, Outgoing
from practicum.core.safety import care, first_aid
from practicum.core.safety.screen import SPREAD_CHARACTERS, Risk, own_words, screen
from practicum.core.store import outbox

RECENT_MESSAGES = 3
RECENT_SECONDS = 600
ALERT_SECONDS = 3600


def stops(encounter: Encounter) -> bool:
    """Screen the message, and answer it if it shows risk."""
    profile, message = encounter.profile, encounter.message
    attention, mode = profile.attention, encounter.router.open_mode(encounter.dossier)
    # "/kill myself" is a typo and not a command, so an unknown one is screened whole.
    is_known = message.command in encounter.router.commands or message.command in (
        "start",
        "link",
        *COMMANDS,
    )
    text = message.argument if is_known else message.text.lstrip("/")
    if not text or (message.command in ("start", "link", "practice") and " " not in text):
        return False
    recent = [
        r for r in profile.recent if message.at - r.at < RECENT_SECONDS and not message.command
    ]
    risk = screen(
        text,
        [r.text for r in recent],
        role_play=mode is not None and mode.name == "practice" and attention.stage == "none",
        attentive=attention.messages_left > 0 and attention.stage == "none",
    )
    if risk and not _is_expected(encounter, risk):
        # The last piece of a disclosure may be enough by itself, and the earlier ones are still part of it.
        is_spread = risk.spread or bool(recent and _is_unfinished(recent[-1].text))
        _answer(encounter, risk, recent[0].at if is_spread else None)
        return True
    if not message.command and attention.stage == "none":
        kept = [*recent, Recent(text=text, at=message.at)] if len(text) <= SPREAD_CHARACTERS else []
        profile.recent = kept[-RECENT_MESSAGES:]
        attention.messages_left = max(attention.messages_left - 1, 0)
    return False


def _is_unfinished(text: str) -> bool:
    return bool(own_words(text)) and not text.rstrip().endswith((".", "?", "!", "؟"))


def _is_expected(encounter: Encounter, risk: Risk) -> bool:
    """A safety plan names warning signs, and a denial names what it denies."""
    stage = encounter.profile.attention.stage
    if stage == "planning":
        return risk.level != "imminent"
    return (
        stage in ("asked", "helping")
        and risk.level == "unclear"
        and care.is_reassurance(encounter.message.text)
    )


def _answer(encounter: Encounter, risk: Risk, since: float | None) -> None:
    profile, message = encounter.profile, encounter.message
    was_running = profile.attention.stage == "none"
    stopped = _interrupt(encounter)
    if was_running and risk.level == "unclear" and message.kind == "text" and not message.command:
        _hold(encounter, [*stopped, message])
    elif was_running and risk.level == "unclear" and message.command in ("reframe", "talk"):
        profile.attention.held = message.text[:MAX_CHARACTERS]
    else:
        _hold(encounter, [] if since else stopped)
    mode = encounter.router.open_mode(encounter.dossier)
    if mode and since:
        mode.withhold(encounter.dossier, since)
    profile.recent = []
    encounter.alerted = risk.level == "imminent" and _alert(encounter)
    answer = encounter.care.on_risk(risk, encounter.alerted)
    if mode and mode.name == "practice" and was_running:
        answer.text += "\n\n" + say("crisis.role_play_paused", profile.language)
    answer.quote = message.ref
    encounter.answers.append(answer)


def _interrupt(encounter: Encounter) -> list[Incoming]:
    return [message for message in encounter.cancel_waiting() if message.kind == "text"]


def _hold(encounter: Encounter, messages: list[Incoming]) -> None:
    texts = [m.text for m in messages if not m.command and len(m.text) <= MAX_CHARACTERS]
    if texts:
        encounter.profile.attention.held = "\n".join(texts)


def _alert(encounter: Encounter) -> bool:
    """Tell the on-call contact who is at risk, if the notice that the person agreed to said so."""
    profile, contact, message = encounter.profile, encounter.settings.on_call, encounter.message
    if not (contact and profile.consent and profile.consent.terms.on_call):
        return False
    if message.at - profile.attention.alerted > ALERT_SECONDS:
        profile.attention.alerted = message.at
        platform, user = contact.split(":")
        text = say("crisis.alert", name=profile.name or "?", **message.address.model_dump())
        to = Address(platform=platform, user=user, chat=user)
        outbox.post(
            encounter.store, encounter.transaction, None, to, [Outgoing(kind="crisis", text=text)]
        )
        first_aid.count_referral(encounter.transaction, "on_call_alert")
    return True


def attends(encounter: Encounter) -> bool:
    """Answer plain text while things are paused, so that none of it reaches a mode."""
    if encounter.profile.attention.stage == "none" or encounter.message.command:
        return False
    if _has_moved_on(encounter):
        encounter.profile.attention.stage = "none"
        encounter.tell("crisis.still_here")
        return False
    if answer := encounter.care.on_text(encounter.message.text):
        encounter.answers.append(answer)
    elif _was_misread_in_private(encounter):
        attention = encounter.profile.attention
        encounter.message = encounter.message.model_copy(update={"text": attention.held})
        attention.held = ""
        _resume(encounter)
        return False
    else:
        _resume(encounter)
    return True


def _was_misread_in_private(encounter: Encounter) -> bool:
    """The held message can go straight on, unless it would enter a transcript."""
    attention, mode = encounter.profile.attention, encounter.router.open_mode(encounter.dossier)
    is_private = attention.held.startswith("/") or (mode is not None and mode.name != "practice")
    return attention.stage == "asked" and bool(attention.held) and is_private


def _has_moved_on(encounter: Encounter) -> bool:
    """Helplines after every message would drive someone away. The screen stays strict meanwhile."""
    attention, text = encounter.profile.attention, encounter.message.text
    mode = encounter.router.open_mode(encounter.dossier)
    if mode is None or attention.stage not in ("asked", "helping") or care.is_answer(text):
        return False
    if (
        mode.name == "practice"
    ):  # only words that are plainly for the patient may enter a transcript
        return attention.stage == "asked" and not own_words(text)
    return attention.stays > 0


def _resume(encounter: Encounter) -> None:
    attention = encounter.profile.attention
    was, attention.stage = attention.stage, "none"
    if was == "asked":
        attention.messages_left = 0
    key = {"asked": "pause.misread", "helping": "pause.resumed_gently"}.get(was, "pause.resumed")
    encounter.tell(key)
    if attention.held.startswith("/") or (
        attention.held and encounter.router.open_mode(encounter.dossier)
    ):
        encounter.tell("pause.held", "resend")


def _pause(encounter: Encounter) -> None:
    _hold(encounter, _interrupt(encounter))
    if encounter.profile.attention.stage == "none":
        encounter.profile.attention.stage = "paused"
    encounter.tell("pause.paused", "resume", "crisis")


COMMANDS: dict[str, Callable[[Encounter], None]] = {
    "crisis": lambda e: e.answers.append(e.care.offer("asked_for")),
    "ground": lambda e: e.answers.append(e.care.ground()),
    "plan": lambda e: e.answers.append(e.care.plan(anew=e.message.argument.lower() == "new")),
    "pause": _pause,
    "resume": _resume,
    "continue": _resume,
}
