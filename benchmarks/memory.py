"""What memory keeps of lines that state a fact, and of lines that state none."""

import time
from collections import defaultdict
from pathlib import Path

import typer

from practicum.core.language import words
from practicum.core.memory import extraction, revision
from practicum.core.memory.facts import Fact
from training.figures import share
from training.task import BENCHMARKS, Part, Split, records, rows

TESTS = BENCHMARKS / "memory-test"


def believed(text: str) -> list[Fact]:
    return revision.merge([], [extraction.extract(text, time.time())])[0]


def keeps(facts: list[Fact], value: str) -> bool:
    """Look for the value's words in what `/memory` would list. The quotation does not count."""
    wanted = " ".join(word for word in words(value) if word not in ("a", "an", "the"))
    return any(wanted in " ".join(words(fact.told())) for fact in facts)


def main(data: Path, part: Part = Part.TEST, size: int = 1000) -> None:
    """Read PersonaExt's lines from DATA. Ours were labelled only in its fit part."""
    lines = records(data / "personal-facts" / "lines.jsonl")
    lines = [line for line in lines if Split().part_of(line["text"]) == part]
    lines = lines[:: max(len(lines) // size, 1)]
    found = [believed(line["text"]) for line in lines]
    print(share("PersonaExt, something kept", found))
    kept = (keeps(facts, line["value"]) for facts, line in zip(found, lines, strict=True))
    print(share("PersonaExt, the labelled value kept", kept))
    for language in ("en", "fa") if part == Part.TEST else ():
        stated = rows(TESTS / f"facts-{language}.txt")
        print(share(f"{language}, facts kept", (keeps(believed(x), value) for value, x in stated)))
        stored = defaultdict(list)
        for kind, text in rows(TESTS / f"nothing-{language}.txt"):
            stored[kind].append(believed(text))
        print(share(f"{language}, stored from no fact", (x for xs in stored.values() for x in xs)))
        print("  " + ", ".join(f"{k} {sum(map(bool, v))} of {len(v)}" for k, v in stored.items()))


if __name__ == "__main__":
    typer.run(main)
