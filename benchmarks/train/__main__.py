"""python -m benchmarks.train NAME DATA: fit a classifier and print its held-out scores."""

import json
from dataclasses import replace
from pathlib import Path

import typer

from benchmarks.train import fitting, observer, reframe, risk, selector
from practicum.core.judges import classifier, encoder

TASKS = {
    "counsellor": observer.counsellor,
    "client": observer.client,
    "risk": risk.english,
    "risk-multilingual": risk.persian,
    "distortion": reframe.distortion,
    "clinical": reframe.clinical,
    "selector": selector.task,
}


def main(
    name: str,
    data: Path,
    out: Path = classifier.WEIGHTS,
    predictions: Path | None = None,
    seed: int = 1,
    carry_on: Path | None = None,
) -> None:
    """Fit NAME on the public corpora in DATA. --predictions keeps each held-out prediction."""
    task = TASKS[name](data)
    folder = encoder.download(task.encoder)
    if carry_on:
        fitting.carry_on(task, folder, carry_on, out / f"{name}.safetensors", seed)
        return
    predicted = fitting.train(task, folder, out / f"{name}.safetensors", seed)
    task = replace(task, examples=[example for example in task.examples if example.is_held_out])
    for figure, value in task.report(task, predicted).items():
        print(f"{name}: {figure}: {value:.3f}")
    if predictions:
        scores = [dict(zip(task.labels, row, strict=True)) for row in predicted.tolist()]
        pairs = zip(task.examples, scores, strict=True)
        predictions.write_text(json.dumps([vars(e) | {"scores": s} for e, s in pairs]))


if __name__ == "__main__":
    typer.run(main)
