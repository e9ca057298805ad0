"""Fitting one classifier: an adapter on the encoder, an n-gram model, and their calibrated blend.

Both learn from four fifths of the examples. The last fifth calibrates the blend and gives the
reported scores, and only then do they learn from it too.
"""

import json
import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors import safe_open
from safetensors.numpy import save_file
from torch import Tensor
from torch.nn import functional

from benchmarks.train.losses import loss_of, minimise, targets
from benchmarks.train.neural import Neural
from benchmarks.train.task import Example, Task
from practicum.core.judges import ngrams
from practicum.core.judges.classifier import probabilities
from practicum.core.judges.encoder import Array
from practicum.core.language import normalise

MAX_NGRAMS = 30_000
FINISHING_PACE = 0.3
CARRYING_ON_PACE = 0.6


def fit_lexical(task: Task, learns: Sequence[bool]) -> tuple[Tensor, dict[str, Array]]:
    """Return every example's logits and the weights, fitted on the examples that `learns` marks."""
    counts = [
        ngrams.count(normalise(e.text), normalise(e.previous), characters=task.characters)
        for e in task.examples
    ]
    seen = Counter(f for count, used in zip(counts, learns, strict=True) if used for f in count)
    common = sorted(feature for feature, times in seen.most_common(MAX_NGRAMS) if times >= 2)
    ids = np.array(common, np.uint32)
    rarity = np.array([1 + np.log(len(counts) / seen[feature]) for feature in common], np.float32)
    rows = [ngrams.weigh(count, ids, rarity) for count in counts]
    offsets = torch.tensor(np.cumsum([0] + [len(row[0]) for row in rows[:-1]]))
    positions, tf_idf = (torch.tensor(np.concatenate(c)) for c in zip(*rows, strict=True))
    weight = torch.zeros(len(ids), len(task.labels), requires_grad=True)
    bias = torch.zeros(len(task.labels), requires_grad=True)
    values, weights = targets(task, task.examples)
    weights *= torch.tensor(learns)[:, None]

    def logits() -> Tensor:
        return bias + functional.embedding_bag(
            positions, weight, offsets, mode="sum", per_sample_weights=tf_idf
        )

    def objective() -> Tensor:
        penalty = weight.square().sum() / (2 * task.looseness) + bias.square().sum() / 100
        return loss_of(task, logits(), values, weights) + penalty

    minimise([weight, bias], objective)
    fitted = {"ngrams.weight": _halved(weight), "ngrams.bias": _halved(bias)}
    return logits().detach(), fitted | {"ngrams.ids": ids, "ngrams.rarity": rarity}


def fit_blend(task: Task, examples: Sequence[Example], neural: Tensor, lexical: Tensor) -> Tensor:
    """Fit, on held-out logits, each label's two slopes and offset: Platt scaling of both."""
    values, weights = targets(task, examples)
    weights *= torch.tensor([[task.emphasis(e)] for e in examples])
    shared = torch.tensor([[0.6], [0.4], [0.0]], requires_grad=True)
    own = torch.zeros(3, len(task.labels), requires_grad=True)
    pull = torch.tensor([[30.0], [30.0], [1.0]])

    def objective() -> Tensor:
        blend = shared + own
        logits = blend[0] * neural + blend[1] * lexical + blend[2]
        return loss_of(task, logits, values, weights) + (pull * own.square()).sum()

    minimise([shared, own], objective)
    return (shared + own).detach()


def train(task: Task, folder: Path, target: Path, seed: int) -> Array:
    """Write the weight file, and return the held-out examples' probabilities."""
    torch.manual_seed(seed)
    rng = random.Random(seed)
    learns = [not example.is_held_out for example in task.examples]
    kept = [example for example in task.examples if not example.is_held_out]
    held = [example for example in task.examples if example.is_held_out]
    lexical = fit_lexical(task, learns)[0][~torch.tensor(learns)]
    tensors = fit_lexical(task, [True] * len(learns))[1]
    model = Neural(task, folder)
    model.fit([task.augment(kept, rng) for _ in range(task.epochs)], rng, pace=1)
    neural = model.logits(held)
    blend = fit_blend(task, held, neural, lexical)
    last = [task.augment(held + rng.sample(kept, len(held) // 2), rng) for _ in range(2)]
    model.fit(last, rng, FINISHING_PACE)
    tensors |= {name: _halved(tensor) for name, tensor in model.adapted.items()}
    about = {key: getattr(task, key) for key in ("labels", "encoder", "characters", "windowed")}
    save_file(tensors | {"blend": blend.numpy()}, target, {"about": json.dumps(about)})
    return probabilities(task.labels, (blend[0] * neural + blend[1] * lexical + blend[2]).numpy())


def carry_on(task: Task, folder: Path, source: Path, target: Path, seed: int) -> None:
    """Give existing weights one more epoch on every example. Their calibration is kept."""
    torch.manual_seed(seed)
    rng, model = random.Random(seed), Neural(task, folder)
    with safe_open(source, framework="numpy") as file:
        about, blend = file.metadata(), file.get_tensor("blend")
        for name, tensor in model.adapted.items():
            tensor.data = torch.from_numpy(file.get_tensor(name)).float()
    model.fit([task.augment(task.examples, rng)], rng, CARRYING_ON_PACE)
    tensors = fit_lexical(task, [True] * len(task.examples))[1]
    tensors |= {name: _halved(tensor) for name, tensor in model.adapted.items()}
    save_file(tensors | {"blend": blend}, target, about)


def _halved(tensor: Tensor) -> Array:
    return tensor.detach().half().contiguous().numpy()
