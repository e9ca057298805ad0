"""A reframe's five clinical scores, and whether it fits the case."""

import csv
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from practicum.core.judges.encoder import ENTAILMENT
from practicum.core.reframe.worksheet import MET
from training import figures
from training.figures import Figure, Scored
from training.task import EXAMPLES, MEASURE_ONLY, Example, Split, Task, rows
from training.tasks.distortion import REFERENCES, pattern_reframe

CRITERIA = {"evidence": 2, "alternatives": 2, "distortion": 2, "fairness": 2, "flexibility": 1}
SPLIT = Split(tune=8, test=10)


def task(data: Path) -> Task:
    rng, examples = random.Random(0), []
    for digits, situation, thought, text in [
        row
        for name in ("scored", "attempts", "drafts")
        for row in rows(EXAMPLES / "reframe" / f"{name}.txt")
    ]:
        labels = {c: int(d) / top for (c, top), d in zip(CRITERIA.items(), digits, strict=True)}
        if sum(map(int, digits)) > 3:
            labels["fits"] = 1
        case = f"{situation} {thought}"
        examples.append(Example(text, labels, "written", situation, case, split=SPLIT))
        if sum(map(int, digits)) > 6 and rng.random() < 0.3:
            nothing = dict.fromkeys(CRITERIA, 0.0) | {"fits": 1}
            examples += [
                Example(x, nothing, "copy", situation, case, split=SPLIT)
                for x in (situation, thought)
            ]
    sound = dict.fromkeys(CRITERIA, 0.7) | {"fits": 1}
    assumed = dict.fromkeys(CRITERIA, 0.3)
    for _, situation, thought, text in rows(REFERENCES):
        examples.append(Example(text, sound, "sound", situation, f"{situation} {thought}", assumed))
    public = pattern_reframe(data)
    for row in rng.sample(public, 500):
        text, thought = rng.choice(row["reframes"])["reframe"], row["thought"]
        examples.append(Example(text, sound, "sound", thought, thought, assumed))
        if rng.random() < 0.4:
            other, nothing = rng.choice(public)["thought"], dict.fromkeys(CRITERIA, 0.0)
            examples.append(Example(other, nothing, "copy", thought, thought, assumed))
    examples += mismatched(examples, rng, share=0.15)
    examples += practitioners(data, rng)
    return Task(
        [*CRITERIA, "fits"],
        examples,
        report,
        add_mismatches,
        encoder=ENTAILMENT,
        entails=True,
        context_tokens=80,
        rank=16,
        rate=9e-4,
        epochs=3,
    )


def practitioners(data: Path, rng: random.Random) -> Iterator[Example]:
    """Yield for each case a practitioner's reframe, the thought itself, and another case's reframe."""
    path = data / "cognitive-reframing" / "reframing_dataset.csv"
    with path.open(encoding="utf-8", newline="") as file:
        cases = list({(x["situation"], x["thought"]): x for x in csv.DictReader(file)}.values())
    part_of = MEASURE_ONLY.part_of
    for row in cases:
        situation, case = row["situation"], f"{row['situation']} {row['thought']}"
        alike = [x for x in cases if part_of(x["situation"]) == part_of(situation)]
        other = rng.choice([x for x in alike if x["situation"] != situation])["reframe"]
        for text, labels in (
            (row["reframe"], dict.fromkeys([*CRITERIA, "fits"], 1.0)),
            (row["thought"], dict.fromkeys(CRITERIA, 0.0)),
            (other, {"fits": 0.0}),
        ):
            yield Example(text, labels, "practitioners", situation, case, split=MEASURE_ONLY)


def mismatched(examples: Sequence[Example], rng: random.Random, share: float) -> list[Example]:
    """Pair reframes with other cases, to teach what fitting the case means."""
    fitting = [example for example in examples if example.labels.get("fits")]
    return [
        replace(example, previous=rng.choice(fitting).previous, labels={"fits": 0.0})
        for example in rng.sample(fitting, round(len(fitting) * share))
    ]


def add_mismatches(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    return [*examples, *mismatched(examples, rng, share=0.2)]


def report(scored: Scored) -> Iterator[Figure]:
    written, tops = scored.of("written").knowing(list(CRITERIA)), np.array(list(CRITERIA.values()))
    truth, guess = written.truth(list(CRITERIA)) @ tops, written.guess(list(CRITERIA)) @ tops
    yield figures.resampled(
        "model-labelled reframes, correlation of totals",
        written,
        lambda drawn: np.corrcoef(truth[drawn], guess[drawn])[0, 1],
    )
    for name, score in (("still in the trap", 0), ("out of it", 1)):
        said = written["distortion"][written.truth(["distortion"])[:, 0] == score]
        yield figures.share(f"of those {name}, said to be out", said >= MET)
    real = scored.of("practitioners")
    totals = replace(
        real, labels=["evidence"], predicted=real.guess(list(CRITERIA)) @ tops[:, None]
    )
    yield figures.auc("Cognitive-Reframing, reframe over thought, AUC", totals, "evidence")
    yield figures.auc("Cognitive-Reframing, own case over another, AUC", real, "fits")
