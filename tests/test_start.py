"""start.py's decisions, with the computer and pip played by fakes."""

import ast
import os
import shutil
import struct
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import start

ROOT = Path(start.__file__).parent


def computer(monkeypatch, system, answers):
    """`answers` maps a word of a command to what the command prints. Any other command fails."""
    monkeypatch.setattr(start.platform, "system", lambda: system)
    monkeypatch.setattr(start, "output", lambda command: next((answers[w] for w in command if w in answers), None))


@pytest.fixture
def environment(tmp_path, monkeypatch):
    (tmp_path / "requirements.txt").write_text("numpy\ntorch==2.13.0\n")
    (tmp_path / ".venv").mkdir()
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**12))
    return start.Environment(str(tmp_path))


def fake_pip(environment, failing=(), errors="ERROR"):
    calls = []

    def pip(*arguments):
        calls.append(arguments)
        return errors if set(failing) & set(arguments) else None

    environment.pip = pip
    return calls


def test_it_has_no_syntax_that_an_old_python_would_choke_on():
    tree = ast.parse((ROOT / "start.py").read_text(encoding="ascii"), feature_version=(3, 4))
    for node in ast.walk(tree):
        assert not isinstance(node, ast.JoinedStr | ast.AnnAssign | ast.Nonlocal), node.lineno
        assert not any(getattr(node, field, None) for field in ("annotation", "returns", "cause", "kwonlyargs"))
        assert not any(isinstance(item, ast.Starred) for item in getattr(node, "elts", [])), node.lineno


@pytest.mark.parametrize(
    ("answers", "found"),
    [
        ({sys.executable: "3.12", "python3.13": "3.13"}, [sys.executable]),
        ({sys.executable: "3.9", "python3.11": "3.11"}, ["python3.11"]),
        ({sys.executable: "", "-3.12": "3.12"}, ["py", "-3.12"]),
        ({sys.executable: "3.14", "python3.12": "3.12"}, ["python3.12"]),
        ({sys.executable: "3.14"}, [sys.executable]),
    ],
    ids=["this one", "too old", "32-bit", "tested beats newer", "newer beats none"],
)
def test_a_suitable_python_is_found(monkeypatch, answers, found):
    computer(monkeypatch, "Linux", answers)
    assert start.find_python() == found


def test_no_suitable_python_has_the_status_the_double_click_scripts_wait_for(monkeypatch):
    computer(monkeypatch, "Linux", {sys.executable: "3.9"})
    with pytest.raises(start.Stop, match=r"3\.11, 3\.12 or 3\.13") as stop:
        start.find_python()
    for script in ("Start.bat", "Start.command"):
        assert f"NO_PYTHON={stop.value.status}" in (ROOT / script).read_text()


@pytest.mark.parametrize(
    ("answers", "cause"),
    [({"-productVersion": "15.1"}, "Intel"), ({"hw.optional.arm64": "1", "-productVersion": "13.6"}, "macOS 14")],
)
def test_a_mac_without_torch_is_named(monkeypatch, answers, cause):
    computer(monkeypatch, "Darwin", answers)
    with pytest.raises(start.Stop, match=cause):
        start.check_system("/app")
    answers.update({"hw.optional.arm64": "1", "-productVersion": "14.0"})
    start.check_system("/app")


@pytest.mark.parametrize(
    ("system", "machine", "version", "cause"),
    [
        ("Linux", "x86_64", "glibc 2.31", r"glibc 2\.34"),
        ("Linux", "x86_64", None, r"glibc 2\.34"),
        ("Linux", "aarch64", "glibc 2.36", r"glibc 2\.39"),
        ("Linux", "armv7l", "glibc 2.41", "this processor"),
        ("FreeBSD", "amd64", None, "FreeBSD"),
        ("Windows", "AMD64", "10.0.14393", "too old"),
    ],
)
def test_a_system_without_the_libraries_is_named(monkeypatch, system, machine, version, cause):
    computer(monkeypatch, system, {})
    monkeypatch.setattr(start.platform, "machine", lambda: machine)
    monkeypatch.setattr(start.platform, "version", lambda: version)
    monkeypatch.setattr(start, "glibc", lambda: version)
    with pytest.raises(start.Stop, match=cause):
        start.check_system("/app")


@pytest.mark.parametrize(
    ("pretence", "fits"),
    [
        ("", True),
        ("sysconfig.get_platform = lambda: 'win-arm64'", False),
        ("sysconfig.get_platform = lambda: 'mingw_x86_64_ucrt'", False),
        ("sysconfig.get_config_vars()['Py_GIL_DISABLED'] = 1", False),
    ],
)
def test_a_kind_of_python_without_wheels_is_passed_over(pretence, fits):
    assert bool(start.output([sys.executable, "-c", f"import sysconfig\n{pretence}\n{start.PROBE}"])) == fits


def runtime(path, major, minor):
    path.write_bytes(b"MZ" + bytes(99) + struct.pack("<4I", 0xFEEF04BD, 0x10000, major << 16 | minor, 0))


def test_windows_needs_its_runtime_and_a_short_path_or_long_paths(monkeypatch, tmp_path):
    answers = {"reg": "LongPathsEnabled    REG_DWORD    0x0"}
    computer(monkeypatch, "Windows", answers)
    monkeypatch.setattr(start.platform, "version", lambda: "10.0.19045")
    monkeypatch.setenv("SYSTEMROOT", str(tmp_path))
    with pytest.raises(start.Stop, match=r"Visual C\+\+"):
        start.check_system("C:\\app")
    (tmp_path / "System32").mkdir()
    runtime(tmp_path / "System32" / "vcruntime140_1.dll", 14, 44)
    runtime(tmp_path / "System32" / "msvcp140.dll", 14, 36)
    with pytest.raises(start.Stop, match="too old"):
        start.check_system("C:\\app")
    runtime(tmp_path / "System32" / "msvcp140.dll", 14, 40)
    start.check_system("C:\\Users\\Alexander\\Downloads\\i-miss-you-main\\i-miss-you-main")
    with pytest.raises(start.Stop, match="too long"):
        start.check_system("C:\\" + "deep\\" * 30)
    answers["reg"] = "LongPathsEnabled    REG_DWORD    0x1"
    start.check_system("C:\\" + "deep\\" * 30)


def test_a_missing_venv_module_comes_with_its_install_line(monkeypatch, environment):
    computer(monkeypatch, "Linux", {start.PROBE: "3.12"})
    with pytest.raises(start.Stop, match=r"sudo apt install python3\.12-venv"):
        environment.create()


def test_too_little_disk_is_named_before_the_download(monkeypatch, environment):
    computer(monkeypatch, "Linux", {"nvidia-smi": "GPU 0: a card"})
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=5 * 10**9))
    calls = fake_pip(environment)
    with pytest.raises(start.Stop, match="12 GB"):
        environment.install()
    assert calls == []


@pytest.mark.parametrize(
    ("system", "answers", "failing", "sources"),
    [
        ("Linux", {}, [], ["--no-index", "-r"]),
        ("Linux", {}, ["--no-index"], ["--no-index", start.CPU_INDEX, "-r"]),
        ("Linux", {}, ["--no-index", start.CPU_INDEX], ["--no-index", start.CPU_INDEX, "-r"]),
        ("Linux", {"nvidia-smi": "GPU 0: a card"}, [], ["-r"]),
        ("Windows", {}, [], ["-r"]),
    ],
    ids=["local CPU build", "CPU index", "index out of reach", "NVIDIA", "already CPU-only"],
)
def test_torch_comes_without_cuda_where_it_can(monkeypatch, environment, system, answers, failing, sources):
    computer(monkeypatch, system, answers)
    calls = fake_pip(environment, failing)
    environment.install()
    assert [word for call in calls for word in call if word in ("--no-index", start.CPU_INDEX, "-r")] == sources
    assert all("torch==2.13.0+cpu" in call for call in calls[:-1])
    assert Path(environment.stamp).exists()


def test_the_real_requirements_pin_torch_so_that_its_cpu_build_can_be_named(monkeypatch, environment):
    computer(monkeypatch, "Linux", {})
    environment.wanted = (ROOT / "requirements.txt").read_bytes()
    calls = fake_pip(environment)
    environment.install()
    assert any(word.endswith("+cpu") for word in calls[0])


@pytest.mark.parametrize(
    ("errors", "cause"),
    [
        ("Retrying after NewConnectionError('...')\nERROR: No matching distribution found for numpy", "internet"),
        ("pip._vendor.urllib3.exceptions.ReadTimeoutError: Read timed out.", "internet"),
        ("Retrying after connection broken by SSLError: CERTIFICATE_VERIFY_FAILED", "certificate"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("HINT: this system does not have Windows Long Path support enabled.", "too long"),
        ("OSError: [WinError 5] Access is denied", "in use"),
        ("ERROR: No matching distribution found for torch==2.13.0", "isn't made for"),
        ("something new", "delete .venv"),
    ],
)
def test_a_failed_install_names_its_cause_and_is_tried_again(monkeypatch, environment, errors, cause):
    computer(monkeypatch, "Darwin", {"import pip": ""})
    Path(environment.stamp).write_text(environment.digest)
    assert environment.ready()
    fake_pip(environment, ["-r"], errors)
    with pytest.raises(start.Stop, match=cause):
        environment.install()
    assert not environment.ready()


@pytest.mark.parametrize(
    ("made_with", "at_hand", "stale"),
    [
        ("3.14", "3.13", True),
        ("3.9", "3.14", True),
        ("", "3.11", True),
        ("3.14", "3.14", False),
        ("3.11", "3.13", False),
    ],
)
def test_a_venv_of_an_unsuitable_python_is_made_anew(monkeypatch, environment, made_with, at_hand, stale):
    computer(monkeypatch, "Linux", {environment.python: made_with, "python3": at_hand})
    assert environment.stale() is stale


@pytest.mark.parametrize(
    ("errors", "status"), [("No matching distribution", start.NO_PYTHON), ("timed out\nNo matching distribution", 1)]
)
def test_a_python_too_new_for_the_libraries_leads_to_the_offer_of_another(monkeypatch, environment, errors, status):
    computer(monkeypatch, "Darwin", {environment.python: "3.15"})
    fake_pip(environment, ["-r"], errors)
    with pytest.raises(start.Stop) as stop:
        environment.install()
    assert stop.value.status == status


def test_a_venv_whose_python_is_gone_is_not_ready(environment):
    Path(environment.stamp).write_text(environment.digest)
    assert not environment.ready()


def test_only_one_start_installs_at_a_time(environment):
    first, second = (os.open(environment.requirements, os.O_RDONLY) for _ in range(2))
    assert start.lock(first)
    assert not start.lock(second)
    assert "numpy" in Path(environment.requirements).read_text()
    os.close(first)
    assert start.lock(second)
    os.close(second)
