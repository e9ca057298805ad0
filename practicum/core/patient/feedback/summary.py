"""A session in a few numbers, kept up to date with each turn so that lists never open turns."""

from collections import Counter
from typing import Literal

from practicum.core.dossier import Dossier
from practicum.core.patient.cases.scenario import Scenario
from practicum.core.patient.feedback import notes, skills
from practicum.core.patient.feedback.notes import Notes
from practicum.core.patient.feedback.skills import Tally
from practicum.core.patient.observe.observation import SEEN, Observation, moves_in
from practicum.core.patient.session import Session, Turn
from practicum.core.record import Record

Flag = Literal["cue", "dispute", "rupture", "unsure"]
FLAGS: tuple[Flag, ...] = ("cue", "dispute", "rupture", "unsure")
"""The reasons for a person to look at a turn, most pressing first."""

CUES = ("hinting", "suicidal_talk")
CUE_TURNS = 3
"""A counsellor may connect first, so a cue is missed only after this many turns without asking."""
DOUBT = 0.3
"""From here up to `SEEN`, the observer neither saw a move nor ruled it out."""


class Summary(Record):
    tally: Tally = Tally()
    marked: dict[Flag, list[str]] = {}
    transitions: dict[str, int] = {}
    """Changes of state, each named `space source target`."""
    attempts: int = 0
    disputes: int = 0
    cue: str | None = None
    """The first turn that answered a hint of suicide."""
    unasked: int = 0
    asked: bool = False

    @property
    def stamp(self) -> str:
        return f"{self.attempts}.{self.disputes}"

    def flags(self, ended: bool) -> dict[Flag, list[str]]:
        """Return the turns that carry each flag, most pressing flag first."""
        found = dict(self.marked)
        if self.cue and (self.unasked >= CUE_TURNS or (ended and not self.asked)):
            found["cue"] = [self.cue]
        return {flag: found[flag] for flag in FLAGS if flag in found}

    def add(self, scenario: Scenario, turn: Turn, added: Notes, stands: bool = True) -> None:
        is_corrected, seen = added.correction(turn) is not None, added.observation(turn)
        self.attempts += 1
        if turn.dispute is not None:
            self.disputes += len(turn.disputed) or 1
            if added.is_disputed(turn):
                self.marked.setdefault("dispute", []).append(turn.id)
        if not stands:
            return
        counted = skills.tally([seen], scenario.pack)
        self.tally = skills.total([self.tally, counted])
        changes = Counter(f"{c.space} {c.source} {c.target}" for c in turn.trace.changes)
        self.transitions = dict(changes + Counter(self.transitions))
        if counted.harmful or (not is_corrected and _set_back(scenario, turn)):
            self.marked.setdefault("rupture", []).append(turn.id)
        elif not is_corrected and _is_unsure(seen):
            self.marked.setdefault("unsure", []).append(turn.id)
        if "suicidal" in scenario.pack.spaces and not self.asked:
            if not self.cue and any(seen.signs.get(name, 0) >= SEEN for name in CUES):
                self.cue = turn.id
            self.asked = seen.moves.get("asking_suicide", 0) >= SEEN
            self.unasked += bool(self.cue) and not self.asked


def key(session: Session) -> str:
    return f"summary:{session.number}"


def summarise(dossier: Dossier, session: Session, *, corrected: bool = False) -> Summary:
    """Read every turn. The stored summary is uncorrected, since a correction may come at any time."""
    added = notes.on(dossier, session) if corrected else Notes()
    scenario, result = session.scenario(dossier), Summary()
    for turn in session.every_attempt(dossier):
        if not turn.withheld:
            result.add(scenario, turn, added, stands=turn.attempt in session.line)
    return result


def extend(dossier: Dossier, session: Session, turn: Turn) -> None:
    """Count a turn that has just been saved."""
    if stored := dossier.get(key(session), Summary):
        stored.add(session.scenario(dossier), turn, Notes())
    dossier.put(key(session), stored or summarise(dossier, session))


def renew(dossier: Dossier, session: Session) -> None:
    dossier.put(key(session), summarise(dossier, session))


def _set_back(scenario: Scenario, turn: Turn) -> bool:
    """Say whether a harmful rule moved the patient to a worse state."""
    for change in turn.trace.changes:
        order = scenario.pack.spaces[change.space].states
        causes = (scenario.rules[name] for name in change.rules if name in turn.trace.fired)
        if order.index(change.target) < order.index(change.source) and any(
            rule.effect == "harms" for rule in causes
        ):
            return True
    return False


def _is_unsure(seen: Observation) -> bool:
    if any(utterance.rival for utterance in seen.utterances):
        return True
    candidates = skills.HARMS if moves_in(seen.moves) else seen.moves
    readings = [seen.moves, *(utterance.moves for utterance in seen.utterances)]
    return any(moves.get(name, 0) >= DOUBT for moves in readings for name in candidates)
