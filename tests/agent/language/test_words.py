import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.language.words import content_words, index_text, stop_words, words


@pytest.mark.parametrize(
    "forms",
    [
        "run running RUNS",
        "Nora nora's Nora’s",
        "café cafe ｃａｆｅ",
        "so sooooo",
        "Москва Москву МОСКВЕ",
        "ёлка елки",
        "щенок щенка щенками",
        "کتاب كتاب کتاب‌ها کتابها کتاب‌هایم کتابم",
        "علی علي",
        "می‌روم میروم",
        "خانه خونه خانه‌ام",
        "123 ۱۲۳ ١٢٣",
        "饺子 餃子",
        "👍 👍🏽",
        "❤ ❤️",
    ],
)
def test_forms_of_a_word_share_their_tokens(forms):
    [tokens] = {index_text(form) for form in forms.split()}
    assert tokens


def test_scripts_without_spaces_split_into_characters():
    assert words("去北京, iPhone手机😀x ไป") == ["去", "北", "京", "iphone", "手", "机", "😀", "x", "ไ", "ป"]


def test_vowel_signs_stay_in_their_word():
    assert words("नमस्ते दोस्त।") == ["नमस्ते", "दोस्त"]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Didn't you like the trains?", "like train"),
        ("А где её кошка?", "кошка"),
        ("این از کتاب", "کتاب"),
        ("我的猫", "猫"),
    ],
)
def test_content_words_leave_out_stop_words(text, kept):
    assert content_words(text) == index_text(kept).split()


def test_stop_words_are_spelt_as_tokens():
    assert [word for word in stop_words() if words(word) != [word]] == []


@given(st.text(st.characters()))
@settings(deadline=None)
def test_tokens_hold_nothing_that_fts5_would_cut_at(text):
    indexed = index_text(text)
    assert all(letter.isalnum() or letter == " " or not letter.isascii() for letter in indexed)
    assert indexed.encode().decode() == indexed
