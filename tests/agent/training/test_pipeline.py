"""Real training and the real engine, on a tiny model with random weights."""

import json
from contextlib import suppress
from dataclasses import replace
from threading import Event
from types import SimpleNamespace

import pytest
from filelock import FileLock

from agent import Error, open_data
from agent.importing.results import ImportResult
from agent.llm.adapters.plan import CheckpointFolder
from agent.llm.adapters.stored import Adapters
from agent.llm.catalogue import QWEN_600M, SMOL_135M, SMOL_360M
from agent.llm.provider import Prompt, ProviderError, Turn
from agent.operations import Workspace
from agent.operations.importing import learn_voice
from agent.operations.steps import erasing
from agent.training import evaluation, loop, lora_model, pipeline
from agent.training.budget import Stopwatch
from agent.training.evaluation import ModelScores, memorised_share, verdict
from agent.training.examples import TrainingExample
from agent.training.pipeline import TrainingPipeline
from agent.training.process import run_trainer
from agent.training.protocol import DeviceRequest
from ingest.common.errors import Cancelled, UserError
from ingest.common.files import STAGED
from ingest.common.progress import silent
from tests.agent.training.school import LAPTOP, adopt, made_up_export


@pytest.fixture(autouse=True)
def short_evaluation(monkeypatch):
    monkeypatch.setattr(evaluation, "_SAMPLES", 0)
    monkeypatch.setattr(evaluation, "sense_of", lambda *_: 0.5)  # random weights have none to lose
    monkeypatch.setattr(evaluation, "_SCORED", 100)
    monkeypatch.setattr(evaluation, "_SCORED_PER_PIECE", 100)


@pytest.fixture
def persona(school):
    school.install()
    return school.enrol()


def chances(model):
    return model.likely_next(model.engine.tokenize("Morag Tull: och"), Event())


@pytest.mark.parametrize(("model", "kind"), [(SMOL_360M, "llama"), (QWEN_600M, "qwen3")])
def test_a_better_voice_runs_as_trained_and_for_its_persona_alone(school, model, kind):
    school.install(model, kind)
    school.set(model=model.name)
    persona, other = school.enrol(), school.enrol(made_up_export(3, "Ilse Brandt"))
    session, order = school.session, Prompt("", [Turn("user", "hi")], max_tokens=6, temperature=0)
    plain, obeyed = chances(session.provider(persona.id)), session.provider(persona.id).chat(order, Event())
    curves = []
    outcome = school.train(persona, on_losses=curves.append, steps=12)
    assert outcome.adopted
    assert outcome.loss_after < outcome.loss_before - 0.3
    assert outcome.disagreement < 0.03
    assert [len(curve) for curve in curves] == list(range(13))
    assert not CheckpointFolder(persona).folder.exists()
    tuned = chances(session.provider(persona.id))
    assert tuned != pytest.approx(plain, abs=0.1)
    assert chances(session.provider(other.id)) == pytest.approx(plain, abs=0.05)
    assert chances(session.provider(persona.id).with_slot(1)) == pytest.approx(tuned, abs=0.05)
    assert session.provider(persona.id).chat(order, Event()) == obeyed
    Adapters(persona).go_back()
    assert chances(session.provider(persona.id)) == pytest.approx(plain, abs=0.05)


def test_it_must_beat_the_model_in_use_and_not_merely_its_own_base(school, persona):
    first = school.train(persona, steps=12)
    kept = school.session.lora(persona.id)
    school.install(SMOL_135M)
    second = school.train(persona, steps=4, base=SMOL_135M.name)
    assert second.loss_before == pytest.approx(first.loss_after, abs=0.02)
    assert second.loss_before < second.loss_after < first.loss_before
    assert (second.verdict, second.compared_with) == ("no better", SMOL_360M.name)
    assert school.session.lora(persona.id) == kept


def test_a_conversion_that_loses_the_training_is_not_adopted(school, persona, monkeypatch):
    convert = lora_model.convert_adapter
    monkeypatch.setattr(lora_model, "convert_adapter", lambda folder, weights, alpha: convert(folder, weights, 1))
    assert school.train(persona, steps=12).verdict == "unfaithful"
    assert school.session.lora(persona.id) is None


def cancel_after(steps):
    def on_losses(losses):
        if len(losses) == steps:
            raise Cancelled

    return on_losses


def test_a_cancelled_training_goes_on_to_the_same_result(school, persona):
    with pytest.raises(Cancelled):
        school.train(persona, on_losses=cancel_after(3), steps=6)
    assert "where it stopped, at 50%" in school.plan(persona).sentences[1]
    curves = []
    resumed = school.train(persona, on_losses=curves.append)
    assert len(curves[0]) == 3
    Adapters(persona).forget()
    assert resumed.losses == pytest.approx(school.train(persona, steps=6).losses, abs=0.002)


def test_a_plan_from_before_it_held_the_pace_goes_on_and_torn_checkpoints_go(school, persona):
    with pytest.raises(Cancelled):
        school.train(persona, on_losses=cancel_after(1), steps=4)
    note, torn = (
        CheckpointFolder(persona).folder / "plan.json",
        CheckpointFolder(persona).folder / STAGED.replace("*", "x"),
    )
    saved = json.loads(note.read_text())
    del saved["plan"]["step_seconds"], saved["plan"]["comparing_seconds"]
    note.write_text(json.dumps(saved))
    torn.touch()
    with pytest.raises(Cancelled):
        school.train(persona, on_losses=cancel_after(2))
    assert (school.plan(persona).progress, torn.exists()) == (0.5, False)


def test_a_busy_computer_keeps_to_the_time(school, persona, monkeypatch):
    """The clock moves only as told here: by a step, by a scored message, and by a pause, which is free."""
    clock, scored = SimpleNamespace(now=0.0, paused=0.0), []
    learn, scores = lora_model.LoraModel.train_step, evaluation.Evaluation._scores

    def slow_learn(*given):
        clock.now += 40
        return learn(*given)

    def slow_scores(*given):
        for score in scores(*given):
            clock.now += 100
            scored.append(score)
            yield score

    def pause(stage, done, total):
        clock.paused += 100

    monkeypatch.setattr(evaluation, "_SCORED", 300)
    monkeypatch.setattr(evaluation, "MIN_HELD_OUT", 1)
    monkeypatch.setattr(lora_model.LoraModel, "train_step", slow_learn)
    monkeypatch.setattr(evaluation.Evaluation, "_scores", slow_scores)
    monkeypatch.setattr(loop, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(pipeline, "Stopwatch", lambda: Stopwatch(lambda: clock.now + clock.paused))
    plan = replace(school.plan(persona, minutes=15), step_seconds=10, comparing_seconds=640)
    outcome = TrainingPipeline(school.session, persona.id, pause).train(plan, Event())
    assert (len(outcome.losses), len(scored)) == (6, 4 + 3)
    assert clock.now < 15 * 60 + 100  # the message in hand is finished
    after, before = scored[:3], scored[4:]  # only the messages that both models reached
    tokens = sum(count for _, count in after)
    losses = [sum(surprise for surprise, _ in each) / tokens for each in (before, after)]
    assert [outcome.loss_before, outcome.loss_after] == pytest.approx(losses, abs=0.001)


def test_a_damaged_checkpoint_or_new_messages_start_it_over(school, persona):
    with suppress(Cancelled):
        school.train(persona, on_losses=cancel_after(2), steps=6)
    CheckpointFolder(persona).checkpoint.write_bytes(CheckpointFolder(persona).checkpoint.read_bytes()[:999])
    with pytest.raises(Cancelled):
        school.train(persona, on_losses=cancel_after(1))
    assert school.plan(persona).progress
    school.enrol(made_up_export(days=2, first_day=40))
    assert not school.plan(persona).progress


def test_one_voice_is_learned_at_a_time(school, persona):
    with FileLock(school.home.folder / "training.lock"), pytest.raises(UserError, match="A voice"):
        school.train(persona, steps=1)


def test_erasing_the_persona_meanwhile_leaves_nothing(school, persona):
    def erase(losses):
        if len(losses) == 1:
            erasing.erase(school.session, persona.id)

    with pytest.raises(UserError, match="checkpoint"):
        school.train(persona, on_losses=erase, steps=3)
    assert not list(school.home.personas.iterdir())


def test_the_model_to_beat_is_the_one_from_the_start(school, persona):
    first = school.train(persona, steps=8)
    second = school.train(persona, on_losses=lambda losses: school.set(provider="quotes"), steps=1)
    assert (second.adopted, second.loss_before) == (False, pytest.approx(first.loss_after, abs=0.02))


def test_a_damaged_adapter_is_named(school, persona):
    adapter = adopt(persona)
    with pytest.raises(ProviderError, match=f"learned voice .*{adapter.file} can't be loaded"):
        chances(school.session.provider(persona.id))


def test_training_on_import_is_off_until_asked_for_and_only_warns(school, monkeypatch):
    short = school.enrol(made_up_export(days=4))
    workspace, imported = Workspace(school.home), ImportResult(short.id, "", 8, 8, [])
    workspace.session = school.session
    assert learn_voice(workspace, imported, silent) == []
    school.set(train_on_import=600)
    assert "20 written messages" in learn_voice(workspace, imported, silent)[0]
    school.install()
    school.enrol()
    monkeypatch.setattr("agent.training.planning._PASSES", 0.5)
    monkeypatch.setattr(TrainingPipeline, "detect_device", lambda self, kind: LAPTOP)
    assert learn_voice(workspace, imported, silent) == []
    assert school.session.provider(short.id).tuned


def test_a_program_can_train(school, persona, monkeypatch):
    monkeypatch.setenv("IMISSYOU_CACHE", str(school.session.hub.cache))
    monkeypatch.setenv("IMISSYOU_MODEL", SMOL_360M.name)
    monkeypatch.setenv("IMISSYOU_MIRROR", school.settings.mirror)
    monkeypatch.setattr(TrainingPipeline, "detect_device", lambda self, kind: LAPTOP)
    school.home.release()
    with open_data(school.home.folder) as data:
        with pytest.raises(Error, match="at least 1"):
            data.train("Morag", steps=0)
        result = data.train("Morag", steps=2)
    assert (result["steps"], result["loss_after"] < result["loss_before"]) == (2, True)


def test_the_trainers_failure_arrives_in_words():
    import torch

    absent = "cuda" if torch.backends.mps.is_available() else "mps"
    with pytest.raises(UserError, match=f"can't use a {absent} device"):
        list(run_trainer(DeviceRequest(1, absent), lambda: None))


def result(*surprise):
    return ModelScores(list(surprise), [3] * len(surprise), [])


@pytest.mark.parametrize(
    ("after", "recited", "expected"),
    [
        (result(9, 9, 41), 0, "better"),
        (result(9.99, 9.99, 39.9), 0, "no better"),
        (result(11, 11, 20), 0, "no better"),
        (result(5, 5, 20), 0.3, "recites"),
    ],
)
def test_the_verdict(after, recited, expected):
    assert verdict(result(10, 10, 40), after, recited, faithful=True) == expected


def test_a_voice_that_costs_sense_or_rests_on_a_senseless_base_loses():
    before, after = replace(result(10, 10), sense=0.9), result(5, 5)
    verdicts = [verdict(before, replace(after, sense=share), 0, True) for share in (0.88, 0.8)]
    assert verdicts == ["better", "less sense"]
    assert verdict(before, replace(after, sense=0.9), 0, True, may_write=False) == "less sense"


def example_of(text, times):
    return TrainingExample(Prompt("", [Turn("assistant", text)] * times), list(range(times)), "")


def test_eight_words_in_a_row_count_as_reciting():
    texts, tokens = [example_of("one two three four five six seven eight nine ten", 4)], [([], [range(20)] * 4)]
    assert memorised_share(texts, tokens, {0: [16, 20, 15, 2]}) == 0.5
    assert memorised_share(texts, tokens, {0: [16, 2, 2, 2]}) == 0


@pytest.mark.parametrize("text", ["😂" * 12, "哈" * 12, "ha " * 12, "我今天晚上不回家吃饭了", "ok"])
def test_laughter_and_short_messages_are_not_reciting(text):
    assert memorised_share([example_of(text, 2)], [([], [range(9)] * 2)], {0: [9, 9]}) == 0
