"""Personal facts in English. `examples/memory/README.md` describes the marks."""

import hashlib
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from practicum.core.judges.encoder import DEEP
from training.taggers import marks
from training.taggers.marks import Mark, Marked
from training.task import EXAMPLES, NO_TEST, Example, Task, records, rows

KINDS = (
    "name age job workplace study school home origin status trait has does likes dislikes health helps "
    "goal event past future plan who named short long questions advice last all"
).split()
FACTS = [*KINDS[: KINDS.index("plan")], "who"]
LABELS = marks.labels_of(KINDS, list(marks.SIGNS.values()))
JOINED = 0.12
FRAMED = 0.8
"""This share of the short statements is also learned inside a frame, such as "imagine …"."""
STATEMENT_CHARACTERS = 60
PERSONA_AN_EPOCH = 0.4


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


@cache
def frames(language: str) -> list[list[str]]:
    return [row[1:] for row in rows(EXAMPLES / "memory" / "frames.txt") if row[0] == language]


def framed(example: Marked, rng: random.Random) -> Marked | None:
    """Put a statement in a frame that makes it pretence, or in a like one that leaves it true."""
    text = example.text.rstrip(".! ")
    is_plain = all(mark.signs in ("", "@") and mark.kind in FACTS for mark in example.marks)
    is_short = len(text) <= STATEMENT_CHARACTERS and not set(text) & set(".!?؟")
    if not (example.marks and is_plain and is_short):
        return None
    among = frames("fa" if example.source.startswith("fa") else "en")
    # People use the short ones most, and one word is the easiest cue to miss.
    [(kind, frame)] = rng.choices(among, [len(frame) ** -1.5 for _, frame in among])
    before, _, after = frame.partition("{}")
    moved = marks.shifted(example.marks, len(before)) if kind == "real" else []
    return marks.retyped(replace(example, text=before + text + after, marks=moved), rng)


def vary(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    """Join some lines, since a message is often longer than an example."""
    drawn = [e for e in examples if e.source != "personaext" or rng.random() < PERSONA_AN_EPOCH]
    varied = [marks.retyped(e, rng) for e in drawn if isinstance(e, Marked)]
    varied += [x for e in varied if rng.random() < FRAMED and (x := framed(e, rng))]
    rng.shuffle(varied)
    count = round(len(varied) * JOINED)
    pairs = zip(varied[:count], varied[count : 2 * count], strict=True)
    return [*(marks.joined(*pair) for pair in pairs), *varied[2 * count :]]
