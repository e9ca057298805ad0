"""Discord reads every message as Markdown. Escaping keeps text as text."""

import re

from practicum.bots import parts

TEXT_UNITS = 2000
_MARKS = re.compile(
    r"(?P<link>https?://[^\s<>*|`\[\]\\]+)"
    r"|[\\*_~|`\[<]"
    r"|^(?P<indent> *)(?P<opener>[#>+-])"
    r"|^(?P<number> *\d+)\.(?= )",
    re.MULTILINE,
)


def escape(text: str) -> str:
    def escaped(found: re.Match[str]) -> str:
        before = found["indent"] or found["number"] or ""
        return found["link"] or f"{before}\\{found[0][-1]}"

    return _MARKS.sub(escaped, text)


def texts(text: str) -> list[str]:
    """Split first and escape each part, so that no cut separates a mark from its backslash."""
    # Escaping at most doubles a text, so the last limit always fits.
    for limit in (TEXT_UNITS, TEXT_UNITS * 9 // 10, TEXT_UNITS // 2):
        found = [escape(part) for part in parts.split(parts.directed(text), limit)]
        if all(parts.units(part) <= TEXT_UNITS for part in found):
            break
    return found or ["…"]
