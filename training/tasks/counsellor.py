"""What a counsellor's words do: their code, each proposition that a rule can test, and whether they help."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from practicum.core.judges.encoder import CASED
from practicum.core.patient.observe.codes import CODES, HARMS
from training import counsellor_data, figures
from training.counsellor_data import BEHAVIOURS, MOVES
from training.figures import Figure, Scored
from training.observer import as_typed, report_choice
from training.task import Example, Task, roughen

SPOKEN_SHARE = 0.75
CONTEXT_SHARE = 0.5
"""The later utterances of a message are read without the turn before, so that is practised too."""


def task(data: Path) -> Task:
    labels = [f"code:{code}" for code in CODES] + [f"main:{name}" for name in BEHAVIOURS]
    return Task(
        [*labels, "helpful", *MOVES],
        counsellor_data.examples(data),
        report,
        vary,
        encoder=CASED,
        context_tokens=32,
        rank=24,
        epochs=3,
        rate=1e-3,
        rare_boost=0.5,
        ngrams=24_000,
    )


def vary(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    """Tidy some speech into typing, and roughen some typing. Trainees' lines are seen twice."""
    varied = []
    for example in [*examples, *(e for e in examples if e.source == "trainees")]:
        text, previous, labels = example.text, example.previous, example.labels
        if example.source == "annomi":
            if rng.random() > SPOKEN_SHARE * (0.4 if labels["encourager"] else 1):
                continue
            text, previous = as_typed(text, rng, 0.3), as_typed(previous, rng, 0.3)
        elif rng.random() < 0.2:
            text = roughen(text, rng)
        if example.source != "callers" and rng.random() > CONTEXT_SHARE:
            previous, labels = "", {k: v for k, v in labels.items() if k != "helpful"}
        varied.append(replace(example, text=text, previous=previous, labels=labels))
    return varied


def report(scored: Scored) -> Iterator[Figure]:
    yield from report_choice(scored, "main", {"annomi": "AnnoMI"})
    codes, own = scored.group("code"), scored.of("messages", "trainees")
    for source, name in (("videos", "HLQC videos"), ("utterances", "model-labelled utterances")):
        some = scored.of(source)
        right = some.truth(codes).argmax(axis=1) == some.guess(codes).argmax(axis=1)
        yield figures.share(f"{name}, code right", right)
    yield figures.flags_f1("model-labelled propositions, macro-F1", own, MOVES[:43])
    yield figures.flags_f1("model-labelled harms, macro-F1", scored.of("trainees"), HARMS)
    yield figures.auc("model-labelled replies to callers, AUC", scored.of("callers"), "helpful")
