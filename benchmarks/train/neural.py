"""Low-rank adapters on the encoder. Every fold's copy trains in the same pass over the data."""

import json
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from benchmarks.train.losses import COPIES, DEVICE, loss_of, targets
from benchmarks.train.task import FOLDS, Example, Task
from practicum.core.language import normalise
from practicum.core.models.classifier import windows
from practicum.core.models.encoder import Vocabulary

BATCH = 48
MAX_WINDOWS = 160
DROPOUT = 0.1

Frames = list[tuple[list[int], list[int]]]


class Neural(nn.Module):
    def __init__(self, task: Task, folder: Path) -> None:
        super().__init__()
        self.task, self.vocabulary = task, Vocabulary(folder)
        self.config = json.loads((folder / "config.json").read_text())
        loaded = load_file(folder / "model.safetensors", DEVICE)
        self.base = {name: tensor.float() for name, tensor in loaded.items()}
        self.adapted: dict[str, Tensor] = {}
        for name, weight in self.base.items():
            if name.startswith("encoder.") and weight.ndim == 2:
                (rows, columns), layer = weight.shape, name.removesuffix(".weight")
                self._add(f"{layer}.down", torch.randn(task.rank, columns) / (3 * columns) ** 0.5)
                self._add(f"{layer}.up", torch.zeros(rows, task.rank))
        values, weights = targets(task, task.examples)
        prior = ((values * weights[-1]).sum(dim=0) + 1) / (weights[-1].sum(dim=0) + 2)
        self._add("head.weight", torch.zeros(len(task.labels), self.config["hidden_size"]))
        self._add("head.bias", prior.logit())
        # Rare labels would otherwise hardly move the adapter. Calibration undoes the tilt.
        self._boost = (0.25 / prior).clamp(min=1) ** task.rare_boost

    def _add(self, name: str, start: Tensor) -> None:
        self.adapted[name] = start.to(DEVICE).expand(COPIES, *start.shape).clone().requires_grad_()

    def _dense(self, name: str, hidden: Tensor) -> Tensor:
        change = self.adapted[f"{name}.up"] @ self.adapted[f"{name}.down"]
        weight = (self.base[f"{name}.weight"] + change).mT
        flat = torch.baddbmm(self.base[f"{name}.bias"], hidden.flatten(1, 2), weight)
        return flat.unflatten(1, hidden.shape[1:3])

    def _norm(self, name: str, hidden: Tensor) -> Tensor:
        weight, bias = self.base[f"{name}.weight"], self.base[f"{name}.bias"]
        return functional.layer_norm(hidden, weight.shape, weight, bias, 1e-12)

    def _drop(self, hidden: Tensor) -> Tensor:
        return functional.dropout(hidden, DROPOUT, self.training)

    def _encode(self, ids: Tensor, segments: Tensor) -> Tensor:
        hidden = self.base["embeddings.word_embeddings.weight"][ids]
        hidden += self.base["embeddings.position_embeddings.weight"][: ids.shape[1]]
        hidden += self.base["embeddings.token_type_embeddings.weight"][segments.clamp(min=0)]
        hidden = self._drop(self._norm("embeddings.LayerNorm", hidden).expand(COPIES, -1, -1, -1))
        mask = (segments >= 0).repeat(COPIES, 1)[:, None, None]
        for index in range(self.config["num_hidden_layers"]):
            layer = f"encoder.layer.{index}"
            query, key, value = (
                self._dense(f"{layer}.attention.self.{part}", hidden)
                .flatten(0, 1)
                .unflatten(-1, (self.config["num_attention_heads"], -1))
                .transpose(1, 2)
                for part in ("query", "key", "value")
            )
            mixed = functional.scaled_dot_product_attention(query, key, value, mask)
            mixed = self._dense(f"{layer}.attention.output.dense", mixed.transpose(1, 2).reshape(hidden.shape))
            hidden = self._norm(f"{layer}.attention.output.LayerNorm", hidden + self._drop(mixed))
            wide = functional.gelu(self._dense(f"{layer}.intermediate.dense", hidden))
            narrow = self._dense(f"{layer}.output.dense", wide)
            hidden = self._norm(f"{layer}.output.LayerNorm", hidden + self._drop(narrow))
        return hidden

    def forward(self, framed: Sequence[Frames]) -> Tensor:
        """Return logits by copy, example and label. A long text takes its highest window's."""
        flat = [frame for frames in framed for frame in frames]
        width = -(-max(len(ids) for ids, _ in flat) // 16) * 16
        ids = torch.tensor([i + [0] * (width - len(i)) for i, _ in flat], device=DEVICE)
        segments = torch.tensor([s + [-1] * (width - len(s)) for _, s in flat], device=DEVICE)
        with torch.autocast(DEVICE, torch.bfloat16, enabled=DEVICE == "cuda"):
            hidden = self._encode(ids, segments)
        own = (segments == 0).unsqueeze(-1)
        pooled = self._drop((hidden.float() * own).sum(dim=2) / own.sum(dim=1))
        logits = pooled @ self.adapted["head.weight"].mT + self.adapted["head.bias"][:, None]
        starts, most = np.cumsum([0, *map(len, framed)]), max(map(len, framed))
        picks = np.minimum(starts[:-1, None] + np.arange(most), starts[1:, None] - 1)
        return logits[:, torch.tensor(picks, device=DEVICE)].amax(dim=2)

    def _batches(self, examples: Sequence[Example]) -> Iterator[tuple[list[Example], list[Frames]]]:
        batch: list[Example] = []
        framed: list[Frames] = []
        for position, example in enumerate(examples, 1):
            text, previous = normalise(example.text), normalise(example.previous)
            parts = windows(self.vocabulary, text) if self.task.windowed else [text]
            batch.append(example)
            framed.append([self.vocabulary.frame(part, previous) for part in parts])
            if len(batch) == BATCH or sum(map(len, framed)) > MAX_WINDOWS or position == len(examples):
                yield batch, framed
                batch, framed = [], []

    def fit(self, rng: random.Random) -> None:
        task = self.task
        folds = [[e for e in task.examples if e.fold == fold] for fold in range(FOLDS)]
        # Each fold is augmented alone, so that no joined example carries text across folds.
        stream = []
        for _ in range(task.epochs):
            epoch = [example for fold in folds for example in task.augment(fold, rng)]
            stream += rng.sample(epoch, len(epoch))
        head = [self.adapted["head.weight"], self.adapted["head.bias"]]
        adapters = [tensor for name, tensor in self.adapted.items() if name.startswith("encoder")]
        optimiser = torch.optim.AdamW([{"params": adapters}, {"params": head}], fused=True)
        done = 0
        self.train()
        for batch, framed in self._batches(stream):
            done += len(batch)
            ramp = min(done / len(stream) / 0.1, (1 - done / len(stream)) / 0.9)
            for group, rate in zip(optimiser.param_groups, (task.rate, 5e-3), strict=True):
                group["lr"] = rate * ramp
            values, weights = targets(task, batch)
            weights = weights * (1 + values * (self._boost - 1))
            torch.autograd.backward(loss_of(task, self(framed), values, weights) / BATCH)
            nn.utils.clip_grad_norm_(self.adapted.values(), 5.0)
            optimiser.step()
            optimiser.zero_grad()
        self.eval()

    @torch.no_grad()
    def logits(self) -> Tensor:
        return torch.cat([self(framed) for _, framed in self._batches(self.task.examples)], dim=1)
