"""Defines the sheets that set a passcode, that change or remove it, and that hand out its recovery key."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QFileDialog, QWidget

from agent.operations import Caller
from agent.operations.passcode import ChangePasscode, RemovePasscode, SetPasscode
from ingest.common import keyslots, vault
from ingest.common.errors import UserError
from ui import NAME
from ui.window.folders import documents
from ui.window.look import dates, fonts
from ui.window.models.serial_executor import run_in_this_process
from ui.window.models.services import Services
from ui.window.passcode.fields import NewPasscode, PasscodeField, forget_copied, key_field
from ui.window.phrases import explained
from ui.window.sheets import FormSheet, announce
from ui.window.widgets import Button, DropDown, Label, ProgressBar, column, frame, row, toast

_IDLE_MINUTES = (1, 5, 15, 60)


def open_passcode(services: Services, owner: QWidget) -> None:
    (PasscodeSheet if services.has_passcode else SetPasscodeSheet)(services, owner).open()


class _Steps(FormSheet):
    """Shows one step after another, each with its own title, fields and buttons."""

    def __init__(self, services: Services, owner: QWidget) -> None:
        super().__init__(services, owner, "", 420)
        self._first: QWidget = self

    def open(self) -> None:
        super().open()
        self._first.setFocus()

    def step(self, title: str, first: QWidget, *widgets: QWidget) -> None:
        """Shows `widgets`, of which `first` gets the focus."""
        self.reset(title)
        self._first = first
        self.add(*widgets, self.problem_label())
        for widget in widgets:
            widget.show()
        first.setFocus()

    def hand_out_key(self, verb: str, then: Callable[[str], object]) -> None:
        """Shows a new recovery key, and calls `then` with it only once the user has typed it back."""
        key = keyslots.new_recovery_key()

        def show() -> None:
            view = RecoveryKeyView(key, self.services.home.folder)
            self.step(self.tr("Your recovery key"), view, view)
            self.add_button(self.tr("Cancel"))
            self.add_action(self.tr("I have kept it"), ask)

        def ask() -> None:
            forget_copied(key)  # a copy there is not kept
            field = key_field(self.tr("Recovery key"))
            how = Label(self.tr("Type the key from your paper or your file, to be sure that you have it."))
            self.step(self.tr("Check your recovery key"), field, how, field)
            self.add_button(self.tr("Back"), show)
            self.add_action(verb, lambda: check(field.text()))

        def check(typed: str) -> None:
            if keyslots.normal_recovery_key(typed) != keyslots.normal_recovery_key(key):
                raise UserError("That is not the recovery key; look at it again, and correct your copy.")
            forget_copied(key)
            then(key)

        show()


class SetPasscodeSheet(_Steps):
    """Encrypts nothing until the user has typed the recovery key back."""

    def __init__(self, services: Services, owner: QWidget) -> None:
        super().__init__(services, owner)
        new = NewPasscode(self.theme)
        what = self.tr("It encrypts your chats, with their photos and recordings, and every backup from now on.")
        rest = self.tr(
            "Exports in the app's raw folder are encrypted too. Those that you keep elsewhere, and earlier backups, "
            "stay readable until you delete them."
        )
        self.step(self.tr("Set a passcode"), new, Label(what), new, Label(rest, "note"))
        self.add_button(self.tr("Cancel"))
        verb = self.tr("Set the passcode")
        self.add_action(self.tr("Next"), lambda: self.hand_out_key(verb, partial(self._finish, new.checked())))

    def _finish(self, passcode: str, key: str) -> None:
        self.dismiss()
        self.services.conversion_requested.emit(self.tr("Encrypting your chats"), SetPasscode(passcode, key))


class PasscodeSheet(_Steps):
    def __init__(self, services: Services, owner: QWidget) -> None:
        super().__init__(services, owner)
        minutes = [(each, self.tr("{minutes} min").format(minutes=dates.number(each))) for each in _IDLE_MINUTES]
        name = self.tr("Lock if unused for")
        idle = DropDown(self.theme, name, [*minutes, (0, self.tr("Never"))], services.preferences.lock_minutes)
        idle.chosen.connect(lambda value: services.prefer(lock_minutes=value))
        line = frame("content", row(Label(name), idle))
        state = Label(self.tr("Your chats are encrypted. Ctrl+L locks them at once."))
        self.step(self.tr("Passcode"), self, state, line)
        change = Button(self.tr("Change the passcode…"), self._ask_to_change)
        renew = Button(self.tr("New recovery key…"), self._ask_to_renew)
        for button in (change, renew, Button(self.tr("Remove the passcode…"), self._ask_to_remove, "danger")):
            self.body.addLayout(row(button, None))
        self.add_button(self.tr("Close"))

    def _ask_to_change(self) -> None:
        old, new = PasscodeField(self.theme, self.tr("Current passcode")), NewPasscode(self.theme)
        same = self.tr("The recovery key stays the same. Earlier backups keep the passcode that they were made with.")
        self.step(self.tr("Change the passcode"), old, old, new, Label(same, "note"))
        self.add_button(self.tr("Cancel"))
        done = self.tr("The passcode was changed.")
        self.add_action(self.tr("Save"), lambda: self._change(ChangePasscode(old.text, new.checked()), done))

    def _ask_to_renew(self) -> None:
        def renew(passcode: str) -> None:
            done = self.tr("The recovery key was replaced.")
            self.hand_out_key(self.tr("Save"), lambda key: self._change(ChangePasscode(passcode, passcode, key), done))

        why = self.tr("The old key will no longer open these chats. It still opens earlier backups.")
        self._ask_for_passcode(self.tr("New recovery key"), why, self.tr("Next"), renew)

    def _ask_to_remove(self) -> None:
        def remove(passcode: str) -> None:
            self.dismiss()
            self.services.conversion_requested.emit(self.tr("Decrypting your chats"), RemovePasscode(passcode))

        risk = self.tr("Anyone who uses this computer will be able to read your chats again.")
        self._ask_for_passcode(self.tr("Remove the passcode"), risk, self.tr("Remove"), remove)

    def _ask_for_passcode(self, title: str, text: str, verb: str, then: Callable[[str], object]) -> None:
        def check() -> None:
            self._work(partial(keyslots.unlock, self.services.home.folder, old.text), partial(then, old.text))

        old = PasscodeField(self.theme, self.tr("Current passcode"))
        self.step(title, old, Label(text), old)
        self.add_button(self.tr("Cancel"))
        self.add_action(verb, check)

    def _change(self, operation: ChangePasscode, done: str) -> None:
        work = partial(run_in_this_process, operation, self.services.home, Caller())
        self._work(work, partial(self.dismiss_and, toast, self, done))

    def _work(self, work: Callable[[], object], then: Callable[[], object]) -> None:
        def finish(error: BaseException | None) -> None:
            line.deleteLater()
            self.card.setEnabled(True)
            if error:
                self.complain(explained(error))
                self._first.setFocus()
            else:
                then()

        self.complain("")
        self.add(line := ProgressBar(self.theme))
        self.setFocus()
        self.card.setEnabled(False)
        self.services.executor.run(work, self, finish)


class RecoveryKeyView(QWidget):
    """Shows a new recovery key, to be saved or printed."""

    def __init__(self, key: str, data_folder: Path) -> None:
        super().__init__()
        self._key, self._data_folder = key, data_folder
        why = self.tr("If you forget the passcode, only this key can open your chats. Nobody else has a copy.")
        where = self.tr("Keep it away from this computer: on paper, or on a stick. Whoever has it can read the chats.")
        self._outcome = Label("", "hint")
        self._outcome.hide()
        buttons = row(
            None, Button(self.tr("Save to a file…"), self._save), Button(self.tr("Print…"), self._print), None
        )
        field = key_field(self.tr("Recovery key"), key)
        self.setLayout(column(Label(why), field, buttons, self._outcome, Label(where, "hint"), spacing=10))
        self.setFocusProxy(field)

    def _text(self) -> str:
        how = self.tr(
            "If you forget the passcode, choose “Forgot your passcode?” on the lock screen, and type this key."
        )
        return f"{NAME}\n{self.tr('Recovery key')}\n\n{self._key}\n\n{how}\n"

    def _save(self) -> None:
        suggested = documents() / f"{NAME} - {self.tr('Recovery key')}.txt"
        if not (name := QFileDialog.getSaveFileName(self, self.tr("Recovery key"), str(suggested))[0]):
            return
        try:
            if Path(name).resolve().is_relative_to(self._data_folder):
                raise UserError("The key can't lie in the folder that it unlocks; choose another place.")
            vault.write_bytes(Path(name), self._text().encode("utf-8-sig"))
        except (UserError, OSError) as error:
            self._outcome.show_text("", "danger")
            announce(self._outcome, explained(error))
        else:
            self._outcome.show_text("", "hint")
            announce(self._outcome, self.tr("Saved as {name}.").format(name=Path(name).name))

    def _print(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        printer = QPrinter()
        dialog = QPrintDialog(printer, self)
        if dialog.exec():
            page = QTextDocument()
            page.setDefaultFont(fonts.font(20))
            page.setPlainText(self._text())
            page.print_(printer)
        dialog.deleteLater()
