"""A running link with one persona, and a game's end of the socket."""

import json
import socket
import threading
from contextlib import closing

from agent.game.scene import sample
from agent.game.server import Server
from agent.operations import Caller
from agent.operations.steps.game_requests import GameRequests
from agent.session import Session
from agent.storage.data_dir import DataDir
from tests.agent.memory.helpers import add
from tests.agent.operations.running import workspace_of
from tests.agent.replies.stage import CHAT, messages_of

PATIENCE = 90  # seconds; only a failing test waits this long
NAME = "Mira Holt"
KITCHEN, BESIDE, FAR = [-3.5, 0, 2.5], [-2.5, 0, 2], [40, 0, 0]


class Client:
    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE)
        self._lines = self.socket.makefile("rb")
        self._id = 0
        self.events = []

    def line(self, kind, data=None):
        self._id += 1
        return json.dumps({"id": self._id, "type": kind, "data": data}, ensure_ascii=False).encode() + b"\n"

    def post(self, kind, data=None):
        self.socket.sendall(self.line(kind, data))

    def packet(self):
        """None once the server has closed."""
        line = self._lines.readline()
        return json.loads(line) if line else None

    def reply(self):
        while "id" not in (packet := self.packet()):
            self.events.append(packet)
        return packet

    def event(self):
        return self.events.pop(0) if self.events else self.packet()

    def ask(self, kind, data=None, status="Success"):
        self.post(kind, data)
        reply = self.reply()
        expected = self._id, kind.removesuffix("Message") + "Response", status
        assert (reply["id"], reply["type"], reply["status"]) == expected, reply
        return reply["data"]

    def refused(self, kind, data):
        return self.ask(kind, data, "Failed")["error"]

    def say(self, message):
        return self.ask("PromptMessage", prompt(message))

    def move(self, name, position, **more):
        return self.ask("MoveMessage", [{"name": name, "position": position, **more}])

    def set_stage(self):
        self.ask("SceneMessage", sample())
        self.move(NAME, KITCHEN)

    def close(self):
        self._lines.close()
        self.socket.close()


def prompt(message):
    return {"persona_name": NAME, "user_name": "Tom", "message": message}


class Link:
    def __init__(self, folder):
        self.home = DataDir(folder)
        self.home.own()
        self.model = None
        self.news, self._clients = [], []
        with closing(Session.open(self.home, owner=False)) as session, session.personas.creating(NAME, "Tom") as store:
            add(store, *messages_of(CHAT))
        self.id = store.id
        self.start(0)

    @property
    def persona(self):
        return self.session.persona(self.id)

    def start(self, port):
        self.session = Session.open(self.home, owner=True)
        self.session.provider = lambda persona_id: self.model
        requests = GameRequests(workspace_of(self.session), Caller(tell=self.news.append))
        server, self._stop = Server(self.session, port, self.news.append, requests.handle), threading.Event()
        self.address = server.address
        self._thread = threading.Thread(target=server.run, args=(self._stop,))
        self._thread.start()

    def stop(self):
        self._stop.set()
        self._thread.join()
        self.session.close()

    def restart(self):
        self.stop()
        self.start(self.address.port)

    def connect(self, hello=True):
        self._clients.append(client := Client(self.address.port))
        if hello:
            client.ask("Hello", {"token": self.address.token})
        return client

    def close(self):
        for client in self._clients:
            client.close()
        self.stop()
        self.home.release()
