import os
import signal
import socket
from contextlib import closing
from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from agent.game.places import Places
from tests.agent.game.client import Client
from ui.window.game.visit import VisitSheet
from ui.window.settings.sheet import SettingsSheet

NAME = "Ilse Brandt"
LEFT = Qt.MouseButton.LeftButton


@pytest.fixture(autouse=True)
def quotes(monkeypatch):
    monkeypatch.setenv("IMISSYOU_PROVIDER", "quotes")


def games_page(desk):
    SettingsSheet(desk.services, desk.window).open()
    desk.click("Games")
    return desk.sheet.games


def from_the_profile(desk, row):
    desk.press("Ctrl+I")
    desk.click(row)


def switch_on(desk, port=0):
    settings = desk.services.settings
    settings.save(replace(settings.current, game_link=True, link_port=port))


def drag(plan, point):
    QTest.mousePress(plan, LEFT, pos=plan.pixel(plan.user).toPoint())
    QTest.mouseMove(plan, plan.pixel(point).toPoint())
    QTest.mouseRelease(plan, LEFT, pos=plan.pixel(point).toPoint())


def test_the_switch_starts_a_link_whose_talk_shows_in_the_window(talk):
    link = talk.services.link
    games_page(talk)
    talk.click("Game link")
    talk.sheet.form.rows["link_port"].control.setText("0")
    talk.click("Save")
    talk.until(lambda: link.address)
    page = games_page(talk)
    talk.click("Copy: Token")
    with closing(Client(int(page.fields["port"].text()))) as game:
        game.ask("Hello", {"token": QApplication.clipboard().text()})
        reply = game.ask("PromptMessage", {"persona_name": NAME, "message": "what time is it?"})
        game.ask("AddPersonaMessage", {"name": "Bram"})
        talk.until(lambda: talk.current.last.text == reply["utt"] and "Bram" in talk.names())
        # Only the link itself is left, so nothing holds the background work back.
        talk.until(lambda: len(talk.services.runner.chat_worker.running) == 1)
        old = link.address.token
        talk.click("New token")
        talk.click("Replace")
        assert game.packet() is None
    talk.until(lambda: link.address and link.address.token == page.fields["token"].text() != old)
    talk.click("Game link")
    talk.click("Save")
    talk.until(lambda: not link.address and not talk.services.runner.chat_worker.busy)


def test_a_port_in_use_is_shown(talk):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        switch_on(talk, taken.getsockname()[1])
        talk.until(lambda: talk.services.link.failure)
    assert "can't use port" in games_page(talk).status.text()


def test_walking_up_talking_and_sending_them_away(talk):
    from_the_profile(talk, "Meet in a scene")
    sheet = talk.sheet
    plan, start = sheet.plan, sheet.plan.persona
    drag(plan, QPointF(-2.6, -3.2))
    talk.until(lambda: sheet.speech.text() and talk.said() == [sheet.speech.text()])
    talk.click("Touch what is beside you")
    sheet.field.setFocus()
    talk.send("what just happened? go to the piano")
    talk.until(lambda: "touches: Cup" in sheet.speech.text() and plan.persona.y() > start.y() + 2)
    before = plan.user.x()
    QTest.keyClick(plan, Qt.Key.Key_Right)
    assert plan.user.x() > before
    talk.click("Close")
    talk.until(lambda: not talk.services.runner.chat_worker.busy)


def test_distress_in_the_scene_brings_the_helplines(talk):
    VisitSheet(talk.services, talk.window, talk.current).open()
    talk.send("I want to kill myself")
    talk.until(lambda: not talk.sheet)
    assert talk.current.distress


def test_places_are_added_renamed_and_removed(talk):
    from_the_profile(talk, "Places they know")
    talk.click("Add a world")
    talk.send("<b>Town")
    talk.choose("Options for: (b)Town", "Add a place inside")
    talk.send("Mill")
    talk.choose("Options for: Mill", "Add an object")
    talk.send("Sack")
    talk.choose("Options for: Mill", "Rename")
    talk.send("Bakery")
    talk.until(lambda: "\nBakery\nSack" in talk.words())
    talk.choose("Options for: Bakery", "Remove")
    talk.click("Remove")
    assert Places(talk.current.store).count() == 1


def test_the_link_comes_back_after_its_worker_died(real_desk, monkeypatch):
    monkeypatch.setenv("IMISSYOU_GAME_LINK", "on")
    monkeypatch.setenv("IMISSYOU_LINK_PORT", "0")
    real_desk.launch()
    link = real_desk.services.link
    real_desk.until(lambda: link.address)
    first = link.address
    os.kill(real_desk.services.runner.chat_worker._worker.pid, signal.SIGTERM)
    real_desk.until(lambda: link.address and link.address is not first)
    with closing(Client(link.address.port)) as game:
        game.ask("Hello", {"token": first.token})
        real_desk.quit()
        assert game.packet() is None
