import json

from agent.home import Home


def test_export_writes_the_history_while_the_window_owns_the_folder(demo, tmp_path):
    window, out = Home(), tmp_path / "new" / "chat.json"
    window.own()
    assert demo.json("export", "Jojo", "--format", "json", "--out", out)["path"] == str(out)
    assert json.loads(out.read_bytes())["messages"] == demo.json("history", "Jojo")
    assert demo.json("export", "Jojo", "--format", "analysis", "--out", out)["warnings"] == []
    assert "Emotion over time" in out.read_text("utf-8")
    window.release()


def test_export_fails_in_one_sentence(demo, tmp_path):
    out = tmp_path / "chat.txt"
    assert "no persona" in demo.failure("export", "Nobody", "--format", "txt", "--out", out)
    assert "not a format" in demo.failure("export", "Jojo", "--format", "pdf", "--out", out)
    assert "no messages" in demo.failure("export", "Jojo", "--format", "txt", "--part", "simulated", "--out", out)
    assert "folder" in demo.failure("export", "Jojo", "--format", "txt", "--out", tmp_path)
    assert not out.exists()
