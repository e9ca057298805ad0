"""Counting what a counsellor did. Nothing here depends on a sampled state."""

from collections import Counter
from collections.abc import Iterable, Sequence
from operator import attrgetter

from practicum.core.patient.cases.scenario import Pack
from practicum.core.patient.observe.codes import CONFRONTATIONS, QUESTIONS, REFLECTIONS
from practicum.core.patient.observe.observation import SEEN, Observation, moves_in
from practicum.core.record import Record

HARMS = (*CONFRONTATIONS, "colluding", "changing_subject", "rushing", "secrecy")
FAULTS = (*HARMS, "misheard", "unhelpful", "platitude", "blunt_core_probe")
"""A turn with any of these is not a skilled one."""
ADHERENT = ("affirmation", "negotiation", "asking_permission", "autonomy")
# MITI 4.2.1's thresholds, as (fair, good).
REFLECTIONS_PER_QUESTION = (1.0, 2.0)
COMPLEX_SHARE = (0.4, 0.5)
MASTERY_TURNS = 6
MASTERY_HARMS = 1
MASTERY_SKILLS = 2 / 3
_OF_THE_WHOLE = ("stock_phrase", "small_talk", "encourager", "unhelpful", "asking_again")


class Tally(Record):
    turns: int = 0
    counts: dict[str, int] = {}
    """Utterances that showed each proposition. A repeated or stock line earns no skill."""
    questions: int = 0
    reflections: int = 0
    adherent: int = 0
    harmful: int = 0
    """Turns, where the counts above are of utterances."""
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


def credited(observation: Observation) -> list[set[str]]:
    """Return the moves that count in each utterance, and then those of the message as a whole."""
    parts = [set(part) for part in observation.parts]
    parts.append(set(moves_in(observation.moves)).difference(*parts) & set(_OF_THE_WHOLE))
    for part in parts:
        if "complex_reflection" in part:
            part.discard("simple_reflection")
        if observation.fresh < SEEN:
            part &= {*FAULTS, *QUESTIONS, *_OF_THE_WHOLE, "advice"}
    return parts


def is_skilled(observation: Observation, pack: Pack) -> bool:
    skills = {name for level in pack.levels for name in level.skills}
    skills |= {name for skill in pack.checklist for name in skill.any}
    skills |= {*REFLECTIONS, "affirmation", "summary"}
    moves = set().union(*credited(observation))
    is_unasked = observation.moves.get("advice", 0) >= SEEN and not moves & set(ADHERENT[2:])
    is_sound = not moves & set(FAULTS) and not is_unasked
    return bool(moves & skills) and is_sound and observation.fresh >= SEEN


def tally(observations: Sequence[Observation], pack: Pack) -> Tally:
    result = Tally(turns=len(observations))
    counts: Counter[str] = Counter()
    for observation in observations:
        parts = credited(observation)
        for moves in parts:
            result.questions += bool(moves & set(QUESTIONS))
            result.reflections += bool(moves & set(REFLECTIONS))
            result.adherent += bool(moves & set(ADHERENT))
            counts.update(moves)
        result.harmful += any(moves & set(HARMS) for moves in parts)
        result.stale += observation.fresh < SEEN and "asking_again" not in parts[-1]
        result.skilled += is_skilled(observation, pack)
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
    slips = sum(result.counts.get(name, 0) for name in ("misheard", "platitude"))
    is_fair = (
        result.reflections >= REFLECTIONS_PER_QUESTION[0] * result.questions
        and (result.complex_share or 0) >= COMPLEX_SHARE[0]
    )
    return (
        result.turns >= MASTERY_TURNS
        and (is_fair or pack.debrief != "miti")
        and result.harmful + slips <= MASTERY_HARMS
        and result.skilled * 2 >= result.turns
        and shown >= MASTERY_SKILLS * len(skills)
    )


def grade(value: float | None, thresholds: tuple[float, float]) -> str:
    if value is None:
        return "none"
    return ("below", "fair", "good")[sum(value >= threshold for threshold in thresholds)]
