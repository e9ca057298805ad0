"""Finding which of a table's columns hold the dialogue, in Word, Excel or CSV."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from practicum.core.tables import HEADER_WITHIN_LINES
from practicum.core.transcripts import labels, speakers, wording

MAX_COLUMNS = 64
SAMPLE_ROWS = 200
COLUMNS = {
    "speaker": "speaker,interlocutor,role,speaker name,speaker label,speaker id,who,participant,"
    "name,author,sender,from,person,user,username,voice".split(","),
    "text": "text,utterance text,utterance,content,dialogue,transcript,message,said".split(","),
    "dialogue": "transcript id,dialogue id,conversation id,session id".split(","),
}


class Row(NamedTuple):
    number: int
    cells: list[str]
    is_banner: bool = False
    """Whether it is one cell merged across the table."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass
class Columns:
    speech: dict[int, str]
    """The columns that hold speech, each with the speaker that its heading names, if it does."""
    speaker: int | None = None
    first_row: int = 0
    headings: list[str] = field(default_factory=list)


def columns_of(rows: Sequence[Row]) -> Columns | None:
    sample = rows[:SAMPLE_ROWS]
    return headed(sample) or labelled(sample) or unheaded(sample) or _under_names(sample)


def headed(rows: Sequence[Row]) -> Columns | None:
    """Find a speaker's column beside a text column, or else a column for each side."""
    found = None
    for index, row in enumerate(rows[:HEADER_WITHIN_LINES]):
        headings = [heading_of(cell) for cell in row.cells]
        if (speaker := _speaker_column(headings)) is not None:
            body = rows[index + 1 :]
            text = _text_column(headings, body, speaker)
            is_plain = headings[speaker] != "name" or any(map(_is_speech, headings))
            if text is not None and is_plain:
                return Columns({text: ""}, speaker, index + 1, headings)
        sides = {c: h for c, h in enumerate(row.cells) if len(h) < 60 and wording.is_person(h)}
        roles = {speakers.named_role(heading) for heading in sides.values()}
        sides |= {
            column: heading
            for column, heading in enumerate(row.cells)
            if wording.is_reaction(heading[:60]) and speakers.named_role(heading) not in roles
        }
        is_repeat = found is not None and found.headings == headings
        if len(set(sides.values())) > 1 and not is_repeat:
            found = Columns(dict(sorted(sides.items())), None, index + 1, headings)
    return found


def labelled(rows: Sequence[Row]) -> Columns | None:
    """Find the column whose cells begin `Name:`. Of several, the first is what was really said."""
    for column in range(max((len(row.cells) for row in rows), default=0)):
        filled = [(i, row.cell(column)) for i, row in enumerate(rows) if row.cell(column)]
        found = [(i, name) for i, cell in filled for name in speakers_in(cell)]
        is_dialogue = len({name for _, name in found}) > 1 and _recur([n for _, n in found])
        if is_dialogue and 2 * len(found) >= len(filled):
            first = found[0][0]
            headings = [heading_of(cell) for cell in rows[first - 1].cells] if first else []
            return Columns({column: ""}, None, first, headings)
    return None


def unheaded(rows: Sequence[Row]) -> Columns | None:
    """Find a column of a few recurring names, and the first wordy column beside it."""
    width = max((len(row.cells) for row in rows), default=0)
    for column in range(width if width > 1 else 0):
        filled = [cell.rstrip(":") for row in rows if (cell := row.cell(column))]
        names = [cell for cell in filled if _is_speaker(cell) and not wording.is_finished(cell[3:])]
        notes = sum(len(cell) < 60 and wording.is_note(cell) for cell in filled)
        keys = [labels.Label(name, "", "given").key for name in names]
        if len(set(names)) < 2 or not _recur(keys) or 10 * (len(names) + notes) < 8 * len(filled):
            continue
        top = rows[0].cell(column)
        is_headed = filled.count(top) == 1 and not speakers.is_role(top)
        is_headed &= all(len(c) < 30 and not wording.is_finished(c) for c in rows[0].cells)
        if is_headed and wording.is_note(top) and not wording.is_field(top):
            continue
        wordy = [c for c in (*range(column + 1, width), *range(column)) if _is_wordy(rows, c)]
        if wordy:
            return Columns({wordy[0]: ""}, column, int(is_headed))
    return None


def _under_names(rows: Sequence[Row]) -> Columns | None:
    cells = rows[0].cells if len(rows) > 2 else []
    sides = {c: h for c, h in enumerate(cells) if _is_speaker(h) and _is_wordy(rows[1:], c)}
    is_named = len(sides) == 2 and all(map(wording.is_name, sides.values()))
    return Columns(sides, None, 1, [heading_of(cell) for cell in cells]) if is_named else None


def _speaker_column(headings: list[str]) -> int | None:
    spelled = (
        c for c, h in enumerate(headings) if re.fullmatch(r"(?:speaker|who) [a-z ]{2,20}", h)
    )
    return place if (place := column_of(headings, "speaker")) is not None else next(spelled, None)


def _text_column(headings: list[str], body: Sequence[Row], speaker: int) -> int | None:
    if (place := column_of(headings, "text")) is not None:
        return place
    wordy = [c for c in range(len(headings)) if c != speaker and _is_wordy(body, c)]
    speech = [c for c in wordy if _is_speech(headings[c])]
    plain = [c for c in wordy if not wording.is_note(headings[c])]
    return next(iter(speech or plain or wordy), None)


def _is_speech(heading: str) -> bool:
    is_note = wording.is_note(heading) and not wording.is_field(heading)
    return not is_note and not wording.SPEECH.isdisjoint(heading.split())


def column_of(headings: list[str], column: str) -> int | None:
    return next((headings.index(name) for name in COLUMNS[column] if name in headings), None)


def heading_of(heading: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", heading[:200].casefold()))


def _is_speaker(cell: str) -> bool:
    is_note = len(cell) > 60 or (wording.is_note(cell) and not wording.is_reaction(cell))
    return (
        not is_note
        and bool(wording.words(cell))
        and wording.could_be_name(cell)
        and ":" not in cell
    )


def speakers_in(cell: str) -> Iterator[str]:
    for part in cell.split("\n", 20)[:20]:
        label = labels.find(part) if ":" in cell.rstrip(": ") else None
        if label and label.style in ("colon", "chat") and _is_speaker(label.name):
            yield label.key if len(label.key) < 3 and speakers.is_role(label.key) else label.name


def _recur(names: Sequence[str]) -> bool:
    counts = Counter(names)
    return 2 * sum(n for name, n in counts.items() if n > 1 or speakers.is_role(name)) > len(names)


def _is_wordy(rows: Sequence[Row], column: int) -> bool:
    sizes = [len(wording.words(cell[:200])) for row in rows if (cell := row.cell(column))]
    return bool(sizes) and sum(sizes) >= 2 * len(sizes)


def looks_like_header(row: Row, above: Columns) -> bool:
    """Say whether a row begins a table of another kind than the one with these columns."""
    if above.speaker is not None:
        return not _is_speaker(row.cell(above.speaker).rstrip(":"))
    cells = [cell for column in above.speech if (cell := row.cell(column))]
    if not any(above.speech.values()):
        return not any(any(speakers_in(cell)) for cell in cells)
    return not all(wording.is_finished(cell) or len(cell) > 40 for cell in cells)
