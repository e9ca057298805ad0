"""Choosing the reframes that the student sees."""

from collections.abc import Callable

from practicum.core.judges.encoder import plain
from practicum.core.language import words
from practicum.core.reframe.worksheet import Candidate, Worksheet

OPTIONS = 3
ALIKE = 0.88
OPENING_WORDS = 2
_WISHED: dict[str, Callable[[Candidate], float]] = {
    "specific": lambda candidate: candidate.score.relevance,
    "gentler": lambda candidate: candidate.score.criteria["fairness"] / 4,
    "practical": lambda candidate: candidate.score.criteria["flexibility"] / 2,
    "shorter": lambda candidate: -len(candidate.text.split()) / 40,
}
"""What a wish adds to a candidate's score."""


def choose(sheet: Worksheet) -> list[Candidate]:
    """Pick the best few that differ in approach. What answers the latest wish comes first."""
    latest = sheet.rounds[-1]
    bonus = _WISHED.get(latest.wish_kind, lambda _candidate: 0)
    wished = [c for c in latest.candidates if latest.wish and not c.is_withdrawn]
    wished.sort(key=lambda c: (c.source == "authored", -c.score.total - bonus(c)))
    # The first reframe was shown early as number 1, and keeps its place.
    shown = [c for c in sheet.ranked if len(sheet.rounds) == 1 and c.text in sheet.options]
    pool = list({c.text: c for c in [*shown, *wished, *sheet.ranked]}.values())[: 4 * OPTIONS]
    vectors = dict(
        zip((c.text for c in pool), plain().embed_many([c.text for c in pool]), strict=True)
    )

    def differ(one: Candidate, other: Candidate) -> bool:
        openings = {tuple(words(c.text)[:OPENING_WORDS]) for c in (one, other)}
        is_same_way = one.approach and one.approach == other.approach
        return (
            not is_same_way
            and len(openings) == 2
            and vectors[one.text] @ vectors[other.text] < ALIKE
        )

    distinct: list[Candidate] = []
    for candidate in pool:
        if all(differ(candidate, other) for other in distinct):
            distinct.append(candidate)
    return [*distinct, *(c for c in pool if c not in distinct)][:OPTIONS]
