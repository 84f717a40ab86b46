import pytest

from tests.ui.cli.shell import DEMO, Shell


@pytest.fixture
def shell(capsys, monkeypatch, tmp_path):
    """With no models, and no way to get any."""
    monkeypatch.setenv("IMISSYOU_PROVIDER", "quotes")
    monkeypatch.setenv("IMISSYOU_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("agent.llm.hub.Hub._places", lambda hub, repo: [])
    monkeypatch.setattr("ui.cli.console._QUIET_SECONDS", 1e6)  # a busy machine would add lines of progress
    return Shell(capsys)


@pytest.fixture
def demo(shell):
    shell.json("import", DEMO, "--no-index")
    return shell
