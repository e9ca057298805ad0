"""Reading a transcript as people save them. Each kind of file has a reader that yields lines."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from practicum.core import textfile
from practicum.core.errors import PracticumError
from practicum.core.language import normalise
from practicum.core.transcripts import (
    aliases,
    archive,
    captions,
    cover,
    delimited,
    json_export,
    recording_files,
    times,
    timing,
)
from practicum.core.transcripts.dialogue import Dialogue, Turn
from practicum.core.transcripts.records import Allowance, Line, Transcript, Utterance
from practicum.core.transcripts.speakers import MAX_SPEAKERS
from practicum.core.transcripts.wording import is_analysis, is_note

MAX_BYTES = 20_000_000
MAX_TEXT_BYTES = 2_000_000
_UNREAD = {
    rb"%PDF": "is a PDF. Copy its text, and paste that or save it as plain text",
    rb"\xd0\xcf\x11\xe0": "is an old or locked Office file. Save it as .docx or .xlsx, with no password",
    rb"\{\\rtf": "is rich text. Save it as .docx or plain text",
    rb"(?i)(?:\xef\xbb\xbf)?\s{0,99}<(?:!doctype|html|\?xml)": "is a web page. Open it, copy its text, and paste that or save it as plain text",
}
_DASHES = str.maketrans({"–": "-", "—": "--"})
"""Undoes a word processor's dashes, which the classifier would read differently."""
_INVISIBLE = dict.fromkeys(
    [0xAD, 0x200B, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
)
_LINE_NUMBER = re.compile(r"(\d{1,5})[.):]?(?:\s|$)")
_MARKUP = re.compile(
    r"(?<![\w*])\*\*([^*]{1,300})\*\*(?![\w*])|<This message was edited>| \(edited\)$"
)
_TAG = re.compile(r"[\[(]([^\[\]()]{1,60})[\])]$")
_SKILL = re.compile(
    r"(?:open|closed)[\w -]{0,7} question|paraphras\w{1,3}|affirmation|summary|code"
    r"|(?:[\w-]{1,12} )?reflection(?: of \w{1,12})?",
    re.I,
)


def read(data: bytes, name: str) -> Transcript:
    unit, lines = _lines(data, name)
    allowance = Allowance(name)
    for line in lines:
        allowance.take(line.text, bool(line.text))
    dialogue = Dialogue(_unnumbered([line for line in map(_tidied, lines) if _matters(line)]))
    found = Transcript([], unit, set_aside=dialogue.set_aside, doubts=dialogue.doubts)
    turns = [turn for turn in dialogue.turns if any(line.text for line in turn.lines)]
    names, typos = aliases.unify([turn.label for turn in turns])
    for turn in turns:
        if turn.label in typos:
            line = next(line for line in turn.lines if line.text)
            mended = replace(line, text=f"{turn.label}: {line.text}")
            found.doubts.setdefault("mistyped", []).append(mended)
        if (utterance := _utterance(turn, names[turn.label], found)).text:
            found.utterances.append(utterance)
    said = ((names[turn.label], line) for turn in turns for line in turn.lines if line.text)
    found.stretches = timing.from_captions(said, lines)
    found.set_aside = [line for line in found.set_aside if any(map(str.isalnum, line.text))]
    for listed in (found.set_aside, *found.doubts.values()):
        listed.sort(key=lambda line: line.number)
    check_speakers(found, name)
    front = [line for line in found.set_aside if line.number <= turns[0].lines[0].number]
    found.stated = cover.stated_roles(front[: 2 * cover.MOST_LINES], found.speakers)
    return found


def _lines(data: bytes, name: str) -> tuple[str, list[Line]]:
    for opening, fault in _UNREAD.items():
        if re.match(opening, data):
            raise PracticumError(f"{name} {fault}.")
    if recording_files.is_recording(data):
        raise PracticumError(f"{name} is sound or video. Send it under “Code a recording”.")
    is_zip = data.startswith(b"PK\3\4")
    if len(data) > (most := MAX_BYTES if is_zip else MAX_TEXT_BYTES):
        kind = "a Word or Excel file" if is_zip else "text"
        raise PracticumError(
            f"{name} is over the limit of {most // 1_000_000} MB for {kind}. Split it up."
        )
    if is_zip:
        from practicum.core.transcripts import spreadsheet, word  # slow to import

        package, folders = archive.unpack(data, name)
        if "word" in folders:
            return "paragraph", word.read(package, name)
        if "xl" in folders:
            return "row", spreadsheet.read(package, name)
        raise archive.damaged(name)
    text = textfile.decode(data, name)
    if (segments := json_export.read(text, name)) is not None:
        return "segment", segments
    rows = text.split("\n")
    Allowance(name).take("", sum(bool(row.strip()) for row in rows))
    if (found := captions.read(text, name)) is None:
        found = delimited.read(text, name)
    return "line", list(_plain(rows)) if found is None else found


def _plain(rows: list[str]) -> Iterator[Line]:
    for index in range(1, len(rows) - 1):
        if rows[index].strip() == "—" and times.is_time(rows[index + 1].strip()):
            # A copy from Discord's page breaks `Name — time` over three lines.
            rows[index - 1 : index + 2] = [" ".join(rows[index - 1 : index + 2]), "", ""]
    for number, row in enumerate(rows, 1):
        if re.search(r"^\u200e?\[[^\]]{8,40}\] [^:]{1,60}: \u200e", row):
            # WhatsApp on an iPhone marks its own notices so, under a person's name.
            yield Line(number, row, "heading")
        elif len(row) > 2 and row[0] == row[-1] == '"' and re.match(r'"[^":]{1,40}: ', row):
            yield Line(number, row[1:-1].replace('""', '"'))  # a spreadsheet's only column
        elif row:
            yield Line(number, row)


def _tidied(line: Line) -> Line:
    cells = (" ".join(cell.split()) for cell in line.text.translate(_INVISIBLE).split("\t"))
    speaker = " ".join(normalise(line.speaker[:100]).split())
    return replace(line, text="\t".join(filter(None, cells)), speaker=speaker)


def _matters(line: Line) -> bool:
    return bool(line.text or line.speaker or line.kind == "heading")


def _unnumbered(lines: list[Line]) -> list[Line]:
    """Take off the numbers of a transcript in which every line has one."""
    found = [None if line.speaker else _LINE_NUMBER.match(line.text) for line in lines]
    numbers = [int(match[1]) for match in found if match]
    steps = sum(b == a + 1 for a, b in pairwise(numbers))
    if steps < 3 or 10 * steps < 6 * len(lines):
        return lines
    bare = (
        replace(x, text=x.text[m.end() :]) if m else x for x, m in zip(lines, found, strict=True)
    )
    return [line for line in bare if _matters(line)]


def _utterance(turn: Turn, speaker: str, found: Transcript) -> Utterance:
    text = _MARKUP.sub(r"\1", " ".join(line.text for line in turn.lines))
    text = " ".join(text.translate(_DASHES).split())
    tag = _TAG.search(text, max(len(text) - 70, 1))
    if tag and text[: tag.start()].endswith((". ", "? ", "! ")):
        kind = tag[1].partition(":")[0]
        remark, is_brief = Line(turn.lines[-1].number, tag[0], "aside"), len(kind.split()) <= 3
        if _SKILL.fullmatch(kind) or (is_brief and is_analysis(kind)):
            found.set_aside.append(remark)
            text = text[: tag.start()].rstrip()
        elif is_brief and is_note(kind):
            found.doubts.setdefault("unlabelled", []).append(remark)
    return Utterance(speaker, text, turn.lines[0].start, turn.lines[-1].end)


def check_speakers(found: Transcript, name: str) -> None:
    count = len(found.speakers)
    if not count:
        fault = (
            "holds no turns, because it names no speakers" if found.set_aside else "holds no turns"
        )
        raise PracticumError(
            f"{name} {fault}. It needs lines such as “Therapist: What brings you here?”, "
            "captions with names, or columns headed “speaker” and “text”."
        )
    if count == 1:
        raise PracticumError(f"{name} has only one speaker. It needs a counsellor and a client.")
    if count > MAX_SPEAKERS:
        raise PracticumError(
            f"{name} seems to have over {MAX_SPEAKERS} speakers. "
            "Check that each turn begins with its speaker, and nothing else."
        )
