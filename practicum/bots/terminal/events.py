"""`practicum chat --json`: a message a line in, an event a line out."""

import json
import time
from collections.abc import Iterable
from typing import Any, TextIO

from practicum.bots.terminal.chat import Chat


def play(chat: Chat, lines: Iterable[str], output: TextIO) -> None:
    names: dict[str | None, str] = {}
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        read_at = time.monotonic()
        for message in chat.send(line.strip()):
            names[message.id] = f"m{len(names) + 1}"
            event: dict[str, Any] = {
                "id": names[message.id],
                "line": number,
                "kind": message.kind,
                "text": message.text,
                "source": message.source,
                "reply_to": names.get(message.reply_to),
                "buttons": [button.model_dump() for button in message.buttons],
                "seconds": round(time.monotonic() - read_at, 3),
            }
            if message.facts is not None:
                event["facts"] = [fact.model_dump() for fact in message.facts]
            if message.file:
                event["file"] = message.file.model_dump(exclude_none=True)
            if message.voice:
                event["voice"] = message.voice.model_dump()
            print(json.dumps(event, ensure_ascii=False), file=output, flush=True)
