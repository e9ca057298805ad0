"""All that is particular to one language, read from its folder."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from practicum.core.language import normalise

PROPERTIES = "language.yaml"
TextLoader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

Word = Literal["yes", "no", "skip", "all", "on", "off"]


class Language(BaseModel):
    """The fields are those of `language.yaml`, where English's comments explain them."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    folder: Path
    names: tuple[str, ...]
    script: str
    alphabet: re.Pattern[str] | None = None
    direction: Literal["ltr", "rtl"] = "ltr"
    country: str | None = None
    words: dict[Word, tuple[str, ...]]
    ai_questions: tuple[re.Pattern[str], ...] = ()

    @classmethod
    def load(cls, folder: Path) -> "Language":
        try:
            return cls(folder=folder, **read_yaml(folder / PROPERTIES))
        except ValidationError as error:
            raise ValueError(f"{folder / PROPERTIES} is not valid: {error}") from None

    @property
    def code(self) -> str:
        return self.folder.name

    @cached_property
    def texts(self) -> dict[str, Any]:
        """Every entry of the folder's other files, by its dotted key."""
        found: dict[str, Any] = {}
        for path in sorted(self.folder.glob("*.yaml")):
            if path.name != PROPERTIES:
                found |= _flatten(read_yaml(path), "")
        return found

    def asks_if_ai(self, text: str) -> bool:
        """Say whether the text asks, in this language, if it is a machine that answers."""
        plain = normalise(text).lower()
        return any(question.search(plain) for question in self.ai_questions)


def read_yaml(path: Path) -> Any:
    """Read every scalar as text, so that `no` and `on` stay words."""
    return yaml.load(path.read_text(encoding="utf-8"), TextLoader)


def _flatten(tree: dict[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for key, value in tree.items():
        yield prefix + key, value
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
