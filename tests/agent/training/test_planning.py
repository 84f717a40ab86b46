import shutil
from dataclasses import replace
from types import SimpleNamespace

import pytest

from agent.llm.adapters.plan import TrainingOptions
from agent.llm.catalogue import GB, QWEN_2B, QWEN_4B, QWEN_600M, SMOL_3B, SMOL_135M, SMOL_360M
from agent.training.bases import BASES
from agent.training.pipeline import TrainingPipeline
from agent.training.protocol import Device
from ingest.common.errors import UserError
from tests.agent.training.school import LAPTOP, adopt, made_up_export

CARD = Device("cuda", 24 * GB, 20_000, 900)


@pytest.fixture
def persona(school):
    school.install()
    return school.enrol()


def use(school, model):
    """Makes a ready-made GGUF model the one that answers."""
    file = school.session.hub.cache / "models" / model.repo / model.files[0]
    file.parent.mkdir(parents=True)
    file.write_bytes(b"GGUF")
    school.set(model=model.name)


def publish(site, *models):
    for base in BASES:
        if base.model in models:
            site.files[f"{base.repo}/{base.files[-1]}"] = b"weights"


def test_the_model_in_use_is_trained_without_asking_the_hub(school, persona, site):
    plan = school.plan(persona)
    assert (plan.base, plan.steps, plan.download, site.requests) == (SMOL_360M.name, 2 * 23, 0, [])
    assert plan.sentences == ["SmolLM2-360M-Instruct will learn on the processor, for about 5 min."]
    assert not (persona.store.folder / "training").exists()


def test_a_time_budget_limits_the_steps_and_covers_the_comparison(school, persona):
    plan = school.plan(persona, replace(LAPTOP, gflops=15), minutes=5)
    assert 1 < plan.lessons == plan.steps < 23
    assert plan.expected_seconds == pytest.approx(plan.seconds) == 300


def test_a_budget_that_can_not_be_kept_is_not_promised(school, persona):
    plan = school.plan(persona, replace(LAPTOP, gflops=5, processor_gflops=5), minutes=1)
    assert (plan.steps, plan.expected_seconds > 300) == (1, True)


def test_named_steps_have_no_time_limit(school, persona):
    plan = school.plan(persona, replace(LAPTOP, gflops=1), steps=500)
    assert (plan.steps, plan.seconds) == (500, float("inf"))


@pytest.mark.parametrize(
    ("device", "wanted"),
    [
        (CARD, QWEN_4B),
        (replace(CARD, memory=12 * GB), QWEN_2B),
        (Device("cpu", 64 * GB, 50, 900), QWEN_2B),
    ],
)
def test_the_base_fits_the_memory_and_the_time(school, persona, site, device, wanted):
    use(school, QWEN_4B)
    publish(site, QWEN_4B, QWEN_2B, QWEN_600M)
    site.files[f"{QWEN_2B.repo}/{QWEN_2B.files[0]}"] = b"weights"
    plan = school.plan(persona, device)
    assert (plan.base, plan.device) == (wanted.name, device.kind)
    assert plan.download >= wanted.size
    assert ("may not do better" in " ".join(plan.sentences)) is (wanted is not QWEN_4B)


def test_a_refused_base_gives_way_to_a_smaller(school, persona, site):
    use(school, QWEN_4B)
    publish(site, SMOL_3B)
    assert school.plan(persona, CARD).base == SMOL_3B.name


def test_no_base_that_makes_no_sense_stands_in_for_one_that_does(school, persona):
    use(school, QWEN_2B)
    with pytest.raises(UserError, match=r"Qwen3-1\.7B needs 11\.0 GB"):
        school.plan(persona)


def test_russian_is_never_taught_to_an_english_model(school):
    school.install()
    export = made_up_export()
    for message in export["messages"]:
        message["text"] = f"привет, как твои дела сегодня {message['id']}"
    persona = school.enrol(export)
    with pytest.raises(UserError, match=r"refused Qwen/Qwen3-1\.7B"):
        school.plan(persona, CARD)
    with pytest.raises(UserError, match="can't write this chat's language"):
        school.plan(persona, base=SMOL_360M.name)


def test_too_little_memory_is_told_in_gigabytes(school, persona):
    with pytest.raises(UserError, match=rf"{SMOL_135M.name} needs 2\.3 GB of free memory, and there are 0\.5 GB"):
        school.plan(persona, replace(LAPTOP, memory=GB // 2))


def test_a_small_card_leaves_the_work_to_the_processor(school, persona, monkeypatch):
    detections, teacher = [], TrainingPipeline(school.session, persona.id)
    monkeypatch.setattr(TrainingPipeline, "detect_device", lambda self, kind="": detections.append(kind) or LAPTOP)
    assert [teacher.plan(TrainingOptions(minutes), replace(CARD, memory=GB)).device for minutes in (15, 60)] == [
        "cpu",
        "cpu",
    ]
    assert detections == ["cpu"]


def test_a_card_that_holds_only_a_smaller_base_does_too(school, persona, monkeypatch):
    school.install(SMOL_135M)
    monkeypatch.setattr(TrainingPipeline, "detect_device", lambda self, kind="": LAPTOP)
    plan = school.plan(persona, replace(CARD, memory=3 * GB))
    assert (plan.base, plan.device) == (SMOL_360M.name, "cpu")


def test_a_voice_on_a_small_base_does_not_cap_the_next(school, persona):
    school.install(SMOL_135M)
    adopt(persona, SMOL_135M.name)
    assert school.plan(persona).base == SMOL_360M.name


def test_a_base_without_room_for_its_download_gives_way(school, persona, site, monkeypatch):
    use(school, QWEN_4B)
    publish(site, QWEN_4B, QWEN_2B)
    site.files[f"{QWEN_2B.repo}/{QWEN_2B.files[0]}"] = b"weights"
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=6 * GB))
    assert school.plan(persona, CARD).base == QWEN_2B.name


def test_too_little_disk_names_the_folder(school, persona, monkeypatch):
    school.plan(persona)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=50_000_000))
    with pytest.raises(UserError, match=f"no room to learn in .*{persona.id}; free 392 MB"):
        school.plan(persona)


def test_an_unknown_base_lists_the_known(school, persona):
    with pytest.raises(UserError, match="gpt-9 can't be trained; use one of Qwen3-4B"):
        school.plan(persona, base="gpt-9")


@pytest.mark.parametrize("provider", ["openai", "quotes"])
def test_another_provider_can_not_be_compared_with(school, persona, provider):
    school.set(provider=provider)
    with pytest.raises(UserError, match="Only the built-in model"):
        school.plan(persona)
