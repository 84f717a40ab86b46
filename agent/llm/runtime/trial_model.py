"""Writes a model of random weights, on which the engine is timed before any real one is downloaded."""

from contextlib import closing
from pathlib import Path

import gguf
import numpy as np

_Q4 = gguf.GGMLQuantizationType.Q4_0
_HEAD = 128


def write_trial_model(path: Path, width: int, layers: int) -> int:
    """Returns the number of its weights. Its layers have the proportions of the real models'."""
    words = ["<unk>", "<s>", "</s>", *(f"<0x{byte:02X}>" for byte in range(256))]
    narrow, wide = max(_HEAD, width // 4), width * 4
    layer = {"attn_q": (width, width), "attn_k": (narrow, width), "attn_v": (narrow, width)}
    layer |= {"attn_output": (width, width), "ffn_gate": (wide, width), "ffn_up": (wide, width)}
    layer |= {"ffn_down": (width, wide)}
    matrices = {f"blk.{number}.{name}": shape for number in range(layers) for name, shape in layer.items()}
    matrices["token_embd"] = (len(words), width)
    norms = [f"blk.{number}.{part}_norm" for number in range(layers) for part in ("attn", "ffn")]
    # Quantising is slow, so a few blocks are repeated. Their number is a prime, so that rows differ.
    blocks = gguf.quantize(np.random.default_rng(0).normal(0, 0.02, (1009, 32)).astype(np.float32), _Q4)
    with closing(gguf.GGUFWriter(path, "llama")) as writer:
        writer.add_context_length(4096)
        writer.add_embedding_length(width)
        writer.add_feed_forward_length(wide)
        writer.add_block_count(layers)
        writer.add_head_count(width // _HEAD)
        writer.add_head_count_kv(narrow // _HEAD)
        writer.add_layer_norm_rms_eps(1e-5)
        writer.add_tokenizer_model("llama")
        writer.add_token_list(words)
        for name, (rows, columns) in matrices.items():
            data = np.resize(blocks, (rows, columns // 32 * blocks.shape[1]))
            writer.add_tensor(f"{name}.weight", data, raw_dtype=_Q4)
        for name in [*norms, "output_norm"]:
            writer.add_tensor(f"{name}.weight", np.ones(width, np.float32))
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
    return sum(rows * columns for rows, columns in matrices.values())
