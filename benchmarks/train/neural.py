"""Low-rank adapters on the encoder, trained on a CPU with no padding."""

import json
import random
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors import safe_open
from torch import Tensor, nn
from torch.nn import functional
from tqdm import tqdm

from benchmarks.train.losses import loss_of, targets
from benchmarks.train.task import Example, Task
from practicum.core.judges.classifier import windows
from practicum.core.judges.encoder import Vocabulary
from practicum.core.language import normalise

BATCH = 24
DROPOUT = 0.1
ADAPTED_LAYERS = 6

Frame = tuple[list[int], list[int]]


class Neural(nn.Module):
    def __init__(self, task: Task, folder: Path) -> None:
        super().__init__()
        self.task, self.vocabulary = task, Vocabulary(folder)
        self.config = json.loads((folder / "config.json").read_text())
        with safe_open(folder / "model.safetensors", framework="pt") as file:
            self.base = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
        self.adapted: dict[str, Tensor] = {}
        lowest = self.config["num_hidden_layers"] - ADAPTED_LAYERS
        for name, weight in self.base.items():
            is_dense = name.startswith("encoder.") and weight.ndim == 2
            if is_dense and int(name.split(".")[2]) >= lowest:
                (rows, columns), layer = weight.shape, name.removesuffix(".weight")
                self._add(f"{layer}.down", torch.randn(task.rank, columns) / (3 * columns) ** 0.5)
                self._add(f"{layer}.up", torch.zeros(rows, task.rank))
        values, weights = targets(task, task.examples)
        prior = ((values * weights).sum(dim=0) + 1) / (weights.sum(dim=0) + 2)
        self._add("head.weight", torch.zeros(len(task.labels), self.config["hidden_size"]))
        self._add("head.bias", prior.logit())
        # Rare labels would otherwise hardly move the adapter. Calibration undoes the tilt.
        self._boost = (0.25 / prior).clamp(min=1) ** task.rare_boost

    def _add(self, name: str, start: Tensor) -> None:
        self.adapted[name] = start.clone().requires_grad_()

    def _dense(self, name: str, hidden: Tensor) -> Tensor:
        plain = functional.linear(hidden, self.base[f"{name}.weight"], self.base[f"{name}.bias"])
        if f"{name}.up" not in self.adapted:
            return plain
        return plain.addmm_(hidden @ self.adapted[f"{name}.down"].T, self.adapted[f"{name}.up"].T)

    def _norm(self, name: str, hidden: Tensor) -> Tensor:
        weight, bias = self.base[f"{name}.weight"], self.base[f"{name}.bias"]
        return functional.layer_norm(hidden, weight.shape, weight, bias, 1e-12)

    def _drop(self, hidden: Tensor) -> Tensor:
        return functional.dropout(hidden, DROPOUT, self.training)

    def _attend(self, layer: str, hidden: Tensor, lengths: list[int]) -> Tensor:
        query, key, value = (
            self._dense(f"{layer}.attention.self.{part}", hidden)
            .view(1, len(hidden), self.config["num_attention_heads"], -1)
            .split(lengths, dim=1)
            for part in ("query", "key", "value")
        )
        mixed = [
            functional.scaled_dot_product_attention(*(x.transpose(1, 2) for x in each))
            for each in zip(query, key, value, strict=True)
        ]
        return torch.cat([x.transpose(1, 2) for x in mixed], dim=1).reshape(hidden.shape)

    def forward(self, frames: Sequence[Frame]) -> Tensor:
        """Return logits by frame and label."""
        lengths = [len(ids) for ids, _ in frames]
        table = "embeddings.{}_embeddings.weight".format
        hidden = self.base[table("word")][[i for ids, _ in frames for i in ids]]
        hidden += self.base[table("position")][[i for n in lengths for i in range(n)]]
        hidden += self.base[table("token_type")][[s for _, segments in frames for s in segments]]
        hidden = self._drop(self._norm("embeddings.LayerNorm", hidden))
        for index in range(self.config["num_hidden_layers"]):
            layer = f"encoder.layer.{index}"
            mixed = self._attend(layer, hidden, lengths)
            mixed = self._dense(f"{layer}.attention.output.dense", mixed)
            hidden = self._norm(f"{layer}.attention.output.LayerNorm", hidden + self._drop(mixed))
            wide = functional.gelu(self._dense(f"{layer}.intermediate.dense", hidden))
            narrow = self._dense(f"{layer}.output.dense", wide)
            hidden = self._norm(f"{layer}.output.LayerNorm", hidden + self._drop(narrow))
        parts = zip(hidden.split(lengths), frames, strict=True)
        pooled = torch.stack([x[: segments.count(0)].mean(dim=0) for x, (_, segments) in parts])
        return self._drop(pooled) @ self.adapted["head.weight"].T + self.adapted["head.bias"]

    def _frames(self, example: Example) -> list[Frame]:
        text, previous = normalise(example.text), normalise(example.previous)
        parts = windows(self.vocabulary, text) if self.task.windowed else [text]
        return [self.vocabulary.frame(part, previous) for part in parts]

    def _deciding(self, example: Example) -> list[Frame]:
        """Return the windows that decide a long text's first two labels. Only they get gradient."""
        frames = self._frames(example)
        if len(frames) <= 2:
            return frames
        with torch.no_grad():
            best = self(frames)[:, :2].argmax(dim=0)
        return [frames[i] for i in sorted(set(best.tolist()))]

    def _highest(self, framed: list[list[Frame]]) -> Tensor:
        logits = self([frame for frames in framed for frame in frames])
        return torch.stack([x.amax(dim=0) for x in logits.split([len(f) for f in framed])])

    def fit(self, epochs: Sequence[list[Example]], rng: random.Random, pace: float) -> None:
        stream = [example for epoch in epochs for example in rng.sample(epoch, len(epoch))]
        head = [self.adapted["head.weight"], self.adapted["head.bias"]]
        adapters = [tensor for name, tensor in self.adapted.items() if name.startswith("encoder")]
        optimiser = torch.optim.AdamW([{"params": adapters}, {"params": head}], fused=True)
        self.train()
        for start in tqdm(range(0, len(stream), BATCH), mininterval=10):
            batch, done = stream[start : start + BATCH], (start + 1) / len(stream)
            for group, rate in zip(optimiser.param_groups, (self.task.rate, 5e-3), strict=True):
                group["lr"] = pace * rate * min(done / 0.08, (1 - done) / 0.92)
            values, weights = targets(self.task, batch)
            weights = weights * (1 + values * (self._boost - 1))
            logits = self._highest([self._deciding(example) for example in batch])
            torch.autograd.backward(loss_of(self.task, logits, values, weights) / BATCH)
            nn.utils.clip_grad_norm_(self.adapted.values(), 2.0)
            optimiser.step()
            optimiser.zero_grad()
        self.eval()

    @torch.no_grad()
    def logits(self, examples: Sequence[Example]) -> Tensor:
        batches = (examples[i : i + BATCH] for i in range(0, len(examples), BATCH))
        return torch.cat([self._highest([self._frames(e) for e in batch]) for batch in batches])
