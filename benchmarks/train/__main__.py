"""python -m benchmarks.train NAME DATA: fit a classifier and print its out-of-fold scores."""

import json
from pathlib import Path

import typer

from benchmarks.train import fitting, observer, reframe, risk, selector
from practicum.core.models import classifier, encoder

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
    encoder_folder: Path | None = None,
    predictions: Path | None = None,
    seed: int = 1,
) -> None:
    """Fit NAME on the public corpora in DATA. --predictions keeps each out-of-fold prediction."""
    task = TASKS[name](data)
    folder = encoder_folder or encoder.download(task.encoder)
    predicted = fitting.train(task, folder, out / f"{name}.safetensors", seed)
    for figure, value in task.report(task, predicted).items():
        print(f"{name}: {figure}: {value:.3f}")
    if predictions:
        scores = [dict(zip(task.labels, row, strict=True)) for row in predicted.tolist()]
        predictions.write_text(json.dumps([{k: round(v, 3) for k, v in s.items()} for s in scores]))


if __name__ == "__main__":
    typer.run(main)
