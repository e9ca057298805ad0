"""Targets and loss for labels that may be unknown, doubtful or mutually exclusive."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor
from torch.nn import functional

from practicum.core.judges.classifier import groups
from training.task import Example, Task


def targets(task: Task, examples: Sequence[Example]) -> tuple[Tensor, Tensor]:
    """Return values and weights, by example and label."""
    values = [[float(e.labels.get(label, 0)) for label in task.labels] for e in examples]
    weights = [[e.weight_of(label) for label in task.labels] for e in examples]
    return torch.tensor(values), torch.tensor(weights)


def loss_of(task: Task, logits: Tensor, values: Tensor, weights: Tensor) -> Tensor:
    each = functional.binary_cross_entropy_with_logits(logits, values, reduction="none")
    for members in groups(task.labels).values():
        span = slice(members[0], members[-1] + 1)
        each[..., span] = -values[..., span] * logits[..., span].log_softmax(dim=-1)
    return (each * weights).sum()


def minimise(parameters: list[Tensor], objective: Callable[[], Tensor]) -> None:
    optimiser = torch.optim.LBFGS(
        parameters, max_iter=80, history_size=10, line_search_fn="strong_wolfe"
    )

    def step() -> Tensor:
        optimiser.zero_grad()
        loss = objective()
        torch.autograd.backward(loss)
        return loss

    optimiser.step(step)
