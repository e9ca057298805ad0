"""Writing a conversation out as the prompt that a local model was trained on."""

import re
from collections.abc import Sequence
from typing import Any

from jinja2 import TemplateError
from llama_cpp.llama_chat_format import Jinja2ChatFormatter

from practicum.core.errors import ModelError
from practicum.core.models.chat import Line

# Chat templates mark turns with tokens like <|im_end|> or [INST], and some start thinking at
# "/think". Typed ones must stay text.
_CONTROL_TOKEN = re.compile(r"([<\[](?=[|｜/]?[\w▁]+[|｜]?[>\]]|[|｜])|/(?=think))")
_PROBE: list[Line] = [
    {"role": "system", "content": "Answer as the keeper of a lighthouse."},
    {"role": "user", "content": "Hello."},
]


class Template:
    def __init__(self, source: str, end: str, start: str) -> None:
        self._format = Jinja2ChatFormatter(source, end, start)
        try:
            # Some templates raise at a system message, and some drop it without a word.
            self._takes_system = _PROBE[0]["content"] in self._render(_PROBE)
        except ModelError:
            self._takes_system = False

    def prompt(self, lines: Sequence[Line]) -> str:
        return self._render(lines if self._takes_system else _without_system(lines))

    def _render(self, lines: Sequence[Line]) -> str:
        messages: Any = [
            {"role": line["role"], "content": _CONTROL_TOKEN.sub(r"\1 ", line["content"])}
            for line in lines
        ]
        try:
            return self._format(messages=messages, enable_thinking=False).prompt
        except (TemplateError, ValueError):  # the template's own words could quote a message
            raise ModelError(
                "The model's chat template refused a conversation. Set PRACTICUM_MODEL to another."
            ) from None


def _without_system(lines: Sequence[Line]) -> list[Line]:
    texts = [line["content"] for line in lines if line["role"] == "system"]
    rest = [line for line in lines if line["role"] != "system"]
    if rest and rest[0]["role"] == "user":
        texts.append(rest.pop(0)["content"])
    return [{"role": "user", "content": "\n\n".join(texts)}, *rest] if texts else rest
