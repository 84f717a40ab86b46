"""Defines the sheets that set a passcode, and that change or remove it."""

from collections.abc import Callable
from contextlib import closing
from functools import partial

from PySide6.QtWidgets import QWidget

from agent.operations import Caller, Workspace
from agent.operations.passcode import ChangePasscode, RemovePasscode, SetPasscode
from ingest.common import keyslots
from ingest.common.errors import UserError
from ui.window.look import dates
from ui.window.models.services import Services
from ui.window.passcode.fields import NewPasscode, PasscodeField, announce, key_field
from ui.window.passcode.recovery_key import RecoveryKeyView
from ui.window.phrases import explained
from ui.window.widgets import Button, DropDown, Label, ProgressBar, Sheet, row, toast

_IDLE_MINUTES = (1, 5, 15, 60)


def open_passcode(services: Services, owner: QWidget) -> None:
    (PasscodeSheet if services.has_passcode else SetPasscodeSheet)(services, owner).open()


class _Steps(Sheet):
    def __init__(self, services: Services, owner: QWidget) -> None:
        super().__init__(services.theme, owner, "", 420)
        self.services = services
        self.dismiss_on_veil = False
        self._first: QWidget = self

    def open(self) -> None:
        super().open()
        self._first.setFocus()

    def step(self, title: str, first: QWidget, *widgets: QWidget) -> None:
        """Shows `widgets`, of which `first` gets the focus."""
        self.reset(title)
        self.problem, self._first = Label("", "danger"), first
        self.add(*widgets, self.problem)
        self.problem.hide()
        for widget in widgets:
            widget.show()
        first.setFocus()

    def add_action(self, text: str, action: Callable[[], object]) -> None:
        """Adds the button for Enter. A UserError from `action` is shown under the fields."""

        def act() -> None:
            try:
                action()
            except UserError as error:
                announce(self.problem, explained(error))

        self.add_button(text, act, "primary")


class SetPasscodeSheet(_Steps):
    """Encrypts nothing until the user has typed the recovery key back."""

    def __init__(self, services: Services, owner: QWidget) -> None:
        super().__init__(services, owner)
        self._key, self._passcode = keyslots.new_recovery_key(), ""
        new = NewPasscode(self.theme)
        what = self.tr("It encrypts your chats, with their photos and recordings, and every backup from now on.")
        rest = self.tr(
            "Exports in the app's raw folder are encrypted too. Those that you keep elsewhere, and earlier backups, "
            "stay readable until you delete them."
        )
        self.step(self.tr("Set a passcode"), new, Label(what), new, Label(rest, "note"))
        self.add_button(self.tr("Cancel"))
        self.add_action(self.tr("Next"), lambda: self._show_key(new.checked()))

    def _show_key(self, passcode: str) -> None:
        self._passcode = passcode
        view = RecoveryKeyView(self._key, self.services.home.folder)
        self.step(self.tr("Your recovery key"), view, view)
        self.add_button(self.tr("Cancel"))
        self.add_action(self.tr("I have kept it"), self._check_key)

    def _check_key(self) -> None:
        field = key_field(self.tr("Recovery key"))
        how = Label(self.tr("Type the key from your paper or your file, to be sure that you have it."))
        self.step(self.tr("Check your recovery key"), field, how, field)
        self.add_button(self.tr("Back"), partial(self._show_key, self._passcode))
        self.add_action(self.tr("Set the passcode"), lambda: self._finish(field.text()))

    def _finish(self, typed: str) -> None:
        if keyslots.normal_recovery_key(typed) != keyslots.normal_recovery_key(self._key):
            raise UserError("That is not the recovery key; look at it again, and correct your copy.")
        self.dismiss()
        operation = SetPasscode(self._passcode, self._key)
        self.services.conversion_requested.emit(self.tr("Encrypting your chats"), operation)


class PasscodeSheet(_Steps):
    def __init__(self, services: Services, owner: QWidget) -> None:
        super().__init__(services, owner)
        minutes = [(each, self.tr("{minutes} min").format(minutes=dates.number(each))) for each in _IDLE_MINUTES]
        name = self.tr("Lock if unused for")
        idle = DropDown(self.theme, name, [*minutes, (0, self.tr("Never"))], services.preferences.lock_minutes)
        idle.chosen.connect(lambda value: services.prefer(lock_minutes=value))
        line = QWidget()
        line.setLayout(row(Label(name), idle))
        state = Label(self.tr("Your chats are encrypted. Ctrl+L locks them at once."))
        self.step(self.tr("Passcode"), self, state, line)
        change = Button(self.tr("Change the passcode…"), self._ask_to_change)
        for button in (change, Button(self.tr("Remove the passcode…"), self._ask_to_remove, "danger")):
            self.body.addLayout(row(button, None))
        self.add_button(self.tr("Close"))

    def _ask_to_change(self) -> None:
        old, new = PasscodeField(self.theme, self.tr("Current passcode")), NewPasscode(self.theme)
        same = self.tr("The recovery key stays the same. Earlier backups keep the passcode that they were made with.")
        self.step(self.tr("Change the passcode"), old, old, new, Label(same, "note"))
        self.add_button(self.tr("Cancel"))
        self.add_action(self.tr("Save"), lambda: self._change(ChangePasscode(old.text, new.checked())))

    def _change(self, operation: ChangePasscode) -> None:
        def work() -> None:
            with closing(Workspace(self.services.home)) as workspace:
                operation.run(workspace, Caller())

        self._work(work, partial(toast, self, self.tr("The passcode was changed.")))

    def _ask_to_remove(self) -> None:
        old = PasscodeField(self.theme, self.tr("Current passcode"))
        risk = Label(self.tr("Anyone who uses this computer will be able to read your chats again."))
        self.step(self.tr("Remove the passcode"), old, risk, old)
        self.add_button(self.tr("Cancel"))
        self.add_action(self.tr("Remove"), lambda: self._remove(old.text))

    def _remove(self, passcode: str) -> None:
        """Checks the passcode first, so that a slip of the finger does not close every chat."""
        request, title = self.services.conversion_requested, self.tr("Decrypting your chats")
        check = partial(keyslots.unlock, self.services.home.folder, passcode)
        self._work(check, partial(request.emit, title, RemovePasscode(passcode)))

    def _work(self, work: Callable[[], object], then: Callable[[], object]) -> None:
        def finish(error: BaseException | None) -> None:
            line.deleteLater()
            self.card.setEnabled(True)
            if error:
                announce(self.problem, explained(error))
                self._first.setFocus()
            else:
                self.dismiss()
                then()

        announce(self.problem, "")
        self.add(line := ProgressBar(self.theme))
        self.setFocus()
        self.card.setEnabled(False)
        self.services.errands.run(work, self, finish)
