"""Recognises what WhatsApp writes into a chat's text in place of media, calls and notices."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from ingest.message import Message
from ingest.parsing.content import poll_option, set_kind
from ingest.parsing.values import number, present
from ingest.parsing.words import any_of, in_all_languages
from ingest.readers.text.layouts import LRM, MARKS, RLM, Block, unmarked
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
    call_details: tuple[str, ...] = ()
    notices: tuple[str, ...] = ()
    phrases: dict[str, tuple[str, ...]] = field(default_factory=dict)


_STOPS = ".。।۔"
_SILENT = re.compile(f"[{MARKS}\\s\u200c\u064b-\u0652]+")  # versions differ in spaces, joiners and Arabic vowels


def _key(phrase: str) -> str:
    return _SILENT.sub("", phrase).lower().replace("ي", "ی").replace("ك", "ک").replace("’", "'").rstrip(_STOPS)


_WORDS = in_all_languages("whatsapp.toml", _Words)
_CALLS = ("missed", "call")
_NOT_MEDIA = (*_CALLS, "deleted", "location")
_KINDS = {_key(phrase): kind for kind, phrases in _WORDS.phrases.items() for phrase in phrases}
_MEDIA_ENDS = tuple(phrase for phrase, kind in _KINDS.items() if kind not in _NOT_MEDIA)
_LONGEST = 60  # characters in a phrase
_TITLE = re.compile(f"{any_of(_WORDS.file_titles)} {any_of(_WORDS.file_joiners)} (.+)")
_EDITED = re.compile(rf"[{LRM}{RLM}]?<[^<>\n]{{0,40}}{any_of(_WORDS.edited)}[^<>\n]{{0,30}}>$", re.I)
_MARKED_NOTE = re.compile(rf"(?<=\S) [{LRM}{RLM}]<([^<>:：\d\n]{{4,60}})>$")
_ANGLED = re.compile(r"<([^<>\d\n]{3,60})>")
_OMITTED = re.compile(any_of(_WORDS.omitted), re.I)
_IOS_ATTACHED = re.compile(r"<(?:attached: ([^<>\n]+)|[^<>:\n]{1,30}[:：]\s?(\d{8}-[^<>\n]+))>", re.I)
_ATTACHED = re.compile(r"(.{1,255}\.\w{1,5})(?: [(<]| ?（)([^()<>]{3,40})[)>）]")
_ATTACHED_WORDS = re.compile(any_of(_WORDS.attached))
_OWN_NAME = re.compile(r"(IMG|VID|AUD|PTT|STK|DOC)-\d{8}-WA\d+|\d{8}-(PHOTO|VIDEO|AUDIO|STICKER|GIF)-")
_DOCUMENT = re.compile(r".+\.\w{1,5}|.+ • .+")  # a name, and perhaps a count of pages
_LOCATION = re.compile(
    r"([^\n]{1,100})(?::\s|：\s?)https?://(?:maps\.google\.com/\?q=(-?[\d.]+),(-?[\d.]+)|foursquare\.com/v/\w+)"
)
_LOCATION_WORD = re.compile(any_of(_WORDS.location), re.I)
_OPTION = re.compile(r"([^:：]{1,20})(?:: |：)(.*?) ?[(（][^()\d]*(\d{1,9})[^()]*[)）]")
_CALL = re.compile(r"(.{2,60}?)(?:[,.،] |[，。])(.{1,60})")
_CALL_DETAIL = re.compile(any_of(_WORDS.call_details) + r"\.?", re.I)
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
    return _unedited(line) != line


def kind_of(phrase: str) -> str | None:
    """Returns the key under which the languages list this phrase."""
    return _KINDS.get(_key(phrase)) if len(phrase) <= _LONGEST else None


def _stand_for(message: Message, kind: str, caption: str = "") -> None:
    """Makes the message what a phrase of this kind stands for."""
    set_kind(message, "video" if kind == "round" else kind, message.text if kind == "deleted" else caption)
    if kind == "round":
        message.extra["round"] = True
    elif kind == "file" and _DOCUMENT.fullmatch(caption):
        message.extra["file"], message.text = caption.partition(" • ")[0], ""


class Interpreter:
    """Tells WhatsApp's words from people's in one export.

    An iPhone puts the direction mark of its language before its own words, and before the stamp of a line with media.
    Android marks nothing, and some programs drop the marks, so there only the listed phrases tell.
    """

    def __init__(self, blocks: Sequence[Block], iphone: bool, exists: Callable[[str], bool]) -> None:
        self._iphone, self._exists = iphone, exists
        opened = [block for block in blocks if block.mark or block.lines[0].startswith((LRM, RLM))] if iphone else []
        self._marking = any(block.mark or block.lines[0].startswith(LRM) for block in opened)
        self._notice_marks = _notice_marks(opened, blocks[0])
        self._omitted = "" if iphone else _unlisted_placeholder(blocks)

    def interpret(self, message: Message, mark: str = "") -> None:
        """Turns a message whose text is WhatsApp's into what it stands for. `mark` stood before its stamp."""
        raw = _unedited(message.text.rstrip(MARKS))
        mark = mark if raw == message.text.rstrip(MARKS) else ""  # an edited text is marked too
        message.text = raw.strip(MARKS).replace("\ufeff", "")
        bare = unmarked(message.text)
        opened = self._iphone and raw.startswith((LRM, RLM))
        if self._attachment(message, bare) or _location(message, bare, opened) or _poll(message, bare):
            return
        if found := self._phrase(raw, bare, opened or bool(mark)) or (mark and _unlisted_media(raw, mark)):
            _stand_for(message, *found)
        elif (opened and raw[0] in self._notice_marks) or _NOTICE.match(bare):
            message.type, message.text = "service", bare

    def _attachment(self, message: Message, bare: str) -> bool:
        first, _, rest = bare.partition("\n")
        angled = _ANGLED.fullmatch(first)
        if attached := _IOS_ATTACHED.search(bare):
            _attach(message, (attached[1] or attached[2]).strip(), _IOS_ATTACHED.sub("", bare))
        elif (attached := _ATTACHED.fullmatch(first)) and (
            _OWN_NAME.match(first) or _ATTACHED_WORDS.search(attached[2]) or self._exists(attached[1])
        ):
            _attach(message, attached[1], rest)
        elif angled and (kind := kind_of(angled[1])):
            _stand_for(message, kind, rest.strip())
        elif bare in ("", "null") or (angled and (first == self._omitted or _OMITTED.search(first))):
            message.type, message.text = "file", rest.strip()
        else:
            return False
        return True

    def _phrase(self, raw: str, bare: str, marked: bool) -> tuple[str, str] | None:
        """Returns the kind of the listed phrase that the message is or ends with, and the caption before it."""
        if marked or not self._marking:
            if (kind := kind_of(bare)) and (marked or kind != "call"):
                return kind, ""
            call = _CALL.fullmatch(bare)
            if call and (marked or _CALL_DETAIL.fullmatch(call[2])) and (kind := kind_of(call[1])) in _CALLS:
                return str(kind), ""
        joints = LRM + RLM + " " * (self._iphone and not self._marking)
        if any(joint in raw for joint in joints) and _key(raw[-_LONGEST:]).endswith(_MEDIA_ENDS):
            for at in range(max(0, len(raw) - _LONGEST), len(raw)):
                if raw[at] in joints and (kind := kind_of(raw[at:])) and kind not in _NOT_MEDIA:
                    return kind, unmarked(raw[:at]).strip()
        return None


def _notice_marks(opened: Sequence[Block], first: Block) -> str:
    """Returns the marks that show a notice in an iPhone's export, given the blocks that have any.

    Keyboards and dictation put marks before people's words too, above all the right-to-left one. So that one counts
    only if it is the phone's own, and if every unlisted text that it opens reads like a notice.
    """
    stamps = {block.mark for block in opened if block.mark}
    if RLM not in (stamps or first.lines[0][:1]):
        return LRM
    marks = "" if stamps == {RLM} else LRM
    texts = (unmarked("\n".join(b.lines)).strip() for b in opened if not b.mark and b.lines[0].startswith(RLM))
    unlisted = (text for text in texts if not kind_of(text) and not _is_structured(text))
    return marks + RLM * all(_reads_like_notice(text) for text in unlisted)


def _is_structured(text: str) -> bool:
    call = _CALL.fullmatch(text)
    return bool(_NOTICE.match(text) or _LOCATION.fullmatch(text) or _options(text) or (call and kind_of(call[1])))


def _reads_like_notice(text: str) -> bool:
    return len(text.split()) > 2 and "\n" not in text and text[-1] in _STOPS and text[-2] not in _STOPS


def _unlisted_placeholder(blocks: Sequence[Block]) -> str:
    """Returns what an Android phone writes for every file left out, if its language is not listed."""
    lines = (block.lines[0].strip(MARKS) for block in blocks)
    counts = Counter(line for line in lines if line.endswith(">") and _ANGLED.fullmatch(line))
    if not counts or any(map(_OMITTED.search, counts)):
        return ""
    line, count = counts.most_common(1)[0]
    # People write <hugs> and <big sigh>, but seldom the same again and again with a capital, or in another script.
    return line if count > 2 and not line[1].islower() and (" " in line or not line.isascii()) else ""


def _unlisted_media(raw: str, mark: str) -> tuple[str, str] | None:
    """Returns the kind and caption of a marked line whose last words are WhatsApp's, in whatever language."""
    caption, found, last = raw.rpartition(mark)
    words = last.lower().split()
    if not found or not 0 < len(words) <= 6 or caption[-1:].strip() or re.search(rf"\d|[{_STOPS}]$", last):
        return None
    kinds = _kinds_opened_by(words[0])
    return kinds[0] if len(kinds) == 1 else "file", unmarked(caption).strip()


@lru_cache(maxsize=64)
def _kinds_opened_by(word: str) -> list[str]:
    media = {kind: phrases for kind, phrases in _WORDS.phrases.items() if kind not in (*_NOT_MEDIA, "round")}
    return [kind for kind, phrases in media.items() if any(each.lower().startswith(word + " ") for each in phrases)]


def _unedited(text: str) -> str:
    if not text.endswith(">"):
        return text
    note = _MARKED_NOTE.search(text)
    found = _EDITED.search(text) or (note if note and not kind_of(note[1]) else None)
    return text[: found.start()].rstrip() if found else text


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


def _location(message: Message, bare: str, opened: bool) -> bool:
    if "://" not in bare or not (place := _LOCATION.fullmatch(bare)):
        return False
    message.type, message.text, label = "location", "", place[1].strip()
    message.extra |= present(latitude=number(place[2]), longitude=number(place[3]))
    if not _LOCATION_WORD.fullmatch(label) and not (opened and place[2]):  # a venue's name, or the sender's own words
        message.extra["title"] = label
    return True


def _options(text: str) -> dict[str, re.Match[str]]:
    """Returns the answers of a poll by their lines. In any language, it and they open with a label in capitals."""
    first, *lines = text.split("\n")
    if not lines or not first.rstrip().endswith((":", "：")):
        return {}
    found = {line: option for line in lines if (option := _OPTION.fullmatch(line.strip()))}
    labels = {option[1] for option in found.values()}
    shaped = len(found) > 1 and len(labels) == 1 and (both := first + labels.pop()) == both.upper()
    return found if shaped or first.strip() in _WORDS.poll else {}


def _poll(message: Message, bare: str) -> bool:
    if "\n" not in bare or not (options := _options(bare)):
        return False
    question = (line for line in bare.split("\n")[1:] if line not in options)
    message.type, message.text = "poll", "\n".join(question).strip()
    message.extra["options"] = [poll_option(option[2], option[3]) for option in options.values()]
    return True
