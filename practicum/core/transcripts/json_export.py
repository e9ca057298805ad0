"""Reading the JSON of speech recognisers, such as WhisperX, and of Telegram and Discord exports."""

import json
import re

from practicum.core.errors import PracticumError
from practicum.core.transcripts.records import Allowance, Line

_OPENING = re.compile(r'\s{0,99}(?:\[\s{0,99})?\{\s{0,99}"')
_LISTS = ("segments", "utterances", "messages", "turns", "transcript")
_SPEAKERS = ("speaker", "speaker_name", "speaker_label", "from", "author", "sender", "role")
_TEXTS = ("text", "content", "utterance", "sentence", "transcript")


def read(text: str, name: str) -> list[Line] | None:
    """Return None if the text is not JSON."""
    if not _OPENING.match(text):
        return None
    try:
        tree = json.loads(text)
    except (ValueError, RecursionError):
        raise PracticumError(
            f"{name} cannot be read, because its JSON is damaged. Export it again."
        ) from None
    if isinstance(tree, dict):
        tree = next((tree[key] for key in _LISTS if isinstance(tree.get(key), list)), [])
    Allowance(name).take("", len(tree))
    items = [(number, item) for number, item in enumerate(tree, 1) if isinstance(item, dict)]
    return [_line(number, item) for number, item in items]


def _line(number: int, item: dict[str, object]) -> Line:
    who = next((item[key] for key in _SPEAKERS if item.get(key) is not None), "")
    if isinstance(who, dict):
        who = who.get("nickname") or who.get("name") or ""
    said = next((item[key] for key in _TEXTS if key in item), None) or ""
    # Telegram cuts a message into pieces wherever it is bold or a link.
    pieces = said if isinstance(said, list) else [said]
    text = "".join(str(p.get("text", "") if isinstance(p, dict) else p) for p in pieces)
    start, end = (_seconds(item.get(key)) for key in ("start", "end"))
    speaker = f"Speaker {who}" if isinstance(who, int) else str(who)
    is_notice = item.get("type", "message") not in ("message", "Default", "Reply")
    return Line(number, text, "aside" if is_notice else "cue", speaker, start, end)


def _seconds(value: object) -> float | None:
    """Whole numbers are milliseconds to some services, so only fractions are trusted."""
    return value if isinstance(value, float) and 0 <= value < 1e6 else None
