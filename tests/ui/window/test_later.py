import json
import os
import subprocess
import sys
from importlib import import_module

import assets
from ui.window import later
from ui.window.state.preferences import Preferences

NEVER = {"numpy", "torch", "chromadb", "openai", "onnxruntime", "transformers", "xllamacpp", "agent.session"}
NOT_YET = {
    *later.MODULES,
    "PySide6.QtMultimedia",
    "PySide6.QtNetwork",
    "agent.llm.provider",
    "agent.persona.style",
    "agent.persona.traits",
    "dotenv",
    "ingest.chat",
    "multiprocessing.resource_tracker",  # it comes with the first worker
    "ui.shortcut",
    "ui.window.avatar.editor",
    "ui.window.world.link",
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


def test_the_rest_brings_no_heavy_library():
    code = f"import sys, ui.window.launch, {', '.join(later.MODULES)}; print(*sys.modules)"
    ran = subprocess.run([sys.executable, "-c", code], cwd=assets.FOLDER.parent, capture_output=True, check=True)
    assert NEVER & set(ran.stdout.decode().split()) == set()


def test_the_rest_is_loaded_between_other_events(qtbot, qapp, monkeypatch):
    loaded = []
    monkeypatch.setattr(later, "import_module", lambda name: loaded.append(import_module(name).__name__))
    later.load_the_rest(qapp)
    assert not loaded
    qtbot.waitUntil(lambda: loaded == list(later.MODULES), timeout=60_000)
