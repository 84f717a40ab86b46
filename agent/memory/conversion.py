"""Turns the sentence-transformers model's weights into int8 graphs for onnxruntime, without torch."""

import json
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper
from safetensors import safe_open

from ingest.common.resources import reading

_FUSED = "com.microsoft"
# Seven bits: without VNNI, a processor adds pairs of byte products in 16 bits, and eight would overflow.
_WEIGHT_LIMIT = 63
_TOKEN_TABLE = "embeddings.word_embeddings.weight"
_ROWS = 2500  # of that table, converted at a time


def convert(
    source: Path, tuning: Path, token_vectors: Path, graph: Path, tuned_graph: Path, tick: Callable[[], None]
) -> None:
    """Writes the three files for the model in `source`. `tick` is called often, and may raise.

    `tuning` holds pairs of thin matrices, whose products added to the weights make the tuned graph.
    """
    tick()
    config = SimpleNamespace(**json.loads((source / "config.json").read_bytes()))
    with safe_open(source / "model.safetensors", "numpy") as stored, token_vectors.open("wb") as out:
        weights = {name: stored.get_tensor(name) for name in set(stored.keys()) - {_TOKEN_TABLE}}
        # Four fifths of the model. Kept outside the graph, it is mapped, and only the rows in use take memory.
        table = stored.get_slice(_TOKEN_TABLE)
        length, width = table.get_shape()
        np.lib.format.write_array_header_1_0(out, {"descr": "<f2", "fortran_order": False, "shape": (length, width)})
        for start in range(0, length, _ROWS):
            tick()
            out.write(table[start : min(start + _ROWS, length)].astype("<f2").tobytes())
    graph.write_bytes(_Graph(weights, config).serialised())
    tick()
    with reading(tuning), np.load(tuning) as change:
        for name in weights:
            if f"{name}.up" in change:
                weights[name] = weights[name] + change[f"{name}.up"].astype(np.float32) @ change[f"{name}.down"]
    tuned_graph.write_bytes(_Graph(weights, config).serialised())


class _Graph:
    """BERT in onnxruntime's fused int8 operators: token vectors and lengths in, hidden states out."""

    def __init__(self, weights: dict[str, NDArray[Any]], config: SimpleNamespace) -> None:
        self._weights = weights
        self._config = config
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def serialised(self) -> bytes:
        hidden = self._embeddings()
        for layer in range(self._config.num_hidden_layers):
            hidden = self._layer(hidden, f"encoder.layer.{layer}")
        shape = ["batch", "length", self._config.hidden_size]
        inputs = [
            helper.make_tensor_value_info("tokens", TensorProto.FLOAT, shape),
            helper.make_tensor_value_info("positions", TensorProto.INT64, ["length"]),
            helper.make_tensor_value_info("lengths", TensorProto.INT32, ["batch"]),
        ]
        outputs = [helper.make_tensor_value_info(hidden, TensorProto.FLOAT, shape)]
        graph = helper.make_graph(self._nodes, "encoder", inputs, outputs, self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString()

    def _embeddings(self) -> str:
        table = self._weights["embeddings.position_embeddings.weight"]
        table = table + self._weights["embeddings.token_type_embeddings.weight"][0]
        placed = self._node("Add", "tokens", self._node("Gather", self._constant(table), "positions"))
        return self._node("LayerNormalization", placed, *self._norm("embeddings"), epsilon=self._config.layer_norm_eps)

    def _layer(self, hidden: str, name: str) -> str:
        hidden = self._residual(self._attention(hidden, f"{name}.attention.self"), hidden, f"{name}.attention.output")
        wide = self._node("Gelu", self._dense(hidden, f"{name}.intermediate.dense"), domain=_FUSED)
        return self._residual(wide, hidden, f"{name}.output")

    def _attention(self, hidden: str, name: str) -> str:
        weight, weight_scale, bias = self._quantised(f"{name}.query", f"{name}.key", f"{name}.value")
        values, scale, zero = (f"{name}.{part}" for part in ("values", "scale", "zero"))
        self._nodes.append(helper.make_node("DynamicQuantizeLinear", [hidden], [values, scale, zero]))
        inputs = (values, weight, bias, scale, weight_scale, "lengths", zero)
        return self._node("QAttention", *inputs, domain=_FUSED, num_heads=self._config.num_attention_heads)

    def _residual(self, branch: str, trunk: str, name: str) -> str:
        inputs = (self._dense(branch, f"{name}.dense"), trunk, *self._norm(name))
        return self._node("SkipLayerNormalization", *inputs, domain=_FUSED, epsilon=self._config.layer_norm_eps)

    def _dense(self, hidden: str, name: str) -> str:
        weight, scale, bias = self._quantised(name)
        return self._node("DynamicQuantizeMatMul", hidden, weight, scale, "", bias, domain=_FUSED)

    def _quantised(self, *names: str) -> tuple[str, str, str]:
        """Joins linear layers side by side, and returns their weights, each column's scale and their biases."""
        weight = np.concatenate([self._weights[f"{name}.weight"] for name in names]).T
        bias = np.concatenate([self._weights[f"{name}.bias"] for name in names])
        scale = (np.abs(weight).max(axis=0) / _WEIGHT_LIMIT).astype(np.float32)
        return self._constant(np.rint(weight / scale).astype(np.int8)), self._constant(scale), self._constant(bias)

    def _norm(self, name: str) -> list[str]:
        return [self._constant(self._weights[f"{name}.LayerNorm.{part}"]) for part in ("weight", "bias")]

    def _constant(self, array: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.ascontiguousarray(array), name))
        return name

    def _node(self, operator: str, *inputs: str, **attributes: object) -> str:
        name = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, list(inputs), [name], **attributes))
        return name
