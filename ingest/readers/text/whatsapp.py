"""What WhatsApp writes into a chat's text in place of media, calls and notices."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from ingest.message import Message
from ingest.parsing.values import number, present
from ingest.parsing.words import any_of, in_all_languages
from ingest.readers.text.layouts import MARKS, unmarked
from ingest.sources.files import safe_path


@dataclass(frozen=True)
class _Words:
    """A whatsapp.toml. The English one explains the fields."""

    file_titles: tuple[str, ...] = ()
    file_joiners: tuple[str, ...] = ()
    edited: tuple[str, ...] = ()
    omitted: tuple[str, ...] = ()
    attached: tuple[str, ...] = ()
    location: tuple[str, ...] = ()
    poll: frozenset[str] = frozenset()
    missed_calls: tuple[str, ...] = ()
    calls: tuple[str, ...] = ()
    deleted: frozenset[str] = frozenset()
    notices: tuple[str, ...] = ()
    placeholders: dict[str, tuple[str, ...]] = field(default_factory=dict)
    media: dict[str, tuple[str, ...]] = field(default_factory=dict)


_WORDS = in_all_languages("whatsapp.toml", _Words)
_LRM = "\u200e"  # with which an iPhone opens whatever the person did not write
_TITLE = re.compile(f"{any_of(_WORDS.file_titles)} {any_of(_WORDS.file_joiners)} (.+)")
_EDITED = re.compile(rf"{_LRM}?<[^<>\n]{{0,40}}{any_of(_WORDS.edited)}[^<>\n]{{0,30}}>$", re.I)
_OMITTED = re.compile(rf"<[^<>]{{0,30}}{any_of(_WORDS.omitted)}[^<>]{{0,30}}>", re.I)
_PLACEHOLDERS = {phrase: kind for kind, phrases in _WORDS.placeholders.items() for phrase in phrases}
_IOS_ATTACHED = re.compile(r"<(?:attached: ([^<>\n]+)|[^<>:\n]{1,30}:\s(\d{8}-[^<>\n]+))>", re.I)
_ATTACHED = re.compile(r"(.{1,255}\.\w{1,5}) [(<]([^()<>]{3,40})[)>]")
_ATTACHED_WORDS = re.compile(any_of(_WORDS.attached))
_OWN_NAME = re.compile(r"(IMG|VID|AUD|PTT|STK|DOC)-\d{8}-WA\d+|\d{8}-(PHOTO|VIDEO|AUDIO|STICKER|GIF)-")
_LOCATION = re.compile(r"(?:([^\n]{1,100}):\s)?https?://maps\.google\.com/\?q=(-?[\d.]+),(-?[\d.]+)")
_LOCATION_WORD = re.compile(any_of(_WORDS.location), re.I)
_OPTION = re.compile(r"[^:]{1,20}: (.*) \((?:[^()\d]*)(\d{1,9})[^()]*\)")
_CALL = re.compile(f"(?P<missed>{any_of(_WORDS.missed_calls)})|{any_of(_WORDS.calls)}", re.I)
_NOTICE = re.compile(any_of(_WORDS.notices))
# By the parts of a file's name, which are the same in every language.
_TYPES = {"img": "image", "photo": "image", "vid": "video", "video": "video", "ptt": "voice", "audio": "voice"}
_TYPES |= {"stk": "sticker", "sticker": "sticker", "gif": "gif", "vcf": "contact", "opus": "voice", "webp": "sticker"}
_TYPES |= dict.fromkeys(("jpg", "jpeg", "png"), "image") | dict.fromkeys(("mp4", "mov"), "video")
_TYPES |= dict.fromkeys(("mp3", "m4a"), "music")


def title(file_name: str) -> str:
    """Returns the chat's name, from the name that WhatsApp gave its file."""
    found = _TITLE.fullmatch(re.sub(r"( ?\(\d+\))?(\.txt|\.zip)?$", "", unmarked(file_name), count=1))
    return found[1] if found else ""


def is_edited(line: str) -> bool:
    return line.endswith(">") and bool(_EDITED.search(line))


def interpret(message: Message, marked: bool, exists: Callable[[str], bool]) -> None:
    """Turns a message whose text is WhatsApp's, and not the person's, into what it stands for."""
    raw = _EDITED.sub("", message.text).rstrip() if message.text.endswith(">") else message.text
    text = raw.strip(MARKS).replace("\ufeff", "")
    message.text = text
    bare = unmarked(text)  # stripped once, since it takes longer than any of the patterns
    first, _, rest = bare.partition("\n")
    caption, _, last = text.rpartition(_LRM)
    if attached := _IOS_ATTACHED.search(bare):
        _attach(message, attached[1] or attached[2], _IOS_ATTACHED.sub("", bare))
    elif (attached := _ATTACHED.fullmatch(first)) and (
        _OWN_NAME.match(first) or _ATTACHED_WORDS.search(attached[2]) or exists(attached[1])
    ):
        _attach(message, attached[1], rest)
    elif kind := _PLACEHOLDERS.get(last.lower()):
        message.type, message.text = kind, unmarked(caption).strip()
        if message.type == "file" and message.text:
            message.extra["file"], message.text = message.text.partition(" • ")[0], ""
    elif text in ("", "null") or _OMITTED.fullmatch(first):
        message.type, message.text = "file", rest.strip()
    elif first.strip() in _WORDS.poll and rest:
        _poll(message, rest.split("\n"))
    elif (place := _LOCATION.fullmatch(bare)) and place[1]:
        message.type, message.text = "location", ""
        message.extra |= present(latitude=number(place[2]), longitude=number(place[3]))
        if not _LOCATION_WORD.fullmatch(place[1].strip()):  # a venue's name, or the sender's own words
            message.extra["title"] = place[1].strip()
    elif (call := _CALL.fullmatch(bare)) and (call["missed"] or raw.startswith(_LRM)):
        message.type, message.text = "call", ""
        message.extra |= present(action="missed" if call["missed"] else None)
    elif text.lower().rstrip(".") in _WORDS.deleted:
        message.type = "service"
        message.extra["action"] = "deleted"
    elif marked and raw.startswith(_LRM) and len(text.split()) <= 3:
        kinds = (kind for kind, words in _WORDS.media.items() if re.match(any_of(words), text, re.I))
        message.type, message.text = next(kinds, "file"), ""
    elif raw.startswith(_LRM) or _NOTICE.match(text):
        message.type, message.text = "service", bare


def _attach(message: Message, name: str, caption: str) -> None:
    own = _OWN_NAME.match(name)
    by_name = _TYPES.get((own[1] or own[2]).lower()) if own else None
    by_suffix = _TYPES.get(name.rpartition(".")[2].lower(), "file")
    message.type = by_suffix if not by_name or by_suffix == "music" else by_name
    # A document's first line repeats its name, with a count of pages.
    caption = caption.strip()
    repeated = caption.partition(" • ")[0].partition("\n")[0]
    message.text = caption.partition("\n")[2] if "." in repeated and name.endswith(repeated) else caption
    message.extra |= present(file=name, path=safe_path(name))


def _poll(message: Message, lines: list[str]) -> None:
    options = [(line, _OPTION.fullmatch(line.strip())) for line in lines]
    message.type, message.text = "poll", "\n".join(line for line, option in options if not option).strip()
    message.extra |= present(options=[{"text": o[1], "voters": int(o[2])} for _, o in options if o])
