"""Converting a SmolLM2 checkpoint from safetensors to a quantized GGUF file."""

import ctypes
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import llama_cpp
import numpy as np
from numpy.typing import NDArray

from practicum.core.errors import ModelError

FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")
_NUMPY_TYPES = {"BF16": np.uint16, "F16": np.float16, "F32": np.float32}
_SMOLLM_VOCABULARY = 49152


def convert(folder: Path, target: Path) -> None:
    """Write `target` whole or not at all."""
    config = json.loads((folder / "config.json").read_text())
    if config.get("model_type") != "llama" or config.get("vocab_size") != _SMOLLM_VOCABULARY:
        raise ModelError(
            "Only SmolLM2 models can be converted from safetensors. "
            "Set PRACTICUM_MODEL to a GGUF file or a repository that has one."
        )
    full, quantized = target.with_suffix(".full"), target.with_suffix(".part")
    try:
        _write(folder, config, full)
        options = llama_cpp.llama_model_quantize_default_params()
        options.ftype = llama_cpp.LLAMA_FTYPE_MOSTLY_Q4_K_M
        if llama_cpp.llama_model_quantize(bytes(full), bytes(quantized), ctypes.byref(options)):
            raise OSError("quantization failed")
        quantized.replace(target)
    except OSError:
        raise ModelError(
            f"Could not write the converted model in {target.parent}. "
            "It needs about 5 GB of free disk space: free some and run again."
        ) from None
    finally:
        full.unlink(missing_ok=True)
        quantized.unlink(missing_ok=True)


def _write(folder: Path, config: dict[str, Any], path: Path) -> None:
    heads, kv_heads = config["num_attention_heads"], config["num_key_value_heads"]
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_name("SmolLM2")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(kv_heads)
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // heads)
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_vocab_size(config["vocab_size"])
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_F16)
    _add_tokenizer(writer, folder, config)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, tensor in _tensors(folder / "model.safetensors"):
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            # llama.cpp keeps each rotary pair adjacent; transformers keeps the halves apart.
            count = heads if "q_proj" in name else kv_heads
            split = tensor.reshape(count, 2, -1, tensor.shape[1])
            tensor = split.swapaxes(1, 2).reshape(tensor.shape)
        writer.add_tensor(
            names.get_name(name, try_suffixes=(".weight",)) or name,
            tensor.astype(np.float16 if tensor.ndim == 2 else np.float32),
        )
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file(progress=True)
    writer.close()


def _add_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any]) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))
    chat = json.loads((folder / "tokenizer_config.json").read_text(encoding="utf-8"))
    vocabulary = tokenizer["model"]["vocab"]
    special = {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    merges = tokenizer["model"]["merges"]
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(chat["chat_template"])


def _tensors(path: Path) -> Iterator[tuple[str, NDArray[Any]]]:
    """Read the file directly, because safetensors cannot hand bfloat16 to NumPy."""
    with path.open("rb") as file:
        size = int.from_bytes(file.read(8), "little")
        header = json.loads(file.read(size))
    header.pop("__metadata__", None)
    for name, entry in header.items():
        offset, shape = 8 + size + entry["data_offsets"][0], tuple(entry["shape"])
        tensor: NDArray[Any] = np.memmap(path, _NUMPY_TYPES[entry["dtype"]], "r", offset, shape)
        if entry["dtype"] == "BF16":
            tensor = (tensor.astype(np.uint32) << 16).view(np.float32)
        yield name, tensor
