"""The languages that the service speaks. A folder here with a `language.yaml` is a full language."""

from practicum.core.languages.detection import could_be, is_foreign, written_in
from practicum.core.languages.language import Language
from practicum.core.languages.registry import (
    DEFAULT,
    by_script,
    codes,
    every,
    find,
    for_locale,
    get,
    help_sentence,
    means,
    named,
)

__all__ = [
    "DEFAULT",
    "Language",
    "by_script",
    "codes",
    "could_be",
    "every",
    "find",
    "for_locale",
    "get",
    "help_sentence",
    "is_foreign",
    "means",
    "named",
    "written_in",
]
