import time
from dataclasses import replace
from threading import Event

import pytest
from safetensors.numpy import load_file, save

from agent.llm.catalogue import GB, QWEN_2B, QWEN_4B, SMOL_3B, SMOL_360M, Machine, this_machine
from agent.llm.checks import check
from agent.llm.hub import Hub
from agent.llm.local_models import ASK_AGAIN_AFTER
from agent.llm.models import Models
from agent.llm.provider import ProviderError
from agent.llm.runtime.timing import EngineTimer, Speed, Timing
from agent.settings import Settings
from tests.agent.llm.hub.site import hub_site
from tests.agent.llm.tiny import TEMPLATE, tiny_gguf
from tests.agent.loopback import dead_address

STRONG = Machine(32 * GB, 20 * GB)


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return tiny_gguf(tmp_path_factory.mktemp("tiny"))[0]


class World:
    def __init__(self, site, cache, tiny):
        self.site, self.tiny = site, tiny
        self.settings = Settings(mirror=site.url)
        self.hub = Hub(lambda: self.settings, cache)

    def publish(self, model):
        folder = self.tiny.parent
        made = {"chat_template.jinja": TEMPLATE.encode(), "model.safetensors.index.json": b"{}"}
        if len(parts := [name for name in model.files if "-of-" in name]) == 2:
            weights = list(load_file(folder / "model.safetensors").items())
            made |= {parts[0]: save(dict(weights[:5])), parts[1]: save(dict(weights[5:]))}
        for name in model.files:
            source = self.tiny if name.endswith(".gguf") else folder / name
            self.site.files[f"{model.repo}/{name}"] = made.get(name) or source.read_bytes()

    def set(self, **changes):
        self.settings = replace(self.settings, **changes)

    def start(self, machine=STRONG, timer=None):
        return Models(lambda: self.settings, self.hub, lambda: machine, timer)


@pytest.fixture
def world(tmp_path, tiny):
    with hub_site() as site:
        yield World(site, tmp_path / "cache", tiny)


@pytest.mark.parametrize(
    ("machine", "language", "model"),
    [
        (STRONG, "ru", QWEN_4B),
        (replace(STRONG, free_memory=2 * GB), "en", SMOL_3B),
        (Machine(8 * GB, 5 * GB), "pt-BR", SMOL_3B),
        (Machine(8 * GB, 5 * GB), "fa", QWEN_2B),
        (Machine(6 * GB, GB // 2), "en", QWEN_2B),
        (Machine(4 * GB, 2 * GB), "en-GB", None),
    ],
)
def test_the_offer_suits_the_computer_and_the_language(world, machine, language, model):
    models = world.start(machine)
    assert models.offer(language) == (model and (model.name, model.size))
    assert models.provider(language) is None
    assert not world.site.requests


@pytest.mark.parametrize(("reading", "model"), [(60, QWEN_4B), (20, SMOL_3B), (8, QWEN_2B)])
def test_a_slow_computer_is_offered_a_smaller_model_unless_that_is_refused(world, reading, model):
    speed = Speed(reading * SMOL_3B.weights, reading / 4 * SMOL_3B.weights)
    models = world.start(timer=EngineTimer(world.hub.cache, lambda: Timing("", 1, 1, speed)))
    assert models.offer("en")[0] == model.name
    if model is QWEN_2B:
        world.publish(SMOL_3B)
        models.download("en")
        assert models.provider("en").model == SMOL_3B.name


def test_this_computer_can_be_measured():
    machine = this_machine()
    assert 0 < machine.free_memory <= machine.total_memory


def test_a_download_gives_a_working_model_and_then_needs_no_network(world):
    world.publish(QWEN_4B)
    assert world.start().download("ru") == []
    world.site.requests.clear()
    models = world.start()
    assert (models.offer("ru"), models.download("ru"), world.site.requests) == (None, [], [])
    model = models.provider("ru")
    assert (model.model, model.capable, model.remote) == (QWEN_4B.name, True, False)
    assert len(model.likely_next(model.engine.tokenize("the"), Event())) > 1
    assert models.provider("en") is model
    models.close()
    assert model.engine.server.address is None


def test_steps_down_when_refused_and_asks_again_only_later(world, monkeypatch):
    world.publish(SMOL_3B)
    (warning,) = world.start().download("en")
    assert (warning.values["wanted"], warning.values["model"]) == (QWEN_4B.name, SMOL_3B.name)
    world.site.requests.clear()
    models = world.start()
    assert (models.provider("en").model, models.provider("ru")) == (SMOL_3B.name, None)
    assert (models.offer("en"), models.download("en"), world.site.requests) == (None, [], [])

    later = time.time() + ASK_AGAIN_AFTER + 1
    monkeypatch.setattr(time, "time", lambda: later)
    world.publish(QWEN_4B)
    models.download("en")
    assert (models.provider("en").model, models.offer("en")) == (QWEN_4B.name, None)


def test_a_large_download_is_kept_in_four_bits_alone(world):
    world.publish(SMOL_3B)
    world.start().download("en")
    kept = {path.name for path in (world.hub.cache / "models" / SMOL_3B.repo).iterdir()}
    assert "SmolLM3-3B-Q4_0.gguf" in kept and not any(name.endswith(".safetensors") for name in kept)


def test_a_model_too_small_for_sense_writes_only_when_named_and_is_called_so(world):
    world.publish(SMOL_360M)
    world.set(model=SMOL_360M.name)
    models = world.start()
    assert (models.download("en"), models.provider("en").capable) == ([], False)
    assert "too small to make sense" in models.shortfall("en")
    assert models.provider("ru") is None and "can't write this chat's language" in models.shortfall("ru")
    world.set(model="")
    assert (models.provider("en"), models.offer("en")[0], models.shortfall("en")) == (None, QWEN_4B.name, None)


def test_where_no_model_can_be_had_the_reason_is_told(world):
    assert "too little memory" in world.start(Machine(4 * GB, 2 * GB)).shortfall("en")
    world.publish(SMOL_3B)
    models = world.start()
    models.download("en")
    models.download("fa")
    assert models.shortfall("en") is None and "could be downloaded" in models.shortfall("fa")


def test_other_languages_end_at_quotes_until_a_mirror_is_named(world):
    world.publish(SMOL_3B)
    models = world.start()
    assert "quotes" in models.download("fa")[0]
    assert (models.provider("fa"), models.offer("fa")) == (None, None)
    with hub_site() as mirror:
        world.set(mirror=mirror.url)
        assert models.offer("fa")[0] == QWEN_4B.name


def test_without_any_model_it_asks_again_soon(world, monkeypatch):
    world.start().download("fa")
    later = time.time() + 2 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    assert world.start().offer("fa")[0] == QWEN_4B.name


def test_being_offline_is_no_reason_to_step_down(world):
    with dead_address() as url:
        world.set(mirror=url)
        models = world.start()
        assert "can't be reached" in models.download("en")[0]
    assert models.offer("en")[0] == QWEN_4B.name


def test_a_chosen_model_is_never_swapped_for_another(world):
    world.publish(SMOL_360M)
    world.set(model="qwen3-1.7b")
    models = world.start()
    assert "refused" in models.download("en")[0]
    assert models.provider("en") is None


def test_a_copied_model_is_converted_without_the_network(world, tmp_path):
    folder = tmp_path / "stick" / SMOL_360M.repo
    tiny_gguf(folder)
    before = set(folder.iterdir())
    world.set(models_folder=str(tmp_path / "stick"), model=SMOL_360M.name)
    models = world.start()
    assert (models.offer("en"), models.provider("en").model) == (None, SMOL_360M.name)
    assert (world.site.requests, set(folder.iterdir())) == ([], before)


def test_follows_the_settings(world):
    models = world.start()
    world.set(model=f'"{world.tiny}"')
    own = models.provider("ru")
    assert (own.model, models.offer("ru")) == ("tiny", None)
    own.engine.tokenize("load")
    world.set(provider="ollama", model="m", base_url=world.site.url)
    assert (models.provider("ru").name, models.offer("ru"), own.engine.server.address) == ("ollama", None, None)
    world.set(provider="quotes")
    assert (models.provider("ru"), models.offer("ru")) == (None, None)


def test_a_remote_provider_waits_for_consent(world):
    world.set(provider="openai", base_url=world.site.url, api_key="k")
    with pytest.raises(ProviderError, match="agree"):
        world.start().provider("en")
    world.settings = world.settings.agreed()
    assert world.start().provider("en").remote


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"provider": "opnai"}, "no provider called opnai"),
        ({"model": "nowhere.gguf"}, "neither a readable file"),
        ({"model": __file__}, "not a GGUF"),
    ],
)
def test_settings_that_cannot_work_are_explained(world, change, words):
    world.set(**change)
    with pytest.raises(ProviderError, match=words):
        world.start().provider("en")


def test_the_test_button_does_not_download(world):
    assert "yet to be downloaded" in check(world.settings, world.hub)
    assert not world.site.requests
