"""A sentence-transformers model with a low-rank adapter, as the judges both run and train it.

Importing this takes seconds, so only `encoder` does, when the first encoder is loaded.
"""

import copy
import re
import threading
import warnings
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import torch
import transformers
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.lora import Linear as AdaptedLinear
from sentence_transformers import SentenceTransformer
from sentence_transformers.base.modules import Transformer
from sentence_transformers.sentence_transformer.modules import Pooling
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from practicum.core.judges import int8
from practicum.core.judges.batching import Array
from practicum.core.judges.tokens import Frame, Vocabulary

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
BATCH_TOKENS = 8192 if DEVICE == "cuda" else 192
"""A batch of this size takes a few hundredths of a second, which is what others may wait for it."""
_LAYER = re.compile(r"\blayer\.(\d+)\b")
_building = threading.RLock()

transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()
warnings.filterwarnings("ignore", r"`torch\.jit\.\w+` is deprecated")
warnings.filterwarnings("ignore", "`is_gradient_checkpointing` is deprecated")  # a trace reads it
warnings.filterwarnings("ignore", category=torch.jit.TracerWarning)  # type: ignore[attr-defined]


def _attend_apart(query: Tensor, key: Tensor, value: Tensor, lengths: Tensor) -> Tensor:
    sizes: list[int] = lengths.tolist()
    mixed = [
        nn.functional.scaled_dot_product_attention(q, k, v).transpose(1, 2)
        for q, k, v in zip(query.split(sizes, 2), key.split(sizes, 2), value.split(sizes, 2))  # noqa: B905 (TorchScript has no `strict`)
    ]
    return torch.cat(mixed, dim=1)


_attend = torch.jit.script_if_tracing(_attend_apart)


def _packed_attention(
    _layer: nn.Module, query: Tensor, key: Tensor, value: Tensor, _mask: None, **given: Any
) -> tuple[Tensor, None]:
    """Attend within each of the texts that lie end to end in one row."""
    return _attend(query, key, value, given["lengths"]), None


transformers.AttentionInterface.register("packed", _packed_attention)


@cache
def _base(folder: Path) -> tuple[Any, Vocabulary]:
    text = Transformer(str(folder))
    pooling = Pooling(text.get_embedding_dimension(), "mean")
    if getattr(text.model, "pooler", None):
        text.model.pooler = None
    # Padding is wasted work on a processor. A GPU would rather have it than a step for each text.
    if DEVICE == "cpu" and text.model._supports_attention_backend:
        text.model.set_attn_implementation("packed")
    model = SentenceTransformer(modules=[text, pooling], device=DEVICE)
    model.requires_grad_(False)
    return model.eval(), Vocabulary(text.tokenizer.backend_tokenizer)


class Network(nn.Module):
    """Gives the mean of each message's token vectors."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        with _building:
            base, self.vocabulary = _base(folder)
            # The multilingual word table is 384 MB, so every judge reads the same one.
            shared = (base[0].model.get_input_embeddings(), base[0].processor)
            self.text: Any = copy.deepcopy(base[0], {id(part): part for part in shared})
        self.pooling = base[1]
        config = self.text.model.config
        self.width: int = config.hidden_size
        self.depth: int = config.num_hidden_layers
        self._has_segments = getattr(config, "type_vocab_size", 0) > 1
        self.is_packed = config._attn_implementation == "packed"
        self._first_position = getattr(self.text.model.embeddings, "padding_idx", -1) + 1
        self._read_packed: Callable[..., Tensor] = _Packed(self.text).__call__
        self.eval()

    def dense_layers(self, lowest: int = 0) -> list[str]:
        """Name the dense layers, from the encoder's layer of this number upward."""
        return [
            name
            for name, module in self.text.model.named_modules()
            if type(module) is nn.Linear
            and (found := _LAYER.search(name))
            and int(found[1]) >= lowest
        ]

    def adapt(self, names: Sequence[str], rank: int) -> dict[str, Tensor]:
        """Give these dense layers an adapter, and return its tensors by their names in a file."""
        config = LoraConfig(r=rank, lora_alpha=rank, target_modules=list(names))
        inject_adapter_in_model(config, self.text.model)
        tensors = {}
        for name in names:
            layer = self.text.model.get_submodule(name)
            tensors[f"{name}.down"] = layer.lora_A["default"].weight
            tensors[f"{name}.up"] = layer.lora_B["default"].weight
        return tensors

    def learn(self, lowest: int) -> None:
        """Turn dropout on, from the encoder's layer of this number upward."""
        for name, module in self.text.model.named_modules():
            if (found := _LAYER.search(name)) and int(found[1]) >= lowest:
                module.train()

    def load_adapter(self, stored: Mapping[str, Array]) -> None:
        """Merge a stored adapter into the weights, so that it costs nothing to run."""
        names = [key.removesuffix(".down") for key in stored if key.endswith(".down")]
        if not names:
            return
        for key, tensor in self.adapt(names, len(stored[f"{names[0]}.down"])).items():
            tensor.data = torch.tensor(stored[key], dtype=torch.float32, device=DEVICE)
        for name in names:
            layer: AdaptedLinear = self.text.model.get_submodule(name)
            layer.merge()
            self.text.model.set_submodule(name, layer.get_base_layer())

    def quantise(self, names: Sequence[str]) -> None:
        """Put these layers in integers, where that is quicker. No gradient passes them afterwards."""
        if DEVICE == "cpu" and int8.IS_SUPPORTED:
            for name in names:
                exact = self.text.model.get_submodule(name)
                self.text.model.set_submodule(name, int8.Int8Linear(exact))

    def freeze(self) -> None:
        """Make it as quick as it can be. It cannot learn afterwards."""
        self.quantise(self.dense_layers())
        if self.is_packed:
            # Python's steps between layers are half of a short text's time, and hold the GIL.
            example = self._pack([self.vocabulary.frame("a", "b"), self.vocabulary.frame("c")])
            with _building, torch.no_grad():
                traced = torch.jit.trace(_Packed(self.text).eval(), example, check_trace=False)
                self._read_packed = torch.jit.freeze(traced).__call__

    def tokens(self, frames: Sequence[Frame]) -> list[Tensor]:
        """Return each frame's token vectors."""
        if not self.is_packed:
            return list(self.text(self._pad(frames))["token_embeddings"])
        row = self._read_packed(*self._pack(frames))[0]
        return list(row.split([len(frame.ids) for frame in frames]))

    def forward(self, frames: Sequence[Frame]) -> Tensor:
        texts = self.tokens(frames)
        owns = (text[None, : frame.own] for text, frame in zip(texts, frames, strict=True))
        return torch.cat(
            [self.pooling({"token_embeddings": x})["sentence_embedding"] for x in owns]
        )

    def encode(self, frames: Sequence[Frame]) -> Array:
        with torch.inference_mode(), torch.jit.optimized_execution(False):  # type: ignore[attr-defined]
            vectors: Array = self(frames).cpu().numpy()
        return vectors

    def encode_tokens(self, frame: Frame) -> Array:
        with torch.inference_mode(), torch.jit.optimized_execution(False):  # type: ignore[attr-defined]
            vectors: Array = self.tokens([frame])[0].cpu().numpy()
        return vectors

    def _segments(self, frame: Frame) -> list[int]:
        return [0] * frame.own + [int(self._has_segments)] * (len(frame.ids) - frame.own)

    def _pack(self, frames: Sequence[Frame]) -> tuple[Tensor, ...]:
        lengths = [len(frame.ids) for frame in frames]
        return (
            torch.tensor([[token for frame in frames for token in frame.ids]]),
            torch.tensor([[segment for frame in frames for segment in self._segments(frame)]]),
            torch.tensor([[self._first_position + i for n in lengths for i in range(n)]]),
            torch.tensor(lengths),
        )

    def _pad(self, frames: Sequence[Frame]) -> dict[str, Tensor]:
        def table(rows: Sequence[Sequence[int]], filler: int = 0) -> Tensor:
            return pad_sequence([torch.tensor(row) for row in rows], True, filler).to(DEVICE)

        return {
            "input_ids": table([frame.ids for frame in frames], self.text.tokenizer.pad_token_id),
            "token_type_ids": table([self._segments(frame) for frame in frames]),
            "attention_mask": table([[1] * len(frame.ids) for frame in frames]),
        }


class _Packed(nn.Module):
    """The model with tensors alone as its arguments, which is what a trace takes."""

    def __init__(self, text: Transformer) -> None:
        super().__init__()
        self.text = text

    def forward(self, ids: Tensor, segments: Tensor, positions: Tensor, lengths: Tensor) -> Tensor:
        features = {"input_ids": ids, "token_type_ids": segments, "position_ids": positions}
        vectors: Tensor = self.text(features, lengths=lengths)["token_embeddings"]
        return vectors


def use_one_thread() -> None:
    """The matrices are small, and more threads would spin against a busy language model."""
    torch.set_num_threads(1)
