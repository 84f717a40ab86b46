"""The sheet that tells how to get a chat out of each messenger."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from ui.window.importing.intake import Intake
from ui.window.look import dates
from ui.window.look.theme import Theme
from ui.window.widgets import DropDown, Label, Sheet, clear_layout, column, row


def numbered(texts: list[str]) -> QLayout:
    steps = column(spacing=8)
    for number, text in enumerate(texts, 1):
        badge = Label(dates.number(number), "step", wrap=False)
        badge.setAlignment(Qt.AlignmentFlag.AlignCenter)
        step = row(badge, Label(text), spacing=12)
        step.setAlignment(badge, Qt.AlignmentFlag.AlignTop)
        steps.addLayout(step)
    return steps


class GuideSheet(Sheet):
    def __init__(self, theme: Theme, owner: QWidget, intake: Intake) -> None:
        super().__init__(theme, owner, self.tr("How do I get my chat?"), 460)
        self.fixed_height = theme.scaled(470)  # or the card would jump under the pointer with each choice
        self._intake, self._guides = intake, self._written()
        self.source = DropDown(theme, self.tr("Where the chat is"), [(name, name) for name in self._guides], "Telegram")
        self.source.chosen.connect(self._show)
        self.header.addWidget(self.source)
        self.header.setSpacing(12)
        self.add_button(self.tr("Close"))
        self.add_button(self.tr("Choose files…"), self._pick, "primary")
        self._show(self.source.value)

    def _show(self, source: str) -> None:
        *steps, remark = self._guides[source]
        clear_layout(self.body)
        self.body.addSpacing(4)
        self.body.addLayout(numbered(steps))
        self.add(Label(remark, "note"), Label(self.tr("Menus change, so the names may differ a little."), "hint"))
        self.body.addStretch(1)

    def _pick(self) -> None:
        self.dismiss()
        self._intake.pick_files()

    def _written(self) -> dict[str, list[str]]:
        """Returns each source's steps, and last what to know about its recordings."""
        folder = self.tr("Drop the whole folder on this window.")
        packed = self.tr(
            "Drop the zip on this window. If there are several, unpack them into one folder and drop that."
        )
        file = self.tr("Bring the file to this computer, and drop it on this window.")
        included = self.tr("Voice and video messages lie beside the text, so keep the whole export together.")
        absent = self.tr("This export holds no voice or video messages. Save those that matter from the app itself.")
        meta = [
            self.tr(
                "In Settings, open Accounts Centre, “Your information and permissions”, and export your information."
            ),
            self.tr("Tick Messages, and choose “All time”, the format JSON and the highest media quality."),
            self.tr("Drop the zip on this window. If there are several, drop them all together."),
        ]
        return {
            "Telegram": [
                self.tr("Open the chat in Telegram Desktop, on a computer. The phone apps can't export."),
                self.tr("In its three-dot menu choose “Export chat history”, and set the format to JSON."),
                self.tr("Tick “Voice messages”, “Video messages”, photos and stickers, and raise the size limit."),
                folder,
                self.tr("Voice and video messages are left out unless you tick them."),
            ],
            "WhatsApp": [
                self.tr(
                    "Open the chat on your phone. On Android, tap the three dots and More; on an iPhone, the name."
                ),
                self.tr("Choose “Export chat”, and include the media."),
                file,
                self.tr(
                    "Voice and video messages come only with the media. Such an export may leave out older messages; "
                    "then import one without media too."
                ),
            ],
            "Messenger": [
                *meta,
                self.tr(
                    "Encrypted chats are a separate download: on messenger.com, open “Privacy & safety”, “End-to-end "
                    "encrypted chats” and “Message storage”. Both downloads hold voice and video messages."
                ),
            ],
            "Instagram": [*meta, included],
            "Signal": [
                self.tr("You need Signal Desktop on a computer, with the chat in it."),
                self.tr("Install the free program signal-export, and run it with its JSON output and attachments."),
                folder,
                included,
            ],
            "iMessage": [
                self.tr("You need a Mac with the chat in Messages, or a backup of the iPhone."),
                self.tr("Install the free program imessage-exporter, and run: imessage-exporter -f txt -c clone"),
                folder,
                included,
            ],
            self.tr("SMS on Android"): [
                self.tr("Install the app “SMS Backup & Restore” on the phone."),
                self.tr("Back up the messages, with media ticked in the advanced options."),
                file,
                self.tr("Voice and video messages are left out unless you tick them."),
            ],
            "Discord": [
                self.tr(
                    "Use the free program DiscordChatExporter. Discord forbids such tools, and may close an account."
                ),
                self.tr("Export the chat as JSON, with “Download assets” turned on for voice and video messages."),
                folder,
                self.tr("Discord's own data package holds only your side of a chat."),
            ],
            "Google Chat": [
                self.tr("Open takeout.google.com, and tick only Google Chat."),
                self.tr("Create the export as a zip, and download it when the email comes."),
                packed,
                included,
            ],
            "Skype": [
                self.tr(
                    "Skype has closed. Look for an export that you made, or ask Microsoft whether it still has one."
                ),
                self.tr("If you can still export, tick both conversations and files."),
                self.tr("Drop the .tar file on this window, just as it was downloaded."),
                self.tr("Voice and video messages are left out unless you tick them."),
            ],
            "VK": [
                self.tr("Open vk.com/data_protection, and request an archive with your messages."),
                self.tr("Download it when VK tells you that it is ready, which can take days."),
                packed,
                absent,
            ],
            "LINE": [
                self.tr("Open the chat on your phone, then its menu and Settings."),
                self.tr("Choose “Export chat history”."),
                file,
                absent,
            ],
            "Viber": [
                self.tr(
                    "Search your email for a backup made with “Email message history”. Viber no longer makes them."
                ),
                file,
                absent,
            ],
            "Telethon": [
                self.tr("If you have saved messages with Telethon, keep them as a JSON list, or one on each line."),
                file,
                absent,
            ],
            self.tr("Somewhere else"): [
                self.tr("Take screenshots of the chat that overlap a little, or select the messages and copy them."),
                self.tr("Drop the pictures on this window, or paste the text."),
                absent,
            ],
        }
