"""A trainee's leave for their corrected turns to teach the observer."""

import secrets

from pydantic import Field

from practicum.core.catalogue import say
from practicum.core.dossier import Dossier
from practicum.core.messages import Button, Incoming, Outgoing
from practicum.core.mode import Visit
from practicum.core.record import Record

KEY = "learning"
WITHDRAW = "/learning off"


class Permission(Record):
    secret: str = Field(default_factory=lambda: secrets.token_hex(16))
    """Part of the key to whatever is learned with this person's turns. Without it, that is lost."""


def is_withdrawal(message: Incoming) -> bool:
    return message.command == "learning" and message.argument.lower() in ("off", "no")


def answer(visit: Visit) -> Outgoing:
    dossier, is_on = visit.dossier, visit.dossier.get(KEY, Permission) is not None
    if is_withdrawal(visit.message):
        dossier.shred(KEY)
        visit.withdrawal = WITHDRAW
        return Outgoing(text=say("practice.learning.withdrawn"))
    if visit.message.argument.lower() in ("on", "yes"):
        dossier.put(KEY, dossier.open(KEY, Permission))
        return Outgoing(text=say("practice.learning.agreed"))
    now = say(f"practice.learning.{'is_on' if is_on else 'is_off'}")
    key, command = ("withdraw", WITHDRAW) if is_on else ("agree", "/learning on")
    choice = Button(label=say(f"practice.learning.{key}_button"), command=command)
    return Outgoing(text=say("practice.learning.ask", now=now), buttons=[choice])


def renew(dossier: Dossier) -> None:
    """Keep the leave, and lose what was learned under it: some of those turns are being deleted."""
    if dossier.get(KEY, Permission):
        dossier.put(KEY, Permission())
