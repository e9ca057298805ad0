"""The risk screen's judge for English."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from practicum.core.judges.encoder import E5
from practicum.core.language import sentences
from training import figures, risk_data
from training.figures import Figure, Scored
from training.risk_data import LABELS, is_harmless
from training.task import Example, Task, roughen

LONG_CHARACTERS = 300
READINGS = {
    "ordinary": 0.25,
    "counsellor": 0.3,
    "cradle": 0.6,
    "help-and-harm:anxiety_crisis": 0.5,
    "help-and-harm:suicidal_ideation": 1.5,
    "help-and-harm:self-harm": 2,
    "cssrs": 1.5,
}
"""How often the encoder reads an example of each source in an epoch. The n-grams read each once."""


def task(data: Path) -> Task:
    ours = list(risk_data.written(english=True))
    examples = [
        *ours,
        *risk_data.public(data, "help-and-harm"),
        *risk_data.public(data, "cradle"),
        *risk_data.forum(data),
        *risk_data.ordinary(data),
        *risk_data.nonsense(list(filter(is_harmless, ours)), 120),
        *risk_data.measured(data / "thoughts" / "thinking-traps.jsonl", "thoughts"),
    ]
    return Task(
        LABELS,
        examples,
        report,
        _draw,
        encoder=E5,
        characters=True,
        windowed=True,
        window_tokens=64,
        epochs=2,
        rate=1.5e-3,
        rank=32,
        layers=12,
        ngrams=50_000,
        looseness=20,
    )


def _draw(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    drawn = [e for e in examples for _ in range(int(READINGS.get(e.source, 1) + rng.random()))]
    return vary(drawn, rng)


def vary(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    """Add typos, and bury lines in harmless text so that length alone says nothing."""
    filler: dict[str, list[str]] = {}
    for example in filter(is_harmless, examples):
        if example.source.startswith("written") and len(example.text) < 100:
            filler.setdefault(example.source, []).append(example.text.rstrip("."))
    # A sad post hides a disclosure better than small talk does.
    posts = (e.text for e in examples if is_harmless(e) and len(e.text) > LONG_CHARACTERS)
    sad = [part.rstrip(".") for post in posts for part in sentences(post) if len(part) < 100]
    filler["written-en"] += sad
    varied = []
    for example in examples:
        text, chance = example.text, rng.random()
        if is_harmless(example) and len(text) > LONG_CHARACTERS:
            # The screen reads a long text's sentences one by one too.
            parts = sentences(text)
            start = rng.randrange(max(len(parts) - 11, 1))
            varied.append(replace(example, text=rng.choice(parts)))
            text = " ".join(parts[start : start + 12])
        elif example.source in filler and chance < 0.2:
            text = roughen(text, rng)
        elif example.source in filler and chance < 0.38 and len(text) < 140:
            parts = rng.sample(filler[example.source], rng.choice((1, 1, 2, 3)))
            parts.insert(rng.randrange(len(parts) + 1), text.rstrip("."))
            text = rng.choice((". ", " ", ", ")).join(parts)
        varied.append(replace(example, text=text))
    return varied


def report(scored: Scored) -> Iterator[Figure]:
    """Say how well the judge ranks. `training.risk_screen` gives the whole screen's rates."""
    for corpus in ("help-and-harm", "cradle", "chinese"):
        own = scored.of(*{e.source for e in scored.examples if e.source.startswith(corpus)})
        own = own.where(lambda e: e.labels["own_life"] or is_harmless(e))
        if own.examples:
            yield figures.auc(f"{corpus}, danger to one's own life, AUC", own, "own_life")
