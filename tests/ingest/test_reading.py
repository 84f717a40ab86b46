import json
import os
import pickle
import unicodedata
import zipfile

import pytest

from ingest import limits, screenshots
from ingest.chat import Chat
from ingest.common.errors import Cancelled, ReadError
from ingest.reading import read
from ingest.sources.files import Folder
from tests.ingest.exports import OLGA, account, block, column, entry, export, page, save

PNG = b"\x89PNG\r\n\x1a\n" + bytes(20)


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


@pytest.fixture
def pictures(monkeypatch):
    """The names of the images that were sent to OCR."""
    seen = []

    def fake(images, report, fetch):
        seen.append([name for name, _ in images])
        return Chat("Seen", [], [])

    monkeypatch.setattr(screenshots, "read_screenshots", fake)
    return seen


def test_a_bad_file_is_named_and_the_rest_goes_in(tmp_path):
    save(tmp_path / "good/result.json", export(entry(1)))
    save(tmp_path / "empty.json", "")
    save(tmp_path / "song.mp3", b"ID3\0\0\0\xff\xfe")
    save(tmp_path / "torn.zip", b"PK\x03\x04 torn")
    reading = read([tmp_path, tmp_path / "gone.json"])
    assert len(reading.chats) == 1
    assert all(name in " ".join(reading.warnings) for name in ("empty.json", "song.mp3", "torn.zip", "gone.json"))


@pytest.mark.parametrize(("content", "words"), [("", "empty"), (b"\0\1\2", "no chat"), (None, "not found")])
def test_nothing_readable_is_one_sentence(tmp_path, content, words):
    if content is not None:
        save(tmp_path / "a.json", content)
    with pytest.raises(ReadError, match=words):
        read([tmp_path / "a.json"])


def test_a_file_given_twice_is_read_once(tmp_path):
    path = save(tmp_path / "result.json", export(entry(1)))
    assert len(read([path, tmp_path, path]).chats) == 1


def test_an_exports_own_files_are_neither_chats_nor_screenshots(tmp_path, pictures):
    save(tmp_path / "tg/result.json", export(entry(1)))
    save(tmp_path / "tg/photos/a.png", PNG)
    save(tmp_path / "tg/files/sent.json", export(entry(9)))
    lines = [f"3/19/25, 14:05 - Mira: {name} (file attached)\n" for name in ("b.png", "a log.txt")]
    save(tmp_path / "wa/WhatsApp Chat with Mira.txt", "".join(lines))
    save(tmp_path / "wa/a log.txt", "A: x\nB: y")
    for name in ("wa/b.png", "shot 10.png", "shot 2.png", "more/shot.png"):
        save(tmp_path / name, PNG)
    reading = read([tmp_path, tmp_path / "tg/photos"])
    assert [chat.format for chat in reading.chats] == ["telegram-json", "whatsapp", "screenshots"]
    assert pictures == [["shot 2.png", "shot 10.png", "shot.png"]]
    assert reading.chats[-1].needs_review
    assert reading.warnings == []


def test_photos_are_not_screenshots_beside_a_broken_export_or_in_a_folder_called_chats(tmp_path, pictures):
    save(tmp_path / "broken/result.json", '{"messages": [{')
    save(tmp_path / "chats/Mira/messages.html", page(block(1)))
    for folder in ("broken", "chats/Mira"):
        save(tmp_path / folder / "photos/a.png", PNG)
    (chat,) = read([tmp_path]).chats
    assert (pictures, chat.files.size("photos/a.png")) == ([], len(PNG))


def test_a_zip_is_read_in_place_with_its_media(tmp_path, pictures):
    files = {
        "_chat.txt": "[19.03.25, 14:05:33] Theo: a\n[19.03.25, 14:06:00] Mira: <attached: 00000001-PHOTO-1.png>",
        "__MACOSX/._chat.txt": b"\0\5",
        "00000001-PHOTO-1.png": PNG,
        "../outside.txt": "A: x\nB: y",
    }
    (chat,) = read([zipped(tmp_path / "WhatsApp Chat - Mira.zip", files)]).chats
    chat = pickle.loads(pickle.dumps(chat))
    assert (chat.partner.name, pictures) == ("Mira", [])
    with chat.files.open(column(chat, "path")[1]) as stream:
        assert stream.read() == PNG
    chat.files.close()


def test_a_zip_that_unpacks_to_too_much_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PACKING_GRACE", 1000)
    with pytest.raises(ReadError, match="unpacks"):
        read([zipped(tmp_path / "a.zip", {"result.json": " " * 2_000_000})])


def test_a_link_out_of_the_export_is_not_followed(tmp_path):
    secret = save(tmp_path / "secret.txt", "A: x\nB: y")
    save(tmp_path / "export/result.json", export(entry(1)))
    try:
        (tmp_path / "export/link.txt").symlink_to(secret)
    except OSError:
        pytest.skip("links can't be made here")
    assert len(read([tmp_path / "export"]).chats) == 1
    with pytest.raises(FileNotFoundError):
        Folder(tmp_path / "export").open("link.txt")


def test_reading_can_be_cancelled(tmp_path):
    def cancel(stage, done, total):
        raise Cancelled

    with pytest.raises(Cancelled):
        read([save(tmp_path / "result.json", export(entry(1)))], report=cancel)


def test_a_folder_that_may_not_be_opened_is_named(tmp_path, monkeypatch):
    def scandir(path, opening=os.scandir):
        if str(path).endswith("2019"):
            raise PermissionError(13, "Permission denied", path)
        return opening(path)

    for year in ("2018", "2019"):
        save(tmp_path / year / "result.json", export(entry(1)))
    monkeypatch.setattr(os, "scandir", scandir)
    assert [warning.split(";")[0] for warning in read([tmp_path]).warnings] == ["2019 may not be opened"]
    with pytest.raises(ReadError, match="2019 may not be opened"):
        read([tmp_path / "2019"])


def test_a_linked_folder_and_a_file_left_in_icloud_are_named(tmp_path):
    save(tmp_path / "raw/result.json", export(entry(1)))
    save(tmp_path / "raw/.older.json.icloud", b"bplist00\0\0")
    try:
        (tmp_path / "raw/linked").symlink_to(save(tmp_path / "far/a.txt", "A: x\nB: y").parent, True)
    except OSError:
        pytest.skip("links can't be made here")
    assert [warning.values["names"] for warning in read([tmp_path / "raw"]).warnings] == [".older.json.icloud, linked"]


def test_a_colon_in_a_files_name_is_no_address(tmp_path):
    (chat,) = read([zipped(tmp_path / "a.zip", {"Mum: 2019.txt": "Mira: a\nTheo: b"})]).chats
    assert chat.source == "Mum: 2019.txt"


@pytest.mark.parametrize("packing", ["decomposed folder", "decomposed zip", "cp866"])
def test_media_is_found_under_the_name_that_another_system_gave_it(tmp_path, pictures, packing):
    files = {"WhatsApp Chat with Андрей.txt": "3/19/25, 14:05 - Андрей: мой.png (file attached)", "мой.png": PNG}
    files = {unicodedata.normalize("NFD", name): content for name, content in files.items()}
    path = tmp_path / "a.zip"
    if packing == "cp866":
        zipped(path, {"result.json": json.dumps(export(entry(1, file="files/мой.png"))), "files/NAM.png": PNG})
        save(path, path.read_bytes().replace(b"files/NAM", "files/мой".encode("cp866")))
    elif packing == "decomposed zip":
        zipped(path, files)
    else:
        path = tmp_path / "a"
        for name, content in files.items():
            save(path / name, content)
    (chat,) = read([path]).chats
    assert (chat.files.size(column(chat, "path")[0]), pictures) == (len(PNG), [])
    assert chat.name == ("Mira" if packing == "cp866" else "Андрей")
    chat.files.close()


def test_a_cut_off_account_is_reported_whichever_chat_is_imported(tmp_path):
    choir = export(entry(2, by=OLGA), entry(3, "half"), name="Choir", type="private_group")
    source = json.dumps(account(export(entry(1)), choir))
    (warning,) = read([save(tmp_path / "result.json", source[: source.index("half")])]).warnings
    assert warning.values == {"name": "result.json", "chat": "Choir"}


def test_a_word_processors_file_is_refused_with_the_way_out(tmp_path):
    for path in (save(tmp_path / "a.rtf", r"{\rtf1 Mira: a\par}"), zipped(tmp_path / "a.docx", {"a.xml": "<a/>"})):
        with pytest.raises(ReadError, match="plain text"):
            read([path])


def test_a_zip_is_let_go_when_reading_is_cancelled(tmp_path, monkeypatch):
    def cancel(stage, done, total):
        if stage.endswith("b.txt"):
            raise Cancelled

    path = zipped(tmp_path / "a.zip", dict.fromkeys(["a.txt", "b.txt"], "Mira: a\nTheo: b"))
    opened, opening = [], zipfile.ZipFile
    monkeypatch.setattr(zipfile, "ZipFile", lambda path: opened.append(opening(path)) or opened[-1])
    with pytest.raises(Cancelled):
        read([path], report=cancel)
    assert {archive.fp for archive in opened} == {None}
