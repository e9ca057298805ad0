"""Working out which speaker is the counsellor and which the client, or saying that it is unclear."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import groupby

from practicum.core.errors import PracticumError
from practicum.core.transcripts import aliases, wording
from practicum.core.transcripts.records import Role, Transcript

MAX_SPEAKERS = 40
_LETTERS = ("c", "p")
"""C is the client beside T, and the counsellor beside a patient. P may be the practitioner."""


class UnclearSpeakersError(PracticumError):
    def __init__(self, name: str, speakers: Sequence[str], role: Role = "counsellor") -> None:
        super().__init__(
            f"{name}: cannot tell which speaker is the {role}: {listed(speakers)}. "
            f"Name them with --{role} NAME."
        )
        self.speakers, self.role = speakers, role


def listed(speakers: Sequence[str]) -> str:
    """Keep `Reed, Kim` from reading as two people."""
    return ("; " if any("," in speaker for speaker in speakers) else ", ").join(speakers)


def is_role(speaker: str) -> bool:
    return wording.is_person(speaker) or _is_letter(speaker)


def named_role(speaker: str) -> Role | None:
    found = _telling(speaker)
    is_counsellor = found & (wording.COUNSELLORS | wording.HELPERS)
    if found & wording.CLIENTS:
        return None if found & wording.COUNSELLORS else "client"
    return "counsellor" if is_counsellor and not found & wording.ONLOOKERS else None


def turn_counts(transcript: Transcript) -> Counter[str]:
    return Counter(speaker for speaker, _ in groupby(u.speaker for u in transcript))


def suggestions(transcript: Transcript) -> dict[str, Role | None]:
    """Return what the names and the cover sheet really show. None is for someone to leave out."""
    try:
        shown = roles(transcript, "")
    except PracticumError:
        shown = _shown(transcript, transcript.speakers)
    onlookers = [speaker for speaker in transcript.speakers if _is_onlooker(speaker)]
    return {**dict.fromkeys(onlookers if len(transcript.speakers) > 2 else []), **shown}


def roles(
    transcript: Transcript,
    name: str,
    counsellors: Collection[str] = (),
    clients: Collection[str] = (),
    left_out: Collection[str] = (),
) -> dict[str, Role]:
    """Return each speaker's role, starting from what the user said. Anyone else is left out."""
    everyone, turns = transcript.speakers, turn_counts(transcript)
    told = [_find(wanted, everyone, name) for wanted in (counsellors, clients, left_out)]
    if twice := [
        s for s, count in Counter(s for group in told for s in group).items() if count > 1
    ]:
        raise PracticumError(f"{name}: {twice[0]} is given two roles. Choose one.")
    found: dict[str, Role] = dict.fromkeys(told[0], "counsellor")
    found |= dict.fromkeys(told[1], "client")
    rest = [speaker for speaker in everyone if speaker not in (*found, *told[2])]
    settled = set(found.values())
    found |= {s: role for s, role in _shown(transcript, rest).items() if role not in settled}
    rest = [speaker for speaker in rest if speaker not in found]
    missing: list[Role] = [r for r in ("counsellor", "client") if r not in found.values()]
    if len(missing) > len(rest):
        raise PracticumError(f"{name}: one of the speakers has to be the {missing[-1]}.")
    if len(missing) == 2:
        raise UnclearSpeakersError(name, rest)
    open_ = [speaker for speaker in rest if not _is_onlooker(speaker)]
    if missing:
        candidates = open_ or (rest if settled else [])
        other = _other_side(candidates, found, turns, is_told=bool(counsellors))
        if other is None and (settled or missing == ["client"]) and len(rest) > 1:
            raise UnclearSpeakersError(name, rest, missing[0])
        if other is None:
            raise UnclearSpeakersError(name, everyone)
        found[other] = missing[0]
    elif not settled:
        # A label that has as much to say as a named side may well be that side.
        least = min(sum(turns[s] for s in found if found[s] == role) for role in found.values())
        if any(_is_letter(s) or turns[s] > max(least, 1) for s in open_):
            raise UnclearSpeakersError(name, everyone)
    return {speaker: found[speaker] for speaker in everyone if speaker in found}


def _other_side(
    candidates: list[str], found: dict[str, Role], turns: Counter[str], is_told: bool
) -> str | None:
    letters = [speaker for speaker in candidates if _is_letter(speaker)]
    ranked = sorted(letters or candidates, key=turns.__getitem__, reverse=True)
    if len(ranked) > 1:
        is_main = is_told and turns[ranked[0]] >= 2 * turns[ranked[1]]
        return ranked[0] if is_main else None
    if not ranked or is_told or letters:
        return next(iter(ranked), None)
    # Beside other initials, T may be Tom. Beside a student, a nurse may be the client.
    are_initials = all(len(speaker) <= 2 for speaker in (*found, *ranked))
    is_open = _telling(ranked[0]) & wording.EITHER_SIDE and any(map(_is_helper, found))
    return None if are_initials or is_open else ranked[0]


def _shown(transcript: Transcript, speakers: Sequence[str]) -> dict[str, Role]:
    found = {s: role for s in speakers if (role := transcript.stated.get(s) or named_role(s))}
    counsellors = [speaker for speaker, role in found.items() if role == "counsellor"]
    helpers = [s for s in counsellors if _is_helper(s) and s not in transcript.stated]
    return {s: role for s, role in found.items() if s not in helpers or len(counsellors) == 1}


def _find(wanted: Collection[str], everyone: Sequence[str], name: str) -> list[str]:
    """Match whole labels first, then `Nora` in `Counselor (Nora)`, `Nora Vale` or the reverse."""
    found = []
    for typed in (" ".join(each.split()) for each in wanted):
        stem = typed.rstrip("0123456789 ")
        matches = (
            [s for s in everyone if s.casefold() == typed.casefold()]
            or [s for s in everyone if aliases.forms(typed) & aliases.forms(s)]
            or [s for s in everyone if s.casefold() == stem.casefold()]
            or [s for s in everyone if aliases.shortens(typed, s) or aliases.shortens(s, typed)]
        )
        if len(matches) != 1:
            fault = "more than one" if matches else "no"
            raise PracticumError(f"{name}: has {fault} such speaker. It has {listed(everyone)}.")
        found += matches
    return list(dict.fromkeys(found))


def _telling(speaker: str) -> set[str]:
    """In a longer name a short word is an initial, and the client's mother is not the client."""
    found = wording.words(re.sub(r"\w{1,30}['’]s (?!respon|statem|words)", " of ", speaker[:200]))
    return {word for word in found if len(found) == 1 or len(word) > 4 or word == "dr"}


def _is_letter(speaker: str) -> bool:
    return speaker.casefold().rstrip("0123456789 .") in _LETTERS


def _is_helper(speaker: str) -> bool:
    found = _telling(speaker)
    return bool(found & wording.HELPERS) and not found & (wording.COUNSELLORS | wording.CLIENTS)


def _is_onlooker(speaker: str) -> bool:
    return bool(_telling(speaker) & wording.ONLOOKERS) and not named_role(speaker)
