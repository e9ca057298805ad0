"""python -m training.score DATA [NAME...]: every judge's figures, on the files that ship."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from practicum.core.judges import classifier
from training import observer_figures, overlap, reply_pairs, risk_screen, tasks
from training.figures import Figure, Scored
from training.task import Part, Task
from training.tasks import distortion_second

IN_USE = {
    "screen": risk_screen.figures,
    "replies": reply_pairs.figures,
    "traps": distortion_second.together,
    "observer": observer_figures.figures,
}
"""Judges together with the code around them. These always read the files that ship."""


def read(task: Task, judge: classifier.Classifier, part: Part) -> Scored:
    """Have the judge read one part, just as it reads a message in the chat."""
    examples = task.part(part)
    if judge.about.saw_every_part:
        examples = [example for example in examples if not example.split.may_fit]
        seen = [example.text for example in task.examples if example.split.may_fit]
        repeats = overlap.near_duplicates([example.text for example in examples], seen)
        examples = [example for i, example in enumerate(examples) if i not in repeats]
    found = judge.predict_many([e.text for e in examples], [e.previous for e in examples])
    table = np.array([[scores[label] for label in task.labels] for scores in found], np.float32)
    return Scored(task.labels, examples, table.reshape(-1, len(task.labels)), judge.thresholds)


def show(name: str, figures: Iterable[Figure]) -> None:
    for figure in figures:
        if figure.count:
            print(f"{name}: {figure}", flush=True)


def main(
    data: Path,
    names: Annotated[list[str] | None, typer.Argument()] = None,
    part: Part = Part.TEST,
    weights: Path = classifier.WEIGHTS,
) -> None:
    """Print each figure with its 95% interval and its count."""
    for name in names or [*tasks.NAMES, *IN_USE]:
        if name in IN_USE:
            show(name, IN_USE[name](data, part))
            continue
        task = tasks.load(name, data)
        if all(example.part != part for example in task.examples):
            print(f"{name}: it has no {part.value} part of its own")
            continue
        judge = classifier.Classifier(weights / f"{name}.safetensors")
        if judge.about.saw_every_part:
            print(f"{name}: it learned its own corpora whole, so only other text is scored")
        show(name, task.report(read(task, judge, part)))


if __name__ == "__main__":
    typer.run(main)
