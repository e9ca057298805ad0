"""The service's own words, and its prompts, looked up by key in `text/LANGUAGE/*.yaml`."""

from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from practicum.core.language import is_persian
from practicum.core.messages import Button

LANGUAGES = ("en", "fa")
TEXT = Path(__file__).parent / "languages"
TextLoader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def say(key: str, language: str = "en", /, **values: object) -> str:
    """Fill in a template. Values are inserted as they are, and never read as templates."""
    return str(entry(key, language)).format(**values).strip()


def button(key: str, command: str, language: str = "en") -> Button:
    return Button(label=say(f"buttons.{key}", language), command=command)


def entry(key: str, language: str = "en") -> Any:
    return entries(language).get(key) or entries("en")[key]


@cache
def entries(language: str) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for path in sorted((TEXT / language).glob("*.yaml")):
        found |= _flatten(yaml.load(path.read_text(encoding="utf-8"), TextLoader), "")
    return found


def command_menu(modes: Collection[str], language: str = "en") -> dict[str, str]:
    """Describe the commands of these modes, and those that are always there."""
    groups = [
        names
        for group, names in entry("help_groups").items()
        if group in (*modes, "safety", "data")
    ]
    return {name: say(f"commands.{name}", language) for names in groups for name in names}


def language_of(text: str, locale: str) -> str:
    return "fa" if is_persian(text) or locale.lower().startswith("fa") else "en"


def _flatten(tree: dict[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for key, value in tree.items():
        yield prefix + key, value
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
