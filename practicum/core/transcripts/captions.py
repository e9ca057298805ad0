"""Reading WebVTT, SRT and SBV captions."""

import html
import re
from collections.abc import Iterator

import webvtt

from practicum.core.errors import PracticumError
from practicum.core.transcripts.records import Line

_TIME = r"\d{1,3}:[\d:]{1,5}[.,]\d{1,3}"
_FORMATS = {
    "vtt": re.compile("WEBVTT"),
    "srt": re.compile(rf"\d{{1,6}} {{0,9}}\n{_TIME} {{0,9}}--> {{0,9}}\d{{1,3}}:[\d:]{{3,5}},"),
    "sbv": re.compile(rf"{_TIME},{_TIME} {{0,9}}\n"),
}
_TIMING = re.compile(rf"{_TIME} {{0,9}}(?:-->|,) {{0,9}}{_TIME}")
_VOICE = re.compile(r"<v(?:\.[\w.-]{1,60})?\s([^<>]{1,100})>", re.I)
_TAG = re.compile(
    r"</?(?:[ibuvc]|ruby|rt|lang|font|span)(?:[.\s][^<>]{0,100})?>|<[\d:.]{5,14}>|\{\\[^{}]{1,40}\}",
    re.I,
)
"""Only tags: the library would also take out the middle of `<5 drinks, never >8`."""
_ARROW = "--&gt;"


def read(text: str, name: str) -> list[Line] | None:
    """Return None if the text is not captions."""
    kind = next((k for k, pattern in _FORMATS.items() if pattern.match(text.lstrip())), None)
    if kind is None:
        return None
    rows = [(number, row.strip()) for number, row in enumerate(text.split("\n"), 1)]
    rows = rows[next(index for index, (_, row) in enumerate(rows) if row) :]
    # An arrow that somebody said would otherwise begin a new cue.
    safe = [row if _TIMING.match(row) else row.replace("-->", _ARROW) for _, row in rows]
    try:
        cues = webvtt.from_buffer(safe, format=kind).captions
    except (webvtt.errors.MalformedFileError, webvtt.errors.MalformedCaptionError):
        raise PracticumError(
            f"{name} cannot be read, because its captions are damaged. Export them again."
        ) from None
    return list(_lines(cues, [(n, row) for (n, _), row in zip(rows, safe, strict=True)], name))


def _lines(cues: list[webvtt.Caption], rows: list[tuple[int, str]], name: str) -> Iterator[Line]:
    """Walk the file beside its cues, to number their lines and to see what the library passed over."""
    place, passed = 0, []
    for cue in cues:
        start = cue.start_time.in_milliseconds() / 1000
        end = cue.end_time.in_milliseconds() / 1000
        for index, said in enumerate(cue.lines):
            while place < len(rows) and not (
                rows[place][1] == said and (index or _follows_timing(rows, place))
            ):
                passed.append(place)
                place += 1
            number = rows[min(place, len(rows) - 1)][0]
            place += 1
            first, *voiced = _VOICE.split(said)
            for voice, words in [("", first), *zip(voiced[::2], voiced[1::2], strict=True)]:
                plain = html.unescape(_TAG.sub("", words)).strip()
                if voice or plain.strip("- "):
                    is_first = bool(voice) or index == 0
                    who = html.unescape(voice).strip()
                    yield Line(number, plain, "cue", who, start if is_first else None, end)
    yield from _passed_over(rows, [*passed, *range(place, len(rows))], name)


def _follows_timing(rows: list[tuple[int, str]], place: int) -> bool:
    return any(_TIMING.match(row) for _, row in rows[max(place - 3, 0) : place])


def _passed_over(rows: list[tuple[int, str]], places: list[int], name: str) -> Iterator[Line]:
    is_note = False
    for place in places:
        number, row = rows[place]
        following = rows[place + 1][1] if place + 1 < len(rows) else ""
        if place == 0 or not rows[place - 1][1]:
            is_note = row.startswith(("WEBVTT", "NOTE", "STYLE", "REGION"))
        if not row or row == "WEBVTT" or _TIMING.match(row):
            continue
        if is_note:
            yield Line(number, row.replace(_ARROW, "-->"), "aside")
        elif re.match(r"\d{1,3}:", row) and "->" in row.replace(_ARROW, "->"):
            raise PracticumError(
                f"{name}, line {number}: this caption's times are damaged. Mend them."
            )
        elif not _TIMING.match(following) and not row.isdecimal():
            if _VOICE.search(row) or _follows_timing(rows, place):
                raise PracticumError(
                    f"{name}, line {number}, is not part of any caption. Mend its times."
                )
            yield Line(number, row, "aside")
