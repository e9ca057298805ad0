"""Working out from their names which speaker is the counsellor."""

import re
from collections.abc import Collection, Sequence
from typing import Literal

from practicum.core.errors import PracticumError

Role = Literal["counsellor", "client"]

_NAMES: dict[Role, frozenset[str]] = {
    "counsellor": frozenset(
        "therapist counsellor counselor t th ther co couns clinician practitioner interviewer "
        "doctor dr physician nurse coach helper provider psychologist psychotherapist trainee "
        "pharmacist volunteer".split()
    ),
    "client": frozenset("client patient cl pt caller interviewee seeker helpee".split()),
}
_EITHER = ("c", "p")
"""C is the client beside T, and the counsellor beside a patient. P may be the practitioner."""


class UnclearSpeakersError(PracticumError):
    def __init__(self, name: str, speakers: Sequence[str]) -> None:
        super().__init__(
            f"{name}: cannot tell which speaker is the counsellor: {', '.join(speakers[:8])}. "
            "Name them with --counsellor NAME."
        )
        self.speakers = speakers


def is_role(speaker: str) -> bool:
    return _role(speaker) is not None or _stem(speaker) in _EITHER


def roles(speakers: Sequence[str], name: str, counsellors: Collection[str] = ()) -> dict[str, Role]:
    """Return each speaker's role. Anyone else, such as an observer, is left out."""
    if len(speakers) < 2:
        raise PracticumError(f"{name}: has only one speaker. It needs a counsellor and a client.")
    known = {speaker: role for speaker in speakers if (role := _role(speaker))}
    if counsellors:
        return _as_told(speakers, known, name, counsellors)
    unknown = [speaker for speaker in speakers if speaker not in known]
    missing = [role for role in _NAMES if role not in known.values()]
    letters = [speaker for speaker in unknown if _stem(speaker) in _EITHER]
    rest = letters or unknown
    if len(missing) == 1 and len({_stem(s) if letters else s for s in rest}) == 1:
        return known | dict.fromkeys(rest, missing[0])
    if missing or letters:
        raise UnclearSpeakersError(name, speakers)
    return known


def _as_told(
    speakers: Sequence[str], known: dict[str, Role], name: str, counsellors: Collection[str]
) -> dict[str, Role]:
    wanted = {counsellor.strip().casefold() for counsellor in counsellors}
    if wanted - {speaker.casefold() for speaker in speakers}:
        raise PracticumError(f"{name}: has no such speaker. It has {', '.join(speakers[:8])}.")
    found: dict[str, Role] = {s: "counsellor" for s in speakers if s.casefold() in wanted}
    others = [speaker for speaker in speakers if speaker not in found]
    if not others:
        raise PracticumError(f"{name}: one of the speakers has to be the client.")
    clients = [speaker for speaker in others if known.get(speaker) == "client"] or others
    return found | dict.fromkeys(clients, "client")


def _stem(speaker: str) -> str:
    """Drop the turn numbers of `T1:`, `C1:`, `T2:`."""
    return re.sub(r"(?<![\d\s.])[\d\s.]+$", "", speaker.casefold())


def _role(speaker: str) -> Role | None:
    words = re.findall(r"[^\W\d_]+", speaker.casefold())
    # In a longer name, a short word is an initial.
    telling = {word for word in words if len(words) == 1 or len(word) > 4 or word == "dr"}
    found = [role for role, names in _NAMES.items() if telling & names]
    return found[0] if len(found) == 1 else None
