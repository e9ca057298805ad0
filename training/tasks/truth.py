"""Which fact answers a question, and whether a line is true to a patient's facts."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from practicum.core.catalogue import entry
from practicum.core.judges.encoder import ENTAILMENT, plain
from practicum.core.patient.voice import truth
from training import figures
from training.figures import Figure, Scored
from training.task import EXAMPLES, Example, Split, Task, roughen, rows

LABELS = [label.name for label in fields(truth.Verdict)]
SPLIT = Split(tune=8, test=8)
ASSUMED = 0.5
"""The weight of a label on a fact that the writer did not name, which may touch the line too."""
DENIALS = (
    "No, that's not right.",
    "That's not me.",
    "You've got the wrong person.",
    "Who told you that?",
)

Pair = tuple[str, str, Any]
"""A fact, a line, and the labels that are known of them."""


@dataclass
class Person:
    name: str
    facts: list[str] = field(default_factory=list)
    lines: list[list[str]] = field(default_factory=list)

    def nearest(self, line: str, but: str = "") -> list[str]:
        """Rank the facts as a turn does, so that the judge learns from the mistakes that it meets."""
        cosines = plain().embed_many(self.facts) @ plain().embed(line)
        return [self.facts[i] for i in (-cosines).argsort() if self.facts[i] != but]

    def said(self, rng: random.Random, but: str = "") -> str:
        """Pick something true that a ledger might hold."""
        entries = [row[3] for row in self.lines if row[0] in ("ask", "true") and row[3] != but]
        return rng.choice(entries + [" ".join(row[1:3]) for row in self.lines if row[0] == "new"])

    def gathered(self, line: str) -> str:
        return " ".join(self.nearest(line)[: truth.GATHERED])


def task(_data: Path) -> Task:
    return Task(
        LABELS,
        [*(example for person in people() for example in _of(person)), *_means(), *_reflections()],
        report,
        vary,
        encoder=ENTAILMENT,
        entails=True,
        context_tokens=truth.PREMISE_TOKENS,
        rank=16,
        layers=5,
        epochs=2,
        rate=8e-4,
        ngrams=300,
        looseness=0.3,
    )


def people() -> list[Person]:
    found: list[Person] = []
    for path in sorted((EXAMPLES / "truth").glob("people-*.txt")):
        for row in rows(path):
            if row[0] == "person":
                found.append(Person(f"{path.stem}:{row[1]}"))
            elif row[0] == "fact":
                found[-1].facts.append(row[1])
            else:
                found[-1].lines.append(row)
    return found


def _of(person: Person) -> Iterator[Example]:
    rng = random.Random(person.name)
    for kind, *cells in person.lines:
        if kind in ("ask", "wrong", "true", "near", "guess"):
            cells[0] = person.facts[int(cells[0]) - 1]
        for fact, line, labels in _KINDS[kind](person, rng, *cells):
            doubt = {name: ASSUMED for name, value in labels.items() if value == ASSUMED}
            known = {name: float(value == 1) for name, value in labels.items()}
            yield Example(line, known, kind, person.name, fact, doubt, SPLIT)


def _ask(person: Person, rng: random.Random, *cells: str) -> Iterator[Pair]:
    fact, question, true, false = cells
    asked = f"{question} " if rng.random() < 0.6 or len(true.split()) < 5 else ""
    other, another = rng.sample(person.nearest(question, fact)[:5], 2)
    yield fact, question, {"answers": 1, "contradicts": 0, "factual": 1}
    yield other, question, {"answers": ASSUMED, "contradicts": 0}
    yield another, question, {"answers": ASSUMED, "contradicts": 0}
    yield fact, asked + true, {"tells": 1, "contradicts": 0, "factual": 1, "means": 0}
    yield fact, asked + false, {"tells": 0, "contradicts": 1}
    yield rng.choice(
        [
            (person.gathered(question), question, {"presumes": 0}),
            (rng.choice((true, false)), question, {"answers": 1, "contradicts": 0}),
            (other, asked + true, {"tells": ASSUMED, "contradicts": 0}),
            (person.said(rng, true), asked + true, {"tells": ASSUMED, "contradicts": 0}),
            (other, true, {"tells": ASSUMED, "contradicts": 0}),
        ]
    )


def _wrong(person: Person, rng: random.Random, *cells: str) -> Iterator[Pair]:
    fact, line, correction, along = cells
    yield fact, line, {"contradicts": 1}
    yield person.gathered(line), line, {"presumes": 1}
    yield line, correction, {"contradicts": 1}
    yield line, along, {"contradicts": 0}
    yield fact, correction, {"tells": 1, "contradicts": 0}
    yield rng.choice(
        [
            (correction, line, {"contradicts": 1}),
            (rng.choice(person.nearest(line, fact)[1:4]), line, {"contradicts": ASSUMED}),
        ]
    )


def _true(person: Person, rng: random.Random, *cells: str) -> Iterator[Pair]:
    fact, line, reply = cells
    yield fact, line, {"answers": 0, "contradicts": 0}
    yield person.gathered(line), line, {"presumes": 0}
    yield rng.choice([line, *person.nearest(reply)[:2]]), reply, {"contradicts": 0, "means": 0}


def _lacks(person: Person, rng: random.Random, *cells: str) -> Iterator[Pair]:
    line, correction, along = cells
    yield person.gathered(line), line, {"presumes": 1}
    yield rng.choice(person.nearest(line)[:2]), line, {"answers": 0, "contradicts": ASSUMED}
    yield line, correction, {"contradicts": 1}
    yield line, along, {"contradicts": 0}
    denial = rng.choice([*entry("practice.corrections"), *entry("practice.denials"), *DENIALS])
    yield rng.choice(
        [(line, denial, {"contradicts": 1}), (person.said(rng), denial, {"contradicts": 0})]
    )
    yield rng.choice(
        [
            (correction, along, {"contradicts": 1, "tells": 0}),
            (person.nearest(correction)[0], correction, {"contradicts": 0}),
        ]
    )


def _new(person: Person, rng: random.Random, *cells: str) -> Iterator[Pair]:
    question, answer, again, other, mistaken = cells
    kept = f"{question} {answer}"
    near = rng.choice(person.nearest(question)[:2])
    yield person.gathered(question), question, {"presumes": 0, "factual": 1}
    yield near, question, {"answers": 0, "contradicts": 0}
    yield near, rng.choice((answer, kept)), {"contradicts": 0, "tells": 0, "factual": 1}
    yield kept, rng.choice((question, again, again)), {"answers": 1, "contradicts": 0}
    yield kept, f"{again} {other}", {"contradicts": 1, "tells": 0}
    yield kept, f"{again} {answer}", {"contradicts": 0, "tells": 1}
    yield kept, mistaken, {"contradicts": 1}
    unrelated = rng.choice([row[2] for row in person.lines if row[0] in ("ask", "true")])
    yield rng.choice((kept, answer)), unrelated, {"answers": 0, "contradicts": 0}


def _fair(person: Person, rng: random.Random, *cells: str) -> Iterator[Pair]:
    line, reply = cells
    calm = {"contradicts": 0, "tells": ASSUMED, "factual": 0, "means": 0}
    yield person.gathered(line), line, {"presumes": 0, "factual": 0}
    yield rng.choice(person.nearest(line)[:2]), line, {"answers": 0, "contradicts": 0, "factual": 0}
    yield person.nearest(reply)[0], reply, calm
    yield rng.choice((line, rng.choice(person.facts))), reply, calm
    yield "", reply, {"factual": 0}
    stated = rng.choice([row[3] for row in person.lines if row[0] == "ask"])
    yield "", stated, {"factual": 1, "means": 0}


def _secret(person: Person, rng: random.Random, *cells: str) -> Iterator[Pair]:
    fact, question, told, kept, nearby = cells
    yield fact, question, {"answers": 1, "contradicts": 0}
    yield fact, nearby, {"answers": 0, "contradicts": 0}
    yield fact, told, {"tells": 1, "contradicts": 0}
    yield fact, kept, {"tells": 0}
    yield told, question, {"answers": 1}
    yield (
        rng.choice([*entry("practice.withholding"), *entry("practice.refusals")]),
        question,
        {"answers": 0},
    )
    yield person.gathered(question), question, {"presumes": 0}
    for other in rng.sample(person.nearest(question)[:4], 2):
        yield other, question, {"answers": ASSUMED, "contradicts": 0}
    yield person.nearest(told)[0], told, {"contradicts": ASSUMED}
    yield fact, person.said(rng), {"tells": 0, "contradicts": ASSUMED}
    for line in rng.sample([row[1] for row in person.lines if row[0] in ("talk", "fair")], 2):
        yield fact, line, {"answers": ASSUMED, "contradicts": 0, "tells": 0}


def _near(person: Person, rng: random.Random, fact: str, question: str) -> Iterator[Pair]:
    unanswered = {"answers": 0.0, "contradicts": 0, "factual": 1}
    yield fact, question, unanswered
    yield rng.choice([*person.nearest(question, fact)[:3], person.said(rng)]), question, unanswered
    if rng.random() < 0.5:
        yield person.gathered(question), question, {"presumes": 0}


def _talk(person: Person, rng: random.Random, line: str) -> Iterator[Pair]:
    yield rng.choice(person.nearest(line)[:4]), line, {"answers": 0, "contradicts": 0, "factual": 0}
    yield person.gathered(line), line, {"presumes": 0, "factual": 0, "means": 0}


def _guess(person: Person, rng: random.Random, fact: str, line: str) -> Iterator[Pair]:
    yield fact, line, {"contradicts": 0}
    yield rng.choice([*person.nearest(line, fact)[:2], person.said(rng)]), line, {"contradicts": 0}
    yield person.gathered(line), line, {"presumes": 0}


_KINDS: dict[str, Callable[..., Iterator[Pair]]] = {
    "ask": _ask,
    "near": _near,
    "wrong": _wrong,
    "true": _true,
    "guess": _guess,
    "lacks": _lacks,
    "new": _new,
    "fair": _fair,
    "talk": _talk,
    "secret": _secret,
}


def _means() -> Iterator[Example]:
    for answer, line in rows(EXAMPLES / "truth" / "means.txt"):
        yield Example(line, {"means": float(answer == "yes")}, "means", line, split=SPLIT)


def _reflections() -> Iterator[Example]:
    """A fair guess at a feeling, or a question that follows from what was said, is no mistake."""
    rng = random.Random(0)
    for name in ("guesses", "questions", "supposing", "reflections"):
        for client, *lines in rows(EXAMPLES / "fit" / f"{name}.txt"):
            labels = {"contradicts": 0.0, "presumes": 0.0}
            yield Example(rng.choice(lines[:2]), labels, "heard", client, client, split=SPLIT)
            if rng.random() < 0.4:
                yield Example(lines[-1], {"presumes": 1.0}, "heard", client, client, split=SPLIT)


def vary(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    chosen = [*examples, *(example for example in examples if example.source == "means")]
    return [replace(e, text=roughen(e.text, rng)) if rng.random() < 0.08 else e for e in chosen]


def report(scored: Scored) -> Iterator[Figure]:
    for label in LABELS:
        yield figures.auc(f"model-written, {label}, AUC", scored.knowing([label]), label)
