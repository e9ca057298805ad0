"""The objective that ranks reframes: clinical quality, relevance to the case, and style."""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path

import numpy as np

from practicum.core.catalogue import say
from practicum.core.judges import classifier
from practicum.core.judges.encoder import Array, plain
from practicum.core.language import normalise, words
from practicum.core.models.chat import ChatModel
from practicum.core.models.rating import rate
from practicum.core.reframe.worksheet import CRITERIA, Score

REFERENCES = Path(__file__).parents[2] / "scenarios" / "references.txt"
NEAREST = 5
FAIR_QUOTING = 0.4
"""Up to this share of a reframe's word pairs may come from the case before it counts as a copy."""


@dataclass(frozen=True)
class Reference:
    trap: str
    situation: str
    thought: str
    reframe: str


@cache
def references() -> tuple[list[Reference], Array]:
    lines = REFERENCES.read_text(encoding="utf-8").splitlines()
    found = [
        Reference(*(x.strip() for x in line.split("|"))) for line in lines if line[:1].isalpha()
    ]
    return found, np.stack([plain().embed(f"{r.situation} {r.thought}") for r in found])


def tone(text: str) -> Array:
    """Return polarity and subjectivity."""
    from textblob import TextBlob  # slow to import

    return np.array(tuple(TextBlob(text).sentiment), np.float32)


@dataclass
class Objective:
    situation: str
    thought: str
    weights: tuple[float, float, float] = (0.5, 0.3, 0.2)
    judge: ChatModel | None = None
    """Gives the clinical score in the paper's prompted form."""

    def score(self, text: str) -> Score:
        text = normalise(text)
        # The paper's cosine rewards copying the situation, so a copy earns nothing but style.
        own = 1 - self.copied(text)
        criteria = {name: round(value * own, 3) for name, value in self._clinical(text).items()}
        relevance = max(float(plain().embed(text) @ self._anchor), 0) * own
        polarity, subjectivity = np.abs(tone(text) - self._usual_tone)
        style = float(1 - (polarity / 2 + subjectivity) / 2)
        parts = (sum(criteria.values()) / sum(CRITERIA.values()), relevance, style)
        total = sum(weight * part for weight, part in zip(self.weights, parts, strict=True))
        return Score(
            total=round(total, 4),
            criteria=criteria,
            relevance=round(relevance, 4),
            style=round(style, 4),
        )

    def copied(self, text: str) -> float:
        pairs = set(pairwise(["", *words(text)]))
        given = {
            pair for part in (self.situation, self.thought) for pair in pairwise(["", *words(part)])
        }
        share = len(pairs & given) / len(pairs) if pairs else 1
        return max(share - FAIR_QUOTING, 0) / (1 - FAIR_QUOTING)

    @cached_property
    def nearest(self) -> list[Reference]:
        """The base never lends the very case that is being scored."""
        found, vectors = references()
        order = np.argsort(
            -(vectors @ plain().embed(normalise(f"{self.situation} {self.thought}")))
        )
        return [
            found[i] for i in order[: NEAREST + 3] if words(found[i].thought) != words(self.thought)
        ][:NEAREST]

    @cached_property
    def _anchor(self) -> Array:
        """The paper uses the situation alone, which favours reframes that never answer the thought."""
        parts = [plain().embed(normalise(part)) for part in (self.situation, self.thought) if part]
        between = np.sum(parts or [plain().embed("")], axis=0)
        return (between / np.linalg.norm(between)).astype(np.float32)  # type: ignore[no-any-return]

    @cached_property
    def _usual_tone(self) -> Array:
        return np.stack([tone(reference.reframe) for reference in self.nearest]).mean(axis=0)  # type: ignore[no-any-return]

    def _clinical(self, text: str) -> dict[str, float]:
        if self.judge and (
            ratings := prompted_scores(self.judge, self.situation, self.thought, text)
        ):
            return {name: float(rating) for name, rating in ratings.items()}
        scores = classifier.load("clinical").predict(text, f"{self.situation} {self.thought}")
        return {name: top * scores[name] * scores["fits"] for name, top in CRITERIA.items()}


def prompted_scores(
    judge: ChatModel, situation: str, thought: str, text: str
) -> dict[str, int] | None:
    listing = "\n".join(
        f"{name} (0-{top}): {say(f'reframe.criteria.{name}.asks')}"
        for name, top in CRITERIA.items()
    )
    case = say("prompts.reframe.case", situation=situation or "-", thought=thought)
    return rate(
        judge, say("prompts.reframe.score", listing=listing), f"{case}\nReframe: {text}", CRITERIA
    )
