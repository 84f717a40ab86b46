"""A chat model on loopback that has something new to say each time, until a test tells it otherwise."""

import json
from random import Random

_WORDS = "amber birch cloud delta ember fjord grove harbour island juniper kettle lantern meadow nettle orchard".split()  # noqa: SIM905


def fresh_line(number):
    return " ".join(Random(number).sample(_WORDS, 6)) + f" {number}"


class Server:
    def __init__(self):
        self.requests, self.keys, self.fails_from = [], [], None
        self.line = ""  # said every time, if set

    def __call__(self, request):
        body = json.loads(request.rfile.read(int(request.headers["Content-Length"])))
        self.requests.append(body)
        self.keys.append(request.headers.get("Authorization", ""))
        failing = self.fails_from is not None and len(self.requests) > self.fails_from
        message = {"role": "assistant", "content": self.line or fresh_line(len(self.requests))}
        choice = {"index": 0, "finish_reason": "stop", "delta" if body.get("stream") else "message": message}
        answer = json.dumps({"error": {"message": "no"}} if failing else {"choices": [choice]})
        streamed = body.get("stream") and not failing
        data = (f"data: {answer}\n\ndata: [DONE]\n\n" if streamed else answer).encode()
        kind = "text/event-stream" if streamed else "application/json"
        request.begin(401 if failing else 200, {"Content-Type": kind, "Content-Length": len(data)})
        request.wfile.write(data)


def without_models(monkeypatch, tmp_path):
    monkeypatch.setenv("IMISSYOU_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("agent.llm.hub.Hub._places", lambda hub, repo: [])
    monkeypatch.setattr("agent.session.Session.fetch_embedder", lambda *arguments: [])


def choose(monkeypatch, address):
    monkeypatch.setenv("IMISSYOU_PROVIDER", "custom")
    monkeypatch.setenv("IMISSYOU_MODEL", "any")
    monkeypatch.setenv("IMISSYOU_BASE_URL", address)
