"""python -m training.score DATA [NAME...]: every judge's figures, on the files that ship."""

from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from practicum.core.judges import classifier
from training import tasks
from training.figures import Scored
from training.task import Part, Task


def read(task: Task, judge: classifier.Classifier, part: Part) -> Scored:
    """Have the judge read one part, just as it reads a message in the chat."""
    examples = task.part(part)
    found = judge.predict_many([e.text for e in examples], [e.previous for e in examples])
    table = np.array([[scores[label] for label in task.labels] for scores in found], np.float32)
    return Scored(task.labels, examples, table, judge.thresholds)


def main(
    data: Path,
    names: Annotated[list[str] | None, typer.Argument()] = None,
    part: Part = Part.TEST,
    weights: Path = classifier.WEIGHTS,
) -> None:
    """Print each figure with its 95% interval and its count."""
    for name in names or tasks.NAMES:
        task = tasks.load(name, data)
        judge = classifier.Classifier(weights / f"{name}.safetensors")
        for figure in task.report(read(task, judge, part)):
            print(f"{name}: {figure}", flush=True)


if __name__ == "__main__":
    typer.run(main)
