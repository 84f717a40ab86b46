import json

import gguf
import pytest

from agent.llm.convert import convert
from agent.llm.provider import ProviderError
from agent.llm.server import Server
from ingest.common.errors import Cancelled
from tests.agent.llm.tiny import tiny_gguf, write_tiny


@pytest.mark.models
@pytest.mark.parametrize("kind", ["qwen3", "llama", "smollm3"])
def test_the_converted_model_agrees_with_transformers(tmp_path, kind):
    import torch
    from transformers import AutoModelForCausalLM

    path, tokenizer = tiny_gguf(tmp_path, kind)
    text = "the cat ran home, кот и گربه sat on the mat"
    tokens = tokenizer.encode(text).ids
    with torch.no_grad():
        expected = AutoModelForCausalLM.from_pretrained(tmp_path)(torch.tensor([tokens])).logits[0, -1].log_softmax(0)
    server = Server(path, threads=1)
    assert server.ask("/tokenize", {"content": text})["tokens"] == tokens
    plain = [[tokens[0], 100]]  # half of a letter would come back without its probabilities
    answer = server.ask("/completion", {"prompt": tokens, "n_predict": 1, "n_probs": 20, "logit_bias": plain})
    server.unload()
    found = answer["completion_probabilities"][0]["top_logprobs"]
    assert [each["logprob"] for each in found] == pytest.approx(
        [float(expected[each["id"]]) for each in found], abs=0.15
    )


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("model.safetensors", lambda data: data[:-5000]),
        ("model.safetensors", lambda data: b"not weights at all"),
        ("config.json", lambda data: json.dumps(json.loads(data) | {"model_type": "gpt2"}).encode()),
    ],
)
def test_a_bad_model_is_named_and_leaves_nothing(tmp_path, name, change):
    write_tiny(tmp_path)
    (tmp_path / name).write_bytes(change((tmp_path / name).read_bytes()))
    with pytest.raises(ProviderError, match=tmp_path.name):
        convert(tmp_path, tmp_path / "out.gguf")
    assert not list(tmp_path.glob("out*"))


def test_four_bits_spare_the_table_of_tokens(tmp_path):
    write_tiny(tmp_path, "smollm3")
    convert(tmp_path, tmp_path / "out.gguf", quantisation="Q4_0")
    kinds = {tensor.name: tensor.tensor_type.name for tensor in gguf.GGUFReader(tmp_path / "out.gguf").tensors}
    assert [kinds[f"{name}.weight"] for name in ("token_embd", "blk.0.attn_q", "output_norm")] == [
        "Q8_0",
        "Q4_0",
        "F32",
    ]


def test_a_cancel_leaves_nothing(tmp_path):
    def report(stage, done, total):
        if done == 5:
            raise Cancelled

    write_tiny(tmp_path)
    with pytest.raises(Cancelled):
        convert(tmp_path, tmp_path / "out.gguf", report)
    assert not list(tmp_path.glob("out*"))
