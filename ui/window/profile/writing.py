"""Shows how they write."""

from collections.abc import Iterator
from datetime import datetime

from agent.operations.profile import STYLE, Style, own_phrases
from ui.window.language import language_name
from ui.window.look import dates
from ui.window.models.conversation import Conversation
from ui.window.profile.section import Host, Section, detail
from ui.window.widgets import clear_layout


class Writing(Section[Style]):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.add_title(self.tr("How they write"))
        self._details = self.add_inset(spacing=10)

    def read(self, chat: Conversation) -> Style:
        return chat.persona.store.state[STYLE]

    def fill(self, value: Style) -> None:
        clear_layout(self._details)
        self.setVisible(bool(value.messages))
        hours = [dates.clock(datetime.min.replace(hour=hour)) for hour in sorted(value.opening_hours[:3])]
        languages = [language_name(code) for code in value.languages]
        lists = [
            (list(self._manner(value)), self.tr("Manner")),
            (value.pet_names, self.tr("What they call you")),
            (own_phrases(value)[:6], self.tr("Words of their own")),
            (["  ".join([*value.emoji[:6], *value.laughter[:2]])], self.tr("Emoji and laughter")),
            (languages if len(languages) > 1 else [], self.tr("Languages")),
            (hours, self.tr("When they used to write first")),
        ]
        for items, caption in lists:
            if any(items):
                self._details.addLayout(detail(" · ".join(items), caption))

    def _manner(self, style: Style) -> Iterator[str]:
        if style.typical_length < 30:
            yield self.tr("Short messages")
        else:
            yield self.tr("Long messages") if style.typical_length > 80 else self.tr("Messages of a line or two")
        if style.burst >= 1.7:
            yield self.tr("several in a row")
        if style.lower_case > 0.6:
            yield self.tr("no capitals")
        if style.endings.get("bare", 0) > 0.6:
            yield self.tr("no full stops")
        elif style.endings.get("stop", 0) > 0.4:
            yield self.tr("full stops")
        if style.endings.get("exclamation", 0) > 0.2:
            yield self.tr("exclamations")
        if style.sticker_share > 0.04:
            yield self.tr("stickers")
        if style.reply_seconds is not None and style.reply_seconds < 60:
            yield self.tr("quick to answer")
