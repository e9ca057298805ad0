"""Handing mail to the right mode, in whichever lane it is being dealt with."""

import time
from collections.abc import Sequence
from dataclasses import replace

from practicum.core.catalogue import button, mode_menu, say
from practicum.core.conversation import mishearing
from practicum.core.conversation.reading import GIVES_WAY, SUPERVISED, Errand
from practicum.core.dossier import Dossier
from practicum.core.messages import MAX_CHARACTERS, Mail, Outgoing, Task, as_message
from practicum.core.mode import Effort, FollowsUp, HoldsData, Mode, OffersChoices, Reports, Visit
from practicum.core.profile import ACTIVITY, KEY, Activity, Profile

SHARED_COMMANDS = frozenset({"end", "retry", "why"})
"""These go to whichever mode the person is in."""


def visit_of(mail: Mail, dossier: Dossier) -> Visit:
    return Visit(as_message(mail), dossier, task=mail if isinstance(mail, Task) else None)


class Router:
    def __init__(self, modes: Sequence[Mode]) -> None:
        self.modes = {mode.name: mode for mode in modes}
        unspoken = (mode.follow_ups for mode in modes if isinstance(mode, FollowsUp))
        self.commands = SHARED_COMMANDS.union(*(m.commands for m in modes)).difference(*unspoken)
        """What a person may type."""
        self._holders = {mode.name: mode for mode in modes if isinstance(mode, HoldsData)}

    def open_mode(self, dossier: Dossier) -> Mode | None:
        mode = self.modes.get(dossier.open(ACTIVITY, Activity).mode or "")
        return mode if mode and mode.is_open(dossier) else None

    def mode_for(self, visit: Visit) -> Mode | None:
        command = visit.message.command
        if not command:
            return self.open_mode(visit.dossier)
        if command in SHARED_COMMANDS:
            return self.modes.get(visit.dossier.open(ACTIVITY, Activity).mode or "")
        owners = [mode for mode in self.modes.values() if command in mode.commands]
        if len(owners) > 1 and (current := self.open_mode(visit.dossier)) in owners:
            return current
        return next(iter(owners), None)

    def errand(self, mail: Mail, dossier: Dossier) -> Errand:
        original = visit_of(mail, dossier)
        command = original.message.command
        if _is_resent(original):
            return Errand(mail, command, None, Effort.WRITE)
        visit = _replayed(original)
        mode = self.mode_for(visit)
        if mode is None or (visit is original and mishearing.is_asked(visit)):
            return Errand(mail, command, mode.name if mode else None, Effort.WRITE)
        holder = self._holders.get(mode.name)
        is_right = holder is not None and holder.is_right(original.message)
        enters = command in mode.entering
        is_choice = isinstance(mode, OffersChoices) and mode.is_choice(original.message)
        return Errand(mail, command, mode.name, mode.effort(visit), is_right, enters, is_choice)

    def respond(self, original: Visit) -> list[Outgoing]:
        task, dossier = original.task, original.dossier
        if task and task.purpose in ("withdraw", "withhold"):
            self.withdraw(task, dossier)
            return []
        activity = dossier.open(ACTIVITY, Activity)
        is_supervisors = task is not None and task.purpose == "retry"
        if is_supervisors and not activity.unanswered:
            return []
        if _is_resent(original):
            dossier.put(ACTIVITY, activity.model_copy(update={"resent": False}))
            return [Outgoing(text=say("queue.already_resent", original.language))]
        visit = _replayed(original)
        if visit is original and mishearing.is_asked(visit):
            return mishearing.take_back(visit)
        mode = self.mode_for(visit)
        if mode is None:
            return [mode_menu("idle", self.modes, visit.language)]
        is_read, command = mode.effort(visit) is Effort.READ, visit.message.command
        answers, first_heard = mishearing.mend(visit)
        answers += mode.respond(visit)
        if command == "progress":
            reporting = (each for each in self.modes.values() if isinstance(each, Reports))
            answers += [message for each in reporting for message in each.report(visit)]
        original.follow_up, original.confirm = visit.follow_up, visit.confirm
        original.withdrawal = visit.withdrawal
        if not is_read:
            if command in mode.entering and mode.is_open(dossier):
                activity.mode = mode.name
            # What failed in one mode must never be sent to another.
            if visit is not original or command in ("", "end", *mode.entering):
                activity.unanswered, activity.resent = "", is_supervisors
            dossier.put(ACTIVITY, activity)
            mishearing.keep_track(visit, first_heard)
        return answers

    def withdraw(self, task: Task, dossier: Dossier) -> None:
        """Do a withdrawal again, or keep a disclosure back. Neither has an answer."""
        mishearing.forget(dossier)
        if task.purpose == "withdraw":
            visit = visit_of(task, dossier)
            if mode := self.mode_for(visit):
                mode.respond(visit)
            return
        for mode in self.modes.values():
            mode.withhold(dossier, task.at)
        activity = dossier.open(ACTIVITY, Activity)
        if activity.failed_at >= task.at:
            dossier.put(ACTIVITY, activity.model_copy(update={"unanswered": ""}))

    def redo(self, task: Task, dossier: Dossier) -> None:
        """Do a withdrawal on records that no desk is reading, such as a backup's."""
        self.withdraw(task, dossier)
        if dossier.shredded or task.purpose == "withhold":
            forget_recent_words(dossier)

    def fail(self, visit: Visit) -> list[Outgoing]:
        """Keep the message of a turn that could not be finished, and say so."""
        if visit.message.command == GIVES_WAY:
            return []
        activity = visit.dossier.open(ACTIVITY, Activity)
        activity.unanswered = _replayed(visit).message.text
        activity.failed_at, activity.resent = time.time(), False
        visit.dossier.put(ACTIVITY, activity)
        retry = button("again", "/retry", visit.language)
        return [
            Outgoing(text=say("failed", visit.language), quote=visit.message.ref, buttons=[retry])
        ]


def forget_recent_words(dossier: Dossier) -> None:
    """Clear the copies that are kept outside the modes, or erased words would live on in them."""
    profile, activity = dossier.open(KEY, Profile), dossier.open(ACTIVITY, Activity)
    profile.recent, profile.attention.held = [], ""
    mishearing.forget(dossier)
    if activity.mode != SUPERVISED or activity.unanswered.startswith("/"):
        activity.unanswered = ""
    dossier.put(KEY, profile)
    dossier.put(ACTIVITY, activity)


def _is_resent(visit: Visit) -> bool:
    """Say whether this `/retry` asks for what a supervisor has already done."""
    message = visit.message
    is_bare = message.command == "retry" and not message.argument and visit.task is None
    return is_bare and visit.dossier.open(ACTIVITY, Activity).resent


def _replayed(visit: Visit) -> Visit:
    """Bring back a message that failed: for a bare `/retry`, or for text sent before the apology."""
    message = visit.message
    if message.command not in ("", "retry") or (message.command and message.argument):
        return visit
    activity = visit.dossier.open(ACTIVITY, Activity)
    text = activity.unanswered
    if text and text[0] != "/" and not message.command and message.at < activity.failed_at:
        text = f"{text}\n{message.text}"[-2 * MAX_CHARACTERS :]
    elif not (text and message.command):
        return visit
    return replace(visit, message=message.model_copy(update={"text": text}), task=None)
