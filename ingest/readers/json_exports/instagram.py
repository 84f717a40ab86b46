"""Reads Instagram's downloads from before December 2020, which hold every conversation in one messages.json."""

from ingest.chat import Chat
from ingest.message import Entry, Message
from ingest.parsing.content import add_reactions
from ingest.parsing.values import objects, string
from ingest.reader import Context, FileReader
from ingest.readers.json_exports.loading import load, many_threads
from ingest.readers.json_exports.messenger import participants
from ingest.readers.thread import Thread
from ingest.sides import settle
from ingest.sources.document import Document

_KEY = "instagram:"
_MEDIA = {"voice_media": "voice", "animated_media_images": "gif", "media": "image", "media_url": "image"}
_MEDIA |= {"media_share_url": "file"}


class _Thread(Thread):
    prefix = "instagram"

    def parse(self, entry: Entry) -> bool:
        if not (name := string(entry.get("sender"))):
            return False
        text = string(entry.get("text") or entry.get("heart"))
        kind = next((kind for key, kind in _MEDIA.items() if key in entry), "text")  # media are only web addresses
        if notice := string(entry.get("video_call_action") or entry.get("action")):
            kind, text = "service", notice
        message = Message("", name, None, text, None, kind, sender_key=_KEY + name)
        add_reactions(message, (("❤", string(like.get("username"))) for like in objects(entry.get("likes"))))
        self.add(message, entry.get("created_at"), (), -self.position)
        return True


class OldInstagramReader(FileReader):
    def recognises(self, document: Document) -> bool:
        return document.has_json_keys("conversation participants sender created_at")

    def read_file(self, document: Document, context: Context) -> list[Chat]:
        context.claim(document, "direct", "photos", "videos", "stories", "profile")
        value, whole = load(document, context, _Thread, "conversation")
        found = many_threads(objects(value) or objects([value]), "conversation", document, whole)
        circles = [set(participants(header)) for header, _ in found]
        owners = set.intersection(*circles)
        chats = []
        for people, (_, thread) in zip(circles, found, strict=True):
            chat = thread.chat("", "instagram")
            chat.kind = "group" if len(people) > 2 else "personal"
            settle(chat, *(chat.member(_KEY + name, name) for name in owners if len(owners) == 1))
            chats.append(chat)
        return chats
