import pytest

from tests.faults.folders import lay_out
from tests.ui.cli.shell import Shell


@pytest.fixture(autouse=True)
def no_models(request, monkeypatch, tmp_path, own_environment):
    """An empty cache, and a mirror at which nobody listens."""
    if "models" in request.keywords:
        yield
        return
    from tests.agent.loopback import dead_address

    with dead_address() as address:
        monkeypatch.setenv("IMISSYOU_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("IMISSYOU_MIRROR", address)
        yield


@pytest.fixture
def folder(tmp_path):
    """The app's data folder, as the first release left it."""
    return lay_out(tmp_path / "home").resolve()


@pytest.fixture
def shell(capsys):
    return Shell(capsys)
