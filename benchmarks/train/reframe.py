"""The reframing classifiers: thinking traps, and the supervisor's five clinical scores."""

import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.metrics import f1_score

from benchmarks.train import scores
from benchmarks.train.task import EXAMPLES, Example, Task, one_hot, roughen, rows
from practicum.core.judges.encoder import Array

PATTERNS = {
    "Personalization": "personalization",
    "Jumping to conclusions: mind reading": "mind_reading",
    "Overgeneralization": "overgeneralization",
    "Black-and-white or polarized thinking / All or nothing thinking": "all_or_nothing",
    "Labeling and mislabeling": "labeling",
    "Discounting the positive": "magnification",
    "Mental filtering": "mental_filter",
    "Should statements": "should_statements",
    "Jumping to conclusions: Fortune-telling": "fortune_telling",
    "Catastrophizing": "catastrophizing",
}
TRAPS = (*PATTERNS.values(), "emotional_reasoning", "none")
CRITERIA = {"evidence": 2, "alternatives": 2, "distortion": 2, "fairness": 2, "flexibility": 1}
REFERENCES = EXAMPLES.parent / "references.txt"


def pattern_reframe(data: Path) -> Iterator[dict[str, Any]]:
    for name in ("train.txt", "valid.txt"):
        with (data / "patternreframe" / name).open(encoding="utf-8") as file:
            yield from map(json.loads, file)


def distortion(data: Path) -> Task:
    rng, examples = random.Random(0), []
    for row in pattern_reframe(data):
        # The writer's intended pattern is the label; the raters' votes soften it.
        votes = {trap: int(row["marked_patterns"][name]) for name, trap in PATTERNS.items()}
        labels = {k: 0.7 * v for k, v in one_hot("trap", TRAPS, PATTERNS[row["pattern"]]).items()}
        for trap, count in votes.items():
            labels[f"trap:{trap}"] += 0.3 * count / max(sum(votes.values()), 1)
        persona = row["persona"]
        examples.append(Example(row["thought"], labels, "patternreframe", persona))
        if rng.random() < 0.1:
            balanced = rng.choice(row["reframes"])["reframe"]
            examples.append(Example(balanced, one_hot("trap", TRAPS, "none"), "reframed", persona))
    for trap, situation, thought, *_ in [
        *rows(EXAMPLES / "reframe/thoughts.txt"),
        *rows(REFERENCES),
    ]:
        labels = one_hot("trap", TRAPS, "none" if trap == "real" else trap)
        is_real = trap == "real" or (trap == "none" and bool(_))
        examples.append(Example(thought, labels | {"real": is_real}, "written", thought, situation))
    names = [f"trap:{trap}" for trap in TRAPS] + ["real"]
    return Task(
        names, examples, report_distortion, vary_thoughts, epochs=6, rank=24, characters=True
    )


def vary_thoughts(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    """Give and withhold situations at random, so that having one says nothing about the label."""
    varied = []
    for example in examples:
        given = example.previous if example.source == "written" else example.group
        text = roughen(example.text, rng) if rng.random() < 0.15 else example.text
        varied.append(replace(example, text=text, previous=given if rng.random() < 0.5 else ""))
    return varied


def report_distortion(task: Task, predicted: Array) -> dict[str, float]:
    truth, guess = scores.table(task, predicted, "patternreframe", task.labels[:-1])
    present = list(range(len(PATTERNS)))
    public = f1_score(truth.argmax(1), guess.argmax(1), labels=present, average="macro")
    truth, guess = scores.table(task, predicted, "written", task.labels[:-1])
    none = TRAPS.index("none")
    return {
        "PatternReframe macro-F1": float(public),
        "written macro-F1": scores.macro_f1(task, predicted, "written", task.labels[:-1]),
        "undistorted given none": float(np.mean(guess[truth.argmax(1) == none].argmax(1) == none)),
    }


def clinical(data: Path) -> Task:
    rng, examples = random.Random(0), []
    for digits, situation, thought, text in rows(EXAMPLES / "reframe" / "scored.txt"):
        labels = {c: int(d) / top for (c, top), d in zip(CRITERIA.items(), digits, strict=True)}
        if sum(map(int, digits)) > 3:
            labels["fits"] = 1
        case = f"{situation} {thought}"
        examples.append(Example(text, labels, "written", situation, case))
        if sum(map(int, digits)) > 6:
            nothing = dict.fromkeys(CRITERIA, 0.0) | {"fits": 1}
            examples += [Example(x, nothing, "copy", situation, case) for x in (situation, thought)]
    sound = dict.fromkeys(CRITERIA, 0.7) | {"fits": 1}
    assumed = dict.fromkeys(CRITERIA, 0.3)
    for _, situation, thought, text in rows(REFERENCES):
        examples.append(Example(text, sound, "sound", situation, f"{situation} {thought}", assumed))
    public = list(pattern_reframe(data))
    for row in rng.sample(public, 1400):
        text, thought = rng.choice(row["reframes"])["reframe"], row["thought"]
        examples.append(Example(text, sound, "sound", thought, thought, assumed))
        if rng.random() < 0.4:
            other, nothing = rng.choice(public)["thought"], dict.fromkeys(CRITERIA, 0.0)
            examples.append(Example(other, nothing, "copy", thought, thought, assumed))
    examples += mismatched(examples, rng, share=0.3)
    return Task([*CRITERIA, "fits"], examples, report_clinical, add_mismatches, rank=16, epochs=3)


def mismatched(examples: Sequence[Example], rng: random.Random, share: float) -> list[Example]:
    """Pair reframes with other cases, to teach what fitting the case means."""
    fitting = [example for example in examples if example.labels.get("fits")]
    return [
        replace(example, previous=rng.choice(fitting).previous, labels={"fits": 0.0})
        for example in rng.sample(fitting, round(len(fitting) * share))
    ]


def add_mismatches(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    return [*examples, *mismatched(examples, rng, share=0.4)]


def report_clinical(task: Task, predicted: Array) -> dict[str, float]:
    truth, guess = scores.table(task, predicted, "written", list(CRITERIA))
    tops = np.array(list(CRITERIA.values()))
    return {"written correlation of totals": float(np.corrcoef(truth @ tops, guess @ tops)[0, 1])}
