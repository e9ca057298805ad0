"""A model server's answer as it arrives, with the model's reasoning kept apart from its reply."""

import re
from dataclasses import dataclass
from typing import Any

_TAGS = "think|thinking|thought|reasoning"
_OPENING = re.compile(rf"<(?:{_TAGS})>|\[THINK\]", re.I)
_CLOSING = re.compile(rf"</(?:{_TAGS})>|\[/THINK\]", re.I)


@dataclass
class Answer:
    begin: str = ""
    """The first words that the server was given. Some servers send them back, some do not."""
    thinks: bool = False
    """Whether reasoning is expected. It can come with no opening tag, which was in the prompt."""
    content: str = ""
    reasoning: str = ""
    """What the server itself set apart."""
    is_cut: bool = False
    is_over: bool = False
    prompt_tokens: int | None = None

    def add(self, event: dict[str, Any]) -> None:
        """Take in a whole answer, or one event of a stream."""
        self.prompt_tokens = (event.get("usage") or {}).get("prompt_tokens")
        for choice in (event.get("choices") or [])[:1]:
            message = choice.get("delta") or choice.get("message") or {}
            self.is_cut |= choice.get("finish_reason") == "length"
            self.reasoning += str(
                message.get("reasoning_content") or message.get("reasoning") or ""
            )
            content = message.get("content") or []
            for part in content if isinstance(content, list) else [content]:
                if isinstance(part, str):
                    self.content += part
                elif part.get("type") in ("thinking", "reasoning"):
                    self.reasoning += str(part)
                elif part.get("type", "text") in ("text", "output_text"):
                    self.content += part.get("text") or ""

    @property
    def has_thought(self) -> bool:
        """An empty pair of tags is how a model skips thinking."""
        *closed, rest = _CLOSING.split(self.content)
        inside = self.reasoning + _OPENING.sub("", "".join(closed))
        return bool(inside.strip() or _OPENING.search(rest))

    @property
    def reply(self) -> str:
        """Return what follows `begin` and is surely no reasoning."""
        *closed, rest = _CLOSING.split(self.content)
        may_be_thinking = self.thinks and not closed and not self.reasoning
        if may_be_thinking and (self.is_cut or not self.is_over):
            return ""
        text = _OPENING.split(rest)[0]
        if text.strip() == self.reasoning.strip():  # cut off, and sent in both places
            return ""
        if not self.is_over and (self.begin.startswith(text) or re.fullmatch(r"\s*<\w*", text)):
            return ""
        if self.begin and not text.lstrip().startswith(self.begin):
            return text
        return text.lstrip().removeprefix(self.begin)
