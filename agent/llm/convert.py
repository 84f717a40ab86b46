"""Turns a Llama, SmolLM3 or Qwen3 model, or an adapter for one, into the GGUF file that llama.cpp reads."""

import io
import json
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from agent.llm.provider import ProviderError
from ingest.common.phrases import Phrase
from ingest.common.platform import move
from ingest.common.progress import Report, silent

_ARCHITECTURES = {"llama": gguf.MODEL_ARCH.LLAMA, "smollm3": gguf.MODEL_ARCH.SMOLLM3, "qwen3": gguf.MODEL_ARCH.QWEN3}
_PRE_TOKENIZERS = {"llama": "smollm", "smollm3": "smaug-bpe", "qwen3": "qwen2"}
_STORED_AS = {"F32": "<f4", "F16": "<f2", "BF16": "<u2"}
_Q8, _F32 = gguf.GGMLQuantizationType.Q8_0, gguf.GGMLQuantizationType.F32
_TOKEN_TABLES = ("embed_tokens.weight", "lm_head.weight")
_ROWS = 4096  # quantised at a time, so that the largest table never stands in memory as floats


_Config = Mapping[str, Any]  # a model's config.json, whose fields differ from one architecture to the next


@dataclass(frozen=True)
class _Tensor:
    name: str
    file: Path
    offset: int
    dtype: str
    shape: tuple[int, ...]

    def kind(self, quantisation: str) -> gguf.GGMLQuantizationType:
        if len(self.shape) != 2 or self.shape[1] % 32:
            return _F32
        # The table that picks each token suffers most from rounding.
        return _Q8 if self.name.endswith(_TOKEN_TABLES) else gguf.GGMLQuantizationType[quantisation]

    def blocks(self) -> Iterator[NDArray[np.float32]]:
        with self.file.open("rb") as source:
            source.seek(self.offset)
            for start in range(0, self.shape[0], _ROWS):
                shape = min(_ROWS, self.shape[0] - start), *self.shape[1:]
                raw = np.fromfile(source, _STORED_AS[self.dtype], int(np.prod(shape)))
                if self.dtype == "BF16":  # numpy lacks it, but it is the upper half of a float32
                    raw = (raw.astype(np.uint32) << 16).view(np.float32)
                yield raw.astype(np.float32, copy=False).reshape(shape)


def convert(folder: Path, target: Path, report: Report = silent, quantisation: str = "Q8_0") -> None:
    """Converts a model, one tensor at a time. `target` appears whole or not at all."""
    part = target.with_name(target.name + ".part")
    try:
        _write(folder, part, report, quantisation)
        move(part, target)
    except (KeyError, ValueError, TypeError, FileNotFoundError) as error:
        raise ProviderError(
            "The model in {folder} is damaged or of a kind that can't be converted; "
            "delete that folder, or choose a GGUF file in Settings.",
            folder=str(folder),
        ) from error
    finally:
        part.unlink(missing_ok=True)


def convert_adapter(folder: Path, weights: Mapping[str, NDArray[np.float32]], alpha: float) -> bytes:
    """Returns the file for LoRA `weights`, named as peft saves them. It is made in memory, as it may be a secret."""
    config = _json(folder / "config.json")
    architecture = _ARCHITECTURES[config["model_type"]]
    names = gguf.get_tensor_name_map(architecture, config["num_hidden_layers"])
    with closing(gguf.GGUFWriter(None, gguf.MODEL_ARCH_NAMES[architecture])) as writer:
        writer.add_type(gguf.GGUFType.ADAPTER)
        writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
        writer.add_float32(gguf.Keys.Adapter.LORA_ALPHA, alpha)
        for name, matrix in weights.items():
            layer, half, _ = name.removeprefix("base_model.model.").rsplit(".", 2)
            rows = _rows_in_order(layer, matrix, config) if half == "lora_B" else matrix
            writer.add_tensor(f"{names.get_name(layer)}.weight.{half.lower()}", rows.astype(np.float16))
        file: Any = io.BytesIO()
        writer.fout, writer.state = [file], gguf.WriterState.EMPTY
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for info in writer.tensors[0].values():  # the writer's own way needs a real file
            writer.write_padding(file, file.tell())
            file.write(np.asarray(info.tensor).tobytes())
        writer.write_padding(file, file.tell())
        return bytes(file.getvalue())


def _write(folder: Path, path: Path, report: Report, quantisation: str) -> None:
    config = _json(folder / "config.json")
    architecture = _ARCHITECTURES[config["model_type"]]
    names = gguf.get_tensor_name_map(architecture, config["num_hidden_layers"])
    tied = config.get("tie_word_embeddings")
    tensors = [tensor for tensor in _tensors(folder) if not (tied and tensor.name == "lm_head.weight")]
    if not tensors:
        raise ValueError("no weights")
    with closing(gguf.GGUFWriter(path, gguf.MODEL_ARCH_NAMES[architecture])) as writer:
        writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{quantisation}"])
        _describe(writer, config)
        _add_tokenizer(writer, folder, config)
        for tensor in tensors:
            name = names.get_name(tensor.name, try_suffixes=(".weight", ".bias"))
            if name is None:
                raise KeyError(tensor.name)
            kind = tensor.kind(quantisation)
            size = int(np.prod(gguf.quant_shape_to_byte_shape(tensor.shape, kind)))
            writer.add_tensor_info(name, tensor.shape, np.dtype(np.float32), size, kind)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        stage = Phrase("Preparing {model}", model=folder.name)
        for done, tensor in enumerate(tensors):
            report(stage, done, len(tensors))
            rows = np.concatenate([gguf.quantize(block, tensor.kind(quantisation)) for block in tensor.blocks()])
            writer.write_tensor_data(_rows_in_order(tensor.name, rows, config))


def _json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def _tensors(folder: Path) -> Iterator[_Tensor]:
    for file in sorted(folder.glob("model*.safetensors")):
        with file.open("rb") as source:
            length = int.from_bytes(source.read(8), "little")
            header = json.loads(source.read(min(length, file.stat().st_size)))
        for name, entry in header.items():
            if name != "__metadata__":
                yield _Tensor(name, file, 8 + length + entry["data_offsets"][0], entry["dtype"], tuple(entry["shape"]))


def _head_size(config: _Config) -> int:
    return config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"]


def _rows_in_order(name: str, weights: NDArray[Any], config: _Config) -> NDArray[Any]:
    """Reorders rows, since except for Qwen llama.cpp rotates neighbouring pairs, and transformers a head's halves."""
    if config["model_type"] == "qwen3" or {"q_proj", "k_proj"}.isdisjoint(name.split(".")):
        return weights
    return weights.reshape(-1, 2, _head_size(config) // 2, *weights.shape[1:]).swapaxes(1, 2).reshape(weights.shape)


def _describe(writer: gguf.GGUFWriter, config: _Config) -> None:
    rope = config.get("rope_parameters") or config.get("rope_scaling") or {}
    if rope.get("rope_type", rope.get("type", "default")) != "default":
        raise ValueError("scaled positions")
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_key_length(_head_size(config))
    writer.add_value_length(_head_size(config))
    writer.add_rope_dimension_count(_head_size(config))
    writer.add_rope_freq_base(float(rope.get("rope_theta") or config["rope_theta"]))
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def _add_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: _Config) -> None:
    tokenizer, options = _json(folder / "tokenizer.json"), _json(folder / "tokenizer_config.json")
    pieces = [f"[PAD{index}]" for index in range(config["vocab_size"])]
    kinds = [gguf.TokenType.UNUSED] * len(pieces)
    for piece, index in tokenizer["model"]["vocab"].items():
        pieces[index], kinds[index] = piece, gguf.TokenType.NORMAL
    for added in tokenizer["added_tokens"]:
        pieces[added["id"]] = added["content"]
        kinds[added["id"]] = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
    if "ByteLevel" not in json.dumps(tokenizer["pre_tokenizer"]):
        raise ValueError("not a byte-level tokenizer")
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_PRE_TOKENIZERS[config["model_type"]])
    writer.add_token_list(pieces)
    writer.add_token_types(kinds)
    merges = tokenizer["model"]["merges"]
    writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in merges])
    end = pieces.index(options["eos_token"])
    writer.add_eos_token_id(end)
    writer.add_bos_token_id(end if config.get("bos_token_id") is None else config["bos_token_id"])
    writer.add_add_bos_token(bool(options.get("add_bos_token")))
    template = folder / "chat_template.jinja"  # where transformers 5 saves it
    writer.add_chat_template(template.read_text("utf-8") if template.exists() else options["chat_template"])
