"""A tiny model with random weights, laid out as Qwen3, SmolLM3 or Llama is."""

import json
from contextlib import closing

import numpy as np
from safetensors.numpy import save_file
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers

from agent.llm.convert import convert

# Like Qwen3's, it thinks unless told not to, by being handed an empty thought.
TEMPLATE = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n"
    "{% if enable_thinking is defined and enable_thinking is false %}<think>\n\n</think>\n\n{% endif %}{% endif %}"
)
CONTROL = ["<|endoftext|>", "<|im_start|>", "<|im_end|>"]
WIDTH, HEAD, VOCABULARY = 64, 32, 320


def write_tiny(folder, kind="qwen3"):
    """Gives the model's tokenizer."""
    folder.mkdir(parents=True, exist_ok=True)
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=280, initial_alphabet=pre_tokenizers.ByteLevel.alphabet(), show_progress=False
    )
    tokenizer.train_from_iterator(["the cat sat on the mat and then the cat ran home"], trainer)
    tokenizer.add_special_tokens(CONTROL)
    tokenizer.add_tokens(["<think>", "</think>"])
    tokenizer.save(str(folder / "tokenizer.json"))
    (folder / "tokenizer_config.json").write_text(json.dumps({"eos_token": "<|im_end|>", "chat_template": TEMPLATE}))
    layers = 4 if kind == "smollm3" else 2  # its every fourth has no positions
    config = {
        "model_type": kind,
        "vocab_size": VOCABULARY,
        "hidden_size": WIDTH,
        "intermediate_size": 96,
        "num_hidden_layers": layers,
        "num_attention_heads": 4,
        "num_key_value_heads": 2,
        "head_dim": HEAD,
        "max_position_embeddings": 8192,
        "pad_token_id": None,
        "rms_norm_eps": 1e-6,
        "rope_theta": 1_000_000,
        "tie_word_embeddings": kind == "qwen3",
    }
    (folder / "config.json").write_text(json.dumps(config))
    layer = {
        "input_layernorm": (WIDTH,),
        "post_attention_layernorm": (WIDTH,),
        "self_attn.q_proj": (4 * HEAD, WIDTH),
        "self_attn.k_proj": (2 * HEAD, WIDTH),
        "self_attn.v_proj": (2 * HEAD, WIDTH),
        "self_attn.o_proj": (WIDTH, 4 * HEAD),
        "mlp.gate_proj": (96, WIDTH),
        "mlp.up_proj": (96, WIDTH),
        "mlp.down_proj": (WIDTH, 96),
    }
    shapes = {"model.embed_tokens": (VOCABULARY, WIDTH), "model.norm": (WIDTH,)}
    if kind == "qwen3":
        layer |= {"self_attn.q_norm": (HEAD,), "self_attn.k_norm": (HEAD,)}
    else:
        shapes["lm_head"] = (VOCABULARY, WIDTH)
    shapes |= {f"model.layers.{index}.{name}": shape for index in range(layers) for name, shape in layer.items()}
    random = np.random.default_rng(0)
    weights = {
        f"{name}.weight": random.normal(len(shape) == 1, 0.15, shape).astype("f4") for name, shape in shapes.items()
    }
    save_file(weights, folder / "model.safetensors", {"format": "pt"})
    return tokenizer


def tiny_gguf(folder, kind="qwen3"):
    tokenizer = write_tiny(folder, kind)
    convert(folder, folder / "tiny.gguf")
    return folder / "tiny.gguf", tokenizer


def cached_tokens(model, monkeypatch):
    """Returns a list that gains, with each generation, how many of the prompt's tokens were not read again."""
    counts, stream = [], model.engine.server.stream

    def watched(*arguments):
        with closing(stream(*arguments)) as events:
            for event in events:
                if event.get("stop"):
                    counts.append(event["timings"]["cache_n"])
                yield event

    monkeypatch.setattr(model.engine.server, "stream", watched)
    return counts
