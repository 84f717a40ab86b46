"""Runs the multilingual sentence-transformers model with onnxruntime, after converting it once to int8."""

import logging
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any, Self
from zlib import crc32

import numpy as np

from agent.llm.hub import Hub
from agent.memory.embedding import Embedder, Vectors
from assets import FOLDER
from ingest.common.errors import UserError
from ingest.common.phrases import Phrase
from ingest.common.platform import move
from ingest.common.progress import Report, silent
from ingest.common.resources import reading

GRAPH, TOKEN_VECTORS, VOCABULARY = "encoder.onnx", "tokens.npy", "sentencepiece.bpe.model"
REPO = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
FILES = (
    "config.json",
    "config_sentence_transformers.json",
    "modules.json",
    "sentence_bert_config.json",
    "1_Pooling/config.json",
    "special_tokens_map.json",
    "tokenizer_config.json",
    "tokenizer.json",
    VOCABULARY,
    "model.safetensors",
)
DOWNLOAD_BYTES = 485_000_000
MODEL_ID = "paraphrase-multilingual-MiniLM-L12-v2-int8-1"  # the last number counts changes to the conversion
TUNING = FOLDER / "care" / "tuning.npz"  # a low-rank change to its weights, for the safety checks
# The original model's vectors of these texts, which the converted one must reproduce.
REFERENCE_VECTORS = FOLDER / "memory_proof.npy"
REFERENCE_TEXTS = ["See you at the station at six!", "Я скучаю по тебе", "دلم برات تنگ شده", "明天见 🙂"]

_CONVERTED_BYTES = 245_000_000
_LONGEST = 128  # tokens, as the model was trained
_MAX_THREADS = 4
_BATCH_TOKENS = 64  # small batches stay in the processor's cache, and waste little on padding
_START, _PADDING, _END, _UNKNOWN = range(4)

log = logging.getLogger(__name__)


class OnnxEmbedder:
    model_id = MODEL_ID

    def __init__(self, folder: Path) -> None:
        import sentencepiece

        self._folder = folder
        self._threads = ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS), "embedder")
        self._session = _session(folder / GRAPH)
        self._pieces = sentencepiece.SentencePieceProcessor(model_proto=(folder / VOCABULARY).read_bytes())
        self._token_vectors = np.load(folder / TOKEN_VECTORS, mmap_mode="r")

    @cached_property
    def tuned(self) -> Self:
        """Returns the same model as tuned for the safety checks. Its vectors suit their heads alone."""
        tuned = copy(self)
        tuned._session = _session(self._folder / _tuned_graph())
        return tuned

    def encode(self, texts: Sequence[str]) -> Vectors:
        tokens = [self._tokens(text) for text in texts]
        vectors = np.empty((len(texts), self._token_vectors.shape[1]), np.float32)
        batches = list(_batches([len(row) for row in tokens]))[::-1]
        # A lone batch, such as a query, does not queue behind a build.
        each = self._threads.map if len(batches) > 1 else map
        for batch, result in zip(batches, each(self._run, ([tokens[row] for row in b] for b in batches)), strict=True):
            vectors[batch] = result
        return vectors

    def _tokens(self, text: str) -> list[int]:
        pieces = self._pieces.encode(text.encode("utf-8", "ignore"))[: _LONGEST - 2]
        # The model numbers its pieces one higher than SentencePiece does.
        return [_START, *(piece + 1 if piece else _UNKNOWN for piece in pieces), _END]

    def _run(self, rows: list[list[int]]) -> Vectors:
        lengths = np.array([len(row) for row in rows], np.int32)
        positions = np.arange(lengths.max(), dtype=np.int64)
        padded = np.array([row + [_PADDING] * (len(positions) - len(row)) for row in rows])
        inputs = {"tokens": self._token_vectors[padded].astype(np.float32), "positions": positions, "lengths": lengths}
        [hidden] = self._session.run(None, inputs)
        sums = (hidden * (positions < lengths[:, None])[..., None]).sum(axis=1)
        return sums / np.linalg.norm(sums, axis=1, keepdims=True)


def _session(graph: Path) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    # Threads share out whole batches instead: within one they would wait for each other at every layer,
    # and for long when the language model has their core.
    options.intra_op_num_threads = 1
    # Bytes, not paths: native code on Windows stumbles over a user's name in another script.
    return onnxruntime.InferenceSession(graph.read_bytes(), options, providers=["CPUExecutionProvider"])


@cache
def _tuned_graph() -> str:
    """Names the graph's file after the tuning, so that a new one is converted anew."""
    with reading(TUNING):
        return f"tuned-{crc32(TUNING.read_bytes()):08x}.onnx"


def _batches(lengths: list[int]) -> Iterator[list[int]]:
    """Yields the rows in groups of nearly equal length."""
    batch: list[int] = []
    for row in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (lengths[row] * (len(batch) + 1) > _BATCH_TOKENS or lengths[row] > lengths[batch[0]] * 1.2):
            yield batch
            batch = []
        batch.append(row)
    if batch:
        yield batch


def folder_of(hub: Hub) -> Path:
    """Returns where the converted model is kept."""
    return hub.cache / "converted" / MODEL_ID


def load(hub: Hub) -> Embedder | None:
    """Returns the embedder if `prepare` has made it, and it gives the original model's vectors on this processor.

    It uses no network.
    """
    folder = folder_of(hub)
    if not (folder / _tuned_graph()).is_file():
        return None
    with reading(REFERENCE_VECTORS):
        original = np.load(REFERENCE_VECTORS)
    try:
        embedder = OnnxEmbedder(folder)
        likeness = (embedder.encode(REFERENCE_TEXTS) * original).sum(axis=1)
        embedder.tuned.encode(REFERENCE_TEXTS[:1])
    except Exception:  # onnxruntime's errors share no narrower base
        log.warning("The converted embedder does not load", exc_info=True)
        return None
    return embedder if likeness.min() > 0.95 else None


def prepare(hub: Hub, report: Report = silent) -> Embedder:
    """Returns the embedder, first downloading and converting the model if needed. Raises UserError or Cancelled."""
    if embedder := load(hub):
        return embedder
    source, folder = hub.fetch(REPO, FILES, report), folder_of(hub)
    tick = partial(report, Phrase("Preparing the memory model"), 0, 0)
    with hub.writing(folder, tick):
        if embedder := load(hub):  # another process made it while we waited
            return embedder
        hub.need_room(_CONVERTED_BYTES)
        _convert(source, folder, tick)
    if embedder := load(hub):
        return embedder
    raise UserError(
        "The memory model could not be prepared; close other programs and try again, or delete {folder} first.",
        folder=str(source),
    )


def _convert(source: Path, folder: Path, tick: Callable[[], None]) -> None:
    """Puts the converted files into `folder`, or leaves it as it is if the download is damaged."""
    from safetensors import SafetensorError

    from agent.memory.conversion import convert

    for unfinished in folder.glob("new-*"):
        shutil.rmtree(unfinished, ignore_errors=True)
    with tempfile.TemporaryDirectory(prefix="new-", dir=folder, ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        try:
            convert(source, TUNING, scratch / TOKEN_VECTORS, scratch / GRAPH, scratch / _tuned_graph(), tick)
        except (SafetensorError, ValueError, KeyError, TypeError, AttributeError):
            log.exception("The embedder's download is damaged")
            return
        shutil.copyfile(source / VOCABULARY, scratch / VOCABULARY)
        for outdated in folder.glob("tuned-*.onnx"):
            outdated.unlink()
        # The tuned graph comes last: until it is there, nothing is loaded.
        for file in (GRAPH, VOCABULARY, TOKEN_VECTORS, _tuned_graph()):
            move(scratch / file, folder / file)
