import pytest

from ingest.common.errors import ReadError
from ingest.reading import read
from tests.ingest.exports import entry, export, save

NOISE = bytes(range(256))
DATABASE = b"SQLite format 3\0\x10\0\1\1" + bytes(80)
META_PAGE = '<html><body><div class="pam _a6-g"><div>Mira</div><div>hi</div></div></body></html>'


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("msgstore.db.crypt15", NOISE, "encrypted WhatsApp backup"),
        ("signal-2025-03-19-14-05-33.backup", NOISE, "Signal's encrypted"),
        ("key_datas", b"TDF$" + NOISE, "Telegram Desktop's own"),
        ("a.sqlite", DATABASE + b"CREATE TABLE ZWACHATSESSION", "WhatsApp's own database"),
        ("chat.db", DATABASE + b"CREATE TABLE chat_message_join", "Apple's Messages"),
        ("a.db", DATABASE, "own database"),
        ("a.txt", b"%PDF-1.7\nTitle: a\nTitle: b", "a PDF"),
        ("a.zip", b"Rar!\x1a\x07\1\0" + NOISE, "not a zip"),
        ("a.7z", b"7z\xbc\xaf\x27\x1c" + NOISE, "not a zip"),
        ("a.xlsx", b"PK\3\4" + NOISE, "spreadsheet"),
        ("a.doc", b"\xd0\xcf\x11\xe0" + NOISE, "formatted document"),
        ("a.opus", b"OggS\0\2" + NOISE, "a recording"),
        ("message_1.html", META_PAGE, "format set to JSON"),
        ("a.html", "<html><body>plums</body></html>", "web page"),
        ("a.json", {"about": "plums"}, "not a chat in any known layout"),
        ("a.json", {"messages": [{"role": "user", "content": "hi"}]}, "not a chat in any known layout"),
        ("a.bin", NOISE, "holds no chat"),
    ],
)
@pytest.mark.parametrize("chosen", [True, False])
def test_a_file_gets_its_own_cause(tmp_path, name, content, cause, chosen):
    path = save(tmp_path / name, content)
    with pytest.raises(ReadError, match=cause) as raised:
        read([path if chosen else tmp_path])
    assert "Telegram" not in str(raised.value) or "Telegram" in cause


def test_the_photos_of_an_unread_export_are_no_screenshots(tmp_path):
    save(tmp_path / "files" / "logo.png", b"\x89PNG\r\n\x1a\n")
    for name in ("mira", "olga"):
        save(tmp_path / "inbox" / name / "message_1.html", META_PAGE)
    save(tmp_path / "telegram" / "result.json", export(entry(1)))
    assert [warning.values for warning in read([tmp_path]).warnings] == [
        {"name": "message_1.html"},
        {"count": 2, "names": "message_1.html, logo.png"},
    ]
