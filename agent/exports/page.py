"""Writes a conversation as one HTML page that looks like the chat."""

import base64
from collections.abc import Iterator
from itertools import islice
from typing import TextIO

import assets
from agent.exports.pictures import Pictures
from agent.exports.rendering import Row, render
from agent.exports.selection import Selection
from agent.storage.messages import Stored
from ingest.common.resources import text_in

_CHUNK = 200  # messages; the browser lays out only the chunks in sight, and page.css guesses their height


def write_page(selection: Selection, out: TextIO) -> None:
    wallpaper = base64.b64encode(text_in(assets.FOLDER / "wallpaper.svg").encode()).decode()
    render("page.html", selection.store, out, page=_Page(selection), count=len(selection), wallpaper=wallpaper)


class _Page:
    """Feeds page.html. `months`, `simulated` and the warnings are known only once the chunks have been read."""

    def __init__(self, selection: Selection) -> None:
        self.selection = selection
        self.months: dict[str, int] = {}  # the key of each one's first message
        self.simulated = False
        self._in_chunk: dict[str, Stored] = {}  # most replies answer one of these, which saves a query

    def chunks(self) -> Iterator[list[Row]]:
        pictures = Pictures(self.selection.store.folder)
        rows = self._rows(pictures)
        while chunk := list(islice(rows, _CHUNK)):
            yield chunk
            self._in_chunk.clear()
        self.selection.warnings += pictures.warnings()

    def _rows(self, pictures: Pictures) -> Iterator[Row]:
        day, speaker = "", None
        for message in self.selection:
            new_day = ""
            if first_simulated := not self.simulated and message.simulated:
                self.simulated, speaker = True, None
            if message.timestamp and message.timestamp[:10] != day:
                day = new_day = message.timestamp[:10]
                speaker = None
                self.months.setdefault(day[:7], message.key)
            answered = self._shown(message.extra["reply_to"]) if "reply_to" in message.extra else None
            self._in_chunk[message.id] = message
            named = speaker != (speaker := (message.sender, message.mine))
            yield Row(message, pictures.of(message), new_day, named, answered, first_simulated)

    def _shown(self, message_id: str) -> Stored | None:
        message = self._in_chunk.get(message_id) or self.selection.store.visible.by_id(message_id)
        return None if message and self.selection.hides(message) else message
