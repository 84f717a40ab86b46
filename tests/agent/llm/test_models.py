import time
from dataclasses import replace
from threading import Event

import pytest

from agent.hub import Hub
from agent.llm.catalogue import GB, QWEN_2B, QWEN_4B, SMOL_360M, Machine, this_machine
from agent.llm.checks import check
from agent.llm.models import Models
from agent.llm.provider import ProviderError
from agent.llm.shelf import ASK_AGAIN_AFTER
from agent.settings import Settings
from tests.agent.hub.site import hub_site
from tests.agent.llm.tiny import tiny_gguf
from tests.agent.loopback import dead_address

STRONG = Machine(32 * GB, 20 * GB, lambda: 900)


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return tiny_gguf(tmp_path_factory.mktemp("tiny"))[0]


class World:
    def __init__(self, site, cache, tiny):
        self.site, self.tiny = site, tiny
        self.settings = Settings(mirror=site.url)
        self.hub = Hub(lambda: self.settings, cache)

    def publish(self, model):
        for name in model.files:
            source = self.tiny if name.endswith(".gguf") else self.tiny.parent / name
            self.site.files[f"{model.repo}/{name}"] = source.read_bytes()

    def set(self, **changes):
        self.settings = replace(self.settings, **changes)

    def start(self, machine=STRONG):
        return Models(lambda: self.settings, self.hub, lambda: machine)


@pytest.fixture
def world(tmp_path, tiny):
    with hub_site() as site:
        yield World(site, tmp_path / "cache", tiny)


@pytest.mark.parametrize(
    ("machine", "language", "model"),
    [
        (STRONG, "ru", QWEN_4B),
        (replace(STRONG, gflops=lambda: 100), "en", QWEN_2B),
        (replace(STRONG, free_memory=2 * GB), "en", QWEN_2B),
        (replace(STRONG, total_memory=8 * GB, free_memory=5 * GB), "fa", QWEN_2B),
        (replace(STRONG, total_memory=4 * GB, free_memory=2 * GB), "en-GB", SMOL_360M),
        (replace(STRONG, total_memory=4 * GB, free_memory=2 * GB), "ru", None),
    ],
)
def test_the_offer_suits_the_computer_and_the_language(world, machine, language, model):
    models = world.start(machine)
    assert models.offer(language) == (model and (model.name, model.size))
    assert models.provider(language) is None
    assert not world.site.requests


def test_this_computer_can_be_measured():
    machine = this_machine()
    assert 0 < machine.free_memory <= machine.total_memory
    assert machine.gflops() > 0


def test_a_download_gives_a_working_model_and_then_needs_no_network(world):
    world.publish(QWEN_4B)
    assert world.start().download("ru") == []
    world.site.requests.clear()
    models = world.start()
    assert (models.offer("ru"), models.download("ru"), world.site.requests) == (None, [], [])
    model = models.provider("ru")
    assert (model.model, model.capable, model.remote) == (QWEN_4B.name, True, False)
    assert len(model.likely_next(model.tokenize("the"), Event())) > 1
    assert models.provider("en") is model
    models.close()
    assert model.engine.server.address is None


def test_steps_down_when_refused_and_asks_again_only_later(world, monkeypatch):
    world.publish(SMOL_360M)
    (warning,) = world.start().download("en")
    assert (warning.values["wanted"], warning.values["model"]) == (QWEN_4B.name, SMOL_360M.name)
    world.site.requests.clear()
    models = world.start()
    assert (models.provider("en").model, models.provider("ru")) == (SMOL_360M.name, None)
    assert (models.offer("en"), models.offer("ru"), models.download("en"), world.site.requests) == (None, None, [], [])

    later = time.time() + ASK_AGAIN_AFTER + 1
    monkeypatch.setattr(time, "time", lambda: later)
    world.publish(QWEN_2B)
    models.download("en")
    assert (models.provider("en").model, models.offer("en")) == (QWEN_2B.name, None)


def test_other_languages_end_at_quotes_until_a_mirror_is_named(world):
    world.publish(SMOL_360M)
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
    world.set(models_folder=str(tmp_path / "stick"))
    models = world.start()
    assert (models.offer("en"), models.provider("en").model) == (None, SMOL_360M.name)
    assert (world.site.requests, set(folder.iterdir())) == ([], before)


def test_follows_the_settings(world):
    models = world.start()
    world.set(model=f'"{world.tiny}"')
    own = models.provider("ru")
    assert (own.model, models.offer("ru")) == ("tiny", None)
    own.tokenize("load")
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
