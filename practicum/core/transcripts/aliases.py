"""Seeing that two labels are one speaker: `Counselor (Nora)` and `Nora`, `T1` and `T2`, a typo."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from difflib import get_close_matches

from practicum.core.transcripts import wording

MOST_COMPARED = 200
"""Comparing every label with every other is for a handful of speakers, not for a stray file."""
MOST_IN_A_GROUP = 12
"""Up to so many, `Client 1`, `Client 2` and so on may be people who each speak once."""
_NUMBERED = re.compile(r"([^\W\d_][^\d]{0,40}?)[ .#_-]{0,2}\(?\d{1,4}[a-z]?[.)]?")
_BRACKETED = re.compile(r"([^()]{1,60}?) ?\(([^()]{1,60})\)")


def forms(name: str) -> set[str]:
    """Return the labels that `Counselor (Nora)` answers to."""
    match = _BRACKETED.fullmatch(name)
    return {form.casefold() for form in (name, *(match.groups() if match else ()))}


def shortens(short: str, full: str) -> bool:
    """Say whether one label is part of the other's name, or its initials."""
    parts, whole = wording.words(short), wording.words(wording.unbracketed(full))
    if not parts or parts == whole or re.search(r"\d|['’]s\b", short + full):
        return False
    initials = "".join(word[0] for word in whole)
    return set(parts) < set(whole) or "".join(parts) in (initials, initials[:1])


def unify(labels: Sequence[str]) -> tuple[dict[str, str], set[str]]:
    """Given the label of each turn, return every label's speaker, and the labels that are typos."""
    spellings: dict[str, str] = {}
    found = {label: spellings.setdefault(label.casefold(), label) for label in labels}
    typos: set[str] = set()
    for step in (_numbered, _bracketed, _shortened, _mistyped):
        said = [found[label] for label in labels]
        if step is not _numbered and len(set(said)) > MOST_COMPARED:
            break
        same = step(said)
        if step is _mistyped:
            typos = {label for label, name in found.items() if name in same}
        found = {
            label: spellings.setdefault(same.get(name, name).casefold(), same.get(name, name))
            for label, name in found.items()
        }
    return found, typos


def _numbered(said: Sequence[str]) -> dict[str, str]:
    """A number that keeps changing counts turns. One that comes back, as in `Speaker 1`, is a name."""
    stems = defaultdict(list)
    for label in said:
        if match := _NUMBERED.fullmatch(label):
            stems[match[1]].append(label)
    counting = {s: own for s, own in stems.items() if 3 * len(set(own)) > 2 * len(own) > 2}
    return {
        label: stem
        for stem, own in counting.items()
        if len(counting) > 1 or (wording.is_person(stem) and len(own) > _most_people(stem))
        for label in own
    }


def _most_people(role: str) -> int:
    is_counsellor = not (wording.COUNSELLORS | wording.HELPERS).isdisjoint(wording.words(role))
    return 2 if is_counsellor else MOST_IN_A_GROUP


def _bracketed(said: Sequence[str]) -> dict[str, str]:
    names = {label.casefold(): label for label in said}
    pairs = {label: m.groups() for label in names.values() if (m := _BRACKETED.fullmatch(label))}
    same = {}
    for label, (outside, inside) in pairs.items():
        if wording.is_manner(inside) and inside.casefold() not in names:
            same[label] = outside
    introduced = {label: pair for label, pair in pairs.items() if label not in same}
    claims = Counter(form.casefold() for pair in introduced.values() for form in pair)
    for label, pair in introduced.items():
        for form in map(str.casefold, pair):
            if claims[form] == 1 and form in names:
                same[names[form]] = label
    return {label: same.get(name, name) for label, name in same.items()}


def _shortened(said: Sequence[str]) -> dict[str, str]:
    """A speaker is named in full once, and from then on by a first name or initials."""
    counts, same = Counter(said), {}
    order = list(counts)
    for place, short in enumerate(order):
        full = [name for name in order[:place] if shortens(short, name)]
        if len(full) == 1 and counts[full[0]] == 1 and len(order) > 2:
            is_role = wording.is_person(full[0])
            if is_role or not (wording.is_person(short) or short in ("C", "P")):
                same[short] = full[0]
    return same


def _mistyped(said: Sequence[str]) -> dict[str, str]:
    """Mend only roles, and swapped letters: Mario is not Maria."""
    counts, same = Counter(said), {}
    for label, count in counts.items():
        if wording.is_person(label) or len(label) < 4 or not label.replace(" ", "").isalpha():
            continue
        commoner = {name.casefold(): name for name in counts if counts[name] >= count}
        del commoner[label.casefold()]
        for close in get_close_matches(label.casefold(), commoner, 1, 0.75):
            is_swap = sorted(close) == sorted(label.casefold()) and counts[commoner[close]] > count
            is_role = wording.is_person(close) and abs(len(close) - len(label)) < 3
            if (is_swap and count == 1) or (is_role and count < 3 and len(counts) > 2):
                same[label] = commoner[close]
    return same
