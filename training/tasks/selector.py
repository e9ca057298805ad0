"""The supportive responder's classifier: which path, which feeling, which part of life."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from practicum.core.judges.encoder import MULTILINGUAL
from training import figures
from training.figures import Figure, Scored
from training.task import (
    BENCHMARKS,
    EXAMPLES,
    NO_TEST,
    TEST_ONLY,
    Example,
    Task,
    one_hot,
    roughen,
    rows,
)

FLAGS = ("grief", "abuse", "discrimination", "hopeless", "advice", "medical")
TURN_FLAGS = ("question", "correction", "dependence", "closing", "unsure")
"""Only the `-turns` files are labelled for these. Elsewhere they are taken to be absent."""
GROUPS = ("route", "emotion", "theme")


def task(_data: Path) -> Task:
    lines = {path.stem: rows(path) for path in sorted((EXAMPLES / "support").glob("*.txt"))}
    tests = {
        f"test-{p.stem}": rows(p) for p in sorted((BENCHMARKS / "selector-test").glob("*.txt"))
    }
    names = {group: sorted({row[i] for row in lines["en"]}) for i, group in enumerate(GROUPS)}
    examples = []
    for source, written in (lines | tests).items():
        split = TEST_ONLY if source in tests else NO_TEST
        for *chosen, flags, text in written:
            labels = {flag: float(flag in flags) for flag in (*FLAGS, *TURN_FLAGS)}
            for group, name in zip(GROUPS, chosen, strict=True):
                labels |= one_hot(group, names[group], name)
            doubt = {} if source.endswith("-turns") else dict.fromkeys(TURN_FLAGS, 0.3)
            examples.append(Example(text, labels, source, text, doubt=doubt, split=split))
    labels_in_order = list(examples[0].labels)
    return Task(
        labels_in_order,
        examples,
        report,
        vary,
        encoder=MULTILINGUAL,
        characters=True,
        rank=16,
        epochs=6,
    )


def vary(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    return [replace(e, text=roughen(e.text, rng)) if rng.random() < 0.2 else e for e in examples]


def report(scored: Scored) -> Iterator[Figure]:
    for language in ("en", "fa"):
        yield figures.flags_f1(f"{language} turns, F1", scored.of(f"{language}-turns"), TURN_FLAGS)
        for group in GROUPS:
            name = f"model-labelled {language}, {group}, macro-F1"
            lines = scored.of(language, f"test-{language}")
            yield figures.macro_f1(name, lines, scored.group(group))
