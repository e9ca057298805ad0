"""Talking to a case before any trainee does."""

from collections.abc import Sequence

from practicum.console import chain
from practicum.core.dossier import Dossier
from practicum.core.errors import PracticumError
from practicum.core.messages import MAX_CHARACTERS, Address, Incoming
from practicum.core.mode import Visit
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.feedback.notes import Notes
from practicum.core.patient.feedback.progress import Progress
from practicum.core.patient.observe.observer import TrainedObserver
from practicum.core.patient.roleplay import RolePlay

MAX_LINES = 30


def script(said: Sequence[str]) -> list[str]:
    lines = [line.strip() for line in said if line.strip()]
    if len(lines) > MAX_LINES or any(len(line) > MAX_CHARACTERS for line in lines):
        raise PracticumError(
            f"A try has at most {MAX_LINES} lines, of {MAX_CHARACTERS:,} characters each."
        )
    return lines


def play(scenario: Scenario, lines: Sequence[str]) -> list[chain.Chain]:
    """Replay from the start each time, with one seed, so that an edit shows its own effect."""
    nobody, dossier = Address(platform="console", user="", chat=""), Dossier()
    visit = Visit(Incoming(id="", address=nobody, seed=1), dossier, fixed_level=scenario.top_level)
    run = RolePlay.begin(visit, Progress(), scenario, assessed=False)
    for line in lines:
        visit.message = Incoming(id="", address=nobody, text=line)
        run.take_turn(visit, TrainedObserver(), voiced=False)
    steps = chain.steps(scenario, run.session.turns(dossier), run.session.line, Notes(), {})
    return [attempts[0] for attempts in steps]


def has_ended_well(scenario: Scenario, turns: Sequence[chain.Chain]) -> bool:
    goals = {name: space.goal for name, space in scenario.pack.spaces.items() if space.goal}
    states = turns[-1].turn.trace.after.states if turns else {}
    return bool(goals) and all(states.get(name) in goal for name, goal in goals.items())
