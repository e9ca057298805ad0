"""Counting what a counsellor did. Nothing here depends on a sampled state."""

from collections import Counter
from collections.abc import Iterable, Sequence
from operator import attrgetter

from practicum.core.patient.cases.scenario import Pack
from practicum.core.patient.session import moves_in
from practicum.core.patient.think.transitions import SEEN, Observation
from practicum.core.record import Record

HARMS = ("confronting", "persuading", "blaming", "dismissing", "pushing")
ADHERENT = ("affirmation", "negotiation", "asking_permission", "autonomy")
# MITI 4.2.1's thresholds, as (fair, good).
REFLECTIONS_PER_QUESTION = (1.0, 2.0)
COMPLEX_SHARE = (0.4, 0.5)
MASTERY_TURNS = 6
MASTERY_HARMS = 1
MASTERY_SKILLS = 2 / 3


class Tally(Record):
    turns: int = 0
    counts: dict[str, int] = {}
    """Turns that showed each proposition. A repeated or stock line earns no skill."""
    questions: int = 0
    reflections: int = 0
    adherent: int = 0
    harmful: int = 0
    stale: int = 0
    skilled: int = 0
    """Turns that used one of the pack's skills and did no harm."""

    @property
    def skilled_share(self) -> float | None:
        return self.skilled / self.turns if self.turns else None

    @property
    def reflections_per_question(self) -> float | None:
        return self.reflections / self.questions if self.questions else None

    @property
    def complex_share(self) -> float | None:
        return (
            self.counts.get("complex_reflection", 0) / self.reflections
            if self.reflections
            else None
        )

    def used(self, names: Iterable[str]) -> bool:
        return any(self.counts.get(name) for name in names)


def tally(observations: Sequence[Observation], pack: Pack) -> Tally:
    skills = {name for level in pack.levels for name in level.skills}
    skills |= {name for skill in pack.checklist for name in skill.any}
    skills |= {"simple_reflection", "complex_reflection", "affirmation", "summary"}
    result = Tally(turns=len(observations))
    counts: Counter[str] = Counter()
    for observation in observations:
        moves = set(moves_in(observation.moves))
        harmful = bool(moves & set(HARMS))
        result.questions += bool(moves & {"open_question", "closed_question"})
        result.harmful += harmful
        if observation.fresh < SEEN:
            result.stale += 1
            moves &= {*HARMS, "open_question", "closed_question", "stock_phrase", "small_talk"}
        result.reflections += bool(moves & {"simple_reflection", "complex_reflection"})
        result.adherent += bool(moves & set(ADHERENT))
        result.skilled += bool(moves & skills) and not harmful and observation.fresh >= SEEN
        counts.update(moves)
    result.counts = dict(sorted(counts.items()))
    return result


def total(tallies: Sequence[Tally]) -> Tally:
    counts: dict[str, int] = {}
    for part in tallies:
        for name, count in part.counts.items():
            counts[name] = counts.get(name, 0) + count
    fields = Tally.model_fields.keys() - {"counts"}
    return Tally(counts=counts, **{name: sum(map(attrgetter(name), tallies)) for name in fields})


def has_mastered(result: Tally, pack: Pack, level: int) -> bool:
    skills = pack.levels[level - 1].skills
    shown = sum(result.used([name]) for name in skills)
    return (
        result.turns >= MASTERY_TURNS
        and result.harmful <= MASTERY_HARMS
        and result.skilled * 2 >= result.turns
        and shown >= MASTERY_SKILLS * len(skills)
    )


def grade(value: float | None, thresholds: tuple[float, float]) -> str:
    if value is None:
        return "none"
    return ("below", "fair", "good")[sum(value >= threshold for threshold in thresholds)]
