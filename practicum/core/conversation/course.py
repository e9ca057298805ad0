"""The chat's side of a course: assignments, and a supervisor's sign-in link."""

from collections.abc import Callable

from practicum.core.conversation.encounter import Encounter

COMMANDS: dict[str, Callable[[Encounter], None]] = {}
