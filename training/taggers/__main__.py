"""python -m training.taggers NAME DATA: fit a tagger, and write its weight file."""

import importlib
from dataclasses import replace
from enum import StrEnum
from pathlib import Path

import typer

from practicum.core.judges import classifier
from practicum.core.judges.tagger import Tagger
from training.taggers import marks
from training.task import Part


class Name(StrEnum):
    MEMORY = "memory"
    MEMORY_MULTILINGUAL = "memory-multilingual"
    THOUGHT = "thought"


def main(
    name: Name,
    data: Path,
    out: Path = classifier.WEIGHTS,
    seed: int = 1,
    carry_on: Path | None = None,
    epochs: int | None = None,
) -> None:
    """Fit NAME, and say how many of the tune part's marks it finds."""
    from training.taggers import fitting

    task = importlib.import_module(f"{__package__}.{name.replace('-', '_')}").task(data)
    if epochs is not None or carry_on:
        task = replace(task, epochs=1 if epochs is None else epochs)
    out.mkdir(parents=True, exist_ok=True)
    target = out / f"{name}.safetensors"
    fitting.train(task, target, seed, carry_on)
    print(marks.agreement(Tagger(target), task.part(Part.TUNE)))


if __name__ == "__main__":
    typer.run(main)
