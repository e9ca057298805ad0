import asyncio
import typing

import pytest

from practicum.bots import attachments, words
from practicum.bots.attachments import MAX_BYTES, TextFile
from practicum.core import languages
from practicum.core.catalogue import entries, say
from practicum.core.messages import Address, Incoming, Kind

MESSAGE = Incoming(
    id="1", address=Address(platform="p", user="u", chat="c"), kind="file", text="Read this"
)


def file(content, size=None, **more):
    async def fetch():
        if isinstance(content, Exception):
            raise content
        return await asyncio.Event().wait() if content is None else content

    stated = len(content) if isinstance(content, bytes) else 1
    return TextFile(stated if size is None else size, fetch, **more)


async def read(*files, hurry=None):
    return await attachments.read(MESSAGE, files, hurry or asyncio.Event())


async def test_files_are_enclosed_in_order_unless_the_person_typed_them():
    message = await read(
        file("یک".encode("utf-16")), file(b"**two**"), file(b"more", is_typed=True)
    )
    assert (message.kind, message.text, message.enclosed) == ("file", "Read this\nmore", "یک\ntwo")


@pytest.mark.parametrize(
    ("bad", "kind"),
    [
        (file(OSError("https://example.org/file/botSECRET/a")), "not_fetched"),
        (file(None), "not_fetched"),
        (file(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256))), "not_text"),
        (file(AssertionError("it is never asked for"), size=MAX_BYTES), "too_big"),
        (file(b"a" * (MAX_BYTES + 1), size=0), "too_big"),
    ],
)
async def test_a_bad_file_is_named_and_the_rest_is_still_read(bad, kind, monkeypatch, caplog):
    monkeypatch.setattr(attachments, "FETCH_SECONDS", 2.0)
    message = await read(file(b"good"), bad)
    assert (message.kind, message.text, message.enclosed) == (kind, "Read this", "good")
    assert "SECRET" not in caplog.text


async def test_hurry_ends_the_wait(monkeypatch):
    monkeypatch.setattr(attachments, "FETCH_SECONDS", 3600)
    monkeypatch.setattr(attachments, "HURRIED_SECONDS", 0)
    (hurry := asyncio.Event()).set()
    assert (await asyncio.wait_for(read(file(None), hurry=hurry), 90)).kind == "not_fetched"


async def test_a_long_file_keeps_its_last_line():
    message = await read(file(b"A day. " * 30_000 + b"Goodbye."))
    assert message.kind == "too_big" and message.enclosed.endswith("Goodbye.")
    assert len(message.text + message.enclosed) <= words.MAX_READ_CHARACTERS


@pytest.mark.parametrize("language", languages.codes())
def test_every_kind_has_its_own_answer_and_the_limits_are_the_real_ones(language):
    kinds = set(typing.get_args(Kind)) - {"text", "internal"}
    assert set(entries(language)["cannot_read"]) == kinds
    for kind in ("too_big", "not_fetched", "not_text"):
        assert "/crisis" in say(f"cannot_read.{kind}", language)
    too_big = say("cannot_read.too_big", language)
    assert f"{words.MAX_READ_CHARACTERS:,}" in too_big and f" {MAX_BYTES // 1000} " in too_big
