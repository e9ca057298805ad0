"""Training a low-rank adapter and a head, on the network that the judges run on."""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.attention import SDPBackend, sdpa_kernel
from tqdm import tqdm

from practicum.core.judges import encoder
from practicum.core.judges.encoder import Array
from practicum.core.judges.network import DEVICE, Network
from practicum.core.judges.tokens import Frame
from practicum.core.language import normalise
from training.losses import loss_of, targets
from training.task import Example, Task

BATCH = 24
SORTED_BATCHES = 8
DROPOUT = 0.1
HEAD_RATE = 5e-3
WARM_UP = 0.08
HAS_BFLOAT16 = DEVICE == "cpu" and (
    torch.cpu._is_amx_tile_supported() or torch.cpu._is_avx512_bf16_supported()
)
"""Such a processor multiplies in bfloat16 two to four times as fast."""
TILE_TOKENS = 64


class Neural:
    INPUTS = 1
    """How many vectors the head reads at once."""

    def __init__(self, task: Task, examples: Sequence[Example]) -> None:
        self.task, self.network = task, Network(encoder.download(task.encoder))
        names = self.network.dense_layers(lowest=self.network.depth - task.layers)
        if not HAS_BFLOAT16:
            self.network.quantise([x for x in self.network.dense_layers() if x not in names])
        self.adapter = self.network.adapt(names, task.rank)
        self.head = nn.Linear(self.INPUTS * self.network.width, len(task.labels), device=DEVICE)
        values, weights = targets(task, examples)
        prior = ((values * weights).sum(dim=0) + 1) / (weights.sum(dim=0) + 2)
        self.head.weight.data.zero_()
        self.head.bias.data.copy_(prior.logit())
        # Rare labels would otherwise hardly move the adapter. Calibration undoes the tilt.
        self._boost = (0.25 / prior).clamp(min=1) ** task.rare_boost

    @property
    def tensors(self) -> dict[str, Tensor]:
        return self.adapter | {"head.weight": self.head.weight, "head.bias": self.head.bias}

    def start_from(self, stored: Mapping[str, Array]) -> None:
        """Layers that the stored adapter left alone start as they were published."""
        for name in self.tensors.keys() & stored.keys():
            self.tensors[name].data.copy_(torch.tensor(stored[name]))

    def fit(self, epochs: Sequence[list[Example]], rng: random.Random, pace: float) -> None:
        stream = [example for epoch in epochs for example in rng.sample(epoch, len(epoch))]
        batches = self._batches(stream, rng)
        groups: list[dict[str, Any]] = [
            {"params": self.adapter.values()},
            {"params": self.head.parameters()},
        ]
        optimiser = torch.optim.AdamW(groups, fused=True)
        self.network.learn(lowest=self.network.depth - self.task.layers)
        for number, batch in enumerate(tqdm(batches, mininterval=30)):
            done = (number * BATCH + 1) / len(stream)
            for group, rate in zip(
                optimiser.param_groups, (self.task.rate, HEAD_RATE), strict=True
            ):
                group["lr"] = pace * rate * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
            torch.autograd.backward(self.loss(batch) / BATCH)
            nn.utils.clip_grad_norm_(self.tensors.values(), 2.0)
            optimiser.step()
            optimiser.zero_grad()

    def _batches(self, stream: list[Example], rng: random.Random) -> list[list[Example]]:
        """An encoder that pads gets examples of like length together."""
        size = BATCH * (1 if self.network.is_packed else SORTED_BATCHES)
        found = []
        for start in range(0, len(stream), size):
            run = sorted(stream[start : start + size], key=lambda e: len(e.text) + len(e.previous))
            alike = [run[n : n + BATCH] for n in range(0, len(run), BATCH)]
            found += rng.sample(alike, len(alike))
        return found

    def loss(self, batch: Sequence[Example]) -> Tensor:
        values, weights = targets(self.task, batch)
        weights = weights * (1 + values * (self._boost - 1))
        logits = self._highest([self._deciding(example) for example in batch])
        return loss_of(self.task, logits, values, weights)

    def judge(self, vectors: Tensor) -> Tensor:
        logits: Tensor = self.head(nn.functional.dropout(vectors, DROPOUT))
        return logits.cpu()

    def read(
        self, frames: Sequence[Frame], way: Callable[[Sequence[Frame]], Iterable[Tensor]]
    ) -> list[Tensor]:
        """In bfloat16 each new size of matrix is compiled afresh, so a filler rounds the batch up."""
        if not HAS_BFLOAT16:
            return list(way(frames))
        spare = TILE_TOKENS - sum(len(frame.ids) for frame in frames) % TILE_TOKENS
        spare = spare if self.network.is_packed else 1
        with torch.autocast("cpu", torch.bfloat16), sdpa_kernel(SDPBackend.MATH):
            *vectors, _ = way([*frames, Frame(frames[0].ids[:1] * spare, spare)])
        return [vector.float() for vector in vectors]

    def _logits(self, frames: Sequence[Frame]) -> Tensor:
        return self.judge(torch.stack(self.read(frames, self.network)))

    def _deciding(self, example: Example) -> list[Frame]:
        """Return the windows that decide a long text's first labels. Only they get gradient."""
        text, previous = normalise(example.text), normalise(example.previous)
        frames = self.task.about.frames(self.network.vocabulary, text, previous)
        if len(frames) <= 2:
            return frames
        with torch.no_grad():
            best = self._logits(frames)[:, : self.task.deciding].argmax(dim=0)
        return [frames[i] for i in sorted(set(best.tolist()))]

    def _highest(self, framed: list[list[Frame]]) -> Tensor:
        logits = self._logits([frame for frames in framed for frame in frames])
        parts = torch.split(logits, [len(frames) for frames in framed])
        return torch.stack([part.amax(dim=0) for part in parts])
