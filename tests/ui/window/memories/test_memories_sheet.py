from contextlib import closing
from datetime import date

import pytest
from PIL import Image
from PySide6.QtCore import QLocale, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from agent.importing.importer import import_files
from agent.operations.care import SetCare
from agent.operations.memories import StarMessages
from agent.storage.personas import Personas
from ingest.message import Message
from tests.ui.window.desk import export_of
from ui.window.memories.anniversaries import month_name, same_day
from ui.window.messages.scene import Action


@pytest.fixture
def album(desk):
    """Weekly messages from 4 January 2021, with photos in January, in February and with no date."""
    export = export_of("Ilse Brandt")
    for number in (1, 3, 9):
        Image.new("RGB", (80, 60), (number * 20, 90, 90)).save(desk.folder / f"{number}.jpg")
        export["messages"][number]["photo"] = f"{number}.jpg"
    export["messages"][4]["reply_to_message_id"] = 3
    export["messages"][7] |= {"media_type": "voice_message", "file": "gone.ogg", "text": ""}
    with closing(Personas(desk.home.personas)) as personas:
        import_files(personas, [desk.write(export)])
        table = personas.find("Ilse").messages
        undated = Message("shot_1", "Ilse Brandt", False, "", None, "image", table.by_id("msg_2").extra)
        table.insert([undated], [table.last().position + 1])
    desk.stand_ins |= {"WarmUp": lambda *arguments: None, "FindNeeds": desk.no_needs}
    desk.launch(start=False)
    desk.open("Ilse Brandt")
    return desk


def shown(desk, action):
    """Does something, and returns the ids that Memories then holds."""
    action()
    with desk.qtbot.waitSignal(desk.sheet.model.loaded):
        pass
    return [message.id for group in desk.sheet.model.groups.values() for message in group]


def tab(desk, name):
    if not desk.sheet:
        desk.click("Memories")
    return shown(desk, desk.button(name).click)


def test_a_star_shows_on_the_bubble_and_leads_back_to_its_message(album):
    album.message_menu("night night, little heron")
    album.pick("Add to favourites")
    assert [p.row.message.id for p in album.pane.view.visible if p.row.bubble.stamp.starred] == ["msg_12"]
    assert tab(album, "Favourites") == ["msg_12"]
    bubbles = album.sheet.bubbles
    (placed,) = bubbles.visible
    (arrow,) = (target for target in placed.row.targets() if target.action is Action.JUMP)
    point = arrow.box.translated(0, placed.top).center().toPoint()
    QTest.mouseClick(bubbles.viewport(), Qt.MouseButton.LeftButton, pos=point)
    assert not album.sheet and album.pane.view.flashed == placed.row.message.key
    assert shown(album, album.columns.open_memories) == ["msg_12"]
    album.sheet.bubbles.menu_requested.emit(placed.row.message, point)
    album.pick("Remove from favourites")
    album.until(lambda: "No favourites yet" in album.words())


def test_galleries_go_by_month_and_play_nothing(album):
    assert tab(album, "Voice") == ["msg_8"]
    assert list(album.sheet.model.groups) == ["January 2021"] and album.sheet.bubbles.player.path is None
    tab(album, "Photos")
    gallery = album.sheet.gallery
    assert list(album.sheet.model.groups) == ["January 2021", "February 2021", "Without a date"]
    assert [photo.id for photo in gallery.photos] == ["msg_10", "msg_4", "msg_2", "shot_1"]
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Right, Qt.Key.Key_Space):
        QTest.keyClick(gallery, key)
    assert album.sheet.message.id == "msg_2"
    album.sheet.dismiss()
    QTest.mouseClick(gallery.viewport(), Qt.MouseButton.LeftButton, pos=gallery.tiles()[1].center())
    assert album.pane.view.flashed == gallery.photos[1].key


def test_the_menu_key_opens_the_menu_of_the_current_photo(album):
    tab(album, "Photos")
    gallery = album.sheet.gallery
    gallery.reveal(2)
    elsewhere = gallery.tiles()[0].center()
    QApplication.sendEvent(gallery, QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, elsewhere, QPoint()))
    album.pick("Add to favourites")
    assert album.current.store.messages.favourites() == {"msg_2"}


def test_an_empty_day_leads_to_the_nearest(album):
    album.click("Memories")
    assert shown(album, lambda: album.sheet.show_topic("days", date(2024, 1, 13))) == []
    assert shown(album, album.button("Show the nearest day with messages").click) == ["msg_3", "msg_4"]
    assert (album.sheet.model.day, list(album.sheet.model.groups)) == (date(2024, 1, 11), ["3 years ago"])


def test_an_avoided_topic_leaves_at_once_and_is_not_quoted_by_a_reply(album):
    assert "msg_3" in tab(album, "First")
    left = shown(album, lambda: album.services.runner.run(SetCare(album.current.id, avoid=["plum"])))
    assert not {"msg_3", "msg_4"} & set(left) and "msg_5" in left
    assert album.sheet.bubbles.timeline.scene.messages.by_id("msg_3").text == ""
    album.services.chats.open(None)
    assert not album.sheet


def test_leap_days_and_persian_months(desk):
    assert same_day(date(2023, 2, 28), [2020, 2021, 2023]) == [date(2020, 2, 28), date(2020, 2, 29), date(2021, 2, 28)]
    assert same_day(date(2024, 2, 28), [2020]) == [date(2020, 2, 28)]
    assert same_day(date(2024, 2, 29), [2020, 2021]) == [date(2020, 2, 29)]
    QLocale.setDefault(QLocale("fa_IR"))
    assert date(2023, 3, 21) in same_day(date(2024, 3, 20), [2023])  # both are Nowruz
    assert [month_name(date(2024, 3, day)) for day in (19, 20)] == ["اسفند ۱۴۰۲", "فروردین ۱۴۰۳"]


def test_make_a_book_from_the_favourites_starts_with_them(album):
    album.services.runner.run(StarMessages(album.current.id, ["msg_2"]))
    shown(album, album.columns.open_memories)
    assert shown(album, lambda: album.click("Favourites")) == ["msg_2"]
    album.click("Make a book…")
    assert album.sheet.options.favourites
    album.click("Cancel")
    assert not album.sheet
