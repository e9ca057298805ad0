"""Fitting one tagger: an adapter, and a head that reads each word's first and last token."""

import random
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.numpy import load_file
from torch import Tensor

from practicum.core.judges import tagger
from training.fitting import CARRYING_ON_PACE, halved, write
from training.losses import loss_of, targets
from training.neural import Neural
from training.taggers.marks import Marked, by_word
from training.task import Example, Part, Task

MOST_WORDS = 64
USUAL_WORDS = 4
"""Dividing by this makes a message's loss about that of a classifier's example."""


class Tagging(Neural):
    INPUTS = 2

    def loss(self, batch: Sequence[Example]) -> Tensor:
        words = [_words(self.task, example) for example in batch]
        framed = [tagger.framed(self.network.vocabulary, [w.text for w in each]) for each in words]
        texts = self.read([frame for frame, _ in framed], self.network.tokens)
        ends = [
            text[torch.tensor(at)].flatten(1) for text, (_, at) in zip(texts, framed, strict=True)
        ]
        given = targets(self.task, [word for each in words for word in each])
        return loss_of(self.task, self.judge(torch.cat(ends)), *given) / USUAL_WORDS


def _words(task: Task, example: Example) -> list[Example]:
    assert isinstance(example, Marked)
    return by_word(example, task.labels)[:MOST_WORDS]


def train(task: Task, target: Path, seed: int, carry_on: Path | None) -> None:
    torch.manual_seed(seed)
    rng, fit = random.Random(seed), task.part(Part.FIT)
    model = Tagging(task, [word for example in fit for word in _words(task, example)])
    if carry_on:
        model.start_from(load_file(carry_on))
    epochs = [task.augment(fit, rng) for _ in range(task.epochs)]
    model.fit(epochs, rng, CARRYING_ON_PACE if carry_on else 1)
    tensors = {name: halved(tensor) for name, tensor in model.tensors.items()}
    write(target, tensors, task.about)
