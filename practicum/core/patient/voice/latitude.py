"""How much freedom a model gets as the patient."""

from dataclasses import dataclass

from practicum.core.judging import Judging
from practicum.core.models.chat import ChatModel


@dataclass(frozen=True)
class Latitude:
    longest: int
    """The longest of `manner.WORDS` that it may reach."""
    history_tokens: int
    worded: tuple[bool, ...]
    """For each try: whether it is given the words to rephrase, and not only what to do."""
    first_words: bool = False
    """Whether its last try is begun for it."""


GUIDED = Latitude(longest=1, history_tokens=800, worded=(True, True), first_words=True)
STANDARD = Latitude(longest=2, history_tokens=1300, worded=(False, True))
FREE = Latitude(longest=3, history_tokens=2600, worded=(False, False, True))

_FAILED_FACTS = ("SmolLM2-1.7B",)
"""Models whose report cards are in the manual, so that nobody has to qualify them again."""


def of(model: ChatModel | None, judging: Judging) -> Latitude:
    keeps_facts = judging.passed("facts", model)
    if keeps_facts is None:
        is_known = model is not None and any(name in model.name for name in _FAILED_FACTS)
        return GUIDED if is_known else STANDARD
    if not keeps_facts:
        return GUIDED
    return FREE if judging.passed("role", model) else STANDARD
