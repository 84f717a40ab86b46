"""The engine beside llama.cpp built for this processor and the xllamacpp wheel, and a whole turn beside the usual RAG.

python -m tests.benchmarks.engine [EXPORT.json] [--model SmolLM3-3B] [--turns 6]

The first run compiles the baseline's processor library, which takes cmake and a few minutes. That is all of llama.cpp
that depends on the processor. The turns are those of `replying`, in a chat of 2,000 messages.
"""

import argparse
import io
import json
import os
import shutil
import subprocess
import tarfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import median
from threading import Event
from unittest.mock import patch

from agent.chat.live_chat import LiveChat
from agent.importing.importer import import_files
from agent.llm.catalogue import named
from agent.llm.hub import Hub
from agent.llm.local_models import LocalModelStore
from agent.llm.runtime import builds
from agent.llm.runtime.process import Process, Setup, on_processor
from agent.llm.runtime.timing import EngineTimer
from agent.session import Session
from agent.storage.data_dir import DataDir
from tests.benchmarks.measuring import SHARED, duration, figure, remark, scratch_folder, timed
from tests.benchmarks.replying import grown, ours, usual_rag
from tools.engine import WORK

GGML = builds.from_debian(
    "g/ggml/ggml_0.27.0.orig.tar.gz",
    sha1="427dce0f5f5b6c325c995fdaf3759536df037d5e",
    sha256="8721e92b96ac5c9526eb928d7e503cadc343ecd020d92146052026a4c49d2a6a",
)
NATIVE = WORK / "libggml-cpu-native.so"


def native_build(folder):
    """The installed build, with a library compiled for this processor in place of its own."""
    if not NATIVE.is_file():
        with tarfile.open(fileobj=io.BytesIO(builds.download(GGML))) as tar:
            tar.extractall(folder / "source", filter="data")
        options = "CMAKE_BUILD_TYPE=Release GGML_BACKEND_DL=ON GGML_NATIVE=OFF GGML_LLAMAFILE=ON GGML_BUILD_TESTS=OFF"
        options += " GGML_BUILD_EXAMPLES=OFF CMAKE_C_FLAGS=-march=native CMAKE_CXX_FLAGS=-march=native"
        source, objects = next((folder / "source").iterdir()), folder / "objects"
        subprocess.run(["cmake", "-S", source, "-B", objects, *(f"-D{each}" for each in options.split())], check=True)
        subprocess.run(["cmake", "--build", objects, "--target", "ggml-cpu", "-j", "2"], check=True)
        NATIVE.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(objects / "bin" / "libggml-cpu.so", NATIVE)
    shutil.copytree(builds.FOLDER, folder / "build", ignore=shutil.ignore_patterns("libggml-cpu-*", builds.GPU))
    return shutil.copy(NATIVE, folder / "build" / "libggml-cpu.so").parent


def speeds(model, chosen, folder, tokens, rounds):
    usual = on_processor(int(os.environ.get("IMISSYOU_THREADS", 0)))
    engines = [Process(chosen, model), Process(replace(usual, build=None), model)]
    # With llama.cpp's own batch, and threads that spin as long as OpenMP's do by default.
    with patch("agent.llm.runtime.process._BATCH", 512), patch.dict(os.environ, GOMP_SPINCOUNT="300000"):
        engines.append(Process(replace(usual, build=native_build(folder)), model))
    request = {"prompt": list(range(1000, 1000 + tokens)), "n_predict": tokens // 8, "cache_prompt": False}
    timings = {engine: [] for engine in engines}
    for engine in engines * rounds:
        with engine.post("/completion", request | {"ignore_eos": True, "id_slot": 0}) as response:
            timings[engine].append(json.load(response)["timings"])
    for engine in engines:
        engine.end()
    for title, key in (("Reading", "prompt_per_second"), ("Writing", "predicted_per_second")):
        app, wheel, native = (median(each[key] for each in timings[engine]) for engine in engines)
        beside = (
            f"built for this processor, {native:.1f} (the app has {app / native:.2f} of it); the wheel, {wheel:.1f}"
        )
        figure(f"{title}, tokens a second ({chosen.name})", f"{app:.1f}", beside)


def getting_ready(session, persona_id):
    """From a model that is not loaded to a prompt that is read."""
    responder = session.responder(persona_id)
    responder.provider.close()
    return timed(responder.warm, responder.history(), Event()).seconds


def turns(export, count, folder):
    export, texts = grown(json.loads(export.read_text("utf-8")), 2000, count)
    home, path = DataDir(folder / "home"), folder / "result.json"
    path.write_text(json.dumps(export), "utf-8")
    with closing(Session.open(home, owner=True)) as session:
        store = session.personas.get(import_files(session.personas, [path])[0].id)
        session.fetch_embedder()
        firsts, wholes, _ = ours(home, LiveChat(store), texts, read_ahead=True)
        remark("first bubbles:", *map(duration, firsts))
        getting_ready(session, store.id)  # loads the memory model
        kept = getting_ready(session, store.id)
        shutil.rmtree(home.folder / "prompts", ignore_errors=True)
        figure(
            "Ready for a run's first reply",
            duration(kept),
            f"with no kept prompt, {duration(getting_ready(session, store.id))}",
        )
        server = session.provider(store.id).engine.server
        server.unload()
        server.setup = Setup(None, server.setup.threads, server.setup.reading_threads)
        with patch("agent.llm.builtin._SIDE_STEP", 10**6):  # the usual RAG reads its prompt in one go
            usual = median(usual_rag(session, store, texts))
    share = f"{median(firsts):.2f} s, which is {median(firsts) / usual:.2f} of the baseline"
    figure("Send to first bubble, median", share, f"the usual RAG's reply on the wheel, {usual:.2f} s")
    figure("Send to the whole reply, median", f"{median(wholes):.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export", type=Path, nargs="?", default=SHARED / "chats" / "chat05" / "result.json")
    parser.add_argument("--model", default="SmolLM3-3B", help="one that is downloaded")
    parser.add_argument("--turns", type=int, default=6)
    parser.add_argument("--tokens", type=int, default=256, help="to read; an eighth as many are written")
    parser.add_argument("--rounds", type=int, default=3)
    given = parser.parse_args()
    os.environ |= {"IMISSYOU_PROVIDER": "builtin", "IMISSYOU_MODEL": given.model}
    hub, threads = Hub(), int(os.environ.get("IMISSYOU_THREADS", 0))
    (hub.cache / "engine-timing.json").unlink(missing_ok=True)
    timer = EngineTimer(hub.cache)
    if not threads:
        figure("Timing the engine", duration(timed(timer.timing).seconds))
        remark(timer.timing())
    with scratch_folder() as folder:
        chosen = on_processor(threads) if threads else timer.fastest()
        speeds(LocalModelStore(hub).gguf(named(given.model)), chosen, folder, given.tokens, given.rounds)
        turns(given.export, given.turns, folder)


if __name__ == "__main__":
    main()
