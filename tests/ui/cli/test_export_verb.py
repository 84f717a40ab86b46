import json

import pytest

import agent
from agent.storage.data_dir import DataDir


def test_export_writes_the_history_while_the_window_owns_the_folder(demo, tmp_path):
    window, out = DataDir(), tmp_path / "new" / "chat.json"
    window.own()
    assert demo.json("export", "Jojo", "--format", "json", "--out", out)["path"] == str(out)
    assert json.loads(out.read_bytes())["messages"] == demo.json("history", "Jojo")
    assert demo.json("export", "Jojo", "--format", "analysis", "--out", out, "--replace")["warnings"] == []
    assert "Emotion over time" in out.read_text("utf-8")
    window.release()


def test_export_fails_in_one_sentence(demo, tmp_path):
    out = tmp_path / "chat.txt"
    assert "no persona" in demo.failure("export", "Nobody", "--format", "txt", "--out", out)
    assert "not a format" in demo.failure("export", "Jojo", "--format", "pdf", "--out", out)
    assert "no messages" in demo.failure("export", "Jojo", "--format", "txt", "--part", "simulated", "--out", out)
    assert "folder" in demo.failure("export", "Jojo", "--format", "txt", "--out", tmp_path)
    assert not out.exists()


@pytest.mark.parametrize(
    "verb",
    [
        *(("export", "Jojo", "--format", format) for format in ("txt", "card", "analysis", "finetune")),
        ("card", "Jojo"),
        ("templates", "interview"),
        ("backup",),
    ],
)
def test_no_verb_writes_over_a_file_unless_told_to(demo, tmp_path, verb):
    out = tmp_path / "letter.txt"
    out.write_text("a letter")
    assert "--replace" in demo.failure(*verb, "--out", out)
    assert out.read_text() == "a letter"
    demo.json(*verb, "--out", out, "--replace")
    assert out.read_bytes() != b"a letter"


def test_a_data_set_spares_a_file_with_the_name_of_its_second(demo, tmp_path):
    (second := tmp_path / "set.validation.jsonl").write_text("a letter")
    assert second.name in demo.failure("export", "Jojo", "--format", "finetune", "--out", tmp_path / "set.jsonl")
    assert second.read_text() == "a letter" and not (tmp_path / "set.jsonl").exists()


def test_the_api_replaces_only_when_told_to_and_says_what_it_masked(demo, tmp_path):
    (out := tmp_path / "set.jsonl").write_text("a letter")
    told = []
    with agent.open_data(on_warning=told.append) as data:
        with pytest.raises(agent.Error, match="exists already"):
            data.export("Jojo", "finetune", out)
        assert data.export("Jojo", "finetune", out, replace=True).read_text("utf-8").startswith('{"messages"')
    assert "masked: " in told[-1]


def test_a_card_says_how_much_it_masked(demo, tmp_path):
    chat, out = tmp_path / "chat.txt", tmp_path / "card.json"
    lines = ["Tom: wifi password?", "Ann: marmalade", "Tom: and the pin?", "Ann: 4821"]
    chat.write_text("".join(f"12/05/2023, 14:3{n} - {line}\n" for n, line in enumerate(lines)))
    demo.json("import", chat, "--me", "Tom")
    result = demo.json("card", "Ann", "--with-messages", "--out", out)
    assert (result["masked"], result["masked_kinds"]) == (2, {"password": 1, "code": 1})
    assert "{{char}}: [password 1]" in out.read_text("utf-8")
