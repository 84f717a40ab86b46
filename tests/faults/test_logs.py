import logging
import re

import pytest

import agent
from ingest.common.faults import explain
from ingest.common.folders import PROJECT
from ingest.common.logs import start_log
from tests.agent.loopback import serving
from tests.faults.folders import HER_WORDS, IRINA, traces

SECRET = "sk-" + "marmalade"


@pytest.fixture
def log(tmp_path):
    start_log(tmp_path, "window")
    return tmp_path / "window.log"


def test_every_module_of_the_app_logs_under_its_own_name_into_the_file(log, capsys):
    sources = [path.read_text("utf-8") for top in ("agent", "ingest", "ui") for path in (PROJECT / top).rglob("*.py")]
    assert {name for text in sources for name in re.findall(r"log = logging.getLogger\((.*)\)", text)} == {"__name__"}
    for name in ("agent.llm.server", "ingest.screenshots.engines", "ui.window.messages.media.player"):
        logging.getLogger(name).info("code %s", 7)
        assert log.read_text().count(f"INFO {name}: code 7\n") == 1
    assert capsys.readouterr().err == ""


def test_neither_an_exceptions_words_nor_a_librarys_are_kept(log):
    try:
        raise ValueError(SECRET) from KeyError(SECRET)
    except ValueError as error:
        explain(error)
        logging.getLogger("agent.memory.index.vectors").warning("It failed: %r", error)
        logging.getLogger("agent.memory.embedder").warning("It failed", exc_info=True)
        logging.getLogger("httpx").exception("GET https://host/?key=%s", SECRET)
    written = log.read_text()
    assert (SECRET in written, written.count("\nValueError"), "ERROR httpx: from test_logs" in written) == (
        False,
        3,
        True,
    )


def test_the_log_rotates(log):
    for _ in range(40):
        logging.getLogger("agent").info("x" * 100_000)
    sizes = {path.name: path.stat().st_size for path in log.parent.glob("window.*")}
    assert (sorted(sizes), max(sizes.values()) <= 500_000) == (["window.log", "window.log.1", "window.log.2"], True)


def test_a_log_that_cannot_be_written_troubles_nobody(log, capsys):
    log.mkdir()
    assert "ValueError" in explain(ValueError())[0]
    assert capsys.readouterr().err == ""


def test_a_program_keeps_its_own_logging(folder):
    with agent.open_data(folder):
        logging.getLogger("theirs").error("not ours")
        logging.getLogger("agent.api").error("ours")
    assert [line.partition("ERROR ")[2] for line in (folder / "logs" / "program.log").read_text().splitlines()] == [
        "agent.api: ours"
    ]


def test_a_bug_in_a_verb_that_only_reads_is_one_sentence_and_is_logged(folder, shell, monkeypatch):
    (folder / "logs").mkdir()
    monkeypatch.setattr("agent.storage.personas.Personas.find", lambda *_: 1 / 0)
    assert "report it with the log" in shell.failure("history", IRINA)
    assert "ZeroDivisionError" in (folder / "logs" / "command.log").read_text()


def test_a_provider_that_echoes_the_chat_and_the_key_gets_neither_into_the_log(folder, shell, monkeypatch, caplog):
    def echo(request):
        body = request.rfile.read(int(request.headers["Content-Length"])) + request.headers["Authorization"].encode()
        request.begin(401, {"Content-Length": len(body)})
        request.wfile.write(body)

    caplog.set_level(logging.DEBUG)
    with serving(echo) as address:
        for name, value in {"PROVIDER": "custom", "MODEL": "any", "BASE_URL": address, "API_KEY": SECRET}.items():
            monkeypatch.setenv(f"IMISSYOU_{name}", value)
        shell.failure("say", IRINA, "how is Biscuit?")
    assert "401" in (folder / "logs" / "command.log").read_text()
    assert traces(folder / "logs", [*HER_WORDS, SECRET]) == []
