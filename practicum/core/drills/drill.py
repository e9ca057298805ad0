"""A drill, as a trainer writes it. `docs/drills.md` describes every field."""

import hashlib
from typing import Literal

from pydantic import Field

from practicum.core.patient.cases.scenario import (
    Id,
    Name,
    Paragraph,
    Part,
    Proposition,
    Sentence,
    Weight,
)

LEVELS = (1, 2, 3)
MAX_STATEMENTS = 300
REFLECTION = "reflection"
"""In a criterion: the answer as a whole is a reflection, of any kind."""


class Criterion(Part):
    """It has one of `shows`, `avoids` and `follows`."""

    name: Sentence
    change: Sentence
    """What to do about missing it."""
    shows: list[Name] = []
    avoids: list[Name] = []
    threshold: Weight = 0.5
    follows: Literal["meaning", "detail"] | None = None


class Statement(Part):
    level: int = Field(ge=LEVELS[0], le=LEVELS[-1])
    who: Sentence
    says: Paragraph
    answer: Paragraph

    @property
    def key(self) -> str:
        """Unlike its position, this stays the same when the file is edited around it."""
        return hashlib.sha256(self.says.encode()).hexdigest()[:8]


class Drill(Part):
    format: Literal["1"] = "1"
    id: Id
    title: Sentence
    pack: Id
    """The curriculum that it belongs to."""
    order: int = 100
    task: Sentence
    content_note: Sentence | None = None
    trains: list[Name] = []
    """The moves that count as this skill in a role-play."""
    propositions: dict[Name, Proposition] = Field({}, max_length=4)
    criteria: list[Criterion] = Field(min_length=2, max_length=4)
    statements: list[Statement] = Field(max_length=MAX_STATEMENTS)
