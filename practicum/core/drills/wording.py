"""What a drill says: the statement, the feedback, the good answer and the trainee's standing."""

from collections.abc import Sequence

from practicum.core.catalogue import say
from practicum.core.drills.criteria import Verdict
from practicum.core.drills.drill import LEVELS, Drill, Statement
from practicum.core.drills.library import LIST
from practicum.core.drills.standing import Standing
from practicum.core.messages import Button, Outgoing
from practicum.core.patient.feedback.progress import day

MOST_BUTTONS = 20
"""Discord takes 25, with its own Reply among them."""


def button(key: str, command: str) -> Button:
    return Button(label=say(f"drill.buttons.{key}"), command=command)


def while_open() -> list[Button]:
    return [button("example", "/example"), button("skip", "/skip"), button("end", "/end")]


def afterwards(drill: Drill) -> list[Button]:
    choices = {"next": f"/drill {drill.id}", "another": f"/drill {LIST}", "end": "/end"}
    return [button(key, command) for key, command in choices.items()]


def brief(drill: Drill) -> str:
    names = [*(criterion.name for criterion in drill.criteria), say("drill.own_words")]
    rows = "\n".join(f"• {name}" for name in names)
    return say("drill.brief", title=drill.title, task=drill.task, criteria=rows)


def content_note(drill: Drill) -> str:
    return say("drill.content_note", note=drill.content_note)


def statement(drill: Drill, line: Statement) -> Outgoing:
    text = say("drill.statement", title=drill.title, top=LEVELS[-1], **line.model_dump())
    return Outgoing(text=text, buttons=while_open()[1:])


def feedback(verdict: Verdict) -> str:
    """Only the first miss gets its advice in full, as one change at a time is what can be tried."""
    missed = [finding for finding in verdict.criteria if not finding.met]
    rows = [f"{'✓' if finding.met else '✗'} {finding.name}" for finding in verdict.criteria]
    if not missed:
        return "\n".join([say("drill.passed"), *rows])
    # Borrowed words explain any other miss.
    first = missed[0] if verdict.criteria[-1].met else missed[-1]
    return "\n".join([say("drill.not_yet"), *rows, "", first.change])


def row(each: Standing, now: float) -> str:
    if not each.rounds:
        return say("drill.row.new", id=each.drill.id, title=each.drill.title)
    return say(
        "drill.row.begun",
        id=each.drill.id,
        title=each.drill.title,
        level=each.level,
        passes=each.passes,
        rounds=len(each.rounds),
        due=say("drill.row.now") if each.due <= now else day(each.due),
    )


def menu(standings: Sequence[Standing], now: float, opening: str) -> Outgoing:
    buttons = [Button(label=s.drill.title, command=f"/drill {s.drill.id}") for s in standings]
    text = "\n".join([opening, "", *(row(each, now) for each in standings)])
    return Outgoing(text=text, buttons=buttons[:MOST_BUTTONS])
