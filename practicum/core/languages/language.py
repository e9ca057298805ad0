"""All that is particular to one language, read from its folder."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from practicum.core.language import normalise

PROPERTIES = "language.yaml"
TextLoader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

Word = Literal["yes", "no", "skip", "all", "on", "off"]
Phrase = Literal[
    "asks_if_ai",
    "agrees",
    "declines",
    "just_listen",
    "doing",
    "ending",
    "jargon",
    "fluent",
    "romanised",
]
Pattern = Annotated[re.Pattern[str], BeforeValidator(lambda text: re.compile(text, re.I))]


class Language(BaseModel):
    """The fields are those of `language.yaml`, where English's comments explain them."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    folder: Path
    names: tuple[str, ...]
    script: str
    alphabet: re.Pattern[str] | None = None
    alphabet_decides: bool = False
    direction: Literal["ltr", "rtl"] = "ltr"
    country: str | None = None
    words: dict[Word, tuple[str, ...]]
    phrases: dict[Phrase, Pattern] = {}
    tagger: str | None = None
    kin: dict[str, tuple[str, ...]] = {}
    ranks: dict[str, tuple[str, ...]] = {}
    joining: tuple[str, ...] = ()
    work: tuple[str, ...] = ()
    common: str = ""
    dates: dict[str, str] = {}
    probe: str | None = None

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
        return bool(self.find("asks_if_ai", normalise(text)))

    def find(self, phrase: Phrase, normalised: str) -> re.Match[str] | None:
        return self.phrases[phrase].search(normalised) if phrase in self.phrases else None


def read_yaml(path: Path) -> Any:
    """Read every scalar as text, so that `no` and `on` stay words."""
    return yaml.load(path.read_text(encoding="utf-8"), TextLoader)


def _flatten(tree: dict[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for key, value in tree.items():
        yield prefix + key, value
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
