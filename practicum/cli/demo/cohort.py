"""Filling a store with a simulated class. The real observer and rules judge every line."""

import random
import time
from collections.abc import Sequence
from datetime import date, timedelta

from practicum.cli.demo import drills, script
from practicum.core import profile as profiles
from practicum.core.catalogue import entry, say
from practicum.core.cohort import Assignment
from practicum.core.conversation import consent
from practicum.core.dossier import Dossier
from practicum.core.drills.library import DrillLibrary
from practicum.core.drills.records import RESULTS
from practicum.core.messages import Address, Incoming, new_id
from practicum.core.mode import Visit
from practicum.core.patient.cases.library import Library
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.feedback import progress, summary
from practicum.core.patient.feedback.progress import Check, Progress
from practicum.core.patient.observe.coder import Coding
from practicum.core.patient.observe.fit import Fit
from practicum.core.patient.rehearsal import RememberingObserver
from practicum.core.patient.roleplay import RolePlay
from practicum.core.profile import Consent, Profile
from practicum.core.reframe import worksheet
from practicum.core.reframe.objective import Objective
from practicum.core.reframe.worksheet import Candidate, Round, Shelf, Worksheet
from practicum.core.settings import Settings
from practicum.core.store import cohorts, members, staff
from practicum.core.store.connection import Store

DAY_SECONDS = 24 * 3600
TERM = (
    ("mi-smoking", 23, False),
    ("cbt-depression", 16, False),
    ("hotline-night", 9, False),
    ("mi-smoking", 2, True),
)
"""Each assignment's case, how many days ago it was played, and whether it is assessed."""


class _RememberingObserver(RememberingObserver):
    """The same few lines come up for every trainee, so each is read once, where it first comes."""

    def __init__(self) -> None:
        super().__init__()
        self._first: dict[str, str] = {}
        self._grounds: dict[tuple[str, ...], tuple[str, Sequence[str]]] = {}

    def code(self, scenario: Scenario, text: str, previous: str) -> Coding:
        return super().code(scenario, text, self._first.setdefault(text, previous))

    def signs(self, scenario: Scenario, text: str, previous: str) -> dict[str, float]:
        return super().signs(scenario, text, self._first.setdefault(text, previous))

    def fit(self, claims: Sequence[str], latest: str, earlier: Sequence[str]) -> list[Fit]:
        key = (*earlier[:1], *claims)  # the first of the grounds is the case's brief
        return super().fit(claims, *self._grounds.setdefault(key, (latest, earlier)))


class DemoClass:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store, self._terms = store, consent.current_terms(settings, remote_model=False)
        self._cases, self._observer = Library().cases(), _RememberingObserver()
        self._rounds, self._drills = _rounds(), DrillLibrary().drills()
        self.supervisor = staff.add(store, "Demo supervisor", admin=True)
        self.cohort = cohorts.create(store, "Simulated class", [self.supervisor.id])
        self.cohort.simulated = True
        self.cohort.assignments = [
            Assignment(
                case=case,
                title=self._cases[case].case.title,
                level=3,
                due=date.today() + timedelta(days=5 - ago),
                assessed=assessed,
            )
            for case, ago, assessed in TERM
        ]
        self.cohort.drills = drills.assignments(self._drills)
        cohorts.save(store, self.cohort)

    def enrol(self, number: int) -> None:
        name = f"Simulated trainee {number}"
        address = Address(platform="terminal", user=name, chat=name)
        dossier = self.records(number, address)
        agreed = Consent(terms=self._terms, at=time.time())
        profile = Profile(name=name, accounts=[address], cohort=self.cohort.id, consent=agreed)
        dossier.put(profiles.KEY, profile)
        members.add(self._store, self.cohort.id, address, dossier)

    def records(self, number: int, address: Address) -> Dossier:
        """Play one trainee's term. They get better as it goes on, each from their own start."""
        rng, dossier, standing = random.Random(number), Dossier(), Progress()
        talent = rng.uniform(0.25, 0.7)
        for week, (task, (_, ago, _)) in enumerate(zip(self.cohort.assignments, TERM, strict=True)):
            if task.assessed and number % 4 == 0:
                continue
            at, skill = time.time() - (ago + rng.random()) * DAY_SECONDS, talent + 0.1 * week
            visit = Visit(
                Incoming(id="", address=address, seed=rng.getrandbits(30), at=at),
                dossier,
                cohort=self.cohort,
            )
            self._play(visit, standing, task, skill, rng)
            ratings = [
                min(round(skill * 8 + rng.uniform(-1, 1)), 9)
                for _ in entry("practice.confidence.items")
            ]
            standing.checks.append(Check(at=at, ratings=ratings, cohort=self.cohort.id))
        dossier.put(progress.KEY, standing)
        dossier.put(RESULTS, drills.results(self._drills, self.cohort.id, talent, number))
        sheet = Worksheet(
            number=1,
            at=time.time() - rng.uniform(1, 20) * DAY_SECONDS,
            step="done",
            situation=script.SITUATION,
            thought=script.THOUGHT,
            traps=["fortune_telling", "overgeneralization"][: rng.randint(1, 2)],
            before=rng.randint(6, 9),
            after=rng.randint(2, 6),
            rounds=self._rounds,
            shared_with=self.cohort.id if number % 4 == 1 else None,
        )
        sheet.chosen = sheet.ranked[0].text
        dossier.put(sheet.key, sheet)
        dossier.put(worksheet.KEY, Shelf(sheets=1))
        return dossier

    def _play(
        self, visit: Visit, standing: Progress, task: Assignment, skill: float, rng: random.Random
    ) -> None:
        play = RolePlay.begin(visit, standing, self._cases[task.case], task.assessed, task)
        began = visit.message.at

        def speak(text: str) -> None:
            fields = {"text": text, "ref": new_id(), "at": visit.message.at + 60}
            visit.message = visit.message.model_copy(update=fields)
            play.take_turn(visit, self._observer, voiced=False)

        for skilled, clumsy in zip(
            script.SKILLED[task.case], script.CLUMSY[task.case], strict=True
        ):
            is_skilled, luck = rng.random() < skill, rng.random()
            speak(skilled if is_skilled else clumsy)
            if is_skilled or task.assessed:
                continue
            if luck < 0.15:
                play.rewind(len(play.session.line))
                speak(skilled)
            elif luck < 0.2 and (turn := play.last):
                turn.dispute = rng.choice(script.DISPUTES)
                play.save(turn)
                summary.renew(play.dossier, play.session)
        play.close(standing)
        session = play.session
        session.started = began
        session.touched = session.ended = standing.results[-1].at = visit.message.at
        play.dossier.put(session.key, session)


def _rounds() -> list[Round]:
    objective, rounds = Objective(script.SITUATION, script.THOUGHT), []
    for texts in script.REFRAMES:
        candidates = [Candidate(text=t, source="authored", score=objective.score(t)) for t in texts]
        weakest = max(candidates, key=lambda candidate: candidate.score.total).score.weakest
        instruction = say(f"reframe.criteria.{weakest}.instruction")
        rounds.append(Round(candidates=candidates, instruction=instruction))
    return rounds
