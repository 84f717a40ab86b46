"""The app's own message view is a second opinion on what a chat looks like."""

import pytest
from PySide6.QtCore import QBuffer

from agent.storage.store import PersonaStore
from ingest.message import Message
from tests.ingest.screenshots.chats import found
from ui.window.look.theme import Theme
from ui.window.messages.view import MessageView

SAID = [
    (False, "Did you find the blue kettle? I left it on the shelf behind the flour, next to the jam.", {}),
    (True, "ok", {}),
    (True, "ok", {}),
    (False, "Then put it on", {"reply_to": "msg_1", "reactions": [{"emoji": "👍", "count": 1}]}),
    (False, "I am nearly home", {}),
    (True, "See you at 18:30", {"reply_to": "msg_4"}),
]


@pytest.mark.models
@pytest.mark.parametrize(("theme", "width"), [("day", 520), ("night", 1000)])
def test_a_picture_of_the_message_view_is_read_back(read, qtbot, tmp_path, theme, width):
    messages = [
        Message(f"msg_{number}", "Jonas" if mine else "Mira", mine, text, f"2024-03-14 18:0{number}:00", extra=extra)
        for number, (mine, text, extra) in enumerate(SAID)
    ]
    view = MessageView(Theme(theme))
    view.resize(width, 480)
    qtbot.addWidget(view)
    view.show()
    picture = QBuffer()
    with PersonaStore("mira", tmp_path) as store:
        store.messages.insert(messages, range(len(messages)))
        view.show_chat(store.messages, tmp_path, user_name="Jonas")
        view.grab().save(picture, "PNG")
        view.close_chat()
    assert found(read(bytes(picture.data()))) == [(mine, "text", text) for mine, text, _ in SAID]
