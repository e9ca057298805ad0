"""The one small step that a student takes away from a record, and asking about it next time."""

from practicum.core.catalogue import entry, say
from practicum.core.dossier import Dossier
from practicum.core.messages import Button, Outgoing
from practicum.core.reframe import worksheet
from practicum.core.reframe.worksheet import Worksheet

PLAN, OUTCOME = "next", "step"
"""What follows `/answer` in the buttons. The risk screen reads it, and would ask about a "plan"."""
OUTCOMES = ("done", "later", "dropped")


def offer(sheet: Worksheet) -> Button:
    return Button(label=entry("reframe.buttons")[PLAN], command=f"/answer {PLAN} {sheet.number}")


def ask_about(dossier: Dossier) -> list[Outgoing]:
    """Ask once, and again only if they said "not yet"."""
    waiting = [s for s in worksheet.sheets(dossier) if s.action and s.outcome in ("", "later")]
    for sheet in waiting:
        sheet.outcome = "asked"
        dossier.put(sheet.key, sheet)
    if not waiting:
        return []
    sheet, labels = waiting[-1], entry("reframe.buttons")
    buttons = [
        Button(label=labels[outcome], command=f"/answer {OUTCOME} {sheet.number} {outcome}")
        for outcome in OUTCOMES
    ]
    return [Outgoing(text=say("reframe.step.ask", action=sheet.action), buttons=buttons)]


def find(dossier: Dossier, number: str) -> Worksheet | None:
    return next((s for s in worksheet.sheets(dossier) if str(s.number) == number), None)


def settle(dossier: Dossier, answer: str) -> Outgoing:
    number, _, outcome = answer.partition(" ")
    sheet = find(dossier, number)
    if not (sheet and sheet.action and outcome in OUTCOMES):
        return Outgoing(text=say("reframe.step.unknown"))
    sheet.outcome = outcome
    dossier.put(sheet.key, sheet)
    return Outgoing(text=say(f"reframe.step.{outcome}"))
