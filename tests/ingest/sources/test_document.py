import json

import pytest

from ingest.reading import read
from tests.ingest.exports import block, chat_in, column, entry, export, page, save

WORDS = {
    "cp1251": ["Привет, ты уже дома?", "Ещё нет, буду через час"],
    "koi8-r": ["Привет, ты уже дома?", "Ещё нет, буду через час"],
    "cp932": ["もう家に着きましたか？", "まだです、あと一時間かかります。コーヒー"],
    "cp1252": ["Tu es déjà à la maison ?", "Non, ça prendra une heure – désolé"],
    "cp1256": ["سلام، رسيدي خونه؟", "نه هنوز، يك ساعت ديگه"],
    "cp1250": ["Cześć, jesteś już w domu?", "Jeszcze nie, będę za godzinę"],
}
LINE = "Mira: привет\nTheo: пока\n"


@pytest.mark.parametrize("encoding", [*WORDS, "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("form", ["json", "html", "text"])
def test_encodings_and_line_endings_change_nothing(tmp_path, encoding, form):
    words = WORDS.get(encoding, WORDS["cp1251"])
    source = {
        "json": json.dumps(export(*map(entry, (1, 2), words)), ensure_ascii=False, indent=1),
        "html": page(*map(block, (1, 2), words)),
        "text": "".join(f"19/03/2025, 14:05 - Mira: {text}\n" for text in words),
    }[form]
    chat = chat_in(tmp_path, source.replace("\n", "\r\n").encode(encoding), "misnamed.dat")
    assert column(chat, "text") == words


@pytest.mark.parametrize(
    ("content", "last"),
    [
        (LINE.encode()[:-2], "пок\ufffd"),
        (LINE.encode() + bytes(4000), "пока"),
        (LINE.encode() * 200 + b"Mira: \xff", "\ufffd"),
        (("Mira: hello\nTheo: bye\n" * 4000 + LINE * 3).encode("cp1251"), "пока"),
    ],
    ids=["cut", "zeros", "stray byte", "late code page"],
)
def test_the_end_of_a_file_is_read_rightly(tmp_path, content, last):
    assert column(chat_in(tmp_path, content), "text")[-1] == last


def test_one_broken_byte_leaves_the_file_utf8(tmp_path):
    chat = chat_in(tmp_path, "Mira: привет\nTheo: пока ".encode() + b"\xff")
    assert column(chat, "text") == ["привет", "пока \ufffd"]


def test_a_guessed_encoding_is_reported(tmp_path):
    (warning,) = read([save(tmp_path / "a.txt", LINE.encode("koi8-r"))]).warnings
    assert warning.startswith("a.txt is not sound UTF-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le"])
def test_unicode_needs_no_warning(tmp_path, encoding):
    assert read([save(tmp_path / "a.txt", LINE.encode(encoding))]).warnings == []
