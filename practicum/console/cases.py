"""Editing a case, trying it, and publishing it to one cohort."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Response

from practicum.console import chain
from practicum.console.access import InCohort, found, go
from practicum.core.dossier import Dossier
from practicum.core.errors import PracticumError
from practicum.core.messages import MAX_CHARACTERS, Address, Incoming
from practicum.core.mode import Visit
from practicum.core.patient.cases import yamlfile
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.cases.yamlfile import ScenarioError
from practicum.core.patient.feedback.notes import Notes
from practicum.core.patient.feedback.progress import Progress
from practicum.core.patient.observe.observer import TrainedObserver
from practicum.core.patient.roleplay import RolePlay
from practicum.core.store import editions
from practicum.core.store.editions import Edition

router = APIRouter(prefix="/cohorts/{cohort}/cases")

MAX_TRIED_LINES = 30
_PROBLEM = re.compile(r"case:(\d+): (.*)", re.DOTALL)


@dataclass(frozen=True)
class Problem:
    line: int
    cause: str
    source: str


@router.get("")
def list_(room: InCohort) -> Response:
    cases = sorted(room.cases().values(), key=lambda s: (s.pack.title, s.case.id))
    return room.page("cases", cases=cases)


@router.get("/{case}")
def edit(room: InCohort, case: str, version: int | None = None) -> Response:
    """Version 0 is the file that the case came from."""
    edition = None if version == 0 else editions.get(room.store, room.cohort, case, version)
    text = edition.text if edition else found(None if version else room.site.library.text(case))
    return _editor(room, case, text, room.cohort.editions.get(case, 0), [])


@router.post("/{case}")
def revise(
    room: InCohort,
    case: str,
    text: Annotated[str, Form(max_length=yamlfile.MAX_BYTES)] = "",
    base: Annotated[int, Form(ge=0)] = 0,
    action: Annotated[Literal["check", "say", "restart", "publish"], Form()] = "check",
    said: Annotated[list[str] | None, Form()] = None,
) -> Response:
    text = text.replace("\r\n", "\n")
    script = [] if action == "restart" else [line.strip() for line in said or [] if line.strip()]
    if len(script) > MAX_TRIED_LINES or any(len(line) > MAX_CHARACTERS for line in script):
        raise PracticumError(
            f"A try has at most {MAX_TRIED_LINES} lines, of {MAX_CHARACTERS:,} characters each."
        )
    scenario, problems = _check(room, text)
    if action != "publish" or scenario is None:
        return _editor(room, case, text, base, script, action=action)
    name = scenario.case.id
    if name != case and name in room.cases():
        line = yamlfile.parse(text, "case").lines[("id",)]
        problems = [Problem(line, "another case has this id; choose a new one", f"id: {name}")]
        return _editor(room, case, text, base, script, problems=problems)
    version = base + 1 if name == case else 1
    edition = Edition(by=room.supervisor.name, case=name, version=version, text=text)
    editions.publish(room.store, room.cohort.id, edition)
    return go(f"{room.home}/cases/{name}", "published")


def _editor(
    room: InCohort, case: str, text: str, base: int, script: list[str], **more: object
) -> Response:
    scenario, problems = _check(room, text)
    versions = range(room.cohort.editions.get(case, 0), 0, -1)
    values = {
        "case": case,
        "text": text,
        "base": base,
        "script": script,
        "scenario": scenario,
        "problems": problems,
        "steps": _play(scenario, script) if scenario else [],
        "is_full": len(script) >= MAX_TRIED_LINES,
        "history": [editions.get(room.store, room.cohort, case, version) for version in versions],
        "has_file": case in room.site.library.cases(),
    }
    return room.page("case", 200, **values | more)


def _check(room: InCohort, text: str) -> tuple[Scenario | None, list[Problem]]:
    try:
        return room.site.library.check_text(text, "case"), []
    except ScenarioError as error:
        lines, problems = text.split("\n"), []
        for problem in error.problems:
            match = _PROBLEM.fullmatch(problem)
            line = min(int(match[1]), len(lines)) if match else 1
            problems.append(Problem(line, match[2] if match else problem, lines[line - 1]))
        return None, sorted(problems, key=lambda problem: problem.line)


def _play(scenario: Scenario, script: list[str]) -> list[list[chain.Chain]]:
    """Replay from the start each time, with one seed, so that an edit shows its own effect."""
    nobody, dossier = Address(platform="console", user="", chat=""), Dossier()
    visit = Visit(Incoming(id="", address=nobody, seed=1), dossier, fixed_level=scenario.top_level)
    play = RolePlay.begin(visit, Progress(), scenario, assessed=False)
    for line in script:
        visit.message = Incoming(id="", address=nobody, text=line)
        play.take_turn(visit, TrainedObserver(), voiced=False)
    return chain.steps(scenario, play.session.turns(dossier), play.session.line, Notes(), {})
