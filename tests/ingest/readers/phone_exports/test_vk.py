import pytest

from ingest.common.errors import ReadError
from ingest.reading import read
from tests.ingest.exports import chat_in, column, save
from tests.ingest.readers.phone_exports.results import said, sides, zipped

ODA = '<a href="https://vk.ru/id41">Ода Берг</a>'


def block(number, text, who=ODA, more="", when="3 фев 2023 в 8:00:05"):
    return (
        f'<div class="item"><div class="message" data-id="{number}">\n'
        f'<div class="message__header">{who}, {when}</div>\n'
        f'<div>{text}<div class="kludges">{more}</div></div>\n</div></div>'
    )


def attached(label, link=""):
    anchor = link and f"<a class='attachment__link' href='{link}'>{link}</a>"
    return f'<div class="attachment">\n<div class="attachment__description">{label}</div>\n{anchor}</div>'


def page(*blocks, title="Ода Берг", encoding="cp1251"):
    head = '<!DOCTYPE html><html><head><meta charset="windows-1251"><title>VK</title></head><body>'
    crumbs = f'<a class="ui_crumb" href="../index.html">Профиль</a><div class="ui_crumb" >{title}</div>'
    return f"{head}{crumbs}{''.join(blocks)}</body></html>".encode(encoding, "xmlcharrefreplace")


@pytest.mark.parametrize("encoding", ["cp1251", "utf-8", "utf-8-sig", "utf-16"])
def test_a_page_is_read_oldest_first_with_its_attachments(tmp_path, encoding):
    edited = "3 фев 2023 в 8:00:05<span class='message-edited' title='4 фев 2023 в 9:00:00'> (ред.)</span>"
    blocks = [
        block(8, "да 🌱<br>&lt;b&gt; [id7|Пер]", "Вы", when=edited),
        block(9, "вот", more=attached("Фотография", "https://example.com/a.jpg") + attached("Стикер")),
        block(10, "", more=attached("Файл", "https://example.com/amsg/a.ogg")),
        block(11, "читай", more=attached("2 прикреплённых сообщения")),
        block(12, "", more=attached("Ссылка", "https://example.com/?a&amp;b")),
        block(13, "", more=attached("Сообщение удалено")),
        block(14, "", more='<a class="im_srv_lnk " href="https://vk.ru/id41">Ода</a> закрепила сообщение'),
    ]
    reading = read([save(tmp_path / "messages0.html", page(*reversed(blocks), encoding=encoding))])
    (chat,) = reading.chats
    assert said(chat) == [
        ("Me", "text", "да 🌱\n<b> Пер"),
        ("Ода Берг", "image", "вот"),
        ("Ода Берг", "sticker", ""),
        ("Ода Берг", "voice", ""),
        ("Ода Берг", "text", "читай"),
        ("Ода Берг", "text", "https://example.com/?a&b"),
        ("Ода Берг", "service", "Сообщение удалено", {"action": "deleted"}),
        ("Ода Берг", "service", "Ода закрепила сообщение"),
    ]
    assert (column(chat, "id")[:3], sides(chat)) == (["vk_8", "vk_9", "vk_9_2"], ("Me", "Ода Берг", False))
    assert set(column(chat, "timestamp")) == {"2023-02-03 08:00:05"}
    assert reading.warnings + chat.warnings == []


@pytest.mark.parametrize(
    ("months", "written"),
    [
        ("янв фев мар апр мая июн июл авг сен окт ноя дек", "1 {} 2024 в 13:00:00"),
        ("січ лют бер кві тра чер лип сер вер жов лис гру", "1 {} 2024 о 13:00:00"),
        ("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec", "at 1:00:00 pm on 1 {} 2024"),
    ],
)
def test_every_month_is_known(tmp_path, months, written):
    blocks = [block(number, "a", "You", when=written.format(month)) for number, month in enumerate(months.split())]
    chat = chat_in(tmp_path, page(*blocks), "messages0.html")
    assert column(chat, "timestamp") == [f"2024-{month:02}-01 13:00:00" for month in range(1, 13)]
    assert sides(chat) == ("Me", "Ода Берг", False)


def archive(root):
    links = '<a href="messages0.html">1</a><a href="messages50.html">2</a>'
    save(root / "messages/41/messages0.html", page(block(3, "три"), block(2, "два", "Вы"), links))
    save(root / "messages/41/messages50.html", page(block(1, "раз"), links))
    save(root / "messages/2000000001/messages0.html", page(block(4, "всем"), title="Хор"))
    save(root / "messages/index-messages.html", page('<div class="item">Ода Берг</div>', title="Сообщения"))
    save(root / "index.html", page('<div class="item">Сообщения</div>'))
    save(root / "style.css", "body { margin: 0 }")
    return root


def test_an_archive_gives_each_chat_and_no_word_of_its_other_pages(tmp_path):
    reading = read([zipped(archive(tmp_path / "archive"))])
    assert sorted((chat.name, chat.kind, column(chat, "text")) for chat in reading.chats) == [
        ("Ода Берг", "personal", ["раз", "два", "три"]),
        ("Хор", "group", ["всем"]),
    ]
    assert reading.warnings == []


def test_one_page_brings_the_others_or_names_them(tmp_path):
    first = archive(tmp_path) / "messages/41/messages0.html"
    assert column(read([first]).chats[0], "text") == ["раз", "два", "три"]
    first.with_name("messages50.html").unlink()
    assert "missing (messages50.html)" in read([first]).chats[0].warnings[0]
    with pytest.raises(ReadError, match="choose the whole zip"):
        read([tmp_path / "index.html"])


def test_a_cut_page_keeps_its_whole_messages(tmp_path):
    whole = page(block(2, "два"), block(1, "very long"))
    chat = chat_in(tmp_path, whole[: whole.index(b" long")], "messages0.html")
    assert (column(chat, "text"), chat.whole) == (["два"], False)


@pytest.mark.parametrize("who", ["oda@example.com", "Сообщество", "DELETED"])
def test_a_sender_without_a_link_is_not_the_owner(tmp_path, who):
    chat = chat_in(tmp_path, page(block(2, "да", "Вы"), block(1, "привет", who)), "messages0.html")
    assert (column(chat, "mine"), sides(chat)) == ([False, True], ("Me", who, False))
