"""The one way in which the console reads a person's records.

It opens practice records that belong to one cohort, and worksheets that were shared with it.
Talk, memory, the rest of the profile, private worksheets, drill answers and withheld turns never
leave here.
"""

import hashlib
import re
import threading
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import mean

from practicum.core import profile as profiles
from practicum.core.cohort import Arrangements
from practicum.core.dossier import Dossier
from practicum.core.drills import records as drills
from practicum.core.messages import Address, Refusals
from practicum.core.patient.feedback import notes, progress, summary
from practicum.core.patient.feedback.notes import View
from practicum.core.patient.feedback.progress import Progress
from practicum.core.patient.feedback.summary import Summary
from practicum.core.patient.series import overview
from practicum.core.patient.session import Session
from practicum.core.record import Record
from practicum.core.reframe import worksheet
from practicum.core.reframe.worksheet import Shelf, Worksheet
from practicum.core.store import members, people
from practicum.core.store.connection import Store
from practicum.core.store.people import Person
from practicum.core.teaching.trainee import Entry, Trainee, Transcript

MIN_PEOPLE = 5
_LISTED = ("session", "summary", "notes")
_PRACTICE = re.compile(
    r"practice|refused|drill:results"
    r"|(?:session|summary|notes|turn|formulation|case|view|arrangements):.+"
)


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
class Aggregate:
    """Coarse on purpose, so that comparing two readings says little about whoever came between."""

    people: int
    traps: dict[str, int]
    feeling: tuple[float, float] | None


@dataclass(frozen=True)
class _Reading:
    revision: members.Standing
    trainee: Trainee
    private: list[_Figures]
    entries: dict[bytes, Entry]
    """By a digest of the records behind each, so that a new turn reopens one session only."""


class Roster:
    """Keeps what it has read until the person's revision moves, so a list costs one round trip."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._readings: dict[str, dict[str, _Reading]] = {}
        self._listing = threading.Lock()
        """Two threads that list a cohort for the first time would each read all of it."""

    def trainees(self, cohort: str) -> list[Trainee]:
        return sorted((r.trainee for r in self._everyone(cohort)), key=lambda t: t.order)

    def trainee(self, cohort: str, person: str) -> Trainee | None:
        now = members.standing(self._store, cohort, person)
        reading = self._read(cohort, person, now) if now else None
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

    def series(self, trainee: Trainee) -> list[list[overview.Row]]:
        """Return each course of sessions that they have had with one patient in this cohort."""
        owner = people.load(self._store, trainee.id)
        sessions = [entry.session for entry in trainee.entries]
        return overview.every(_practice(owner), sessions) if owner else []

    def meeting(self, trainee: Trainee, session: Session) -> overview.Detail:
        owner = people.load(self._store, trainee.id)
        return overview.detail(_practice(owner), session) if owner else overview.Detail()

    def views(self, person: str) -> list[View]:
        """Return who has looked at this person, latest first."""
        found = members.records(self._store, person, notes.VIEWS, View)
        return sorted(found, key=lambda view: -view.at)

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
        listed = members.standings(self._store, cohort)
        with self._listing:
            readings = {
                person: reading
                for person, now in listed.items()
                if (reading := self._read(cohort, person, now))
            }
            self._readings[cohort] = dict(readings)  # forgets whoever has been erased
        return list(readings.values())

    def _read(self, cohort: str, person: str, now: members.Standing) -> _Reading | None:
        known = self._readings.setdefault(cohort, {})
        if (earlier := known.get(person)) and earlier.revision == now:
            return earlier
        owner = people.load(self._store, person)
        if owner is None:
            return None
        whole, is_member = owner.dossier(), now[1]
        identity = whole.open(profiles.KEY, _Identity)
        names = [f"sheet:{n + 1}" for n in range(whole.open(worksheet.KEY, Shelf).sheets)]
        figures = whole.get_all(names, _Figures)
        shared = [f"sheet:{sheet.number}" for sheet in figures if sheet.shared_with == cohort]
        practice = _practice(owner)
        standing = practice.open(progress.KEY, Progress)
        entries = _entries(practice, standing, cohort, earlier.entries if earlier else {})
        # The notice that says who sees their name is the one that they agree to.
        name = identity.name if identity.consent else ""
        trainee = Trainee(
            id=person,
            chat_name=name or f"Trainee {person[:6]}",
            language=identity.language,
            accounts=identity.accounts,
            arrangements=practice.open(Arrangements.key(cohort), Arrangements),
            entries=[entry for entry in entries.values() if entry.summary.attempts],
            checks=[check for check in standing.checks if check.cohort == cohort],
            shared=whole.get_all(shared, Worksheet),
            is_member=is_member,
            drills=[result for result in drills.results(practice) if result.cohort == cohort],
        )
        private = [s for s in figures if is_member and s.step == "done" and s.shared_with != cohort]
        worked = [sheet for sheet in private if sheet.traps or sheet.after is not None]
        reading = known[person] = _Reading(now, trainee, worked, entries)
        return reading


def _practice(person: Person) -> Dossier:
    whole = person.dossier()

    def read(names: Sequence[str]) -> list[str | None]:
        if not all(_PRACTICE.fullmatch(name) for name in names):
            raise PermissionError
        return whole.texts(names)

    return Dossier(read)


def _entries(
    dossier: Dossier, standing: Progress, cohort: str, earlier: dict[bytes, Entry]
) -> dict[bytes, Entry]:
    groups = [[f"{kind}:{n + 1}" for kind in _LISTED] for n in range(standing.sessions)]
    shared = [Refusals.KEY]
    dossier.texts([*shared, *(name for names in groups for name in names)])
    found = {}
    for names in groups:
        texts = (text or "" for text in dossier.texts([*names, *shared]))
        digest = hashlib.sha256("\0".join(texts).encode()).digest()
        if digest in earlier:
            found[digest] = earlier[digest]
        elif (session := dossier.get(names[0], Session)) and session.cohort == cohort:
            found[digest] = _entry(dossier, session)
    return found


def _entry(dossier: Dossier, session: Session) -> Entry:
    added, counted = notes.on(dossier, session), dossier.get(summary.key(session), Summary)
    if counted is None or added.corrections:
        counted = summary.summarise(dossier, session, corrected=True)
    refusals = dossier.open(Refusals.KEY, Refusals).at
    sent = (each.message for each in (*added.comments, added.mark) if each and each.message)
    refused = {message: refusals[message] for message in sent if message in refusals}
    return Entry(session, counted, added, counted.flags(bool(session.ended)), refused)


def _mean_feeling(sheets: Iterable[_Figures]) -> tuple[float, float] | None:
    pairs = [(s.before, s.after) for s in sheets if s.before is not None and s.after is not None]
    return (mean(p[0] for p in pairs), mean(p[1] for p in pairs)) if pairs else None


def _floor(count: int) -> int:
    return count - count % MIN_PEOPLE
