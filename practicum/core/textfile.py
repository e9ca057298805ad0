"""Reading text files as people really save them."""

import codecs
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from practicum.core.errors import PracticumError

MAX_BYTES = 20_000_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
    if _encoding(line).startswith(("utf-16", "utf-32")):
        yield from decode(line + stream.read(MAX_BYTES), "standard input").split("\n")
        return
    while line:
        text = line.decode(_encoding(line.replace(b"\0", b"")), "replace").replace("\ufeff", "")
        yield from re.split(r"\r(?!\n|$)", text.replace("\0", ""))
        while line and not line.endswith(b"\n"):
            line = stream.readline(MAX_BYTES)
        line = line and stream.readline(MAX_BYTES)


def decode(data: bytes, name: str) -> str:
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise PracticumError(f"{name}: is not a text file. Save it as plain UTF-8 text.")
    text = re.sub(r"\r\n?", "\n", text.replace("\ufeff", "").replace("\xa0", " "))
    return _PASTED.sub("", text).rstrip("\x1a")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:400]
    if start[1::2].count(0) > len(start) / 8 > start[::2].count(0):
        return "utf-16-le"
    if start[::2].count(0) > len(start) / 8 > start[1::2].count(0):
        return "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # Windows' Persian code page spells whole words in high bytes; the Western one, a letter.
        if len(b"".join(re.findall(rb"[\x80-\xff]{3,}", data))) > len(data) / 10:
            return "cp1256"
        return (
            "mac-roman" if re.search(rb"[a-z]\xd5[a-z]|[\x81\x8d\x8f\x90\x9d]", data) else "cp1252"
        )
    return "utf-8"
