"""Targets and loss, for several copies of a model at once.

Copy k never learns from fold k. The last copy learns from everything, and is the one that ships.
"""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor
from torch.nn import functional

from benchmarks.train.task import FOLDS, Example, Task
from practicum.core.models.classifier import groups

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
COPIES = FOLDS + 1


def targets(task: Task, examples: Sequence[Example]) -> tuple[Tensor, Tensor]:
    """Return values by example and label, and weights by copy, example and label."""
    values = [[float(e.labels.get(label, 0)) for label in task.labels] for e in examples]
    weights = torch.tensor([[e.weight_of(label) for label in task.labels] for e in examples])
    learns = torch.arange(COPIES)[:, None] != torch.tensor([e.fold for e in examples])
    return torch.tensor(values, device=DEVICE), (learns[:, :, None] * weights).to(DEVICE)


def loss_of(task: Task, logits: Tensor, values: Tensor, weights: Tensor) -> Tensor:
    values = values.expand_as(logits)
    each = functional.binary_cross_entropy_with_logits(logits, values, reduction="none")
    for members in groups(task.labels).values():
        span = slice(members[0], members[-1] + 1)
        each[..., span] = -values[..., span] * logits[..., span].log_softmax(dim=-1)
    return (each * weights).sum()


def minimise(parameters: list[Tensor], objective: Callable[[], Tensor]) -> None:
    optimiser = torch.optim.LBFGS(parameters, max_iter=100, history_size=10, line_search_fn="strong_wolfe")

    def step() -> Tensor:
        optimiser.zero_grad()
        loss = objective()
        torch.autograd.backward(loss)
        return loss

    optimiser.step(step)
