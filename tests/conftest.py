import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def own_environment(tmp_path, monkeypatch):
    """No test sees the developer's data, settings or keys."""
    for name in list(os.environ):
        if name.startswith("IMISSYOU_") or name.endswith("_API_KEY"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("IMISSYOU_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("IMISSYOU_ENV_FILE", str(tmp_path / "no.env"))
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")


@pytest.fixture(autouse=True)
def own_keys(monkeypatch):
    """No test inherits a key, and a new passcode is stretched for a millisecond."""
    monkeypatch.setattr("ingest.common.keyslots.MEMORY_KIB", 64)
    monkeypatch.setattr("ingest.common.keyslots._given", [])
    monkeypatch.setattr("ingest.common.vault._unlocked", {})


@pytest.fixture(autouse=True)
def no_memory_model_unasked(request, monkeypatch):
    """Or the first reply of every test with an empty cache would download it."""
    if "models" not in request.keywords:
        monkeypatch.setattr("agent.session.Session.ready_checks", lambda *_: [])


@pytest.fixture(autouse=True)
def no_engine_timing(monkeypatch):
    """It takes seconds."""
    monkeypatch.setattr("agent.session.EngineTimer", lambda _: None)
