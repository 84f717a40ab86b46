"""Defines the bars around the messages: the download offer, a failed reply, and the card that points to help."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QLocale, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication

from ingest.common.errors import UserError
from ui.window.look import plain
from ui.window.look.theme import Theme
from ui.window.models.conversation import Conversation
from ui.window.models.listener import Listener
from ui.window.models.selfplay import SelfPlayModel
from ui.window.models.services import Services
from ui.window.phrases import data_size, said
from ui.window.widgets.bars import NoticeBar
from ui.window.widgets.menu import Menu

_NO_BREAK = "\u00a0"


class DownloadBar(NoticeBar):
    def __init__(self, services: Services, open_settings: Callable[[], object]) -> None:
        super().__init__(services.theme, "download")
        self._downloads = services.downloads
        self._settings = self.add_button(self.tr("Settings"), open_settings)
        self.button = self.add_button("", self._downloads.start, "primary")
        self.add_close(self.tr("Not now"), self._downloads.postpone)
        self._downloads.changed.connect(self.follow)

    def follow(self) -> None:
        downloads = self._downloads
        self.button.setText(plain.menu_text(self.tr("Resume") if downloads.begun else self.tr("Download")))
        self.button.setVisible(bool(downloads.size))
        self._settings.setVisible(bool(downloads.problems or (downloads.needs and downloads.needs.shortfall)))
        self.show_text("" if downloads.running or downloads.put_off else self._text())

    def _text(self) -> str:
        downloads = self._downloads
        if downloads.problems:
            return " ".join(map(said, downloads.problems))
        if not downloads.needs:
            return ""
        why = said(downloads.needs.shortfall) if downloads.needs.shortfall else ""
        return " ".join(filter(None, [why, self._offer() if downloads.size else ""]))

    def _offer(self) -> str:
        downloads = self._downloads
        size = data_size(downloads.size)
        if downloads.needs and downloads.needs.model:
            return self.tr(
                "For now, replies are quotes from the real chat. One download of {size} lets them write new ones, "
                "on this computer."
            ).format(size=size)
        text = self.tr("One download of {size} makes the safety checks and their memory work by meaning.")
        return text.format(size=size)


class SpeechBar(NoticeBar):
    """Offers the speech model once a voice note has gone unheard for want of it, and shows the listening."""

    _listener: Listener  # the bar stays hidden until `show_chat` has set it

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, "voice")
        self._download = self.add_button(self.tr("Download"), lambda: self._listener.download(), "primary")
        self.add_close(self.tr("Not now"), lambda: self._listener.dismiss())

    def show_chat(self, chat: Conversation) -> None:
        self._listener = listener = chat.listener
        text = ""
        self._download.setVisible(not listener.running)
        if listener.running and (progress := listener.progress):
            share = f" {QLocale().toString(100 * progress.done // progress.total)}%" if progress.total > 1 else ""
            text = said(progress.stage) + share
        elif listener.missing and listener.running:
            text = self.tr("Starting…")
        elif listener.missing:
            text = self.tr("One download of {size} lets your voice messages be understood, on this computer.")
            text = text.format(size=data_size(listener.missing))
        self.show_text(text)


class FailureBar(NoticeBar):
    _chat: Conversation  # the bar stays hidden until `show_chat` has set it

    def __init__(self, theme: Theme, open_settings: Callable[[], object]) -> None:
        super().__init__(theme, "alert", danger=True, rule_above=True)
        self._details = self.add_button(self.tr("Copy details"), self._copy)
        self._settings = self.add_button(self.tr("Settings"), open_settings)
        self.add_button(self.tr("Retry"), self.retry, "primary")
        self._close = self.add_close(self.tr("Close"), lambda: self._chat.dismiss_failure())

    def show_chat(self, chat: Conversation) -> None:
        self._chat, failure = chat, chat.failure
        self._details.setVisible(bool(failure and failure.details))
        self._settings.setVisible(bool(failure and not failure.details))
        self._close.setVisible(not chat.left_unanswered)
        unanswered = self.tr("Your message has no reply yet.") if chat.left_unanswered else ""
        self.show_text(said(failure.reason) if failure else unanswered)

    def retry(self) -> None:
        self._chat.answer()

    def _copy(self) -> None:
        if self._chat.failure:
            QGuiApplication.clipboard().setText(self._chat.failure.details)


class HelpCard(NoticeBar):
    """Shows helplines. It speaks as the app, never as the persona, and is not stored in the chat."""

    _chat: Conversation | SelfPlayModel  # the card stays hidden until `show_chat` has set it

    def __init__(self, services: Services) -> None:
        super().__init__(services.theme, "heart", rule_above=True)
        self._downloads, self._settings = services.downloads, services.settings
        self._cause = self._region = ""
        self.room_for_text = 600
        self.country = self.add_button(self.tr("Another country"), self._ask_country)
        self.add_button(self.tr("More helplines"), self._open_directory)
        self.add_close(self.tr("Close"), self._dismiss)
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)

    def show_chat(self, chat: Conversation | SelfPlayModel) -> None:
        self._chat = chat
        if chat.distress != self._cause:
            self._cause, self._region = chat.distress, self._settings.current.region
            self.show_text(self._text() if chat.distress else "")

    def _text(self) -> str:
        from agent.operations.care import help_for

        # The card can't wait for the worker, so until that has named the chat's language the window's must do.
        language = self._downloads.needs.language if self._downloads.needs else QLocale().name().partition("_")[0]
        found = help_for(self._region, language, self._chat.distress)
        opening = self.tr(
            "From the app, not the simulation: it sounds as if things are very hard right now. You deserve a real "
            "person beside you. Please tell someone you trust, or call a helpline."
        )
        # A space would let a number's groups wrap, or change places among right-to-left words.
        lines = [f"{line.name} ({line.country}): {line.number.replace(' ', _NO_BREAK)}" for line in found.lines]
        urgent = self.tr("If you are in danger, call {number}.").format(number=found.emergency)
        return "\n".join([opening, *lines, urgent])

    def _ask_country(self) -> None:
        from agent.operations.care import countries

        menu = Menu(self.theme, self)
        for code, name in sorted(countries().items(), key=lambda pair: pair[1]):
            menu.add("", name, partial(self._choose_country, code))
        menu.popup_below_corner(self.country)

    def _choose_country(self, code: str) -> None:
        self._region = code
        self.show_text(self._text())
        with suppress(UserError):  # the numbers matter more than remembering the choice
            self._settings.save(replace(self._settings.current, region=code))

    def _open_directory(self) -> None:
        from agent.operations.care import help_lines

        QDesktopServices.openUrl(QUrl(help_lines().directory))

    def _dismiss(self) -> None:
        self._chat.distress = ""
        self.show_chat(self._chat)
