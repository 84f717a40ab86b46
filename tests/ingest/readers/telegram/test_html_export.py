import pytest

from ingest.reading import read
from tests.ingest.exports import THEO, block, chat_in, column, entry, export, page, records, save


def html_chat(folder, *blocks, **more):
    return chat_in(folder, page(*blocks, **more), "messages.html")


def media(kind, title, status="", tag="div", href=""):
    body = f'<div class="body"><div class="title bold">{title}</div><div class="status details">{status}</div></div>'
    return f'<div class="media_wrap"><{tag} class="media clearfix media_{kind}" href="{href}">{body}</{tag}></div>'


def test_html_and_json_give_the_same_records(tmp_path):
    chat = html_chat(tmp_path / "a", block(1, "one<br>two &amp; &apos;3&apos;&#x0C;!"), block(2, "b", "Theo Park"))
    twin = chat_in(tmp_path / "b", export(entry(1, "one\ntwo & '3'\x0c!"), entry(2, "b", THEO)))
    assert records(chat) == records(twin)


def test_a_joined_message_has_the_forwarder_as_sender(tmp_path):
    forward = """<div class="pull_left forwarded userpic_wrap"></div><div class="forwarded body">
        <div class="from_name">Daily News <span class="date details" title="01.01.2020 00:00:00"> 01.01.2020</span>
        </div><div class="text">storm</div></div>"""
    chat = html_chat(tmp_path, block(1, "", inner=forward), block(2, "look", None))
    assert column(chat, "sender") == ["Mira Voss"] * 2
    assert column(chat, "forwarded_from") == ["Daily News", None]
    assert column(chat, "timestamp")[0] == "2024-03-19 09:01:07"


@pytest.mark.parametrize(
    ("inner", "expected"),
    [
        (media("photo", "Sticker", "🦊, 23.1 KB"), {"type": "sticker", "emoji": "🦊"}),
        (media("photo", "Sticker", "23.1 KB"), {"type": "sticker", "emoji": None}),
        (media("photo", "Photo", "800x600, 9 KB"), {"type": "image", "file": None}),
        (media("video", "Animation"), {"type": "gif"}),
        (media("video", "Video message", "00:12, 1 MB"), {"type": "video", "round": True, "duration": 12}),
        (media("voice_message", "Voice message", "01:07", "a", "v/a.ogg"), {"duration": 67, "path": "v/a.ogg"}),
        (media("audio_file", "Owls – Rain", "03:00"), {"type": "music", "performer": "Owls", "title": "Rain"}),
        (media("file", "lease.pdf", "1 KB", "a", "../secret"), {"type": "file", "file": "lease.pdf", "path": None}),
        (media("contact", "Vet", "+1 2"), {"type": "contact", "title": "Vet", "phone": "+1 2"}),
        (media("location", "Location", "1.5, -2.25"), {"latitude": 1.5, "longitude": -2.25}),
        (media("call", "Mira", "Incoming (42 seconds)"), {"type": "call", "duration": 42}),
        (
            '<div class="media_wrap"><a class="photo_wrap" href="photos/a%20b.jpg"><img src="photos/t.jpg"/></a></div>',
            {"type": "image", "path": "photos/a b.jpg", "thumbnail": "photos/t.jpg"},
        ),
        (
            '<div class="media_wrap"><div class="media_poll"><div class="question bold">Sea?</div>'
            '<div class="answer">- yes <span class="details">2 votes</span></div></div></div>',
            {"type": "poll", "text": "Sea?", "options": [{"text": "yes", "voters": 2}]},
        ),
        ('<div class="reply_to">To <a href="messages2.html#go_to_message7">this</a></div>', {"reply_to": "msg_7"}),
    ],
)
def test_each_kind_of_content(tmp_path, inner, expected):
    (record,) = records(html_chat(tmp_path, block(1, "", inner=inner)))
    assert {key: record.get(key) for key in expected} == expected


def test_formatting_is_kept_and_reactions_and_buttons_stay_out_of_the_text(tmp_path):
    after = """</div><table class="bot_buttons_table"><tr><td><div class="bot_button"><div>Buy</div></td></tr></table>
        <span class="reactions"><span class="reaction active"><span class="emoji">❤</span><span class="userpics">
        <div class="userpic"><div class="initials" title="Theo Park">TP</div></div></span></span></span><div><div>"""
    blocks = [block(number, f"so <strong>warm</strong>{after}", "Mira Voss via @gif") for number in range(1, 301)]
    found = records(html_chat(tmp_path, *blocks))
    assert len(found) == 300
    assert {key: found[-1][key] for key in ("sender", "text", "via_bot", "entities", "reactions")} == {
        "sender": "Mira Voss",
        "text": "so warm",
        "via_bot": "@gif",
        "entities": [{"type": "bold", "start": 3, "length": 4}],
        "reactions": [{"emoji": "❤", "count": 1, "by": ["Theo Park"]}],
    }


def test_a_notice_with_a_negative_id_is_not_a_day_divider(tmp_path):
    notice = '<div class="message service" id="message-999681092"><div class="body details">Mira left</div></div>'
    chat = html_chat(tmp_path, notice, block(1))
    assert (column(chat, "id"), column(chat, "type")) == (["msg_-999681092", "msg_1"], ["service", "text"])


def test_an_outgoing_call_tells_who_i_am(tmp_path):
    call = block(1, "", "Theo Park", media("call", "x", "Outgoing"))
    chat = html_chat(tmp_path, call, block(2, by="Theo Park"), block(3), title="Renamed")
    assert (chat.me.name, chat.sides_guessed) == ("Theo Park", False)


@pytest.mark.parametrize("dropped", ["", "messages.html"])
def test_pages_are_read_in_the_order_of_their_numbers(tmp_path, dropped):
    for number in range(1, 12):
        save(tmp_path / f"messages{number if number > 1 else ''}.html", page(block(number)))
    (chat,) = read([tmp_path / dropped]).chats
    assert column(chat, "id") == [f"msg_{number}" for number in range(1, 12)]


def test_a_missing_or_cut_page_is_reported(tmp_path):
    save(tmp_path / "messages.html", page(block(1)))
    cut = page(block(2), block(3, "half of it"))
    save(tmp_path / "messages3.html", cut[: cut.index("of it")])
    (chat,) = read([tmp_path]).chats
    assert column(chat, "id") == ["msg_1", "msg_2"]
    assert [warning.split(";")[0] for warning in chat.warnings] == [
        "messages3.html is cut off",
        "The page messages2.html is missing",
    ]


def test_a_folder_with_both_formats_is_read_once(tmp_path):
    save(tmp_path / "messages.html", page(block(1)))
    save(tmp_path / "result.json", export(entry(1)))
    assert [chat.format for chat in read([tmp_path]).chats] == ["telegram-json"]


def test_the_html_stands_in_for_a_cut_off_json(tmp_path):
    save(tmp_path / "messages.html", page(block(1), block(2)))
    source = save(tmp_path / "result.json", export(entry(1), entry(2)))
    save(source, source.read_bytes()[:-40])
    assert [(chat.format, len(chat.messages)) for chat in read([tmp_path]).chats] == [("telegram-html", 2)]


def test_an_account_has_a_chat_in_each_folder_and_media_from_its_root(tmp_path):
    voice = media("voice_message", "Voice message", "00:01", "a", "../../chats/chat_01/voice_messages/a.ogg")
    save(tmp_path / "export_results.html", '<html><div class="page_wrap">Exported Data</div></html>')
    save(tmp_path / "lists/chats.html", '<html><div class="page_wrap">Chats</div></html>')
    save(tmp_path / "chats/chat_01/messages.html", page(block(1, "", inner=voice)))
    save(tmp_path / "chats/chat_01/voice_messages/a.ogg", b"OggS")
    group = [block(number, by=name) for number, name in enumerate(["A", "B", "C"], 2)]
    save(tmp_path / "chats/chat_02/messages.html", page(*group, title="Choir"))
    reading = read([tmp_path / "export_results.html"])
    assert [(chat.name, chat.kind) for chat in reading.chats] == [("Mira Voss", "personal"), ("Choir", "group")]
    assert reading.warnings == []
    with reading.chats[0].files.open(column(reading.chats[0], "path")[0]) as stream:
        assert stream.read() == b"OggS"


def test_a_copied_page_doubles_nothing_and_a_renamed_one_keeps_its_place(tmp_path):
    save(tmp_path / "messages.html", page(block(2), block(3)))
    save(tmp_path / "messages - Copy.html", page(block(2), block(3)))
    save(tmp_path / "messages (1).html", page(block(1), block(2)))
    (chat,) = read([tmp_path]).chats
    assert (column(chat, "id"), chat.warnings) == (["msg_1", "msg_2", "msg_3"], [])


@pytest.mark.parametrize(
    ("name", "missing"), [("messages.html", "messages2.html"), ("messages3.html", "messages.html")]
)
def test_a_missing_first_or_last_page_is_reported(tmp_path, name, missing):
    onward = '<a class="pagination block_link" href="messages2.html">Next messages</a>'
    chat = chat_in(tmp_path, page(block(1), onward), name)
    assert [warning.split()[2] for warning in chat.warnings] == [missing]


def test_pages_that_reach_further_than_the_json_beside_them_are_read_too(tmp_path):
    save(tmp_path / "messages.html", page(block(2), block(3)))
    save(tmp_path / "result.json", export(entry(1), entry(2)))
    assert [column(chat, "id") for chat in read([tmp_path]).chats] == [["msg_1", "msg_2"], ["msg_2", "msg_3"]]


def test_a_group_is_not_taken_for_the_json_of_a_members_private_chat(tmp_path):
    save(tmp_path / "messages.html", page(block(1)))
    save(tmp_path / "result.json", export(entry(1), name="Choir", type="private_supergroup"))
    assert [chat.name for chat in read([tmp_path]).chats] == ["Choir", "Mira Voss"]


@pytest.mark.parametrize(("folder", "dropped"), [("Mum", "Mum"), ("chats/chat_07", "chats"), ("chats/chat_07", "")])
def test_a_chat_taken_out_of_an_account_finds_its_media(tmp_path, folder, dropped):
    lease = media("file", "lease", "1 KB", "a", "../../chats/chat_07/files/my%20lease.pdf")
    save(tmp_path / folder / "messages.html", page(block(1, "", inner=lease)))
    save(tmp_path / folder / "files/my%20lease.pdf", b"%PDF")
    (chat,) = read([tmp_path / dropped]).chats
    assert chat.files.size(column(chat, "path")[0]) == 4


def test_a_rich_message_keeps_only_what_was_written(tmp_path):
    rich = """<div class="text rich_message"><h1 class="rich_heading">
      Our <strong>trip</strong><span class="rich_inline_fallback">Inline image</span> in May
     </h1>
     <figure class="rich_media_item">
      <div class="media_wrap clearfix"><div class="media media_photo"><div class="title">Photo</div></div></div>
      <figcaption><div class="rich_caption_text">
       the pier
      </div></figcaption>
     </figure>
     <div class="rich_fallback">Unsupported rich content</div>
     <table><tr><td>a</td>
      <td>b</td></tr></table></div>"""
    (record,) = records(chat_in(tmp_path, page(block(1, "", inner=rich)), "messages.html"))
    assert (record["type"], record["text"]) == ("text", "Our trip in May\nthe pier\na | b")
    assert record["entities"] == [{"type": "bold", "start": 4, "length": 4}]


def test_a_polls_answer_may_open_with_a_custom_emoji(tmp_path):
    answer = '<div class="answer">- <a href="stickers/a.webp">🌊</a> sea <span class="details">2 votes</span></div>'
    poll = f'<div class="media_wrap"><div class="media_poll"><div class="question">Where?</div>{answer}</div></div>'
    chat = chat_in(tmp_path, page(block(1, "", inner=poll)), "messages.html")
    assert column(chat, "options") == [[{"text": "🌊 sea", "voters": 2}]]


def test_cards_custom_emoji_suggested_photos_and_topics(tmp_path):
    notice = '<div class="message service" id="message{}"><div class="body details">{}</div>{}</div>'.format
    card = '<div class="media_wrap"><a class="media media_contact" href="contacts/c.vcf"></a></div>'
    reply = '<div class="reply_to"><a href="#go_to_message1">this message</a></div>'
    blocks = [
        notice(1, "Mira created topic &laquo;Sea&raquo;", ""),
        notice(2, "Mira suggests to use this photo", '<a class="userpic_link" href="photos/p.jpg"></a>'),
        block(3, "", inner=card),
        block(4, 'hi <a href="stickers/e.webp">🌊</a>', inner=reply),
    ]
    chat = chat_in(tmp_path, page(*blocks), "messages.html")
    assert [m.files() for m in chat.messages] == [[], ["photos/p.jpg"], ["contacts/c.vcf"], ["stickers/e.webp"]]
    assert column(chat, "reply_to") == [None] * 4
