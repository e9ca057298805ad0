"""`/reminders`: a word when a skill is due again, for those who ask for one."""

from collections.abc import Iterable

from practicum.core.catalogue import button, say
from practicum.core.dossier import Dossier
from practicum.core.drills import records, standing
from practicum.core.drills.drill import Drill
from practicum.core.drills.records import REMINDERS, Reminders
from practicum.core.effects import Alert
from practicum.core.messages import Button, Incoming, Outgoing
from practicum.core.mode import Visit

OFF = "/reminders off"
DAY_SECONDS = 24 * 3600
MOST_UNANSWERED = 3


def is_withdrawal(message: Incoming) -> bool:
    return message.command == "reminders" and message.argument.lower() in ("off", "no", "stop")


def switch(is_on: bool) -> Button:
    key, command = ("stop", OFF) if is_on else ("start", "/reminders on")
    return Button(label=say(f"drill.reminders.{key}"), command=command)


def answer(visit: Visit) -> Outgoing:
    message, dossier = visit.message, visit.dossier
    wanted = dossier.get(REMINDERS, Reminders)
    if is_withdrawal(message):
        # Done again on a backup, it must not undo a later yes.
        if wanted and wanted.since <= message.at:
            dossier.delete(REMINDERS)
        visit.withdrawal = OFF
        return Outgoing(text=say("drill.reminders.stopped"))
    if message.argument.lower() in ("on", "yes"):
        dossier.put(REMINDERS, Reminders(to=message.address, since=message.at))
        return Outgoing(text=say("drill.reminders.started"), buttons=[switch(True)])
    text = say(f"drill.reminders.{'are_on' if wanted else 'are_off'}")
    return Outgoing(text=text, buttons=[switch(wanted is not None)])


def due(dossier: Dossier, drills: Iterable[Drill], now: float) -> Alert | None:
    """Return today's reminder, and note it as sent. It names no skill, as a lock screen may show it."""
    wanted = dossier.get(REMINDERS, Reminders)
    if wanted is None:
        return None
    active = max([wanted.since, *(result.at for result in records.results(dossier))])
    unanswered = [at for at in wanted.sent if at > active]
    if now - max([active, *wanted.sent]) < DAY_SECONDS or len(unanswered) >= MOST_UNANSWERED:
        return None
    begun = [each for each in standing.of(dossier, drills) if each.rounds]
    if begun and all(each.due > now for each in begun):
        return None
    wanted.sent = [*unanswered, now]
    dossier.put(REMINDERS, wanted)
    text = say(f"drill.reminders.{'last' if len(wanted.sent) == MOST_UNANSWERED else 'due'}")
    return Alert(wanted.to, Outgoing(text=text, buttons=[button("drill", "/drill"), switch(True)]))
