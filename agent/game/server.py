"""Serves the game link: JSON lines over TCP, answered from one world."""

import threading
from collections.abc import Callable

from agent.game.connection import Connection
from agent.game.listener import Listener, parse_request
from agent.game.messages import ERROR, Request, Response, WantsToTalk
from agent.game.notifications import Notification
from agent.game.world import World
from agent.session import Session
from ingest.common.errors import UserError

LONGEST_LINE = 2 * 1024 * 1024  # bytes

Handler = Callable[[World, Request, Callable[[Response], None]], None]  # answers by calling the last exactly once


class Server(Listener):
    def __init__(self, session: Session, port: int, report: Callable[[Notification], None], handle: Handler) -> None:
        super().__init__(session.home.folder, port)
        self._handle = handle
        self._world = World(session, report, self._announce)

    def _welcome(self, connection: Connection, hello: Request) -> None:
        connection.send(Response.to(hello, "HelloResponse", {"near": self._world.near}))
        connection.trusted = True

    def _stop_work(self) -> None:
        self._world.close()

    def _announce(self, event: WantsToTalk) -> None:
        for connection in self._clients.copy():
            if connection.trusted:
                connection.send(event)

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
                request = parse_request(line)
            except UserError as error:
                connection.send(Response.to({}, ERROR, error))
            else:
                if request.get("type") == "Hello":
                    self._check_token(connection, request)
                else:
                    asked += 1
                    self._handle(self._world, request, send)
        # A client that has only stopped sending still waits for its replies.
        for _ in range(asked):
            answered.acquire()
