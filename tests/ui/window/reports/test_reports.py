"""The Export sheet and the analysis, in the whole window."""

import json
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from ingest.common.folders import PROJECT
from ui.window.reports.analysis import AnalysisView
from ui.window.reports.export_sheet import ExportSheet
from ui.window.reports.plots import Plot


@pytest.fixture
def sheet(talk):
    sheet = ExportSheet(talk.services, talk.window, talk.current.store)
    sheet.open()
    return sheet


def test_the_suffix_follows_the_format_and_the_chosen_part_is_written(talk):
    talk.exchange("are you there?", "always")
    talk.columns.chat_menu.popup(talk.current, QPoint(50, 50))
    talk.pick("Export…")
    assert talk.sheet.file.text().endswith("Ilse Brandt.html")
    talk.sheet.file.setText(str(talk.folder / "ours.html"))
    talk.choose("Format", "Data (JSON)")
    talk.choose("Messages", "Only the simulated part")
    talk.click("Export")
    talk.until(lambda: talk.toast == "Saved as ours.json.")
    records = json.loads((talk.folder / "ours.json").read_bytes())["messages"]
    assert [record["text"] for record in records] == ["are you there?", "always"]


def test_a_path_may_come_in_quotes_as_windows_copies_it(talk, sheet):
    sheet.file.setText(f'"{talk.folder / "ours.html"}"')
    talk.click("Export")
    talk.until(lambda: not talk.sheet)
    assert "green canoe" in (talk.folder / "ours.html").read_text("utf-8")


def test_a_file_is_replaced_only_when_agreed(talk, sheet):
    path = talk.write("a letter", "kept.html")
    sheet.file.setText(str(path))
    talk.click("Export")
    talk.click("Cancel")
    assert talk.sheet is sheet and path.read_text() == "a letter"
    talk.click("Export")
    talk.click("Replace")
    talk.until(lambda: not talk.sheet)
    assert "green canoe" in path.read_text("utf-8")


def test_a_data_set_asks_about_its_second_file_and_says_what_was_masked(talk, sheet):
    second = talk.write("a letter", "set.validation.jsonl")
    talk.choose("Format", "Training data (JSON Lines)")
    sheet.file.setText(str(second.with_name("set.jsonl")))
    talk.click("Export")
    assert "set.validation.jsonl exists already." in talk.words()
    talk.click("Replace")
    talk.until(lambda: "contact details masked: 0." in talk.words())
    assert second.read_text("utf-8") != "a letter"


def test_a_failure_is_told_and_the_sheet_stays(talk, sheet):
    sheet.file.setText(str(talk.current.store.folder / "chat.html"))
    talk.click("Export")
    talk.until(lambda: "belongs to the app's own data" in talk.words())
    assert talk.button("Export").isEnabled()


def test_clicks_and_keys_on_a_chart_go_through_its_messages(talk):
    view, chosen = AnalysisView(talk.services), []
    view.setParent(talk.window)
    view.setGeometry(0, 0, 300, 2400)
    view.show()
    view.message_chosen.connect(chosen.append)
    view.load(talk.current.store)
    talk.until(lambda: any(plot.isVisible() for plot in view.findChildren(Plot)))
    heat = next(plot for plot in view.findChildren(Plot) if plot.chart.kind == "heat")
    heat.grab()  # lays it out
    ((box, words, _),) = heat.marks
    assert words == "Mon, 09:00: 12"
    spot = heat.mapFromScene(heat.plotItem.vb.mapViewToScene(box.center()))
    for place in (spot, spot, spot * 2):
        QTest.mouseClick(heat.viewport(), Qt.MouseButton.LeftButton, pos=place)
    QTest.keyClick(heat, Qt.Key.Key_Return)
    assert chosen == ["msg_1", "msg_2", "msg_3"]


def test_the_profile_analyses_in_a_real_worker_and_a_click_jumps(real_desk):
    desk, jumps = real_desk, []
    desk.seed("Ilse Brandt", "Tomas Reyl")
    desk.launch()
    desk.open("Ilse Brandt")
    desk.pane.view.jump_to = jumps.append
    desk.columns.toggle_profile()
    desk.click("Show the charts")
    desk.click("canoe 2")
    assert jumps == ["msg_2"]
    desk.open("Tomas Reyl")
    desk.until(lambda: desk.button("Show the charts") and not desk.button("canoe 2"))


def test_the_window_starts_without_the_plotting_libraries():
    code = "import sys, ui.window.main_window; print({'pyqtgraph', 'pygal'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=PROJECT, text=True).strip() == "set()"
