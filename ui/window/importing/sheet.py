"""Leads an import from reading through choosing and reviewing to the result. One operation runs behind it."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from agent.operations import Operation
from agent.operations.importing import ImportInteractively, Survey
from agent.operations.training import training_after
from agent.workers.protocol import Failed, Progress
from ui.window.importing.choices import Choices
from ui.window.importing.history import undo_import
from ui.window.importing.review import Review
from ui.window.look import dates
from ui.window.models.import_plan import Plan
from ui.window.models.services import Services
from ui.window.phrases import said
from ui.window.profile.care import offer_care
from ui.window.widgets import Label, ProgressBar, Sheet, toast

if TYPE_CHECKING:
    from agent.operations.importing import ImportResult


class ImportSheet(Sheet):
    def __init__(self, services: Services, owner: QWidget, operation: Operation[object], into: str | None) -> None:
        super().__init__(services.theme, owner, "", 460)
        self.dismiss_on_veil = False
        self._services, self._into = services, into
        self._results: list[ImportResult] = []
        self._seen: set[str] = set()
        self._to_review: list[Plan] = []
        self._plans: list[Plan] = []
        self._separate = False
        self._meter: tuple[Label, ProgressBar] | None = None
        self.choices: Choices | None = None
        self.running = services.runner.submit(operation, self._finish, self._fail)
        self.running.progressed.connect(self._advance)
        self.running.asked.connect(self._choose)
        self.running.told.connect(self._note)
        self.running.ended.connect(services.chats.reload)  # a cancel may come just after a persona was made
        self.closed.connect(self.running.cancel)
        self._wait(self.tr("Reading the chat"))

    @property
    def under_way(self) -> bool:
        return not self.running.over and not self.running.cancelled

    @property
    def waits_for_answer(self) -> bool:
        return self.under_way and not self._meter

    def _step(self, title: str) -> None:
        self._meter = None
        self.reset(title)

    def _wait(self, title: str) -> None:
        self._step(title)
        self._meter = Label(self.tr("Starting…"), "hint"), ProgressBar(self.theme)
        self.add(*self._meter)
        self.add_button(self.tr("Cancel"))

    def _advance(self, progress: Progress) -> None:
        if self._meter:
            self._meter[0].setText(said(progress.stage))
            self._meter[1].set_progress(progress.done, progress.total)

    def _choose(self, survey: Survey) -> None:
        several = len(survey.chats) > 1
        self._step(self.tr("Whom do you want to talk to?") if several else self.tr("Who is who?"))
        self._seen = {*survey.warnings, *(() if several else survey.chats[0].warnings)}
        self.choices = choices = Choices(self.theme, survey, self._services.chats.ordered(), self._into, self._plans)
        self._plans = choices.plans
        choices.date_order_chosen.connect(self._read_again)
        self.add(choices)
        self.add_button(self.tr("Cancel"))
        reviewed = any(chat.review is not None for chat in survey.chats)
        button = self.add_button(self.tr("Next") if reviewed else self.tr("Import"), self._accept, "primary")
        choices.ready.connect(button.setEnabled)
        button.setEnabled(bool(choices.chosen()))

    def _read_again(self, order: str) -> None:
        if self.choices:
            self._into = self.choices.into
        self.running.answer(order)
        self._wait(self.tr("Reading the chat"))

    def _accept(self) -> None:
        assert self.choices
        self._into, self._separate = self.choices.into, self.choices.separate
        self._to_review = [plan for plan in self.choices.chosen() if plan.messages is not None]
        self._review_next()

    def _review_next(self) -> None:
        if not self._to_review:
            self.running.answer([pick for plan in self._plans for pick in plan.picks(self._into, self._separate)])
            self._wait(self.tr("Importing"))
            return
        self._step(self.tr("Check what was read"))
        review = Review(self.theme, self._to_review.pop(0))
        self.add(review)
        self.add_button(self.tr("Cancel"))
        review.ready.connect(self.add_button(self.tr("Import"), self._review_next, "primary").setEnabled)

    def _note(self, result: "ImportResult") -> None:
        self._results.append(result)
        if training := training_after(result, self._services.settings.current):
            self._services.training.start(training)
        if result.created and isinstance(self.running.operation, ImportInteractively):  # the demo's are made up
            self._services.profile_updates.newcomers.add(result.id)

    def _finish(self, _: object) -> None:
        services, results = self._services, self._results
        imported = {result.id for result in results}
        if first := next((chat for chat in services.chats.ordered() if chat.id in imported), None):
            services.chats.open(first)
        # Once the chat is painted: both at once would make the window stutter.
        window = self.window()
        self.closed.connect(partial(QTimer.singleShot, 150, window, partial(offer_care, services, window)))
        added = sum(result.added for result in results)
        summary = self.tr("Messages added: {count}.").format(count=dates.number(added))
        summary = summary if added else self.tr("Nothing new: these messages were already here.")
        swapped = any(result.swapped for result in results)
        summary = self.tr("The sides were swapped.") if swapped else summary
        warnings = dict.fromkeys(each for result in results for each in result.warnings if each not in self._seen)
        if warnings:
            self._step(self.tr("Imported"))
            self.add(Label(summary), *(Label(said(warning), "note") for warning in list(warnings)[:20]))
            self.add_button(self.tr("OK"), role="primary")
            return
        self.dismiss()
        if (added or swapped) and len(results) == 1 and not results[0].created:
            undo = partial(undo_import, services, window, results[0].id, results[0].import_key)
            toast(window, summary, self.tr("Undo"), undo)
        elif imported.isdisjoint(services.profile_updates.newcomers):  # else it would cover their questions
            toast(window, summary)

    def _fail(self, failure: Failed) -> None:
        self._step(self.tr("That could not be imported"))
        self.add(Label(said(failure.reason)))
        if failure.details:
            self.add_button(self.tr("Copy details"), partial(QGuiApplication.clipboard().setText, failure.details))
        self.add_button(self.tr("OK"), role="primary")
