"""Reads the text that imessage-exporter saves for a chat. The exporter's own words are always English."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from ingest.chat import ME, Chat
from ingest.message import Message
from ingest.parsing.content import Part, add_reactions, poll_option, set_kind
from ingest.parsing.values import present, wall_clock
from ingest.reader import Context, FileReader
from ingest.readers.log import Log
from ingest.readers.phone_exports import tapbacks
from ingest.sources.document import Document
from ingest.sources.files import exists

_MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
_TIME = re.compile(
    rf"({'|'.join(_MONTHS)})\s+(\d\d?),\s(\d{{4}})\s+(\d\d?)(:\d\d:\d\d)\s([AP])M"
    r"(?:\s\(Read\sby\s(?P<reader>.+?)\safter\s.*\))?(?:\s+(?P<rest>.*))?"
)
_REPLIED = "This message responded to an earlier message."
_EMOJI = {"Loved": "❤️", "Liked": "👍", "Disliked": "👎", "Laughed": "😂", "Emphasized": "‼️", "Questioned": "❓"}
_TAPBACK = re.compile(rf"({'|'.join(_EMOJI)}|[^\w\s]\S{{0,15}}) by (.+)|(?:\w+ )?Sticker (?:from .+|.*not found!)")
_PATH = (
    r"(?:(?:~|[A-Za-z]:)?[/\\](?:[^/\\]+[/\\]){2,}+|attachments[/\\](?:\d+|orphaned)[/\\])"
    r"(?:[^/\\]+\.\w{2,30}|[0-9a-f]{40})|IMG_\d+\.\w{3,4}|Audio Message\.caf"
    r"|(?:[\w-]+|Screen ?[Ss]hot \d[^/]+)\.(?i:heic|jpe?g|png|gif|mov|mp4|pluginPayloadAttachment)"
)
# One line that the exporter writes. The name of the outer group that matches tells what it is.
_OWN_LINE = re.compile(
    rf"(?P<file>{_PATH}|Attachment (?:missing|does not exist)!)"
    rf"|(?P<sticker>(?:\w+ )?Sticker from .+?: (?P<path>{_PATH})(?: \(.*\))?)"
    r"|(?P<deleted>This message was deleted from the conversation!|(?:They|You) deleted a message\."
    r"|.{1,80} unsent this message part(?: .+ after sending)?!)"
    r"|(?P<aside>Sent with (?:Confetti|Echo|Fireworks|Balloons|Heart|Love|Lasers|Shooting Start?|Sparkles|Spotlight"
    r"|Celebration|Slam|Loud|Gentle|Invisible Ink)|Unable to format announcement!)"
    r"|(?P<edit>Edited (?:\d+ (?:second|minute|hour|day|year)s?,? )+later: |Translated from:$)(?P<edited>.*)"
    r"|(?P<transcript>Transcription: .+)"
)
_NOTICE = re.compile(
    r"SharePlay Message\b|St(?:art|opp)ed sharing location!|Handwritten messages are not yet supported!"
    r"|Unable to format [\w ]+ message[:!]|Digital Touch (?:Message|[A-Z]\w+(?: \(|$))|Find My(?::|$)|Photo album: "
    r"|Check\xa0In(?::|$)|Check In: .+\n(?:Checked in|Expected|Was expected) at "
    r"|Apple (?:Cash|Pay) transaction: |(?:Fitness|Activity|GamePigeon|Polls|com\.[\w.:-]+) message:"
)
_POLL = re.compile(r"(?:- .+ \(\d+\)(?:\n  - .+)*(?:\n|$))+")
_OPTION = re.compile(r"^- (.+) \((\d{1,9})\)$", re.M)
# A link with its page's title, a place, a song or an app of Apple's, and any other app's card. The group is the source.
_CARD = re.compile(
    r"https?://([^/\s]+)\S*\n|.+\nhttps://(maps\.apple\.com)/\S*\n"
    r"|(?:.*\n){2,}https://((?:music|apps|itunes)\.apple\.com)/\S*$|([A-Z][\w.]*(?: [A-Z][\w.]*){0,2}) message:\n"
)


@dataclass
class _Block:
    time: re.Match[str]
    sender: str = ""
    lines: list[str] = field(default_factory=list)

    @property
    def key(self) -> tuple[str | None, str]:
        """Returns the timestamp and the sender, by which the two copies of a reply are known."""
        month, day, year, hour, rest, half = self.time.groups()[:6]
        clock = f"{int(hour) % 12 + 12 * (half == 'P'):02}{rest}"
        return wall_clock(f"{year}-{_MONTHS.index(month) + 1:02}-{day:0>2} {clock}"), self.sender


class _Chat(Log):
    prefix = "imessage"
    owner = ME

    def revised(self, messages: Iterator[Message]) -> Iterator[Message]:
        return tapbacks.as_notices(messages)

    def read(self) -> None:
        parents: dict[tuple[str | None, str], str] = {}
        for block in self._blocks(self.preface):
            key = block.key
            message = Message("", block.sender, None, "", key[0])
            if not block.sender and (announcement := block.time["rest"]):
                set_kind(message, "deleted" if announcement.endswith(" unsent a message!") else "service", announcement)
                self.write(message)
                continue
            if (reader := block.time["reader"]) and reader != "you":  # the exporter can be told to use a name
                self.owner = block.sender if reader == "them" else reader
            lines, replies = self._without_replies(block)
            if _REPLIED in lines:
                lines.remove(_REPLIED)
                message.extra = present(reply_to=parents.pop(key, None))
            self.write(message, self._fill(message, lines))
            parents.update((reply.key, message.id) for reply in replies)

    def _blocks(self, preface: list[str]) -> Iterator[_Block]:
        block, previous = None, ""
        for line in map(str.rstrip, self.lines()):
            time = _TIME.fullmatch(line)
            # An announcement stands on its time's line, and so does the first version of an edited message.
            if time and (not time["rest"] or not block or (not previous and (block.lines or not block.sender))):
                if block:
                    yield block
                block = _Block(time)
            elif not block:
                preface += [line] if line else []
            elif block.sender:
                block.lines.append(line)
            elif previous or not block.time["rest"]:
                block.sender = line.strip()
            previous = line
        if block and block.lines[-2:-1] == [""] and re.match(rf"(?:{'|'.join(_MONTHS)}) \d\d,[\d :]*$", previous):
            self.cut = self.document
            block.lines.pop()
        if block and (block.lines or block.time["rest"]):
            yield block
        elif block:
            self.cut = self.document

    def _without_replies(self, block: _Block) -> tuple[list[str], list[_Block]]:
        """Parts a message's own lines from the replies that are repeated under it."""
        own, replies = [], list[_Block]()
        for line in block.lines:
            if line[:1].isspace() and (time := _TIME.fullmatch(line.lstrip())) and not time["rest"]:
                replies.append(_Block(time))
            elif not replies or line == _REPLIED:
                own.append(line)
            elif not replies[-1].sender:
                replies[-1].sender = line.strip()
            # Only a reply's first line is sure to be indented, so the reply's other copy tells whose this one is.
            elif line[:1].strip() and line not in self._replies.get(replies[-1].key, [line]):
                own.append(line)
        return own, replies

    @cached_property
    def _replies(self) -> dict[tuple[str | None, str], set[str]]:
        found = defaultdict(set)
        for block in self._blocks([]):
            if _REPLIED in block.lines:
                found[block.key].update(block.lines)
        return found

    def _fill(self, message: Message, lines: list[str]) -> list[Part]:
        """Gives the message the person's own words and its reactions, and returns its attachments."""
        words, parts, deleted = list[str](), list[Part](), ""
        for line in _without_reactions(message, lines):
            own = _OWN_LINE.fullmatch(line)
            match own and own.lastgroup:
                case "file" | "sticker" if own:
                    parts.append(self._file(own["path"] or line, sticker=bool(own["sticker"])))
                case "deleted":
                    deleted = line
                case "edited" if own:
                    words = [own["edited"]]
                case "transcript" if parts and not words:
                    parts[-1][1]["transcript"] = line.partition(" ")[2]
                case "aside" if words or parts:
                    pass
                case _:
                    first = None if words else _TIME.fullmatch(line)
                    words.append((first and first["rest"]) or line)
        text = message.text = "\n".join(words).replace("\ufffc", "").strip()
        if deleted and not text and not parts:
            set_kind(message, "deleted", deleted)
        elif text == "FaceTime\nCall Ended":
            set_kind(message, "call")
        elif _NOTICE.match(text) and not parts:
            message.type = "service"
        elif "\n  - " in text and _POLL.fullmatch(text):  # without voters it may be a typed list
            set_kind(message, "poll")
            message.extra["options"] = [poll_option(name, count) for name, count in _OPTION.findall(text)]
        elif card := _CARD.match(text):
            # Nothing marks a card off from typed lines, so they are kept but never learned from.
            message.extra["forwarded_from"] = card[card.lastindex or 0]
        return parts

    def _file(self, written: str, sticker: bool) -> Part:
        if written.endswith("!"):
            return "file", {}
        path = written.replace("\\", "/")
        name = path.rpartition("/")[2]
        endings = {".caf": "voice", ".loc.vcf": "location", ".vcf": "contact"}
        kind = "sticker" if sticker else next((kind for end, kind in endings.items() if name.endswith(end)), "")
        # A full path is the Mac's, and leads into the export only from its folder of attachments on.
        inside = re.search(r"(?:^|.*/)([Aa]ttachments/.+)", path)
        return self.attachment(kind, name, inside[1] if inside else "")


def _without_reactions(message: Message, lines: list[str]) -> list[str]:
    kept, given, listing = list[str](), [], False
    for line in lines:
        heading = bool(kept) and kept[-1] in ("Reactions:", "Tapbacks:")
        if (heading or listing) and (found := _TAPBACK.fullmatch(line.strip())):
            given.append((_EMOJI.get(found[1], found[1]), found[2]))
            kept, listing = kept[:-1] if heading else kept, True
        elif line or not listing:
            kept.append(line)
            listing = False
    add_reactions(message, given)
    return kept


class IMessageReader(FileReader):
    def recognises(self, document: Document) -> bool:
        if not any(map(_TIME.fullmatch, document.first_lines(4))):
            return False
        times = (_TIME.fullmatch(line.rstrip()) for line in document.head.split("\n"))
        return any(time and not time["rest"] for time in times)

    def read_file(self, document: Document, context: Context) -> list[Chat]:
        context.claim(document, "attachments", "Attachments", "StickerCache")
        chat = _Chat(document, context)
        if exists(chat.files, "orphaned.txt") and not chat.files.size("orphaned.txt"):
            context.claim(document, "orphaned.txt")
        chat.read()
        return [chat.finish(re.sub(r" - \d+$", "", document.name.removesuffix(".txt")), chat.owner)]
