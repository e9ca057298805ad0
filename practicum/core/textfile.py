"""Reading text files as people really save them."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import chardet

from practicum.core.errors import PracticumError

MAX_BYTES = 20_000_000
ENCODINGS = (
    "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be "
    "cp1252 mac-roman cp1256 cp1251 gb18030 big5 cp932 cp949"
).split()
"""What editors save. With every code page in the running, a short file's accents are misread."""
_TERMINAL_CODES = re.compile(rb"\x1b\[[\d;]*m|\x1a\Z")
_CONTROLS = bytes([*range(0x09), *range(0x0E, 0x20)])
_PASTED = re.compile(r"^```\w*$|\x1b\[[\d;]*m", re.M)
"""Code fences and colour codes, which come along with copied text."""


def read_text(path: Path, max_bytes: int = MAX_BYTES) -> str:
    """Return a file's text with plain newlines. The path `-` is standard input."""
    try:
        if str(path) == "-":
            data = sys.stdin.buffer.read(max_bytes + 1)
        else:
            with path.open("rb") as file:
                data = file.read(max_bytes + 1)
    except OSError as error:
        raise PracticumError(f"{path}: cannot be read: {error.strerror}.") from None
    if len(data) > max_bytes:
        raise PracticumError(f"{path}: is over the limit of {max_bytes:,} bytes. Split it up.")
    return decode(data, str(path))


def read_lines(stream: BinaryIO) -> Iterator[str]:
    """Yield lines as they arrive. A line over the limit is cut, and what follows it is kept."""
    line = stream.readline(MAX_BYTES)
    if str(_encoding(line)).startswith(("utf-16", "utf-32")):
        # Here a line does not end at the byte that `readline` stops at.
        yield from decode(line + stream.read(MAX_BYTES), "standard input").split("\n")
        return
    while line:
        typed = _TERMINAL_CODES.sub(b"", line).translate(None, _CONTROLS)
        yield from decode(typed, "standard input").removesuffix("\n").split("\n")
        while line and not line.endswith(b"\n"):
            line = stream.readline(MAX_BYTES)
        line = line and stream.readline(MAX_BYTES)


def decode(data: bytes, name: str) -> str:
    encoding = _encoding(_TERMINAL_CODES.sub(b"", data))
    if encoding is None or "\0" in (text := data.decode(encoding, "replace")):
        raise PracticumError(f"{name}: is not a text file. Save it as plain UTF-8 text.")
    text = re.sub(r"\r\n?", "\n", text.replace("\ufeff", "").replace("\xa0", " "))
    return _PASTED.sub("", text).rstrip("\x1a")


def _encoding(data: bytes) -> str | None:
    found = chardet.detect(
        data, max_bytes=MAX_BYTES, include_encodings=ENCODINGS, compat_names=False
    )
    return found["encoding"]
