"""The desk: what happens to every message on arrival, with no language model."""

import re

from practicum.core.catalogue import language_of
from practicum.core.conversation import consent, course, enrolment, rights, triage
from practicum.core.conversation.encounter import Encounter, visit_for
from practicum.core.language import excerpt, is_persian, letter_counts, normalise, words
from practicum.core.messages import MAX_CHARACTERS
from practicum.core.mode import Effort
from practicum.core.settings import MODES
from practicum.core.store import keys, presence
from practicum.core.store.inbox import Inbox

BURST_MESSAGES = 15
MESSAGES_PER_SECOND = 1.0
MAX_WAITING = 10
_COMMANDS = triage.COMMANDS | enrolment.COMMANDS | rights.COMMANDS | course.COMMANDS
_YES = (["yes"], ["y"], ["بله"], ["آره"])
_ASKS_IF_AI = re.compile(
    r"\b(?:are|r) (?:you|u) (?:\w+ ){0,2}?(?:an? )?(?:real |actual )?(?:ai|a\.i|(?:chat ?)?bot|robot|human|machine"
    r"|computer|llm|language model|chat ?gpt|(?:real|actual) person|real)(?: being| program)?\b(?= or\b| right\b|\s*(?:[?.!,]|$))"
    r"|\b(?:am i|is this) (?:\w+ ){0,4}?(?:an? )(?:ai|(?:chat ?)?bot|robot|human|machine|real (?:person|human))\b"
    r"|(?:رباتی|ربات هستی|هوش مصنوعی (?:هستی|ای)|آدم واقعی (?:هستی|ای)|انسان هستی|انسانی\s*[؟?])"
)


def receive(encounter: Encounter) -> None:
    """Screen first, whatever else is wrong with the message. Then answer it, or pass it on."""
    _recognise(encounter)
    profile, message = encounter.profile, encounter.message
    confirming, profile.confirming = profile.confirming, None
    within_allowance = _spend_allowance(encounter)
    if confirming and words(message.text) in _YES:
        return _confirmed(encounter, confirming)
    if triage.stops(encounter):
        return None
    if not within_allowance and message.command not in ("crisis", "pause"):
        return _refuse_flood(encounter)
    if confirming and not message.command:
        return encounter.tell("delete.kept")
    if message.command in _COMMANDS:
        return _COMMANDS[message.command](encounter)
    if message.kind == "text" and triage.attends(encounter):
        return None
    if _ASKS_IF_AI.search(normalise(message.text).lower()):
        return encounter.tell("is_ai")
    if enrolment.admits(encounter) and not _refused(encounter):
        _remind(encounter)
        _route(encounter)
    return None


def _recognise(encounter: Encounter) -> None:
    profile, message = encounter.profile, encounter.message
    is_new = not profile.accounts
    others = [
        a
        for a in profile.accounts
        if (a.platform, a.user) != (message.address.platform, message.address.user)
    ]
    profile.accounts = [*others, message.address]
    profile.name = excerpt(message.name, 80) or profile.name
    text = message.argument if message.command else message.text
    if not profile.language_chosen:
        if is_new or is_persian(text):
            profile.language = language_of(text, message.locale)
        elif letter_counts(text)[0] >= 12 and not message.command:
            profile.language = "en"
    encounter.transaction.do("ZADD", keys.PEOPLE, message.at, encounter.person.id)
    encounter.transaction.do("ZADD", keys.STRANGERS, "XX", message.at, encounter.person.id)


def _spend_allowance(encounter: Encounter) -> bool:
    """A token bucket. The terminal sends a line only once the last is answered, and needs none."""
    profile, now = encounter.profile, encounter.message.at
    earned = max(now - profile.allowance_at, 0) * MESSAGES_PER_SECOND
    profile.allowance, profile.allowance_at = min(profile.allowance + earned, BURST_MESSAGES), now
    if profile.allowance < 1:
        return encounter.is_local
    profile.allowance -= 1
    if profile.allowance > BURST_MESSAGES / 2 and not encounter.waiting:
        profile.flooding = False
    return True


def _refuse_flood(encounter: Encounter) -> None:
    """Say it once: answering every message of a flood would be a flood."""
    if not encounter.profile.flooding:
        encounter.tell("too_fast")
        encounter.answers[-1].quote = encounter.message.ref
    encounter.profile.flooding = True


def _confirmed(encounter: Encounter, command: str) -> None:
    if command == "/delete":
        rights.erase(encounter)
    else:
        encounter.message = encounter.message.model_copy(
            update={"text": command, "kind": "internal"}
        )
        _route(encounter)


def _refused(encounter: Encounter) -> bool:
    message = encounter.message
    if message.kind != "text":
        encounter.tell(f"cannot_read.{message.kind}")
    elif len(message.text) > MAX_CHARACTERS:
        encounter.tell("too_long", length=len(message.text), limit=MAX_CHARACTERS)
    elif not message.text.strip():
        encounter.tell("cannot_read.other")
    elif message.command in MODES and message.command not in encounter.router.modes:
        encounter.tell("mode_off", mode=message.command)
    elif message.command and message.command not in {*encounter.router.commands, "resend"}:
        encounter.tell("unknown_command", "help")
    else:
        return False
    encounter.answers[-1].quote = message.ref
    return True


def _remind(encounter: Encounter) -> None:
    if encounter.message.at - encounter.profile.reminded >= consent.REMINDER_SECONDS:
        encounter.profile.reminded = encounter.message.at
        encounter.tell("reminder")


def _route(encounter: Encounter) -> None:
    attention, router = encounter.profile.attention, encounter.router
    if encounter.message.command == "resend":
        if not attention.held:
            return encounter.tell("pause.nothing_held")
        encounter.message = encounter.message.model_copy(update={"text": attention.held})
        attention.stage = "none"
    message = encounter.message
    if message.command in ("forget", "journal", "end"):
        attention.held, encounter.profile.recent = (
            "",
            [],
        )  # or words that are being erased would outlive it here
    visit = visit_for(encounter.person, encounter.dossier, encounter.profile, message)
    mode, effort = router.mode_for(visit), router.effort(visit)
    if mode and encounter.settings.is_off(mode.name, message):
        return encounter.tell("mode_off", mode=mode.name)
    if message.command in ("", "end", "answer", *router.modes):
        attention.stage, attention.held = "none", ""
    if effort is Effort.READ or (effort is Effort.WRITE and not encounter.waiting):
        encounter.answers += router.respond(visit)
        encounter.profile.confirming = visit.confirm
        if visit.follow_up:
            follow_up = message.model_copy(update={"text": visit.follow_up, "kind": "internal"})
            Inbox(encounter.person, "model").append(encounter.transaction, follow_up)
    elif len(encounter.waiting) >= MAX_WAITING:
        _refuse_flood(encounter)
    else:
        inbox, before = Inbox(encounter.person, "model"), encounter.waiting
        inbox.append(encounter.transaction, message)
        if before and all(earlier.kind == "internal" for earlier in before):
            inbox.hurry(encounter.transaction)
        _say_wait(encounter, effort)
    return None


def _say_wait(encounter: Encounter, effort: Effort) -> None:
    if encounter.waiting:
        if effort is Effort.WRITE and encounter.message.command:
            encounter.tell("queue.after_reply")
        return
    slots = len(presence.alive(encounter.store, "model"))
    ahead = encounter.store.redis.zcard(keys.waiting("model"))
    if not slots and not encounter.is_local:
        encounter.tell("queue.no_worker")
    elif slots and ahead >= slots:
        encounter.tell("queue.place", place=ahead - slots + 1)
