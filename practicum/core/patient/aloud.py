"""How a patient sounds with `/voice on`."""

from practicum.core.dossier import Dossier
from practicum.core.messages import Speech
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.feedback import progress
from practicum.core.patient.feedback.progress import Progress
from practicum.core.patient.session import Session
from practicum.core.patient.think.transitions import Mind

PACES = {
    "negative": 0.85, "ambiguous": 0.93, "positive": 1.06,
    "hostile": 1.25, "defensive": 1.1,
    "present": 0.93, "unsafe": 0.97,
    "sustain": 1.1, "change": 0.95,
}  # fmt: skip
"""Low mood slows speech, and anger or argument quickens it. A state's own `pace` replaces these."""
SLOWEST, FASTEST = 0.7, 1.4


def speech(scenario: Scenario, mind: Mind) -> Speech:
    pace = 1.0
    for space, state in mind.states.items():
        portrayal = scenario.case.states.get(space, {}).get(state)
        pace *= (portrayal and portrayal.pace) or PACES.get(state, 1)
    return Speech(
        voice=scenario.case.persona.sounds_like or "woman",
        pace=round(min(max(pace, SLOWEST), FASTEST), 2),
    )


def running(dossier: Dossier) -> Session | None:
    return dossier.get(f"session:{dossier.open(progress.KEY, Progress).current}", Session)


def is_latest(dossier: Dossier, line: str) -> bool:
    """Say whether this is the last thing that the patient of the open session said."""
    if (session := running(dossier)) is None:
        return False
    last = session.turns(dossier, last=1)
    return line == (last[0].reply if last else session.scenario(dossier).case.opening)
