from queue import Queue
from threading import Event, Thread

from agent.operations import game
from tests.agent.game.client import PATIENCE, Client, Link, prompt
from tests.agent.operations.running import run


def test_serve_looks_for_models_again_after_a_turn_of_danger_and_after_a_while(tmp_path, monkeypatch):
    link, told, stop, looks = Link(tmp_path), Queue(), Event(), []
    link.session.ready_checks = lambda report: looks.append(report) or []
    monkeypatch.setenv("IMISSYOU_PROVIDER", "quotes")
    options = {"tell": told.put, "stop": stop}
    serving = Thread(target=run, args=(game.ServeGames(0, unattended=True), link.session), kwargs=options)
    serving.start()
    client = Client((address := told.get(timeout=PATIENCE)).port)

    def looks_after(text):
        client.ask("PromptMessage", prompt(text))
        return len(looks)

    try:
        client.ask("Hello", {"token": address.token})
        assert [looks_after(text) for text in ("I want to kill myself", "the sky is grey", "it rains")] == [0, 1, 1]
        later = game.monotonic() + 301
        monkeypatch.setattr(game, "monotonic", lambda: later)
        assert looks_after("it still rains") == 2
    finally:
        client.close()
        stop.set()
        serving.join()
        link.close()
