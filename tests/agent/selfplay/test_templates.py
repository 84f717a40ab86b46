import re

import pytest

from agent.operations.steps.deleting import delete_template
from agent.selfplay.templates import TemplateError, Templates, checked, filled, read_template
from agent.storage.data_dir import DataDir
from ingest.common.folders import PROJECT

GOOD = re.search(r"```toml\n(.*?)```", (PROJECT / "docs/reference/file-formats.md").read_text("utf-8"), re.DOTALL)[1]


def test_the_apps_own_are_sound(tmp_path):
    problems = []
    assert len(Templates(tmp_path).all(problems)) >= 10
    assert not problems
    assert Templates(tmp_path).find("Teacher and pupil").name == "teacher-and-pupil"


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ('role = "buyer"', "", "second.role"),
        ('"At the market"', "7", "title"),
        ("scene =", "scenery =", "scenery"),
        ("{topic}", "{price}", "scene"),
        ("praises", "praises " * 100, "first.instructions"),
        ("[first]", "[first", "line 6"),
    ],
)
def test_a_faulty_one_is_refused_with_the_field_named(tmp_path, old, new, named):
    (tmp_path / "market.toml").write_text(GOOD.replace(old, new), "utf-8")
    with pytest.raises(TemplateError, match=named):
        read_template(tmp_path / "market.toml")


def test_own_ones_keep_any_text_and_overwrite_nothing(tmp_path):
    templates = Templates(tmp_path)
    fields = templates.find("debate").fields | {"scene": 'Спор «"да"» \\ بحث 🙂 \x7f'}
    assert templates.add(checked(fields)).name == "debate-2"
    assert templates.find("debate-2").fields == fields
    assert templates.add(checked(fields | {"title": "../CON"})).name == "con-template"


def test_an_edit_hides_the_apps_own_until_it_is_deleted(tmp_path):
    templates = Templates(tmp_path)
    original = templates.find("debate")
    templates.save(checked(original.fields | {"title": "Quarrel"}, "debate"))
    assert templates.find("debate").title == "Quarrel"
    delete_template(DataDir(tmp_path), templates.find("debate"))
    assert templates.find("debate") == original
    with pytest.raises(TemplateError, match="only your own"):
        delete_template(DataDir(tmp_path), original)


def test_a_topic_stays_text():
    assert filled("{name} on {topic}", name="Ann", topic="{name} {0}") == "Ann on {name} {0}"
