"""Reads lines from one client's socket, and writes JSON lines to it."""

import queue
import socket
import threading
import time
from contextlib import suppress

import msgspec

from ingest.common.errors import UserError

_BACKLOG = 2000  # packets that a client has not read
_CLOSING_SECONDS = 1.0


class Connection:
    """One thread reads. Any thread may send, and never waits for the client."""

    def __init__(self, client: socket.socket) -> None:
        self.trusted = False
        self._socket = client
        self._buffer = bytearray()
        self._skipping = False
        self._outbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._writer = threading.Thread(target=self._write, name="link-out", daemon=True)
        self._writer.start()

    def read_line(self, limit: int, deadline: float | None = None) -> bytes | None:
        """Returns the next line, or None at the end. Raises OSError if the client is gone or the deadline passes.

        A line beyond `limit` raises UserError, and the next read skips the rest of it.
        """
        searched = 0
        while True:
            end = self._buffer.find(b"\n", searched)
            if end >= 0:
                line = bytes(self._buffer[:end])
                del self._buffer[: end + 1]
                searched, skipped, self._skipping = 0, self._skipping, False
                if skipped:
                    continue
                if len(line) > limit:
                    raise _too_long(limit)
                return line
            if self._skipping:
                self._buffer.clear()
            elif len(self._buffer) > limit:
                self._skipping = True
                raise _too_long(limit)
            searched = len(self._buffer)
            if not (piece := self._receive(deadline)):
                return None
            self._buffer += piece

    def send(self, packet: msgspec.Struct) -> None:
        if self._outbox.qsize() > _BACKLOG:
            self.drop()
        else:
            self._outbox.put(msgspec.json.encode(packet, enc_hook=str) + b"\n")  # the hook is for a Phrase

    def drop(self) -> None:
        """Wakes the reader and the writer. Any thread may call it."""
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        """Sends what is left and closes the socket. Only the reader may call it."""
        self._outbox.put(None)
        self._writer.join(5 * _CLOSING_SECONDS)
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_WR)
            # Closing with unread bytes resets the connection, and the client would lose the last reply.
            deadline = time.monotonic() + _CLOSING_SECONDS
            while self._receive(deadline):
                pass
        self.drop()
        self._socket.close()

    def _receive(self, deadline: float | None) -> bytes:
        if deadline is not None and time.monotonic() >= deadline:
            raise TimeoutError
        self._socket.settimeout(None if deadline is None else max(deadline - time.monotonic(), 0.001))
        return self._socket.recv(65536)

    def _write(self) -> None:
        try:
            while (line := self._outbox.get()) is not None:
                self._socket.sendall(line)
        except OSError:
            self.drop()


def _too_long(limit: int) -> UserError:
    return UserError("The line is longer than {limit} bytes; send less at once.", limit=limit)
