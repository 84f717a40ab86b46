"""Takes the game link's connections, for this computer alone, and checks each one's token. It opens no chat."""

import codecs
import hmac
import socket
import threading
import time
from contextlib import suppress
from pathlib import Path

import orjson

from agent.game.address import HOST, Address, token_of
from agent.game.connection import Connection
from agent.game.messages import ERROR, Request, Response, id_of
from ingest.common.errors import UserError

LONGEST_HELLO = 4096
HELLO_SECONDS = 10.0
_MOST_CLIENTS = 64
_LAST_PORT = 65535


class Listener:
    """Listens once made, and serves during `run`."""

    def __init__(self, folder: Path, port: int) -> None:
        if not 0 <= port <= _LAST_PORT:
            raise UserError("{port} is not a port; choose one from 1024 to 65535, or 0 for any free one.", port=port)
        token = token_of(folder)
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
            self._stop_work()
            for thread in clients.values():
                thread.join()

    def _welcome(self, connection: Connection, hello: Request) -> None:
        """Answers a Hello that has the right token."""
        raise NotImplementedError

    def _answer_requests(self, connection: Connection) -> None:
        """Serves a client that has shown the token. The connection is closed afterwards."""

    def _stop_work(self) -> None:
        """Ends whatever a client's thread may be waiting for."""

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
            request = parse_request(connection.read_line(LONGEST_HELLO, time.monotonic() + HELLO_SECONDS) or b"")
        if request.get("type") != "Hello":
            connection.send(Response.to(request, ERROR, UserError("The first request must be Hello; send the token.")))
            return False
        return self._check_token(connection, request)

    def _check_token(self, connection: Connection, request: Request) -> bool:
        data = request.get("data")
        token = data.get("token") if isinstance(data, dict) else None
        right = isinstance(token, str) and hmac.compare_digest(token.encode(), self.address.token.encode())
        if right:
            self._welcome(connection, request)
        else:
            refusal = UserError("The token is wrong; copy it from Settings, or from what `serve` prints.")
            connection.send(Response.to(request, "HelloResponse", refusal))
        return right


class LockedListener(Listener):
    def _welcome(self, connection: Connection, hello: Request) -> None:
        data = {"error": "The chats are locked; enter the passcode in I Miss You.", "locked": True}
        connection.send(Response(id_of(hello), "HelloResponse", "Failed", data))


def parse_request(line: bytes) -> Request:
    with suppress(orjson.JSONDecodeError):
        if isinstance(request := orjson.loads(line.removeprefix(codecs.BOM_UTF8)), dict):
            return request
    raise UserError("The line is not one JSON object in UTF-8; mend it and send it again.")
