import json
import os
import subprocess
import sys
from contextlib import closing

import assets
from agent.storage.personas import Personas
from tests.ui.window.desk import PATIENCE, export_of
from ui.window import preload
from ui.window.models.preferences import Preferences

NEVER = {"numpy", "torch", "chromadb", "openai", "onnxruntime", "transformers", "xllamacpp", "agent.session"}
NOT_YET = {
    "agent.backups.trash",
    "agent.operations.care",
    "agent.operations.importing",
    "agent.operations.profile",
    "agent.operations.selfplay",
    "agent.operations.training",
    "agent.safety.signals",
    "regex",
    "ui.window.chats.menu",
    "ui.window.conversation.message_menu",
    "ui.window.importing.sheet",
    "ui.window.messages.viewer",
    "ui.window.models.game_link",
    "ui.window.profile.sections",
    "ui.window.selfplay.pane",
    "ui.window.settings.sheet",
    "ui.window.welcome",
    "PySide6.QtMultimedia",
    "PySide6.QtNetwork",
    "agent.llm.provider",
    "agent.profile.style",
    "agent.profile.traits",
    "dotenv",
    "ingest.chat",
    "multiprocessing.resource_tracker",  # it comes with the first worker
    "ui.shortcut",
    "ui.window.avatar.editor",
}
FIRST_FRAME = """
import json, os, sys, main
from ui.window.conversation.top_bar import TopBar
def painted(self, event):
    print(json.dumps([self.parent().view.visible[-1].row.message.text, *sys.modules]), flush=True)
    os._exit(0)
TopBar.paintEvent = painted
sys.argv = ["imissyou"]
main.main()
"""


def test_the_first_frame_shows_the_chat_and_waits_for_nothing_else(desk):
    desk.seed("Ilse Brandt")
    Preferences(open_chat=next(desk.home.personas.iterdir()).name).save(desk.home.folder)
    desk.home.release()
    command, environment = [sys.executable, "-c", FIRST_FRAME], os.environ | {"IMISSYOU_HOME": str(desk.home.folder)}
    ran = subprocess.run(command, cwd=assets.FOLDER.parent, env=environment, capture_output=True, check=True)
    last_message, *loaded = json.loads(ran.stdout)
    assert last_message == "night night, little heron"
    assert (NEVER | NOT_YET) & set(loaded) == set()


def test_the_rest_is_found_and_brings_no_heavy_library():
    code = (
        "import sys; from ui.window.preload import imports;"
        "[step() for step in imports('agent.language', 'agent.operations', 'ui.window')]; print(*sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", code], cwd=assets.FOLDER.parent, capture_output=True, check=True)
    loaded = set(ran.stdout.decode().split())
    assert (NEVER | {"PySide6.QtMultimedia", "pyqtgraph"}) & loaded == set()
    assert {name for name in NOT_YET if name.startswith(("ui.window", "agent.operations"))} <= loaded


def test_sorting_a_dropped_export_guesses_no_encoding(tmp_path):
    (export := tmp_path / "result.json").write_text(json.dumps(export_of("Ilse Brandt")), "utf-8")
    code = (
        "import sys, pathlib; from agent.selfplay.cards import is_card;"
        "assert not is_card(pathlib.Path(sys.argv[1])) and 'chardet' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code, export], cwd=assets.FOLDER.parent, check=True)


def test_a_long_list_opens_with_its_first_screenful_and_then_the_rest(desk):
    with closing(Personas(desk.home.personas)) as personas:
        for number in range(20):
            with personas.creating(f"Friend {number:02}", "Wren"):
                pass
    desk.stand_ins |= dict.fromkeys(("WarmUp", "UpdateProfile", "BuildIndex", "Reflect"), lambda *_: None) | {
        "FindNeeds": desk.no_needs
    }
    desk.launch()
    everyone = desk.names()
    desk.services.chats.open(desk.chat(everyone[-1]))
    desk.quit()

    desk.launch(start=False)
    in_view = desk.listing.viewport().height() // desk.listing.box_of(desk.current).height() + 1
    assert desk.names()[:in_view] == everyone[:in_view]
    assert desk.current.name == everyone[-1]
    assert len(desk.names()) < len(everyone)
    with desk.qtbot.waitSignal(desk.services.started, timeout=PATIENCE):
        desk.window.get_ready()
    assert desk.names() == everyone


def test_a_step_that_fails_does_not_stop_the_next(qtbot, qapp):
    done = []
    with qtbot.captureExceptions() as failures:
        preload.run_in_pauses(qapp, [lambda: 1 / 0, lambda: done.append(True)])
        assert not failures
        qtbot.waitUntil(lambda: bool(done))
    assert [kind for kind, *_ in failures] == [ZeroDivisionError]
