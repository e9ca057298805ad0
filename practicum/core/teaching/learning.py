"""Teaching the observer from a course's corrections: whose may be used, and which result is in use."""

import hashlib
import time
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Literal

from safetensors.numpy import load, save

from practicum.core.dossier import Dossier
from practicum.core.errors import PracticumError
from practicum.core.judges.classifier import WEIGHTS
from practicum.core.patient import records
from practicum.core.patient.feedback import notes
from practicum.core.patient.learning import permission, refit
from practicum.core.patient.learning.permission import Permission
from practicum.core.patient.learning.refit import Corrected
from practicum.core.patient.observe.coder import Lesson
from practicum.core.store import lessons, people, retention
from practicum.core.store.connection import Store
from practicum.core.store.lessons import Run

Standing = Literal["in_use", "replaced", "forgotten", "outdated", "rolled_back", "not_adopted"]
MOST_TURNS = 2000


class Learned:
    """Gives the newest lesson that still stands. It looks every time, so forgetting is immediate."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._opened: dict[str, tuple[bytes, Lesson | None]] = {}

    def __call__(self) -> Lesson | None:
        return next(filter(None, map(self._open, lessons.runs(self._store))), None)

    def history(self) -> list[tuple[Run, Standing]]:
        now = self()
        return [(run, self._standing(run, now)) for run in lessons.runs(self._store)]

    def _standing(self, run: Run, now: Lesson | None) -> Standing:
        if not run.adopted or run.rolled_back:
            return "rolled_back" if run.adopted else "not_adopted"
        if run.judge != _judge():
            return "outdated"
        if self._open(run) is None:
            return "forgotten"
        return "in_use" if now and now.id == run.id else "replaced"

    def _open(self, run: Run) -> Lesson | None:
        stands = run.adopted and not run.rolled_back and run.judge == _judge()
        if not stands or not (stamp := lessons.stamp(self._store, run, permission.KEY)):
            self._opened.pop(run.id, None)
            return None
        known = self._opened.get(run.id)
        if known is None or known[0] != stamp:
            secrets = {person: secret for person, secret, _ in _agreed(self._store, run.people)}
            packed = lessons.weights(self._store, run, secrets)
            known = self._opened[run.id] = stamp, Lesson(run.id, **load(packed)) if packed else None
        return known[1]


def learn(store: Store) -> Run:
    """Refit, test, and adopt the result if it wins."""
    everyone = [person for person, _, is_stranger in retention.everyone(store) if not is_stranger]
    found = [
        (at, person, secret, turn)
        for person, secret, dossier in _agreed(store, everyone)
        for at, turn in _corrections(dossier)
    ]
    latest = {row[3]: row for row in sorted(found, key=lambda row: row[0])[-MOST_TURNS:]}
    fit = [turn for turn in latest if not turn.is_held_out]
    held_out = [turn for turn in latest if turn.is_held_out]
    if len(fit) < refit.FEWEST_TO_FIT or len(held_out) < refit.FEWEST_HELD_OUT:
        raise PracticumError(
            f"Too few corrections: {len(fit)} to learn from and {len(held_out)} to test on, where "
            f"{refit.FEWEST_TO_FIT} and {refit.FEWEST_HELD_OUT} are needed. "
            "Only those of trainees who have sent /learning on are used."
        )
    trial = refit.trial(fit, held_out, Learned(store)())
    secrets = {latest[turn][1]: latest[turn][2] for turn in fit}
    run = Run(
        id=trial.lesson.id,
        at=time.time(),
        judge=_judge(),
        people=sorted(secrets) if trial.wins else [],
        fitted=len(fit),
        held_out=len(held_out),
        agreement=trial.agreement,
        check=trial.check,
        checked=trial.checked,
        adopted=trial.wins,
    )
    packed = save({"weight": trial.lesson.weight, "bias": trial.lesson.bias}) if trial.wins else b""
    lessons.save(store, run, packed, secrets.values())
    return run


def roll_back(store: Store) -> Run:
    run = next((run for run, standing in Learned(store).history() if standing == "in_use"), None)
    if run is None:
        raise PracticumError("There is nothing to roll back: the observer is as it was shipped.")
    lessons.save(store, run.model_copy(update={"rolled_back": True, "people": []}))
    return run


def _agreed(store: Store, persons: Iterable[str]) -> Iterator[tuple[str, str, Dossier]]:
    for person in persons:
        dossier = owner.dossier() if (owner := people.load(store, person)) else Dossier()
        if given := dossier.get(permission.KEY, Permission):
            yield person, given.secret, dossier


def _corrections(dossier: Dossier) -> Iterator[tuple[float, Corrected]]:
    for session in records.sessions(dossier):
        if not (added := notes.on(dossier, session)).corrections:
            continue
        heard = {0: session.scenario(dossier).case.opening}
        for turn in session.every_attempt(dossier):
            heard[turn.position] = turn.reply
            correction = added.correction(turn)
            # A line that was not listening has that one label, which says nothing of its form.
            if correction and not turn.withheld and "misheard" not in correction.moves:
                previous = heard.get(turn.position - 1, "")
                yield correction.at, Corrected(turn.said, previous, frozenset(correction.moves))


@cache
def _judge() -> str:
    return hashlib.sha256((WEIGHTS / "counsellor.safetensors").read_bytes()).hexdigest()[:16]
