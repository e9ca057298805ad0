"""The one way in which the console reads a person's records.

It opens practice records that belong to one cohort, and worksheets that were shared with it.
Talk, memory, the rest of the profile, private worksheets and withheld turns never leave here.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import mean

from practicum.core.conversation import profile as profiles
from practicum.core.dossier import Dossier
from practicum.core.messages import Address
from practicum.core.patient import progress
from practicum.core.patient.progress import Check, Progress
from practicum.core.patient.scenario import Scenario
from practicum.core.patient.session import Session, Turn
from practicum.core.record import Record
from practicum.core.reframe import worksheet
from practicum.core.reframe.worksheet import Shelf, Worksheet
from practicum.core.review import notes, summary
from practicum.core.review.notes import Notes, View
from practicum.core.review.summary import FLAGS, Flag, Summary
from practicum.core.store import keys, people
from practicum.core.store.connection import Store
from practicum.core.store.people import Person

MIN_PEOPLE = 5
_PRACTICE = re.compile(r"practice|(?:session|summary|notes|turn|case|view):.+")


class _Identity(Record):
    """The part of a profile that supervisors may know."""

    name: str = ""
    accounts: list[Address] = []
    language: str = "en"
    consent: Record | None = None


class _Figures(Record):
    """The part of a worksheet that holds none of its owner's words."""

    number: int = 0
    step: str = ""
    shared_with: str | None = None
    traps: list[str] = []
    before: int | None = None
    after: int | None = None


@dataclass(frozen=True)
class Entry:
    """A session as lists show it, with the supervisors' corrections applied."""

    session: Session
    summary: Summary
    notes: Notes
    flags: dict[Flag, list[str]]
    is_reviewed: bool

    @cached_property
    def is_finished(self) -> bool:
        return bool(self.session.ended and self.summary.tally.turns)

    @cached_property
    def needs_mark(self) -> bool:
        return self.session.assessed and self.is_finished and self.notes.mark is None

    @cached_property
    def urgency(self) -> tuple[float, ...]:
        cue, dispute, rupture, unsure = (len(self.flags.get(flag, ())) for flag in FLAGS)
        return cue, dispute, rupture, self.needs_mark, unsure, self.session.started


@dataclass(frozen=True)
class Trainee:
    id: str
    name: str
    language: str
    address: Address | None
    entries: list[Entry]
    checks: list[Check]
    shared: list[Worksheet]
    is_member: bool


@dataclass(frozen=True)
class Transcript:
    entry: Entry
    scenario: Scenario
    turns: list[Turn]
    """Every attempt that supervisors may see."""


@dataclass(frozen=True)
class Aggregate:
    """Coarse on purpose, so that comparing two readings says little about whoever came between."""

    people: int
    traps: dict[str, int]
    feeling: tuple[float, float] | None


@dataclass(frozen=True)
class _Reading:
    revision: tuple[bytes | None, bool]
    trainee: Trainee
    private: list[_Figures]


class Roster:
    """Keeps what it has read until the person's revision moves, so a list costs one round trip."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._readings: dict[str, dict[str, _Reading]] = {}

    def trainees(self, cohort: str) -> list[Trainee]:
        return sorted((r.trainee for r in self._everyone(cohort)), key=_in_name_order)

    def trainee(self, cohort: str, person: str) -> Trainee | None:
        with self._store.redis.pipeline() as pipeline:
            pipeline.sismember(keys.members(cohort), person).sismember(people.roll(cohort), person)
            is_member, was_member, revision = pipeline.hget(
                keys.status(person), "revision"
            ).execute()
        if not (is_member or was_member):
            return None
        reading = self._read(cohort, person, (revision, bool(is_member)))
        return reading.trainee if reading else None

    def transcript(self, cohort: str, person: str, number: int) -> Transcript | None:
        owner = people.load(self._store, person)
        dossier = _practice(owner) if owner else Dossier()
        session = dossier.get(f"session:{number}", Session)
        if session is None or session.cohort != cohort:
            return None
        turns = [turn for turn in session.every_attempt(dossier) if not turn.withheld]
        if not turns:
            return None
        return Transcript(_entry(dossier, session), session.scenario(dossier), turns)

    def views(self, person: str) -> list[View]:
        """Return who has looked at this person, latest first."""
        owner, redis = people.load(self._store, person), self._store.redis
        found = dict(redis.hscan_iter(keys.records(person), f"{notes.VIEWS}*", 10_000))
        opened = [owner.cipher.open(x, name.decode()) for name, x in found.items() if owner]
        return sorted(map(View.model_validate_json, opened), key=lambda view: -view.at)

    def aggregate(self, cohort: str) -> Aggregate | None:
        """Describe the private worksheets. Shared ones are left out, as they could be subtracted."""
        groups = [r.private for r in self._everyone(cohort) if r.private]
        if len(groups) < MIN_PEOPLE:
            return None
        traps = Counter(t for sheets in groups for t in {t for s in sheets for t in s.traps})
        rated = [pair for sheets in groups if (pair := _mean_feeling(sheets))]
        feeling = None
        if len(rated) >= MIN_PEOPLE:
            before, after = (round(2 * mean(column)) / 2 for column in zip(*rated, strict=True))
            feeling = before, after
        # A trap that nearly everyone has would say as much about each person as a rare one.
        ceiling = _floor(len(groups) - 1)
        common = {t: min(_floor(n), ceiling) for t, n in sorted(traps.items())}
        ranked = sorted((t for t in common if common[t]), key=lambda t: -common[t])
        return Aggregate(_floor(len(groups)), {t: common[t] for t in ranked}, feeling)

    def _everyone(self, cohort: str) -> list[_Reading]:
        redis = self._store.redis
        members = redis.smembers(keys.members(cohort))
        found = list(members | redis.smembers(people.roll(cohort)))
        with redis.pipeline(transaction=False) as pipeline:
            for person in found:
                pipeline.hget(keys.status(person.decode()), "revision")
            revisions = pipeline.execute()
        readings = {
            person.decode(): reading
            for person, revision in zip(found, revisions, strict=True)
            if (reading := self._read(cohort, person.decode(), (revision, person in members)))
        }
        self._readings[cohort] = dict(readings)  # forgets whoever has been erased
        return list(readings.values())

    def _read(self, cohort: str, person: str, now: tuple[bytes | None, bool]) -> _Reading | None:
        known = self._readings.setdefault(cohort, {})
        if person in known and known[person].revision == now:
            return known[person]
        owner = people.load(self._store, person)
        if owner is None:
            return None
        whole, is_member = owner.dossier(), now[1]
        identity = whole.open(profiles.KEY, _Identity)
        names = [f"sheet:{n + 1}" for n in range(whole.open(worksheet.KEY, Shelf).sheets)]
        figures = whole.get_all(names, _Figures)
        shared = [f"sheet:{sheet.number}" for sheet in figures if sheet.shared_with == cohort]
        entries, checks = _history(_practice(owner), cohort)
        # The notice that says who sees their name is the one that they agree to.
        name = identity.name if identity.consent else ""
        trainee = Trainee(
            id=person,
            name=name or f"Trainee {person[:6]}",
            language=identity.language,
            address=identity.accounts[-1] if identity.accounts else None,
            entries=entries,
            checks=checks,
            shared=whole.get_all(shared, Worksheet),
            is_member=is_member,
        )
        private = [s for s in figures if is_member and s.step == "done" and s.shared_with != cohort]
        known[person] = _Reading(
            now, trainee, [s for s in private if s.traps or s.after is not None]
        )
        return known[person]


def _practice(person: Person) -> Dossier:
    whole = person.dossier()

    def read(names: Sequence[str]) -> list[str | None]:
        if not all(_PRACTICE.fullmatch(name) for name in names):
            raise PermissionError
        return whole.texts(names)

    return Dossier(read)


def _history(dossier: Dossier, cohort: str) -> tuple[list[Entry], list[Check]]:
    standing = dossier.open(progress.KEY, Progress)
    every = dossier.get_all([f"session:{n + 1}" for n in range(standing.sessions)], Session)
    sessions = [session for session in every if session.cohort == cohort]
    dossier.texts([name for s in sessions for name in (summary.key(s), notes.key(s))])
    entries = [_entry(dossier, session) for session in sessions]
    checks = [check for check in standing.checks if check.cohort == cohort]
    return [entry for entry in entries if entry.summary.attempts], checks


def _entry(dossier: Dossier, session: Session) -> Entry:
    added, counted = notes.on(dossier, session), dossier.get(summary.key(session), Summary)
    if counted is None or added.corrections:
        counted = summary.summarise(dossier, session, corrected=True)
    is_reviewed = added.reviewed is not None and added.reviewed.stamp == counted.stamp
    return Entry(session, counted, added, counted.flags(bool(session.ended)), is_reviewed)


def _mean_feeling(sheets: Iterable[_Figures]) -> tuple[float, float] | None:
    pairs = [(s.before, s.after) for s in sheets if s.before is not None and s.after is not None]
    return (mean(p[0] for p in pairs), mean(p[1] for p in pairs)) if pairs else None


def _floor(count: int) -> int:
    return count - count % MIN_PEOPLE


def _in_name_order(trainee: Trainee) -> tuple[str, str]:
    return re.sub(r"\d+", lambda n: n[0].zfill(9), trainee.name.casefold()), trainee.id
