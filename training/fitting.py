"""Fitting one judge: an adapter on the encoder, an n-gram model, and their calibrated blend."""

import json
import random
import shutil
import tempfile
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.numpy import load_file, save
from torch import Tensor
from torch.nn import functional

from practicum.core.judges import ngrams
from practicum.core.judges.classifier import About, Classifier, probabilities
from practicum.core.language import normalise
from training.figures import Scored
from training.losses import loss_of, minimise, targets
from training.neural import Neural
from training.task import Example, Part, Task

CARRYING_ON_PACE = 0.6
FIRST_BLEND = [[0.6], [0.4], [0.0]]

Tensors = dict[str, NDArray[Any]]


def train(task: Task, target: Path, seed: int, carry_on: Path | None = None) -> None:
    """Write the weight file. Nothing here reads the test part."""
    torch.manual_seed(seed)
    rng, fit = random.Random(seed), task.part(Part.FIT)
    model = Neural(task, fit)
    if carry_on:
        model.start_from(load_file(carry_on))
    epochs = [task.augment(fit, rng) for _ in range(task.epochs)]
    model.fit(epochs, rng, CARRYING_ON_PACE if carry_on else 1)
    tensors = {name: halved(tensor) for name, tensor in model.tensors.items()}
    tensors |= fit_lexical(task, fit) | {"blend": np.array(FIRST_BLEND, np.float32)}
    # If calibration fails, this stays behind, and `--carry-on` with no epochs takes it up.
    draft = Path(tempfile.mkdtemp(prefix="practicum-training-")) / target.name
    about = replace(task.about, saw_every_part=bool(carry_on and About.of(carry_on).saw_every_part))
    write(draft, tensors, about)
    blend, thresholds = calibrate(task, Classifier(draft))
    write(target, tensors | {"blend": blend}, replace(about, thresholds=thresholds))
    shutil.rmtree(draft.parent)


def calibrate(task: Task, judge: Classifier) -> tuple[NDArray[np.float32], dict[str, float]]:
    """Return the blend and the thresholds, from the tune part as the chat would read it."""
    tune = task.part(Part.TUNE)
    _, neural, lexical = judge.opinions([e.text for e in tune], [e.previous for e in tune])
    rows = [i for i, example in enumerate(tune) if example.split.may_fit]
    opinions = torch.tensor(neural[rows]), torch.tensor(lexical[rows])
    blend = fit_blend(task, [tune[i] for i in rows], *opinions).numpy()
    predicted = probabilities(task.labels, blend[0] * neural + blend[1] * lexical + blend[2])
    chosen = task.thresholds(Scored(task.labels, tune, predicted))
    return blend, {name: float(value) for name, value in chosen.items()}


def fit_lexical(task: Task, examples: Sequence[Example]) -> Tensors:
    counts = [
        ngrams.count(normalise(e.text), normalise(e.previous), characters=task.characters)
        for e in examples
    ]
    seen = Counter(feature for count in counts for feature in count)
    common = sorted(feature for feature, times in seen.most_common(task.ngrams) if times >= 2)
    ids = np.array(common, np.uint32)
    rarity = np.array([1 + np.log(len(counts) / seen[feature]) for feature in common], np.float32)
    rows = [ngrams.weigh(count, ids, rarity) for count in counts]
    offsets = torch.tensor(np.cumsum([0] + [len(row[0]) for row in rows[:-1]]))
    positions, tf_idf = (torch.tensor(np.concatenate(c)) for c in zip(*rows, strict=True))
    weight = torch.zeros(len(ids), len(task.labels), requires_grad=True)
    bias = torch.zeros(len(task.labels), requires_grad=True)
    values, weights = targets(task, examples)

    def objective() -> Tensor:
        logits = bias + functional.embedding_bag(
            positions, weight, offsets, mode="sum", per_sample_weights=tf_idf
        )
        penalty = weight.square().sum() / (2 * task.looseness) + bias.square().sum() / 100
        return loss_of(task, logits, values, weights) + penalty

    minimise([weight, bias], objective)
    fitted = {"ngrams.weight": halved(weight), "ngrams.bias": halved(bias)}
    return fitted | {"ngrams.ids": ids, "ngrams.rarity": rarity}


def fit_blend(task: Task, examples: Sequence[Example], neural: Tensor, lexical: Tensor) -> Tensor:
    """Fit each label's two slopes and offset: Platt scaling of both."""
    values, weights = targets(task, examples)
    weights *= torch.tensor([[task.emphasis(e)] for e in examples])
    shared = torch.tensor(FIRST_BLEND, requires_grad=True)
    own = torch.zeros(3, len(task.labels), requires_grad=True)
    pull = torch.tensor([[30.0], [30.0], [1.0]])

    def objective() -> Tensor:
        blend = shared + own
        logits = blend[0] * neural + blend[1] * lexical + blend[2]
        return loss_of(task, logits, values, weights) + (pull * own.square()).sum()

    minimise([shared, own], objective)
    return (shared + own).detach()


def write(path: Path, tensors: Mapping[str, NDArray[Any]], about: About) -> None:
    path.write_bytes(save(dict(tensors), {"about": json.dumps(asdict(about))}))


def halved(tensor: Tensor) -> NDArray[Any]:
    return tensor.detach().cpu().half().contiguous().numpy()
