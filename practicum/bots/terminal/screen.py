"""`practicum chat` for a person: a prompt with completion, and a style for each kind of message."""

import base64
import itertools
import os
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from rich.console import Console
from rich.padding import Padding
from rich.panel import Panel
from rich.text import Text

from practicum.bots.terminal.chat import PLATFORM, Chat
from practicum.core.catalogue import command_menu, say
from practicum.core.messages import Button, File, Outgoing

MAX_WIDTH = 100
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def converse(chat: Chat, piped: Iterable[str] | None = None) -> None:
    console = Console(highlight=False)
    console.width = min(console.width, MAX_WIDTH)
    if piped is None:
        console.print(Text(say("terminal.welcome"), "dim"))
    for line in piped if piped is not None else itertools.chain(["/start"], _typed(chat)):
        if line.strip().lower() in ("/quit", "/exit"):
            return
        if line.strip():
            _exchange(console, chat, line.strip())


def _exchange(console: Console, chat: Chat, line: str) -> None:
    with console.status(Text("…", "dim")) as status:

        def preview(draft: str) -> None:
            status.update(Text(f"{_CONTROL.sub('', draft)} …".lstrip(), "dim"))

        for message in chat.send(line, preview):
            preview("")
            show(console, message)
    console.print()


def show(console: Console, message: Outgoing) -> None:
    text = Text(_CONTROL.sub("", message.text))
    console.print()
    if message.kind == "crisis":
        console.print(Panel(text, border_style="red", padding=(1, 2)))
    elif message.kind == "reply":
        console.print(Padding(text, (0, 2), expand=False), style="bold cyan")
    elif message.kind == "feedback":
        console.print(Panel(text, border_style="dim", title="Feedback", title_align="left"))
    else:
        console.print(text)
    if message.file:
        file = message.file
        content = base64.b64decode(file.png) if file.png else (file.text or "").encode()
        console.print(Text(_save(file, content), "green"))
    if message.voice:
        sound = base64.b64decode(message.voice.ogg)
        console.print(Text(_save(File(name="patient.ogg"), sound), "green"))
    unsaid = [button for button in message.buttons if button.command not in message.text]
    if unsaid:
        console.print(Text("   ".join(map(_choice, unsaid)), "dim"))


def _choice(button: Button) -> str:
    """A button names its question in case it is pressed late. Typed, the answer alone will do."""
    typed = re.sub(r"^/answer \w+ ", "", button.command)
    return typed if button.label.lower().strip("?") in typed else f"{typed} ({button.label})"


def _typed(chat: Chat) -> Iterator[str]:
    menu = {
        f"/{name}": about for name, about in command_menu(chat.settings.modes_on(PLATFORM)).items()
    }
    menu["/attach"] = say("terminal.attach")
    completer = WordCompleter([*menu, "/agree", "/quit"], meta_dict=menu, sentence=True)
    session: PromptSession[str] = PromptSession("you › ", completer=completer)
    while True:
        try:
            yield session.prompt()
        except (EOFError, KeyboardInterrupt):
            return


def _save(file: File, content: bytes) -> str:
    """Write beside the person, privately, and never over another file."""
    name = Path(file.name)
    for path in (
        name.with_stem(name.stem + (f"-{n}" if n > 1 else "")) for n in range(1, sys.maxsize)
    ):
        try:
            with open(path, "xb", opener=lambda p, flags: os.open(p, flags, 0o600)) as output:
                output.write(content)
            return say("terminal.saved", path=path.absolute())
        except FileExistsError:
            continue
        except OSError:
            break
    return file.text or say("terminal.unsaved", name=file.name)
