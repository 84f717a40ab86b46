import re
import shutil
from string import Formatter

import pytest
from PySide6.QtCore import QTranslator

from tools import translate
from tools.translate import isolated, read, release, sources, translations, update
from ui.window.look.plain import right_to_left

MEND = "run `python -m tools.translate`; see docs/contributing/languages.md"
each_language = pytest.mark.parametrize("path", translations().values(), ids=list(translations()))


@pytest.fixture(scope="module")
def keys():
    return sources()


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def loaded(path):
    translator = QTranslator()
    assert translator.load(str(path))
    return translator


@each_language
def test_every_text_is_translated_and_no_other(keys, path):
    assert read(path).keys() ^ keys == set(), MEND


@each_language
def test_translations_keep_their_placeholders(path):
    pairs = read(path).items()
    assert [text for (_, text), words in pairs if placeholders(text) != placeholders(words)] == []


@each_language
def test_the_compiled_file_says_the_same(path):
    translator, expected = loaded(path.with_suffix(".qm")), read(path)
    assert {key: translator.translate(*key) for key in expected} == expected, MEND


def test_persian_has_its_own_letters_and_runs_from_the_right():
    for words in read(translations()["fa"]).values():
        assert not re.search("[يكة]|\\bن?می [آ-ی]| ها\\b", words)
        assert words == isolated(words)


def test_values_are_isolated_once_and_a_latin_word_does_not_set_the_direction():
    assert isolated(isolated("در {path}")) == "در \u2068{path}\u2069"
    assert right_to_left(isolated("Chroma کار نمی‌کند"))
    assert isolated("OpenAI") == "OpenAI"


def test_every_way_of_writing_a_text_is_found(tmp_path):
    (tmp_path / "agent").mkdir()
    (tmp_path / "agent" / "sample.py").write_text(
        "class Late(Slow): pass\n"
        "class Slow(errors.UserError): pass\n"
        "class Pane:\n"
        "    def fill(self):\n"
        "        return f\"{self.tr('Inside')}\", self.tr('On' if on else 'Off'), painter.translate(0, 1)\n"
        "QCoreApplication.translate('List', 'Joined ' 'up')\n"
        "Phrase('Skipped {name}.', name='x'), Late('Too late.'), ValueError('a bug')\n"
    )
    found = sources(tmp_path)
    assert {("Avatar", "Hair colour"), ("Avatar", "Dark brown"), ("Avatar", "Joy")} <= found
    assert {key for key in found if key[0] != "Avatar"} == {
        ("Pane", "Inside"),
        ("Pane", "On"),
        ("Pane", "Off"),
        ("List", "Joined up"),
        ("core", "Skipped {name}."),
        ("core", "Too late."),
    }


def test_updating_keeps_reuses_adds_and_drops(tmp_path):
    path = tmp_path / "ru" / "window.ts"
    path.parent.mkdir()
    update(path, {("A", "Reply"), ("A", "Gone")}, {"Reply": "Ответить", "Gone": "Нет"})
    keys = {("A", "Reply"), ("B", "Reply"), ("C", "Reply"), ("A", "<b> & co"), ("A", "New")}
    assert update(path, keys, {"C|Reply": "Ответ", "<b> & co": "<b> & ко"}) == ["New"]
    assert read(path) == {
        ("A", "Reply"): "Ответить",
        ("B", "Reply"): "Ответить",
        ("C", "Reply"): "Ответ",
        ("A", "<b> & co"): "<b> & ко",
    }
    release(path)
    assert loaded(path.with_suffix(".qm")).translate("C", "Reply") == "Ответ"


def test_the_command_lists_what_is_missing_and_takes_it_back_filled_in(tmp_path, monkeypatch, capsys):
    folder = shutil.copytree(translations()["ru"].parent, tmp_path / "ru")
    monkeypatch.setattr(translate, "LANGUAGES", tmp_path)
    monkeypatch.setattr(translate, "sources", lambda: {("A", "Cancel"), ("A", "A plum")})
    assert translate.main([]) == 1
    (tmp_path / "new.json").write_text(capsys.readouterr().out.replace('""', '"Слива"'), "utf-8")
    assert translate.main([str(tmp_path / "new.json")]) == 0
    assert read(folder / "window.ts") == {("A", "Cancel"): "Отмена", ("A", "A plum"): "Слива"}


@pytest.mark.parametrize(
    ("code", "given", "stored"),
    [("de", "Hallo {name}", "Hallo {name}"), ("he", "שלום {name}", "שלום \u2068{name}\u2069")],
)
def test_a_new_language_gets_its_folder_and_is_kept_up_from_then_on(tmp_path, monkeypatch, capsys, code, given, stored):
    monkeypatch.setattr(translate, "LANGUAGES", tmp_path)
    monkeypatch.setattr(translate, "sources", lambda: {("A", "Hello {name}")})
    assert translate.main(["--new", code]) == 1
    (tmp_path / "new.json").write_text(capsys.readouterr().out.replace('""', f'"{given}"'), "utf-8")
    assert translate.main([str(tmp_path / "new.json")]) == 0
    assert loaded(tmp_path / code / "window.qm").translate("A", "Hello {name}") == stored


@pytest.mark.parametrize("code", ["en", "xx", "german", "pt_BR"])
def test_a_wrong_code_makes_no_folder(tmp_path, monkeypatch, code):
    monkeypatch.setattr(translate, "LANGUAGES", tmp_path)
    with pytest.raises(SystemExit):
        translate.main(["--new", code])
    assert not (tmp_path / code).exists()
