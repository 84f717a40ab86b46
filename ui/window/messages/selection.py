"""Holds the selection: a stretch of one message's text, or a run of whole messages."""

from agent.storage.messages import MessageTable, Stored
from ui.window.messages import describe
from ui.window.messages.text import RichText

_PAGE = 200


class Selection:
    def __init__(self) -> None:
        self._text: tuple[Stored, RichText, int, int] | None = None
        self._run: tuple[int, int] | None = None

    def __bool__(self) -> bool:
        return bool(self._text or self._run)

    def clear(self) -> None:
        self._text = self._run = None

    def select_text(self, message: Stored, text: RichText, one_end: int, other_end: int) -> None:
        self.clear()
        if one_end != other_end:
            self._text = (message, text, min(one_end, other_end), max(one_end, other_end))

    def select_run(self, one_end: Stored, other_end: Stored) -> None:
        self.clear()
        self._run = (min(one_end.position, other_end.position), max(one_end.position, other_end.position))

    def drop_if_changed(self, table: MessageTable) -> None:
        """Clears selected text that was edited or deleted, so that it can no longer be copied."""
        if self._text and [each.text for each in table.by_keys([self._text[0].key])] != [self._text[0].text]:
            self.clear()

    def covers(self, message: Stored) -> bool:
        return self._run is not None and self._run[0] <= message.position <= self._run[1]

    def span_in(self, message: Stored) -> tuple[int, int] | None:
        return self._text[2:] if self._text and self._text[0].key == message.key else None

    def messages(self, table: MessageTable) -> list[Stored]:
        if self._run is None:
            return []
        first, last = self._run
        page = table.after(first - 1, _PAGE)
        found = [*page]
        while page and page[-1].position < last:
            page = table.after(page[-1].position, _PAGE)
            found += page
        return [message for message in found if message.position <= last]

    def text(self, table: MessageTable) -> str:
        if self._text:
            _, text, start, end = self._text
            return text.between(start, end)
        messages = self.messages(table)
        return describe.body(messages[0]) if len(messages) == 1 else describe.transcript(messages)
