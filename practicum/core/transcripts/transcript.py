"""Reading a transcript as people save them: a table, `Name: text` lines, captions or a Word file."""

import html
import io
import re
import zipfile
import zlib
from collections import Counter
from dataclasses import dataclass

from practicum.core import textfile
from practicum.core.errors import PracticumError
from practicum.core.language import normalise
from practicum.core.tables import SEPARATORS, read_table
from practicum.core.transcripts.speakers import is_role

MAX_BYTES = 1_000_000
MAX_WORD_BYTES = 20_000_000
"""The most that a Word file's text may unpack to."""
COLUMNS = {
    "speaker": ("interlocutor", "role", "speaker name", "speaker id", "who", "participant", "name"),
    "text": ("utterance text", "utterance", "content", "dialogue", "transcript", "message", "said"),
}
_DIALOGUE = {"transcript id": ("dialogue id", "conversation id", "session id")}
_DASHES = str.maketrans({"–": "-", "—": "--"})
"""Undoes a word processor's dashes, which the classifier would read differently."""
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_CLOCK = r"[\[(]?\d{1,2}(?::\d\d){1,2}(?:[.,]\d{1,3})?(?: ?[ap]m)?[\])]?"
_CUE = re.compile(rf"{_CLOCK}(?:\s*(?:-+>|[-–])\s*{_CLOCK}.*)?|\d+|WEBVTT.*|[-=_*]{{3,}}|#.*", re.I)
_LEAD = re.compile(rf"^(?:{_CLOCK}\s*[-–]?\s*|\d{{1,4}}[.):]?\s+|[-•*>]\s+)+", re.I)
_NAME = r"[^\W\d_][\w.'’ -]{0,39}?(?: ?\([^\W\d][^()]{0,30}\))?"
_LABELLED = (
    re.compile(r"<v(?:\.\S+)? ([^>]{1,60})>(.*?)(?:</v>)?", re.I),
    re.compile(rf"({_NAME})\s+{_CLOCK}()", re.I),
    re.compile(
        rf"[*_\[]{{0,2}}({_NAME})[*_\]]{{0,2}}(?: ?{_CLOCK})? ?[:：\t](?:\*\*|__)?(.*)", re.I
    ),
)
_LOOSELY_LABELLED = re.compile(rf"\[({_NAME})\](.*)|({_NAME}) [-–—] (.*)|({_NAME})()")


@dataclass
class Utterance:
    speaker: str
    text: str


def read(data: bytes, name: str) -> list[Utterance]:
    if len(data) > MAX_BYTES:
        raise PracticumError(f"{name}: is over the limit of {MAX_BYTES:,} bytes. Split it up.")
    text = _word_text(data, name) if data.startswith(b"PK\3\4") else textfile.decode(data, name)
    text = _COLOUR.sub("", text)
    found = _from_table(text, name)
    if found is None:
        found = _from_lines(text)
    spellings: dict[str, str] = {}
    for utterance in found:
        speaker = " ".join(normalise(utterance.speaker).rstrip(": ").split())
        utterance.speaker = spellings.setdefault(speaker.casefold(), speaker)
        utterance.text = " ".join(utterance.text.translate(_DASHES).split())
    found = [utterance for utterance in found if utterance.text]
    if not found:
        raise PracticumError(
            f"{name}: holds no turns. It needs `speaker` and `text` columns, "
            "or lines such as `Therapist: What brings you here?`."
        )
    return found


def _from_table(text: str, name: str) -> list[Utterance] | None:
    rows = read_table(text, name, COLUMNS)
    if rows is None:
        return _from_bare_table(text, name)
    several = read_table(text, name, COLUMNS | _DIALOGUE) or []
    if len({row.cells["transcript id"] for row in several} - {""}) > 1:
        raise PracticumError(f"{name}: holds several transcripts. Save each in a file of its own.")
    found: list[tuple[str, list[str]]] = []
    for row in rows:
        if row.problem:
            raise PracticumError(f"{name}:{row.line}: {row.problem}.")
        if row.cells["speaker"]:
            found.append((row.cells["speaker"], [row.cells["text"]]))
        elif found:
            found[-1][1].append(row.cells["text"])
        elif row.cells["text"]:
            raise PracticumError(f"{name}:{row.line}: has no speaker. Fill it in.")
    return _joined(found)


def _from_bare_table(text: str, name: str) -> list[Utterance] | None:
    """Take a table with no header if most of its lines begin with a role."""
    lines = [line for line in text.split("\n") if line.strip()]
    for separator in SEPARATORS.replace("\t", ""):
        firsts = [line.split(separator)[0].strip('" ') for line in lines if separator in line]
        if 2 * sum(first.isalpha() and is_role(first) for first in firsts) > len(lines):
            return _from_table(f"speaker{separator}text\n{text}", name)
    return None


def _from_lines(text: str) -> list[Utterance]:
    lines = [line.strip() for line in text.split("\n")]
    is_captions = "-->" in text
    kept = [
        line
        for line, following in zip(lines, [*lines[1:], ""], strict=True)
        if line and not (is_captions and "-->" in following)
    ]
    # A number alone is a page's or a cue's, unless it finishes a sentence that was wrapped.
    kept = [
        line for line in kept if not _CUE.fullmatch(line) or (line.isdecimal() and not is_captions)
    ]
    labels = [_label(line) for line in kept]
    counts = Counter(label.speaker.casefold() for label in labels if label)
    regulars = {name for name, count in counts.items() if count > 1 or is_role(name)}
    found: list[tuple[str, list[str]]] = []
    for line, label in zip(kept, labels, strict=True):
        is_between_turns = bool(found) and found[-1][1][-1].endswith((".", "?", "!"))
        if label and (
            label.speaker.casefold() in regulars
            or (label.speaker.istitle() and (is_between_turns or len(regulars) < 2))
        ):
            found.append((label.speaker, [label.text]))
        elif found and not (line.isdecimal() and is_between_turns):
            found[-1][1].append(line)
    return _joined(found)


def _joined(turns: list[tuple[str, list[str]]]) -> list[Utterance]:
    return [Utterance(speaker, " ".join(pieces)) for speaker, pieces in turns]


def _label(line: str) -> Utterance | None:
    line = _LEAD.sub("", line)
    for pattern in _LABELLED:
        if (match := pattern.fullmatch(line)) and _is_name(match[1]):
            return Utterance(match[1].strip(), re.sub(rf"^\s*(?=[\[(]){_CLOCK}", "", match[2]))
    if match := _LOOSELY_LABELLED.fullmatch(line):
        speaker, text = (group for group in match.groups() if group is not None)
        is_plain = line[0] == "[" or (len(speaker) > 2 and speaker[0].isupper())
        if (is_plain or (text and speaker in "TCP")) and speaker.isalpha() and is_role(speaker):
            return Utterance(speaker, text)
    return None


def _is_name(label: str) -> bool:
    """Tell `Dr van Dijk:` from a wrapped line such as `and then I said:`."""
    words = re.sub(r"\([^()]*\)", "", label).split()
    if not words:
        return False
    if len(words) == 1 or (len(words) == 2 and words[1].isdecimal()):
        return True
    return len(words) <= 4 and all(not w[0].islower() or is_role(w) for w in (words[0], words[-1]))


def _word_text(data: bytes, name: str) -> str:
    try:
        with (
            zipfile.ZipFile(io.BytesIO(data)) as archive,
            archive.open("word/document.xml") as file,
        ):
            xml = file.read(MAX_WORD_BYTES + 1).decode(errors="replace")
    except (KeyError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        raise PracticumError(f"{name}: is neither text nor Word. Save it as CSV or text.") from None
    if len(xml) > MAX_WORD_BYTES:
        raise PracticumError(f"{name}: is too long. Split it up.")
    pieces, in_cell = [], False
    for tag, text in re.findall(r"<(/?w:(?:t|p|tc|tr|br|tab(?=/)))\b[^<>]*>([^<]*)", xml):
        in_cell = tag == "w:tc" or (in_cell and tag != "/w:tc")
        breaks = dict.fromkeys(("/w:p", "w:br"), " " if in_cell else "\n")
        marks = breaks | {"w:t": html.unescape(text), "w:tab": "\t", "/w:tc": "\t", "/w:tr": "\n"}
        pieces.append(marks.get(tag, ""))
    return "".join(pieces)
