"""Writing a Whisper checkpoint in whisper.cpp's format, at Q8_0, so that it can be compared."""

import json
import re
import struct
from pathlib import Path

import gguf
import numpy as np
from safetensors.numpy import load_file
from transformers import WhisperFeatureExtractor
from transformers.convert_slow_tokenizer import bytes_to_unicode

MAGIC, MOSTLY_Q8 = 0x67676D6C, 2007
SIZES = (
    "vocab_size max_source_positions d_model encoder_attention_heads encoder_layers "
    "max_target_positions d_model decoder_attention_heads decoder_layers num_mel_bins"
).split()
NAMES = {
    r"^model\.": "", r"\.layers\.": ".blocks.", "self_attn": "attn", "encoder_attn": "cross_attn",
    "final_layer_norm": "mlp_ln", "_layer_norm": "_ln", r"encoder\.layer_norm": "encoder.ln_post",
    "layer_norm": "ln", "q_proj": "query", "k_proj": "key", "v_proj": "value", "out_proj": "out",
    "fc1": "mlp.0", "fc2": "mlp.2", "embed_tokens": "token_embedding",
    r"embed_positions\.weight": "positional_embedding",
}  # fmt: skip


def convert(folder: Path, target: Path) -> None:
    config, vocabulary = (
        json.loads((folder / n).read_text()) for n in ("config.json", "vocab.json")
    )
    filters = WhisperFeatureExtractor.from_pretrained(folder).mel_filters.T.astype(np.float32)
    byte_of = {letter: byte for byte, letter in bytes_to_unicode().items()}
    with target.open("wb") as file:

        def write(*numbers: int, then: bytes = b"") -> None:
            file.write(struct.pack(f"{len(numbers)}i", *numbers) + then)

        write(MAGIC, *(config[name] for name in SIZES), MOSTLY_Q8)
        write(*filters.shape, then=filters.tobytes())
        write(len(vocabulary))
        for token in sorted(vocabulary, key=vocabulary.get):
            write(len(token), then=bytes(byte_of[letter] for letter in token))
        for name, tensor in load_file(folder / "model.safetensors").items():
            for old, new in NAMES.items():
                name = re.sub(old, new, name)
            kind = gguf.GGMLQuantizationType["F16" if tensor.ndim == 3 else "F32"]
            if tensor.ndim == 2 and "positional" not in name:
                kind = gguf.GGMLQuantizationType.Q8_0
            shape = (*tensor.shape, 1) if re.search(r"conv\d\.bias", name) else tensor.shape
            data = gguf.quantize(tensor.astype(np.float32), kind).tobytes()
            write(len(shape), len(name), kind, *reversed(shape), then=name.encode() + data)
