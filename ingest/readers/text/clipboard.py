"""Reads the labels that Telegram adds to copied messages: media, replies and forwards."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from ingest.message import Message
from ingest.parsing.content import poll_option
from ingest.parsing.values import present
from ingest.parsing.words import any_of, in_all_languages


@dataclass(frozen=True)
class _Words:
    """A telegram.toml. The English one explains the fields."""

    reply: tuple[str, ...] = ()
    forward: tuple[str, ...] = ()
    bare_forward: tuple[str, ...] = ()
    media: dict[str, tuple[str, ...]] = field(default_factory=dict)


_WORDS = in_all_languages("telegram.toml", _Words)
_REPLY_LINE = re.compile(rf"\[{any_of(_WORDS.reply)} .+\]", re.I)
_FORWARD_LINE = re.compile(rf"\[{any_of(_WORDS.forward)}:? (.+)\]", re.I)
_BARE_FORWARD_LINE = re.compile(rf"{any_of(_WORDS.bare_forward)}:? (.{{1,130}}?):?")
_REPLYING = re.compile(rf"(.+?),? {any_of(_WORDS.reply)} .+", re.I)
_LABEL = re.compile(r"\[ (.{1,300}?) \]")
_TOPIC = re.compile(r"\[--- .* ---\]")
_MEDIA = {kind: rf"(?:(\d+|[^\w\s]\S*) )?{any_of(names)}" for kind, names in _WORDS.media.items()}
_LOOKBACK = 200


def replier(header: str, names: Collection[str]) -> str:
    """Returns the sender in "Ann in reply to Bob", whose middle is in the app's language."""
    if header in names:
        return header
    if found := _REPLYING.fullmatch(header):
        return found[1]
    return max((name for name in names if header.startswith(name + " ")), key=len, default=header)


def interpret(message: Message, replying: bool, earlier: Sequence[Message]) -> None:
    """Takes the labels out of the message's text. With `replying`, its first lines quote what it answers."""
    lines = message.text.split("\n")
    while lines and (not lines[-1].strip() or _TOPIC.fullmatch(lines[-1])):
        lines.pop()
    if replying and lines and lines[0].startswith(">"):
        message.extra |= present(reply_to=quoted(lines[0][1:].strip().rstrip(".…"), earlier))
        while lines and lines[0].startswith(">"):
            lines.pop(0)
    while lines:
        line = lines[0].strip()
        if forward := _FORWARD_LINE.fullmatch(line) or (len(lines) > 1 and _BARE_FORWARD_LINE.fullmatch(line)):
            message.extra["forwarded_from"] = forward[1]
        elif not _REPLY_LINE.fullmatch(line):
            break
        lines.pop(0)
    label = _LABEL.fullmatch(lines[0].strip()) if lines else None
    if label and _media(message, label[1], lines[1:]):
        return
    message.text = "\n".join(lines).strip("\n")
    if not message.text:
        message.type = "file"  # for some years, bare media was copied as a header alone


def _media(message: Message, label: str, rest: list[str]) -> bool:
    words, _, detail = label.partition(" : ")
    found = ((kind, re.fullmatch(pattern, words, re.I)) for kind, pattern in _MEDIA.items())
    kind, match = next((pair for pair in found if pair[1]), ("", None))
    if not match:
        return False
    message.type, message.text = kind, "\n".join(rest).strip()
    if kind == "poll":
        message.text = detail
        message.extra |= present(options=[poll_option(line[2:]) for line in rest if line.startswith("- ")])
    elif kind == "sticker":
        message.extra |= present(emoji=match[1])
    else:
        message.extra |= present(**{"file" if kind == "file" else "title": detail})
    return True


def quoted(preview: str, earlier: Sequence[Message]) -> str | None:
    """Returns the id of the latest message that holds the words which a reply shows."""
    recent = reversed(earlier[-_LOOKBACK:])
    return next((message.id for message in recent if preview and preview in " ".join(message.text.split())), None)
