import re
import shutil

import pytest
from PySide6.QtCore import QLocale, QPoint
from PySide6.QtWidgets import QLineEdit, QWidget

from ingest.common import languages
from ingest.common.phrases import Phrase
from ui.window.language import interface_languages, language_name, own_name, use_language
from ui.window.models.preferences import Preferences
from ui.window.phrases import said
from ui.window.selfplay.starting import offer_selfplay


@pytest.fixture(autouse=True)
def english_afterwards(qapp):
    locale = QLocale()
    yield
    use_language("en")
    QLocale.setDefault(locale)


def bare(text):
    return re.sub("[\u200f\u2066-\u2069]", "", text)


@pytest.mark.parametrize(
    ("code", "welcome", "failure", "mirrored"),
    [
        ("es", "Trae un chat con alguien a quien extrañas", "chat.zip es un zip dañado", False),
        ("ru", "Добавьте переписку с тем, по кому скучаете", "Архив chat.zip повреждён", False),
        ("fa", "گفتگو با کسی را بیاورید که دلتنگش هستید", "فایل فشردهٔ chat.zip آسیب‌دیده", True),
    ],
)
def test_the_window_and_the_errors_from_below_speak_the_language(desk, code, welcome, failure, mirrored):
    use_language(code)
    desk.launch()
    assert welcome in desk.words()
    assert (desk.listing.mapTo(desk.window, QPoint()).x() > desk.window.width() / 2) == mirrored
    desk.drop(desk.write("PK\x03\x04 and no more", "chat.zip"))
    desk.until(lambda: failure in bare(desk.words()))


def test_spanish_is_offered_in_settings_and_takes_effect_at_once(desk):
    desk.launch()
    desk.page.open_settings().show_appearance()
    desk.choose("Language", "Español")
    desk.until(lambda: desk.button("Idioma"))
    assert "Las traducciones las hizo un modelo de lenguaje." in desk.words()
    assert Preferences.load(desk.home.folder).language == "es"


def test_a_folder_with_a_translation_is_all_that_a_language_needs(monkeypatch, tmp_path):
    (tmp_path / "it").mkdir()
    (tmp_path / "de").mkdir()
    shutil.copy(languages.LANGUAGES / "es" / "window.qm", tmp_path / "it")
    monkeypatch.setattr(languages, "LANGUAGES", tmp_path)
    languages.language_files.cache_clear()
    try:
        assert [own_name(code) for code in interface_languages()[1:]] == ["Italiano"]
        use_language("it")
        assert said(Phrase("Built-in model")) == "Modelo integrado"
    finally:
        monkeypatch.undo()
        languages.language_files.cache_clear()


def test_role_templates_are_offered_in_the_language(talk):
    use_language("ru")
    offer_selfplay(talk.services, talk.window)
    talk.choose("Роли", "Дебаты")
    assert "Кто начинает: сторона «за»" in talk.words()
    assert "За и против, с уважением друг к другу." in talk.words()


def test_a_number_can_be_typed_in_persian_digits(desk):
    use_language("fa")
    desk.launch()
    fields = desk.page.open_settings().findChildren(QLineEdit)
    field = next(each for each in fields if each.accessibleName() == "اندازهٔ زمینه")
    field.selectAll()
    field.insert("۸۱۹۲")
    desk.click("ذخیره")
    assert desk.services.settings.current.context_tokens == 8192


@pytest.mark.parametrize(
    ("system", "words"), [("ru_KZ", "Встроенная модель"), ("es_MX", "Modelo integrado"), ("de_DE", "Built-in model")]
)
def test_the_system_chooses_unless_the_user_has(monkeypatch, system, words):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    use_language("")
    assert said(Phrase("Built-in model")) == words


def test_a_subclass_finds_the_words_of_its_parent():
    class AppearancePage(QWidget):
        pass

    class Special(AppearancePage):
        pass

    use_language("ru")
    assert Special().tr("Language") == "Язык"


def test_persian_amounts_have_persian_digits_and_a_port_keeps_its_own():
    use_language("fa")
    assert bare(said(Phrase("{count} min", count=15))) == "۱۵ دقیقه"
    port = Phrase("{port} is not a port; choose one from 1024 to 65535, or 0 for any free one.", port=70000)
    assert bare(said(port)).startswith("70000 پورت")


def test_a_phrase_inside_a_phrase_is_translated_and_other_text_is_not():
    use_language("ru")
    assert said(Phrase("Reading {name}", name=Phrase("The pasted text"))) == "Читаем: Вставленный текст"
    assert said(Phrase("Reading {name}", name="The pasted text")) == "Читаем: The pasted text"


def test_languages_are_named_in_english_only_in_the_english_interface():
    use_language("en")
    assert language_name("ru") == "Russian"
    use_language("fa")
    assert [language_name(code) for code in ("fa", "ru", "en")] == ["فارسی", "Русский", "English"]
    use_language("es")
    assert [language_name(code) for code in ("es", "en")] == ["Español", "English"]


@pytest.mark.parametrize(("code", "empty_side"), [("en", "left"), ("fa", "right")])
def test_the_caret_starts_where_the_language_does_and_then_follows_the_text(desk, code, empty_side):
    use_language(code)
    desk.seed("Ilse Brandt")
    desk.launch(start=False)
    desk.stand_ins |= {"WarmUp": lambda *_: None, "FindNeeds": desk.no_needs, "SearchChats": lambda *_: []}
    desk.open("Ilse Brandt")
    for field in (desk.editor, desk.columns.chats.field):
        for text, side in (("", empty_side), ("hi", "left"), ("سلام", "right"), ("", empty_side)):
            field.setText(text)
            field.repaint()  # a line edit scrolls its text into place as it paints
            assert ("right" if field.cursorRect().x() > field.width() / 2 else "left") == side
