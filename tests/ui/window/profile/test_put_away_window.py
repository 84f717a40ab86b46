"""Putting a time away in the window, and the switch for real words."""

from datetime import date

from PySide6.QtCore import QDate, Qt
from PySide6.QtTest import QTest

from agent.selfplay.characters import make_persona
from agent.storage.personas import Personas
from agent.storage.put_away import Days, PutAway
from agent.storage.views import Fold
from ui.window.messages.scene import Action
from ui.window.profile.care import CareSheet

JANUARY = PutAway((Days(date(2021, 1, 11), date(2021, 1, 25)),))


def choose_january(desk):
    desk.click("Choose the days…")
    desk.sheet.pick(QDate(2021, 1, 11))
    desk.sheet.pick(QDate(2021, 1, 25))


def rows(desk):
    return [placed.row.message for placed in desk.pane.view.visible]


def click_fold(desk):
    view = desk.pane.view
    placed, target = next((p, t) for p in view.visible for t in p.row.targets() if t.action is Action.FOLD)
    point = target.box.translated(0, placed.top).center().toPoint()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=point)


def ask(desk):
    CareSheet(desk.services, desk.window, desk.current).open()


def test_a_time_is_folded_looked_into_and_brought_back(talk):
    persona = talk.current.persona
    talk.choose("Chat menu", "Put a time away…")
    choose_january(talk)
    talk.until(lambda: "11 January – 25 January 2021" in talk.words())
    talk.click("Save")
    assert persona.put_away == JANUARY
    assert [isinstance(each, Fold) for each in rows(talk)] == [False] * 2 + [True] + [False] * 4
    click_fold(talk)
    talk.click("Look inside")
    assert "plum tree" in str(rows(talk)) and persona.put_away == JANUARY
    click_fold(talk)
    talk.click("Fold again")
    assert len(rows(talk)) == 7
    click_fold(talk)
    talk.click("Bring back")
    assert not persona.put_away and talk.pane.view.timeline.pages.total == 12


def test_a_reply_under_way_is_written_anew(talk):
    talk.send("how is the plum tree?")
    talk.until(lambda: talk.script.calls)
    talk.choose("Chat menu", "Put a time away…")
    choose_january(talk)
    talk.click("Save")
    talk.until(lambda: talk.script.cancelled and len(talk.script.calls) == 2)


def test_a_look_inside_ends_with_the_visit(talk):
    talk.current.persona.put_away = JANUARY
    talk.current.refresh()
    click_fold(talk)
    talk.click("Look inside")
    talk.open("Tomas Reyl")
    talk.open("Ilse Brandt")
    assert talk.pane.view.jump_to("msg_5")
    assert talk.pane.view.flashed == next(each.key for each in rows(talk) if isinstance(each, Fold))


def test_the_first_questions_offer_it_and_keep_it_only_when_saved(talk):
    for button, kept in (("Cancel", PutAway()), ("Save", JANUARY)):
        ask(talk)
        choose_january(talk)
        talk.click(button)
        assert talk.current.persona.put_away == kept
    ask(talk)
    talk.click("Bring back")
    talk.click("Save")
    assert not talk.current.persona.put_away


def test_real_words_are_offered_after_a_death_and_stay_in_view_while_on(talk):
    ask(talk)
    assert not talk.button("Real words only")
    for name in ("They have died", "Real words only", "We are out of touch", "Save"):
        talk.click(name)
    assert talk.current.persona.care.real_words
    ask(talk)
    talk.click("Real words only")
    talk.click("Save")
    assert not talk.current.persona.care.real_words


def test_a_made_up_persona_is_offered_neither(desk):
    personas = Personas(desk.home.personas)
    make_persona(personas, "Odo", "A lighthouse keeper.")
    personas.close()
    desk.launch(start=False)
    desk.open("Odo")
    ask(desk)
    desk.click("They have died")
    assert not desk.button("Real words only") and not desk.button("Choose the days…")
