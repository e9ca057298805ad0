"""Handing a message to the right mode, in whichever lane it is being dealt with."""

import time
from collections.abc import Sequence
from dataclasses import replace

from practicum.core.catalogue import button, say
from practicum.core.dossier import Dossier
from practicum.core.messages import MAX_CHARACTERS, Outgoing
from practicum.core.mode import Effort, Mode, Visit
from practicum.core.record import Record

KEY = "activity"
SHARED_COMMANDS = frozenset({"end", "retry", "why"})
"""These go to whichever mode the person is in."""


class Activity(Record):
    mode: str | None = None
    unanswered: str = ""
    """The message of a turn that failed, kept for `/retry`."""
    failed_at: float = 0


class Router:
    def __init__(self, modes: Sequence[Mode]) -> None:
        self.modes = {mode.name: mode for mode in modes}
        self.commands = SHARED_COMMANDS.union(*(mode.commands for mode in modes))

    def open_mode(self, dossier: Dossier) -> Mode | None:
        mode = self.modes.get(dossier.open(KEY, Activity).mode or "")
        return mode if mode and mode.is_open(dossier) else None

    def mode_for(self, visit: Visit) -> Mode | None:
        command = visit.message.command
        if not command:
            return self.open_mode(visit.dossier)
        if command in SHARED_COMMANDS:
            return self.modes.get(visit.dossier.open(KEY, Activity).mode or "")
        return next((mode for mode in self.modes.values() if command in mode.commands), None)

    def effort(self, visit: Visit) -> Effort:
        visit = _replayed(visit)
        mode = self.mode_for(visit)
        return mode.effort(visit) if mode else Effort.WRITE

    def respond(self, original: Visit) -> list[Outgoing]:
        visit = _replayed(original)
        mode = self.mode_for(visit)
        if mode is None:
            return [self.menu("idle", visit.language)]
        is_read = mode.effort(visit) is Effort.READ
        answers = mode.respond(visit)
        original.follow_up, original.confirm = visit.follow_up, visit.confirm
        if not is_read:
            activity = visit.dossier.open(KEY, Activity)
            entered = visit.message.command in mode.entering
            if entered and mode.is_open(visit.dossier):
                activity.mode = mode.name
            if visit is not original or visit.message.command in ("", "end", mode.name):
                activity.unanswered = ""
            visit.dossier.put(KEY, activity)
        return answers

    def fail(self, visit: Visit) -> list[Outgoing]:
        """Keep the message of a turn that could not be finished, and say so."""
        activity = visit.dossier.open(KEY, Activity)
        activity.unanswered = _replayed(visit).message.text
        activity.failed_at = time.time()
        visit.dossier.put(KEY, activity)
        retry = button("again", "/retry", visit.language)
        return [
            Outgoing(text=say("failed", visit.language), quote=visit.message.ref, buttons=[retry])
        ]

    def menu(self, key: str, language: str, **values: object) -> Outgoing:
        buttons = [button(name, f"/{name}", language) for name in (*self.modes, "help")]
        choices = "\n".join(f"/{name} – {say(f'commands.{name}', language)}" for name in self.modes)
        return Outgoing(text=f"{say(key, language, **values)}\n{choices}", buttons=buttons)


def _replayed(visit: Visit) -> Visit:
    """Bring back a message that failed: for a bare `/retry`, or for text sent before the apology."""
    activity, message = visit.dossier.open(KEY, Activity), visit.message
    text = activity.unanswered
    if text and text[0] != "/" and not message.command and message.at < activity.failed_at:
        text = f"{text}\n{message.text}"[-2 * MAX_CHARACTERS :]
    elif not text or message.command != "retry" or message.argument:
        return visit
    return replace(visit, message=message.model_copy(update={"text": text}))
