from tests.ui.window.desk import LINES, export_of


def test_drop_send_reply_and_switch_through_the_real_workers(real_desk, monkeypatch):
    monkeypatch.setenv("IMISSYOU_PROVIDER", "quotes")
    desk = real_desk
    desk.launch()
    assert "Export chat history" in desk.words()

    desk.drop(desk.write(export_of("Ilse Brandt")), desk.write(export_of("Tomas Reyl"), "other.json"))
    desk.finish_import()
    assert sorted(desk.names()) == ["Ilse Brandt", "Tomas Reyl"]

    desk.open("Ilse Brandt")
    ilse = desk.current
    assert desk.pane.view.visible[-1].row.message.text == LINES[-1]
    desk.send("how is the plum tree?")
    desk.press("Alt+Down")
    assert desk.current.name == "Tomas Reyl"

    desk.until(lambda: not ilse.busy)
    assert ilse.failure is None
    assert ilse.last.generated
    assert "quote" in ilse.last.extra or ilse.last.extra["set_line"]
    assert ilse.unread == len(desk.said(ilse)) - 1
    assert desk.said() == []

    desk.open("Ilse Brandt")
    assert ilse.unread == 0
    assert "(AI)" in desk.pane.top_bar.title.accessibleName()
    desk.until(lambda: len(list(desk.home.processed.glob("*.csv"))) == 2)
