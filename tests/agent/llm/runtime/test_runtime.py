import hashlib
import io
import os
import tarfile
import zipfile
from dataclasses import replace

import psutil
import pytest

from agent.llm.runtime import builds, process
from agent.llm.runtime.process import Process, Setup, graphics_cards, installed_build, on_processor
from agent.llm.runtime.timing import EngineTimer, Speed, Timing, choose, trial
from agent.llm.server import Server
from tests.agent.llm.tiny import tiny_gguf

USUAL = Setup(None, 4, 4)
needs_build = pytest.mark.skipif(not installed_build(), reason="only the wheel is installed")


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return tiny_gguf(tmp_path_factory.mktemp("tiny"))[0]


def written(server):
    return server.ask("/completion", {"prompt": "the cat", "n_predict": 3, "ignore_eos": True})["tokens_predicted"]


def source(path, content):
    path.write_bytes(content)
    return {"urls": [path.with_name("gone").as_uri(), path.as_uri()], "sha256": hashlib.sha256(content).hexdigest()}


def debian_package():
    with tarfile.open(fileobj=(data := io.BytesIO()), mode="w:xz") as tar:
        for name in ("bin/llama-server", "share/completions/llama-server", "lib/libz.so.1.3", "share/z/copyright"):
            (member := tarfile.TarInfo(f"./usr/{name}")).size = len(name)
            tar.addfile(member, io.BytesIO(name.encode()))
        link = tarfile.TarInfo("./usr/lib/libz.so.1")
        link.type, link.linkname = tarfile.SYMTYPE, "libz.so.1.3"
        tar.addfile(link)
    return b"!<arch>\n" + b"data.tar.xz".ljust(60) + data.getvalue()


def test_a_build_is_unpacked_once_and_a_damaged_one_replaces_nothing(tmp_path):
    with zipfile.ZipFile(zipped := io.BytesIO(), "w") as archive:
        archive.writestr("ggml-vulkan.dll", "card")
        archive.writestr("llama-cli.exe", "unused")
    wanted = [source(tmp_path / "a.deb", debian_package()), source(tmp_path / "b.zip", zipped.getvalue())]
    builds.install(wanted, folder := tmp_path / "engine")
    (tmp_path / "a.deb").write_bytes(b"something else")
    builds.install(wanted, folder)
    with pytest.raises(OSError, match="arrived damaged"):
        builds.install(wanted[::-1], folder)
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".json")
    assert {path.relative_to(folder).as_posix(): path.read_text() for path in files} == {
        "llama-server": "bin/llama-server",
        "libz.so.1": "lib/libz.so.1.3",
        "LICENSE-z": "share/z/copyright",
        "gpu/ggml-vulkan.dll": "card",
    }


def test_the_wheel_answers_when_the_build_does_not_start(tiny, tmp_path):
    server = Server(tiny, fastest=lambda: Setup(tmp_path, 1, 1, "Vulkan0"))
    assert (written(server), server.setup) == (3, Setup(None, 1, 1))
    server.unload()


@needs_build
def test_the_processor_answers_when_the_graphics_card_has_gone(tiny):
    server = Server(tiny, fastest=lambda: replace(on_processor(1), device="Vulkan9"))
    assert (written(server), server.setup) == (3, on_processor(1))
    server.unload()


@needs_build
def test_the_users_own_options_for_llama_cpp_count_for_nothing_and_the_key_is_hidden(tiny, tmp_path, monkeypatch):
    (tmp_path / "llama.cpp").mkdir()
    (tmp_path / "llama.cpp" / "config.ini").write_text(f"[*]\nlog-prompts-dir = {tmp_path / 'prompts'}\n")
    for name in ("XDG_CONFIG_HOME", "APPDATA"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("LLAMA_ARG_LOG_FILE", str(tmp_path / "log"))
    started = Process(on_processor(1), tiny)
    with started.post("/completion", {"prompt": "the cat", "n_predict": 1}) as response:
        assert response.status == 200
    child = psutil.Process(started.child.pid)
    assert started.key not in str([child.cmdline(), child.environ()])
    assert {each.laddr.ip for each in child.net_connections()} == {"127.0.0.1"}
    started.end()
    assert [path.name for path in tmp_path.iterdir()] == ["llama.cpp"]


@pytest.mark.parametrize(
    ("others", "chosen"),
    [
        ({2: Speed(110, 11), 8: Speed(110, 11), "Vulkan0": Speed(110, 11)}, ("", 4, 4)),
        ({2: Speed(60, 14), 8: Speed(150, 8)}, ("", 2, 8)),
        ({8: Speed(150, 15, busy=True)}, ("", 4, 4)),
        ({"Vulkan0": Speed(200, 12), "Vulkan1": Speed(900, 50)}, ("Vulkan1", 4, 4)),
        ({"Vulkan0": Speed(300, 4)}, ("", 4, 4)),
        ({"Vulkan0": Speed(900, 50, answer=-3)}, ("", 4, 4)),
    ],
)
def test_only_what_is_clearly_faster_and_right_is_chosen(others, chosen):
    speeds = {4: Speed(100, 10)} | others
    timing = choose(USUAL, {2, 8}, ["Vulkan0", "Vulkan1"], lambda setup: speeds.get(setup.device or setup.threads))
    assert (timing.device, timing.threads, timing.reading_threads) == chosen


def test_the_engine_is_really_timed():
    with trial(width=256, layers=1) as measure:
        speed = measure(on_processor(1))
    assert speed.reading > 0 and speed.writing > 0 and -6 < speed.answer < 0


def test_a_timing_is_kept_for_this_computer_alone(tmp_path, monkeypatch):
    timings = iter(Timing("", threads, threads, Speed(1, 1)) for threads in (3, 5))

    def threads():
        return EngineTimer(tmp_path, lambda: next(timings)).fastest().threads

    assert (threads(), threads()) == (3, 3)
    monkeypatch.setattr("platform.node", lambda: "another")
    assert threads() == 5


@needs_build
@pytest.mark.skipif(not os.environ.get("EMULATE"), reason="set EMULATE=1, with qemu-user and mesa-vulkan-drivers")
class TestEmulated:
    @pytest.mark.parametrize("processor", ["core2duo", "SandyBridge"])
    def test_it_writes_without_avx2(self, processor, monkeypatch):
        program = process._program
        monkeypatch.setattr(process, "_program", lambda build: ["qemu-x86_64", "-cpu", processor, *program(build)])
        with trial(width=256, layers=1) as measure:
            emulated = measure(on_processor(1))
            monkeypatch.undo()
            assert emulated.answer == pytest.approx(measure(on_processor(1)).answer, abs=0.05)

    def test_a_slow_graphics_card_is_right_but_not_chosen(self, monkeypatch):
        monkeypatch.setenv("GGML_VK_VISIBLE_DEVICES", "0")  # or llama.cpp passes over one that is only software
        monkeypatch.setattr("agent.llm.runtime.timing._PATIENCE", 600)
        usual = on_processor(1)
        [card] = graphics_cards(usual.build)
        with trial(width=256, layers=1) as measure:
            speeds = {setup: measure(setup) for setup in (usual, replace(usual, device=card))}
        first, second = (speed.answer for speed in speeds.values())
        assert first == pytest.approx(second, abs=0.05)
        assert choose(usual, set(), [card], speeds.get).device == ""
