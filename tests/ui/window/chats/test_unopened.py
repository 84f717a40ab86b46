"""Chats that are damaged or from a newer version, in the whole window."""

from contextlib import closing

import pytest
import sqlcipher3
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest

from agent.importing.processed import save_processed
from agent.operations.personas import Unopened
from agent.selfplay.starting import start
from agent.storage.database import damaged
from agent.storage.messages import MessageTable
from ui.window.chats import rows


def sql(statement):
    def run(path):
        with closing(sqlcipher3.connect(path)) as connection, connection:
            connection.execute(statement)

    return run


def garble(path):
    path.write_bytes(b"not a database" * 100)


def spoil(desk, how=garble):
    """Tomas's database, while the app is closed. Returns its path and what it held."""
    store = desk.chat("Tomas Reyl").store
    save_processed(store, desk.home.processed)
    desk.quit()
    sound = store.database.path.read_bytes()
    how(store.database.path)
    desk.launch()
    return store.database.path, sound


def listed(desk):
    return [rows.accessible_name(row) for row in desk.listing.rows if isinstance(row, Unopened)]


def ask(desk):
    desk.click_row(desk.listing.rows[0])


@pytest.mark.parametrize(
    "how", [garble, lambda path: path.unlink(), sql("INSERT OR REPLACE INTO state VALUES ('look', '{\"ha')")]
)
def test_a_damaged_persona_is_listed_by_name_and_erased_after_a_warning(talk, how):
    database, _ = spoil(talk, how)
    assert (listed(talk), talk.names()) == (["Tomas Reyl. Damaged. Click for help."], ["Ilse Brandt"])
    ask(talk)
    talk.click("Delete…")
    assert "Delete Tomas Reyl?" in talk.words() and "erased for good" in talk.words()
    assert database.parent.exists()
    talk.click("Delete")
    talk.until(lambda: len(list(talk.home.personas.iterdir())) == 1 and not talk.services.runner.chat_worker.busy)
    assert (listed(talk), talk.sheet, list(talk.home.processed.glob("Tomas*"))) == ([], None, [])


def test_without_a_backup_the_real_messages_are_recovered_and_outlive_the_damaged_chat(talk):
    database, _ = spoil(talk)
    ask(talk)
    talk.click("Recover the real messages…")
    talk.click("Import")
    talk.until(lambda: talk.chat("Tomas Reyl"))
    store = talk.chat("Tomas Reyl").store
    assert [message.mine for message in store.messages.all()] == [True, False] * 6
    talk.until(lambda: list(talk.home.processed.glob(f"*{store.id}.json")))
    talk.services.chats.erase(talk.listing.rows[0])
    talk.until(lambda: not database.parent.exists())
    assert store.messages.count() == 12 and list(talk.home.processed.glob(f"*{store.id}.json"))


def test_one_that_was_mended_by_hand_meanwhile_is_not_erased(talk):
    database, sound = spoil(talk)
    ask(talk)
    talk.click("Delete…")
    database.write_bytes(sound)
    talk.click("Delete")
    assert "not deleted" in talk.toast
    assert (listed(talk), talk.chat("Tomas Reyl").store.messages.count()) == ([], 12)


def test_a_newer_one_can_only_be_shown_and_is_never_touched(talk, monkeypatch):
    shown = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: shown.append(url.toLocalFile()))
    database, _ = spoil(talk, sql("PRAGMA user_version = 99"))
    before = database.read_bytes()
    assert listed(talk) == ["Tomas Reyl. Needs a newer version of the app"]
    ask(talk)
    assert not any(map(talk.button, ("Delete…", "Restore a backup…", "Recover the real messages…")))
    talk.click("Show in folder")
    talk.quit()
    assert (shown, database.read_bytes()) == ([database.parent.as_posix()], before)


def test_the_only_chat_shows_in_a_narrow_window_and_a_double_click_leaves_its_sheet_open(desk):
    desk.seed("Tomas Reyl")
    garble(next(desk.home.personas.glob("*/chat.db")))
    desk.launch()
    desk.window.resize(400, 600)
    desk.until(lambda: desk.columns.narrow and desk.listing.isVisible())
    point = desk.listing.viewport().mapTo(desk.window, desk.listing.box_of(desk.listing.rows[0]).center())
    QTest.mouseDClick(desk.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    assert "damaged" in desk.words() and desk.button("Delete…")


def test_a_damaged_selfplay_is_erased_alone(talk):
    play = start(talk.services.selfplays.plays, [chat.persona for chat in talk.services.chats.ordered()], "the lake", 4)
    talk.quit()
    garble(play.store.database.path)
    talk.launch()
    assert listed(talk) == [f"Self-play {play.id}. Damaged. Click for help."]
    ask(talk)
    talk.click("Delete…")
    talk.click("Delete")
    assert (listed(talk), list(talk.home.selfplays.iterdir()), len(talk.names())) == ([], [], 2)


def test_damage_that_shows_later_leaves_the_menu_the_name_and_the_other_chats_working(talk, monkeypatch, qtbot):
    tomas, select, indexed = talk.chat("Tomas Reyl"), MessageTable.select, []
    failure = damaged(tomas.store.database.path)

    def reading(table, *query):
        if table._database.path == tomas.store.database.path:
            raise failure
        return select(table, *query)

    def index(session, job, persona_id):
        if persona_id == tomas.id:
            raise failure
        indexed.append(persona_id)

    talk.until(lambda: not talk.services.runner.chat_worker.busy)
    monkeypatch.setattr(MessageTable, "select", reading)
    talk.stand_ins["BuildIndex"] = index
    with qtbot.captureExceptions():
        talk.open("Tomas Reyl")
        assert talk.pane.top_bar.title.accessibleName().startswith("Tomas Reyl")
        talk.click("Chat menu")
        assert "Delete…" in talk.menu_items()
        talk.menu.close()
        talk.services.indexing.add(tomas.id, talk.chat("Ilse Brandt").id)
        talk.until(lambda: indexed)
        talk.columns.chats.field.setText("canoe")
        talk.until(lambda: any(isinstance(row, rows.Result) for row in talk.listing.rows))
        monkeypatch.setattr(MessageTable, "select", select)
