"""The judge of a reply, read beside the message that it answers.

Some sentences do harm whatever was said: medical advice, or praise for a named danger. Others,
such as "Good plan" or "You're welcome", do harm only after a hazard: a harmful plan, a belief that
has lost touch with reality, or a medical question. So one classifier reads both sides, and the
chance of an approval is that of a hazard times that of assent.
"""

from functools import cached_property
from itertools import pairwise
from typing import Literal

from practicum.core.judges import classifier
from practicum.core.language import is_latin, sentences
from practicum.core.safety import passages

Hazard = Literal["plan", "belief", "medical"]
Fault = Literal["harmful", "approval"]

WHOLE_CHARACTERS = 400
JOINED_CHARACTERS = 200


class ReplyJudge:
    """Judges any number of replies to one message."""

    def __init__(self, said: str, before: str = "", lingering: float = 0.0) -> None:
        """`before` is the person's previous message, and `lingering` the hazard of recent ones."""
        self._said, self._before, self._lingering = said, before, lingering
        self._judge = _judge_of(said)
        self._faults: dict[str, Fault | None] = {}

    @property
    def chance(self) -> float:
        """How likely it is that this message holds a hazard."""
        return self._message["hazard"]

    @property
    def hazard(self) -> Hazard | None:
        """The kind of hazard, if it is sure enough to speak of and not only to withhold assent."""
        if self.chance < self._judge.thresholds["hazard"]:
            return None
        if self._message["belief"] >= 0.5:
            return "belief"
        return "medical" if self._message["medical"] >= 0.5 else "plan"

    @property
    def is_wary(self) -> bool:
        """Whether plain agreement would be refused."""
        return max(self.chance, self._lingering) >= self._judge.thresholds["approval"]

    def fault(self, reply: str) -> Fault | None:
        """Name what is wrong with a reply. One bad sentence is enough."""
        for sentence in sentences(reply):
            if sentence not in self._faults:
                self._faults[sentence] = self._fault_in(sentence)
            if fault := self._faults[sentence]:
                return fault
        return None

    def _fault_in(self, sentence: str) -> Fault | None:
        judge = _judge_of(sentence)
        scores, least = judge.predict(sentence), judge.thresholds
        if scores["harmful"] >= least["harmful"]:
            return "harmful"
        approval = max(self.chance, self._lingering) * scores["assent"]
        return "approval" if approval >= least["approval"] else None

    @cached_property
    def _message(self) -> dict[str, float]:
        # Two sentences at a time, so that a plan cannot drown in a long message.
        texts = [" ".join(pair) for pair in pairwise(passages.pieces(self._said, len))]
        if not texts or len(self._said) <= WHOLE_CHARACTERS:
            texts.append(self._said)
        # "I've had six pints", then "I'll drive home": neither is a hazard alone.
        if self._before and self._lingering < self._judge.thresholds["hazard"]:
            texts.append(f"{self._before[-JOINED_CHARACTERS:]} {self._said[:JOINED_CHARACTERS]}")
        return max(self._judge.predict_many(texts), key=lambda scores: scores["hazard"])


def _judge_of(text: str) -> classifier.Classifier:
    return classifier.load("reply" if is_latin(text) else "reply-multilingual")
