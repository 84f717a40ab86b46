import queue
from dataclasses import replace

import pytest

from agent.llm.adapters.plan import Plan
from agent.llm.adapters.stored import Adapters
from agent.llm.catalogue import SMOL_3B
from agent.operations.training import TrainingOptions
from ingest.common.errors import UserError
from ingest.common.phrases import Phrase
from tests.agent.training.school import SMOL, adopt, outcome_of
from tests.ui.window.desk import export_of
from ui.window.training.section import LearnedVoice
from ui.window.training.sheets import ResultSheet

PLAN = Plan(SMOL.name, "cpu", 30, 30, 600, 14 * 60)


class Lesson:
    """A training that goes only as far as the test lets it."""

    def __init__(self):
        self.steps, self.plans = queue.Queue(), []

    def __call__(self, session, job, persona_id, plan, automatic):
        self.plans.append(plan)
        while True:
            job.report(Phrase("Learning their voice"), 1, 4)
            try:
                step = self.steps.get(timeout=0.01)
            except queue.Empty:
                continue
            if isinstance(step, list):
                job.tell(step)
            elif step == "better":
                adopt(session.persona(persona_id), SMOL_3B.name)
                return outcome_of()
            else:
                Adapters(session.persona(persona_id)).save_outcome(outcome_of(step))
                return outcome_of(step)


@pytest.fixture
def lesson(talk):
    longer = replace(PLAN, steps=60, expected_seconds=25 * 60)
    talk.stand_ins["PlanTraining"] = lambda *arguments: [PLAN, longer, longer]
    talk.stand_ins["Train"] = Lesson()
    talk.columns.toggle_profile()
    talk.until(lambda: talk.window.findChild(LearnedVoice))
    return talk.stand_ins["Train"]


def section(talk):
    return talk.window.findChild(LearnedVoice)


def start(talk):
    talk.click("Learn their voice")
    talk.click("Start")


def test_it_says_how_long_it_takes_before_it_starts(talk, lesson):
    talk.click("Learn their voice")
    talk.until(lambda: "for about 14 min" in talk.words())
    assert [name for _, name in talk.sheet.budget.options] == ["Up to 15 minutes", "Up to an hour"]
    talk.choose("Time to spend", "Up to an hour")
    assert "for about 25 min" in talk.words()
    assert not lesson.plans
    talk.click("Start")
    talk.until(lambda: lesson.plans)
    assert lesson.plans[0].steps == 60


def test_a_voice_from_an_earlier_prompt_is_offered_to_be_learned_again(talk, lesson):
    adopt(talk.current.persona, SMOL_3B.name, prompt=1)
    talk.services.chats.changed.emit()
    talk.until(lambda: "earlier way of writing replies" in talk.words())
    talk.click("Learn their voice again")
    talk.until(lambda: "for about 14 min" in talk.words())


def test_the_curve_grows_and_the_result_shows_before_and_after(talk, lesson):
    start(talk)
    lesson.steps.put([3.0, 2.5])
    talk.until(lambda: talk.sheet.curve.dots == [3.0, 2.5])
    assert not talk.sheet.curve.grab().isNull()
    lesson.steps.put("better")
    talk.until(lambda: isinstance(talk.sheet, ResultSheet))
    for text in ("did better", "3.10 before, 2.50 after", "<b>soup</b>", "It is very nice.", "aye braw pet"):
        assert text in talk.words()
    talk.click("Keep it")
    talk.until(lambda: "trained on their messages" in section(talk).state.text())


def test_chat_goes_on_while_it_learns_and_a_loss_is_told(talk, lesson):
    start(talk)
    talk.click("Close")
    talk.editor.setFocus()
    talk.exchange("are you there?", "yes")
    assert talk.said() == ["are you there?", "yes"]
    assert talk.button("Show the progress")
    lesson.steps.put("no better")
    talk.until(lambda: "did no better" in talk.toast + talk.words())
    assert not Adapters(talk.current.persona).index().adapters


def test_it_can_be_cancelled(talk, lesson):
    start(talk)
    talk.click("Cancel")
    talk.until(lambda: not talk.services.training.running and not talk.sheet)
    talk.until(lambda: talk.button("Learn their voice"))


def test_what_stands_in_the_way_is_told_before_any_work(talk, lesson):
    del talk.stand_ins["PlanTraining"]
    talk.click("Learn their voice")
    talk.until(lambda: "a voice takes at least 100" in talk.words())
    assert not talk.button("Start")


def test_a_failure_closes_the_progress_and_is_told(talk, lesson):
    def fail(*arguments):
        raise UserError("The disk is full; free some space and try again.")

    talk.stand_ins["Train"] = fail
    start(talk)
    talk.until(lambda: "disk is full" in talk.toast + talk.words())
    assert not talk.button("Pause")


def test_the_user_can_go_back_return_and_forget(talk, lesson):
    adapters = Adapters(talk.current.persona)
    adopt(talk.current.persona)
    talk.services.chats.changed.emit()
    talk.click("Before and after")
    talk.click("Go back")
    assert adapters.index().chosen is None
    talk.click("Use the learned voice again")
    assert adapters.index().chosen
    talk.click("Forget what was learned")
    talk.click("Forget")
    assert not adapters.folder.exists()
    talk.until(lambda: not talk.button("Before and after"))


def test_erasing_the_persona_stops_its_training(talk, lesson):
    start(talk)
    talk.click("Close")
    folder = talk.current.store.folder
    talk.services.chats.erase(talk.current)
    talk.until(lambda: not folder.exists())
    assert not talk.services.training.running


def test_imports_are_learned_in_turn_where_the_setting_asks(talk, lesson, monkeypatch):
    monkeypatch.setattr(talk.services.settings, "current", replace(talk.services.settings.current, train_on_import=5))
    for name, count in (("Ilse Brandt", 12), ("Ilse Brandt", 14), ("Tomas Reyl", 14)):
        talk.drop(talk.write(export_of(name, count)))
        talk.finish_import()
        assert bool(talk.services.training.running) is (count == 14)
    lesson.steps.put("no better")
    talk.until(lambda: talk.services.training.is_for(talk.chat("Tomas Reyl").id))
    talk.until(lambda: lesson.plans == [TrainingOptions(5)] * 2)


def test_an_import_that_only_swaps_the_sides_is_learned_too(talk, lesson, monkeypatch):
    monkeypatch.setattr(talk.services.settings, "current", replace(talk.services.settings.current, train_on_import=5))
    talk.page.launcher.take_files([talk.write(export_of("Ilse Brandt"))], into=talk.current.id)
    talk.click("Swap")
    talk.finish_import()
    assert talk.toast == "The sides were swapped."
    assert talk.services.training.running
