"""One client's socket, as lines in and packets out."""

import queue
import socket
import threading
import time
from contextlib import suppress
from typing import Any

import orjson

_BACKLOG = 2000  # packets that a client has not read
_PARTING_SECONDS = 1.0


class TooLong(Exception):
    """The line passed its limit. The next read skips the rest of it."""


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
        """None at the end. Raises TooLong, and OSError when the client is gone or the deadline has passed."""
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
                    raise TooLong
                return line
            if self._skipping:
                self._buffer.clear()
            elif len(self._buffer) > limit:
                self._skipping = True
                raise TooLong
            searched = len(self._buffer)
            if not (piece := self._receive(deadline)):
                return None
            self._buffer += piece

    def send(self, packet: dict[str, Any]) -> None:
        if self._outbox.qsize() > _BACKLOG:
            self.drop()
        else:
            self._outbox.put(orjson.dumps(packet, option=orjson.OPT_APPEND_NEWLINE))

    def drop(self) -> None:
        """From any thread: wakes the reader and the writer."""
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        """From the reader: sends what is left first."""
        self._outbox.put(None)
        self._writer.join(5 * _PARTING_SECONDS)
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_WR)
            # Closing with unread bytes resets the connection, and the client would lose the last reply.
            deadline = time.monotonic() + _PARTING_SECONDS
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
