"""What supervisors add to a trainee's records.

These are records of their own, because a worker commits whole sessions and turns that it read
seconds earlier, and would overwrite anything added to those meanwhile.
"""

from practicum.core.catalogue import say
from practicum.core.cohort import Criterion
from practicum.core.dossier import Dossier
from practicum.core.patient.observe.codes import code_of
from practicum.core.patient.observe.observation import Observation, Utterance
from practicum.core.patient.session import Session, Turn
from practicum.core.record import Record, Signed

VIEWS = "view:"


class Sent(Signed):
    message: str | None = None
    """The id of the chat message that carries it, if there is one."""


class Comment(Sent):
    turn: str
    text: str


class Correction(Signed):
    turn: str
    moves: list[str]
    is_repeat: bool = False


class Score(Criterion):
    """A rubric's line as it stood when it was marked against."""

    points: float | None = None
    comment: str = ""


class Mark(Sent):
    value: str
    remark: str = ""
    scores: list[Score] = []

    @property
    def total(self) -> tuple[float, float] | None:
        """Return the points and the most that there could be, once every line has some."""
        points = [score.points for score in self.scores if score.points is not None]
        is_whole = points and len(points) == len(self.scores)
        return (sum(points), sum(score.top for score in self.scores)) if is_whole else None

    @property
    def result(self) -> str:
        """Empty while there is only a remark, or part of a rubric."""
        return self.value or (f"{self.total[0]:g}/{self.total[1]:g}" if self.total else "")

    def account(self, language: str) -> str:
        """Spell out what stands behind the result."""
        rows = [
            say(
                "course.score",
                language,
                name=score.name,
                points="–" if score.points is None else f"{score.points:g}",
                top=f"{score.top:g}",
                comment=score.comment,
            )
            for score in self.scores
        ]
        return "\n\n".join(filter(None, ["\n".join(rows), self.remark]))


class Reviewed(Signed):
    stamp: str
    """The summary's stamp at the time. A later turn or dispute puts the session back in the queue."""
    was_open: bool = False
    """If so, its ending does too."""


class SetAside(Signed):
    assignment: str


class View(Signed):
    what: str
    cohort: str


class Notes(Record):
    comments: list[Comment] = []
    corrections: list[Correction] = []
    """One a turn at most. The observer's own reading stays in the turn."""
    mark: Mark | None = None
    reviewed: Reviewed | None = None
    set_aside: SetAside | None = None
    """Who took the session off its assignment, so that the trainee could start again."""

    def standing_mark(self, session: Session) -> Mark | None:
        """Return the mark, unless the trainee has had the session back since it was given."""
        return self.mark if self.mark and self.mark.at >= (session.reopened or 0) else None

    def correction(self, turn: Turn) -> Correction | None:
        return next((c for c in self.corrections if c.turn == turn.id), None)

    def is_disputed(self, turn: Turn) -> bool:
        """A correction settles only the disputes that came before it."""
        correction = self.correction(turn)
        is_settled = correction is not None and correction.at >= max(turn.disputed, default=0)
        return turn.dispute is not None and not is_settled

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
        changes = {"moves": moves, "repeat": float(correction.is_repeat)}
        return seen.model_copy(update=changes | {"utterances": kept + rest * bool(added)})


def key(session: Session) -> str:
    return f"notes:{session.number}"


def on(dossier: Dossier, session: Session) -> Notes:
    return dossier.open(key(session), Notes)
