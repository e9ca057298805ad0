"""What a mode needs from a language model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypedDict

DEADLINE_SECONDS = 180


class Line(TypedDict):
    role: Literal["system", "user", "assistant"]
    content: str


def _never() -> bool:
    return False


@dataclass(frozen=True)
class Request:
    lines: Sequence[Line]
    max_tokens: int
    temperature: float = 0.7
    seed: int = 0
    prefix_owner: str = ""
    """Requests with the same owner share a cached prefix."""
    begin: str = ""
    """Words that the answer should start with, where the back end can arrange that."""
    schema: dict[str, Any] | None = None
    """A JSON schema that the answer must follow."""
    enough: Callable[[str], bool] | None = None
    """Says from the text so far that generation may stop."""
    progress: Callable[[str], None] | None = None
    """Hears the text so far, whenever it grows."""
    cancelled: Callable[[], bool] = _never
    may_repeat: bool = False
    """Lifts the penalty on repeated words, for a short answer that needs "I" more than once."""


class ChatModel(Protocol):
    name: str
    context_tokens: int
    continues: bool
    """Whether it carries on from a request's `begin`."""
    batches: bool
    """Whether several requests at once take about as long as one."""

    def count_tokens(self, text: str) -> int: ...

    def complete(self, request: Request) -> str:
        """Return the model's answer, or raise `ModelError` or `CancelledTurnError`."""
