"""Makes ids for messages that have no number of their own."""

from hashlib import blake2b

from ingest.message import Message


class Ids:
    """Makes an id from a message and all before it: the same on every reading, and different in other texts."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix
        self._previous = ""

    def next(self, message: Message) -> str:
        # Day and month are sorted, so that reading again in the other order keeps the ids.
        stamp = message.timestamp or ""
        day = sorted((stamp[5:7], stamp[8:10]))
        content = f"{message.sender}\n{stamp[:4]}{day}{stamp[11:]}\n{message.type}\n{message.text}"
        digest = blake2b(f"{self._previous}\n{content}".encode(errors="replace"), digest_size=7).hexdigest()
        self._previous = digest
        return f"{self._prefix}_{digest}"
