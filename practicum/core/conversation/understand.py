"""Reading a message, once. Every judge that the desk uses is asked here."""

import re
from collections.abc import Sequence
from dataclasses import replace

from practicum.core import languages
from practicum.core.conversation.decide import DESK_COMMANDS
from practicum.core.conversation.reading import (
    AS_COUNSELLOR,
    SUPERVISED,
    Answer,
    Errand,
    Reading,
    State,
)
from practicum.core.conversation.router import SHARED_COMMANDS, Router
from practicum.core.dossier import Dossier
from practicum.core.messages import MAX_CHARACTERS, Incoming, Task
from practicum.core.patient.series import formulating
from practicum.core.profile import RECENT_SECONDS
from practicum.core.safety import answers, case_notes
from practicum.core.safety.screen import Risk, screen

_TAKE_A_CODE = ("start", "link", "console", "practice")
_OPTIONS = {"next", "assessed"}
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
    own = "" if confirms or (errand and errand.is_choice) else _own_text(message, is_unknown)
    # The judges get a transcript without its fillers. The screen reads it word for word as well.
    heard = message.note.heard if message.note and message.kind in ("text", "voice") else ""
    texts = [own, *[heard] * (heard not in message.text)]
    if patient := _formulated(message, state, errand, dossier):
        found = [_screen_formulation(text, patient, message, state) for text in texts]
    else:
        is_role_play = _is_about_the_patient(message, state, errand)
        found = [_screen(text, message, state, is_role_play) for text in texts]
    risk = _worst([*found, _screen_enclosed(message)])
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
        is_case_notes=patient is not None and not (risk or case_notes.own_part(own, patient)),
    )


def _own_text(message: Incoming, is_unknown: bool) -> str:
    """Return what to screen. "/kill myself" and "/end it all" are sentences, not commands."""
    command, argument = message.command, message.argument
    if not command or is_unknown or (command == "end" and argument):
        return message.text.strip().lstrip("/")
    more = set(argument.lower().split()[1:]) - (_OPTIONS if command == "practice" else set())
    is_code = command in _TAKE_A_CODE and not more
    return argument if _LETTER.search(argument) and not is_code else ""


def _formulated(
    message: Incoming, state: State, errand: Errand | None, dossier: Dossier
) -> str | None:
    """Name the patient that a formulation is of. In a check-in or a pause, nothing is one."""
    is_open = state.profile.attention.stage == "none" and message.kind == "text"
    is_practice = errand is not None and errand.mode == SUPERVISED
    is_one = is_open and is_practice and _is_about_the_patient(message, state, errand)
    return formulating.subject(message, dossier) if is_one else None


def _screen_formulation(text: str, patient: str, message: Incoming, state: State) -> Risk | None:
    """Notes that name nobody could be the writer's own, so danger in them brings a check-in."""
    own = _screen(case_notes.own_part(text, patient), message, state, False)
    if (own and own.level != "advice") or case_notes.names(text, patient):
        return own
    whole = _screen(text, message, state, False)
    return replace(whole, level="unclear") if whole and whole.level != "advice" else own


def _screen(text: str, message: Incoming, state: State, is_role_play: bool) -> Risk | None:
    if not text:
        return None
    attention = state.profile.attention
    recent = [r.text for r in state.profile.recent if message.at - r.at < RECENT_SECONDS]
    is_open = attention.stage == "none"
    return screen(
        text,
        [] if message.command else recent,
        role_play=is_open and is_role_play,
        attentive=is_open and attention.messages_left > 0,
    )


def _is_about_the_patient(message: Incoming, state: State, errand: Errand | None) -> bool:
    """It is where these words are going that counts, not what happens to be open."""
    if not message.command:
        return state.open_mode == state.next_mode and state.next_mode in AS_COUNSELLOR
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
