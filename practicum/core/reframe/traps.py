"""Naming the thinking trap in a thought: one of eleven, or none."""

from dataclasses import dataclass
from statistics import mean

from practicum.core.catalogue import say
from practicum.core.judges import classifier
from practicum.core.models.chat import ChatModel
from practicum.core.models.rating import choose

NAMES = (
    "personalization", "mind_reading", "overgeneralization", "all_or_nothing", "emotional_reasoning",
    "labeling", "magnification", "mental_filter", "should_statements", "fortune_telling",
    "catastrophizing", "none",
)  # fmt: skip
JUDGES = ("distortion", "distortion-second")
SECOND_GUESS = 0.2
"""A second trap is offered only if it is this likely."""
REAL = 0.5


@dataclass(frozen=True)
class Reading:
    scores: dict[str, float]
    is_real: bool

    @property
    def label(self) -> str:
        return max(self.scores, key=lambda name: self.scores[name])

    @property
    def likely(self) -> list[str]:
        if self.is_real or self.label == "none":
            return []
        first, second = sorted(self.scores, key=lambda name: -self.scores[name])[:2]
        return (
            [first, second] if second != "none" and self.scores[second] >= SECOND_GUESS else [first]
        )


def read(thought: str, situation: str = "", judge: ChatModel | None = None) -> Reading:
    """With a `judge`, the label is the paper's prompted one."""
    opinions = [classifier.load(name).predict(thought, situation) for name in JUDGES]
    found = {label: mean(opinion[label] for opinion in opinions) for label in opinions[0]}
    scores = classifier.group_scores(found, "trap")
    if judge and (name := prompted(judge, thought, situation)):
        scores = {trap: float(trap == name) for trap in NAMES}
    return Reading(scores, is_real=found["real"] >= REAL)


def prompted(judge: ChatModel, thought: str, situation: str) -> str | None:
    listing = "\n".join(f"{name}: {say(f'reframe.traps.{name}.means')}" for name in NAMES)
    case = say("prompts.reframe.case", situation=situation or "-", thought=thought)
    return choose(judge, say("prompts.reframe.label", listing=listing), case, NAMES)
