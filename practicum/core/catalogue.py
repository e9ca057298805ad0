"""The service's own words, and its prompts, looked up by key in a language's folder."""

from collections.abc import Collection
from typing import Any

from practicum.core import languages
from practicum.core.messages import Button, Outgoing


def say(key: str, language: str = "en", /, **values: object) -> str:
    """Fill in a template. Values are inserted as they are, and never read as templates."""
    return str(entry(key, language)).format(**values).strip()


def button(key: str, command: str, language: str = "en") -> Button:
    return Button(label=say(f"buttons.{key}", language), command=command)


def command_buttons(language: str, *commands: str) -> list[Button]:
    return [button(command, f"/{command}", language) for command in commands]


def entry(key: str, language: str = "en") -> Any:
    return entries(language).get(key) or entries("en")[key]


def entries(language: str) -> dict[str, Any]:
    return languages.get(language).texts


def mode_menu(key: str, modes: Collection[str], language: str, **values: object) -> Outgoing:
    choices = "\n".join(f"/{name} – {say(f'commands.{name}', language)}" for name in modes)
    buttons = command_buttons(language, *modes, "help")
    return Outgoing(text=f"{say(key, language, **values)}\n{choices}", buttons=buttons)


def command_menu(modes: Collection[str], language: str = "en") -> dict[str, str]:
    """Describe the commands of these modes, and those that are always there."""
    groups = [
        names
        for group, names in entry("help_groups").items()
        if group in (*modes, "safety", "data")
    ]
    return {name: say(f"commands.{name}", language) for names in groups for name in names}


def language_of(text: str, locale: str) -> str:
    """Choose the full language to answer in, when only one message is known of the person.

    English is everyone's second language, so it does not count against their app's.
    """
    written = languages.written_in(text)
    if written and written != languages.DEFAULT and written in languages.codes():
        return written
    app = languages.for_locale(locale)
    return app.code if app else languages.DEFAULT
