"""Fitting one classifier: an adapter on the encoder, an n-gram model, and their calibrated blend."""

import json
import random
from collections import Counter
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save_file
from torch import Tensor
from torch.nn import functional

from benchmarks.train.losses import COPIES, DEVICE, loss_of, minimise, targets
from benchmarks.train.neural import Neural
from benchmarks.train.task import Task
from practicum.core.language import normalise
from practicum.core.models import ngrams
from practicum.core.models.classifier import probabilities
from practicum.core.models.encoder import Array

MAX_NGRAMS = 30_000


def fit_lexical(task: Task) -> tuple[Tensor, dict[str, Array]]:
    """Return every copy's logits, and the last copy's weights."""
    counts = [
        ngrams.count(normalise(e.text), normalise(e.previous), characters=task.characters)
        for e in task.examples
    ]
    seen = Counter(feature for count in counts for feature in count)
    common = sorted(feature for feature, times in seen.most_common(MAX_NGRAMS) if times >= 2)
    ids = np.array(common, np.uint32)
    rarity = np.array([1 + np.log(len(counts) / seen[feature]) for feature in common], np.float32)
    rows = [ngrams.weigh(count, ids, rarity) for count in counts]
    offsets = torch.tensor(np.cumsum([0] + [len(row[0]) for row in rows[:-1]]), device=DEVICE)
    positions, tf_idf = (torch.tensor(np.concatenate(c), device=DEVICE) for c in zip(*rows, strict=True))
    weight = torch.zeros(len(ids), COPIES, len(task.labels), device=DEVICE, requires_grad=True)
    bias = torch.zeros(COPIES, 1, len(task.labels), device=DEVICE, requires_grad=True)
    values, weights = targets(task, task.examples)

    def logits() -> Tensor:
        summed = functional.embedding_bag(
            positions, weight.flatten(1), offsets, mode="sum", per_sample_weights=tf_idf
        )
        return summed.unflatten(1, weight.shape[1:]).transpose(0, 1) + bias

    def objective() -> Tensor:
        penalty = weight.square().sum() / (2 * task.looseness) + bias.square().sum() / 100
        return loss_of(task, logits(), values, weights) + penalty

    minimise([weight, bias], objective)
    fitted = {"ngrams.weight": _halved(weight[:, -1]), "ngrams.bias": _halved(bias[-1, 0])}
    return logits().detach(), fitted | {"ngrams.ids": ids, "ngrams.rarity": rarity}


def fit_blend(task: Task, neural: Tensor, lexical: Tensor) -> Tensor:
    """Fit, on out-of-fold logits, each label's two slopes and offset: Platt scaling of both."""
    values, weights = targets(task, task.examples)
    weights = weights[-1] * torch.tensor([[task.emphasis(e)] for e in task.examples], device=DEVICE)
    shared = torch.tensor([[0.6], [0.4], [0.0]], device=DEVICE, requires_grad=True)
    own = torch.zeros(3, len(task.labels), device=DEVICE, requires_grad=True)
    pull = torch.tensor([[30.0], [30.0], [0.3]], device=DEVICE)

    def objective() -> Tensor:
        blend = shared + own
        logits = blend[0] * neural + blend[1] * lexical + blend[2]
        return loss_of(task, logits, values, weights) + (pull * own.square()).sum()

    minimise([shared, own], objective)
    return (shared + own).detach()


def train(task: Task, folder: Path, target: Path, seed: int) -> Array:
    """Write the weight file, and return every example's out-of-fold probabilities."""
    torch.manual_seed(seed)
    model = Neural(task, folder)
    model.fit(random.Random(seed))
    held_out = [example.fold for example in task.examples], range(len(task.examples))
    lexical, tensors = fit_lexical(task)
    neural, lexical = model.logits()[held_out], lexical[held_out]
    blend = fit_blend(task, neural, lexical)
    tensors |= {name: _halved(tensor[-1]) for name, tensor in model.adapted.items()}
    about = {key: getattr(task, key) for key in ("labels", "encoder", "characters", "windowed")}
    save_file(tensors | {"blend": blend.cpu().numpy()}, target, {"about": json.dumps(about)})
    logits = blend[0] * neural + blend[1] * lexical + blend[2]
    return probabilities(task.labels, logits.cpu().numpy())


def _halved(tensor: Tensor) -> Array:
    return tensor.detach().half().contiguous().cpu().numpy()
