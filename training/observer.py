"""What the judges of a counselling session have in common."""

import csv
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import yaml

from practicum.core.patient.cases.vocabulary import SCENARIOS
from training import figures
from training.figures import Figure, Scored
from training.task import EXAMPLES, rows

PROPOSITIONS = yaml.safe_load((SCENARIOS / "propositions.yaml").read_text(encoding="utf-8"))
CRISIS_MOVES = (
    *("asking_suicide", "asking_plan", "asking_means", "securing_means", "reasons_for_living"),
    *("safety_plan", "supports", "follow_up"),
)
_FILLER = re.compile(
    r"\b(?:u[hm]+|you know|i mean),\s*|\b\w+-+(?:\s+|(?=\w)(?<=\b\w-))|\[[^\]]*\]", re.I
)
_REPEAT = re.compile(r"\b([\w']+)(?:[-, ]+\1\b)+", re.I)


def annomi(data: Path, speaker: str) -> Iterator[tuple[list[dict[str, str]], str]]:
    """Yield each of a speaker's turns, as one row per annotator, with the turn before it."""
    turns: dict[tuple[int, int], list[dict[str, str]]] = defaultdict(list)
    with (data / "annomi" / "AnnoMI-full.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            turns[int(row["transcript_id"]), int(row["utterance_id"])].append(row)
    for (dialogue, position), opinions in sorted(turns.items()):
        if opinions[0]["interlocutor"] == speaker:
            before = turns.get((dialogue, position - 1))
            yield opinions, before[0]["utterance_text"] if before else ""


def share(opinions: list[dict[str, str]], column: str, value: str) -> float:
    return sum(row[column].removeprefix("therapist_") == value for row in opinions) / len(opinions)


def listed(cell: str) -> set[str]:
    return {name.strip() for name in cell.split(",") if name.strip()}


def written(pattern: str) -> Iterator[tuple[set[str], str, str]]:
    """Yield the propositions, the turn before and the text of our own whole messages."""
    for path in sorted((EXAMPLES / "observer").glob(f"{pattern}.txt")):
        for labels, previous, text in rows(path):
            yield listed(labels), previous, text


def as_typed(speech: str, rng: random.Random, chance: float = 0.5) -> str:
    """Sometimes take the fillers and false starts out of transcribed speech."""
    if rng.random() > chance:
        return speech
    return _REPEAT.sub(r"\1", _FILLER.sub("", speech)) or speech


def report_choice(scored: Scored, group: str, corpora: dict[str, str]) -> Iterator[Figure]:
    choices = scored.group(group)
    for source, corpus in corpora.items():
        yield figures.macro_f1(f"{corpus}, macro-F1", scored.of(source), choices)
        yield figures.calibration_error(f"{corpus}, calibration error", scored.of(source), choices)
