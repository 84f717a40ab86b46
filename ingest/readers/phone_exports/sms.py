"""Reads SMS Backup & Restore's XML, which holds every contact's SMS and MMS, and its log of calls."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from zlib import crc32

from ingest.chat import ME, PARTNER, Chat, first_few
from ingest.common.phrases import Phrase
from ingest.message import Message
from ingest.parsing import faults
from ingest.parsing.content import Part, set_kind
from ingest.parsing.values import number, present
from ingest.reader import Context, Reader
from ingest.readers.phone_exports import tapbacks
from ingest.readers.phone_exports.sms_xml import Embedded, Span, Tag, tags
from ingest.readers.thread import Thread
from ingest.sides import settle
from ingest.sources.document import Document

_ROOT = re.compile(rb"<(?:smses|calls)[\s>]")
_RECEIVED, _SENT, _FROM = "1", "2", "137"
_UNSENT = ("3", "4", "5", "6")
_REPORTS = ("134", "135", "136")  # MMS that only say that another was delivered or read
_CALLS = {"3": "missed", "4": "missed", "5": "busy", "6": "busy"}
_KINDS = {"image/gif": "gif", "image": "image", "video": "video", "audio": "voice"}
_KINDS |= {"text/x-vcard": "contact", "text/vcard": "contact"}
_ENDINGS = {"jpeg": "jpg", "3gpp": "3gp", "quicktime": "mov", "mpeg": "mp3", "vcard": "vcf"}
_DIGITS = 9  # the end of a number, which is the same with and without the code of its country


class _Conversation(Thread):
    prefix = "sms"

    def __init__(self, document: Document, context: Context, names: dict[str, str]) -> None:
        super().__init__(document, context)
        self.spans: dict[str, Span] = {}
        self.unsent = 0
        self.written = False  # it has more than calls
        self._names = names

    def revised(self, messages: Iterator[Message]) -> Iterator[Message]:
        for message in tapbacks.as_notices(messages):
            message.sender = self._names.get(message.sender_key, "")
            yield message

    def parts(self, inner: list[Tag], stem: str) -> list[Part]:
        parts: list[Part] = []
        for tag in inner:
            media = tag.get("ct").lower().partition(";")[0]
            if tag.name != "part" or media in ("text/plain", "application/smil"):
                continue
            family, _, subtype = media.partition("/")
            subtype = re.sub(r"^x-|\W", "", subtype)[:10]
            path = tag.data and f"{stem}-{len(parts) + 1}.{_ENDINGS.get(subtype, subtype or 'bin')}"
            if path and tag.data:
                self.spans[path] = tag.data
            name = tag.get("cl") or tag.get("name") or tag.get("fn")
            parts.append((_KINDS.get(media) or _KINDS.get(family, "file"), present(file=name, path=path)))
        return parts


class _Backup:
    """The conversations in the backups of one folder, by the numbers of the other people in them."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._conversations: dict[frozenset[str], _Conversation] = {}
        self._names = {"me": ME}
        self._own_numbers: set[str] = set()

    def read(self, document: Document) -> None:
        mms, inner, whole, count, damaged = None, list[Tag](), False, 0, list[str]()
        for tag in tags(document, partial(self._context.progress, document)):
            if tag.name in ("part", "addr"):
                inner.append(tag)
                continue
            for entry in ([mms] if mms else []) + ([tag] if tag.name in ("sms", "call") else []):
                count += 1
                if not self._add(entry, inner if entry is mms else [], document):
                    damaged.append(f"#{count}")
            mms, inner, whole = tag if tag.name == "mms" else None, [], tag.name in ("/smses", "/calls")
        if count == len(damaged):
            raise faults.no_messages(document.name, whole or (not count and b'count="0"' in document.opening))
        if not whole:
            damaged = [label for label in damaged if label != f"#{count}"]
            for conversation in self._conversations.values():
                conversation.cut = document
        if damaged:
            self._context.warnings.append(faults.skipped_messages(damaged))

    def chats(self) -> list[Chat]:
        joined: dict[frozenset[str], _Conversation] = {}
        for numbers, conversation in self._conversations.items():
            # Some phones list the owner among the people in an MMS.
            first = joined.setdefault(numbers - self._own_numbers or numbers, conversation)
            if first is not conversation:
                first.absorb(conversation)
                first.spans |= conversation.spans
                first.unsent += conversation.unsent
                first.written |= conversation.written
        written = {numbers: each for numbers, each in joined.items() if each.written}
        return [self._chat(sorted(numbers), each) for numbers, each in (written or joined).items() if each]

    def _add(self, tag: Tag, inner: list[Tag], document: Document) -> bool:
        """Adds an SMS, an MMS or a call. Returns False if it does not say which way it went."""
        box = tag.get("msg_box" if tag.name == "mms" else "type")
        if not box or (tag.name != "call" and box not in (_RECEIVED, _SENT, *_UNSENT)):
            return False
        origin = next((each.get("address") for each in inner if each.name == "addr" and each.get("type") == _FROM), "")
        addresses = (tag.get("address") or tag.get("number") or origin).split("~")
        keys = [self._person(address) for address in addresses]
        if len(keys) == 1 and (name := tag.get("contact_name").strip()) and not re.fullmatch(r"\(.*\)", name):
            self._names[keys[0]] = name
        if (conversation := self._conversations.get(frozenset(keys))) is None:
            conversation = self._conversations[frozenset(keys)] = _Conversation(document, self._context, self._names)
        if box == _SENT and origin:
            self._own_numbers.add(_key(origin))
        sender = "me" if box == _SENT else origin and self._person(origin) if _is_group(keys) else keys[0]
        texts = [each.get("text") for each in inner if each.get("ct").lower().startswith("text/plain")]
        text, date = "\n".join(filter(None, [tag.get("body"), *texts])).replace("\r\n", "\n").strip(), tag.get("date")
        stem = f"{number(date) or conversation.position}{crc32(f'{tag.name} {sender} {text}'.encode()):08x}"
        message = Message(stem, "", None, text, sender_key=sender)
        if tag.name == "call":
            set_kind(message, _CALLS.get(box, "call"), duration=number(tag.get("duration")))
        elif box in _UNSENT:
            conversation.unsent += 1
            return True
        elif tag.get("m_type") in _REPORTS or (tag.name == "sms" and not text):
            return True
        conversation.position += 1
        conversation.written |= tag.name != "call"
        conversation.add(message, date, conversation.parts(inner, stem))
        return True

    def _person(self, address: str) -> str:
        self._names.setdefault(key := _key(address), address.strip() or PARTNER)
        return key

    def _chat(self, numbers: list[str], conversation: _Conversation) -> Chat:
        chat = conversation.chat(first_few([self._names[key] for key in numbers]), "sms")
        chat.files, chat.kind = Embedded(conversation.spans), "group" if _is_group(numbers) else "personal"
        partner = chat.member(numbers[0], chat.name) if chat.kind == "personal" else None
        settle(chat, chat.member("me", ME), partner)
        if count := conversation.unsent:
            chat.warnings.append(
                Phrase("Drafts and messages that were never sent were left out: {count}.", count=count)
            )
        return chat


def _is_group(keys: list[str]) -> bool:
    """Recognises a group by its several numbers, or by the one address that Google Messages makes up for it."""
    return len(keys) > 1 or keys[0].endswith("@rcs.google.com")


@lru_cache(maxsize=4096)
def _key(address: str) -> str:
    dialled = re.fullmatch(r"[\d\s()+.-]+", address)
    return "sms:" + (re.sub(r"\D", "", address)[-_DIGITS:] if dialled else address.strip().casefold())


class SmsReader(Reader):
    """Reads a folder at once: calls are in a file of their own, and a folder of backups repeats most messages."""

    def recognises(self, document: Document) -> bool:
        start = document.opening
        return start.startswith(b"<") and bool(_ROOT.search(start))

    def read(self, documents: Sequence[Document], context: Context) -> list[Chat]:
        backup = _Backup(context)
        for document in documents:
            with context.noting_failure(document):
                backup.read(document)
            document.forget()
        return backup.chats()
