"""Converting a SmolLM2 or SmolLM3 checkpoint from safetensors to a quantized GGUF file."""

import ctypes
import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gguf
import llama_cpp
import numpy as np
from numpy.typing import NDArray

from practicum.core.errors import ModelError

_REQUIRED = ("config.json", "tokenizer.json", "tokenizer_config.json")
_TEMPLATE = "chat_template.jinja"
_NUMPY_TYPES = {"BF16": np.uint16, "F16": np.float16, "F32": np.float32}


@dataclass(frozen=True)
class Family:
    name: str
    architecture: gguf.MODEL_ARCH
    splitter: str
    """llama.cpp's name for the way that its tokenizer splits words."""
    quantization: str


_FAMILIES = {
    ("llama", 49152): Family("SmolLM2", gguf.MODEL_ARCH.LLAMA, "smollm", "Q4_K_M"),
    ("smollm3", 128256): Family("SmolLM3", gguf.MODEL_ARCH.SMOLLM3, "smaug-bpe", "Q4_0"),
}


def wanted(files: Collection[str]) -> list[str]:
    """Pick what a conversion needs from a repository's files, or nothing if some are missing."""
    weights = sorted(f for f in files if f.startswith("model") and f.endswith(".safetensors"))
    if not weights or not set(_REQUIRED) <= set(files):
        return []
    return [*_REQUIRED, *[_TEMPLATE] * (_TEMPLATE in files), *weights]


def family(folder: Path) -> Family:
    """Needs only `config.json`, so that another model is refused before its weights are fetched."""
    config = json.loads((folder / "config.json").read_text())
    if found := _FAMILIES.get((config.get("model_type"), config.get("vocab_size"))):
        return found
    raise ModelError(
        "Only SmolLM2 and SmolLM3 models can be converted from safetensors. "
        "Set PRACTICUM_MODEL to a GGUF file or a repository that has one."
    )


def convert(folder: Path, target: Path) -> None:
    """Write `target` whole or not at all."""
    full, quantized = target.with_suffix(".full"), target.with_suffix(".part")
    try:
        write(folder, full)
        quantize(full, quantized, family(folder).quantization)
        quantized.replace(target)
    except OSError:
        gigabytes = 1.4 * sum(file.stat().st_size for file in _weights(folder)) / 1e9
        raise ModelError(
            f"Could not write the converted model in {target.parent}. "
            f"It needs about {gigabytes:.0f} GB of free disk space: free some and run again."
        ) from None
    finally:
        full.unlink(missing_ok=True)
        quantized.unlink(missing_ok=True)


def quantize(full: Path, target: Path, kind: str) -> None:
    options = llama_cpp.llama_model_quantize_default_params()
    options.ftype = getattr(llama_cpp, f"LLAMA_FTYPE_MOSTLY_{kind}")
    if llama_cpp.llama_model_quantize(bytes(full), bytes(target), ctypes.byref(options)):
        raise OSError("quantization failed")


def write(folder: Path, path: Path) -> None:
    """Write the checkpoint in 16 bits, one tensor at a time, so that it need not fit in memory."""
    kind, config = family(folder), json.loads((folder / "config.json").read_text())
    heads, kv_heads = config["num_attention_heads"], config["num_key_value_heads"]
    writer = gguf.GGUFWriter(path, gguf.MODEL_ARCH_NAMES[kind.architecture])
    writer.add_name(kind.name)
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
    _add_tokenizer(writer, folder, config, kind)
    names = gguf.get_tensor_name_map(kind.architecture, config["num_hidden_layers"])
    stored = [entry for file in _weights(folder) for entry in _tensors(file)]
    for name, tensor in stored:
        width = _written_type(tensor)
        known = names.get_name(name, try_suffixes=(".weight",)) or name
        writer.add_tensor_info(known, tensor.shape, width, tensor.size * width.itemsize)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    for name, tensor in stored:
        if tensor.dtype == np.uint16:
            tensor = (tensor.astype(np.uint32) << 16).view(np.float32)
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            # llama.cpp keeps each rotary pair adjacent; transformers keeps the halves apart.
            count = heads if "q_proj" in name else kv_heads
            split = tensor.reshape(count, 2, -1, tensor.shape[1])
            tensor = split.swapaxes(1, 2).reshape(tensor.shape)
        writer.write_tensor_data(tensor.astype(_written_type(tensor)))
    writer.close()


def _written_type(tensor: NDArray[Any]) -> np.dtype[Any]:
    return np.dtype(np.float16 if tensor.ndim == 2 else np.float32)


def _weights(folder: Path) -> list[Path]:
    return sorted(folder.glob("model*.safetensors"))


def _add_tokenizer(
    writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any], kind: Family
) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))
    chat = json.loads((folder / "tokenizer_config.json").read_text(encoding="utf-8"))
    added = tokenizer["added_tokens"]
    vocabulary = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in added}
    types = {
        token["content"]: gguf.TokenType["CONTROL" if token["special"] else "USER_DEFINED"]
        for token in added
    }
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(kind.splitter)
    writer.add_token_list(tokens)
    writer.add_token_types([types.get(token, gguf.TokenType.NORMAL) for token in tokens])
    merges = tokenizer["model"]["merges"]
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    template = chat.get("chat_template") or (folder / _TEMPLATE).read_text(encoding="utf-8")
    writer.add_chat_template(template)


def _tensors(path: Path) -> Iterator[tuple[str, NDArray[Any]]]:
    """Read the file directly, because safetensors cannot hand bfloat16 to NumPy: it comes as uint16."""
    with path.open("rb") as file:
        size = int.from_bytes(file.read(8), "little")
        header = json.loads(file.read(size))
    header.pop("__metadata__", None)
    for name, entry in header.items():
        offset, shape = 8 + size + entry["data_offsets"][0], tuple(entry["shape"])
        yield name, np.memmap(path, _NUMPY_TYPES[entry["dtype"]], "r", offset, shape)
