"""python -m training NAME DATA: fit a judge, write its weight file, and score that file."""

import json
from dataclasses import asdict, replace
from pathlib import Path

import typer

from practicum.core.judges import classifier
from training import score, tasks
from training.task import Part


def main(
    name: str,
    data: Path,
    out: Path = classifier.WEIGHTS,
    predictions: Path | None = None,
    seed: int = 1,
    carry_on: Path | None = None,
    epochs: int | None = None,
    part: Part = Part.TEST,
) -> None:
    """Fit NAME on our examples and the public corpora in DATA.

    Use --part tune while you are still choosing. --predictions keeps each prediction on that part.
    --carry-on FILE starts from those weights, for one epoch unless --epochs is given.
    """
    task = tasks.load(name, data)
    from training import fitting

    if epochs is not None or carry_on:
        task = replace(task, epochs=1 if epochs is None else epochs)
    out.mkdir(parents=True, exist_ok=True)
    target = out / f"{name}.safetensors"
    fitting.train(task, target, seed, carry_on)
    scored = score.read(task, classifier.Classifier(target), part)
    score.show(name, task.report(scored))
    if predictions:
        scores = [dict(zip(task.labels, row, strict=True)) for row in scored.predicted.tolist()]
        pairs = zip(scored.examples, scores, strict=True)
        predictions.write_text(json.dumps([asdict(e) | {"scores": s} for e, s in pairs]))


if __name__ == "__main__":
    typer.run(main)
