"""Trends, for a cohort and for one trainee."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import fmean

from fastapi import APIRouter, Response

from practicum.console.access import Own
from practicum.core.catalogue import entry as catalogue_entry
from practicum.core.patient import skills
from practicum.core.patient.skills import Tally
from practicum.core.store.roster import Trainee

router = APIRouter()

SHOWN_POINTS = 16
ERRORS = (*skills.HARMS, "advice", "platitude", "stock_phrase", "small_talk", "blunt_core_probe")
_NEUTRAL = ("closed_question", "encourager", "information")


@dataclass
class Trends:
    total: Tally
    periods: list[tuple[str, Tally]]
    skills: list[tuple[str, float]]
    errors: list[tuple[str, float]]
    confidence: list[tuple[str, float]]
    items: list[tuple[str, float]]
    """Each self-efficacy item's mean at people's latest check, lowest first."""
    transitions: list[tuple[list[str], int]]


def trends(trainees: Sequence[Trainee], *, weekly: bool) -> Trends:
    periods: dict[tuple[date, int], list[Tally]] = defaultdict(list)
    ratings: dict[tuple[date, int], list[float]] = defaultdict(list)
    transitions: dict[str, int] = defaultdict(int)

    def period(at: float, number: int) -> tuple[date, int]:
        day = date.fromtimestamp(at)
        return (day - timedelta(day.weekday()), 0) if weekly else (day, number)

    for trainee in trainees:
        for entry in trainee.entries:
            if entry.summary.tally.turns:
                periods[period(entry.session.started, entry.session.number)].append(
                    entry.summary.tally
                )
            for name, count in entry.summary.transitions.items():
                transitions[name] += count
        for number, check in enumerate(trainee.checks):
            ratings[period(check.at, number)].append(fmean(check.ratings))
    sums = [(f"{when[0]:%d %b}", skills.total(periods[when])) for when in sorted(periods)]
    total = skills.total([tally for _, tally in sums])
    shares = [(name, n / total.turns) for name, n in Counter(total.counts).most_common()]
    latest = [trainee.checks[-1].ratings for trainee in trainees if trainee.checks]
    means = map(fmean, zip(*latest, strict=False))
    items = zip(catalogue_entry("practice.confidence.items"), means, strict=False)
    confidence = [(f"{when[0]:%d %b}", fmean(ratings[when])) for when in sorted(ratings)]
    return Trends(
        total=total,
        periods=sums[-SHOWN_POINTS:],
        skills=[row for row in shares if row[0] not in (*ERRORS, *_NEUTRAL)][:10],
        errors=[row for row in shares if row[0] in ERRORS],
        confidence=confidence[-SHOWN_POINTS:],
        items=sorted(items, key=lambda item: item[1]),
        transitions=[(name.split(), n) for name, n in Counter(transitions).most_common(12)],
    )


@router.get("/cohorts/{cohort}/trends")
def of_cohort(room: Own) -> Response:
    return room.page("trends", trends=trends(room.trainees(), weekly=True))


@router.get("/cohorts/{cohort}/trainees/{person}")
def of_trainee(room: Own, person: str) -> Response:
    trainee = room.trainee(person)
    room.log_view([trainee], "progress")
    views = [view for view in room.site.roster.views(person) if view.cohort == room.cohort.id]
    return room.page(
        "trainee", trainee=trainee, trends=trends([trainee], weekly=False), views=views[:20]
    )
