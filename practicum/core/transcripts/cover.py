"""Cover sheets and legends: where they end, and whom they call the counsellor and the client."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise

from practicum.core.transcripts import aliases, speakers, times, wording
from practicum.core.transcripts.labels import Label, Style
from practicum.core.transcripts.records import Line, Role

MOST_LINES = 80
_DESCRIPTION = re.compile(r"\d\d[- ]years?[- ]old|pseudonym|\baged? \d\d|^_{3}", re.I)
_TITLES = {"transcript", "transcription", "verbatim", "dialogue"}
_PAIR = re.compile(r"([^=:(]{1,60}?) ?(?:[=:(]| [-–—] )(.{1,80})")


def extent(
    lines: Sequence[Line], labels: Sequence[Label | None], style: Style
) -> tuple[int, list[int]]:
    """Return how many lines come before the dialogue, and which turns could also be among them."""
    counts = Counter(label.key for label in labels if label and label.style == style)
    has_regulars = sum(count > 1 for count in counts.values()) > 1
    end = 0
    # Lines under a speaker's own label, which are turns unless more shows them to be a cover.
    entries: dict[int, Label] = {}
    turns: dict[int, Label] = {}
    for index, (line, label) in enumerate(zip(lines[:MOST_LINES], labels, strict=False)):
        is_above = label is not None and label.style in ("above", "bare")
        if line.kind in ("row", "cue") or (label and label.style == "chat"):
            break
        if wording.is_field(label.name if label else line.text):
            if (label and label.rest) or _TITLES.intersection(wording.words(line.text)):
                end, entries, turns = index + 1, {}, {}
        elif not label or wording.is_note(label.name) or not wording.could_be_name(label.name):
            continue
        elif is_above or (not times.without_times(label.rest) and counts[label.key] > 1):
            if label.style == style and (counts[label.key] > 1 or not has_regulars):
                break
        elif label.style != style or (
            counts[label.key] == 1 and (has_regulars or _is_entry(label))
        ):
            is_open = not turns and all(map(_is_full_entry, entries.values()))
            is_stray = is_open and has_regulars and _is_stray(label, counts)
            if is_stray or (not turns and _is_entry(label)):
                end, entries = index + 1, {}
        elif any(x.key == label.key for x in turns.values()) or any(
            x.name.casefold() == label.name.casefold() for x in entries.values()
        ):
            break
        elif _is_entry(label):
            (turns if turns else entries)[index] = label
        elif wording.is_person(label.name) and not (
            wording.is_personal(label.rest) or wording.is_greeting(label.rest)
        ):
            turns[index] = label  # `Client: Referred by his doctor.`, if more fields follow it
        else:
            break
    if entries and _is_cover(lines, entries, end):
        end, entries = max(entries) + 1, {}
    return end, [index for index, label in (entries | turns).items() if _is_entry(label)]


def _is_cover(lines: Sequence[Line], entries: dict[int, Label], end: int) -> bool:
    """`Client: Depressed` reads just like `Client: Sam`, so it takes two signs of a cover."""
    first, last = min(entries), max(entries)
    gaps = [b.number - a.number for a, b in pairwise(lines[last : last + 4])]
    signs = (
        len(entries) > 1,
        any(map(_is_full_entry, entries.values())),
        0 < end == first and lines[first].number == lines[first - 1].number + 1,
        len(gaps) > 1 and gaps[0] > min(gaps[1:]),
    )
    return sum(signs) > 1


def _is_full_entry(label: Label) -> bool:
    """Say whether an entry gives a role, an age or a name of several words."""
    value = label.rest[:200]
    is_described = wording.is_person(value) or _DESCRIPTION.search(value)
    return bool(is_described) or " " in re.split(r"[,(]", value)[0].strip()


def _is_stray(label: Label, counts: Counter[str]) -> bool:
    """Recognise a label that never comes back, as `Placement: East clinic`, unless it speaks."""
    is_spoken = wording.is_personal(label.rest) and wording.is_person(label.name)
    if counts[label.key] > 1 or is_spoken or "(" in label.name or _returns(label, counts):
        return False
    return bool(speakers.named_role(label.name)) or not wording.is_finished(label.rest)


def _returns(label: Label, counts: Counter[str]) -> bool:
    """Say whether the speaker goes on under a shorter label."""
    return any(aliases.shortens(key, label.name) for key in islice(counts, MOST_LINES))


def _is_entry(label: Label) -> bool:
    """Recognise `Client: Sam Reed`, `C: Counsellor` and `Client: a 42-year-old man`."""
    value = label.rest[:200]
    if wording.is_personal(value):
        return False
    first = re.split(r"[,(]", value)[0].strip(' "“”')
    if wording.is_person(value) or (wording.is_person(label.name) and _DESCRIPTION.search(value)):
        return True
    is_sentence = re.search(r"[a-z]{2}[.!]$|…|\.\.", value) or wording.is_greeting(value)
    is_code = len(label.name) <= 4 or label.name[-1].isdecimal()  # `NV: Nora Vale`
    is_full = wording.is_person(label.name) or "(" in value or (is_code and " " in first)
    return is_full and not is_sentence and wording.is_name(first) and first[0].isupper()


def stated_roles(lines: Iterable[Line], names: Sequence[str]) -> dict[str, Role]:
    """Keep only what is said of one speaker, and never contradicted."""
    found: dict[str, set[Role]] = {}
    for line in lines:
        for who, role in _statements(line.text[:400]):
            if len(meant := _meant(who, names)) == 1:
                found.setdefault(meant[0], set()).add(role)
    return {name: roles.pop() for name, roles in found.items() if len(roles) == 1}


def _statements(text: str) -> Iterator[tuple[str, Role]]:
    title, colon, rest = text.replace("*", "").partition(":")
    text = rest if colon and wording.is_field(title) else title + colon + rest
    for piece in re.split(r"[,;|\t]| and | (?=\w{1,12} ?=)", text):
        if not (pair := _PAIR.fullmatch(piece.strip(" ([.-•"))):
            continue
        sides = [pair[1], *re.split(r"[()]", pair[2])]
        sides = [side.strip(' :=-–"“”]') for side in sides if wording.words(side)]
        roles = {s: speakers.named_role(s) for s in sides if len(s) > 4 and wording.is_person(s)}
        if len(given := {role for role in roles.values() if role}) == 1:
            role = given.pop()
            yield from ((side, role) for side in sides if side not in roles)


def _meant(who: str, names: Sequence[str]) -> list[str]:
    same = [name for name in names if who.casefold() in aliases.forms(name)]
    return same or [n for n in names if aliases.shortens(n, who) or aliases.shortens(who, n)]
