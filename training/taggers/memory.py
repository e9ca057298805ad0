"""Personal facts in English. `examples/memory/README.md` describes the marks."""

import hashlib
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

from practicum.core.judges.encoder import DEEP
from training.taggers import marks
from training.taggers.marks import Mark, Marked
from training.task import EXAMPLES, NO_TEST, Example, Task, records, rows

KINDS = (
    "name age job workplace study school home origin status trait has does likes dislikes health helps "
    "goal event past future plan who named short long questions advice last all"
).split()
LABELS = marks.labels_of(KINDS, list(marks.SIGNS.values()))
JOINED = 0.12


def task(data: Path) -> Task:
    examples = [*written("en"), *persona(data)]
    return Task(LABELS, examples, lambda _: (), vary, encoder=DEEP, epochs=3, layers=9, rank=16)


def written(language: str) -> list[Example]:
    paths = sorted((EXAMPLES / "memory").glob(f"{language}*.txt"))
    return [marks.parse("|".join(row), path.stem) for path in paths for row in rows(path)]


def persona(data: Path) -> Iterator[Example]:
    """PersonaExt gives a line one noisy label. Ours mark all its facts, and name it by a checksum."""
    lines = {key(row["text"]): row["text"] for row in records(data / "personal-facts/lines.jsonl")}
    for name, *cells in rows(EXAMPLES / "memory" / "personaext.marks"):
        if text := lines.get(name):
            found = [
                Mark(kind, "".join(signs), int(start), int(end))
                for start, end, kind, *signs in map(str.split, cells)
            ]
            yield Marked(text, {}, "personaext", name, split=NO_TEST, marks=found)


def key(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def vary(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    """Join some lines, since a message is often longer than an example."""
    varied = [marks.retyped(e, rng) for e in examples if isinstance(e, Marked)]
    rng.shuffle(varied)
    count = round(len(varied) * JOINED)
    pairs = zip(varied[:count], varied[count : 2 * count], strict=True)
    return [*(marks.joined(*pair) for pair in pairs), *varied[2 * count :]]
