"""`/journal`: a student's private records, their patterns, and sharing or deleting one."""

import time
from collections import Counter
from statistics import mean

from practicum.core.catalogue import button, say
from practicum.core.dossier import Dossier
from practicum.core.language import excerpt
from practicum.core.messages import File, Incoming, Outgoing
from practicum.core.mode import Visit
from practicum.core.reframe import questions, worksheet
from practicum.core.reframe.worksheet import Worksheet

SHOWN = 10
CHANGES = ("delete", "share", "unshare")


def action(message: Incoming) -> str | None:
    return next((word for word in message.argument.lower().split() if word in CHANGES), None)


def only_asks(visit: Visit) -> bool:
    return visit.message.argument.lower().split() == ["delete", "all"] and visit.task is None


def respond(visit: Visit) -> Outgoing:
    sheets = [sheet for sheet in worksheet.sheets(visit.dossier) if sheet.thought]
    asked = visit.message.argument.lower().split()
    # A record with no thought in it yet is not listed, and may still hold a situation.
    if not (visit.dossier.names("sheet:") if asked == ["delete", "all"] else sheets):
        return Outgoing(text=say("reframe.journal.empty"), buttons=[button("reframe", "/reframe")])
    if not asked:
        return _overview(sheets)
    if asked == ["export"]:
        file = File(name="journal.txt", text=export(visit.dossier) + "\n")
        return Outgoing(text=say("reframe.journal.exported"), file=file)
    if asked == ["delete", "all"]:
        if only_asks(visit):
            visit.confirm, count = "/journal delete all", len(visit.dossier.names("sheet:"))
            buttons = [button("erase", "yes"), button("keep", "no")]
            return Outgoing(text=say("reframe.journal.confirm", count=count), buttons=buttons)
        visit.dossier.shred(*visit.dossier.names("sheet:"))
        visit.withdrawal = "/journal delete all"
        return Outgoing(text=say("reframe.journal.emptied"))
    sheet = next((s for s in sheets if str(s.number) in asked), None)
    if sheet is None:
        return Outgoing(text=say("reframe.journal.usage"))
    if change := action(visit.message):
        return Outgoing(
            text=say(f"reframe.journal.{_change(visit, sheet, change)}", number=sheet.number)
        )
    actions = ("unshare" if sheet.shared_with else "share", "delete")
    return Outgoing(
        text=page(sheet), buttons=[button(a, f"/journal {a} {sheet.number}") for a in actions]
    )


def _change(visit: Visit, sheet: Worksheet, action: str) -> str:
    if action != "share":
        visit.withdrawal = f"/journal {action} {sheet.number}"
    if action == "delete":
        visit.dossier.shred(sheet.key)
        return "deleted"
    if action == "share" and not (visit.cohort and sheet.step == "done"):
        return "cannot_share"
    sheet.shared_with = visit.cohort.id if action == "share" and visit.cohort else None
    visit.dossier.put(sheet.key, sheet)
    return f"{action}d"


def _overview(sheets: list[Worksheet]) -> Outgoing:
    rows = [
        say("reframe.journal.row", number=s.number, day=_day(s), thought=excerpt(s.thought, 70))
        + (f" {say('reframe.journal.is_shared')}" if s.shared_with else "")
        for s in sheets[-SHOWN:]
    ]
    patterns = [
        say(
            "reframe.journal.pattern",
            name=say(f"reframe.traps.{trap}.name"),
            times=times,
            count=len(sheets),
        )
        for trap, times in Counter(trap for sheet in sheets for trap in sheet.traps).most_common(3)
        if times > 1
    ]
    if rated := [
        (s.before, s.after) for s in sheets if s.before is not None and s.after is not None
    ]:
        before, after = (mean(column) for column in zip(*rated, strict=True))
        patterns.append(say("reframe.journal.relief", before=before, after=after))
    parts = [
        say("reframe.journal.title"),
        "\n".join(rows),
        "\n".join(patterns),
        say("reframe.journal.usage"),
    ]
    return Outgoing(text="\n\n".join(filter(None, parts)))


def page(sheet: Worksheet) -> str:
    fields = {
        "situation": sheet.situation,
        "thought": sheet.thought,
        "traps": ", ".join(say(f"reframe.traps.{trap}.name") for trap in sheet.traps),
        "belief": sheet.belief,
        "evidence": " ".join(sheet.evidence),
        "own": " / ".join(candidate.text for candidate in sheet.own),
        "chosen": sheet.chosen,
        "feeling": " → ".join(str(n) for n in (sheet.before, sheet.after) if n is not None),
        "action": sheet.action + f" ({say('reframe.buttons.done')})" * (sheet.outcome == "done"),
    }
    lines = [
        f"{say(f'reframe.journal.fields.{name}')}: {value}"
        for name, value in fields.items()
        if value
    ]
    return "\n".join([say("reframe.journal.heading", number=sheet.number, day=_day(sheet)), *lines])


def export(dossier: Dossier) -> str:
    return "\n\n".join(
        f"## {page(sheet)}" + (f"\n\n{questions.history(sheet)}" if sheet.rounds else "")
        for sheet in worksheet.sheets(dossier)
    )


def _day(sheet: Worksheet) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(sheet.at))
