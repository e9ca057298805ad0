"""A trainee's standing across sessions: levels, results and self-efficacy checks."""

import time
from statistics import mean

from pydantic import Field

from practicum.core.catalogue import button, entry, say
from practicum.core.messages import Button, Outgoing
from practicum.core.patient.feedback.skills import Tally
from practicum.core.record import Record

KEY = "practice"
SHOWN_SESSIONS = 10
TOP_RATING = 9
_BARS = "▁▂▃▄▅▆▇█"


class Result(Record):
    session: int
    case: str
    pack: str
    level: int
    at: float
    tally: Tally
    assignment: str | None = None
    drill: str | None = None
    """The one that the debrief pointed to."""


class Check(Record):
    at: float = Field(default_factory=time.time)
    ratings: list[int] = []
    cohort: str | None = None


class Progress(Record):
    sessions: int = 0
    current: int | None = None
    levels: dict[str, int] = {}
    results: list[Result] = []
    checks: list[Check] = []
    checking: Check | None = None
    formulating: bool = False
    """Whether the next plain message is a case formulation."""
    reopened: list[int] = []
    """Sessions that a supervisor has given back. Their turns may be later than a newer session's."""

    @property
    def handed_in(self) -> set[str]:
        return {result.assignment for result in self.results if result.assignment}


def day(at: float) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(at))


def report(progress: Progress) -> Outgoing:
    results = progress.results[-SHOWN_SESSIONS:]
    shares = [result.tally.skilled_share or 0 for result in results]
    rows = [
        say(
            "practice.progress.row",
            day=day(r.at),
            case=r.case,
            level=r.level,
            share=share,
            **r.tally.model_dump(),
        )
        for r, share in zip(results, shares, strict=True)
    ]
    parts = [say("practice.progress.none")]
    if results:
        levels = {r.pack: progress.levels.get(r.pack, 1) for r in progress.results}
        parts = [
            say(
                "practice.progress.sessions",
                rows="\n".join(rows),
                trend="".join(_BARS[round(share * (len(_BARS) - 1))] for share in shares),
                levels=", ".join(f"{pack} {level}" for pack, level in levels.items()),
            )
        ]
    means = " → ".join(f"{mean(check.ratings):.1f}" for check in progress.checks[-SHOWN_SESSIONS:])
    parts.append(
        say("practice.progress.checks" if means else "practice.progress.no_checks", means=means)
    )
    return Outgoing(text="\n\n".join(parts), buttons=[button("confidence", "/confidence")])


def rate(progress: Progress, answer: str, cohort: str | None = None) -> Outgoing:
    """Take the next rating, or several at once, and ask for what is still missing."""
    items = entry("practice.confidence.items")
    check = progress.checking = progress.checking or Check(cohort=cohort)
    given = answer.replace(",", " ").split()
    if not all(len(word) == 1 and word.isdecimal() for word in given):
        return Outgoing(text=say("practice.confidence.bad"))
    check.ratings = [*check.ratings, *map(int, given)][: len(items)]
    done = len(check.ratings)
    if done < len(items):
        intro = "" if done else say("practice.confidence.intro") + "\n\n"
        return Outgoing(
            text=intro + say("practice.confidence.item", number=done + 1, item=items[done]),
            buttons=[
                Button(label=str(n), command=f"/confidence {n}") for n in range(TOP_RATING + 1)
            ],
        )
    progress.checks.append(check)
    progress.checking = None
    lowest = items[check.ratings.index(min(check.ratings))]
    return Outgoing(text=say("practice.confidence.done", mean=mean(check.ratings), lowest=lowest))
