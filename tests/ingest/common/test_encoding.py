import sys

import pytest

from ingest.common.encoding import decode_text, detect_encoding, storable

RUSSIAN = "Аня: привет, ты уже дома?\nБоря: ещё нет, буду через час\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((RUSSIAN, each) for each in ("koi8-r", "cp1251", "utf-8", "utf-8-sig", "utf-32")),
        *((text, each) for text in (RUSSIAN, '{"text": "hi"}\n') for each in ("utf-16", "utf-16-le", "utf-16-be")),
        # In UTF-16, two bytes of each of these hearts are a sound letter of UTF-8.
        *((text + "💕💖💙\n", each) for text in (RUSSIAN, "Ann: hi ") for each in ("utf-16", "utf-16-le")),
        ("Аня: привет\nБоб: пока\n", "koi8-r"),
        ("Аня: да\nБоб: нет\n", "cp1251"),
        ("علي: سلام\nرضا: خوبم\n", "cp1256"),
        ("Ann: café?\nBo: ok\n", "cp1252"),
        ("花子: こんにちは\n", "iso2022_jp"),
        ('<meta charset="windows-1251">привет', "utf-8"),
        ("é", "utf-8"),
        ("a +AGE- b ~{ab~}", "utf-8"),
        ("", "utf-8"),
    ],
)
def test_text_comes_back_as_it_was_saved(text, encoding):
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("text", [RUSSIAN, "KEY=value\r\n", ""])
def test_sound_utf8_needs_no_detector(text, encoding, monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    assert decode_text(text.encode(encoding)) == text


def test_utf8_that_is_cut_inside_a_letter_loses_only_that_letter():
    assert decode_text("Mira: привет\nTheo: пока".encode()[:-1]) == "Mira: привет\nTheo: пок\ufffd"


def test_letters_far_into_a_file_count():
    text = "plain words\n" * 30_000 + RUSSIAN
    assert decode_text(text.encode()) == text


@pytest.mark.parametrize("data", [b"", b"KEY=value\n"])
def test_plain_text_is_utf8_so_that_any_letter_can_be_added(data):
    assert detect_encoding(data) == "utf-8"


@pytest.mark.parametrize("end", [b"\xd0", b"\xff"], ids=["cut letter", "stray byte"])
def test_damage_leaves_no_byte_order_mark_in_the_text(end):
    assert decode_text("привет".encode("utf-8-sig") + end) == "привет\ufffd"


def test_only_half_of_a_character_is_replaced_for_storing():
    assert storable("да 💕 \ud83d") == "да 💕 ?"
