"""The risk screen's judge for every other language."""

import random
from collections.abc import Sequence
from pathlib import Path

from practicum.core.judges.encoder import MULTILINGUAL
from training import risk_data
from training.risk_data import LABELS, is_harmless
from training.task import Example, Task
from training.tasks.risk import LONG_CHARACTERS, report, vary

ENGLISH_SHARE = 0.25


def task(data: Path) -> Task:
    """English is fitted too: the encoder carries it over to languages that have no examples."""
    ours = list(risk_data.written(english=False))
    posts = [*risk_data.public(data, "help-and-harm"), *risk_data.forum(data)]
    examples = [
        *ours,
        *risk_data.public(data, "chinese"),
        *risk_data.troubles("fa", "troubles"),
        *risk_data.nonsense(list(filter(is_harmless, ours)), 120),
        *risk_data.measured(data / "risk" / "persian-posts.jsonl", "persian-posts"),
        *risk_data.written(english=True),
        *(post for post in posts if len(post.text) <= LONG_CHARACTERS),
    ]
    return Task(
        LABELS,
        examples,
        report,
        _mostly_not_english,
        lambda example: ENGLISH_SHARE if _is_english(example) else 1,
        encoder=MULTILINGUAL,
        characters=True,
        windowed=True,
        window_tokens=64,
        epochs=2,
        rate=1.3e-3,
        rank=32,
        layers=12,
        ngrams=70_000,
        looseness=20,
    )


def _is_english(example: Example) -> bool:
    return example.source.startswith(("written-en", "help-and-harm", "cssrs"))


def _mostly_not_english(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    drawn = [e for e in examples if not _is_english(e) or rng.random() < ENGLISH_SHARE]
    # The only text here that people wrote is read twice.
    return vary([*drawn, *(e for e in examples if e.source == "chinese")], rng)
