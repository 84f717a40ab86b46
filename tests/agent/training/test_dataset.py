import json
from datetime import date, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.chat.live_chat import LiveChat
from agent.storage.messages import Stored
from agent.training.dataset import Piece, is_theirs, pieces, split
from tests.agent.training.school import made_up_export
from tests.ui.cli.shell import Shell


def chat(*lines):
    """A line is "> mine" or "< theirs", with keys of `extra` if it is a pair; a number is hours of silence."""
    at, messages = datetime(2023, 1, 1), []
    for line in lines:
        if isinstance(line, int):
            at += timedelta(hours=line)
            continue
        text, extra = line if isinstance(line, tuple) else (line, {})
        kind = extra.pop("type", "text")
        messages.append(Stored(f"msg_{len(messages)}", text[0], text[0] == ">", text[2:], str(at), kind, extra))
    return messages


def shape(*lines, room=200):
    return [[[m.text for m in turn] for turn in piece.turns] for piece in pieces(chat(*lines), room)]


def test_a_long_gap_parts_conversations_and_bursts_stay_whole():
    assert shape("> a", "> b", "< c", "< d", "> unanswered", 5, "> e", 2, "< f") == [
        [["a", "b"], ["c", "d"]],
        [["e"], ["f"]],
    ]


def test_only_their_real_words_count():
    assert shape(
        "> look",
        ("< a forwarded joke", {"forwarded_from": "Someone"}),
        ("< from a bot", {"via_bot": "@gif"}),
        ("< pinned a message", {"type": "service"}),
        ("< ", {"type": "sticker"}),
        ("< our cat", {"type": "image"}),
        ("< made by a model", {"generated": True}),
        ("> typed into the simulation", {"simulated": True}),
        "< real",
    ) == [[["look"], ["our cat", "real"]]]


def test_duplicates_go_and_a_common_answer_stays():
    pasted = "< this long text was pasted into the chat two times over"
    found = shape("> a", "< ok", "< ok", "> b", "< ok", pasted, 9, "> c", pasted, "< so", 9, "> c", "< so")
    assert found == [[["a"], ["ok"], ["b"], ["ok", pasted[2:]]], [["c"], ["so"]]]


@settings(max_examples=60, deadline=None)
@given(st.lists(st.integers(0, 6) | st.builds(str.__add__, st.sampled_from(["> ", "< "]), st.text(max_size=70))))
def test_any_chat_gives_small_pieces_that_end_with_their_turn(lines):
    for piece in pieces(chat(*lines), 120):
        assert is_theirs(piece.messages[-1])
        assert sum(len(m.text.encode()) for m in piece.messages) <= 240


def test_the_latest_whole_conversations_are_held_out():
    every = [Piece([], conversation) for conversation in [*range(16), 16, 16, 16, 17]]
    assert [piece.conversation for piece, held_out in split(every, 12) if held_out] == [16, 16, 16, 17]
    assert [piece for piece, _ in split(every, 1)] == every


def test_a_chat_without_dates_is_still_split():
    assert [held_out for _, held_out in split([Piece([], 0)] * 20, 12)] == [False] * 18 + [True] * 2
    assert [held_out for _, held_out in split([Piece([], 0)], 12)] == [False]
    assert list(split([], 12)) == []


@pytest.fixture
def shell(capsys):
    return Shell(capsys)


def imported(shell, tmp_path, export):
    (tmp_path / "result.json").write_text(json.dumps(export))
    return shell.json("import", tmp_path / "result.json", "--no-index")[0]["id"]


def examples(path):
    with open(path, encoding="utf-8") as file:  # noqa: PTH123
        return [json.loads(line)["messages"] for line in file.read().splitlines()]


def test_the_export_is_chat_json_lines_with_a_validation_file(shell, tmp_path):
    export = made_up_export()
    del export["messages"][0]  # so they open the first conversation
    export["messages"][2]["text"] = "ring +44 7700 900123\u2028привет"
    export["messages"][-1]["text"] = "the very last word"
    persona = imported(shell, tmp_path, export)
    done = shell.json("export", persona, "--format", "finetune", "--out", tmp_path / "set.jsonl")
    assert done["validation"] == str(tmp_path / "set.validation.jsonl")
    training, validation = examples(done["path"]), examples(done["validation"])
    assert (len(training), len(validation)) == (23, 3)
    for messages in training + validation:
        roles = [message["role"] for message in messages]
        assert roles == ["system"] + ["user", "assistant"] * (len(roles) // 2)
    assert training[0][0]["content"] == "You are Morag Tull, in a chat with Tom Reyl."
    assert training[0][2]["content"] == "ring [phone 1]\u2028привет"
    assert validation[-1][-1]["content"] == "the very last word"


def test_the_export_keeps_to_the_cut_off_and_leaves_the_simulation_out(school, shell, tmp_path):
    persona = school.enrol()
    persona.as_of = date(2022, 3, 4)
    LiveChat(persona.store).send("typed today")
    done = shell.json("export", persona.id, "--format", "finetune", "--out", tmp_path / "set.jsonl")
    every = examples(done["path"]) + examples(done["validation"])
    assert (len(every), "typed today" in str(every)) == (4, False)
    assert "only 3 examples" in done["warnings"][0]


def test_a_made_persona_has_no_data_set(shell, tmp_path):
    persona = shell.json("create", "Ada", "--prompt", "A lighthouse keeper.")["id"]
    assert "no real answers" in shell.failure("export", persona, "--format", "finetune", "--out", tmp_path / "a.jsonl")
    assert not list(tmp_path.glob("*.jsonl"))
