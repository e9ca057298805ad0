"""Talk time and silences, where the source says when each stretch of speech starts and ends."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Literal

from practicum.core.catalogue import say
from practicum.core.record import Record
from practicum.core.transcripts.records import Line, Role, Stretch

SILENCE_SECONDS = 3
PAUSE_SECONDS = 1
"""A shorter pause in one person's speech is part of their talk time."""

Side = Role | Literal["other"]


class Silence(Record):
    start: float
    seconds: float
    broken_by: Side


class Timing(Record):
    talk_time_share: float
    """The counsellor's share of the time for which they or the client speak."""
    counsellor_seconds: float
    client_seconds: float
    silence_over_seconds: float = SILENCE_SECONDS
    silences: list[Silence]
    longest_silence: Silence | None
    silences_broken_by: dict[Side, int]


def measure(stretches: Sequence[Stretch], roles: dict[str, Role]) -> Timing | None:
    """Someone who is left out has no talk time, but there is no silence while they speak."""
    ordered, silences = joined(stretches), []
    seconds: dict[Side, float] = {"counsellor": 0, "client": 0, "other": 0}
    reached: dict[Side, float] = {}
    for stretch in ordered:
        side: Side = roles.get(stretch.speaker) or "other"
        quiet_since = max(reached.values(), default=stretch.start)
        if (gap := round(stretch.start - quiet_since, 1)) > SILENCE_SECONDS:
            silences.append(Silence(start=round(quiet_since, 1), seconds=gap, broken_by=side))
        seconds[side] += max(stretch.end - max(stretch.start, reached.get(side, 0)), 0)
        reached[side] = max(reached.get(side, 0), stretch.end)
    if not (seconds["counsellor"] and seconds["client"]):
        return None
    return Timing(
        talk_time_share=round(
            seconds["counsellor"] / (seconds["counsellor"] + seconds["client"]), 3
        ),
        counsellor_seconds=round(seconds["counsellor"], 1),
        client_seconds=round(seconds["client"], 1),
        silences=silences,
        longest_silence=max(silences, key=lambda silence: silence.seconds, default=None),
        silences_broken_by={side: sum(s.broken_by == side for s in silences) for side in seconds},
    )


def joined(stretches: Iterable[Stretch]) -> list[Stretch]:
    found: list[Stretch] = []
    for each in sorted(stretches, key=lambda stretch: stretch.start):
        last = found[-1] if found else None
        if last and last.speaker == each.speaker and each.start - last.end < PAUSE_SECONDS:
            found[-1] = replace(last, end=max(last.end, each.end))
        else:
            found.append(each)
    return found


def from_captions(said: Iterable[tuple[str, Line]], lines: Iterable[Line]) -> list[Stretch]:
    """Two people in one cue share its time by their words. With any line untimed, return nothing."""
    starts = {line.end: line.start for line in lines if line.start is not None}

    def times(line: Line) -> tuple[float | None, float | None]:
        return starts.get(line.end) if line.start is None else line.start, line.end

    found = []
    for (start, end), run in groupby(said, lambda pair: times(pair[1])):
        if start is None or end is None or end < start:
            return []
        cue = [(speaker, len(line.text)) for speaker, line in run]
        pace = (end - start) / sum(length for _, length in cue)
        for speaker, length in cue:
            found.append(Stretch(speaker, start, start := start + pace * length))
    return found


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def in_words(timing: Timing) -> list[str]:
    talk = say(
        "review.timing.talk",
        share=timing.talk_time_share,
        counsellor=clock(timing.counsellor_seconds),
        client=clock(timing.client_seconds),
    )
    if not (longest := timing.longest_silence):
        return [talk, say("review.timing.no_silences", over=SILENCE_SECONDS)]
    breakers = (
        f"{count} by {say(f'review.timing.{side}')}"
        for side, count in timing.silences_broken_by.items()
        if count or side != "other"
    )
    return [
        talk,
        say(
            "review.timing.silences",
            over=SILENCE_SECONDS,
            count=len(timing.silences),
            breakers=", ".join(breakers),
        ),
        say(
            "review.timing.longest",
            seconds=longest.seconds,
            at=clock(longest.start),
            who=say(f"review.timing.{longest.broken_by}"),
        ),
    ]
