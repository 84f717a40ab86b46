"""What was generated stays generated when an export is imported again."""

import pytest

from agent.importing.importer import import_files
from ingest.common.errors import ReadError
from ingest.reading import read_text
from tests.agent.exports.shelf import AWKWARD, ME, THEM, said

READABLE = ["json", "csv", "telegram", "txt", "md"]


def gist(messages):
    return [(m.sender, m.mine, m.text, m.timestamp, m.type, m.simulated, m.generated, m.own_words) for m in messages]


@pytest.mark.parametrize("part", ["all", "real", "simulated"])
@pytest.mark.parametrize("format", READABLE)
def test_a_chat_comes_back_as_it_was(shelf, format, part):
    store = shelf.full()
    wanted = [m for m in store.messages.all() if part == "all" or m.simulated == (part == "simulated")]
    assert gist(shelf.imported(shelf.export(store, format, part))) == gist(wanted)


@pytest.mark.parametrize("format", READABLE)
def test_importing_into_the_same_persona_doubles_nothing(shelf, format):
    store = shelf.full()
    before = gist(store.messages.all())
    (result,) = import_files(shelf.personas, [shelf.export(store, format)])
    assert (result.id, result.added, gist(store.messages.all())) == (store.id, 0, before)


@pytest.mark.parametrize("format", READABLE)
def test_a_selfplay_never_becomes_real_words(shelf, format):
    back = shelf.imported(shelf.export(shelf.selfplay(), format))
    assert [(m.generated, m.simulated, m.own_words) for m in back] == [(True, True, False)] * 4 + [(False, True, False)]


@pytest.mark.parametrize("format", READABLE)
def test_undated_messages_and_names_that_look_like_marks_come_back(shelf, format):
    messages = [said("first", True, None), said("second", False, None)]
    for message in messages:
        message.sender = "*Sam* · AI] (AI)"
    store = shelf.persona(messages, name=messages[0].sender)
    assert gist(shelf.imported(shelf.export(store, format))) == gist(messages)


@pytest.mark.parametrize("format", ["txt", "md"])
def test_a_pasted_piece_keeps_its_marks(shelf, format):
    text = shelf.text(shelf.full(), format)
    (chat,) = read_text(text[text.index("you there?") :]).chats
    assert [(m.text, m.generated) for m in chat.messages] == [(t, True) for t in ("I am a machine's line", *AWKWARD)]
    assert "you there?" in chat.warnings[0]


@pytest.mark.parametrize("format", ["html", "analysis"])
def test_pages_are_refused_rather_than_misread(shelf, format):
    with pytest.raises(ReadError, match="for reading"):
        shelf.imported(shelf.export(shelf.full(), format))


@pytest.mark.parametrize(
    "copied",
    [
        f"{ME}, [1 June 2025, 20:00]\nhello\n\n{THEM} (AI), [1 June 2025, 20:01]\nhello, heron",
        f"2025-06-01 20:00:00  {ME}: hello\n2025-06-01 20:01:00  {THEM} (AI, a quote): hello, heron",
    ],
    ids=["window", "history"],
)
def test_messages_copied_from_the_app_keep_their_marks(copied):
    (chat,) = read_text(copied).chats
    assert [(m.sender, m.generated) for m in chat.messages] == [(ME, False), (THEM, True)]
