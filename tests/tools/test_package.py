"""The installers' logic, on tiny made-up trees. Real builds are made by hand: see docs/contributing/releasing.md."""

import os
import plistlib
import re
import shutil
import subprocess
import sys
import zipfile
from contextlib import ExitStack

import psutil
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tools import package
from tools.installers import conda, contents, debian, licences, macos, pins, trimming, windows
from tools.installers.files import setup_steps
from tools.installers.systems import FILES, LINUX, SYSTEMS, BuildError

linux = pytest.mark.skipif(sys.platform != "linux", reason="runs Linux's programs")
each_system = pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
TELL = """import os, sys
def main():
    print(ascii(sys.argv[1:]), [name for name in os.environ if name.startswith("PYTHON")])
    return 3
"""


def fill(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def names(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


@each_system
def test_the_pins_match_the_requirements_and_are_hashed(system):
    wheels = pins.read(system, "wheels")
    assert all(re.fullmatch(r"[\w.-]+==\S+( --hash=sha256:[0-9a-f]{64})+", line) for line in wheels)
    assert all(re.fullmatch(r"\S+=\S+=\S+ [0-9a-f]{64}", line) for line in pins.read(system, "python"))
    versions = dict(line.split()[0].split("==") for line in wheels)
    platform = {"sys_platform": {"windows": "win32", "macos": "darwin"}.get(system.name, "linux")}
    for wanted in map(Requirement, pins.bundled(system)):
        if not wanted.marker or wanted.marker.evaluate(platform):
            assert versions[canonicalize_name(wanted.name)] in wanted.specifier
    assert not versions.keys() & {"torch", "transformers", "pytest", "kubernetes"}


def test_only_a_change_to_what_is_bundled_outdates_the_pins(tmp_path, monkeypatch):
    text = (pins.PROJECT / "requirements.txt").read_text(encoding="utf-8")
    monkeypatch.setattr(pins, "PROJECT", tmp_path)
    fill(tmp_path, {"requirements.txt": f"# A remark\n{text}\nonly-for-tests\n"})
    assert pins.read(LINUX, "wheels")
    fill(tmp_path, {"requirements.txt": f"new-library\n{text}"})
    with pytest.raises(BuildError, match=r"package\.py lock"):
        pins.read(LINUX, "wheels")


def test_an_interpreter_with_another_hash_is_refused():
    record = {"name": "python", "version": "3", "build": "b", "sha256": "aa"}
    conda.check(["python=3=b aa"], [record])
    with pytest.raises(BuildError, match="python"):
        conda.check(["python=3=b bb"], [record])


def test_every_missing_tool_is_named_before_any_work(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    assert package.main(["windows", "--out", str(tmp_path / "out"), "--cache", str(tmp_path / "cache")]) == 1
    said = capsys.readouterr().err
    assert all(text in said for text in ("micromamba is missing", "apt install nsis", "apt install g++-mingw"))
    assert not any(tmp_path.iterdir())


def test_nothing_private_in_a_checkout_is_shipped(tmp_path, monkeypatch):
    shipped = [*(f"{name}/a" for name in contents._APP), *contents._APP_FILES]
    fill(tmp_path / "source", dict.fromkeys([*shipped, ".env", "data/raw/chat.json", "start.py", "ui/.env"], ""))
    monkeypatch.setattr(contents, "PROJECT", tmp_path / "source")
    contents.copy_app(tmp_path / "app")
    assert names(tmp_path / "app") == {*shipped, "requirements.txt", "__main__.py", "setup_steps.py"}
    carried = (tmp_path / "app" / "requirements.txt").read_text(encoding="utf-8")
    assert "chromadb" in carried and "torch" not in carried and "pytest" not in carried


@pytest.mark.parametrize(
    ("module", "library", "link", "plugins"),
    [
        ("Qt{}.abi3.so", "Qt/lib/libQt6{}.so.6", "libQt6{}.so.6", "Qt/plugins"),
        ("Qt{}.pyd", "Qt6{}.dll", "Qt6{}.dll", "plugins"),
        ("Qt{}.abi3.so", "Qt/lib/Qt{0}.framework/Versions/A/Qt{0}", "@rpath/Qt{}.framework/Versions", "Qt/plugins"),
    ],
)
def test_qt_keeps_what_is_used_and_all_that_it_links_to(tmp_path, module, library, link, plugins):
    kept = {
        "__init__.py": "",
        module.format("Gui"): link.format("Gui"),
        library.format("Gui"): link.format("Core"),
        library.format("Core"): link.format("Core"),
        f"{plugins}/imageformats/qsvg.so": link.format("Svg"),
        library.format("Svg"): "",
    }
    unused = {module.format("Pdf"): link.format("Pdf"), library.format("Pdf"): "", "designer": ""}
    fill(tmp_path, kept | unused | {f"{plugins}/imageformats/qpdf.so": link.format("Pdf")})
    trimming.trim_qt(tmp_path, ["QtGui"])
    assert names(tmp_path) == kept.keys()


def test_the_windows_qt_modules_are_found():
    assert {"QtCore", "QtWidgets", "QtMultimedia", "QtNetwork"} <= set(trimming.qt_modules())


def test_licences_are_gathered_and_listed(tmp_path):
    wheel = {
        "tiny-1.dist-info/METADATA": "Name: tiny\nVersion: 1\nLicense-Expression: MIT\nProject-URL: Code, https://t.example",
        "tiny-1.dist-info/licenses/terms.md": "terms",
        "tiny/ThirdPartyNotices.txt": "notices",
        "tiny/license.py": "",
    }
    fill(tmp_path / "site", wheel | {"tiny-1.dist-info/RECORD": "\n".join(wheel)})
    fill(tmp_path, {"conda/info/licenses/LICENSE": "PSF"})
    record = {"name": "python", "version": "3", "license": "PSF-2.0", "extracted_package_dir": tmp_path / "conda"}
    licences.collect([record], tmp_path / "site", out := tmp_path / "out")
    assert names(out / "tiny") == {"licenses/terms.md", "tiny/ThirdPartyNotices.txt"}
    assert {"python/LICENSE", "LGPL-3.txt"} <= names(out)
    assert "tiny 1: MIT, https://t.example" in (out / "README.txt").read_text(encoding="utf-8")


def tiny_copy(root):
    fill(root, {"app/main.py": TELL, "licences/README.txt": ""})
    shutil.copy(FILES / "entry.py", root / "app" / "__main__.py")
    (root / "python" / "bin").mkdir(parents=True)
    if sys.platform == "linux":
        (root / "python" / "bin" / "python3").symlink_to(sys.executable)


def assert_starts(*command, cwd):
    foreign = os.environ | {"PYTHONHOME": "/another/python", "PYTHONPATH": str(cwd)}
    fill(cwd, {"main.py": "raise SystemExit('another program')"})
    done = subprocess.run([*command, "a & $b", "я"], cwd=cwd, env=foreign, capture_output=True, text=True)
    assert (done.returncode, done.stdout.strip()) == (3, "['a & $b', '\\u044f'] ['PYTHONNOUSERSITE']")


@linux
@pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="needs dpkg")
def test_the_deb_runs_wherever_it_is_unpacked(tmp_path):
    tiny_copy(tmp_path / "tree" / debian.INSIDE)
    debian.complete(tmp_path / "tree")
    installer = debian.pack(tmp_path / "tree", tmp_path, fast=True)
    subprocess.run(["dpkg-deb", "--extract", installer, elsewhere := tmp_path / "моя папка"], check=True)
    assert_starts(elsewhere / "usr" / "bin" / "imissyou", cwd=tmp_path)
    assert "libxcb-cursor0" in subprocess.check_output(["dpkg-deb", "--field", installer, "Depends"], text=True)


@linux
def test_the_mac_bundle_starts_the_program_that_it_names(tmp_path):
    tiny_copy(tmp_path / macos.INSIDE)
    macos.complete(tmp_path)
    bundle = (tmp_path / macos.INSIDE).parent
    info = plistlib.loads((bundle / "Info.plist").read_bytes())
    assert (bundle / "Resources" / info["CFBundleIconFile"]).is_file()
    assert_starts(bundle / "MacOS" / info["CFBundleExecutable"], cwd=tmp_path)


def test_the_windows_command_starts_the_app_and_a_path_too_long_is_refused(tmp_path):
    tiny_copy(tree := tmp_path / "tree")
    fill(tree, {"python/Lib/site-packages/distlib/t64.exe": "MZ"})
    windows.complete(tree)
    assert zipfile.is_zipfile(tree / "imissyou.exe")
    assert_starts(sys.executable, "-I", tree / "imissyou.exe", cwd=tmp_path)
    fill(tree, {"a" * 175: ""})
    with pytest.raises(BuildError, match="too long"):
        windows.complete(tree)


@pytest.mark.parametrize("path", ["", r"%USERPROFILE%\bin", "a;;b;", "x" * 3000])
def test_installing_twice_and_removing_leaves_the_path_as_it_was(path):
    added = setup_steps.changed_path(setup_steps.changed_path(path, r"C:\App", True), r"C:\App", True)
    assert added.split(";").count(r"C:\App") == 1
    assert setup_steps.changed_path(added, r"c:\app", False) == path


@linux
def test_an_upgrade_ends_this_copys_processes_and_no_others(tmp_path):
    with ExitStack() as started:

        def start(folder, script):
            (tmp_path / folder).mkdir(parents=True)
            command = [shutil.copy("/bin/sh", tmp_path / folder), "-c", f"{script}; echo; read line"]
            process = started.enter_context(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE))
            process.stdout.readline()
            return process.pid

        polite = start("app/a", f"trap 'echo >\"{tmp_path}/saved\"; exit' TERM")
        stuck, other = start("app/b", "trap '' TERM"), start("app2", ":")
        setup_steps.close(tmp_path / "app", grace=1)
        assert [psutil.pid_exists(pid) for pid in (polite, stuck, other)] == [False, False, True]
        assert (tmp_path / "saved").exists()
