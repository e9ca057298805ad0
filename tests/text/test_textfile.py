"""Files are read as they were written, whatever saved them."""

import io
import os

import pytest

from practicum.core.errors import PracticumError
from practicum.core.textfile import decode, read_lines

ENGLISH = "Client: I’m at the café – it costs £5.\n"
PERSIAN = "مراجع: چند وقت است که شب ها خوابم نمي برد.\n"
RUSSIAN = "Клиент: Я давно хочу бросить курить.\n"
CHINESE = "来访者：我一直想戒烟，但是总是做不到。\n"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
SAVED = [
    *((ENGLISH, encoding) for encoding in [*UNICODE, "cp1252", "mac-roman"]),
    *((PERSIAN, encoding) for encoding in [*UNICODE, "cp1256"]),
    (RUSSIAN, "cp1251"),
    (CHINESE, "gb18030"),
    ("PRACTICUM_COUNTRY=CH\nPRACTICUM_INSTITUTION_CONTACT=Café Zürich\n", "cp1252"),
]


@pytest.mark.parametrize("copies", [1, 200])
@pytest.mark.parametrize(("text", "encoding"), SAVED, ids=[encoding for _, encoding in SAVED])
def test_a_file_and_a_stream_give_back_what_was_saved(text, encoding, copies):
    data = (text * copies).replace("\n", "\r\n").encode(encoding)
    assert decode(data, "file") == text * copies
    assert list(filter(None, read_lines(io.BytesIO(data)))) == (text * copies).splitlines()


@pytest.mark.parametrize("before", ["", "NAME=", "plain words " * 30_000], ids=len)
@pytest.mark.parametrize("character", "é’ی中😀")
def test_utf8_with_one_other_character_is_exact(before, character):
    assert decode((before + character).encode(), "file") == before + character


@pytest.mark.parametrize("text", ["", "1", "pw+Zm9vYmFyYmF6-x", "~{<:Ky2;S{#,NpJ)~}", "OTTO: Hi\n"])
def test_ascii_is_exact(text):
    assert decode(text.encode(), "file") == text


def test_what_a_terminal_adds_is_dropped():
    assert decode(b"\x1b[31mT: Hi\x1b[0m\r\n\x1a", "file") == "T: Hi\n"
    typed = b"one\x07\n\n\x1b[1mtw\0o\x1b[0m\rthree"
    assert list(read_lines(io.BytesIO(typed))) == ["one", "", "two", "three"]


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", bytes(range(256)) * 4], ids=len)
def test_other_files_are_refused(data):
    with pytest.raises(PracticumError, match="photo: is not a text file"):
        decode(data, "photo")


@pytest.mark.timeout(60)
def test_a_line_is_read_before_the_next_is_written():
    source, sink = os.pipe()
    with open(source, "rb") as stream, open(sink, "wb", buffering=0) as keyboard:
        lines = read_lines(stream)
        for text in ("/agree", "", "سلام", "it’s me"):
            keyboard.write(f"{text}\n".encode())
            assert next(lines) == text
