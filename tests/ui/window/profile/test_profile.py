from contextlib import closing
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import partial

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit, QSlider, QTextEdit

from agent.importing.importer import import_files
from agent.operations.chat import DeleteMessages
from agent.operations.profile import Round
from agent.persona.mood import Mood
from agent.persona.profile import Care, load_user
from agent.profile.facts.known import add_fact, facts_of
from agent.profile.style import STYLE, Style
from agent.storage.personas import Personas
from ingest.common.errors import UserError
from tests.ui.window.desk import export_of
from ui.window.conversation.sources import Source
from ui.window.messages.viewer import Viewer
from ui.window.profile.care import CareSheet
from ui.window.profile.cover import Cover
from ui.window.profile.factors import Factors
from ui.window.profile.media import Tile
from ui.window.profile.mood import MoodSection

LEFT = Qt.MouseButton.LeftButton
NAME = "Ilse Brandt"


def picture(path):
    image = QImage(40, 30, QImage.Format.Format_RGB32)
    image.fill(0x3366AA)
    image.save(str(path))
    return path


def export(folder):
    chat = export_of(NAME)
    picture(folder / "lake.png")
    chat["messages"][1]["text"] = "I live in Bremen, <b>north</b>"
    chat["messages"][3]["text"] = "thank you dear, take care"
    chat["messages"][5] |= {"text": "", "photo": "lake.png"}
    chat["messages"][7]["text"] = "see https://example.org/canoes"
    return chat


def fact_menu(desk, text, item):
    name = f"Options for: {text}"
    desk.until(lambda: desk.button(name))
    desk.qtbot.wait(10)
    desk.panel.scroller.ensureWidgetVisible(desk.button(name), 0, 300)
    desk.click(name)
    desk.pick(item)


@pytest.fixture
def shown(desk):
    """Ilse has been learned, and her profile is open."""
    with closing(Personas(desk.home.personas)) as personas:
        import_files(personas, [desk.write(export(desk.folder))])
    desk.stand_ins |= {"WriteReply": desk.script, "WarmUp": lambda *arguments: None, "FindNeeds": desk.no_needs}
    desk.launch()
    desk.window.resize(1100, 700)
    desk.open(NAME)
    desk.click("Profile")
    desk.panel = desk.columns.profile
    desk.section = lambda kind: desk.panel.findChild(kind)
    desk.until(
        lambda: (
            "Counted from their writing habits" in desk.words() and not desk.services.profile_updates.learning.running
        )
    )
    desk.jumps = []
    desk.fact_menu = partial(fact_menu, desk)
    desk.pane.view.jump_to = desk.jumps.append
    return desk


def test_it_opens_and_closes_by_mouse_and_keys_and_is_remembered(shown):
    assert shown.panel.isVisible() and shown.columns.chats.isVisible() and "How they write" in shown.words()
    shown.press("Esc")
    assert not shown.panel.isVisible() and shown.current
    shown.press("Ctrl+I")
    shown.click("Close profile")
    assert not shown.panel.isVisible()
    QTest.mouseClick(shown.pane.top_bar, LEFT, pos=QPoint(80, 20))
    shown.restart()
    assert shown.columns.profile.isVisible()


def test_short_of_room_it_takes_the_lists_place_and_then_the_chats(shown):
    shown.window.resize(800, 600)
    shown.until(lambda: not shown.columns.chats.isVisible())
    assert shown.pane.isVisible()
    shown.window.resize(400, 600)
    shown.until(lambda: shown.panel.width() == 400)
    shown.fact_menu(facts_of(shown.current.persona)[0].text, "Show in the chat")
    assert shown.pane.isVisible() and not shown.panel.isVisible() and shown.jumps == ["msg_2"]


def test_controls_are_named_and_text_is_never_markup(shown):
    controls = [each for kind in (QAbstractButton, QSlider, QLineEdit) for each in shown.panel.findChildren(kind)]
    assert all(each.accessibleName() or each.text() for each in controls)
    assert {label.textFormat() for label in shown.panel.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    assert "<b>north</b>" in shown.words()


def test_feelings_follow_a_reply(shown):
    feelings = shown.section(MoodSection)
    assert not feelings.course.isVisible()
    shown.exchange("good news", "oh!", mood=Mood(joy=0.8, trust=8, moved_at=datetime.now().timestamp()))
    shown.until(feelings.course.isVisible)
    assert (feelings.rings[0].accessibleDescription(), feelings.trust.text()) == ("80%", "8.0 of 10")
    assert shown.section(Cover).avatar.accessibleDescription() == "Joy"
    for name, picked in (("Joy", "joy"), ("Fear", "fear"), ("Fear", "")):
        shown.click(name)
        assert feelings.course.picked == picked and not feelings.grab().isNull()


def test_a_factor_can_be_dragged_keyed_and_reset(shown):
    slider = shown.section(Factors).rows["extraversion"].slider
    estimate, face = shown.current.personality["extraversion"], shown.pane.top_bar.avatar.expression
    QTest.mouseClick(slider, LEFT, pos=QPoint(slider.width() - 1, 5))
    assert shown.current.personality["extraversion"] == 1
    shown.until(lambda: shown.pane.top_bar.avatar.expression["mouthSmileLeft"] != face["mouthSmileLeft"])
    QTest.keyClick(slider, Qt.Key.Key_Left)
    assert shown.current.personality["extraversion"] == 0.95
    shown.click("Return Extraversion to the estimate")
    assert shown.current.personality["extraversion"] == estimate


def test_evidence_jumps_to_its_message(shown):
    shown.click("Messages behind Agreeableness")
    QTest.mouseClick(shown.section(Factors).findChild(Source), LEFT)
    assert shown.jumps == ["msg_4"]


def test_facts_are_added_corrected_and_deleted(shown):
    persona = shown.current.persona
    shown.click("Add a fact")
    shown.type("Rows on Sundays")
    shown.choose("Whom it is about", "About me")
    shown.click("Save")
    assert (facts_of(persona)[0].text, facts_of(persona)[0].mine) == ("Rows on Sundays", True)
    shown.fact_menu("Rows on Sundays", "Correct…")
    shown.sheet.field.setText("Rows on Fridays")
    shown.press("Return")
    shown.fact_menu("Rows on Fridays", "Delete")
    shown.until(lambda: "Rows" not in shown.words())
    assert len(facts_of(persona)) == 1


def test_all_facts_can_be_searched(shown):
    for number in range(45):
        add_fact(shown.current.persona, f"Owns canoe {number}", mine=False)
    shown.current.refresh()
    shown.click("All facts")
    assert "Bremen" not in shown.words()
    shown.click("Show more")
    shown.until(lambda: "Bremen" in shown.words())
    before = shown.sheet.card.geometry()
    shown.sheet.search.setText("BREMEN")
    shown.until(lambda: "Bremen" in shown.words() and "canoe" not in shown.words())
    shown.sheet.place()
    assert shown.sheet.card.geometry() == before


def test_shared_media_leads_to_the_chat_and_the_viewer(shown):
    shown.click("Links")
    QTest.mouseClick(shown.sheet.findChild(Source), LEFT)
    assert shown.jumps == ["msg_8"] and not shown.sheet
    shown.click("Photos")
    QTest.mouseClick(shown.sheet.findChild(Tile), LEFT)
    assert shown.window.findChild(Viewer).message.id == "msg_6"


def test_editing_keeps_a_copy_of_a_picked_photo(shown):
    chat, photo = shown.current, picture(shown.folder / "me.png")
    shown.click("Edit profile")
    shown.sheet.name.setText(" ")
    shown.click("Save")
    assert "needs a name" in shown.words()
    shown.sheet.name.setText("Oma")
    shown.sheet.place_field.setText("the allotment")
    shown.sheet.findChild(QTextEdit).setPlainText("A retired pilot.")
    shown.click("Look")
    shown.sheet.editor.use_picture(photo)
    shown.click("Save")
    photo.unlink()
    kept = chat.store.folder / chat.look.photo
    assert kept.is_file() and (chat.name, chat.persona.place) == ("Oma", "the allotment")
    shown.until(lambda: "A retired pilot." in shown.words())
    cover = shown.section(Cover)
    QTest.mouseClick(cover, LEFT, pos=cover.avatar.geometry().center())
    shown.click("Back to initials")
    shown.click("Save")
    assert not kept.exists()


def test_the_user_has_a_profile_too(shown):
    shown.click("My profile")
    shown.sheet.background.setPlainText("I mend boats.")
    shown.click("Save")
    assert load_user(shown.home.folder).background == "I mend boats."


def test_the_likeness_game_is_scored(shown):
    def two_rounds(session, job, persona_id):
        job.tell(Round(["hi"], (["real one"], ["made one"]), 0, 2))
        job.tell(Round(["and?"], (["made two"], ["real two"]), 1, 2))

    shown.stand_ins["CheckLikeness"] = two_rounds
    shown.click("Likeness check")
    shown.click("real one")
    shown.click("made one")
    assert "Yes, that was them." in shown.words()
    shown.click("Next")
    shown.click("made two")
    shown.click("Next")
    shown.until(lambda: "You knew them in 1 of 2" in shown.words())


def test_a_short_chat_is_told_why_there_is_no_game(shown):
    shown.click("Likeness check")
    shown.until(lambda: "needs a longer chat" in shown.words())


def test_care_is_offered_once_after_an_import_with_a_cut_off(desk):
    chat = export_of(NAME)
    chat["messages"][-1]["text"] = "This is Ilse's son. Mum passed away on Friday."
    desk.launch()
    desk.drop(desk.write(chat))
    desk.click("Import")
    desk.until(lambda: isinstance(desk.sheet, CareSheet))
    desk.sheet.relation.setText("my aunt")
    desk.sheet.avoid.setText("the hospital، money, ")
    for name in ("We are out of touch", "They have died", "Use the chat only up to 7 February 2021", "Save"):
        desk.click(name)
    persona = desk.current.persona
    assert (persona.care, persona.as_of) == (Care("my aunt", "died", ("the hospital", "money")), date(2021, 2, 7))
    desk.until(lambda: persona.store.state[STYLE].messages == 5)
    desk.press("Esc")
    desk.open(NAME)
    assert not desk.sheet
    desk.click("Profile")
    desk.click("About you and them")
    assert desk.sheet.statuses["died"].isChecked() and desk.sheet.cut_off.isChecked()


def test_a_last_goodbye_is_answered_saved_and_archived(shown):
    shown.click("Say a last goodbye")
    shown.type("thank you for everything")
    shown.click("Say goodbye")
    shown.script.say("go well")
    chat = shown.current
    shown.until(lambda: list(shown.home.dialogues.glob("*/*.json")))
    assert chat.archived and shown.said() == ["thank you for everything", "go well"]
    shown.services.runner.run(DeleteMessages(chat.id, [chat.last.id]))
    shown.until(lambda: b"go well" not in next(shown.home.dialogues.glob("*/*.json")).read_bytes())
    shown.click("Bring back from the archive")
    assert not chat.archived


def test_they_write_first_only_when_allowed_and_only_once(shown, monkeypatch):
    chat, inner, settings = shown.current, shown.services.profile_updates, shown.services.settings
    shown.exchange("night", "night night")
    chat.store.state[STYLE] = Style(opening_hours=[9])
    morning = (datetime.now() + timedelta(days=2)).replace(hour=9, minute=55)
    inner.write_first(morning)
    assert not chat.busy
    settings.current = replace(settings.current, writing_first=True)
    notes = []
    monkeypatch.setattr(shown.page, "isActiveWindow", lambda: False)
    monkeypatch.setattr(shown.page.notifier.tray, "showMessage", lambda *note: notes.append(note[1]))
    inner.write_first(morning)
    shown.script.say("morning, heron")
    shown.until(lambda: not chat.busy)
    assert shown.said() == ["night", "night night", "morning, heron"] and notes == ["morning, heron"]
    inner.write_first(morning + timedelta(days=3))
    assert not chat.busy


def test_an_opener_that_fails_troubles_nobody(shown):
    shown.current.write_first()
    shown.script.fail(UserError("No model."))
    shown.until(lambda: not shown.current.busy)
    assert shown.current.failure is None
