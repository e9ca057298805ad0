"""The crisis dialogue, as one table. `docs/safety.md` shows it, and a test keeps the two alike."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum


class Stage(Enum):
    OPEN = "Open"
    ASKED = "Asked"
    ASKED_IN_PAUSE = "Asked in a pause"
    HELPING = "Helping"
    SETTLING = "Settling"
    PLANNING = "Planning"
    LAST_QUESTION = "Last question"
    PAUSED = "Paused"


class Event(Enum):
    IMMINENT_RISK = "imminent risk"
    CLEAR_RISK = "clear risk"
    UNCLEAR_RISK = "unclear risk"
    SAME_RISK = "the same risk again"
    RISK_IN_PLAN = "a plan's answer that shows risk"
    NO = 'a plain "no"'
    SAFE = 'a plain "I\'m safe"'
    WORDS = "other words"
    UNREADABLE = "something unreadable"
    CRISIS = "`/crisis`"
    GROUND = "`/ground`"
    WRITE_PLAN = "`/plan`, to write one"
    SEE_PLAN = "`/plan`, to see it"
    PAUSE = "`/pause`"
    RESUME = "`/resume`"
    MOVE = "starting or ending a mode"
    FOR_PRACTICE = "a command that would add words to a transcript"
    MODE_COMMAND = "another command of a mode"
    SERVICE = "a command about data or settings"


class Response(Enum):
    ASK = "a direct question"
    HELP = "full help"
    STAY = "a few words and the helplines"
    LINES = "the helplines"
    OFFER = "the helplines, as asked"
    GROUND = "the grounding exercise"
    BEGIN_PLAN = "the plan's first question"
    NEXT_STEP = "the plan's next question"
    NEXT_STEP_WITH_LINES = "the helplines and the plan's next question"
    FINISH_PLAN = "the finished plan, with the helplines"
    SHOW_PLAN = "the plan, with the helplines"
    PAUSED = '"paused"'
    STILL_PAUSED = '"still paused"'
    BACK_TO_PAUSE = 'thanks, and "still paused"'
    MISREAD = "thanks, and the held message goes on or is offered"
    RESUMED = '"carrying on", and any held message is offered'
    RESUMED_GENTLY = '"carrying on", with a reminder of `/crisis`'
    STILL_HERE = "a reminder of `/crisis`"
    PASS = "it is dealt with as usual"


@dataclass(frozen=True)
class Row:
    stages: Collection[Stage]
    events: Collection[Event]
    responses: tuple[Response, ...]
    then: Stage | None = None
    """None stays in the same stage."""


S, E, R = Stage, Event, Response
ANY_STAGE, ANY_EVENT = tuple(Stage), tuple(Event)
_ASKED = (S.ASKED, S.ASKED_IN_PAUSE)
_HELPING = (S.HELPING, S.SETTLING)
_PLANNING = (S.PLANNING, S.LAST_QUESTION)
_TEXT = (E.NO, E.SAFE, E.WORDS)

# fmt: off
TABLE = (
    Row(ANY_STAGE, [E.IMMINENT_RISK, E.CLEAR_RISK], (R.HELP,), S.HELPING),
    Row([S.OPEN], [E.UNCLEAR_RISK], (R.ASK,), S.ASKED),
    Row([S.PAUSED], [E.UNCLEAR_RISK], (R.ASK,), S.ASKED_IN_PAUSE),
    Row(ANY_STAGE, [E.SERVICE], (R.PASS,)),

    Row([S.ASKED], [E.NO, E.SAFE], (R.MISREAD,), S.OPEN),
    Row([S.ASKED_IN_PAUSE], [E.NO, E.SAFE], (R.BACK_TO_PAUSE,), S.PAUSED),
    Row(_ASKED, [E.RESUME], (R.LINES, R.RESUMED_GENTLY), S.OPEN),
    Row(_ASKED, [E.MOVE], (R.LINES, R.PASS), S.OPEN),
    Row(_ASKED, [E.PAUSE], (R.LINES, R.PAUSED), S.HELPING),
    Row(_ASKED, [E.GROUND], (R.LINES, R.GROUND), S.HELPING),
    Row(_ASKED, [E.WRITE_PLAN], (R.LINES, R.BEGIN_PLAN), S.PLANNING),
    Row(_ASKED, [E.SEE_PLAN], (R.SHOW_PLAN,), S.HELPING),
    Row(_ASKED, ANY_EVENT, (R.HELP,), S.HELPING),

    Row(ANY_STAGE, [E.CRISIS], (R.OFFER,)),
    Row(ANY_STAGE, [E.GROUND], (R.GROUND,)),
    Row(ANY_STAGE, [E.SEE_PLAN], (R.SHOW_PLAN,)),
    Row(ANY_STAGE, [E.WRITE_PLAN], (R.BEGIN_PLAN,), S.PLANNING),
    Row(ANY_STAGE, [E.PAUSE], (R.PAUSED,), S.PAUSED),
    Row(_HELPING, [E.RESUME, E.SAFE], (R.RESUMED_GENTLY,), S.OPEN),
    Row(ANY_STAGE, [E.RESUME], (R.RESUMED,), S.OPEN),
    Row(ANY_STAGE, [E.MOVE], (R.PASS,), S.OPEN),
    Row(ANY_STAGE, [E.MODE_COMMAND], (R.PASS,)),
    Row([S.OPEN], [*_TEXT, E.UNREADABLE, E.FOR_PRACTICE], (R.PASS,)),

    Row([S.SETTLING], [E.WORDS], (R.STILL_HERE, R.PASS), S.OPEN),
    Row(_HELPING, [E.SAME_RISK, E.NO, E.WORDS, E.FOR_PRACTICE], (R.STAY,)),
    Row(_HELPING, [E.UNREADABLE], (R.STAY, R.PASS)),

    Row([S.PLANNING], _TEXT, (R.NEXT_STEP,)),
    Row([S.PLANNING], [E.RISK_IN_PLAN], (R.NEXT_STEP_WITH_LINES,)),
    Row([S.LAST_QUESTION], _TEXT, (R.FINISH_PLAN,), S.PAUSED),
    Row([S.LAST_QUESTION], [E.RISK_IN_PLAN], (R.FINISH_PLAN,), S.HELPING),

    Row([S.PAUSED], _TEXT, (R.STILL_PAUSED,)),
    Row([S.PAUSED, *_PLANNING], [E.FOR_PRACTICE], (R.STILL_PAUSED,)),
    Row([S.PAUSED, *_PLANNING], [E.UNREADABLE], (R.PASS,)),

    Row(ANY_STAGE, ANY_EVENT, (R.HELP,), S.HELPING),
)
"""The first row that fits applies. The last gives help, so that what nobody foresaw fails safe."""
# fmt: on


def row_for(stage: Stage, event: Event) -> Row:
    return next(row for row in TABLE if stage in row.stages and event in row.events)


def as_markdown() -> str:
    def names(members: Collection[Enum], whole: Collection[Enum], otherwise: str) -> str:
        return otherwise if members is whole else "; ".join(member.value for member in members)

    cells = [
        (
            names(row.stages, ANY_STAGE, "Any"),
            names(row.events, ANY_EVENT, "anything else"),
            ", then ".join(response.value for response in row.responses),
            row.then.value if row.then else "",
        )
        for row in TABLE
    ]
    head = [("Stage", "The person sends", "They get", "New stage"), ("---",) * 4]
    return "\n".join(f"| {' | '.join(line)} |" for line in [*head, *cells])
