"""Trends, for a cohort and for one trainee."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import fmean
from weakref import WeakKeyDictionary

from fastapi import APIRouter, Response

from practicum.console.access import InCohort
from practicum.core.catalogue import entry as catalogue_entry
from practicum.core.patient.feedback import skills
from practicum.core.patient.feedback.skills import Tally
from practicum.core.teaching.trainee import Trainee

router = APIRouter()

SHOWN_POINTS = 16
ERRORS = (*skills.FAULTS, "advice", "stock_phrase", "small_talk")
_NEUTRAL = ("closed_question", "encourager", "information")


Period = tuple[date, int]
Series = list[tuple[str, float]]


@dataclass
class Trends:
    total: Tally
    skilled: Series
    harmful: Series
    confidence: Series
    skills: Series
    errors: Series
    doubts: Series
    """Each self-efficacy item's mean at people's latest check, lowest first."""
    transitions: list[tuple[list[str], int]]


@dataclass
class _Share:
    """One trainee's part in the trends."""

    total: Tally
    transitions: Counter[str]
    measures: dict[str, dict[Period, tuple[float, int]]]
    """For each measure and period, a sum and what to divide it by."""


_weekly_shares: WeakKeyDictionary[Trainee, _Share] = WeakKeyDictionary()


def _share(trainee: Trainee, *, weekly: bool) -> _Share:
    if weekly and trainee in _weekly_shares:
        return _weekly_shares[trainee]
    total = skills.total([entry.summary.tally for entry in trainee.entries])
    share = _Share(total, Counter(), {"skilled": {}, "harmful": {}, "confidence": {}})

    def add(measure: str, at: float, number: int, value: float, out_of: int) -> None:
        day = date.fromtimestamp(at)
        period = (day - timedelta(day.weekday()), 0) if weekly else (day, number)
        so_far, count = share.measures[measure].get(period, (0, 0))
        share.measures[measure][period] = so_far + value, count + out_of

    for entry in trainee.entries:
        session, tally = entry.session, entry.summary.tally
        add("skilled", session.started, session.number, 100 * tally.skilled, tally.turns)
        add("harmful", session.started, session.number, 100 * tally.harmful, tally.turns)
        share.transitions.update(entry.summary.transitions)
    for number, check in enumerate(trainee.checks):
        add("confidence", check.at, number, sum(check.ratings), len(check.ratings))
    if weekly:
        _weekly_shares[trainee] = share
    return share


def _series(shares: Sequence[_Share], measure: str) -> Series:
    sums: dict[Period, float] = defaultdict(float)
    counts: dict[Period, int] = defaultdict(int)
    for share in shares:
        for period, (value, count) in share.measures[measure].items():
            sums[period] += value
            counts[period] += count
    shown = [period for period in sorted(sums) if counts[period]][-SHOWN_POINTS:]
    return [(f"{period[0]:%d %b}", sums[period] / counts[period]) for period in shown]


def trends(trainees: Sequence[Trainee], *, weekly: bool) -> Trends:
    shares = [_share(trainee, weekly=weekly) for trainee in trainees]
    total, transitions = skills.total([share.total for share in shares]), Counter[str]()
    for share in shares:
        transitions.update(share.transitions)
    moves = [(name, n / total.turns) for name, n in Counter(total.counts).most_common()]
    latest = [trainee.checks[-1].ratings for trainee in trainees if trainee.checks]
    means = map(fmean, zip(*latest, strict=False))
    items = zip(catalogue_entry("practice.confidence.items"), means, strict=False)
    return Trends(
        total=total,
        skilled=_series(shares, "skilled"),
        harmful=_series(shares, "harmful"),
        confidence=_series(shares, "confidence"),
        skills=[row for row in moves if row[0] not in (*ERRORS, *_NEUTRAL)][:10],
        errors=[row for row in moves if row[0] in ERRORS],
        doubts=sorted(items, key=lambda item: item[1]),
        transitions=[(name.split(), n) for name, n in transitions.most_common(12)],
    )


@router.get("/cohorts/{cohort}/trends")
def of_cohort(room: InCohort) -> Response:
    return room.page("trends", trends=trends(room.trainees(), weekly=True))


@router.get("/cohorts/{cohort}/trainees/{person}")
def of_trainee(room: InCohort, person: str) -> Response:
    trainee = room.trainee(person)
    room.log_view([trainee], "progress")
    views = [view for view in room.site.roster.views(person) if view.cohort == room.cohort.id]
    return room.page(
        "trainee",
        trainee=trainee,
        trends=trends([trainee], weekly=False),
        views=views[:20],
        series=room.site.roster.series(trainee),
    )
