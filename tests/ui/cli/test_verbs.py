import json
import subprocess
import sys
from contextlib import closing

import pytest

from agent.chat.live_chat import LiveChat
from agent.storage.data_dir import DataDir
from agent.storage.personas import Personas
from ingest.common.folders import PROJECT
from tests.agent.loopback import dead_address
from tests.ui.cli.shell import DEMO, really
from tests.ui.window.desk import export_of


def batch_file(tmp_path, *items):
    path = tmp_path / "batch.jsonl"
    path.write_text("".join(json.dumps(item) + "\n" for item in items), "utf-8")
    return path


def test_importing_again_adds_nothing(shell):
    first, again = (shell.json("import", DEMO, "--no-index") for _ in range(2))
    assert [(p["name"], p["added"] == p["messages"] > 299) for p in first] == [
        ("Nana Rose (fiction)", True),
        ("Jojo (fiction)", True),
    ]
    assert again == [persona | {"added": 0} for persona in first]
    assert {p["id"]: p["messages"] for p in shell.json("personas")} == {p["id"]: p["messages"] for p in first}


def test_data_gives_the_records_that_history_keeps(demo):
    nana = demo.json("data", DEMO)[0]
    assert (nana["me"], nana["partner"], nana["warnings"]) == ("Robin (fiction)", "Nana Rose (fiction)", [])
    fields = ("id", "sender", "mine", "text", "timestamp", "type")
    assert [[m[f] for f in fields] for m in demo.json("history", "Nana")] == [
        [m[f] for f in fields] for m in nana["messages"]
    ]


def test_search_answers_alone_and_in_a_batch(demo, tmp_path):
    hits = demo.json("search", "Nana", "-k", 3, "shipping forecast")
    assert len(hits) == 3
    assert "shipping forecast" in hits[0]["text"]
    batch = batch_file(tmp_path, {"query": "shipping forecast"}, {"query": '"*'})
    assert demo.json("search", "Nana", "--batch", batch, "-k", 3) == [hits, []]


def test_say_stores_the_turn_and_a_batch_stores_nothing(demo, tmp_path):
    answer = demo.json("say", "Jojo", "I am so tired")
    assert {"messages", "emotion", "trust", "end", "provider", "model", "sources"} <= answer.keys()
    history = demo.json("history", "Jojo")
    assert history[-len(answer["messages"]) :] == answer["messages"]
    assert history[-len(answer["messages"]) - 1]["text"] == "I am so tired"
    answers = demo.json(
        "say", "Jojo", "--batch", batch_file(tmp_path, *[{"history": [{"mine": True, "text": "hi"}]}] * 2)
    )
    assert [bool(each["messages"]) for each in answers] == [True, True]
    assert demo.json("history", "Jojo") == history


def test_a_batch_does_not_even_mark_the_stored_chat(demo, tmp_path):
    with closing(Personas(DataDir().personas)) as personas:
        LiveChat(personas.find("Jojo")).send("I want to kill myself")
    history = demo.json("history", "Jojo")
    demo.json("say", "Jojo", "--batch", batch_file(tmp_path, {"history": [{"mine": True, "text": "hi"}]}))
    assert demo.json("history", "Jojo") == history


def test_a_failing_provider_keeps_the_message_once(demo, monkeypatch):
    with dead_address() as address, monkeypatch.context() as patch:
        for name, value in {"PROVIDER": "custom", "BASE_URL": address, "MODEL": "any"}.items():
            patch.setenv(f"IMISSYOU_{name}", value)
        assert "127.0.0.1" in demo.failure("say", "Jojo", "still here")
    assert demo.json("history", "Jojo")[-1]["text"] == "still here"
    demo.json("say", "Jojo", "still here")
    assert [m["text"] for m in demo.json("history", "Jojo")].count("still here") == 1


def test_words_of_self_harm_bring_the_apps_own_card(demo):
    _, out, err = demo.call("say", "Jojo", "I want to kill myself", "--json")
    assert json.loads(out)["needs_help"]
    assert "From the app, not the persona" in err


def test_the_card_comes_even_when_the_provider_is_broken(demo, monkeypatch):
    monkeypatch.setenv("IMISSYOU_PROVIDER", "no such provider")
    code, _, err = demo.call("say", "Jojo", "I want to kill myself")
    assert (code, "From the app, not the persona" in err) == (0, True)


def test_a_second_writer_is_refused_while_reading_works(demo):
    home = DataDir()
    home.own()
    try:
        assert "already using" in demo.failure("say", "Jojo", "hi")
        assert "already using" in demo.failure("import", DEMO)
        assert demo.json("history", "Jojo")
        assert demo.json("search", "Nana", "pears")
    finally:
        home.release()


def test_with_no_recordings_transcribe_fetches_no_speech_model(demo, monkeypatch):
    monkeypatch.setattr("agent.session.Session.fetch_embedder", lambda *_: [])
    assert demo.json("transcribe", "Jojo")["transcribed"] == 0


@pytest.mark.parametrize("by_setting", [False, True])
def test_transcripts_reach_the_processed_copies(shell, tmp_path, monkeypatch, by_setting):
    monkeypatch.setattr("agent.session.Session.fetch_embedder", lambda *_: [])
    monkeypatch.setattr("agent.llm.hub.Hub.fetch", lambda *_: tmp_path)
    monkeypatch.setattr("agent.importing.transcription.Whisper", lambda folder: None)
    monkeypatch.setattr("agent.importing.transcription._listen", lambda *_: "the herons are back")
    monkeypatch.setenv("IMISSYOU_TRANSCRIBE_VOICE", str(by_setting))
    export = export_of("Ilse Brandt")
    export["messages"][1] |= {"media_type": "voice_message", "file": "hello.ogg", "text": ""}
    (tmp_path / "hello.ogg").write_bytes(b"a sound")
    (tmp_path / "result.json").write_text(json.dumps(export), "utf-8")
    shell.json("import", tmp_path / "result.json")
    assert shell.json("transcribe", "Ilse")["transcribed"] == (not by_setting)
    [copy] = DataDir().processed.glob("*.json")
    assert "the herons are back" in copy.read_text("utf-8")


def test_transcribe_names_damaged_recordings_each_time(shell, tmp_path, monkeypatch):
    monkeypatch.setattr("agent.session.Session.fetch_embedder", lambda *_: [])
    monkeypatch.setattr("agent.llm.hub.Hub.fetch", lambda *_: tmp_path)
    monkeypatch.setattr("agent.importing.transcription.Whisper", lambda folder: None)
    export = export_of("Ilse Brandt")
    export["messages"][1] |= {"media_type": "voice_message", "file": "hello.ogg", "text": ""}
    (tmp_path / "hello.ogg").write_bytes(b"no sound")
    (tmp_path / "result.json").write_text(json.dumps(export), "utf-8")
    shell.json("import", tmp_path / "result.json", "--no-index")
    for _ in range(2):
        assert "Damaged voice messages were not transcribed: 1" in shell.call("transcribe", "Ilse")[2]


def test_the_demo_imports_without_a_warning(shell):
    assert [persona["warnings"] for persona in shell.json("import", DEMO, "--no-index")] == [[], []]


def test_merge_and_its_undoing(demo):
    jojo, nana = before = demo.json("personas")
    assert "two different personas" in demo.failure("merge", "Nana", "--into", nana["id"])
    done = demo.json("merge", "Jojo", "--into", "Nana", "--no-index")
    joined = nana | {"messages": jojo["messages"] + nana["messages"]}
    assert done == joined | {"merged": jojo["id"], "added": jojo["messages"], "warnings": [], "backup": done["backup"]}
    assert demo.json("personas") == [joined]
    demo.json("restore", done["backup"])
    assert demo.json("personas") == before


def test_undo_and_delete(demo):
    assert demo.json("undo", "Jojo")["messages"] == 0
    assert "--yes" in demo.failure("delete", "Nana")
    demo.json("delete", "Nana", "--yes")
    assert [persona["name"] for persona in demo.json("personas")] == ["Jojo (fiction)"]
    assert not [path for path in DataDir().folder.rglob("*") if path.is_file() and b"forecast" in path.read_bytes()]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["import", "missing.json"], "missing.json"),
        (["history", "Nobody"], "no persona"),
        (["say", "Jojo"], "either a text or --batch"),
        (["say", "Jojo", " "], "empty"),
        (["say", "Jojo", "--batch", "missing.jsonl"], "missing.jsonl"),
        (["search", "Jojo", "x", "-k", "0"], "above zero"),
        (["dance"], "dance"),
    ],
)
def test_a_failure_is_one_sentence_with_its_cause(demo, words, cause):
    assert cause in demo.failure(*words)


def test_doctor_names_a_missing_library_and_a_damaged_persona(demo, monkeypatch):
    monkeypatch.setattr("agent.doctor.installation.LIBRARIES", {name: name for name in ("json", "no_such_library")})
    good, bad = (persona["id"] for persona in demo.json("personas"))
    (DataDir().personas / bad / "chat.db").write_bytes(b"junk" * 999)
    code, out, _ = demo.call("doctor", "--json")
    found = {finding["check"]: finding for finding in json.loads(out)}
    assert (code, found["json"]["ok"], found[f"persona {good}"]["ok"]) == (1, True, True)
    assert "No module named" in found["no_such_library"]["detail"]
    assert "damaged" in found[f"persona {bad}"]["detail"]


def test_a_bad_batch_line_is_named(demo, tmp_path):
    assert "Line 2" in demo.failure("search", "Jojo", "--batch", batch_file(tmp_path, {"query": "a"}, {"query": 5}))


def test_a_chat_cannot_steer_the_terminal(demo):
    assert "\x1b" not in demo.call("say", "Jojo", "hi \x1b[2J")[1] + demo.call("history", "Jojo")[1]


def test_listing_loads_nothing_heavy():
    code = "import sys; from ui.cli.run import run; run(['personas']); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], cwd=PROJECT, capture_output=True, text=True, check=True
    ).stdout
    assert {"PySide6", "torch", "chromadb", "openai", "numpy"}.isdisjoint(loaded.split())


@pytest.mark.models
def test_import_then_say_through_the_real_embedder_chroma_and_model(tmp_path, monkeypatch):
    monkeypatch.setenv("IMISSYOU_MODEL", "HuggingFaceTB/SmolLM2-135M-Instruct")
    [nana] = really("import", DEMO, "--partner", "Nana Rose (fiction)", cwd=tmp_path)
    assert nana["warnings"] == []
    # No word of this query is in the chat, so only the vectors can find it.
    assert any("pear" in hit["text"] for hit in really("search", nana["id"], "груши созрели?", cwd=tmp_path))
    answer = really("say", nana["id"], "I planted some tomatoes.", cwd=tmp_path)
    assert (answer["provider"], answer["model"]) == ("builtin", "SmolLM2-135M-Instruct")
    assert answer["messages"][0]["generated"]
    assert answer["messages"][0]["text"]
    assert answer["sources"]
    assert really("emotion", "мне так грустно и одиноко", cwd=tmp_path)["emotion"] == "sadness"
