"""Deciding who speaks at each moment, and whose each word is."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from practicum.core.models.transcription import Segment
from practicum.core.transcripts.channels import TICK, Flags, Floats
from practicum.core.transcripts.records import Stretch

Labels = NDArray[np.intp]
"""A speaker's number for each tick, from 0, and -1 where nobody speaks."""

CHANGE_IN_SPEECH = 5.0
CHANGE_AFTER_PAUSE = 1.0
"""What a change of speaker costs, where one clear tick counts 2."""
CHANGE_AFTER_WORD = {".": 0.5, "?": 0.5, "!": 0.5, ",": 3.0, "-": 3.0}
CHANGE_IN_CLAUSE = 7.0
"""In ticks of the wrong voice. Whisper's times are rough, but it ends a sentence where a turn ends."""
NAMING_SECONDS = 1.0


def runs(values: NDArray[Any]) -> list[tuple[int, int, int]]:
    """Return the start, end and value of each run of like values."""
    edges = [0, *(np.flatnonzero(values[1:] != values[:-1]) + 1).tolist(), len(values)]
    return [(start, end, int(values[start])) for start, end in pairwise(edges)]


def speakers_by_tick(evidence: Floats, is_speech: Flags) -> Labels:
    ticks, labels = np.flatnonzero(is_speech), np.full(len(is_speech), -1)
    costs = np.where(np.diff(ticks, prepend=-2) > 1, CHANGE_AFTER_PAUSE, CHANGE_IN_SPEECH)
    labels[ticks] = _best_path(evidence[ticks].tolist(), costs.tolist())
    return labels


def in_order(labels: Labels) -> Labels:
    """Number people by who first speaks for a second, which no transcriber's whim can change."""
    turns = [turn for turn in runs(labels) if turn[2] >= 0]
    turns.sort(key=lambda turn: (turn[1] - turn[0]) * TICK < NAMING_SECONDS)
    ordered = np.full_like(labels, -1)
    for number, person in enumerate(dict.fromkeys(person for _, _, person in turns)):
        ordered[labels == person] = number
    return ordered


def name_of(person: int) -> str:
    return f"Speaker {person + 1}"


def stretches(labels: Labels) -> list[Stretch]:
    return [Stretch(name_of(who), a * TICK, b * TICK) for a, b, who in runs(labels) if who >= 0]


def words_in(segments: Iterable[Segment]) -> list[Segment]:
    """Share a longer segment's time out evenly, where the transcriber gives none for each word."""
    words = []
    for segment in segments:
        said = segment.text.split()
        times = pairwise(np.linspace(segment.start, segment.end, len(said) + 1).tolist())
        words += [Segment(start, end, text) for (start, end), text in zip(times, said, strict=True)]
    return words


def turns(words: Sequence[Segment], labels: Labels) -> list[tuple[str, list[Segment]]]:
    people, heard, costs = labels.max() + 1, [], [0.0]
    for word in words:
        during = labels[int(word.start / TICK) : int(word.end / TICK) + 1]
        heard.append(np.bincount(during[during >= 0], minlength=people).tolist())
    for word, following in pairwise(words):
        cost = CHANGE_AFTER_WORD.get(word.text.rstrip("\"'”")[-1:], CHANGE_IN_CLAUSE)
        between = labels[int((word.start + word.end) / 2 / TICK) : int(following.end / TICK)]
        costs.append(min(cost, CHANGE_AFTER_WORD[","]) if (between < 0).any() else cost)
    owned = zip(_best_path(heard, costs), words, strict=True)
    return [
        (name_of(person), [word for _, word in run])
        for person, run in groupby(owned, lambda pair: pair[0])
    ]


def _best_path(gains: list[list[float]], costs: list[float]) -> list[int]:
    """Viterbi's algorithm, where `costs[n]` is paid for a change just before step `n`."""
    if not gains:
        return []
    totals, trail = gains[0], []
    for gain, cost in zip(gains[1:], costs[1:], strict=True):
        best = max(totals)
        leader, changed = totals.index(best), best - cost
        trail.append([n if total >= changed else leader for n, total in enumerate(totals)])
        totals = [max(total, changed) + more for total, more in zip(totals, gain, strict=True)]
    path = [totals.index(max(totals))]
    for came_from in reversed(trail):
        path.append(came_from[path[-1]])
    return path[::-1]
