"""Makes a message of a bubble's lines: its kind, its text and who wrote it."""

import re
import unicodedata
from dataclasses import dataclass, field

import numpy as np

from ingest.screenshots.bubbles import Bubble, Line
from ingest.screenshots.geometry import difference, median_colour
from ingest.screenshots.vocabulary import forwarded_name, has_file_size, is_call

_DURATION = re.compile(r"(\d{1,2}):(\d\d)")
_FILE_NAME = re.compile(r"\.[A-Za-z][A-Za-z\d]{1,4}$")
_LINK = re.compile(r"^[@#/]|\w\.[a-z]{2,}|://")
_UNSPACED = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "IDEOGRAPHIC", "FULLWIDTH")


@dataclass
class ShotMessage:
    """Holds a message as one screenshot shows it."""

    mine: bool
    text: str
    type: str = "text"
    minute: int | None = None
    author: str = ""  # the name that heads a bubble in a group
    extra: dict[str, str | int] = field(default_factory=dict)


def messages_of(bubbles: list[Bubble]) -> list[ShotMessage]:
    """Returns the bubbles' messages, without those that hold no words or have an unread line."""
    plain = {mine: _text_colour([bubble for bubble in bubbles if bubble.mine == mine]) for mine in (False, True)}
    widest = max((line.box.width for bubble in bubbles for line in bubble.lines), default=0)
    messages = [_message(bubble, plain[bubble.mine], widest) for bubble in bubbles if not bubble.unread]
    kept, author = [], ""
    for message in messages:
        # The name over a photo that is left out also stands for the bubbles that follow it.
        author = "" if message.mine else message.author or author
        if message.text or message.type not in ("text", "image"):
            message.author, author = message.author or author, ""
            kept.append(message)
    return kept


def _text_colour(bubbles: list[Bubble]) -> np.ndarray:
    strongest = [max(bubble.lines, key=lambda line: line.strength).colour for bubble in bubbles if bubble.lines]
    return median_colour(np.array(strongest)) if strongest else np.zeros(3)


def _message(bubble: Bubble, plain: np.ndarray, widest: int) -> ShotMessage:
    seen = ShotMessage(
        bubble.mine, "", "image" if bubble.photo else "text", bubble.stamp.minute if bubble.stamp else None
    )
    lines = [line for line in bubble.lines if line.text]
    if bubble.waveform or bubble.labels:
        _describe_attachment(seen, bubble)
    headings = []
    while lines and _is_heading(lines[0], plain) and (len(lines) > 1 or seen.type != "text"):
        headings.append(lines.pop(0).text or "")
    for index, heading in enumerate(headings):
        if (name := forwarded_name(heading)) is not None:
            seen.extra["forwarded_from"] = " ".join([name, *headings[index + 1 :]]).strip() or "?"
            break
        seen.author = seen.author or heading
    if lines and len(lines) <= 2 and is_call(lines[0].text or ""):
        seen.type = "call"
    else:
        seen.text = _unwrapped(lines, 0.85 * widest if seen.type == "text" else 0)
    return seen


def _is_heading(line: Line, plain: np.ndarray) -> bool:
    """Says whether the line is in an accent colour and is not a link."""
    hue, plain_hue = line.colour - line.colour.mean(), plain - plain.mean()
    return bool(difference(hue, plain_hue) > 25) and not _LINK.search(line.text or "")


def _describe_attachment(seen: ShotMessage, bubble: Bubble) -> None:
    labels = [line.text or "" for line in bubble.labels]
    timed = [index for index, label in enumerate(labels) if _DURATION.search(label)]
    if bubble.waveform or timed == [0] or (timed == [1] and not labels[0]):
        seen.type = "voice"
    elif timed and not _FILE_NAME.search(labels[0]):
        seen.type = "music"
        seen.extra.update(zip(("title", "performer"), filter(None, labels[: timed[0]]), strict=False))
    elif _FILE_NAME.search(labels[0]) or any(map(has_file_size, labels)):
        seen.type = "file"
        seen.extra.update({"file": labels[0]} if labels[0] else {})
    elif labels[0]:
        seen.type = "contact" if re.search(r"\+\d", " ".join(labels)) else "music"
        seen.extra["title"] = labels[0]
    if timed and seen.type in ("voice", "music"):
        minutes, seconds = _DURATION.findall(labels[timed[0]])[-1]  # a playing track shows "0:12 / 4:03"
        seen.extra["duration"] = int(minutes) * 60 + int(seconds)


def _unwrapped(lines: list[Line], room: float) -> str:
    """Joins lines. A break stays only where the next word would have fitted, since then the writer made it."""
    widest = max([room, *(line.box.width for line in lines)])
    text = ""
    for before, line in zip([None, *lines], lines, strict=False):
        words = line.text or ""
        if before is not None:
            unspaced = all(unicodedata.name(letter, "").startswith(_UNSPACED) for letter in (text[-1], words[0]))
            next_word = line.box.width * (len(words.split()[0]) + 1) / len(words)
            height = line.picture.shape[0]
            if line.box.y - before.box.y > 1.8 * height:
                text += "\n\n"
            elif before.box.width + 1.25 * next_word + height < widest:
                text += "\n"
            elif not unspaced:
                text += " "
        text += words
    return unicodedata.normalize("NFC", text)
