"""Random-weight GGUF files that are just large enough to run each architecture's own cache."""

import gguf
import numpy as np

WINDOW = 64
"""Gemma's sliding window, in tokens. Every byte is a token."""
WIDTH, LAYERS = 64, 6
TEMPLATE = (
    "{% for m in messages %}{{ m.role }}: {{ m.content }}\n{% endfor %}"
    "{% if add_generation_prompt %}assistant: {% endif %}"
)


def write(path, architecture="llama", head=32, **splitting):
    """With `split_max_tensors`, write the parts that are named after `path`."""
    writer = gguf.GGUFWriter(path, architecture, **splitting)
    writer.add_block_count(LAYERS)
    writer.add_context_length(2048)
    writer.add_embedding_length(WIDTH)
    writer.add_feed_forward_length(WIDTH)
    writer.add_head_count(2)
    writer.add_head_count_kv([0, 1] * (LAYERS // 2) if architecture == "lfm2" else 1)
    writer.add_key_length(head)
    writer.add_value_length(head)
    writer.add_layer_norm_rms_eps(1e-6)
    if architecture == "gemma3":
        writer.add_sliding_window(WINDOW)
    if architecture == "lfm2":
        writer.add_shortconv_l_cache(3)
    tokens = ["<unk>", "<s>", "</s>", *(f"<0x{byte:02X}>" for byte in range(256))]
    writer.add_tokenizer_model("llama")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL] * 3 + [gguf.TokenType.BYTE] * 256)
    writer.add_chat_template(TEMPLATE)
    shapes = {"token_embd": (len(tokens), WIDTH)}
    shapes["token_embd_norm" if architecture == "lfm2" else "output_norm"] = (WIDTH,)
    for layer in range(LAYERS):
        block = _block(architecture, layer, head)
        shapes |= {f"blk.{layer}.{name}": shape for name, shape in block.items()}
    rng = np.random.default_rng(0)
    for name, shape in shapes.items():
        weights = rng.normal(0, shape[-1] ** -0.5, shape) + (len(shape) == 1)
        writer.add_tensor(f"{name}.weight", weights.astype(np.float32))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path


def _block(architecture, layer, head):
    square = WIDTH, WIDTH
    shapes = dict.fromkeys(["attn_norm", "ffn_norm"], (WIDTH,))
    shapes |= dict.fromkeys(["ffn_gate", "ffn_up", "ffn_down"], square)
    if architecture == "lfm2" and layer % 2 == 0:
        convolution = {"conv": (WIDTH, 3), "in_proj": (3 * WIDTH, WIDTH), "out_proj": square}
        return shapes | {f"shortconv.{name}": shape for name, shape in convolution.items()}
    shapes |= {"attn_q": (2 * head, WIDTH), "attn_output": (WIDTH, 2 * head)}
    shapes |= dict.fromkeys(["attn_k", "attn_v"], (head, WIDTH))
    if architecture in ("gemma3", "qwen3", "lfm2"):
        shapes |= dict.fromkeys(["attn_q_norm", "attn_k_norm"], (head,))
    if architecture == "gemma3":
        shapes |= dict.fromkeys(["post_attention_norm", "post_ffw_norm"], (WIDTH,))
    return shapes
