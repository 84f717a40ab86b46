"""The game link's server: JSON lines over TCP, for this computer alone."""

import codecs
import hmac
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress

import orjson

from agent.game import protocol
from agent.game.address import HOST, Address, token_of
from agent.game.connection import Connection
from agent.game.messages import Response, WantsToTalk
from agent.game.notifications import Notification
from agent.game.protocol import ERROR, Request, response
from agent.game.world import World
from agent.session import Session
from ingest.common.errors import UserError

LONGEST_LINE = 2 * 1024 * 1024  # bytes
LONGEST_HELLO = 4096
HELLO_SECONDS = 10.0
_MOST_CLIENTS = 64
_LAST_PORT = 65535


class Server:
    """Listens once made, and serves during `run`."""

    def __init__(self, session: Session, port: int, report: Callable[[Notification], None]) -> None:
        if not 0 <= port <= _LAST_PORT:
            raise UserError("{port} is not a port; choose one from 1024 to 65535, or 0 for any free one.", port=port)
        token = token_of(session.home.folder)
        self._world = World(session, report, self._announce)
        try:
            self._listener = socket.create_server((HOST, port))
        except OSError as error:
            raise UserError(
                "The game link can't use port {port}, which another program may hold; choose another, or 0 for any.",
                port=port,
            ) from error
        self.address = Address(HOST, self._listener.getsockname()[1], token)
        self._clients: dict[Connection, threading.Thread] = {}

    def run(self, stop: threading.Event) -> None:
        self._listener.settimeout(0.2)
        try:
            while not stop.is_set():
                try:
                    self._accept(self._listener.accept()[0])
                except TimeoutError:
                    continue
                except OSError:  # the client left at once, or this process is out of handles for now
                    stop.wait(0.05)
        finally:
            self._listener.close()
            clients = self._clients.copy()
            for connection in clients:
                connection.drop()
            self._world.close()
            for thread in clients.values():
                thread.join()

    def _accept(self, client: socket.socket) -> None:
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if len(self._clients) >= _MOST_CLIENTS:
            # The longest silent stranger makes room, so that strangers can't lock a game out.
            if (stranger := next((each for each in self._clients.copy() if not each.trusted), None)) is None:
                client.close()
                return
            stranger.drop()
        connection = Connection(client)
        self._clients[connection] = threading.Thread(target=self._serve, args=(connection,), name="link", daemon=True)
        self._clients[connection].start()

    def _announce(self, event: WantsToTalk) -> None:
        for connection in self._clients.copy():
            if connection.trusted:
                connection.send(event)

    def _serve(self, connection: Connection) -> None:
        try:
            with suppress(OSError):
                if self._hello(connection):
                    self._answer_requests(connection)
        finally:
            connection.close()
            del self._clients[connection]

    def _hello(self, connection: Connection) -> bool:
        request: Request = {}
        with suppress(UserError):
            request = _parsed(connection.read_line(LONGEST_HELLO, time.monotonic() + HELLO_SECONDS) or b"")
        if request.get("type") != "Hello":
            connection.send(response(request, ERROR, UserError("The first request must be Hello; send the token.")))
            return False
        return self._check_token(connection, request)

    def _check_token(self, connection: Connection, request: Request) -> bool:
        data = request.get("data")
        token = data.get("token") if isinstance(data, dict) else None
        right = isinstance(token, str) and hmac.compare_digest(token.encode(), self.address.token.encode())
        refusal = UserError("The token is wrong; copy it from Settings, or from what `serve` prints.")
        connection.send(response(request, "HelloResponse", {"near": self._world.near} if right else refusal))
        connection.trusted |= right
        return right

    def _answer_requests(self, connection: Connection) -> None:
        asked, answered = 0, threading.Semaphore(0)

        def send(packet: Response) -> None:
            connection.send(packet)
            answered.release()

        while True:
            try:
                if (line := connection.read_line(LONGEST_LINE)) is None:
                    break
                if not line.strip():
                    continue
                request = _parsed(line)
            except UserError as error:
                connection.send(response({}, ERROR, error))
            else:
                if request.get("type") == "Hello":
                    self._check_token(connection, request)
                else:
                    asked += 1
                    protocol.handle(self._world, request, send)
        # A client that has only stopped sending still waits for its replies.
        for _ in range(asked):
            answered.acquire()


def _parsed(line: bytes) -> Request:
    with suppress(orjson.JSONDecodeError):
        if isinstance(request := orjson.loads(line.removeprefix(codecs.BOM_UTF8)), dict):
            return request
    raise UserError("The line is not one JSON object in UTF-8; mend it and send it again.")
