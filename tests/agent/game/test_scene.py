import json

import pytest

from agent.game.scene import read_scene, read_scene_file, sample


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_scene_is_read_in_any_encoding(tmp_path, encoding):
    data = sample() | {"scene": "Дача"}
    (tmp_path / "scene.json").write_text(json.dumps(data, ensure_ascii=False), encoding)
    assert read_scene_file(tmp_path / "scene.json") == read_scene(data)
