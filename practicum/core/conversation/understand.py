"""Reading a message, once. Every judge that the desk uses is asked here."""

import re
from collections.abc import Sequence

from practicum.core import languages
from practicum.core.conversation.decide import DESK_COMMANDS
from practicum.core.conversation.reading import SUPERVISED, Answer, Errand, Reading, State
from practicum.core.conversation.router import SHARED_COMMANDS, Router
from practicum.core.dossier import Dossier
from practicum.core.messages import MAX_CHARACTERS, Incoming, Task
from practicum.core.profile import RECENT_SECONDS
from practicum.core.safety import answers
from practicum.core.safety.screen import Risk, screen

_TAKE_A_CODE = ("start", "link", "console", "practice")
_SEVERITY = ("advice", "unclear", "clear", "imminent")
_LETTER = re.compile(r"[^\W\d_]")


def understand(message: Incoming, state: State, router: Router, dossier: Dossier) -> Reading:
    command, asked = message.command, state.profile.confirming
    is_text = message.kind == "text" and not command
    is_unknown = bool(command) and command not in DESK_COMMANDS | router.commands
    confirms = bool(asked) and is_text and languages.means(message.text, "yes")
    errand = None
    if asked and confirms:
        errand = router.errand(Task.after(message, "confirmed", asked), dossier)
    elif message.kind == "text" and not is_unknown and command not in DESK_COMMANDS:
        errand = router.errand(message, dossier)
    own = "" if confirms else _own_text(message, is_unknown)
    # The judges get a transcript without its fillers. The screen reads it word for word as well.
    heard = message.note.heard if message.note and message.kind in ("text", "voice") else ""
    texts = [own, *[heard] * (heard not in message.text)]
    risk = _worst([*(_screen(t, message, state, errand) for t in texts), _screen_enclosed(message)])
    short = message.text[:MAX_CHARACTERS]
    return Reading(
        message,
        command=command,
        is_unknown_command=is_unknown,
        language=languages.written_in(message.words[:MAX_CHARACTERS]),
        attachment=None if message.kind == "text" else message.kind,
        risk=risk,
        answer=_answer(message, state, risk) if is_text and not asked else "other",
        confirms=confirms,
        asks_if_ai=any(languages.get(code).asks_if_ai(short) for code in languages.codes()),
        errand=errand,
    )


def _own_text(message: Incoming, is_unknown: bool) -> str:
    """Return what to screen. "/kill myself" and "/end it all" are sentences, not commands."""
    command, argument = message.command, message.argument
    if not command or is_unknown or (command == "end" and argument):
        return message.text.strip().lstrip("/")
    is_code = command in _TAKE_A_CODE and len(argument.split()) == 1
    return argument if _LETTER.search(argument) and not is_code else ""


def _screen(text: str, message: Incoming, state: State, errand: Errand | None) -> Risk | None:
    if not text:
        return None
    attention = state.profile.attention
    recent = [r.text for r in state.profile.recent if message.at - r.at < RECENT_SECONDS]
    is_open = attention.stage == "none"
    return screen(
        text,
        [] if message.command else recent,
        role_play=is_open and _is_about_the_patient(message, state, errand),
        attentive=is_open and attention.messages_left > 0,
    )


def _is_about_the_patient(message: Incoming, state: State, errand: Errand | None) -> bool:
    """It is where these words are going that counts, not what happens to be open."""
    if not message.command:
        return state.open_mode == state.next_mode == SUPERVISED
    is_shared = message.command in SHARED_COMMANDS
    return errand is not None and errand.mode == SUPERVISED and not (errand.enters or is_shared)


def _screen_enclosed(message: Incoming) -> Risk | None:
    return screen(message.enclosed) if message.enclosed.strip() else None


def _worst(risks: Sequence[Risk | None]) -> Risk | None:
    return max(filter(None, risks), key=lambda risk: _SEVERITY.index(risk.level), default=None)


def _answer(message: Incoming, state: State, risk: Risk | None) -> Answer:
    """A denial names what it denies, so that much doubt is allowed. Any other risk is no denial."""
    attention = state.profile.attention
    is_doubt = risk is not None and risk.level == "unclear" and not message.enclosed
    if attention.stage not in ("asked", "helping") or (risk and not is_doubt):
        return "other"
    return answers.read(message.text)
