"""Defines the page on who writes the replies: the provider, its model and key, and what leaves the computer."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from agent.operations import Operation
from agent.operations.models import CheckProvider, ListModels, builtin_models
from agent.settings import DECLARED, PRESETS, Settings
from agent.workers.protocol import Failed
from ui.window.look import plain
from ui.window.models.services import Services
from ui.window.models.worker_client import JobHandle
from ui.window.phrases import data_size, said
from ui.window.settings.form import Form
from ui.window.widgets import Button, DropDown, IconButton, Label, Menu, column, row

SHOWN_HERE = ("base_url", "api_key", "workspace", "model", "mask_private", "send_photos")
_OWN = [name for name, declared in DECLARED.items() if declared.per_provider or name == "api_key"]


class ProviderPage(QWidget):
    answered = Signal()

    def __init__(self, services: Services, form: Form) -> None:
        super().__init__()
        self._services, self._form, self._store = services, form, services.settings.store
        self._base = self._store.load()
        self._running: JobHandle | None = None
        theme, title = services.theme, said(DECLARED["provider"].label)
        self.choice = DropDown(theme, title, [(name, said(each.title)) for name, each in PRESETS.items()])
        self._about, self.leaves, self.outcome = Label("", "hint"), Label("", "note"), Label("", "small")
        self.list_button = IconButton(theme, "down", self.tr("List the models"), self._list_models, 34)
        form.rows["model"].line.addWidget(self.list_button)
        self.test_button = Button(self.tr("Test"), self._test)
        chooser = column(Label(title), self.choice, self._about, spacing=3)
        rows = [form.rows[name] for name in SHOWN_HERE]
        self.setLayout(column(chooser, *rows, self.leaves, row(self.test_button, self.outcome), spacing=12))
        form.load(self._base, self._store.locked())
        self.switch_to(self._base.provider)
        self.choice.chosen.connect(self.switch_to)
        for each in (*rows, form.rows["chroma_url"]):
            each.changed.connect(self._describe)
        form.rows["base_url"].control.textEdited.connect(self._guard_key)  # type: ignore[union-attr]

    def settings(self) -> Settings:
        """Returns the settings as the sheet stands, unsaved."""
        return replace(self._base, **self._form.values())

    def switch_to(self, provider: str) -> None:
        self.stop()
        self._base, locked = self._store.load(provider), self._store.locked(provider)
        preset, rows = self._base.preset, self._form.rows
        self._form.load(self._base, locked, _OWN)
        self.choice.set_value(preset.name)
        self.choice.setEnabled("provider" not in locked)
        self._about.setText(said(locked.get("provider") or preset.about))
        rows["base_url"].setVisible(preset.asks_address or bool(self._base.base_url and preset.is_server))
        rows["api_key"].setVisible(preset.needs_key or preset.name == "custom")
        rows["workspace"].setVisible(preset.name == "anthropic")
        rows["send_photos"].setVisible(preset.is_server)
        rows["model"].setVisible(preset.name != "quotes")
        automatic = self.tr("Chosen automatically") if preset.name == "builtin" else preset.model
        for name, placeholder in (("model", automatic), ("base_url", preset.base_url)):
            rows[name].control.setProperty("placeholderText", placeholder)
        self.list_button.setVisible(preset.name != "azure")
        self._describe()

    def stop(self) -> None:
        if self._running:
            self._running.cancel()
        self.outcome.setText("")

    def _describe(self) -> None:
        settings = self.settings()
        self.leaves.setText(said(settings.what_leaves))
        self._form.rows["mask_private"].setVisible(settings.remote)

    def _guard_key(self) -> None:
        """Clears a saved key when the address changes, since it must not follow the user to another server."""
        key = self._form.rows["api_key"]
        if key.isEnabled() and key.value == self._base.api_key and self.settings().address != self._base.address:
            key.load("", None)

    def _submit(self, question: Operation[object], waiting: str) -> JobHandle:
        self.stop()
        self.outcome.show_text(waiting, "hint")
        self._running = self._services.runner.submit(question, failed=self._fail)
        self._running.ended.connect(self.answered)
        return self._running

    def _test(self) -> None:
        waiting = self.tr("Asking for one word; nothing from your chats is sent…")
        self._submit(CheckProvider(self.settings()), waiting).done.connect(self._show_success)

    def _show_success(self, outcome: str) -> None:
        self.outcome.show_text(said(outcome), "small")

    def _fail(self, failure: Failed) -> None:
        self.outcome.show_text(said(failure.reason), "danger")

    def _list_models(self) -> None:
        if self._base.preset.is_server:
            waiting = self.tr("Asking for the list of models…")
            self._submit(ListModels(self.settings()), waiting).done.connect(self._offer)
            return
        menu = Menu(self._services.theme, self)
        menu.setToolTipsVisible(True)
        menu.add("sparkles", self.tr("Chosen automatically"), partial(self._set_model, ""))
        for name, size, about in builtin_models():
            text = self.tr("{model} ({size})").format(model=name, size=data_size(size))
            menu.add("", text, partial(self._set_model, name)).setToolTip(plain.tooltip(said(about)))
        menu.add("file", self.tr("A GGUF file of my own…"), self._pick_file)
        self._drop_down(menu)

    def _offer(self, names: list[str]) -> None:
        self.outcome.setText("" if names else self.tr("The server lists no models; type the model's name."))
        if names:
            menu = Menu(self._services.theme, self)
            for name in names:
                menu.add("", name, partial(self._set_model, name))
            self._drop_down(menu)

    def _drop_down(self, menu: Menu) -> None:
        menu.popup_below_field(self._form.rows["model"].control)

    def _pick_file(self) -> None:
        if name := QFileDialog.getOpenFileName(self, self.tr("Choose a GGUF model"), "", "GGUF (*.gguf)")[0]:
            self._set_model(name)

    def _set_model(self, name: str) -> None:
        self._form.rows["model"].load(name, None)
