"""What the counsellor's and the client's judges have in common."""

import csv
import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import yaml

from practicum.core.patient.cases.vocabulary import SCENARIOS
from training import figures
from training.figures import Figure, Scored
from training.task import EXAMPLES, Example, roughen, rows

PROPOSITIONS = yaml.safe_load((SCENARIOS / "propositions.yaml").read_text(encoding="utf-8"))
MOVES = list(PROPOSITIONS["counsellor"])
TALK = ("change", "neutral", "sustain")
SIGNS = [name for name in PROPOSITIONS["client"] if name.removesuffix("_talk") not in TALK]
HARMS = ("confronting", "persuading", "blaming", "dismissing", "pushing", "platitude")
WHOLE_MESSAGE = ("stock_phrase", "small_talk", "encourager")
_FILLER = re.compile(
    r"\b(?:u[hm]+|you know|i mean),\s*|\b\w+-+(?:\s+|(?=\w)(?<=\b\w-))|\[[^\]]*\]", re.I
)
_REPEAT = re.compile(r"\b([\w']+)(?:[-, ]+\1\b)+", re.I)


def annomi(data: Path, speaker: str) -> Iterator[tuple[list[dict[str, str]], str]]:
    """Yield each of a speaker's utterances, as one row per annotator, with the turn before it."""
    utterances: dict[tuple[int, int], list[dict[str, str]]] = defaultdict(list)
    with (data / "annomi" / "AnnoMI-full.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            utterances[int(row["transcript_id"]), int(row["utterance_id"])].append(row)
    for (dialogue, position), opinions in sorted(utterances.items()):
        if opinions[0]["interlocutor"] == speaker:
            before = utterances.get((dialogue, position - 1))
            yield opinions, before[0]["utterance_text"] if before else ""


def share(opinions: list[dict[str, str]], column: str, value: str) -> float:
    return sum(row[column].removeprefix("therapist_") == value for row in opinions) / len(opinions)


def written(speaker: str) -> Iterator[tuple[set[str], str, str]]:
    for path in sorted((EXAMPLES / "observer").glob(f"{speaker}-*.txt")):
        for labels, previous, text in rows(path):
            yield {label.strip() for label in labels.split(",")}, previous, text


def vary(
    examples: Sequence[Example], rng: random.Random, spoken_share: float, typed_passes: int
) -> list[Example]:
    """Tidy speech into typing, roughen typing, and join lines into messages with several moves."""
    typed = [example for example in examples if example.source == "written"]
    contexts = [example.previous for example in typed if example.previous]
    varied = []
    # A missed put-down teaches a trainee that it was harmless, so these are seen more often.
    harmful = [e for e in typed if any(e.labels.get(name) for name in HARMS[:5])]
    for example in [*examples, *harmful, *typed * (typed_passes - 1)]:
        if example.source == "annomi" and rng.random() > spoken_share:
            continue
        text, previous = example.text, example.previous
        if example.source == "annomi" and rng.random() < 0.3:
            text, previous = (_REPEAT.sub(r"\1", _FILLER.sub("", x)) or x for x in (text, previous))
        if example.source == "written" and rng.random() < 0.2:
            text = roughen(text, rng)
        if example.source == "written" and not previous and rng.random() < 0.6:
            previous = rng.choice(contexts)
        varied.append(replace(example, text=text, previous="" if rng.random() < 0.2 else previous))
    for _ in range(len(typed) // 3):
        first, second = rng.sample(typed, 2)
        labels = {
            name: (min if name in WHOLE_MESSAGE else max)(value, second.labels[name])
            for name, value in first.labels.items()
            if ":" not in name
        }
        varied.append(replace(first, text=f"{first.text} {second.text}", labels=labels))
    return varied


def report_shared(scored: Scored, group: str, corpora: dict[str, str]) -> Iterator[Figure]:
    choices = scored.group(group)
    for source, corpus in corpora.items():
        yield figures.macro_f1(f"{corpus}, macro-F1", scored.of(source), choices)
        yield figures.calibration_error(f"{corpus}, calibration error", scored.of(source), choices)
    propositions = [label for label in scored.labels if ":" not in label]
    yield figures.flags_f1(
        "model-labelled propositions, macro-F1", scored.of("written"), propositions
    )
