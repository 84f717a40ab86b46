from contextlib import closing

import pytest

from agent.persona.mood import Mood
from agent.selfplay.plan import Plan, Side
from agent.selfplay.play import Summary, Turn
from agent.selfplay.plays import SelfPlays
from agent.storage.data_dir import DataDir
from ingest.message import Message
from tests.checked import checked


@pytest.mark.parametrize(("path", "copies"), [("media/duck.png", [b"duck"]), ("../diary.txt", [])])
def test_a_sticker_is_copied_only_from_the_speakers_own_folder(tmp_path, path, copies):
    (tmp_path / "speaker/media").mkdir(parents=True)
    (tmp_path / "speaker/media/duck.png").write_bytes(b"duck")
    (tmp_path / "diary.txt").write_bytes(b"private")
    sticker, moods = checked(Message("", "Ann", False, "", None, "sticker", {"path": path})), (Mood(), Mood())
    with closing(SelfPlays(DataDir(tmp_path / "home"))) as plays:
        play = plays.create(Plan((Side("p1", "Ann"), Side("p2", "Bo")), "ducks", 2), moods)
        (stored,) = play.add(Turn(0, [sticker], moods, Summary(), None, tmp_path / "speaker"))
        assert [file.read_bytes() for file in play.store.folder.glob("media/*")] == copies
        assert ("path" in stored.extra) == bool(copies)
