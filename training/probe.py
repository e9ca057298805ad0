"""python -m training.probe NAME DATA ENCODER...: compare base models before paying to train one.

Each encoder stays frozen, a linear head learns the fit part, and the tune part is scored.
"""

import random
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
import typer
from torch import Tensor

from practicum.core.judges.classifier import probabilities
from practicum.core.judges.encoder import Encoder
from practicum.core.language import normalise
from training import score, tasks
from training.figures import Scored
from training.losses import loss_of, minimise, targets
from training.task import Example, Part, Task

PENALTY = 10.0


def _features(task: Task, encoder: Encoder, examples: Sequence[Example]) -> Tensor:
    pairs = ((normalise(example.text), normalise(example.previous)) for example in examples)
    framed = (task.about.frames(encoder.vocabulary, *pair) for pair in pairs)
    return torch.tensor(np.stack([encoder.pool(frames).mean(axis=0) for frames in framed]))


def probe(task: Task, fit: list[Example], tune: list[Example]) -> tuple[Scored, float]:
    """Return the tune part's scores, and the seconds of processor time that an example took."""
    encoder = Encoder(task.encoder)
    began = time.process_time()
    learned, held = _features(task, encoder, fit), _features(task, encoder, tune)
    cost = (time.process_time() - began) / (len(fit) + len(tune))
    centre, spread = learned.mean(dim=0), learned.std(dim=0)
    head = torch.nn.Linear(len(centre), len(task.labels))
    values, weights = targets(task, fit)

    def objective() -> Tensor:
        loss = loss_of(task, head((learned - centre) / spread), values, weights)
        return loss + PENALTY * len(centre) / 384 * head.weight.square().sum()

    minimise(list(head.parameters()), objective)
    logits = head((held - centre) / spread).detach().numpy()
    scored = Scored(task.labels, tune, probabilities(task.labels, logits))
    return replace(scored, thresholds=task.thresholds(scored)), cost


def main(name: str, data: Path, encoders: list[str], size: int = 2000) -> None:
    """--size is how many examples of the fit part are read."""
    task = tasks.load(name, data)
    fit, tune = task.part(Part.FIT), task.part(Part.TUNE)
    fit = random.Random(0).sample(fit, min(size, len(fit)))
    for encoder in encoders:
        torch.manual_seed(0)
        scored, cost = probe(replace(task, encoder=encoder), fit, tune)
        print(f"{encoder}: {1000 * cost:.0f} ms an example")
        score.show(encoder, task.report(scored))


if __name__ == "__main__":
    typer.run(main)
