"""What supervisors add to a trainee's records.

These are records of their own, because a worker commits whole sessions and turns that it read
seconds earlier, and would overwrite anything added to those meanwhile.
"""

from practicum.core.dossier import Dossier
from practicum.core.patient.observe.codes import code_of
from practicum.core.patient.observe.observation import Observation, Utterance
from practicum.core.patient.session import Session, Turn
from practicum.core.record import Record, Signed

VIEWS = "view:"


class Comment(Signed):
    turn: str
    text: str


class Correction(Signed):
    turn: str
    moves: list[str]


class Mark(Signed):
    value: str
    remark: str = ""


class Reviewed(Signed):
    stamp: str
    """The summary's stamp at the time. A later turn or dispute puts the session back in the queue."""


class View(Signed):
    what: str
    cohort: str


class Notes(Record):
    comments: list[Comment] = []
    corrections: list[Correction] = []
    """One a turn at most. The observer's own reading stays in the turn."""
    mark: Mark | None = None
    reviewed: Reviewed | None = None

    def correction(self, turn: Turn) -> Correction | None:
        return next((c for c in self.corrections if c.turn == turn.id), None)

    def observation(self, turn: Turn) -> Observation:
        """Return the reading that counts: the supervisor's, where there is one."""
        seen, correction = turn.trace.observation, self.correction(turn)
        if correction is None:
            return seen
        moves = dict.fromkeys(correction.moves, 1.0)
        # An utterance that the supervisor left as it was read still counts on its own.
        kept = [u for u in seen.utterances if u.seen and set(u.seen) <= set(moves)]
        added = {name: 1.0 for name in moves if not any(name in u.seen for u in kept)}
        rest = [Utterance(start=0, end=len(turn.said), code=code_of(added) or "other", moves=added)]
        return seen.model_copy(update={"moves": moves, "utterances": kept + rest * bool(added)})


def key(session: Session) -> str:
    return f"notes:{session.number}"


def on(dossier: Dossier, session: Session) -> Notes:
    return dossier.open(key(session), Notes)
