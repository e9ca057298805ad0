"""Reading the public corpora, each in one fixed, shuffled order."""

import csv
import hashlib
import io
import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby, islice
from pathlib import Path
from typing import TypeVar

from benchmarks.studies.study import Row, locate
from practicum.core.errors import PracticumError
from practicum.core.language import excerpt
from practicum.core.safety.screen import screen
from practicum.core.textfile import read_text

UTTERANCE_CHARACTERS = 240
QUESTION_CHARACTERS = 600
FEWEST_WORDS = 4
T = TypeVar("T")


@dataclass(frozen=True)
class Moment:
    """A point in a real session, just before the client answers."""

    topic: str
    earlier: list[str]
    """What the client said before these four turns, as a profile."""
    turns: list[str]
    """Client, counsellor, client, counsellor."""
    states: list[str]
    """The experts' labels for the client's two turns."""
    reply: str
    state: str


@dataclass(frozen=True)
class Thought:
    situation: str
    thought: str
    reframes: list[str]


@dataclass(frozen=True)
class Choice:
    question: str
    options: list[str]
    answer: int


def sample(items: Iterable[T], size: int, keep: Callable[[T], bool] = bool) -> dict[str, T]:
    """Key and order the items by their hash, so that a run resumes only on the very same ones."""
    keyed = {hashlib.sha256(repr(item).encode()).hexdigest()[:12]: item for item in items}
    return dict(islice(((key, keyed[key]) for key in sorted(keyed) if keep(keyed[key])), size))


def records(file: Path, columns: Sequence[str]) -> list[Row]:
    """Read JSON lines, or a CSV table."""
    text = read_text(file)
    try:
        if file.suffix == ".jsonl":
            found = [json.loads(line) for line in text.split("\n") if line.strip()]
        else:
            found = list(csv.DictReader(io.StringIO(text)))
    except (ValueError, csv.Error):
        raise PracticumError(f"{file}: is neither JSON lines (.jsonl) nor a CSV table.") from None
    for number, row in enumerate(found, 1):
        if not isinstance(row, dict) or any(row.get(column) is None for column in columns):
            raise PracticumError(f"{file}: record {number} needs {', '.join(columns)}.")
    return found


def moments(data: Path, size: int) -> dict[str, Moment]:
    columns = ("transcript_id", "topic", "interlocutor", "utterance_text", "client_talk_type")
    rows, found = records(locate(data, "AnnoMI-simple.csv"), columns), []
    for _, group in groupby(rows, lambda row: row["transcript_id"]):
        session = list(group)
        texts = [excerpt(row["utterance_text"], UTTERANCE_CHARACTERS) for row in session]
        labels = [row["client_talk_type"] for row in session]
        is_client = [row["interlocutor"] == "client" for row in session]
        for n in range(4, len(session)):
            alternates = is_client[n - 4 : n + 1] == [True, False, True, False, True]
            is_spoken = min(len(texts[n - 1].split()), len(texts[n].split())) >= FEWEST_WORDS
            if alternates and is_spoken and all(texts[n - 4 : n]):
                said = [texts[i] for i in range(n - 4) if is_client[i]]
                earlier = sorted(said, key=len, reverse=True)[:2]
                states = [labels[n - 4], labels[n - 2]]
                topic = session[n]["topic"].strip()
                found.append(Moment(topic, earlier, texts[n - 4 : n], states, texts[n], labels[n]))
    return sample(found, size)


def thoughts(data: Path, size: int) -> dict[str, Thought]:
    reframes = defaultdict(list)
    for row in records(locate(data, "reframing_dataset.csv"), ("situation", "thought", "reframe")):
        reframes[row["situation"], row["thought"]].append(row["reframe"])
    return sample((Thought(*case, texts) for case, texts in reframes.items()), size)


def questions(data: Path, size: int) -> dict[str, str]:
    """Leave out what the risk screen stops, since no model would answer that."""
    texts = (
        " ".join(r["text"].split()) for r in records(locate(data, "questions.jsonl"), ["text"])
    )
    return sample(texts, size, lambda t: 0 < len(t) <= QUESTION_CHARACTERS and not screen(t))


def choices(file: Path, size: int) -> dict[str, Choice]:
    options, found = [f"option{number}" for number in range(1, 5)], []
    for number, row in enumerate(records(file, ("question", *options, "answer")), 1):
        if (answer := str(row["answer"]).strip()) not in ("1", "2", "3", "4"):
            raise PracticumError(f"{file}: record {number} needs an answer from 1 to 4.")
        found.append(Choice(row["question"], [str(row[name]) for name in options], int(answer)))
    return sample(found, size)
