from statistics import mean

import numpy as np
import pytest

from agent.llm.hub import Hub
from agent.memory import embedder
from agent.memory.index.vectors import VectorIndex
from agent.memory.recall import Memory
from ingest.common.errors import Cancelled, UserError
from tests.agent.memory.helpers import LANGUAGES, load_language, recall_at


@pytest.fixture(scope="module")
def hub():
    return Hub()


@pytest.fixture(scope="module")
def model(hub):
    return embedder.prepare(hub)


def test_load_finds_nothing_in_an_empty_or_damaged_cache(tmp_path):
    assert embedder.load(Hub(cache=tmp_path)) is None
    folder = tmp_path / "converted" / embedder.MODEL_ID
    folder.mkdir(parents=True)
    for name in (embedder.GRAPH, embedder._tuned_graph()):
        (folder / name).write_bytes(b"torn")
    assert embedder.load(Hub(cache=tmp_path)) is None


@pytest.mark.parametrize("failure", [Cancelled, UserError], ids=["cancelled", "damaged"])
def test_a_failed_conversion_leaves_no_model(tmp_path, failure):
    for name in embedder.FILES:
        path = tmp_path / "models" / embedder.REPO / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("{}")

    def cancel(*_):
        if failure is Cancelled:
            raise Cancelled

    with pytest.raises(failure):
        embedder.prepare(Hub(cache=tmp_path), cancel)
    assert list((tmp_path / "converted").glob("*/[!.]*")) == []


@pytest.mark.models
def test_the_vectors_are_those_of_sentence_transformers(hub, model):
    from sentence_transformers import SentenceTransformer

    source = SentenceTransformer(str(hub.fetch(embedder.REPO, embedder.FILES)), device="cpu")
    original = source.encode(embedder.REFERENCE_TEXTS, normalize_embeddings=True)
    assert np.load(embedder.REFERENCE_VECTORS) == pytest.approx(original, abs=1e-4)
    assert (model.encode(embedder.REFERENCE_TEXTS) * original).sum(axis=1).min() > 0.98


@pytest.mark.models
def test_any_text_gets_a_unit_vector_whatever_its_company(model):
    texts = ["", "\ud83d", "word " * 5000, "I miss you", "I do miss you"]
    vectors = model.encode(texts)
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-4)
    assert vectors[3] @ model.encode(texts[3:4])[0] > 0.98
    assert model.encode([]).shape == (0, vectors.shape[1])


@pytest.mark.models
@pytest.mark.parametrize("language", LANGUAGES)
def test_recall_through_the_real_model_and_chroma(model, tmp_path, language):
    store, questions = load_language(language, tmp_path / language)
    with store:
        index = VectorIndex(store, model)
        index.catch_up()
        assert mean(recall_at(10, Memory(store, model, index), questions)) >= 0.9
        index.close()
