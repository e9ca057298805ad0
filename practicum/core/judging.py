"""Who does each judging job: the trained classifier, or the language model where it did better."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from practicum.core.models.chat import ChatModel
from practicum.core.record import Record

JOBS = ("observer", "clinical", "distortion", "selector", "memory")


class Result(Record):
    prompted: float
    trained: float | None = None
    """None for a job that only a language model does."""
    trained_overall: float | None = None
    """Its score on all the job's probes, of which a model that has lost is asked only some."""
    probes: int
    passed: bool


class Card(Record):
    """What `practicum doctor --qualify` found out about one model."""

    model: str
    at: float
    results: dict[str, Result]
    tokens_per_second: float


@dataclass
class Judging:
    overrides: Mapping[str, str] = field(default_factory=dict)
    card_of: Callable[[str], Card | None] = lambda _name: None

    def judge(self, job: str, model: ChatModel | None) -> ChatModel | None:
        """Return the model if it is to do this job."""
        choice = self.overrides.get(job, "auto")
        return (
            model
            if choice == "prompted" or (choice == "auto" and self.passed(job, model))
            else None
        )

    def passed(self, probe: str, model: ChatModel | None) -> bool | None:
        card = self.card_of(model.name) if model else None
        return card.results[probe].passed if card and probe in card.results else None
