"""Does all that the user can do to the simulated part of a chat. It is quick enough for the window's thread."""

from collections.abc import Sequence
from datetime import datetime
from itertools import dropwhile, takewhile

from agent.chat.checked import Checked, require_checked
from agent.chat.reply import Reply
from agent.persona import risk
from agent.persona.persona import Persona
from agent.storage.corrections import Correction
from agent.storage.hurts import hurts_in
from agent.storage.messages import SIMULATED_START, Stored
from agent.storage.state import Key, StateProperty
from agent.storage.store import PersonaStore
from ingest.common.encoding import storable
from ingest.common.errors import UserError
from ingest.message import Message

DRAFT = Key[str | None]("draft", None)
PINNED = Key[bool]("pinned", False)
ARCHIVED = Key[bool]("archived", False)
_READ_POSITION = Key[int]("read_position", SIMULATED_START - 1)

MAX_MESSAGE = 20_000  # characters; Telegram itself stops at 4,096
_LONGEST_TURN = 200  # messages


def timestamp(moment: datetime | None = None) -> str:
    return (moment or datetime.now()).isoformat(" ", "seconds")


def validate_text(text: str) -> str:
    text = storable(text).strip()
    if not text:
        raise UserError("The message is empty; write something first.")
    if len(text) > MAX_MESSAGE:
        raise UserError("The message is longer than {limit} characters; send it in parts.", limit=MAX_MESSAGE)
    return text


class LiveChat:
    pinned = StateProperty(PINNED)
    archived = StateProperty(ARCHIVED)
    read_position = StateProperty(_READ_POSITION)  # of the last message that the user has seen

    def __init__(self, store: PersonaStore) -> None:
        self.store = store
        self.persona = Persona(store)
        self._messages = store.messages
        self.state = store.state

    @property
    def draft(self) -> str:
        return self.state[DRAFT] or ""

    @draft.setter
    def draft(self, text: str) -> None:
        self.state[DRAFT] = text or None

    @property
    def unread(self) -> int:
        return self._messages.count_after(self.read_position)

    def mark_read(self) -> None:
        last = self._messages.last()
        position = max(last.position if last else 0, SIMULATED_START - 1)
        if position != self.read_position:
            self.read_position = position

    def send(self, text: str, reply_to: str | None = None) -> Stored:
        """Stores the user's message. It is safe from here on, whatever becomes of the reply."""
        extra = {"reply_to": reply_to} if reply_to else {}
        return self._send(Message("", self.store.user_name, True, validate_text(text), timestamp(), extra=extra))

    def send_once(self, text: str) -> None:
        """Sends unless the same text is still unanswered, so that a retry after a failure does not double it."""
        if [message.text for message in self.unanswered()[-1:]] != [text.strip()]:
            self.send(text)

    def send_sticker(self, sticker: Message, reply_to: str | None = None) -> Stored:
        message = copy_sticker(sticker, self.store.user_name, mine=True)
        message.extra |= {"reply_to": reply_to} if reply_to else {}
        return self._send(message)

    def send_all(self, messages: Sequence[Message]) -> None:
        """Stores all of the user's messages, or none."""
        with self.store.database.transaction():
            for message in messages:
                self._send(message)

    def unheard(self) -> list[Stored]:
        """Returns the voice notes of the user's latest turn that have no transcript."""
        latest = dropwhile(lambda m: not m.mine, reversed(self._messages.simulated(_LONGEST_TURN)))
        notes = (m for m in takewhile(lambda m: m.mine, latest) if m.type == "voice" and "path" in m.extra)
        return [note for note in notes if not note.extra.get("transcript")][::-1]

    def stickers(self) -> list[Stored]:
        """Returns each sticker of the real chat whose picture we have, latest first."""
        found = reversed(self.store.visible.of_types(["sticker"], 2000))
        return list({sticker.extra["path"]: sticker for sticker in found if "path" in sticker.extra}.values())

    def unanswered(self) -> list[Stored]:
        """Returns the user's latest messages, if no reply has followed them."""
        return self._trailing(mine=True)

    def last_reply(self) -> list[Stored]:
        """Returns the persona's latest messages, if the user has not written since."""
        return self._trailing(mine=False)

    def deliver(self, message: Checked, replacing: Sequence[Stored] = ()) -> Stored:
        """Stores one message of a reply, in place of an earlier reply if the user asked for another."""
        message.timestamp = timestamp()
        hurt = {each.id for each in hurts_in(self.store)}  # it stays hidden, since the checks learn from its words
        with self.store.database.transaction():
            self._delete([old for old in replacing if old.id not in hurt])
            return self._messages.append_simulated([require_checked(message)])[0]

    def conclude(self, reply: Reply) -> None:
        """Stores the rest of a reply whose messages were delivered."""
        with self.store.database.transaction():
            self.persona.mood = reply.mood
            asked = [message for message in self._messages.simulated(_LONGEST_TURN) if message.mine]
            if reply.reaction and asked:
                self._set_reaction(asked[-1], self.store.name, reply.reaction)

    def store_reply(self, reply: Reply) -> None:
        """Stores a whole reply in one transaction, as read. The window paces the same steps one message at a time."""
        with self.store.database.transaction():
            for message in reply.messages:
                self.deliver(message)
            self.conclude(reply)
            self.mark_read()

    def edit(self, message_id: str, text: str) -> None:
        message, text = self._changeable(message_id), validate_text(text)
        citing = self.store.visible.citing(message) if text != message.text else []
        message.text = text
        message.extra.pop("quote", None)
        message.extra.pop("written", None)
        message.extra["edited"] = True
        with self.store.database.transaction():
            self._messages.update(message)
            self._delete(citing)

    def delete(self, *message_ids: str) -> None:
        """Deletes the messages and the replies that cite them, since those hold the same words."""
        messages = list(map(self._changeable, message_ids))
        self._delete([*messages, *(reply for message in messages for reply in self.store.visible.citing(message))])

    def react(self, message_id: str, emoji: str) -> None:
        """Sets the user's reaction, or takes it off if it is the same one."""
        message, name = self._changeable(message_id), self.store.user_name
        again = any(r["emoji"] == emoji and name in r.get("by", ()) for r in message.extra.get("reactions", ()))
        self._set_reaction(message, name, "" if again else emoji)

    def correct(self, message_id: str, wanted: str) -> None:
        """Rewrites a reply as the person would have said it, and keeps the lesson for later replies."""
        message = self._changeable(message_id)
        earlier = self._messages.before(message.position, _LONGEST_TURN)
        asked = next(("" if risk.is_marked(m) else m.text for m in reversed(earlier) if m.mine and m.text), "")
        with self.store.database.transaction():
            self.edit(message_id, wanted)
            self.store.corrections.add(Correction(timestamp(), asked, validate_text(wanted)))

    def sources(self, message: Message) -> list[Stored]:
        """Returns the real messages that a reply drew on, as far as they are still there."""
        found = map(self.store.visible.by_id, message.extra.get("sources", ()))
        return [source for source in found if source]

    def _send(self, message: Message) -> Stored:
        with self.store.database.transaction():
            stored = self._messages.append_simulated([message])[0]
            risk.note_message(self.store, datetime.now())
            self.mark_read()
        return stored

    def _delete(self, messages: Sequence[Stored]) -> None:
        if messages:
            self._messages.delete([message.key for message in messages])
        # Positions at the end are used again, and the next reply must still count as unread.
        if not self.unread:
            self.mark_read()

    def _trailing(self, mine: bool) -> list[Stored]:
        return list(takewhile(lambda m: m.mine is mine, reversed(self._messages.simulated(_LONGEST_TURN))))[::-1]

    def _changeable(self, message_id: str) -> Stored:
        message = self._messages.by_id(message_id)
        if message is None:
            raise UserError("That message is no longer in the chat; pick another.")
        if not message.simulated:
            raise UserError("The real history can't be changed; pick a message from the simulated part.")
        return message

    def _set_reaction(self, message: Stored, name: str, emoji: str) -> None:
        chosen = {by: r["emoji"] for r in message.extra.pop("reactions", ()) for by in r.get("by", ())} | {name: emoji}
        for each in dict.fromkeys(filter(None, chosen.values())):
            names = [by for by in chosen if chosen[by] == each]
            message.extra.setdefault("reactions", []).append({"emoji": each, "count": len(names), "by": names})
        self._messages.update(message)


def copy_sticker(original: Message, sender: str, mine: bool) -> Message:
    """Returns a sticker or GIF of the real chat as a new message."""
    kept = ("file", "path", "thumbnail", "emoji", "width", "height", "duration")
    extra = {name: original.extra[name] for name in kept if name in original.extra}
    return Message("", sender, mine, "", timestamp(), original.type, extra)
