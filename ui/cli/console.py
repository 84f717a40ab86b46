"""Prints results on standard output, and everything else on standard error."""

import io
import json
import re
import sys
import time
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ingest.common.phrases import Phrase
from ingest.message import Message

if TYPE_CHECKING:
    from agent.operations.care import Help

# Text from a chat could otherwise move the cursor or retitle the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_QUIET_SECONDS = 1.0


class Console:
    def __init__(self, as_json: bool) -> None:
        self.as_json = as_json
        self._shown_at = time.monotonic()
        self._line_open = False
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # Piped output on Windows would use a code page that can't hold Persian or emoji.
                stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")

    def result(self, value: object, lines: Iterable[str]) -> None:
        """Prints `value` for scripts or `lines` for people."""
        self._end_line()
        if self.as_json:
            print(json.dumps(value))
        else:
            for line in lines:
                print(_CONTROL.sub("�", line))
        sys.stdout.flush()

    def undoable(self, value: Mapping[str, object], lines: Iterable[str], copy: Path | None) -> None:
        """Prints a result, with the safety copy if the verb made one."""
        if copy:
            from agent.operations.backups import KEPT_DAYS

            value = {**value, "backup": str(copy)}
            lines = [*lines, f'To undo this within {KEPT_DAYS} days: restore "{copy}"']
        self.result(value, lines)

    def messages(self, messages: Iterable[Message]) -> None:
        """Prints a chat, which may not fit in memory."""
        if not self.as_json:
            self.result(None, map(message_line, messages))
            return
        sys.stdout.write("[")
        sys.stdout.writelines(", " * bool(index) + json.dumps(each.record()) for index, each in enumerate(messages))
        print("]", flush=True)

    def offer_help(self, found: "Help") -> None:
        """Prints the app's own words for someone who has written of self-harm."""
        self.warn(
            "From the app, not the persona: you don't have to carry this alone. Someone can talk with you now.",
            *(f"  {line}" for line in found.lines),
            f"  Other countries: {found.directory}",
            f"  In danger right now: {found.emergency}",
        )

    def answers(self, answers: Sequence[tuple[object, list[str]]], batch: bool) -> None:
        """Prints answers, each given as its value and its lines: as a list for a batch, or else the only one."""
        values = [value for value, _ in answers]
        self.result(values if batch else values[0], ("\n".join(lines) + "\n" * batch for _, lines in answers))

    def warn(self, *sentences: str) -> None:
        self._end_line()
        for sentence in sentences:
            print(_CONTROL.sub("�", sentence), file=sys.stderr)

    def report(self, stage: Phrase, done: int, total: int) -> None:
        """Shows progress. Quick work shows nothing, and a log file gets a line only now and then."""
        live = sys.stderr.isatty()
        if time.monotonic() - self._shown_at < (_QUIET_SECONDS if live else 10 * _QUIET_SECONDS):
            return
        self._shown_at = time.monotonic()
        text = _CONTROL.sub("�", f"{stage}: {done / total:.0%}" if total else f"{stage}…")
        print(f"\r{text:<70}" if live else text, end="" if live else "\n", file=sys.stderr, flush=True)
        self._line_open = live

    def _end_line(self) -> None:
        if self._line_open:
            print(file=sys.stderr)
            self._line_open = False


def message_line(message: Message) -> str:
    media = f"[{label}] " if (label := message.media_label) else ""
    day = f" from {message.extra['written'][:10]}" if "written" in message.extra else ""
    what = "AI, a quote" if message.type == "text" else "chosen by the app, really theirs"
    mark = f" ({what}{day})" if "quote" in message.extra else " (AI)" if message.generated else ""
    return f"{message.timestamp or '':19}  {message.sender}{mark}: {media}{message.text}".strip()
