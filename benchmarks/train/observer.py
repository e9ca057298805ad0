"""The observer's two classifiers: one for the counsellor's turns, one for the client's."""

import csv
import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import yaml
from sklearn.metrics import f1_score

from benchmarks.train import scores
from benchmarks.train.task import EXAMPLES, Example, Task, one_hot, roughen, rows
from practicum.core.judges.encoder import Array

PROPOSITIONS = yaml.safe_load((EXAMPLES.parent / "propositions.yaml").read_text(encoding="utf-8"))
MOVES = list(PROPOSITIONS["counsellor"])
TALK = ("change", "neutral", "sustain")
SIGNS = [name for name in PROPOSITIONS["client"] if name.removesuffix("_talk") not in TALK]
BEHAVIOURS = {
    "question": {"open_question", "closed_question"},
    "reflection": {"simple_reflection", "complex_reflection", "summary"},
    "input": {"information", "advice", "negotiation", "options", "persuading", "teaching_model"},
    "other": set(),
}
SUBTYPES = {
    "question_subtype": {"open": "open_question", "closed": "closed_question"},
    "reflection_subtype": {"simple": "simple_reflection", "complex": "complex_reflection"},
    "therapist_input_subtype": {name: name for name in ("information", "advice", "options")},
}
HARMS = ("confronting", "persuading", "blaming", "dismissing", "pushing", "platitude")
NOT_IN_ANNOMI = MOVES[MOVES.index("teaching_model") :]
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


def counsellor(data: Path) -> Task:
    examples = []
    for opinions, previous in annomi(data, "therapist"):
        row = opinions[0]
        labels = {f"main:{b}": share(opinions, "main_therapist_behaviour", b) for b in BEHAVIOURS}
        for column, names in SUBTYPES.items():
            labels |= {name: share(opinions, column, value) for value, name in names.items()}
        is_other, length = labels["main:other"] > 0.5, len(row["utterance_text"].split())
        assumed = dict.fromkeys(NOT_IN_ANNOMI, 0.0) | {"encourager": float(is_other and length < 4)}
        assumed["negotiation"] = share(opinions, "therapist_input_subtype", "negotiation")
        if row["mi_quality"] == "high":
            assumed |= dict.fromkeys(HARMS, 0.0)
        if not is_other:
            assumed["small_talk"] = 0.0
        if length > 20 or length < 3:
            assumed["stock_phrase"] = 0.0
        if length < 4:
            assumed = {name: 0.0 for name in MOVES if name not in labels} | assumed
        doubt = dict.fromkeys(assumed, 0.2)
        text, dialogue = row["utterance_text"], row["transcript_id"]
        examples.append(Example(text, labels | assumed, "annomi", dialogue, previous, doubt))
    for present, previous, text in written("counsellor"):
        labels = {name: float(name in present) for name in MOVES}
        kinds = [kind for kind, members in BEHAVIOURS.items() if members & present]
        main = one_hot("main", list(BEHAVIOURS), kinds[0]) if len(kinds) == 1 else {}
        doubt = dict.fromkeys(main, 0.4)
        examples.append(Example(text, labels | main, "written", text, previous, doubt))
    labels_in_order = [f"main:{name}" for name in BEHAVIOURS] + MOVES
    augment = partial(vary, spoken_share=0.9, typed_passes=1)
    return Task(
        labels_in_order, examples, report_counsellor, augment, rank=32, epochs=5, rare_boost=0.6
    )


def client(data: Path) -> Task:
    examples = []
    for opinions, previous in annomi(data, "client"):
        labels = {f"talk:{kind}": share(opinions, "client_talk_type", kind) for kind in TALK}
        assumed = {name: 0.0 for name in SIGNS if name not in ("ambivalence", "defensiveness")}
        text, dialogue = opinions[0]["utterance_text"], opinions[0]["transcript_id"]
        if len(text.split()) < 4:
            assumed = dict.fromkeys(SIGNS, 0.0)
        doubt = dict.fromkeys(assumed, 0.1)
        examples.append(Example(text, labels | assumed, "annomi", dialogue, previous, doubt))
    for present, previous, text in written("client"):
        labels = {name: float(name in present) for name in SIGNS}
        if kinds := [kind for kind in TALK if f"{kind}_talk" in present]:
            labels |= {f"talk:{kind}": (kind in kinds) / len(kinds) for kind in TALK}
        examples.append(Example(text, labels, "written", text, previous))
    names = [f"talk:{kind}" for kind in TALK] + SIGNS
    augment = partial(vary, spoken_share=0.5, typed_passes=2)
    return Task(
        names,
        examples,
        report_client,
        augment,
        lean_to_rare_talk,
        looseness=4,
        rare_boost=0.7,
        epochs=4,
        rank=16,
    )


def lean_to_rare_talk(example: Example) -> float:
    """Calibrate for a role-play, where far fewer turns are a neutral "yeah" than in speech."""
    if example.source != "annomi":
        return 1.0
    weights = {"change": 1.3, "neutral": 0.7, "sustain": 1.8}
    return sum(weights[kind] * example.labels[f"talk:{kind}"] for kind in TALK)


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


def report_written(task: Task, predicted: Array) -> dict[str, float]:
    names = [label for label in task.labels if ":" not in label]
    truth, guess = scores.table(task, predicted, "written", names)
    each = f1_score(truth > 0.5, guess > 0.5, average=None)
    likely = guess > 0.1
    return {
        "written macro-F1": float(np.mean(each)),
        "written calibration error over 0.1": scores.calibration_error(
            truth[likely], guess[likely]
        ),
        **{f"written F1 {name}": float(f1) for name, f1 in zip(names, each, strict=True)},
    }


def report_group(task: Task, predicted: Array, group: str) -> dict[str, float]:
    names = [label for label in task.labels if label.startswith(f"{group}:")]
    truth, guess = scores.table(task, predicted, "annomi", names)
    right = np.take_along_axis(truth, guess.argmax(axis=1)[:, None], axis=1)[:, 0]
    return {
        "AnnoMI macro-F1": scores.macro_f1(task, predicted, "annomi", names),
        "AnnoMI calibration error": scores.calibration_error(right, guess.max(axis=1)),
    }


def report_counsellor(task: Task, predicted: Array) -> dict[str, float]:
    pairs = {
        f"AnnoMI {'/'.join(names)} macro-F1": scores.macro_f1(
            task, predicted, "annomi", list(names.values())
        )
        for names in list(SUBTYPES.values())[:2]
    }
    return report_group(task, predicted, "main") | pairs | report_written(task, predicted)


def report_client(task: Task, predicted: Array) -> dict[str, float]:
    return report_group(task, predicted, "talk") | report_written(task, predicted)
